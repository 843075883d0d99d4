//! What can be clicked in a frame. ratatui doesn't keep track of that.

use ratatui::layout::{Position, Rect};

use super::shell::Intent;

pub(crate) struct HitMap<A> {
    /// Each area with its action, and whether it is for the right button. The topmost is last.
    targets: Vec<(Rect, bool, Intent<A>)>,
}

impl<A: Clone> HitMap<A> {
    pub(crate) fn new() -> Self {
        Self { targets: Vec::new() }
    }

    pub(crate) fn on_click(&mut self, area: Rect, action: impl Into<Intent<A>>) {
        self.targets.push((area, false, action.into()));
    }

    pub(crate) fn on_right_click(&mut self, area: Rect, action: impl Into<Intent<A>>) {
        self.targets.push((area, true, action.into()));
    }

    pub(super) fn action_at(&self, at: Position, is_right_click: bool) -> Option<Intent<A>> {
        let hit = self
            .targets
            .iter()
            .rfind(|(area, right, _)| *right == is_right_click && area.contains(at));
        hit.map(|(.., action)| action.clone())
    }
}
