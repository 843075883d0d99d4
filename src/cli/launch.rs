//! What the arguments, the settings and the environment say about one run.

use std::io::{self, IsTerminal, StdoutLock, Write};

use clap::ArgMatches;

use super::Console;
use super::environment::has_256_colors;
use crate::i18n::{Message, Say};
use crate::seed::{Seed, today};
use crate::settings::{DefaultRules, Setting, Settings};
use crate::storage::{Saved, Session, Store};
use crate::terminal::{FullScreen, supports_escape_codes};
use crate::ui::Page;

/// The arguments, and the settings that hold once the flags have overridden the file.
pub(crate) struct Launch {
    matches: ArgMatches,
    pub(crate) settings: Settings,
    /// What was wrong with the settings file.
    pub(crate) errors: Vec<Message>,
}

impl Launch {
    pub(super) fn new(matches: ArgMatches, settings: Settings, errors: Vec<Message>) -> Self {
        let mut launch = Self { matches, settings, errors };
        if let Some(theme) = launch.value::<String>("theme") {
            launch.settings.set(Setting::Theme, &theme);
        }
        launch.settings.ascii |= launch.flag("ascii");
        launch.settings.animation &= !launch.flag("no-animation");
        launch.settings.mouse &= !launch.flag("no-mouse");
        if Self::is_piped() {
            // A script must mean the same on every machine.
            (launch.settings.rules, launch.settings.spoken) = (DefaultRules::Classic, false);
        }
        // Asking for blocks overrides the setting, but not the flag.
        launch.settings.spoken =
            launch.flag("spoken") || launch.settings.spoken && !launch.flag("plain");
        launch
    }

    /// `None` also for an argument that this command doesn't have.
    pub(crate) fn value<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        self.matches.try_get_one(name).ok().flatten().cloned()
    }

    pub(crate) fn values<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Vec<T> {
        self.matches.try_get_many(name).ok().flatten().into_iter().flatten().cloned().collect()
    }

    pub(crate) fn flag(&self, name: &str) -> bool {
        self.value(name).unwrap_or(false)
    }

    pub(crate) fn is_piped() -> bool {
        !io::stdin().is_terminal()
    }

    pub(crate) fn is_full_screen(&self) -> bool {
        !self.flag("plain")
            && !self.settings.spoken
            && !Self::is_piped()
            && io::stdout().is_terminal()
            && supports_escape_codes()
    }

    pub(crate) fn console(&self) -> Console<StdoutLock<'static>> {
        Console::of_stdout(self.settings)
    }

    /// A page for printing, which has no bars if it may be read aloud.
    pub(crate) fn page(&self) -> Page {
        Page::for_printing(self.settings, self.flag("plain") || self.settings.spoken)
    }

    /// Runs `play` on the full screen, and returns a console in the language that it ended in.
    pub(crate) fn on_full_screen<E: Send + 'static>(
        self,
        play: impl FnOnce(&mut FullScreen<E>),
    ) -> io::Result<Console<StdoutLock<'static>>> {
        let mut terminal = FullScreen::open(self.settings, has_256_colors(), self.errors)?;
        play(&mut terminal);
        Ok(Console::of_stdout(terminal.settings))
    }

    /// Writes the errors so far to standard error, for commands whose output is data.
    pub(crate) fn warn(&mut self) {
        for error in self.errors.drain(..) {
            let _ = writeln!(io::stderr(), "{}", error.say(self.settings.language));
        }
    }

    pub(crate) fn seed(&self) -> Seed {
        match self.value("seed") {
            Some(number) => Seed::chosen(number),
            None if self.flag("daily") => Seed::daily(today()),
            None => Seed::random(),
        }
    }

    pub(crate) fn store(&self) -> Store {
        if Self::is_piped() || self.flag("no-save") { Store::Off } else { Store::of_user() }
    }

    /// Opens the game to play: `fresh`, or a saved one.
    pub(crate) fn open<G: Saved>(&self, fresh: G, has_own_setup: bool) -> Session<G> {
        let store = self.store();
        let has_setup = has_own_setup || self.flag("daily") || self.value::<u64>("seed").is_some();
        if self.flag("new") {
            Session::open_anew(store, fresh)
        } else if has_setup || fresh.slot().is_none() {
            Session::open(store, fresh)
        } else {
            Session::open_latest(store, fresh)
        }
    }
}
