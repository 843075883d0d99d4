//! The game's questions, and its result.

use ratatui::style::Style;
use ratatui::text::Span;

use super::{Action, GameScreen, Modal, Stage};
use crate::language::Phrase;
use crate::terminal::{Choice, Common, Dialog, Document, Look, padded};
use crate::voltorb::domain::{Command, Game, Outcome, Rules};
use crate::voltorb::play::{Play, PlayedRound};
use crate::voltorb::report;
use crate::voltorb::text::{Text, coins};

pub(super) fn current(screen: &GameScreen, look: Look, width: u16) -> Option<Dialog<Action>> {
    let play = screen.session.game();
    Some(match &screen.modal {
        Some(Modal::Leave) => leave(screen.session.is_kept(), look, width),
        Some(Modal::CashOut) => cash_out(&play.game, look, width),
        Some(Modal::ChooseGame(default)) => choose_game(*default, look, width),
        Some(Modal::Records(stats)) => {
            Dialog::records(look, width, |page| stats.chart(page), Action::CloseDialog)
        }
        None if screen.session.is_asking() => {
            Dialog::replace_game(look, width, play.label(), Action::Replace)
        }
        None if screen.stage() == Stage::Result => result(play, look, width),
        None => return None,
    })
}

fn leave(is_kept: bool, look: Look, width: u16) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, width, Text::LeaveTitle);
    dialog.body.text(if is_kept { Text::LeaveBody } else { Text::LeaveUnsaved });
    let keep = is_kept.then(|| Choice::new(Text::KeepForLater, Action::Leave).key('q'));
    let others = [
        Choice::new(Text::EndGame, Action::Do(Command::Exit)).key('e'),
        Choice::new(Common::Cancel, Action::CloseDialog),
    ];
    dialog.choices(keep).choices(others).cancel(Action::CloseDialog)
}

fn cash_out(game: &Game, look: Look, width: u16) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, width, Text::CashOutTitle);
    dialog.body.text(Text::CashOutBody(coins(game.current_coins())));
    dialog.body.text(Text::NextLevel(game.level_after(Outcome::CashedOut)));
    let choices = [
        Choice::new(Text::CashOut, Action::Do(Command::CashOut)).key('y'),
        Choice::new(Common::Cancel, Action::CloseDialog).key('n'),
    ];
    dialog.choices(choices).cancel(Action::CloseDialog)
}

fn choose_game(default: Rules, look: Look, width: u16) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, width, Common::NewGame).listed();
    dialog.body.note(Text::AboutKinds);
    let mut rules = Rules::ALL;
    rules.sort_by_key(|&rules| rules != default);
    let kinds = [false, true].into_iter().flat_map(|no_guess| rules.map(|rules| (rules, no_guess)));
    dialog
        .choices(kinds.map(|(rules, no_guess)| {
            Choice::new(Text::kind(rules, no_guess), Action::Start(rules, no_guess))
        }))
        .choices([
            Choice::new(Common::DailyGame, Action::Daily),
            Choice::new(Common::Cancel, Action::CloseDialog),
        ])
        .cancel(Action::CloseDialog)
}

fn result(play: &Play, look: Look, width: u16) -> Dialog<Action> {
    let mut dialog = Dialog::page(look, width, Text::GameResult);
    let (page, total) = (&mut dialog.body, play.game.total_coins());
    page.banner(Text::TotalIs(total), look.selected());
    if play.game.rules().coin_cap() == Some(total) {
        page.banner(Text::ReachedCap, look.good());
    }
    write_rounds(page, play);
    dialog.ending(daily_summary(play), play.replay_command(), [Action::PlayAgain, Action::Leave])
}

fn write_rounds(page: &mut Document, play: &Play) {
    let look = page.look;
    let Some(most) = play.rounds().map(|round| round.summary.coins).max() else { return };
    let [round, level, outcome, coins] =
        [Text::Round, Text::Level, Text::Outcome, Text::Coins].map(|text| look.say(text));
    page.row([Span::styled(
        format!("{}{}{}{coins}", padded(&round, 7), padded(&level, 6), padded(&outcome, 12)),
        look.dim(),
    )]);
    let bar_room = f64::from(page.width.saturating_sub(33));
    for (PlayedRound { summary, assisted }, number) in play.rounds().zip(1..) {
        let style = if summary.outcome == Outcome::Lost { look.bad() } else { look.good() };
        let outcome = look.say(Text::outcome(summary.outcome)) + if assisted { "*" } else { "" };
        let bar =
            "■".repeat((summary.coins as f64 / most.max(1) as f64 * bar_room).ceil() as usize);
        page.row([
            Span::raw(format!("{number:>5}  {:>4}  ", summary.level.get())),
            Span::styled(padded(&outcome, 12), style),
            Span::styled(format!("{:>5} ", summary.coins), Style::new().bold()),
            Span::styled(bar, Style::new().fg(look.palette.accent)),
        ]);
    }
    if play.rounds().any(|round| round.assisted) {
        page.note(Text::AssistedNote);
    }
}

/// It gives away no card.
fn daily_summary(play: &Play) -> Option<Phrase> {
    let has_won = |round: &PlayedRound| round.summary.outcome == Outcome::Won;
    let trail: String =
        play.rounds().map(|round| if has_won(&round) { 'O' } else { 'X' }).collect();
    let score = Text::ShareScore(
        coins(play.game.total_coins()),
        play.rounds().filter(has_won).count(),
        trail.len(),
    );
    let summary =
        Phrase::of(Text::Name).then(" ", play.seed.date()?).then(" ", trail).then("\n", score);
    Some(if play.was_ever_assisted() { summary.then(" · ", Text::Assisted) } else { summary })
}

/// What stays on the normal screen after a game that ended.
pub(super) fn parting_words(play: &Play) -> Phrase {
    Phrase::of(report::result_block(&play.game)).then_some("\n\n", daily_summary(play))
}
