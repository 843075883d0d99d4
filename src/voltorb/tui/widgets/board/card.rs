//! Decides each card's text and how much it stands out, from what is known about the card.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::i18n::{Percent, Phrase, say, width};
use crate::ui::theme::{BACKDROP, DANGER, DIM, WHITE};
use crate::ui::{Look, caption};
use crate::voltorb::analysis::{Analysis, Prospect};
use crate::voltorb::domain::{Card, Marks, Position};
use crate::voltorb::tui::widgets::palette::{self, Paint};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Face {
    #[default]
    Down,
    Up(Card),
    /// A card that the player never flipped. Its face is shown because the round is over.
    Exposed(Card),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trial {
    Supposed(Card),
    Marks(Marks),
}

/// The values that a card can still have, at the current step of a hint's explanation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ProofFaces {
    pub(crate) faces: Marks,
    pub(crate) is_supposed: bool,
}

/// What the solver says of a hidden card.
#[derive(Debug, Clone, Copy)]
pub(super) struct Odds {
    prospect: Prospect,
    /// The chance that the card is a Voltorb.
    risk: Option<f64>,
}

impl Odds {
    pub(super) fn of(analysis: &Analysis, position: Position) -> Self {
        let risk = analysis.has_chances().then(|| analysis.risk(position));
        Self { prospect: analysis.prospect(position), risk }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct CardView {
    pub(crate) face: Face,
    pub(super) odds: Option<Odds>,
    pub(crate) marks: Marks,
    /// Shown in place of `marks` and `odds`.
    pub(crate) trial: Option<Trial>,
    /// Shown in place of `marks`, `trial` and `odds`.
    pub(crate) proof: Option<ProofFaces>,
    /// Whether this card is recommended as the next flip.
    pub(crate) is_best: bool,
    /// How far the card has turned over, from 0 to 1, while it is turning.
    pub(crate) turn: Option<f32>,
}

/// A card's colour scheme. The variants go from the most eye-catching to the least.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    /// The Voltorb that lost the round.
    Exploded,
    /// A card that the player should flip now, because it is recommended or known to be safe.
    Now,
    /// A hidden card that may be a 2 or a 3.
    Open,
    Trial,
    Two,
    Three,
    /// A card that wasn't flipped, and is known or marked to be a 1 or a Voltorb.
    Worthless,
    One,
}

impl Tone {
    pub(super) fn paint(self) -> Paint {
        match self {
            Self::Exploded => Paint { fill: DANGER, ink: WHITE },
            Self::Now => palette::NOW,
            Self::Open => palette::OPEN,
            Self::Trial => palette::TRIAL,
            Self::Two => palette::TWO,
            Self::Three => palette::THREE,
            Self::Worthless => palette::WORTHLESS,
            Self::One => Paint { fill: BACKDROP, ink: DIM },
        }
    }

    pub(super) fn filled_style(self, look: Look) -> Style {
        let style = self.paint().style(look);
        match self {
            Self::Exploded | Self::Now if look.is_mono() => Style::new().bold().reversed(),
            Self::Worthless | Self::One => style,
            Self::Trial => style.bold().italic(),
            Self::Exploded | Self::Now | Self::Open | Self::Two | Self::Three => style.bold(),
        }
    }

    /// An exploded Voltorb and the card to flip keep their fill.
    pub(super) fn unfilled_style(self, look: Look) -> Style {
        match self {
            Self::Exploded | Self::Now => self.filled_style(look),
            Self::Two | Self::Three => look.fg(self.paint().ink).bold(),
            Self::Open => Style::new().bold(),
            Self::Trial => look.fg(palette::TRIAL_TEXT).bold().italic(),
            Self::Worthless | Self::One => look.dim(),
        }
    }
}

/// A card as it is to be drawn, at any size.
#[derive(Debug, Clone)]
pub(super) struct Appearance {
    pub(super) tone: Tone,
    /// The side that faces the player at this moment.
    pub(super) face: Face,
    pub(super) label: String,
    /// The marks, when the risk takes the label's place.
    pub(super) side_marks: String,
    pub(super) risk: Option<f64>,
    pub(super) supposed: Option<Card>,
    turn: Option<f32>,
}

impl CardView {
    pub(super) fn appearance(&self, look: Look) -> Appearance {
        // A turning card shows its back for the first half of the turn.
        let face = if self.turn.is_some_and(|turn| turn < 0.5) { Face::Down } else { self.face };
        let appearance = match face {
            Face::Up(Card::Voltorb) => Appearance::new(Tone::Exploded, "●"),
            Face::Up(Card::One) => Appearance::new(Tone::One, "1"),
            Face::Up(Card::Two) => Appearance::new(Tone::Two, "✦ 2 ✦"),
            Face::Up(Card::Three) => Appearance::new(Tone::Three, "✦✦3✦✦"),
            Face::Exposed(card) => {
                Appearance::new(tone_of(Marks::only(card)), format!("({})", sign(card)))
            }
            Face::Down if self.is_best => self.advised(look),
            Face::Down => self.hidden(look),
        };
        Appearance { face, turn: self.turn, ..appearance }
    }

