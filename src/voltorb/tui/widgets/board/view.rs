//! What the board shows: each card's and each clue's text and colours.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::i18n::Phrase;
use crate::ui::theme::{BLACK, DANGER, GOLD, HIGHLIGHT, WHITE};
use crate::ui::{Hue, Look, caption};
use crate::voltorb::analysis::{Analysis, Prospect};
use crate::voltorb::domain::{Card, Line, Marks, Position, Puzzle};
use crate::voltorb::text::{Advice, explain};
use crate::voltorb::tui::widgets::palette::{
    CARD_BACK, CARD_PATTERN, CERTAIN_ONE, CERTAIN_VOLTORB, FADED, FADED_INK, HEAT, LINES, ONE,
    ONE_INK, SAFE_CARD, SPENT_LINES, THREE, TWO,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Face {
    #[default]
    Down,
    Up(Card),
    /// Shown at the end of a round, without having been flipped.
    Exposed(Card),
}

/// What the player has written on a card during a supposition.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trial {
    /// The supposition itself: this card is taken to have this face.
    Supposed(Card),
    Marks(Marks),
}

/// The faces that a proof has left for a card so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ProofFaces {
    pub(crate) faces: Marks,
    /// They hold only under the proof's supposition.
    pub(crate) is_supposed: bool,
}

