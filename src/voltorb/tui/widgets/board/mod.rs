//! The board with its clues, in three sizes and two styles.

mod art;
mod compact;
mod filled;
mod geometry;
mod outlined;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::palette::{CARD_BACK, CARD_FACE, CARD_PATTERN, CURSOR, FADED, LINES, SPENT};
use crate::i18n::{Phrase, Say};
use crate::ui::theme::{BLACK, DANGER, HIGHLIGHT, SAFE, SHADOW, WHITE};
use crate::ui::{Hue, Look, caption, row};
use crate::voltorb::analysis::{Analysis, Prospect};
use crate::voltorb::domain::{Card, Line, Position, Puzzle};
use crate::voltorb::text::explain;

pub(crate) use self::geometry::Geometry;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Face {
    #[default]
    Down,
    Up(Card),
    /// Shown at the end of a round, without having been flipped.
    Exposed(Card),
}

#[derive(Debug, Clone, Default)]
pub(crate) struct CardView {
    pub(crate) face: Face,
    /// What the odds say of it.
    pub(crate) advice: Option<(Prospect, Phrase)>,
    /// Its marks, or a word about it.
    pub(crate) note: Phrase,
    /// It is in the line that a hint is about.
    is_lit: bool,
    /// How far it has turned over, while it is turning.
    pub(crate) turn: Option<f32>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct ClueView {
    pub(crate) sum: String,
    pub(crate) voltorbs: String,
    /// It has no Voltorb.
    pub(crate) is_clear: bool,
    /// It has no 2 or 3 left.
    pub(crate) is_spent: bool,
    pub(crate) is_faulty: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct BoardView {
    cards: [CardView; 25],
    clues: [ClueView; 10],
    pub(crate) cursor: Option<Position>,
    lit: Option<Line>,
    /// The clue being typed.
    pub(crate) focus: Option<Line>,
    /// Where a Voltorb is exploding, and how far the blast has come.
    pub(crate) blast: Option<(Position, f32)>,
}

impl BoardView {
    /// What the player sees, with the odds on the hidden cards if there are any.
    pub(crate) fn of(puzzle: &Puzzle, analysis: Option<&Analysis>) -> Self {
        let mut view = Self::default();
        for at in Position::all() {
            match puzzle.card(at) {
                Some(card) => view.card(at).face = Face::Up(card),
                None => {
                    view.card(at).advice =
                        analysis.map(|it| (it.prospect(at), explain::card_label(it, at)));
                }
            }
        }
        for line in Line::all() {
            let clue = puzzle.clues().get(line);
            let (sum, voltorbs) = (clue.sum.to_string(), clue.voltorbs.to_string());
            let (is_clear, is_spent) = (clue.voltorbs == 0, !puzzle.left_in(line).has_multiplier());
            *view.clue(line) = ClueView { sum, voltorbs, is_clear, is_spent, is_faulty: false };
        }
        view
    }

    pub(crate) fn card(&mut self, position: Position) -> &mut CardView {
        &mut self.cards[position.index()]
    }

    pub(crate) fn clue(&mut self, line: Line) -> &mut ClueView {
        &mut self.clues[line.index()]
    }

    fn cards(&self) -> impl Iterator<Item = (Position, &CardView)> {
        Position::all().zip(&self.cards)
    }

    fn clues(&self) -> impl Iterator<Item = (Line, &ClueView)> {
        Line::all().zip(&self.clues)
    }

    /// Draws the eye to a line, in place of the cursor's two.
    pub(crate) fn light(&mut self, line: Line) {
        self.lit = Some(line);
        line.positions().iter().for_each(|at| self.card(at).is_lit = true);
    }

    fn stands_out(&self, line: Line) -> bool {
        if let Some(lit) = self.lit {
            return lit == line;
        }
        self.focus == Some(line) || self.cursor.is_some_and(|cursor| cursor.lines().contains(&line))
    }
}

impl CardView {
    /// A turning card shows its back until it is edge-on.
    fn visible_face(&self) -> Face {
        if self.turn.is_some_and(|turn| turn < 0.5) { Face::Down } else { self.face }
    }

    /// `area`, narrowed as the card turns.
    fn turned(&self, area: Rect) -> Rect {
        let share = self.turn.map_or(1.0, |turn| (1.0 - 2.0 * turn).abs());
        let inset = (f32::from(area.width / 2) * (1.0 - share)).round() as u16;
        Rect { x: area.x + inset, width: area.width - 2 * inset, ..area }
    }

    fn text(&self, look: Look) -> String {
        match self.visible_face() {
            Face::Up(card) => card.to_string(),
            Face::Exposed(card) => format!("({card})"),
            Face::Down => self
                .advice
                .as_ref()
                .map_or("?".to_owned(), |(_, label)| label.say(look.settings.language)),
        }
    }

    /// The colours of its text and of its fill.
    fn hues(&self) -> (Hue, Hue) {
        match (self.visible_face(), self.advice.as_ref().map(|it| it.0)) {
            (Face::Up(Card::Voltorb), _) => (WHITE, DANGER),
            (Face::Up(_), _) => (BLACK, CARD_FACE),
            (Face::Exposed(_), _) => (BLACK, FADED),
            (Face::Down, None | Some(Prospect::Risky | Prospect::Worthless)) if self.is_lit => {
                (BLACK, HIGHLIGHT)
            }
            (Face::Down, Some(Prospect::Voltorb)) if self.is_lit => (WHITE, DANGER),
            (Face::Down, None) => (CARD_PATTERN, CARD_BACK),
            (Face::Down, Some(Prospect::Safe)) => (BLACK, SAFE),
            (Face::Down, Some(Prospect::Risky)) => (WHITE, CARD_BACK),
            (Face::Down, Some(_)) => (FADED, SHADOW),
        }
    }

    /// Its text on its fill.
    fn filled_style(&self, look: Look) -> Style {
        let (text, fill) = self.hues();
        if matches!(text, BLACK | WHITE) { look.on(text, fill).bold() } else { look.on(text, fill) }
    }

    /// Its text on the terminal's own background.
    fn plain_style(&self, look: Look) -> Style {
        match (self.visible_face(), self.advice.as_ref().map(|it| it.0)) {
            (Face::Up(Card::Voltorb), _) => look.bad().reversed(),
            (Face::Up(_), _) => Style::new().bold(),
            (Face::Down, _) if self.is_lit => look.selected(),
            (Face::Down, Some(Prospect::Safe)) => look.good(),
            (Face::Down, Some(Prospect::Risky)) => Style::new(),
            _ => look.dim(),
        }
    }
}

impl ClueView {
    fn sum_text(&self) -> String {
        match (self.is_faulty, self.is_spent) {
            (true, _) => format!("!{:>2}", self.sum),
            (false, true) => format!("✓{:>2}", self.sum),
            (false, false) => format!("{:>3}", self.sum),
        }
    }

    fn voltorb_text(&self) -> String {
        format!("{}{:>2}", if self.is_clear { '★' } else { '●' }, self.voltorbs)
    }

    fn filled_style(&self, look: Look, line: Line) -> Style {
        match (self.is_faulty, self.is_spent) {
            (true, _) => look.on(WHITE, DANGER),
            (false, true) => look.on(LINES[line.offset()], SPENT),
            (false, false) => look.on(BLACK, LINES[line.offset()]),
        }
    }
}

pub(crate) struct BoardWidget<'a> {
    pub(crate) view: &'a BoardView,
    pub(crate) look: Look,
}

impl Widget for BoardWidget<'_> {
    /// It draws nothing in an area that is too small for the whole board.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { view, look } = self;
        let geometry = Geometry::new(look.scale, area);
        if geometry.area.right() >= area.right() || geometry.area.bottom() > area.bottom() {
            return;
        }
        for line in Line::all() {
            let style = if view.stands_out(line) { look.accent().underlined() } else { look.dim() };
            caption(line.label(), style).render(geometry.label(line), buffer);
        }
        let board = PlacedBoard { view, look, geometry, area };
        match (look.is_compact(), look.is_filled()) {
            (true, _) => compact::draw(&board, buffer),
            (false, true) => filled::draw(&board, buffer),
            (false, false) => outlined::draw(&board, buffer),
        }
    }
}

