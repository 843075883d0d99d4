//! The picture: two lanes of glass over a river, seen from above, and a walker.

mod painted;
mod sketched;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::bridge::domain::{Direction, Step};
use crate::ui::theme::{BLACK, DANGER, WHITE};
use crate::ui::{Hue, Look, Scale, caption, row};

const DEEP: Hue = Hue::new(17, 0);
const WATER: Hue = Hue::new(25, 4);
const GRASS: Hue = Hue::new(65, 2);
const EARTH: Hue = Hue::new(94, 3);
const GLASS: Hue = Hue::new(117, 6).colorblind(103, 6);
const SKIN: Hue = Hue::new(216, 7);

const PLANK: Hue = Hue::new(137, 11);
const LEAST_BANK: u16 = 5;
const LONGEST_PIER: u16 = 16;
/// The share of a fall or an arrival that the step onto the pane takes.
const STRIDE: f32 = 0.22;

const DRAWN_WALKER: [&str; 3] = [" o ", "/|\\", "/ \\"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Motion {
    Step,
    Fall,
    Arrive,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Pane {
    Untried,
    /// One of the two that the player must choose between.
    Next,
    Held,
    Broken,
}

#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) look: Look,

    pub(super) steps: u16,
    pub(super) trail: &'a [Step],
    pub(super) awaits_move: bool,
    pub(super) motion: Option<(Motion, f32)>,
}

/// Where things lie. A bridge too long for its window shows the steps around the walker.
struct Ground {
    picture: Rect,
    /// The part that the panes span.
    river: Rect,
    /// The same, with a pier on each side, so that a short bridge doesn't cross a ditch.
    water: Rect,
    shown: std::ops::Range<u16>,
    pitch: u16,
    pane_rows: u16,
}

impl Ground {
    fn lane_top(&self, lane: Direction) -> u16 {
        let margin = self.picture.height.saturating_sub(2 * self.pane_rows + 1) / 2;
        self.picture.y + margin + if lane == Direction::Up { 0 } else { self.pane_rows + 1 }
    }

    fn pane(&self, step: u16, lane: Direction) -> Rect {
        let x = self.river.x + 1 + step.saturating_sub(self.shown.start) * self.pitch;
        Rect::new(x, self.lane_top(lane), self.pitch - 1, self.pane_rows)
    }

    /// The rows of both lanes, from bank to bank.
    fn deck(&self) -> Rect {
        Rect { y: self.lane_top(Direction::Up), height: 2 * self.pane_rows + 1, ..self.water }
    }

    fn is_pier(&self, at: Position) -> bool {
        self.deck().contains(at) && !self.river.contains(at)
    }

    fn panes(&self) -> impl Iterator<Item = (u16, Direction, Rect)> {
        let both =
            |step| [Direction::Up, Direction::Down].map(|lane| (step, lane, self.pane(step, lane)));
        self.shown.clone().flat_map(both)
    }
}

impl Scene<'_> {
    pub(super) fn height(scale: Scale) -> u16 {
        match scale {
            Scale::Compact => 4,
            Scale::Standard => 10,
            Scale::Large | Scale::Huge => 16,
        }
    }

    /// The part of the picture where a click chooses `lane`.
    pub(super) fn lane_area(area: Rect, lane: Direction) -> Rect {
        let height = area.height.saturating_sub(1) / 2;
        Rect {
            y: if lane == Direction::Up { area.y + 1 } else { area.bottom() - height },
            height,
            ..area
        }
    }

    /// The column before the first step, and the columns to a step, if they leave room for the bracket
    /// rows to stand under the whole bridge.
    pub(super) fn step_columns(look: Look, steps: u16, area: Rect) -> Option<(u16, u16)> {
        let ground =
            Scene { look, steps, trail: &[], awaits_move: false, motion: None }.ground(area);
        (ground.pitch >= 4).then_some((ground.river.x, ground.pitch))
    }

    fn ground(&self, area: Rect) -> Ground {
        let (pane_rows, widest, bank) = match self.look.scale {
            // Four columns to a step are what the bracket rows take.
            Scale::Compact => (1, 4, 2),
            Scale::Standard => (3, 4, LEAST_BANK),
            Scale::Large | Scale::Huge => (5, 12, LEAST_BANK + 2),
        };
        let room = area.width.saturating_sub(2 * bank + 1);
        let pitch = (room / self.steps).clamp(3, widest);
        let count = self.steps.min(room / pitch);
        let first = (self.trail.len() as u16).saturating_sub(count / 2).min(self.steps - count);
        let picture = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let width = count * pitch + 1;
        let river = Rect { x: area.x + area.width.saturating_sub(width) / 2, width, ..picture };
        let water =
            river.outer(Margin::new((room.saturating_sub(count * pitch) / 3).min(LONGEST_PIER), 0));
        Ground { picture, river, water, shown: first..first + count, pitch, pane_rows }
    }

    /// A bank shows only beside the first step and the last.
    fn is_shore(&self, ground: &Ground, x: u16) -> bool {
        (x < ground.water.x && ground.shown.start == 0)
            || (x >= ground.water.right() && ground.shown.end == self.steps)
    }

    /// How far the walker is through the step onto the last pane.
    fn stride(&self) -> f32 {
        match self.motion {
            Some((Motion::Step, progress)) => progress,
            Some((_, progress)) => (progress / STRIDE).min(1.0),
            None => 1.0,
        }
    }

    /// How far the fall or the walk onto the far bank has come.
    fn aftermath(&self) -> f32 {
        self.motion.map_or(1.0, |(_, progress)| ((progress - STRIDE) / (1.0 - STRIDE)).max(0.0))
    }

    fn has_fallen(&self) -> bool {
        self.trail.last().is_some_and(|step| !step.held)
    }

    fn pane(&self, step: u16, lane: Direction) -> Pane {
        let is_last = usize::from(step) + 1 == self.trail.len();
        match self.trail.get(usize::from(step)).filter(|taken| taken.direction == lane) {
            Some(_) if is_last && self.stride() < 1.0 => Pane::Untried,
            Some(taken) if taken.held => Pane::Held,
            Some(_) => Pane::Broken,
            None if self.awaits_move && usize::from(step) == self.trail.len() => Pane::Next,
            None => Pane::Untried,
        }
    }

    /// The column of the walker's middle, and the row of the head in halves.
    fn walker(&self, ground: &Ground) -> (u16, u16) {
        let midway = ground.lane_top(Direction::Up) + ground.lane_top(Direction::Down);
        let reach = ground.pane_rows / 2 + 1;
        let after = |moves: usize| match moves
            .checked_sub(1)
            .and_then(|last| Some((last, self.trail.get(last)?)))
        {
            Some((last, step)) => {
                let pane = ground.pane(last as u16, step.direction);
                (pane.x + (pane.width - 1) / 2, pane.y * 2)
            }
            None => {
                (ground.river.x.saturating_sub(reach + 1).max(ground.picture.x + reach - 1), midway)
            }
        };
        let between = |from: (u16, u16), to: (u16, u16), share: f32| {
            let mix = |a: u16, b: u16| {
                (f32::from(a) + (f32::from(b) - f32::from(a)) * share).round() as u16
            };
            (mix(from.0, to.0), mix(from.1, to.1))
        };
        let on_pane = between(
            after(self.trail.len().saturating_sub(1)),
            after(self.trail.len()),
            self.stride(),
        );
        if self.has_fallen() || self.trail.len() < self.steps.into() {
            return on_pane;
        }
        let far_bank = ((ground.river.right() + reach).min(ground.picture.right() - reach), midway);
        between(on_pane, far_bank, (self.aftermath() * 2.5).min(1.0))
    }

    /// The share of the walker that is above the water.
    fn afloat(&self) -> f32 {
        if self.has_fallen() { 1.0 - (self.aftermath() * 1.4).min(1.0) } else { 1.0 }
    }

    /// Draws the letters on the panes, the numbers above them, and a walker made of text.
    fn label(&self, ground: &Ground, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let mut write = |text: &str, style, place: Rect| {
            caption(text, style).render(place.intersection(area), buffer);
        };
        let [next, held, broken, walker] = if look.has_pixels() {
            [look.fg(BLACK), look.fg(BLACK), look.on(WHITE, DANGER), look.on(WHITE, DANGER)]
                .map(Style::bold)
        } else {
            [look.accent(), look.good(), look.bad(), Style::new().bold()]
        };
        for (step, lane, pane) in ground.panes() {
            let (middle, is_underfoot) = (
                row(pane, pane.height / 2),
                usize::from(step) + 1 == self.trail.len()
                    && self.afloat() > 0.0
                    && (self.has_fallen() || step + 1 < self.steps || self.aftermath() < 0.4),
            );
            match self.pane(step, lane) {
                Pane::Next => write(&lane.to_string(), next, middle),
                Pane::Held if !is_underfoot => write("O", held, middle),
                Pane::Broken if !is_underfoot => write("X", broken, middle),
                _ => {}
            }
            let is_current = self.awaits_move && usize::from(step) == self.trail.len();
            write(
                &(step + 1).to_string(),
                if is_current { look.accent() } else { look.dim() },
                Rect { y: area.y, ..middle },
            );
        }
        // Open water alone would look like the end of the bridge.
        if ground.shown.start > 0 {
            write("<<", look.dim(), Rect::new(ground.river.x.saturating_sub(2), area.y, 2, 1));
        }
        if ground.shown.end < self.steps {
            write(">>", look.dim(), Rect::new(ground.river.right(), area.y, 2, 1));
        }
        let (x, y) = self.walker(ground);
        if look.is_compact() && self.afloat() > 0.0 {
            write("@", walker, Rect::new(x, y / 2, 1, 1));
        } else if !look.has_pixels() {
            let rows = (3.0 * self.afloat()).round() as usize;
            let top = y / 2 + ground.pane_rows / 2 + 2 - rows as u16;
            for (text, y) in DRAWN_WALKER[..rows].iter().zip(top..) {
                write(text, walker, Rect::new(x.saturating_sub(1), y, 3, 1));
            }
        }
    }
}

/// A fixed scatter of numbers below 100, for ripples, grass and shards.
pub(super) fn noise(x: u16, y: u16) -> u8 {
    let mixed = (u32::from(x) * 0x9e37 + u32::from(y) * 0x85eb).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 15).wrapping_mul(0x297a_2d39) >> 16).rem_euclid(100) as u8
}

impl Widget for Scene<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height < Self::height(self.look.scale) || area.width < 20 {
            return;
        }
        let ground = self.ground(area);
        if self.look.has_pixels() {
            self.paint(&ground, buffer);
        } else {
            self.sketch(&ground, buffer);
        }
        self.label(&ground, area, buffer);
    }
}