    /// Returns the appearance of a card that is recommended as the next flip.
    fn advised(&self, look: Look) -> Appearance {
        let known = match (self.proof.filter(|proof| !proof.is_supposed), self.odds) {
            (Some(proof), _) => Some(proven(proof, look)),
            (None, odds) => odds.map(|odds| with_odds(odds, look)),
        };
        match known.filter(|known| !known.label.is_empty()) {
            Some(known) => Appearance { tone: Tone::Now, ..known },
            None => Appearance::new(Tone::Now, look.say(say!(board_flip))),
        }
    }

    fn hidden(&self, look: Look) -> Appearance {
        if let Some(proof) = self.proof {
            return proven(proof, look);
        }
        match (self.trial, self.odds) {
            (Some(Trial::Supposed(card)), _) => Appearance {
                supposed: Some(card),
                ..Appearance::new(Tone::Trial, look.say(supposed(card)))
            },
            (Some(Trial::Marks(marks)), _) => Appearance::new(Tone::Trial, signs(marks, "") + "?"),
            (None, Some(odds)) if odds.prospect == Prospect::Risky => {
                Appearance { side_marks: signs(self.marks, ""), ..with_odds(odds, look) }
            }
            (None, Some(odds)) => with_odds(odds, look),
            (None, None) if self.marks.is_empty() => Appearance::new(Tone::Open, ""),
            (None, None) => Appearance::new(tone_of(self.marks), signs(self.marks, " ")),
        }
    }
}

fn with_odds(odds: Odds, look: Look) -> Appearance {
    match (odds.prospect, odds.risk) {
        (Prospect::Safe, _) => Appearance::new(Tone::Now, look.say(say!(board_safe))),
        (Prospect::One, _) => Appearance::new(Tone::Worthless, "=1"),
        (Prospect::Voltorb, _) => Appearance::new(Tone::Worthless, "=●"),
        (Prospect::Worthless, _) => Appearance::new(Tone::Worthless, "1/●"),
        (Prospect::Risky, None) => Appearance::new(Tone::Open, ""),
        (Prospect::Risky, Some(risk)) => Appearance {
            risk: Some(risk),
            ..Appearance::new(Tone::Open, Percent::Whole(risk).to_string())
        },
    }
}

fn proven(ProofFaces { faces, is_supposed }: ProofFaces, look: Look) -> Appearance {
    if is_supposed {
        return Appearance::new(Tone::Trial, signs(faces, "") + "?");
    }
    let tone = if Prospect::of(faces) == Prospect::Safe { Tone::Now } else { tone_of(faces) };
    let label = match faces.cards().count() {
        1 => format!("={}", signs(faces, "")),
        3 if tone == Tone::Now => look.say(say!(board_safe)),
        _ => signs(faces, "/"),
    };
    Appearance::new(tone, label)
}

fn tone_of(faces: Marks) -> Tone {
    if faces.has_multiplier() { Tone::Open } else { Tone::Worthless }
}

fn supposed(card: Card) -> Phrase {
    match card {
        Card::Voltorb => say!(board_supposed_voltorb),
        Card::One => say!(board_supposed_one),
        Card::Two => say!(board_supposed_two),
        Card::Three => say!(board_supposed_three),
    }
}

pub(super) fn sign(card: Card) -> String {
    if card == Card::Voltorb { "●".to_owned() } else { card.to_string() }
}

fn signs(faces: Marks, separator: &str) -> String {
    faces.cards().map(sign).collect::<Vec<_>>().join(separator)
}

impl Appearance {
    pub(super) const PAUSED: Self = Self {
        tone: Tone::Worthless,
        face: Face::Down,
        label: String::new(),
        side_marks: String::new(),
        risk: None,
        supposed: None,
        turn: None,
    };

    fn new(tone: Tone, label: impl Into<String>) -> Self {
        Self { tone, label: label.into(), ..Self::PAUSED }
    }

    pub(super) fn step_back(&mut self) {
        if self.tone == Tone::Now {
            self.tone = Tone::Open;
        }
    }

    /// Returns `area` narrowed towards its centre, to animate the card turning over.
    pub(super) fn turned(&self, area: Rect) -> Rect {
        let share = self.turn.map_or(1.0, |turn| (1.0 - 2.0 * turn).abs());
        let inset = (f32::from(area.width / 2) * (1.0 - share)).round() as u16;
        Rect { x: area.x + inset, width: area.width - 2 * inset, ..area }
    }

    /// Even a tiny risk fills one step.
    pub(super) fn gauge(&self, steps: u16) -> u16 {
        self.risk.map_or(0, |risk| ((risk * f64::from(steps)).round() as u16).max(1))
    }

    pub(super) fn text(&self, columns: u16) -> String {
        let with_marks = format!("{} {}", self.label, self.side_marks).trim().to_owned();
        let fitting = [with_marks, self.label.clone()].into_iter().find(|it| width(it) <= columns);
        fitting.unwrap_or_else(|| self.label.replace(' ', ""))
    }

    pub(super) fn caption(&self, text: &str, style: Style, look: Look) -> Line<'static> {
        let span = |symbol: char| -> Vec<Span<'static>> {
            let is_tinted = symbol == '●' && self.tone == Tone::Worthless;
            let tint = if is_tinted { look.fg(palette::QUIET_VOLTORB) } else { Style::new() };
            caption(symbol, style.patch(tint)).spans
        };
        text.chars().flat_map(span).collect::<Line>().centered()
    }
}
