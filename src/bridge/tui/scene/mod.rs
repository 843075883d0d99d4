//! Draws the bridge from above: two lanes of glass panes over a river, and the player's figure.

mod ground;
mod painted;
mod sketched;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use self::ground::Ground;
use crate::bridge::domain::{Direction, Step};
use crate::ui::theme::{BLACK, DANGER, WHITE};
use crate::ui::{Hue, Look, caption, row};

const WATER: Hue = Hue::new(25, 4);
const GRASS: Hue = Hue::new(65, 2);
const EARTH: Hue = Hue::new(94, 3);

/// The share of an animation that the step onto a pane takes.
const STRIDE: f32 = 0.22;

const DRAWN_WALKER: [&str; 3] = [" o ", "/|\\", "/ \\"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Motion {
    Step,
    Fall,
    Arrive,
}

impl Motion {
    pub(super) fn millis(self) -> u64 {
        match self {
            Self::Step => 160,
            Self::Fall => 750,
            Self::Arrive => 900,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Pane {
    Untried,
    /// One of the two panes of the next step, which the player must now choose between.
    Next,
    Held,
    Broken,
}

#[derive(Clone, Copy)]
enum Bank {
    Near,
    Far,
}

#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) look: Look,
    pub(super) steps: u16,
    pub(super) trail: &'a [Step],
    pub(super) awaits_move: bool,
    /// The animation that is running, and how far it has come, from 0 to 1.
    pub(super) motion: Option<(Motion, f32)>,
}

impl Scene<'_> {
    /// Returns the half of `area` (top or bottom) in which a click steps onto the pane in `lane`.
    pub(super) fn lane_area(area: Rect, lane: Direction) -> Rect {
        let height = area.height.saturating_sub(1) / 2;
        Rect {
            y: if lane == Direction::Up { area.y + 1 } else { area.bottom() - height },
            height,
            ..area
        }
    }

    /// Computes where the bridge and the river banks go in `area`.
    pub(super) fn ground(&self, area: Rect) -> Ground {
        let taken = self.trail.len() as u16;
        let step = if self.awaits_move { taken } else { taken.saturating_sub(1) };
        Ground::new(self.look.scale, area, self.steps, step)
    }

    /// The progress of the step onto the pane.
    fn stride(&self) -> f32 {
        match self.motion {
            Some((Motion::Step, progress)) => progress,
            Some((_, progress)) => (progress / STRIDE).min(1.0),
            None => 1.0,
        }
    }

    /// The progress of the fall, or of the walk onto the far bank.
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

    fn place_after(&self, moves: usize, ground: &Ground) -> Position {
        let Some(last) = moves.checked_sub(1) else { return self.bank_place(Bank::Near, ground) };
        let pane = ground.pane(last as u16, self.trail[last].direction);
        // If the pane has scrolled out of view, put the figure just left of the first visible pane.
        let is_in_view = ground.shown.contains(&(last as u16));
        let x = if is_in_view { pane.x + (pane.width - 1) / 2 } else { ground.river.x - 1 };
        Position::new(x, pane.y * 2 + pane.height)
    }

    fn bank_place(&self, bank: Bank, ground: &Ground) -> Position {
        let half_width = if self.look.is_compact() { 0 } else { ground.pane_rows / 2 + 1 };
        let x = match bank {
            Bank::Near => {
                ground.river.x.saturating_sub(half_width + 2).max(ground.picture.x + half_width)
            }
            Bank::Far => {
                (ground.river.right() + half_width + 1).min(ground.picture.right() - half_width - 1)
            }
        };
        let deck = ground.deck();
        Position::new(x, deck.y * 2 + deck.height)
    }

    fn walker(&self, ground: &Ground) -> Position {
        let moves = self.trail.len();
        let from = self.place_after(moves.saturating_sub(1), ground);
        let on_pane = between(from, self.place_after(moves, ground), self.stride());
        if self.has_fallen() || moves < self.steps.into() {
            return on_pane;
        }
        between(on_pane, self.bank_place(Bank::Far, ground), (self.aftermath() * 2.5).min(1.0))
    }

    /// Returns the fraction of the player's figure that is above the water.
    fn afloat(&self) -> f32 {
        if self.has_fallen() { 1.0 - (self.aftermath() * 1.4).min(1.0) } else { 1.0 }
    }

    fn is_underfoot(&self, step: u16) -> bool {
        let has_walked_off =
            !self.has_fallen() && step + 1 == self.steps && self.aftermath() >= 0.4;
        usize::from(step) + 1 == self.trail.len() && self.afloat() > 0.0 && !has_walked_off
    }

    fn write_letters(&self, ground: &Ground, buffer: &mut Buffer) {
        let look = self.look;
        let by_style =
            |painted: Style, sketched| if look.has_pixels() { painted.bold() } else { sketched };
        for (step, lane, pane) in ground.panes() {
            let letter = match self.pane(step, lane) {
                Pane::Next => caption(lane.to_string(), by_style(look.fg(BLACK), look.accent())),
                _ if self.is_underfoot(step) => continue,
                Pane::Held => caption("O", by_style(look.fg(BLACK), look.good())),
                Pane::Broken => caption("X", by_style(look.on(WHITE, DANGER), look.bad())),
                Pane::Untried => continue,
            };
            letter.render(row(pane, pane.height / 2), buffer);
        }
    }

    fn write_numbers(&self, ground: &Ground, top: Rect, buffer: &mut Buffer) {
        let look = self.look;
        for step in ground.shown.clone() {
            let is_next = self.awaits_move && usize::from(step) == self.trail.len();
            let style = if is_next { look.accent() } else { look.dim() };
            let pane = ground.pane(step, Direction::Up);
            caption((step + 1).to_string(), style)
                .render(Rect { x: pane.x, width: pane.width, ..top }, buffer);
        }
        let arrows_at = |x| Rect { x, width: 2, ..top }.intersection(top);
        if ground.shown.start > 0 {
            caption("<<", look.dim()).render(arrows_at(ground.river.x.saturating_sub(2)), buffer);
        }
        if ground.shown.end < self.steps {
            caption(">>", look.dim()).render(arrows_at(ground.river.right()), buffer);
        }
    }

    fn write_walker(&self, ground: &Ground, buffer: &mut Buffer) {
        let look = self.look;
        let style = if look.has_pixels() { look.on(WHITE, DANGER) } else { Style::new() }.bold();
        let middle = self.walker(ground);
        if look.is_compact() && self.afloat() > 0.0 {
            caption("@", style).render(Rect::new(middle.x, middle.y / 2, 1, 1), buffer);
        } else if !look.has_pixels() {
            let rows = (3.0 * self.afloat()).round() as usize;
            let top = middle.y / 2 + 2 - rows as u16;
            for (text, y) in DRAWN_WALKER[..rows].iter().zip(top..) {
                caption(*text, style)
                    .render(Rect::new(middle.x.saturating_sub(1), y, 3, 1), buffer);
            }
        }
    }
}

fn between(from: Position, to: Position, share: f32) -> Position {
    let mix =
        |a: u16, b: u16| (f32::from(a) + (f32::from(b) - f32::from(a)) * share).round() as u16;
    Position::new(mix(from.x, to.x), mix(from.y, to.y))
}

/// Below 100. It looks random, but stays the same from frame to frame.
pub(super) fn noise(x: u16, y: u16) -> u8 {
    let mixed = (u32::from(x) * 0x9e37 + u32::from(y) * 0x85eb).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 15).wrapping_mul(0x297a_2d39) >> 16).rem_euclid(100) as u8
}

impl Widget for Scene<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ground = self.ground(area);
        if ground.picture.union(ground.deck()) != ground.picture {
            return;
        }
        if self.look.has_pixels() {
            self.paint(&ground, buffer);
        } else {
            self.sketch(&ground, buffer);
        }
        self.write_letters(&ground, buffer);
        self.write_numbers(&ground, row(area, 0), buffer);
        self.write_walker(&ground, buffer);
    }
}
