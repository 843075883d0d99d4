//! The board with its clues, in three sizes and two styles.

mod art;
mod compact;
mod filled;
mod geometry;
mod outlined;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

pub(super) use self::geometry::Geometry;
use crate::language::{Phrase, Say};
use crate::terminal::{Look, Paint, Scale};
use crate::voltorb::advice::{Analysis, Prospect};
use crate::voltorb::domain::{Card, Line, Position, Puzzle};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Face {
    #[default]
    Down,
    Up(Card),
    /// Shown at the end of a round, without having been flipped.
    Exposed(Card),
}

#[derive(Debug, Clone, Default)]
pub(super) struct CardView {
    pub(super) face: Face,
    /// What the odds say of it.
    pub(super) advice: Option<(Prospect, Phrase)>,
    /// Its marks, or a word about it.
    pub(super) note: Phrase,
    /// How far it has turned over, while it is turning.
    pub(super) turn: Option<f32>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct ClueView {
    pub(super) sum: String,
    pub(super) voltorbs: String,
    /// It has no Voltorb.
    pub(super) is_clear: bool,
    /// It has no 2 or 3 left.
    pub(super) is_spent: bool,
    pub(super) is_faulty: bool,
}

#[derive(Debug, Clone, Default)]
pub(super) struct BoardView {
    cards: [CardView; 25],
    clues: [ClueView; 10],
    pub(super) cursor: Option<Position>,
    /// The clue being typed.
    pub(super) focus: Option<Line>,
    /// Where a Voltorb is exploding, and how far the blast has come.
    pub(super) blast: Option<(Position, f32)>,
}

impl BoardView {
    /// What the player sees, with the odds on the hidden cards if there are any.
    pub(super) fn of(puzzle: &Puzzle, analysis: Option<&Analysis>) -> Self {
        let mut view = Self::default();
        for at in Position::all() {
            match puzzle.card(at) {
                Some(card) => view.card(at).face = Face::Up(card),
                None => view.card(at).advice = analysis.map(|it| (it.prospect(at), it.label(at))),
            }
        }
        for line in Line::all() {
            let clue = puzzle.clues().get(line);
            let (sum, voltorbs) = (clue.sum.to_string(), clue.voltorbs.to_string());
            let is_spent = !puzzle.left_in(line).has_multiplier();
            *view.clue(line) = ClueView {
                sum,
                voltorbs,
                is_clear: clue.voltorbs == 0,
                is_spent,
                is_faulty: false,
            };
        }
        view
    }

    pub(super) fn card(&mut self, position: Position) -> &mut CardView {
        &mut self.cards[position.index()]
    }

    pub(super) fn clue(&mut self, line: Line) -> &mut ClueView {
        &mut self.clues[line.index()]
    }

    fn cards(&self) -> impl Iterator<Item = (Position, &CardView)> {
        Position::all().zip(&self.cards)
    }

    fn clues(&self) -> impl Iterator<Item = (Line, &ClueView)> {
        Line::all().zip(&self.clues)
    }

    fn stands_out(&self, line: Line) -> bool {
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
            Face::Down => {
                self.advice.as_ref().map_or("?".to_owned(), |(_, label)| label.say(look.language))
            }
        }
    }

    /// Its text on its fill.
    fn filled_style(&self, look: Look) -> Style {
        let palette = look.palette;
        let (text, fill) = match (self.visible_face(), self.advice.as_ref().map(|it| it.0)) {
            (Face::Up(Card::Voltorb), _) => (palette.chalk, palette.danger),
            (Face::Up(_), _) => (palette.ink, palette.card_face),
            (Face::Exposed(_), _) => (palette.ink, palette.faded),
            (Face::Down, None) => {
                return Style::new().fg(palette.card_pattern).bg(palette.card_back);
            }
            (Face::Down, Some(Prospect::Safe)) => (palette.ink, palette.safe),
            (Face::Down, Some(Prospect::Open)) => (palette.chalk, palette.card_back),
            (Face::Down, Some(_)) => return Style::new().fg(palette.faded).bg(palette.worthless),
        };
        Style::new().fg(text).bg(fill).bold()
    }

    /// Its text on the terminal's own background.
    fn plain_style(&self, look: Look) -> Style {
        match (self.visible_face(), self.advice.as_ref().map(|it| it.0)) {
            (Face::Up(Card::Voltorb), _) => look.bad().reversed(),
            (Face::Up(_), _) => Style::new().bold(),
            (Face::Down, Some(Prospect::Safe)) => look.good(),
            (Face::Down, Some(Prospect::Open)) => Style::new(),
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
        let (palette, color) = (look.palette, line_color(look, line));
        match (self.is_faulty, self.is_spent) {
            (true, _) => Style::new().fg(palette.chalk).bg(palette.danger),
            (false, true) => Style::new().fg(color).bg(palette.spent),
            (false, false) => Style::new().fg(palette.ink).bg(color),
        }
    }
}

fn line_color(look: Look, line: Line) -> Color {
    look.palette.lines[line.offset()]
}

pub(super) struct BoardWidget<'a> {
    pub(super) view: &'a BoardView,
    pub(super) geometry: Geometry,
    pub(super) look: Look,
}

impl BoardWidget<'_> {
    fn draw_labels(&self, buffer: &mut Buffer) {
        for line in Line::all() {
            let (x, y) = self.geometry.label(line);
            let style = if self.view.stands_out(line) {
                self.look.accent().underlined()
            } else {
                self.look.dim()
            };
            buffer.put(x, y, &line.label().to_string(), style);
        }
    }

    /// The cursor's card, or else the clue being typed.
    fn selection(&self) -> Option<Rect> {
        let Self { view, geometry, .. } = self;
        view.cursor.map(|at| geometry.card(at)).or(view.focus.map(|line| geometry.clue(line)))
    }

    /// The blast, where there are no pixels to draw it in.
    fn draw_sparks(&self, buffer: &mut Buffer) {
        let Self { view, geometry, look } = self;
        if let Some((at, progress)) = view.blast {
            for (x, y, _) in geometry.blast(at, progress).filter(|spark| spark.2) {
                buffer.put(x, y / 2, "*", look.bad());
            }
        }
    }

    /// Points at the cursor's card and at the clues that stand out, so that colour needn't.
    fn draw_pointers(&self, buffer: &mut Buffer, style: impl Fn(Option<Line>) -> Style) {
        let clues = Line::all().filter(|&line| self.view.stands_out(line));
        let clues = clues.map(|line| (Some(line), self.geometry.clue(line)));
        for (line, area) in clues.chain(self.view.cursor.map(|at| (None, self.geometry.card(at)))) {
            let y = area.y + area.height / 2;
            buffer.put(area.x, y, "▶", style(line));
            buffer.put(area.right() - 1, y, "◀", style(line));
        }
    }
}

impl Widget for BoardWidget<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        self.draw_labels(buffer);
        match self.geometry.scale {
            Scale::Compact => compact::draw(&self, buffer),
            _ if self.look.is_filled() => filled::draw(&self, buffer),
            _ => outlined::draw(&self, buffer),
        }
    }
}