/// What the three ways of drawing the board share.
struct PlacedBoard<'a> {
    view: &'a BoardView,
    look: Look,
    geometry: Geometry,
    area: Rect,
}

impl PlacedBoard<'_> {
    /// The cursor's card, or else the clue being typed.
    fn selection(&self) -> Option<Rect> {
        let Self { view, geometry, .. } = self;
        view.cursor.map(|at| geometry.card(at)).or(view.focus.map(|line| geometry.clue(line)))
    }

    fn draw_blast(&self, buffer: &mut Buffer) {
        let Some((at, progress)) = self.view.blast else { return };
        for (x, y, is_core) in self.geometry.blast(at, progress) {
            let spark = match (self.look.is_filled() && !self.look.is_compact(), is_core) {
                (true, _) => {
                    caption(" ", self.look.on(BLACK, if is_core { HIGHLIGHT } else { CURSOR }))
                }
                (false, true) => caption("*", self.look.bad()),
                (false, false) => continue,
            };
            spark.render(Rect::new(x, y / 2, 1, 1), buffer);
        }
    }

    /// Points at the cursor's card and at its clues, so that they show without colour.
    fn draw_pointers(&self, buffer: &mut Buffer, style: impl Fn(Option<Line>) -> Style) {
        let clues = Line::all()
            .filter(|&line| self.view.stands_out(line))
            .map(|line| (Some(line), self.geometry.clue(line)));
        for (line, area) in clues.chain(self.view.cursor.map(|at| (None, self.geometry.card(at)))) {
            caption("▶", style(line)).left_aligned().render(row(area, area.height / 2), buffer);
            caption("◀", style(line)).right_aligned().render(row(area, area.height / 2), buffer);
        }
    }
}

/// A clue's sum in the middle row of `area`, and its Voltorbs below that.
struct ClueWidget<'a>(&'a ClueView, [Style; 2]);

impl Widget for ClueWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Self(clue, [sum, voltorbs]), middle) = (self, area.height.saturating_sub(1) / 2);
        caption(clue.sum_text(), sum).render(row(area, middle), buffer);
        caption(clue.voltorb_text(), voltorbs).render(row(area, middle + 1), buffer);
    }
}
