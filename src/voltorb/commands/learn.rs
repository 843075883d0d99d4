//! The `learn` command.

use clap::Args;

use super::play::{on_full_screen, play_in_lines, run_in_lines};
use crate::cli::{Failure, Launch, LineInput, ScreenFlags, translated};
use crate::i18n::say;
use crate::seed::Seed;
use crate::storage::Session;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::control::{GameController, LessonController};
use crate::voltorb::plain::Finish;
use crate::voltorb::session::Stats;
use crate::voltorb::session::{Lesson, Play};
use crate::voltorb::tui;

#[derive(Args)]
#[command(about = translated(say!(learn_about)))]
pub(crate) struct Arguments {
    #[arg(value_parser = lesson_index, help = translated(say!(learn_flag_lesson)))]
    lesson: Option<usize>,

    #[command(flatten)]
    screen: ScreenFlags,
}

fn lesson_index(word: &str) -> Result<usize, String> {
    Lesson::index_of(word).ok_or_else(|| {
        let names: Vec<_> = Lesson::all().iter().map(|lesson| &lesson.name).collect();
        translated(say!(teach_no_such_lesson, names))
    })
}

pub(super) fn run(launch: Launch, arguments: &Arguments) -> Result<(), Failure> {
    let launch = launch.with_screen_flags(&arguments.screen);
    let store = launch.store();
    let Some(mut lessons) = LessonController::new(store.clone(), arguments.lesson) else {
        return Ok(());
    };
    if launch.is_full_screen() {
        return on_full_screen(launch, |terminal| tui::learn(terminal, lessons, store));
    }
    launch.console().lines(&launch.errors)?;
    let mut input = LineInput::of_stdin(&launch.environment)?;
    let finish = run_in_lines(&launch, &mut lessons, &mut input)?;

    if finish == Finish::CourseFinished
        && let Some(puzzle) = Play::on_ladder(Seed::random(), Stats::read(&store).0.ladder.rung)
    {
        launch.console().tell([say!(teach_all_done)])?;
        let controller = GameController::new(Session::open(store, puzzle), GoalKind::Win);
        play_in_lines(&launch, controller, &mut input)?;
    }
    Ok(())
}
