//! Correcting the visit, and choosing a prize.

use super::{Action, Modal};
use crate::i18n::{Common, Phrase};
use crate::ui::{Choice, Dialog, Look};
use crate::voltorb::domain::{Level, STREAK_ROUNDS};
use crate::voltorb::session::{Adjustment, Moment, Prize};
use crate::voltorb::text::{Assist, Text, visit};

/// Opens the command line, with `command` waiting for its number.
fn typing(command: &str) -> Action {
    Action::Edit(Some(format!("{command} ")))
}

pub(super) fn visit(now: Moment, look: Look) -> Dialog<Action> {
    let (round, levels) = (now.round, now.rules.top_level().get() + 1);
    let level = |by| {
        Action::Step(Adjustment::Level(Level::new(
            (round.level.map_or(0, Level::get) + by) % levels,
        )))
    };
    let shown_streak = round.streak.min(STREAK_ROUNDS - 1);
    let streak = |by| Action::Step(Adjustment::Streak((shown_streak + by) % STREAK_ROUNDS));
    let goal = |forwards| Action::Step(Adjustment::Goal(now.goal.next(forwards)));
    let (prizes, target) = (
        Action::Show(Some(Modal::Prizes)),
        now.target.map_or(Phrase::of(Assist::NoTarget), visit::target_name),
    );
    let always = [
        Choice::new(Assist::Target, prizes.clone()).stepping(target, prizes),
        Choice::new(Text::TotalCoins, typing("coins")).stepping(now.coins, typing("coins")),
        Choice::new(Text::Level, level(1))
            .stepping(visit::level_name(round.level), level(levels - 1)),
    ];
    let with_cash_out = [
        Choice::new(Text::Streak, streak(1)).stepping(shown_streak, streak(STREAK_ROUNDS - 1)),
        Choice::new(Assist::Goal, goal(true)).stepping(now.goal, goal(false)),
    ];
    Dialog::question(look, Assist::Visit)
        .listed()
        .choices(always)
        .choices(with_cash_out.into_iter().filter(|_| now.rules.allows_cash_out()))
        .choices([
            Choice::new(Assist::LeftTable, Action::Adjust(Adjustment::LeftTable)).apart(),
            Choice::new(Assist::StartOver, Action::StartOver),
            Choice::new(Common::Close, Action::Show(None)),
        ])
        .cancel(Action::Show(None))
}

pub(super) fn prizes(target: Option<u64>, look: Look) -> Dialog<Action> {
    let choose = |target| Action::Step(Adjustment::Target(target));
    let prize = |it: Prize| {
        Choice::new(Phrase::of(format!("{:>6}", it.coins)).then("  ", it), choose(Some(it.coins)))
    };
    Dialog::question(Look { width: 40, ..look }, Assist::ChooseTarget)
        .listed()
        .opening_on(
            target.map_or(0, |coins| Prize::ALL.iter().take_while(|it| it.coins != coins).count()),
        )
        .choices(Prize::ALL.map(prize))
        .choices([
            Choice::new(Assist::OtherTarget, typing("target")).apart(),
            Choice::new(Assist::NoTarget, choose(None)),
        ])
        .cancel(Action::Show(Some(Modal::Visit)))
}
