//! Draws the round.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Action, GameScreen, Motion, Stage};
use crate::language::Phrase;
use crate::terminal::{Canvas, Document, Scale};
use crate::voltorb::domain::{Card, Command, Outcome, Position, RoundSummary};
use crate::voltorb::report::mark_label;
use crate::voltorb::text::Text;
use crate::voltorb::tui::board::{BoardView, Face};
use crate::voltorb::tui::panel::{self, Standing};
use crate::voltorb::tui::table::Table;

const RECENT_ROUNDS: usize = 9;

/// How far `progress` is through the stretch from `start` to `end`.
fn during(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}

fn while_moving(share: f32) -> Option<f32> {
    (share > 0.0 && share < 1.0).then_some(share)
}

pub(super) fn draw(screen: &GameScreen, canvas: &mut Canvas<Action>, area: Rect) {
    let ending = match screen.timeline.current() {
        Some((Motion::Ending, progress)) => progress,
        _ => 1.0,
    };
    let mut table = Table::new(canvas, area);
    write_status(screen, &mut table, during(ending, 0.5, 0.95));
    match screen.game().summary() {
        Some(RoundSummary { level, outcome, coins, .. }) => {
            panel::write_outcome(
                &mut table,
                outcome,
                coins,
                (!screen.game().is_over()).then(|| (level, screen.game().level_after(outcome))),
            );
        }
        None => write_details(screen, &mut table),
    }
    if canvas.scale == Scale::Large {
        write_recent_rounds(screen, &mut table.details);
    }
    table.draw(canvas, &board(screen, ending));

    if screen.stage() != Stage::Playing {
        return canvas.on_click(area, Action::GoOn);
    }
    for at in Position::all() {
        let click =
            screen.pen.map_or(Action::Do(Command::Flip(at)), |card| Action::ToggleMark(at, card));
        canvas.on_click(table.geometry.card(at), click);
        canvas.on_right_click(table.geometry.card(at), Action::ToggleMark(at, Card::Voltorb));
    }
    let pens = [None, Some(Card::One), Some(Card::Two), Some(Card::Three), Some(Card::Voltorb)]
        .map(|pen| {
            let name = pen.map_or(canvas.look.say(Text::PenFlip), |card| card.to_string());
            (name, pen == screen.pen, Action::Pen(pen))
        });
    table.draw_buttons(canvas, Text::Click, pens.into());
}

fn board(screen: &GameScreen, ending: f32) -> BoardView {
    let round = screen.game().round();
    let mut view = BoardView::of(
        &round.puzzle(),
        screen.advice.analysis.as_ref().filter(|_| screen.advice.shows_odds),
    );
    for at in Position::all() {
        view.card(at).note = Phrase::of(mark_label(round.marks(at)));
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
            (card.face, card.turn, card.note) =
                (Face::Exposed(round.board().card(at)), while_moving(turn), Phrase::default());
        }
    }
    if let Some(&last) = round.moves().last().filter(|_| outcome != Outcome::CashedOut) {
        let card = view.card(last);
        (card.face, card.turn) = (
            Face::Up(round.board().card(last)),
            Some(during(ending, 0.0, 0.12)).filter(|&turn| turn < 1.0),
        );
        view.blast = while_moving(during(ending, 0.14, 0.45))
            .filter(|_| outcome == Outcome::Lost)
            .map(|blast| (last, blast));
    }
    view
}

/// `counted` is how far the round's coins have been counted into the total.
fn write_status(screen: &GameScreen, table: &mut Table, counted: f32) {
    let (game, look) = (screen.game(), table.status.look);
    let uncounted =
        (game.total_coins() - game.coins_before_round()) as f64 * f64::from(1.0 - counted);
    let (total, current) = (game.total_coins() - uncounted as u64, game.current_coins());
    if table.is_compact() {
        let line = Phrase::of(Text::ShortCoins(total, current));
        table.status.styled(line, Style::new().bold());
    } else {
        table.status.pair(Text::TotalCoins, total, Style::new().bold());
        table.status.pair(Text::CurrentCoins, current, look.accent());
    }
    let limit = game.rules().round_limit().map(|limit| format!("/{limit}")).unwrap_or_default();
    let standing = Standing {
        rules: game.rules(),
        level: Some(game.level()),
        flips: game.round().flips(),
        streak: game.streak(),
    };
    standing.write(table, Some(format!("{}{limit}", game.round_number())));
}

fn write_details(screen: &GameScreen, table: &mut Table) {
    panel::write_lines(table, &screen.game().round().puzzle(), screen.cursor);
    if screen.advice.shows_odds {
        panel::write_odds(
            table,
            screen.advice.analysis.as_ref(),
            screen.cursor,
            screen.advice.spinner,
        );
    } else {
        panel::write_legend(table);
    }
}

fn write_recent_rounds(screen: &GameScreen, page: &mut Document) {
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
