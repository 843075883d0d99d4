//! Writing lines in the player's language.

use std::io::{self, Write};

use super::environment::Environment;
use crate::i18n::{Language, Message, Phrase, Say, say, to_ascii};
use crate::lines::BadLine;
use crate::settings::Settings;
use crate::storage::{Replacement, Saved, Session};

/// How a game is shown when it is printed line by line, without the full-screen interface.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineStyle {
    /// Boards are drawn as grids of characters.
    Blocks,
    Spoken,
}

pub(crate) struct Console<W: ?Sized> {
    pub(crate) language: Language,
    style: LineStyle,
    is_ascii: bool,
    output: W,
}

impl Console<io::StdoutLock<'static>> {
    pub(super) fn of_stdout(settings: Settings, environment: &Environment) -> Self {
        let style = if settings.spoken { LineStyle::Spoken } else { LineStyle::Blocks };
        let console = Self::new(io::stdout().lock(), settings.language).with_style(style);
        Self { is_ascii: environment.other_encoding.is_some(), ..console }
    }
}

impl<W: Write> Console<W> {
    pub(crate) fn new(output: W, language: Language) -> Self {
        Self { output, language, style: LineStyle::Blocks, is_ascii: false }
    }

    pub(crate) fn with_style(self, style: LineStyle) -> Self {
        Self { style, ..self }
    }
}

impl<W: Write + ?Sized> Console<W> {
    pub(crate) fn style(&self) -> LineStyle {
        self.style
    }

    pub(crate) fn line(&mut self, text: impl Say) -> io::Result<()> {
        let mut line = text.say(self.language);
        // A screen reader says "middle dot", but only pauses at a comma.
        if self.style == LineStyle::Spoken {
            line = line.replace(" · ", ", ");
        }
        if self.is_ascii {
            line = line.chars().map(to_ascii).collect();
        }
        line.push('\n');
        self.output.write_all(line.as_bytes())
    }

    pub(crate) fn lines(&mut self, texts: impl IntoIterator<Item = impl Say>) -> io::Result<()> {
        texts.into_iter().try_for_each(|text| self.line(text))
    }

    pub(crate) fn tell(&mut self, texts: impl IntoIterator<Item = impl Say>) -> io::Result<()> {
        self.lines(texts.into_iter().map(Message::info))
    }

    /// Errors in printing are ignored, since the terminal may be gone.
    pub(crate) fn save_and_say_goodbye<G: Saved>(
        &mut self,
        session: &mut Session<G>,
        result: Option<Phrase>,
    ) {
        session.save_now();
        let fate = match session.game() {
            game if game.is_over() => None,
            _ if session.is_kept() => Some(say!(kept)),
            game => (game.has_progress() && session.uses_disk()).then_some(say!(not_kept)),
        };
        let notes = session.take_notices().chain(fate.map(Message::info));
        let _ = self.lines(result).and_then(|()| self.lines(notes));
    }

    pub(crate) fn ask_about_saved_game<G: Saved>(
        &mut self,
        session: &mut Session<G>,
        mut read_line: impl FnMut() -> io::Result<Option<Result<String, BadLine>>>,
    ) -> io::Result<()> {
        while session.is_asking() {
            self.line(say!(cli_ask_replace))?;
            match read_line()?.map(|line| line.unwrap_or_default().trim().to_lowercase()).as_deref()
            {
                Some("y" | "yes") => session.answer(Replacement::EndAndStart),
                Some("n" | "no") | None => session.answer(Replacement::KeepPlaying),
                Some(_) => self.line(Message::error(say!(cli_yes_or_no)))?,
            }
        }
        Ok(())
    }
}
