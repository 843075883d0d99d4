//! Builds the dialog that shows a finished game's result, and the help page.

use ratatui::layout::Alignment;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::rows;
use super::screen::Action;
use super::trophy::Trophy;
use crate::bridge::domain::{BridgeGame, BridgeRun, Direction, Length, Outcome, Step};
use crate::bridge::session::Play;
use crate::bridge::text::{attempts, report};
use crate::i18n::{Phrase, say};
use crate::ui::theme::ACCENT;
use crate::ui::{BigNumber, Dialog, Look, Page};

pub(super) fn result(play: &Play, look: Look) -> Option<Dialog<Action>> {
    let game = play.game()?;
    let mut dialog = Dialog::page(look, say!(bridge_final_result));
    match play.run() {
        Some(run) => write_run(&mut dialog.body, run),
        None => write_crossing(&mut dialog.body, game),
    }
    Some(dialog.ending(
        daily_summary(play, game),
        play.replay_command(game.bridge()),
        [Action::PlayAgain, Action::Leave],
    ))
}

fn write_triumph(page: &mut Page, headline: Phrase) {
    if !page.look.is_compact() {
        page.push(Trophy::ROWS, Trophy(page.look));
    }
    page.banner(headline, page.look.good().reversed());
}

fn write_crossing(page: &mut Page, game: &BridgeGame) {
    let look = page.look;
    let length = game.bridge().length();
    let has_crossed = game.outcome() == Some(Outcome::Success);
    if has_crossed {
        write_triumph(page, say!(bridge_made_it));
        write_stars(page, game);
    } else {
        page.banner(say!(bridge_not_across), look.selected());
    }
    page.centered(
        say!(bridge_against_par, tries = attempts(game.attempts()), par = length.par()),
        Style::new(),
    );
    if game.falls() > 0 {
        write_falls(page, game);
    }
    page.gap();
    rows::write_wrapped(page, game.trail(), length);
    let joint = if look.is_compact() { "\n" } else { " · " };
    page.centered(
        report::outcome(game).then(joint, say!(bridge_total_attempts, count = game.attempts())),
        look.dim(),
    );
}

fn write_falls(page: &mut Page, game: &BridgeGame) {
    let unlucky = game.falls() - game.slips();
    page.centered(say!(bridge_falls, unlucky, slips = game.slips()), Style::new());
    let steps = game.slipped_steps();
    if !steps.is_empty() {
        page.centered(say!(bridge_slipped_at, count = steps.len(), steps), page.look.bad());
    }
}

/// The stars share one row if they fit.
fn write_stars(page: &mut Page, game: &BridgeGame) {
    let look = page.look;
    let star = |name: Phrase, is_earned: bool| {
        if is_earned {
            Span::styled(format!(" ★ {} ", look.say(name)), look.accent())
        } else {
            Span::styled(format!(" · {} ", look.say(name)), look.dim())
        }
    };
    let row = Line::from_iter([
        star(say!(bridge_star_crossed), true),
        star(say!(bridge_star_no_slips), game.slips() == 0),
    ]);
    if row.width() <= page.width.into() {
        return page.push(1, row.centered());
    }
    for star in row {
        page.push(1, star.into_centered_line());
    }
}

fn write_run(page: &mut Page, run: &BridgeRun) {
    let look = page.look;
    let game = run.game();
    if run.is_complete() {
        write_triumph(page, say!(bridge_run_complete));
    } else {
        page.banner(say!(bridge_run_over), look.selected());
    }
    page.gap();
    if look.has_pixels() && !run.is_complete() {
        page.push(5, BigNumber::new(run.score() as u64, look.color(ACCENT), Alignment::Center));
        page.gap();
    }
    page.centered(say!(bridge_score, score = run.score()), Style::new().bold());
    write_falls(page, game);
}

/// Returns a daily game's result as text that the player can share.
fn daily_summary(play: &Play, game: &BridgeGame) -> Option<Phrase> {
    let date = play.seed.date().filter(|_| !play.seed.is_practice())?;
    if let Some(run) = play.run() {
        let heading = say!(bridge_name).then(" ", date).then(" · ", say!(bridge_run));
        return Some(
            heading
                .then("\n", say!(bridge_score, score = run.score()))
                .then(" · ", say!(bridge_share_slips, count = game.slips())),
        );
    }
    let tries = attempts(game.attempts());
    let outcome = if game.outcome()? == Outcome::Success {
        say!(bridge_share_crossed, tries)
    } else {
        say!(bridge_share_gave_up, tries)
    };
    let summary = say!(bridge_name).then(" ", date).then("\n", outcome);
    Some(
        summary
            .then(" · ", say!(bridge_par, par = game.bridge().length().par()))
            .then(" · ", say!(bridge_share_slips, count = game.slips())),
    )
}

/// The result to print in the terminal once the full screen has closed.
pub(super) fn final_report(play: &Play) -> Option<Phrase> {
    let game = play.game()?;
    Some(
        play.run()
            .map_or_else(|| report::result_block(game), report::run_result_block)
            .then_some("\n\n", daily_summary(play, game)),
    )
}

pub(super) fn help(page: &mut Page) {
    page.heading(say!(bridge_help_rules));
    page.text(say!(bridge_help_goal));
    page.text(say!(bridge_help_retry));
}

pub(super) fn more_help(page: &mut Page) {
    page.gap();
    page.text(say!(bridge_result_note));
    page.heading(say!(bridge_help_example));
    let example = [true, false].map(|held| Step { direction: Direction::Up, held });
    rows::write_wrapped(page, &example, Length::MIN);
    page.text(say!(bridge_help_reading));
    page.heading(say!(bridge_run));
    page.text(say!(bridge_help_run));
}
