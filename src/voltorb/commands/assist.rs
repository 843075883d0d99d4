//! The `assist` command.

use std::io;
use std::num::NonZeroUsize;

use super::arguments::{asked_goal, default_goal};
use crate::cli::{Failure, Launch};
use crate::i18n::Message;
use crate::storage::Session;
use crate::voltorb::domain::Rules;
use crate::voltorb::plain::LineAssistant;
use crate::voltorb::session::{Adjustment, Moment, Visit};
use crate::voltorb::solver::Solver;
use crate::voltorb::syntax::{PositionParser, PositionReader, Source};
use crate::voltorb::text::Assist;
use crate::voltorb::tui;

pub(super) fn run(mut launch: Launch, rules: Rules) -> Result<(), Failure> {
    let parser = PositionParser { rules, clues_only: false };
    let (adjustments, first) =
        (asked_adjustments(&launch, parser)?, Moment::first(rules, default_goal()));
    let mut session = Session::open(launch.store(), Visit::new(first));
    session.change(|visit| {
        if launch.flag("new") {
            visit.start_over(adjustments.into_iter().fold(first, Moment::adjusted));
        } else {
            visit.adjust(adjustments);
        }
    });
    if launch.is_full_screen() {
        let mut left = None;
        let mut console =
            launch.on_full_screen(|terminal| left = Some(tui::assist(terminal, session)))?;
        if let Some(mut session) = left {
            console.save_and_say_goodbye(&mut session, None);
        }
        return Ok(());
    }
    launch.errors.push(Message::info(Assist::InLines));
    launch.warn();
    let (console, is_scripted) = (launch.console(), Launch::is_piped());
    let solver = Solver::new()
        .with_threads(std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
    let mut assistant = LineAssistant { console, session: &mut session, solver, is_scripted };
    assistant.greet()?;
    let took_all =
        assistant.run(&mut PositionReader::new(io::stdin().lock(), parser, Source::Lines)?)?;
    launch.console().save_and_say_goodbye(&mut session, None);
    // At a terminal a slip was seen and mended, so it is no failure.
    if took_all || !is_scripted { Ok(()) } else { Err(Failure::AlreadyReported) }
}

fn asked_adjustments(launch: &Launch, parser: PositionParser) -> Result<Vec<Adjustment>, Failure> {
    let level = |text: String| {
        parser.level(text.trim()).map_err(|error| Failure::bad_value("--level", &text, error))
    };
    let asked = [
        launch.value("level").map(level).transpose()?.map(Adjustment::Level),
        launch.value("streak").map(|it: u64| Adjustment::Streak(it as u32)),
        launch.value("coins").map(Adjustment::Coins),
        launch.value("target").map(Adjustment::Target),
        asked_goal(launch, parser.rules)?.map(Adjustment::Goal),
    ];
    Ok(asked.into_iter().flatten().collect())
}