/// What a line still lacks: a sum, and the count of number cards that must make it. Marks that
/// don't fit the clue can make either negative.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lack {
    pub(crate) sum: i32,
    pub(crate) cards: i32,
    /// The figures rest on trial marks.
    pub(crate) is_trial: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct CardView {
    pub(crate) face: Face,
    /// What the odds say of it.
    pub(crate) advice: Option<(Prospect, Phrase)>,
    /// Its chance of being a Voltorb, if the odds give one.
    risk: Option<f64>,
    pub(crate) marks: Marks,
    /// Shown in place of `marks`.
    pub(crate) trial: Option<Trial>,
    /// Shown in place of any marks and odds.
    pub(crate) proof: Option<ProofFaces>,
    /// It is the card to flip now, or one of several.
    pub(crate) is_best: bool,
    /// It is in the line that a hint is about.
    pub(super) is_lit: bool,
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
    /// The line is broken: its cards, its marks or what was typed can't fit.
    pub(crate) is_faulty: bool,
    pub(crate) lack: Option<Lack>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct BoardView {
    cards: [CardView; 25],
    pub(super) clues: [ClueView; 10],
    pub(crate) cursor: Option<Position>,
    lit: Option<Line>,
    /// The clue being typed.
    pub(crate) focus: Option<Line>,
    /// Where a Voltorb is exploding, and how far the blast has come.
    pub(crate) blast: Option<(Position, f32)>,
    /// Every card and clue is hidden.
    is_paused: bool,
}

impl BoardView {
    /// What the player sees, with the odds on the hidden cards if there are any.
    pub(crate) fn of(puzzle: &Puzzle, analysis: Option<&Analysis>) -> Self {
        let mut view = Self::default();
        for at in Position::all() {
            if let Some(card) = puzzle.card(at) {
                view.card(at).face = Face::Up(card);
            } else {
                view.card(at).advice =
                    analysis.map(|it| (it.prospect(at), explain::card_label(it, at)));
                view.card(at).risk = analysis.filter(|it| it.has_chances()).map(|it| it.risk(at));
            }
        }
        for line in Line::all() {
            let clue = puzzle.clues().get(line);
            let (sum, voltorbs) = (clue.sum.to_string(), clue.voltorbs.to_string());
            let (is_clear, is_spent) = (clue.voltorbs == 0, !puzzle.left_in(line).has_multiplier());
            *view.clue(line) =
                ClueView { sum, voltorbs, is_clear, is_spent, ..ClueView::default() };
        }
        view
    }

    /// A board that shows no card, mark or clue.
    pub(crate) fn paused() -> Self {
        Self { is_paused: true, ..Self::default() }
    }

    pub(crate) fn card(&mut self, position: Position) -> &mut CardView {
        &mut self.cards[position.index()]
    }

    pub(crate) fn clue(&mut self, line: Line) -> &mut ClueView {
        &mut self.clues[line.index()]
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = (Position, &CardView)> {
        Position::all().zip(&self.cards)
    }

    pub(super) fn clues(&self) -> impl Iterator<Item = (Line, &ClueView)> {
        Line::all().zip(&self.clues)
    }

    /// Draws the eye to a line, in place of the cursor's two.
    pub(crate) fn light(&mut self, line: Line) {
        self.lit = Some(line);
        line.positions().iter().for_each(|at| self.card(at).is_lit = true);
    }

    pub(super) fn stands_out(&self, line: Line) -> bool {
        if let Some(lit) = self.lit {
            return lit == line;
        }
        self.focus == Some(line) || self.cursor.is_some_and(|cursor| cursor.lines().contains(&line))
    }
}

impl CardView {
    /// A turning card shows its back until it is edge-on.
    pub(super) fn visible_face(&self) -> Face {
        if self.turn.is_some_and(|turn| turn < 0.5) { Face::Down } else { self.face }
    }

    /// `area`, narrowed as the card turns.
    pub(super) fn turned(&self, area: Rect) -> Rect {
        let share = self.turn.map_or(1.0, |turn| (1.0 - 2.0 * turn).abs());
        let inset = (f32::from(area.width / 2) * (1.0 - share)).round() as u16;
        Rect { x: area.x + inset, width: area.width - 2 * inset, ..area }
    }

    pub(super) fn text(&self, look: Look) -> String {
        match self.visible_face() {
            Face::Up(Card::Two) => "✦ 2 ✦".to_owned(),
            Face::Up(Card::Three) => "✦✦3✦✦".to_owned(),
            Face::Up(card) => card.to_string(),
            Face::Exposed(card) => format!("({card})"),
            Face::Down => {
                self.advice.as_ref().map_or(
                    if self.marks.is_empty() { "?" } else { "" }.to_owned(),
                    |(_, label)| look.say(label),
                )
            }
        }
    }

    /// The colours of its text and of its fill.
    pub(super) fn hues(&self) -> (Hue, Hue) {
        let heat = self.risk.and_then(|risk| HEAT.into_iter().find(|step| risk < step.0));
        match (self.visible_face(), self.advice.as_ref().map(|it| it.0)) {
            (Face::Up(Card::Voltorb), _) => (WHITE, DANGER),
            (Face::Up(Card::One), _) => (ONE_INK, ONE),
            (Face::Up(Card::Two), _) => (GOLD, TWO),
            (Face::Up(Card::Three), _) => (GOLD, THREE),
            (Face::Down, None | Some(Prospect::Risky | Prospect::Worthless)) if self.is_lit => {
                (BLACK, HIGHLIGHT)
            }
            (Face::Down, None) => (CARD_PATTERN, CARD_BACK),
            (Face::Down, Some(Prospect::Safe)) => (BLACK, SAFE_CARD),
            (Face::Down, Some(Prospect::Risky)) => {
                heat.map_or((BLACK, CARD_BACK), |(_, text, fill)| (text, fill))
            }
            (Face::Down, Some(Prospect::Voltorb)) => (WHITE, CERTAIN_VOLTORB),
            (Face::Down, Some(Prospect::One)) => (CARD_PATTERN, CERTAIN_ONE),
            (Face::Exposed(_), _) | (Face::Down, Some(Prospect::Worthless)) => (FADED_INK, FADED),
        }
    }

    /// Puts each mark in its own corner of `area`, as the real game does.
    pub(super) fn draw_marks(&self, area: Rect, style: Style, buffer: &mut Buffer) {
        for card in self.marks.cards().filter(|_| self.visible_face() == Face::Down) {
            let x = if card.number() % 2 == 0 { area.left() } else { area.right() - 1 };
            let y = if card.number() < 2 { area.top() } else { area.bottom() - 1 };
            caption(card.to_string(), style).render(Rect::new(x, y, 1, 1), buffer);
        }
    }

    /// A word for the best card, or nothing.
    pub(super) fn note(&self, look: Look) -> String {
        if self.is_best { look.say(Advice::BestLabel) } else { String::new() }
    }

    /// Its text on its fill.
    pub(super) fn filled_style(&self, look: Look) -> Style {
        let (text, fill) = self.hues();
        if matches!(text, BLACK | WHITE | GOLD) {
            look.on(text, fill).bold()
        } else {
            look.on(text, fill)
        }
    }

    /// Its text on the terminal's own background.
    pub(super) fn plain_style(&self, look: Look) -> Style {
        match (self.visible_face(), self.advice.as_ref().map(|it| it.0)) {
            (Face::Up(Card::Voltorb), _) => look.bad().reversed(),
            (Face::Up(Card::One), _) => Style::new(),
            (Face::Up(_), _) => Style::new().bold().reversed(),
            (Face::Down, _) if self.is_lit => look.selected(),
            (Face::Down, Some(Prospect::Safe)) => look.good(),
            (Face::Down, Some(Prospect::Risky)) => Style::new(),
            _ => look.dim(),
        }
    }
}

impl ClueView {
    pub(super) fn sum_text(&self) -> String {
        match (self.is_faulty, self.is_spent) {
            (true, _) => format!("!{:>2}", self.sum),
            (false, true) => format!("✓{:>2}", self.sum),
            (false, false) => format!("{:>3}", self.sum),
        }
    }

    pub(super) fn voltorb_text(&self) -> String {
        format!("{}{:>2}", if self.is_clear { '★' } else { '●' }, self.voltorbs)
    }

    /// Both figures in five columns.
    pub(super) fn short_text(&self) -> String {
        let (sum, voltorbs) =
            (self.sum_text().replace(' ', ""), self.voltorb_text().replace(' ', ""));
        format!("{sum:>2}{voltorbs:>0$}", 5 - sum.chars().count().max(2))
    }

    pub(super) fn filled_style(&self, look: Look, line: Line) -> Style {
        match (self.is_faulty, self.is_spent) {
            (true, _) => look.on(WHITE, DANGER),
            (false, true) => look.on(FADED_INK, SPENT_LINES[line.offset()]),
            (false, false) => look.on(BLACK, LINES[line.offset()]),
        }
    }
}
