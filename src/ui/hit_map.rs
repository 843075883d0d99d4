//! What can be clicked in a frame. ratatui doesn't keep track of that.

use ratatui::layout::{Position, Rect};

use super::shell::Intent;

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
    /// The clickable areas. Where they overlap, the one that was added last receives the click.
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

    /// Converts the action of every clickable area from type `A` to type `B`, using `From`.
    pub(crate) fn widen<B: From<A>>(self) -> HitMap<B> {
        let widen = |Target { area, button, intent }: Target<A>| Target {
            area,
            button,
            intent: intent.widen(),
        };
        HitMap { targets: self.targets.into_iter().map(widen).collect() }
    }

    pub(super) fn intent_at(&self, at: Position, button: MouseButton) -> Option<Intent<A>> {
        let target = self.targets.iter().rfind(|it| it.button == button && it.area.contains(at))?;
        Some(target.intent.clone())
    }
}
