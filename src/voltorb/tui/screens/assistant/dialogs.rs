//! The assistant's dialogs: one sets the coins, level, streak and goal, and one chooses a prize.

use super::{AssistantAction, Modal, panel};
use crate::i18n::{Phrase, Say, padded, say, width};
use crate::ui::{Choice, Dialog, Look};
use crate::voltorb::domain::{Level, Levels, STREAK_ROUNDS};
use crate::voltorb::session::{City, Fact, OddsFrom, Prize, Standing, Target};
use crate::voltorb::text::visit;
use crate::voltorb::tui::screens::Action;

pub(super) fn visit(now: &Standing, look: Look) -> Dialog<Action> {
    let open_prizes = AssistantAction::Open(Modal::Prizes);
    let target = now.target.map_or(say!(panel_no_target), panel::target_name);
    let mut choices = vec![
        Choice::new(say!(panel_target), open_prizes.clone()).stepping(target, open_prizes),
        Choice::new(say!(game_total_coins), AssistantAction::Type("coins "))
            .stepping(now.coins, AssistantAction::Type("coins ")),
        level_choice(now),
    ];
    if now.rules.allows_cash_out() {
        let goal = |goal| AssistantAction::Step(Fact::Goal(goal));
        choices.push(streak_choice(now));
        choices.push(
            Choice::new(say!(panel_goal), goal(now.goal.next()))
                .stepping(now.goal, goal(now.goal.previous())),
        );
    }
    // When `clues_only` is on, the odds are computed from the clues alone, ignoring the level. Add
    // a choice that turns it off. This dialog never turns it on: that is offered only when the
    // player enters a board that can't occur at any level.
    if now.odds == OddsFrom::CluesAlone {
        let use_level = AssistantAction::Step(Fact::Odds(OddsFrom::Level));
        let choice = Choice::new(say!(panel_odds_from), use_level.clone());
        choices.push(choice.stepping(say!(panel_clues_alone), use_level));
    }
    choices.extend([
        Choice::new(say!(panel_left_table), AssistantAction::of(Fact::LeftTable)).apart(),
        Choice::new(say!(panel_start_over), AssistantAction::of(Fact::StartOver(now.goal))),
        Choice::new(say!(close), AssistantAction::Cancel),
    ]);
    Dialog::question(look, say!(panel_visit))
        .listed()
        .choices(choices)
        .cancel(AssistantAction::Cancel)
}

/// Builds the dialog's level setting, which cycles through "unknown" and the levels. During a
/// round, it offers only the levels at which the current board can occur.
fn level_choice(now: &Standing) -> Choice<Action> {
    let mut options: Vec<Option<Level>> = now.levels_that_fit().iter().map(Some).collect();
    if options.len() != 1 {
        options.insert(0, None);
    }
    let current = options.iter().position(|&level| level == now.levels.known()).unwrap_or(0);
    let step = |by| {
        AssistantAction::Step(Fact::Levels(Levels::given(
            options[(current + by) % options.len()],
            now.rules,
        )))
    };
    Choice::new(say!(game_level), step(1))
        .stepping(visit::levels(now.levels), step(options.len() - 1))
}

fn streak_choice(now: &Standing) -> Choice<Action> {
    // The streak is the number of rounds in a row with at least eight flips and no loss. A streak
    // of five can take the player to level 8. So from a streak of four or more, the next such round
    // is enough, and the advice is the same. That is why only 0 to 4 are offered.
    let shown = now.streak.min(STREAK_ROUNDS - 1);
    let step = |by| AssistantAction::Step(Fact::Streak((shown + by) % STREAK_ROUNDS));
    Choice::new(say!(game_streak), step(1)).stepping(shown, step(STREAK_ROUNDS - 1))
}

pub(super) fn prizes(target: Option<Target>, look: Look) -> Dialog<Action> {
    let choose = |target| AssistantAction::Step(Fact::Target(target));
    let current = target.and_then(|target| target.prizes().first().copied());
    let selected = Prize::ALL.iter().position(|&prize| Some(prize) == current);
    Dialog::question(Look { width: 40, ..look }, say!(panel_choose_target))
        .listed()
        .opening_on(selected.unwrap_or(0))
        .choices(Prize::ALL.map(|prize| Choice::new(prize_row(prize), choose(Some(prize.into())))))
        .choices([
            Choice::new(say!(panel_other_target), AssistantAction::Type("target ")).apart(),
            Choice::new(say!(panel_no_target), choose(None)),
        ])
        .cancel(AssistantAction::Open(Modal::Visit))
}

/// Formats a prize's price, name and city as one aligned row of the prize list.
fn prize_row(prize: Prize) -> Phrase {
    let city = match prize.city {
        City::Goldenrod => say!(panel_goldenrod),
        City::Celadon => say!(panel_celadon),
        City::Both => say!(panel_both_cities),
    };

    Phrase::from_fn(|language| {
        let widest = Prize::ALL.iter().map(|it| width(&it.say(language))).max().unwrap_or(0);
        let name = padded(&prize.say(language), widest);
        format!("{:>5} {name} {}", prize.coins, city.say(language))
    })
}
