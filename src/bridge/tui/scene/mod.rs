//! The picture: two lanes of glass over a river, seen from above, and a walker.

mod painted;
mod sketched;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use crate::bridge::domain::{Direction, Step};
use crate::terminal::{Look, Paint, Scale};

const LEAST_BANK: u16 = 5;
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
    pub(super) scale: Scale,
    pub(super) steps: u16,
    pub(super) trail: &'a [Step],
    pub(super) awaits_move: bool,
    pub(super) motion: Option<(Motion, f32)>,
}

/// Where things lie. A bridge too long for its window shows the steps around the walker.
struct Ground {
    picture: Rect,
    river: Rect,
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
            Scale::Large => 16,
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

    fn ground(&self, area: Rect) -> Ground {
        let (pane_rows, widest, bank) = match self.scale {
            Scale::Compact => (1, 6, 2),
            Scale::Standard => (3, 8, LEAST_BANK),
            Scale::Large => (5, 12, LEAST_BANK + 2),
        };
        let room = area.width.saturating_sub(2 * bank + 1);
        let pitch = (room / self.steps).clamp(3, widest);
        let count = self.steps.min(room / pitch);
        let first = (self.trail.len() as u16).saturating_sub(count / 2).min(self.steps - count);
        let picture = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let width = count * pitch + 1;
        let river = Rect { x: area.x + area.width.saturating_sub(width) / 2, width, ..picture };
        Ground { picture, river, shown: first..first + count, pitch, pane_rows }
    }

    /// A bank shows only beside the first step and the last.
    fn is_shore(&self, ground: &Ground, x: u16) -> bool {
        (x < ground.river.x && ground.shown.start == 0)
            || (x >= ground.river.right() && ground.shown.end == self.steps)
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

    /// Open water alone would look like the end of the bridge.
    fn point_to_hidden_steps(&self, ground: &Ground, buffer: &mut Buffer) {
        let y = ground.picture.y - 1;
        if ground.shown.start > 0 {
            buffer.put(ground.river.x.saturating_sub(2), y, "<<", self.look.dim());
        }
        if ground.shown.end < self.steps {
            buffer.put(ground.river.right(), y, ">>", self.look.dim());
        }
    }

    fn label(&self, ground: &Ground, buffer: &mut Buffer) {
        let (look, palette) = (self.look, self.look.palette);
        let on = |color: Color, otherwise: Style| {
            if look.is_filled() { Style::new().fg(color).bold() } else { otherwise }
        };
        for (step, lane, area) in ground.panes() {
            let is_underfoot = usize::from(step) + 1 == self.trail.len() && self.afloat() > 0.0;
            let (letter, style) = match self.pane(step, lane) {
                Pane::Next => (lane.to_string(), on(palette.ink, look.accent())),
                Pane::Held if !is_underfoot => ("O".to_owned(), on(palette.ink, look.good())),
                Pane::Broken if !is_underfoot => (
                    "X".to_owned(),
                    on(palette.chalk, look.bad()).bg(on_fill(look, palette.danger)),
                ),
                _ => (String::new(), Style::new()),
            };
            buffer.put_centered(area, area.y + area.height / 2, &letter, style);
            let is_current = self.awaits_move && usize::from(step) == self.trail.len();
            let number_style = if is_current { look.accent() } else { look.dim() };
            buffer.put_centered(area, ground.picture.y - 1, &(step + 1).to_string(), number_style);
        }
        self.point_to_hidden_steps(ground, buffer);
        let (x, y) = self.walker(ground);
        if self.scale == Scale::Compact && self.afloat() > 0.0 {
            buffer.put(
                x,
                y / 2,
                "@",
                on(palette.chalk, Style::new().bold()).bg(on_fill(look, palette.danger)),
            );
        } else if !look.is_filled() {
            let rows = (3.0 * self.afloat()).round() as usize;
            let top = y / 2 + ground.pane_rows / 2 + 2 - rows as u16;
            for (row, y) in DRAWN_WALKER[..rows].iter().zip(top..) {
                buffer.put(x.saturating_sub(1), y, row, Style::new().bold());
            }
        }
    }
}

fn on_fill(look: Look, color: Color) -> Color {
    if look.is_filled() { color } else { Color::Reset }
}

/// A fixed scatter of numbers below 100, for ripples, grass and shards.
fn noise(x: u16, y: u16) -> u8 {
    let mixed = (u32::from(x) * 0x9e37 + u32::from(y) * 0x85eb).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 15).wrapping_mul(0x297a_2d39) >> 16).rem_euclid(100) as u8
}

impl Widget for Scene<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ground = self.ground(area);
        if self.look.is_filled() {
            self.paint(&ground, buffer);
        } else {
            self.sketch(&ground, buffer);
        }
        self.label(&ground, buffer);
    }
}
