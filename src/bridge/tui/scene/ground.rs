//! Computes the positions of the glass panes, the wooden piers at each end, and the river banks.

use std::ops::Range;

use ratatui::layout::{Margin, Position, Rect};

use crate::bridge::domain::Direction;
use crate::ui::Scale;

const LONGEST_PIER: u16 = 16;
/// The columns of one step in the rows under the picture: `| O `.
const LEAST_PITCH: u16 = 4;

/// There are rows for no more, so the narrowest windows squeeze the longest bridges.
const MOST_PARTS: u16 = 2;

pub(in crate::bridge::tui) struct Ground {
    /// The area of the drawing. It excludes the top row, which shows the step numbers.
    pub(super) picture: Rect,
    /// The part of `picture` from the first visible glass pane to the last.
    pub(in crate::bridge::tui) river: Rect,
    /// The part of `picture` between the two banks: the glass panes, plus a wooden pier at each end
    /// of the bridge.
    pub(super) water: Rect,
    /// The steps in view, counted from 0.
    pub(in crate::bridge::tui) shown: Range<u16>,
    /// The width of one step of the bridge in terminal columns, including the gap after its pane.
    pub(in crate::bridge::tui) pitch: u16,
    pub(super) pane_rows: u16,
    steps: u16,
}

struct Measures {
    pane_rows: u16,
    widest_pitch: u16,
    least_bank: u16,
}

impl Measures {
    fn of(scale: Scale) -> Self {
        // The small scales keep line mode's 4 columns a step.
        match scale {
            Scale::Compact => Self { pane_rows: 1, widest_pitch: 4, least_bank: 2 },
            Scale::Standard => Self { pane_rows: 3, widest_pitch: 4, least_bank: 5 },
            Scale::Large => Self { pane_rows: 7, widest_pitch: 10, least_bank: 9 },
            Scale::Huge => Self { pane_rows: 9, widest_pitch: 12, least_bank: 9 },
        }
    }
}

impl Ground {
    /// Lays out a bridge of `steps` steps in `area`.
    pub(super) fn new(scale: Scale, area: Rect, steps: u16, step: u16) -> Self {
        let Measures { pane_rows, widest_pitch, least_bank } = Measures::of(scale);
        let room = area.width.saturating_sub(2 * least_bank + 1).max(LEAST_PITCH);
        let parts = steps.div_ceil(room / LEAST_PITCH).min(MOST_PARTS);
        let count = steps.div_ceil(parts);
        let first = step / count * count;
        let pitch = (room / count).clamp(2, widest_pitch);

        let picture = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let width = count * pitch + 1;
        let river = Rect { x: area.x + area.width.saturating_sub(width) / 2, width, ..picture };
        let pier = (room.saturating_sub(count * pitch) / 3).min(LONGEST_PIER);
        let water = river.outer(Margin::new(pier, 0));
        let shown = first..steps.min(first + count);
        Self { picture, river, water, shown, pitch, pane_rows, steps }
    }

    pub(super) fn lane_top(&self, lane: Direction) -> u16 {
        let margin = self.picture.height.saturating_sub(2 * self.pane_rows + 1) / 2;
        self.picture.y + margin + if lane == Direction::Up { 0 } else { self.pane_rows + 1 }
    }

    pub(super) fn pane(&self, step: u16, lane: Direction) -> Rect {
        let x = self.river.x + 1 + step.saturating_sub(self.shown.start) * self.pitch;
        Rect::new(x, self.lane_top(lane), self.pitch - 1, self.pane_rows)
    }

    pub(super) fn panes(&self) -> impl Iterator<Item = (u16, Direction, Rect)> {
        let both =
            |step| [Direction::Up, Direction::Down].map(|lane| (step, lane, self.pane(step, lane)));
        self.shown.clone().flat_map(both)
    }

    pub(super) fn deck(&self) -> Rect {
        Rect { y: self.lane_top(Direction::Up), height: 2 * self.pane_rows + 1, ..self.water }
    }

    pub(super) fn is_pier(&self, at: Position) -> bool {
        self.deck().contains(at) && !self.river.contains(at)
    }

    /// A bank is drawn only when its end of the bridge is in view.
    pub(super) fn is_shore(&self, x: u16) -> bool {
        (x < self.water.x && self.shown.start == 0)
            || (x >= self.water.right() && self.shown.end == self.steps)
    }
}
