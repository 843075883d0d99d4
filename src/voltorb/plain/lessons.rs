//! The lessons in line mode.

use std::io::{self, BufRead, Write};

use crate::cli::Console;
use crate::i18n::{Message, Phrase};
use crate::lines::Lines;
use crate::storage::Store;
use crate::voltorb::domain::Command;
use crate::voltorb::session::{Lesson, LessonRun};
use crate::voltorb::syntax::{TypedCommand, parse_command};
use crate::voltorb::text::spoken;
use crate::voltorb::text::{Teaching, Text, explain, report, teaching};

/// Goes through the lessons from the one at `first`, until they or the input end.
pub(crate) fn learn(
    first: usize,
    store: &Store,
    input: &mut Lines<impl BufRead>,
    console: &mut Console<impl Write>,
) -> io::Result<()> {
    console.line(Message::info(Teaching::HowToType))?;
    for mut run in (first..).map_while(LessonRun::new) {
        let number = Teaching::LessonNumber(run.index + 1, Lesson::all().len());
        console.line(Message::info(Phrase::of(number).then(": ", &run.lesson.title)))?;
        show(&run, console)?;
        while run.task().is_some() {
            let Some(line) = input.read()? else { return Ok(()) };
            match line
                .map_err(Message::error)
                .and_then(|it| parse_command(&it).map_err(Message::error))
            {
                Ok(Some(TypedCommand::Game(Command::Exit))) => return Ok(()),
                Ok(Some(typed)) => obey(&mut run, typed, console)?,
                Ok(None) => {}
                Err(error) => console.line(error)?,
            }
        }
        console.lines(run.lesson.record_as_done(store).map(Message::error))?;
    }
    Ok(())
}

fn show(run: &LessonRun, console: &mut Console<impl Write>) -> io::Result<()> {
    if console.is_spoken {
        console.tell(spoken::board(&run.puzzle(), |at| run.marks(at)))?;
    } else {
        console.line(report::lesson_grid(run) + "\n")?;
    }
    console.line(Message::info(teaching::instruction(run)))
}

fn obey(
    run: &mut LessonRun,
    typed: TypedCommand,
    console: &mut Console<impl Write>,
) -> io::Result<()> {
    let task = teaching::instruction(run);
    let (at, result) = match typed {
        TypedCommand::Game(Command::Flip(at) | Command::Mark(at, _) | Command::Unmark(at))
            if run.puzzle().card(at).is_some() =>
        {
            return console.line(Message::info(Text::AlreadyFlipped));
        }
        TypedCommand::Game(Command::Flip(at)) => (at, run.flip(at)),
        TypedCommand::Game(Command::Mark(at, _)) => (at, run.set_mark(at, true)),
        TypedCommand::Game(Command::Unmark(at)) => (at, run.set_mark(at, false)),
        TypedCommand::Status => return show(run, console),
        TypedCommand::Line(line) => {
            return console.tell([spoken::line(&run.puzzle(), |at| run.marks(at), line)]);
        }
        TypedCommand::Help => return console.line(Message::info(Teaching::HowToType)),
        TypedCommand::Hint | TypedCommand::Why => {
            let lines = match run.hint() {
                Some(analysis) if typed == TypedCommand::Why => explain::why(&analysis),
                Some(analysis) => Vec::from_iter(explain::hint(&analysis)),
                None => Vec::from_iter(teaching::still_to_mark(run).map(Phrase::of)),
            };
            return console.lines(lines.into_iter().map(Message::info));
        }
        _ => return console.line(Message::error(Teaching::NotInLessons)),
    };
    match result {
        Ok(()) if console.is_spoken => {
            let change = match run.puzzle().card(at) {
                Some(card) => spoken::flip(at, card, None),
                None if run.marked.contains(at) => Phrase::of(Teaching::MarkedUseless(at)),
                None => Phrase::of(Text::Unmarked(at)),
            };
            console.tell(
                std::iter::once(change)
                    .chain(Some(teaching::instruction(run)).filter(|it| *it != task)),
            )
        }
        Ok(()) => show(run, console),
        Err(mistake) => console.line(Message::error(teaching::mistake(at, mistake))),
    }
}
