//! The assistant's dialogs: one sets the coins, level, streak and goal, and one chooses a prize.

use super::{Action, Modal, panel};
use crate::i18n::{Common, Phrase, Say, padded};
use crate::ui::{Choice, Dialog, Look};
use crate::voltorb::control::assistant::{Adjustment, Entry, OddsFrom};
use crate::voltorb::domain::{Level, STREAK_ROUNDS};
use crate::voltorb::session::{City, Prize, Snapshot, Target};
use crate::voltorb::text::{Label, Text, visit};

/// The number of terminal columns that the longest prize name takes, as `[Korean, English]`.
const PRIZE_NAME_WIDTH: [u16; 2] = [19, 17];

/// Returns the action that opens the command line with `command` already typed, so that the player
/// only adds a number.
fn typing(command: &str) -> Action {
    Action::Edit(Some(format!("{command} ")))
}

pub(super) fn visit(now: &Snapshot, look: Look) -> Dialog<Action> {
    let open_prizes = Action::Open(Modal::Prizes);
    let target = now.target.map_or(Phrase::of(Label::NoTarget), panel::target_name);
    let mut choices = vec![
        Choice::new(Label::Target, open_prizes.clone()).stepping(target, open_prizes),
        Choice::new(Text::TotalCoins, typing("coins")).stepping(now.coins, typing("coins")),
        level_choice(now),
    ];
    if now.rules.allows_cash_out() {
        let goal = |goal| Action::Step(Adjustment::Goal(goal));
        choices.push(streak_choice(now));
        choices.push(
            Choice::new(Label::Goal, goal(now.goal.next()))
                .stepping(now.goal, goal(now.goal.previous())),
        );
    }
    // When `clues_only` is on, the odds are computed from the clues alone, ignoring the level. Add
    // a choice that turns it off. This dialog never turns it on: that is offered only when the
    // player enters a board that can't occur at any level.
    if now.clues_only {
        let use_level = Action::Step(Adjustment::Odds(OddsFrom::Level));
        let choice = Choice::new(Label::OddsFrom, use_level.clone());
        choices.push(choice.stepping(Label::CluesAlone, use_level));
    }
    choices.extend([
        Choice::new(Label::LeftTable, Action::of(Adjustment::LeftTable)).apart(),
        Choice::new(Label::StartOver, Action::of(Entry::StartOver(now.goal))),
        Choice::new(Common::Close, Action::Cancel),
    ]);
    Dialog::question(look, Label::Visit).listed().choices(choices).cancel(Action::Cancel)
}

/// Builds the dialog's level setting, which cycles through "unknown" and the levels. During a
/// round, it offers only the levels at which the current board can occur.
fn level_choice(now: &Snapshot) -> Choice<Action> {
    let mut options: Vec<Option<Level>> = now.levels_that_fit().iter().map(Some).collect();
    if options.len() != 1 {
        options.insert(0, None);
    }
    let current = options.iter().position(|&level| level == now.round.level()).unwrap_or(0);
    let step = |by| Action::Step(Adjustment::Level(options[(current + by) % options.len()]));
    Choice::new(Text::Level, step(1))
        .stepping(visit::levels(now.round.levels), step(options.len() - 1))
}

fn streak_choice(now: &Snapshot) -> Choice<Action> {
    // The streak is the number of rounds in a row with at least eight flips and no loss. A streak
    // of five can take the player to level 8. So from a streak of four or more, the next such round
    // is enough, and the advice is the same. That is why only 0 to 4 are offered.
    let shown = now.round.streak.min(STREAK_ROUNDS - 1);
    let step = |by| Action::Step(Adjustment::Streak((shown + by) % STREAK_ROUNDS));
    Choice::new(Text::Streak, step(1)).stepping(shown, step(STREAK_ROUNDS - 1))
}

pub(super) fn prizes(target: Option<Target>, look: Look) -> Dialog<Action> {
    let choose = |target| Action::Step(Adjustment::Target(target));
    let current = target.and_then(|target| target.prizes().first().copied());
    let selected = Prize::ALL.iter().position(|&prize| Some(prize) == current);
    Dialog::question(Look { width: 40, ..look }, Label::ChooseTarget)
        .listed()
        .opening_on(selected.unwrap_or(0))
        .choices(Prize::ALL.map(|prize| Choice::new(prize_row(prize), choose(Some(prize.into())))))
        .choices([
            Choice::new(Label::OtherTarget, typing("target")).apart(),
            Choice::new(Label::NoTarget, choose(None)),
        ])
        .cancel(Action::Open(Modal::Visit))
}

/// Formats a prize's price, name and city as one aligned row of the prize list.
fn prize_row(prize: Prize) -> Phrase {
    let city = match prize.city {
        City::Goldenrod => Label::Goldenrod,
        City::Celadon => Label::Celadon,
        City::Both => Label::BothCities,
    };
    let [korean_width, english_width] = PRIZE_NAME_WIDTH;
    Phrase::from_fn(|language| {
        let name = padded(&prize.say(language), language.pick(korean_width, english_width));
        format!("{:>5} {name} {}", prize.coins, city.say(language))
    })
}
