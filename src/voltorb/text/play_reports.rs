//! Turns a controller's reports of what happened into messages for the player. The full-screen and
//! line-by-line interfaces both use these messages.

use super::{Advice, Teaching, Text, marks, report, spoken, teaching};
use crate::i18n::{Language, Message, Phrase, Say, sentence};
use crate::voltorb::control::{
    Activity, LessonController, LessonReport, PlayReport, Refusal, Topic,
};

/// Returns the messages that tell the player about `report`. The list is empty for a report that
/// needs more than a message, such as a board, a page of text or the solver's results. Each
/// interface, full-screen or line-by-line, shows those reports in its own way.
pub(crate) fn messages(report: &PlayReport, activity: &impl Activity) -> Vec<Message> {
    let game = activity.game();
    let puzzle = game.puzzle();
    let info = |text: &dyn Say| vec![Message::info(text)];
    match report {
        PlayReport::Flipped(at, _) => info(&Text::Flipped(*at)),
        PlayReport::AlreadyFlipped => info(&Text::AlreadyFlipped),
        PlayReport::Swept(cards) if cards.is_empty() => info(&Text::NoClearCards),
        PlayReport::Swept(cards) => info(&Text::FlippedClearCards(cards.len().into())),
        PlayReport::SweepStopped(at) => info(&Text::WinEarly(*at)),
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
        PlayReport::Paused => info(&Teaching::ClockStopped),
        PlayReport::NowAssisted => info(&Text::NowAssisted),
        PlayReport::Show(topic) => about(*topic, activity).iter().map(Message::info).collect(),
        PlayReport::NothingToReview => info(&Advice::NothingToReview),
        PlayReport::Lesson(LessonReport::TakenBack(at, mistake)) => {
            vec![teaching::mistake(*at, *mistake)]
        }
        PlayReport::Lesson(LessonReport::StillToMark(cards)) => {
            let task = activity.lesson().and_then(LessonController::task);
            task.map(|task| info(&teaching::still_to_mark(*cards, task.marks())))
                .unwrap_or_default()
        }
        PlayReport::Lesson(LessonReport::NoHint) => info(&Teaching::NoHint),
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
        Topic::Tally(lines) => vec![Phrase::of(marks::tally(lines, notes, &puzzle))],
        Topic::Streak => vec![spoken::streak(game.play())],
        Topic::Status | Topic::Help => Vec::new(),
    }
}

impl Say for Refusal {
    fn say(&self, language: Language) -> String {
        let korean = match self {
            Self::Game(error) => return error.say(language),
            Self::AlreadySupposing => {
                "이미 가정 중입니다. 지금 가정을 끝낸 뒤에 새로 가정해주세요."
            }
            Self::NotSupposing => "가정한 것이 없습니다. suppose B2=X처럼 먼저 가정해주세요.",
            Self::SupposedCard(at) => {
                &format!("{at} 카드는 가정한 카드입니다. 바꾸려면 가정을 끝내주세요.")
            }
            Self::NoClock => "시계는 퍼즐에만 있습니다.",
            Self::NoPuzzle => "그런 퍼즐을 만들 수 없습니다.",
            Self::NotInRetry => {
                "다시 해보는 라운드입니다. 여기서 나간 뒤에 새 게임을 시작해주세요."
            }
            Self::NotInLessons => {
                "배우기에는 코인, 기록, 새 게임이 없습니다. 쓸 수 있는 명령은 help로 볼 수 있습니다."
            }
        };
        language.pick(korean.to_owned(), sentence(self))
    }
}
