//! Voltorb Flip on the full screen: the game, the review, the lessons and the assistant.

mod screens;
mod widgets;

#[cfg(test)]
mod tests;

use self::screens::assistant::Assistant;
use self::screens::game::{Detour, GameScreen};
use self::screens::lesson::LessonScreen;
use self::screens::review::ReviewScreen;
use super::analysis::{Analyst, GoalKind, Reply};
use super::domain::Rules;
use super::session::{LastRound, Play, Visit};
use crate::i18n::{Message, Phrase};
use crate::storage::{Session, Store};
use crate::terminal::{Exit, FullScreen};

pub(super) use widgets::write_records;

/// Plays until the player leaves, and returns the result of the last game that ended.
pub(super) fn play(
    full_screen: &mut FullScreen<Reply>,
    session: &mut Session<Play>,
    goal: GoalKind,
) -> Option<Phrase> {
    let analyst = Analyst::new(full_screen.event_sender());
    let mut game = GameScreen::new(session, goal, analyst.clone());
    run_game(full_screen, &mut game, &analyst);
    game.last_result
}

/// Runs the game's screen, and each screen that it closes for.
fn run_game(full_screen: &mut FullScreen<Reply>, game: &mut GameScreen, analyst: &Analyst) -> Exit {
    // Opened when it is first wanted, and kept for a game that saves nothing.
    let mut visit = None;
    while full_screen.run(game) == Exit::Closed {
        let exit = match game.detour.take() {
            Some(Detour::Review(round)) => review(full_screen, *round, game, analyst),
            Some(Detour::Assistant) => {
                let fresh = || Visit::new(Rules::Original, GoalKind::Coins);
                let session =
                    visit.take().unwrap_or_else(|| Session::open(game.store().clone(), fresh()));
                let mut assistant = Assistant::new(session, analyst.clone());
                let exit = full_screen.run(&mut assistant);
                visit = Some(assistant.into_session());
                exit
            }
            Some(Detour::Lessons) => learn(full_screen, game.store().clone(), None),
            None => return Exit::Closed,
        };
        if exit == Exit::Quit {
            break;
        }
    }
    Exit::Quit
}

fn review(
    full_screen: &mut FullScreen<Reply>,
    round: LastRound,
    game: &GameScreen,
    analyst: &Analyst,
) -> Exit {
    let mut review = ReviewScreen::new(round, analyst.clone());
    loop {
        let exit = full_screen.run(&mut review);
        full_screen.errors.extend(review.round.record(game.store()).map(Message::error));
        let Some(retry) = review.retry.take() else { return exit };
        let mut practice = Session::open(Store::Off, retry);
        if run_game(
            full_screen,
            &mut GameScreen::new(&mut practice, game.goal, analyst.clone()),
            analyst,
        ) == Exit::Quit
        {
            return Exit::Quit;
        }
    }
}

pub(super) fn learn(
    full_screen: &mut FullScreen<Reply>,
    store: Store,
    lesson: Option<usize>,
) -> Exit {
    LessonScreen::new(store, lesson).map_or(Exit::Closed, |mut screen| full_screen.run(&mut screen))
}

/// Assists until the player leaves, and gives the session back.
pub(super) fn assist(
    full_screen: &mut FullScreen<Reply>,
    session: Session<Visit>,
) -> Session<Visit> {
    let mut assistant = Assistant::new(session, Analyst::new(full_screen.event_sender()));
    full_screen.run(&mut assistant);
    assistant.into_session()
}
