//! Turns a controller's reports of what happened into messages for the player. The full-screen and
//! line-by-line interfaces both use these messages.

use super::{marks, report, spoken, teaching};
use crate::i18n::{Message, Phrase, Say, say};
use crate::voltorb::control::{Activity, LessonController, LessonReport, PlayReport, Topic};

/// Returns the messages that tell the player about `report`. The list is empty for a report that
/// needs more than a message, such as a board, a page of text or the solver's results. Each
/// interface, full-screen or line-by-line, shows those reports in its own way.
pub(crate) fn messages(report: &PlayReport, activity: &impl Activity) -> Vec<Message> {
    let game = activity.game();
    let puzzle = game.puzzle();
    let info = |text: &dyn Say| vec![Message::info(text)];
    match report {
        PlayReport::Flipped(at, _) => info(&say!(game_flipped, at)),
        PlayReport::AlreadyFlipped => info(&say!(game_already_flipped)),
        PlayReport::Swept(cards) if cards.is_empty() => info(&say!(game_no_clear_cards)),
        PlayReport::Swept(cards) => info(&say!(game_flipped_clear_cards, count = cards.len())),
        PlayReport::SweepStopped(at) => info(&say!(game_win_early, at)),
        PlayReport::Marks(change) => info(&marks::describe(*change)),
        PlayReport::Broke(breaches) => {
            breaches.iter().map(|breach| Message::info(marks::broken(breach, &puzzle))).collect()
        }
        PlayReport::RoundEnded => {
            let ending = report::round_end(game.play()).map(Message::info);
            ending
                .into_iter()
                .chain(teaching::missed_proof(game.play()).map(Message::info))
                .collect()
        }
        PlayReport::RoundStarted => info(&report::round_start(&game.play().game)),
        PlayReport::Paused => info(&say!(teach_clock_stopped)),
        PlayReport::NowAssisted => info(&say!(game_now_assisted)),
        PlayReport::Show(topic) => about(*topic, activity).iter().map(Message::info).collect(),
        PlayReport::NothingToReview => info(&say!(advice_nothing_to_review)),
        PlayReport::Lesson(LessonReport::TakenBack(at, mistake)) => {
            vec![teaching::mistake(*at, *mistake)]
        }
        PlayReport::Lesson(LessonReport::StillToMark(cards)) => {
            let task = activity.lesson().and_then(LessonController::task);
            task.map(|task| info(&teaching::still_to_mark(*cards, task.marks())))
                .unwrap_or_default()
        }
        PlayReport::Lesson(LessonReport::NoHint) => info(&say!(teach_no_hint)),
        PlayReport::Refused(refusal) => vec![Message::error(refusal)],
        PlayReport::Notice(message) => vec![message.clone()],
        PlayReport::GameChanged
        | PlayReport::Opened
        | PlayReport::AsksToReplace
        | PlayReport::BoardChanged
        | PlayReport::GameEnded
        | PlayReport::Advice(..)
        | PlayReport::Records(_)
        | PlayReport::Review(_)
        | PlayReport::Lesson(_) => Vec::new(),
    }
}

fn about(topic: Topic, activity: &impl Activity) -> Vec<Phrase> {
    let game = activity.game();
    let puzzle = game.puzzle();
    let notes = game.notes();
    match topic {
        Topic::Line(line) => {
            let cards = spoken::line(&puzzle, |at| notes.marks(at), line);
            vec![cards.then_some(" ", marks::state_of_line(notes, &puzzle, line))]
        }
        Topic::Lacks => marks::lacks(notes, &puzzle),
        Topic::BrokenLines => {
            let tried = marks::tried(game.tried()).map(Phrase::of);
            marks::check(notes, &puzzle).into_iter().chain(tried).collect()
        }
        Topic::Tally(lines) => vec![marks::tally(lines, notes, &puzzle)],
        Topic::Streak => vec![spoken::streak(game.play())],
        Topic::Status | Topic::Help => Vec::new(),
    }
}
