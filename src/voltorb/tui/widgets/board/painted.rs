//! Draws the cards in solid colour.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position as Point, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, Widget};

use super::card::{Appearance, Face, Tone, sign};
use super::{PlacedBoard, art};
use crate::ui::theme::{BLACK, DANGER, INK};
use crate::ui::{ColorDepth, Hue, Look, Pixels, Scale, caption, centered, lettering, row};
use crate::voltorb::domain::{Card, Line, Position};
use crate::voltorb::tui::widgets::palette::{
    MUTED_FRAME, NOW, OPEN_FIGURES, ORNAMENT, PATTERN, QUIET_SHELL_BOTTOM, QUIET_SHELL_TOP,
    QUIET_VOLTORB, RISK, RISK_ON_NOW, SHELL_SHADE, SHELL_SHINE, SHELL_WHITE,
};

pub(super) fn draw(board: &PlacedBoard, buffer: &mut Buffer) {
    let PlacedBoard { view, look, geometry } = *board;
    let cards: Vec<PaintedCard> = Position::all()
        .map(|at| PaintedCard { card: view.appearance(at, look), area: geometry.card(at), look })
        .collect();
    let mut pixels = Pixels::new(geometry.area);
    let has_bright_card = cards.iter().any(|it| it.card.tone == Tone::Now);
    let frame_color = look.color(if has_bright_card { MUTED_FRAME } else { NOW.fill });
    for line in Line::all().filter(|&line| view.is_lit(line)) {
        let tiles = line.positions().iter().map(|at| tile(geometry.card(at), look));
        if let Some(whole_line) = tiles.reduce(Rect::union) {
            paint_frame(whole_line, frame_color, &mut pixels);
        }
    }
    if let Some(cursor) = view.cursor.filter(|_| look.is_large()) {
        paint_brackets(tile(geometry.card(cursor), look), look.color(INK), &mut pixels);
    }
    for card in &cards {
        card.draw_outline(buffer);
        card.paint(&mut pixels);
    }
    pixels.render(geometry.area, buffer);
    for card in &cards {
        card.write(buffer);
    }
    if let Some(cursor) = view.cursor.filter(|_| !look.is_large()) {
        draw_side_bars(geometry.card(cursor), buffer);
    }
}

/// On a small board, thick brackets would outshine the advised card.
fn draw_side_bars(card: Rect, buffer: &mut Buffer) {
    for cells in card.outer(Margin::new(1, 0)).rows() {
        caption("▐", Style::new()).left_aligned().render(cells, buffer);
        caption("▌", Style::new()).right_aligned().render(cells, buffer);
    }
}

/// Returns the pixels to fill for a card that occupies `cells`.
fn tile(cells: Rect, look: Look) -> Rect {
    let pixels = Pixels::within(cells);
    // Small cards centre their text. Large ones get an odd height, to centre their pictures.
    let gap = if look.is_large() { 1 } else { 2 };
    Rect { y: pixels.y + 1, height: pixels.height - gap, ..pixels }
}

fn paint_frame(shape: Rect, color: Color, pixels: &mut Pixels) {
    for at in shape.outer(Margin::new(1, 1)).positions().filter(|&at| !shape.contains(at)) {
        pixels.set(at.x, at.y, color);
    }
}

fn paint_brackets(shape: Rect, color: Color, pixels: &mut Pixels) {
    let middle = shape.left() + 1..shape.right() - 1;
    for at in shape.outer(Margin::new(1, 1)).positions() {
        if !shape.contains(at) && !middle.contains(&at.x) {
            pixels.set(at.x, at.y, color);
        }
    }
}

struct PaintedCard {
    card: Appearance,
    area: Rect,
    look: Look,
}

impl PaintedCard {
    fn shape(&self) -> Rect {
        tile(self.card.turned(self.area), self.look)
    }

    /// A card with no fill still has to look like a card.
    fn draw_outline(&self, buffer: &mut Buffer) {
        let outlined =
            if self.look.color_depth == ColorDepth::Ansi256 { Tone::One } else { Tone::Worthless };
        if self.card.tone == outlined {
            let outline = Block::bordered().border_style(self.look.faint());
            outline.render(self.card.turned(self.area), buffer);
        }
    }

    fn has_fill(&self) -> bool {
        match self.card.tone {
            Tone::Exploded | Tone::One => false,
            Tone::Worthless => self.look.color_depth == ColorDepth::Ansi256,
            Tone::Now | Tone::Open | Tone::Trial | Tone::Two | Tone::Three => true,
        }
    }

