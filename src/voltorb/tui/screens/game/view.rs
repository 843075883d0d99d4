//! Draws the round.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Action, GameScreen, Motion, Phase};
use crate::i18n::Phrase;
use crate::ui::theme::{ACCENT, GOOD};
use crate::ui::{HitMap, Look, Page};
use crate::voltorb::domain::{Card, Outcome, Position, RoundSummary};
use crate::voltorb::session::PuzzleScore;
use crate::voltorb::text::{Teaching, Text, teaching};
use crate::voltorb::tui::widgets::panel::{self, Standing};
use crate::voltorb::tui::widgets::{BoardLayout, BoardView, Face};

const RECENT_ROUNDS: usize = 9;

/// How far `progress` is through the stretch from `start` to `end`.
fn during(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}

fn while_moving(share: f32) -> Option<f32> {
    (share > 0.0 && share < 1.0).then_some(share)
}

impl GameScreen<'_> {
    pub(super) fn draw_body(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        let mut hits = HitMap::new();
        let ending = match self.timeline.current() {
            Some((Motion::Ending, progress)) => progress,
            _ => 1.0,
        };
        let mut layout = BoardLayout::new(look, area);
        let (mut view, score) = (board(self, ending), self.session.game().score());
        match score {
            Some(score) => {
                write_score(score, self.shows_clock || self.phase() != Phase::Playing, &mut layout);
            }
            None => write_status(self, &mut layout, during(ending, 0.5, 0.95)),
        }
        if let Some(walk) = &self.walk {
            walk.show(&mut view, &mut layout);
        }
        match self.game().summary() {
            Some(summary) if score.is_some() => panel::write_banner(&mut layout, summary.outcome),
            Some(RoundSummary { level, outcome, coins, .. }) => {
                let levels =
                    (!self.game().is_over()).then(|| (level, self.game().level_after(outcome)));
                panel::write_outcome(&mut layout, outcome, coins, levels);
            }
            None => write_details(self, &mut layout),
        }
        if look.is_large() {
            write_recent_rounds(self, &mut layout.details);
        }
        layout.draw(frame, &view);

        if self.phase() != Phase::Playing {
            hits.on_click(area, Action::GoOn);
            return hits;
        }
        for at in Position::all() {
            let click = self.pen.map_or(Action::Flip(at), |card| Action::ToggleMark(at, card));
            hits.on_click(layout.geometry.card(at), click);
            hits.on_right_click(layout.geometry.card(at), Action::ToggleMark(at, Card::Voltorb));
        }
        let pens = [None, Some(Card::One), Some(Card::Two), Some(Card::Three), Some(Card::Voltorb)]
            .map(|pen| {
                let name = pen.map_or(look.say(Text::PenFlip), |card| card.to_string());
                (name, pen == self.pen, Action::Pen(pen))
            });
        layout.draw_buttons(frame, &mut hits, Text::Click, pens.into());
        hits
    }
}

fn board(screen: &GameScreen, ending: f32) -> BoardView {
    let round = screen.game().round();
    let analysis = screen.analysis().filter(|_| screen.shows_odds);
    let mut view = BoardView::of(&round.puzzle(), analysis);
    for at in Position::all() {
        view.card(at).marks = round.marks(at);
    }
    if let Some((Motion::Flip(at), progress)) = screen.timeline.current() {
        view.card(at).turn = Some(progress);
    }
    let Some(outcome) = round.outcome() else {
        view.cursor = Some(screen.cursor);
        return view;
    };
    for at in Position::all().filter(|&at| round.card(at).is_none()) {
        let start = 0.35 + 0.05 * (at.row() + at.column()) as f32;
        let turn = during(ending, start, start + 0.15);
        if turn > 0.0 {
            let card = view.card(at);
            (card.face, card.turn) = (Face::Exposed(round.board().card(at)), while_moving(turn));
        }
    }
    if let Some(&last) = round.moves().last().filter(|_| outcome != Outcome::CashedOut) {
        let card = view.card(last);
        card.face = Face::Up(round.board().card(last));
        card.turn = Some(during(ending, 0.0, 0.12)).filter(|&turn| turn < 1.0);
        view.blast = while_moving(during(ending, 0.14, 0.45))
            .filter(|_| outcome == Outcome::Lost)
            .map(|blast| (last, blast));
    }
    view
}

/// `counted` is how far the round's coins have been counted into the total.
fn write_status(screen: &GameScreen, layout: &mut BoardLayout, counted: f32) {
    let game = screen.game();
    let uncounted =
        (game.total_coins() - game.coins_before_round()) as f64 * f64::from(1.0 - counted);
    let (total, current) = (game.total_coins() - uncounted as u64, game.current_coins());
    if layout.look.is_compact() {
        let line = Phrase::of(Text::ShortCoins(total, current));
        layout.status.styled(line, Style::new().bold());
    } else {
        panel::write_coins(layout, Text::TotalCoins, total, GOOD);
        panel::write_coins(layout, Text::CurrentCoins, current, ACCENT);
    }
    let limit = game.rules().round_limit().map(|limit| format!("/{limit}")).unwrap_or_default();
    let (rules, level, flips) = (game.rules(), Some(game.level()), game.round().flips());
    Standing { rules, level, flips, streak: game.streak() }
        .write(layout, Some(format!("{}{limit}", game.round_number())));
}

fn write_score(score: PuzzleScore, shows_clock: bool, layout: &mut BoardLayout) {
    let (time, look) = (
        if shows_clock { teaching::clock(score.millis / 1000) } else { "-:--".to_owned() },
        layout.look,
    );
    if look.is_compact() {
        return layout
            .status
            .styled(Teaching::Score(time, score.hints, score.guesses), Style::new().bold());
    }
    layout.status.pair(Teaching::Time, time, look.accent());
    layout.status.pair(Teaching::Hints, score.hints, Style::new().bold());
    layout.status.pair(
        Teaching::Guesses,
        score.guesses,
        if score.guesses > 0 { look.bad() } else { Style::new().bold() },
    );
}

fn write_details(screen: &GameScreen, layout: &mut BoardLayout) {
    panel::write_lines(layout, &screen.game().round().puzzle(), screen.cursor, screen.shows_odds);
    if screen.shows_odds {
        panel::write_odds(layout, screen.analysis(), screen.cursor);
    } else if screen.walk.is_none() {
        panel::write_legend(layout);
    }
}

fn write_recent_rounds(screen: &GameScreen, page: &mut Page) {
    let (history, look) = (&screen.session.game().history, page.look);
    if !history.is_empty() {
        page.rule();
    }
    for (index, round) in history.iter().enumerate().rev().take(RECENT_ROUNDS) {
        let label = Text::ShortRound((index + 1).to_string());
        match round.summary.outcome {
            Outcome::Lost => page.pair(label, Text::Lost, look.bad()),
            _ => page.pair(label, format!("+{}", round.summary.coins), look.good()),
        }
    }
}
