//! The `learn` command.

use std::io;

use crate::cli::{Failure, Launch};
use crate::lines::Lines;
use crate::voltorb::session::{Lesson, Stats};
use crate::voltorb::{plain, tui};

pub(super) fn run(launch: Launch) -> Result<(), Failure> {
    let (store, asked) = (launch.store(), launch.value::<usize>("lesson"));
    if launch.is_full_screen() {
        return Ok(launch.on_full_screen(|it| _ = tui::learn(it, store, asked)).map(drop)?);
    }
    let first = asked.unwrap_or_else(|| Lesson::next_to_do(&Stats::read(&store).0.lessons));
    launch.console().lines(&launch.errors)?;
    Ok(plain::learn(first, &store, &mut Lines::new(io::stdin().lock()), &mut launch.console())?)
}
