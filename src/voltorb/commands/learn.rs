//! The `learn` command.

use std::io;

use clap::Args;

use crate::cli::{Failure, Launch, ScreenFlags, translated};
use crate::i18n::texts;
use crate::lines::Lines;
use crate::voltorb::session::{Lesson, Stats};
use crate::voltorb::text::Teaching;
use crate::voltorb::{plain, tui};

texts! {
    enum Help {
        About => "짧은 과제로 추리하는 법을 배웁니다", "Learn to prove cards safe, in short lessons";
        Lesson => "과의 번호나 이름(없으면 아직 마치지 않은 첫 과)", "A lesson's number or name; else the first that isn't done";
    }
}

#[derive(Args)]
#[command(about = translated(Help::About))]
pub(crate) struct Arguments {
    #[arg(value_parser = lesson_index, help = translated(Help::Lesson))]
    lesson: Option<usize>,

    #[command(flatten)]
    screen: ScreenFlags,
}

fn lesson_index(word: &str) -> Result<usize, String> {
    Lesson::index_of(word).ok_or_else(|| {
        let names = Lesson::all().iter().map(|lesson| lesson.name.clone()).collect();
        translated(Teaching::NoSuchLesson(names))
    })
}

pub(super) fn run(launch: Launch, arguments: &Arguments) -> Result<(), Failure> {
    let launch = launch.with_screen_flags(&arguments.screen);
    let store = launch.store();
    let asked = arguments.lesson;
    if launch.is_full_screen() {
        return Ok(launch.on_full_screen(|it| _ = tui::learn(it, store, asked)).map(drop)?);
    }
    let first = asked.unwrap_or_else(|| Lesson::next_to_do(&Stats::read(&store).0.lessons));
    launch.console().lines(&launch.errors)?;
    Ok(plain::learn(first, &store, &mut Lines::new(io::stdin().lock()), &mut launch.console())?)
}
