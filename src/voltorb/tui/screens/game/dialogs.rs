//! The game's questions, and its result.

use ratatui::layout::Constraint;
use ratatui::style::Stylize;
use ratatui::text::Span;
use ratatui::widgets::{Row, Table};

use super::{Action, GameScreen, Modal};
use crate::i18n::{Common, Phrase, width};
use crate::ui::theme::ACCENT;
use crate::ui::{Choice, Dialog, Look, Page};
use crate::voltorb::domain::{Command, Game, Outcome, Position, Rules};
use crate::voltorb::session::{Play, PlayedRound};
use crate::voltorb::text::{Text, coins, daily_result, label, report};
use crate::voltorb::tui::write_records;

/// The result lists no more rounds than this, so that a long game draws as fast as a short one.
const LISTED_ROUNDS: usize = 100;

pub(super) fn build(screen: &GameScreen, which: Modal, look: Look) -> Dialog<Action> {
    let play = screen.session.game();
    match which {
        Modal::Leave => leave(screen.session.is_kept(), look),
        Modal::CashOut => cash_out(&play.game, look),
        Modal::FlipMarked => flip_marked(screen.cursor, look),
        Modal::DailyDone => Dialog::daily_done(
            look,
            daily_result(screen.session),
            [Action::CloseDialog, Action::ChooseGame, Action::Leave],
        ),
        Modal::ChooseGame => choose_game(look.settings.rules.into(), look),
        Modal::Records => {
            Dialog::records(look, |page| write_records(&screen.records, page), Action::CloseDialog)
        }
        Modal::Replace => Dialog::replace_game(look, label(play), Action::Replace),
        Modal::Result => result(play, look),
    }
}

fn leave(is_kept: bool, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, Text::LeaveTitle);
    dialog.body.text(if is_kept { Text::LeaveBody } else { Text::LeaveUnsaved });
    let keep = is_kept.then(|| Choice::new(Text::KeepForLater, Action::Leave).key('q'));
    let others = [
        Choice::new(Text::EndGame, Action::Do(Command::Exit)).key('e'),
        Choice::new(Common::Cancel, Action::CloseDialog),
    ];
    dialog.choices(keep).choices(others).cancel(Action::CloseDialog)
}

fn flip_marked(at: Position, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, Text::FlipMarkedTitle(at));
    dialog.body.text(Text::FlipMarkedBody(at));
    let choices = [
        Choice::new(Text::DontFlip, Action::CloseDialog).key('n'),
        Choice::new(Text::FlipAnyway, Action::Do(Command::Flip(at))).key('y'),
    ];
    dialog.choices(choices).cancel(Action::CloseDialog)
}

fn cash_out(game: &Game, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, Text::CashOutTitle);
    dialog.body.text(Text::CashOutBody(coins(game.current_coins())));
    dialog.body.text(Text::NextLevel(game.level_after(Outcome::CashedOut)));
    let choices = [
        Choice::new(Text::CashOut, Action::Do(Command::CashOut)).key('y'),
        Choice::new(Common::Cancel, Action::CloseDialog).key('n'),
    ];
    dialog.choices(choices).cancel(Action::CloseDialog)
}

fn choose_game(default: Rules, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, Common::NewGame).listed();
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

fn result(play: &Play, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::page(look, Text::GameResult);
    let (page, total) = (&mut dialog.body, play.game.total_coins());
    page.banner(Text::TotalIs(total), look.selected());
    if play.game.rules().coin_cap() == Some(total) {
        page.banner(Text::ReachedCap, look.good());
    }
    write_rounds(page, play);
    dialog.ending(daily_summary(play), play.replay_command(), [Action::PlayAgain, Action::Leave])
}

fn write_rounds(page: &mut Page, play: &Play) {
    let (look, skipped) = (page.look, play.history.len().saturating_sub(LISTED_ROUNDS));
    let rounds: Vec<PlayedRound> = play.rounds().skip(skipped).collect();
    let Some(most) = rounds.iter().map(|round| round.summary.coins).max() else { return };
    let bar_room = f64::from(page.width.saturating_sub(33));
    let rows =
        rounds.iter().zip(skipped + 1..).map(|(&PlayedRound { summary, assisted }, number)| {
            let style = if summary.outcome == Outcome::Lost { look.bad() } else { look.good() };
            let bar =
                "■".repeat((summary.coins as f64 / most.max(1) as f64 * bar_room).ceil() as usize);
            Row::new([
                Span::raw(format!("{number:>5}")),
                Span::raw(format!("{:>4}", summary.level.get())),
                Span::styled(
                    look.say(Text::outcome(summary.outcome)) + if assisted { "*" } else { "" },
                    style,
                ),
                format!("{:>5}", summary.coins).bold(),
                Span::styled(bar, look.fg(ACCENT)),
            ])
        });
    let header =
        Row::new([Text::Round, Text::Level, Text::Outcome, Text::Coins].map(|text| look.say(text)));
    let widths = [6, 5, 11, width(&most.to_string()).max(5)]
        .map(Constraint::Length)
        .into_iter()
        .chain([Constraint::Fill(1)]);
    page.push(rounds.len() + 1, Table::new(rows, widths).header(header.style(look.dim())));
    if skipped > 0 {
        page.note(Text::EarlierRounds(skipped));
    }
    if rounds.iter().any(|round| round.assisted) {
        page.note(Text::AssistedNote);
    }
}

/// It gives away no card.
fn daily_summary(play: &Play) -> Option<Phrase> {
    let date = play.seed.date()?;
    let has_won = |round: &PlayedRound| round.summary.outcome == Outcome::Won;
    let trail: String =
        play.rounds().map(|round| if has_won(&round) { 'O' } else { 'X' }).collect();
    let won = play.rounds().filter(has_won).count();
    let score = Text::ShareScore(coins(play.game.total_coins()), won, trail.len());
    let summary = Phrase::of(Text::Name).then(" ", date).then(" ", trail).then("\n", score);
    Some(if play.was_ever_assisted() { summary.then(" · ", Text::Assisted) } else { summary })
}

/// What stays on the normal screen after a game that ended.
pub(super) fn final_report(play: &Play) -> Phrase {
    Phrase::of(report::result_block(&play.game)).then_some("\n\n", daily_summary(play))
}