    fn picture(&self) -> Option<Vec<String>> {
        let is_huge = self.look.scale == Scale::Huge;
        let by_size = |large: &'static [&str], huge: &'static [&str]| {
            if is_huge { huge } else { large }.iter().map(ToString::to_string).collect()
        };
        let picture: Vec<String> = match self.card.face {
            Face::Up(Card::Voltorb) if !self.look.is_large() => {
                art::SMALL_VOLTORB.map(String::from).into()
            }
            _ if !self.look.is_large() => return None,
            Face::Up(Card::Voltorb) => by_size(&art::LARGE_VOLTORB, &art::HUGE_VOLTORB),
            Face::Up(Card::Two) | Face::Exposed(Card::Two) => {
                by_size(&art::LARGE_TWO, &art::HUGE_TWO)
            }
            Face::Up(Card::Three) | Face::Exposed(Card::Three) => {
                by_size(&art::LARGE_THREE, &art::HUGE_THREE)
            }
            Face::Up(Card::One) | Face::Exposed(Card::One) => lettering("1")?.into(),
            Face::Exposed(Card::Voltorb) => lettering("●")?.into(),
            Face::Down if self.is_bare() => by_size(&art::LARGE_BACK, &art::HUGE_BACK),
            Face::Down => return self.large_label(),
        };
        (picture[0].len() as u16 <= self.shape().width).then_some(picture)
    }

    fn large_label(&self) -> Option<Vec<String>> {
        let text = match self.card.supposed {
            Some(card) => sign(card),
            // The pixel font has no `%`, which is written later as text.
            None => self.card.label.replace(' ', "").replace('%', "  "),
        };
        let art = lettering(&text)?;
        let fits = art[0].len() as u16 + 2 <= self.shape().width;
        (fits && !self.card.label.is_empty()).then(|| art.into())
    }

    fn is_bare(&self) -> bool {
        self.card.tone == Tone::Open
            && self.card.label.is_empty()
            && self.card.side_marks.is_empty()
    }

    fn hue(&self, symbol: char) -> Option<Hue> {
        let ink = self.card.tone.paint().ink;
        Some(match (self.card.tone, symbol) {
            (_, ' ') => return None,
            (Tone::Exploded, 'r') => DANGER,
            (Tone::Exploded, 'p') => SHELL_SHINE,
            (Tone::Exploded, 'w') => SHELL_WHITE,
            (Tone::Exploded, 'g') => SHELL_SHADE,
            (Tone::Exploded, _) => BLACK,
            (Tone::Worthless, 'r') => QUIET_SHELL_TOP,
            (Tone::Worthless, 'w') => QUIET_SHELL_BOTTOM,
            (Tone::Open | Tone::Trial, 'r') => QUIET_VOLTORB,
            _ if self.is_bare() => PATTERN,
            (Tone::Open, _) => OPEN_FIGURES,
            _ => ink,
        })
    }

    fn paint(&self, pixels: &mut Pixels) {
        let look = self.look;
        let shape = self.shape();
        if self.has_fill() {
            pixels.fill(shape, look.color(self.card.tone.paint().fill));
        }
        let gauge = Rect::new(shape.x, shape.bottom() - 1, self.card.gauge(shape.width), 1);
        pixels
            .fill(gauge, look.color(if self.card.tone == Tone::Now { RISK_ON_NOW } else { RISK }));
        if let Some(picture) = self.picture() {
            let left = shape.x + (shape.width - picture[0].len() as u16) / 2;
            let top = shape.y + shape.height / 2 - picture.len() as u16 / 2;
            let color = |symbol| self.hue(symbol).map(|hue| look.color(hue));
            pixels.sprite(Point::new(left, top), &picture, color);
        }
    }

    fn write(&self, buffer: &mut Buffer) {
        let Self { ref card, area, look } = *self;
        let shape = card.turned(area);
        if shape.width < 5 {
            return;
        }
        let style = if self.has_fill() {
            card.tone.filled_style(look)
        } else {
            card.tone.unfilled_style(look)
        };
        let middle = row(shape, area.height / 2);
        if let Some(picture) = self.picture() {
            self.write_beside_picture(&picture, buffer);
        } else if self.is_bare() {
            caption("◇", style.patch(look.fg(ORNAMENT)).not_bold()).render(middle, buffer);
        } else {
            card.caption(&card.text(shape.width), style, look).render(middle, buffer);
        }
    }

    fn write_beside_picture(&self, picture: &[String], buffer: &mut Buffer) {
        let Self { ref card, area, look } = *self;
        let style = card.tone.filled_style(look);
        let inside = card.turned(area).inner(Margin::new(1, 0));
        let top = row(inside, 1);
        let bottom = row(inside, area.height - 1);
        if card.risk.is_some() {
            let figure =
                centered(row(inside, area.height / 2 + 1), Size::new(picture[0].len() as u16, 1));
            caption("%", style).right_aligned().render(figure, buffer);
            caption(card.side_marks.clone(), style).right_aligned().render(bottom, buffer);
        }
        if card.supposed.is_some() {
            caption(card.label.clone(), style).render(bottom, buffer);
        }
        if matches!(card.tone, Tone::Two | Tone::Three) {
            caption("✦", style).left_aligned().render(top, buffer);
            caption("✦", style).right_aligned().render(bottom, buffer);
        }
        if card.tone == Tone::Three {
            caption("✦", style).right_aligned().render(top, buffer);
            caption("✦", style).left_aligned().render(bottom, buffer);
        }
    }
}
