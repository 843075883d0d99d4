//! Writing lines in the player's language.

use std::io::{self, BufRead, Write};

use super::text::Text;
use crate::language::{Language, Phrase, Say};
use crate::lines::{BadLine, Lines};
use crate::message::Message;
use crate::storage::{Saved, Session};
use crate::terminal::Common;

pub(crate) struct Console<W> {
    output: W,
    pub(crate) language: Language,
}

impl<W: Write> Console<W> {
    pub(crate) fn new(output: W, language: Language) -> Self {
        Self { output, language }
    }

    pub(crate) fn line(&mut self, text: impl Say) -> io::Result<()> {
        let mut line = text.say(self.language);
        line.push('\n');
        self.output.write_all(line.as_bytes())
    }

    pub(crate) fn lines(&mut self, texts: impl IntoIterator<Item = impl Say>) -> io::Result<()> {
        texts.into_iter().try_for_each(|text| self.line(text))
    }

    /// Saves, and says how a game ended or that it is kept. The terminal may be gone by now.
    pub(crate) fn part<G: Saved>(&mut self, session: &mut Session<G>, result: Option<Phrase>) {
        session.leave();
        let is_kept = session.is_kept() && !session.game().is_over();
        let notes = session.take_errors().chain(is_kept.then(|| Message::info(Common::Kept)));
        let _ = self.lines(result).and_then(|()| self.lines(notes));
    }

    /// Starts `fresh`, if there is one, first asking whether to end a saved game that is in its way.
    pub(crate) fn start_anew<G: Saved>(
        &mut self,
        session: &mut Session<G>,
        fresh: Option<G>,
        input: &mut Lines<impl BufRead>,
    ) -> io::Result<()> {
        let mut waiting = fresh.and_then(|fresh| session.offer(fresh));
        while let Some(fresh) = waiting.take() {
            self.line(Text::AskReplace)?;
            let answer: Option<Result<_, BadLine>> = input.read()?;
            match answer.map(|line| line.unwrap_or_default().trim().to_lowercase()).as_deref() {
                Some("y" | "yes") => waiting = session.replace(fresh),
                Some("n" | "no") | None => {}
                Some(_) => {
                    self.line(Message::error(Text::YesOrNo))?;
                    waiting = Some(fresh);
                }
            }
        }
        Ok(())
    }
}
