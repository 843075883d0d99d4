//! The page at the end of a game or a puzzle.

use std::cmp::Ordering;

use ratatui::layout::Constraint;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::text::Span;
use ratatui::widgets::{Row, Table};
use strum::VariantArray;

use super::GameAction;
use crate::i18n::{Phrase, say, width};
use crate::ui::theme::ACCENT;
use crate::ui::{Choice, Dialog, Look, Page};
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::analysis::Rung;
use crate::voltorb::control::GameController;
use crate::voltorb::control::NewGame;
use crate::voltorb::domain::Outcome;
use crate::voltorb::session::PuzzleVerdict;
use crate::voltorb::session::{Play, PlayedRound, PuzzleScore, Stats};
use crate::voltorb::text::{coins, report, teaching};
use crate::voltorb::tui::screens::Action;

/// The most rounds that the result page lists.
const LISTED_ROUNDS: usize = 100;

pub(super) fn page(game: &GameController, look: Look) -> Dialog<Action> {
    let play = game.play();
    let mut dialog = Dialog::page(look, say!(game_game_result));
    let page = &mut dialog.body;
    let summary = daily_summary(play, game.records());
    if let Some(score) = play.score() {
        page.banner(teaching::puzzle_outcome(score, play.game.round().outcome()), look.selected());
        page.gap();
        page.banner(teaching::puzzle_score(score), Style::new().bold());
        if let Some(verdict) = game.puzzle_verdict() {
            write_verdict(page, verdict);
        }
        return dialog.with_sharing(summary, play.replay_command()).choices(after_puzzle(score));
    }
    let total = play.game.total_coins();
    page.banner(say!(game_total_is, total), look.selected());
    if play.game.rules().coin_cap() == Some(total) {
        page.banner(say!(game_reached_cap), look.good());
    }
    write_rounds(page, play);
    dialog.ending(
        summary,
        play.replay_command(),
        [GameAction::Start(NewGame::OfSameKind), GameAction::Leave],
    )
}

fn write_verdict(page: &mut Page, verdict: &PuzzleVerdict) {
    let look = page.look;
    if let Some(next) = verdict.next_rung.filter(|_| !look.is_compact()) {
        let rungs = (1..=Rung::TOP.get()).map(|rung| match rung.cmp(&next.get()) {
            Ordering::Less => Span::styled(format!(" {rung} "), look.good()),
            Ordering::Equal => Span::styled(format!("[{rung}]"), look.selected()),
            Ordering::Greater => Span::styled(format!(" {rung} "), look.dim()),
        });
        page.gap();
        page.push(1, rungs.collect::<Line>().centered());
    }
    page.gap();
    for line in teaching::verdict(verdict) {
        page.centered(line, Style::new());
    }
}

fn after_puzzle(PuzzleScore { difficulty, rung, .. }: PuzzleScore) -> Vec<Choice<Action>> {
    let harder = Difficulty::VARIANTS.iter().find(|&&it| it > difficulty && rung.is_none());
    let choice = |label, new_game| Choice::new(label, GameAction::Start(new_game));
    let mut choices = vec![choice(say!(teach_next_puzzle), NewGame::OfSameKind).key('n')];
    choices
        .extend(harder.map(|&it| choice(say!(teach_harder_puzzle), NewGame::Puzzle(it)).key('h')));
    choices.push(choice(say!(teach_same_puzzle), NewGame::SamePuzzle).key('s'));
    choices.push(Choice::new(say!(leave), GameAction::Leave).key('q'));
    choices
}

fn write_rounds(page: &mut Page, play: &Play) {
    let look = page.look;
    let skipped = play.history.len().saturating_sub(LISTED_ROUNDS);
    let rounds: Vec<PlayedRound> = play.rounds().skip(skipped).collect();
    let Some(most) = rounds.iter().map(|round| round.summary.coins).max() else { return };
    // The bars compare the coins of different rounds, so draw none if there is only one round.
    let bar_room = if rounds.len() > 1 { f64::from(page.width.saturating_sub(33)) } else { 0.0 };
    let rows =
        rounds.iter().zip(skipped + 1..).map(|(&PlayedRound { summary, assisted }, number)| {
            let style = if summary.outcome == Outcome::Lost { look.bad() } else { look.good() };
            let bar =
                "■".repeat((summary.coins as f64 / most.max(1) as f64 * bar_room).ceil() as usize);
            Row::new([
                Span::raw(format!("{number:>5}")),
                Span::raw(format!("{:>4}", summary.level.get())),
                Span::styled(
                    look.say(Phrase::of(summary.outcome)) + if assisted { "*" } else { "" },
                    style,
                ),
                format!("{:>5}", summary.coins).bold(),
                Span::styled(bar, look.fg(ACCENT)),
            ])
        });
    let header = Row::new(
        [say!(game_round), say!(game_level), say!(game_outcome), say!(game_coins)]
            .map(|text| look.say(text)),
    );
    let widths = [6, 5, 11, width(&most.to_string()).max(5)]
        .map(Constraint::Length)
        .into_iter()
        .chain([Constraint::Fill(1)]);
    page.push(rounds.len() + 1, Table::new(rows, widths).header(header.style(look.dim())));
    if skipped > 0 {
        page.note(say!(game_earlier_rounds, count = skipped));
    }
    if rounds.iter().any(|round| round.assisted) {
        page.note(say!(game_assisted_note));
    }
}

/// Returns a summary of a daily game for the player to send to friends.
fn daily_summary(play: &Play, records: &Stats) -> Option<Phrase> {
    let date = play.seed.date().filter(|_| !play.seed.is_practice())?;
    if let Some(PuzzleScore { difficulty, .. }) = play.score() {
        let heading =
            say!(game_name).then(" ", date).then(" · ", say!(teach_puzzle_of, difficulty));
        return Some(
            heading
                .then("\n", report::result_block(play))
                .then("\n", say!(daily_streak, days = records.daily_streak(difficulty))),
        );
    }
    let has_won = |round: &PlayedRound| round.summary.outcome == Outcome::Won;
    let trail: String =
        play.rounds().map(|round| if has_won(&round) { 'O' } else { 'X' }).collect();
    let won = play.rounds().filter(has_won).count();
    let score =
        say!(game_share_score, coins = coins(play.game.total_coins()), won, rounds = trail.len());
    let summary = say!(game_name).then(" ", date).then(" ", trail).then("\n", score);
    Some(if play.was_ever_assisted() { summary.then(" · ", say!(game_assisted)) } else { summary })
}

pub(super) fn final_report(play: &Play, records: &Stats) -> Phrase {
    match daily_summary(play, records) {
        // A daily puzzle's summary already includes the result, so print only the summary.
        Some(summary) if play.is_timed_puzzle() => summary,
        summary => report::result_block(play).then_some("\n\n", summary),
    }
}
