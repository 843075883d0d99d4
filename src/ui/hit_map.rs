//! What can be clicked in a frame. ratatui doesn't keep track of that.

use ratatui::layout::{Position, Rect};

use super::intent::Intent;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum MouseButton {
    Left,
    Right,
}

struct Target<A> {
    area: Rect,
    button: MouseButton,
    intent: Intent<A>,
}

pub(crate) struct HitMap<A> {
    targets: Vec<Target<A>>,
}

impl<A: Clone> HitMap<A> {
    pub(crate) fn new() -> Self {
        Self { targets: Vec::new() }
    }

    pub(crate) fn on_click(&mut self, area: Rect, action: impl Into<Intent<A>>) {
        self.targets.push(Target { area, button: MouseButton::Left, intent: action.into() });
    }

    pub(crate) fn on_right_click(&mut self, area: Rect, action: impl Into<Intent<A>>) {
        self.targets.push(Target { area, button: MouseButton::Right, intent: action.into() });
    }

    pub(super) fn intent_at(&self, at: Position, button: MouseButton) -> Option<Intent<A>> {
        let target = self.targets.iter().rfind(|it| it.button == button && it.area.contains(at))?;
        Some(target.intent.clone())
    }
}
