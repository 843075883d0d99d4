//! Combines the shared flags, the settings and the environment into the configuration of one run.

use std::io::{self, StdoutLock, Write};

use super::environment::{Environment, color_depth};
use super::{Connection, Console, GameFlags, SavingFlags, ScreenFlags};
use crate::i18n::{Message, Say};
use crate::settings::{DefaultRules, Settings};
use crate::storage::{Saved, Session, Store};
use crate::terminal::{FullScreen, supports_escape_codes};
use crate::ui::Page;

/// The configuration that the program starts with.
pub(crate) struct Launch {
    pub(crate) environment: Environment,
    pub(crate) settings: Settings,
    /// Messages to show at the start, such as mistakes in the settings file.
    pub(crate) errors: Vec<Message>,
    /// `--plain` was given.
    wants_lines: bool,
    /// Whether saved games and the records of finished games may be read and written.
    uses_store: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Resume {
    /// Resume a saved game only if its options, such as the rules, match the command-line flags.
    SameSetup,
    /// Resume whichever game was played last.
    Latest,
}

impl Launch {
    pub(super) fn new(
        environment: Environment,
        mut settings: Settings,
        errors: Vec<Message>,
    ) -> Self {
        let is_piped = environment.stdin == Connection::Piped;
        if is_piped {
            // A script should get the same results on every machine.
            settings.rules = DefaultRules::Classic;
            settings.spoken = false;
        }
        Self { environment, settings, errors, wants_lines: false, uses_store: !is_piped }
    }

    pub(crate) fn with_screen_flags(mut self, flags: &ScreenFlags) -> Self {
        self.settings.theme = flags.theme.unwrap_or(self.settings.theme);
        self.settings.ascii |= flags.ascii;
        self.settings.mouse &= !flags.no_mouse;
        // `--plain` overrides `spoken = true` in the settings file, but `--spoken` overrides
        // `--plain`.
        self.settings.spoken = flags.spoken || (self.settings.spoken && !flags.plain);
        self.wants_lines = flags.plain;
        self
    }

    pub(crate) fn with_saving_flags(mut self, flags: &SavingFlags) -> Self {
        self.uses_store &= !flags.no_save;
        self
    }

    pub(crate) fn with_game_flags(mut self, flags: &GameFlags) -> Self {
        self.settings.animation &= !flags.no_animation;
        self.with_saving_flags(&flags.saving).with_screen_flags(&flags.screen)
    }

    pub(crate) fn is_piped(&self) -> bool {
        self.environment.stdin == Connection::Piped
    }

    pub(crate) fn is_full_screen(&self) -> bool {
        !self.wants_lines
            && !self.settings.spoken
            && !self.is_piped()
            && self.environment.stdout == Connection::Terminal
            && supports_escape_codes()
    }

    pub(crate) fn console(&self) -> Console<StdoutLock<'static>> {
        Console::of_stdout(self.settings, &self.environment)
    }

    /// Returns an empty page of text for printing.
    pub(crate) fn page(&self) -> Page {
        let page = Page::for_printing(self.settings);
        if self.wants_lines || self.settings.spoken { page.without_charts() } else { page }
    }

    /// Runs `play` in the full-screen interface.
    pub(crate) fn on_full_screen<E: Send + 'static>(
        self,
        play: impl FnOnce(&mut FullScreen<E>),
    ) -> io::Result<Console<StdoutLock<'static>>> {
        let mut terminal = FullScreen::open(self.settings, color_depth(), self.errors)?;
        play(&mut terminal);
        Ok(Console::of_stdout(terminal.settings, &self.environment))
    }

    /// Writes the pending `errors` to standard error, so that they don't mix with data that a
    /// command prints on standard output.
    pub(crate) fn warn(&mut self) {
        for error in self.errors.drain(..) {
            let _ = writeln!(io::stderr(), "{}", error.say(self.settings.language));
        }
    }

    pub(crate) fn store(&self) -> Store {
        if self.uses_store { Store::of_user() } else { Store::Off }
    }

    pub(crate) fn open<G: Saved>(&self, fresh: G, flags: &GameFlags, resume: Resume) -> Session<G> {
        let store = self.store();
        let is_practice = fresh.slot().is_none();
        if flags.new {
            Session::open_anew(store, fresh)
        } else if resume == Resume::SameSetup || flags.names_a_seed() || is_practice {
            Session::open(store, fresh)
        } else {
            Session::open_latest(store, fresh)
        }
    }
}
