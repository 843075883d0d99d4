//! The result and the help.

use ratatui::style::Style;

use super::rows::BracketRows;
use super::screen::Action;
use crate::bridge::domain::{BridgeGame, Direction, Length, Outcome, Step};
use crate::bridge::session::Play;
use crate::bridge::text::{Text, attempts, report};
use crate::i18n::{Phrase, padded};
use crate::ui::{Dialog, Look, Page};

pub(super) fn result(play: &Play, look: Look) -> Option<Dialog<Action>> {
    let game = play.game.as_ref()?;
    let length = game.bridge().length();
    let mut dialog = Dialog::page(look, Text::FinalResult);
    let page = &mut dialog.body;
    BracketRows::add_to(page, game.trail(), length);
    page.gap();
    let has_crossed = game.outcome() == Some(Outcome::Success);
    page.styled(report::outcome(game), if has_crossed { look.good() } else { look.bad() });
    page.styled(Text::TotalAttempts(game.attempts()), Style::new().bold());
    page.gap();
    let bars = [
        (Text::YourAttempts, f64::from(game.attempts()), look.accent()),
        (Text::ParLabel, length.par(), look.good()),
        (Text::BadLuck, f64::from(game.falls() - game.slips()), Style::new()),
        (Text::Slips, f64::from(game.slips()), look.bad()),
    ];
    let (longest, label_width) = (bars[0].1.max(bars[1].1), look.settings.language.pick(16, 9));
    for (label, value, style) in bars {
        let label = padded(&look.say(label), label_width);
        page.bar(label, value / longest, format!("{value:<4}"), style);
    }
    page.note(Text::ResultNote);
    Some(dialog.ending(
        daily_summary(play, game),
        play.replay_command(game.bridge()),
        [Action::PlayAgain, Action::Leave],
    ))
}

/// It gives away no pane.
fn daily_summary(play: &Play, game: &BridgeGame) -> Option<Phrase> {
    let tries = attempts(game.attempts());
    let outcome = if game.outcome()? == Outcome::Success {
        Text::ShareCrossed(tries)
    } else {
        Text::ShareGaveUp(tries)
    };
    let summary = Phrase::of(Text::Name).then(" ", play.seed.date()?).then("\n", outcome);
    Some(
        summary
            .then(" · ", Text::Par(game.bridge().length().par().to_string()))
            .then(" · ", Text::ShareSlips(game.slips())),
    )
}

/// What stays on the normal screen after a game that ended.
pub(super) fn final_report(play: &Play) -> Option<Phrase> {
    let game = play.game.as_ref()?;
    Some(report::result_block(game).then_some("\n\n", daily_summary(play, game)))
}

pub(super) fn help(page: &mut Page) {
    page.heading(Text::HelpRules);
    page.text(Text::HelpGoal);
    page.text(Text::HelpRetry);
    page.text(Text::ResultNote);
    page.heading(Text::HelpExample);
    let example = [true, false].map(|held| Step { direction: Direction::Up, held });
    BracketRows::add_to(page, &example, Length::MIN);
    page.text(Text::HelpReading);
}
