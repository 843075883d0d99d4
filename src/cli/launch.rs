//! From the process's arguments and environment to a running program.

use std::ffi::OsString;
use std::io::{self, IsTerminal, StdoutLock, Write};
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{ArgMatches, Command};
use clap_complete::Shell;

use super::text::Text;
use super::{Console, Failure};
use crate::language::{Language, Phrase, Say};
use crate::message::Message;
use crate::seed::{Seed, today};
use crate::storage::{
    DefaultRules, Problem, Saved, Session, Setting, Settings, Store, load_settings, settings_path,
};
use crate::terminal::{Document, Look, Terminal};

pub(crate) trait Program {
    /// What `stats` shows.
    type Stats: serde::Serialize;

    fn command(language: Language) -> Command;
    fn stats(store: &Store) -> (Self::Stats, Option<Problem>);
    fn chart(stats: &Self::Stats, page: &mut Document);
    /// Plays, or runs one of the program's own commands.
    fn run(command: Option<&str>, launch: Launch) -> Result<(), Failure>;
}

/// The arguments, and the settings that hold once the flags have overridden the file.
pub(crate) struct Launch {
    matches: ArgMatches,
    pub(crate) settings: Settings,
    /// What was wrong with the settings file.
    pub(crate) errors: Vec<Message>,
}

pub(crate) fn main<P: Program>() -> ExitCode {
    // Exceeding a file size limit must be a failed save, not the end of the program.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());

    let mut settings = Settings::of_environment();
    let problems =
        settings_path().map(|path| load_settings(&path, &mut settings)).unwrap_or_default();
    let arguments: Vec<OsString> = std::env::args_os().collect();
    settings.language = asked_language(&arguments).unwrap_or(settings.language);
    let errors = problems.into_iter().map(Message::error).collect();
    match dispatch::<P>(arguments, settings, errors) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(settings.language),
    }
}

/// Help and argument errors need the language before the arguments are parsed.
fn asked_language(arguments: &[OsString]) -> Option<Language> {
    let words = arguments.iter().filter_map(|argument| argument.to_str());
    let mut words = words.flat_map(|word| word.splitn(2, '=')).skip_while(|&word| word != "--lang");
    Language::from_code(words.nth(1)?)
}

fn dispatch<P: Program>(
    arguments: Vec<OsString>,
    settings: Settings,
    errors: Vec<Message>,
) -> Result<(), Failure> {
    let mut command = P::command(settings.language);
    let mut matches = match command.try_get_matches_from_mut(arguments) {
        Err(help) if !help.use_stderr() => return Ok(write!(io::stdout(), "{help}")?),
        other => other?,
    };
    let Some((name, own_matches)) = matches.remove_subcommand() else {
        return P::run(None, Launch::new(matches, settings, errors));
    };
    let was_typed = |id: &&str| matches.value_source(id) == Some(ValueSource::CommandLine);
    if let Some(flag) =
        matches.ids().map(clap::Id::as_str).filter(|&id| id != "lang").find(was_typed)
    {
        return Err(Failure::BadArguments(Phrase::of(Text::BeforeCommand(flag.to_owned(), name))));
    }
    let launch = Launch::new(own_matches, settings, errors);
    match name.as_str() {
        "completions" => print_completions(command, &launch),
        "stats" => print_stats::<P>(launch),
        own => P::run(Some(own), launch),
    }
}

fn print_completions(mut command: Command, launch: &Launch) -> Result<(), Failure> {
    let shell =
        launch.value::<String>("shell").and_then(|name| name.parse().ok()).unwrap_or(Shell::Bash);
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut command, name, &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn print_stats<P: Program>(mut launch: Launch) -> Result<(), Failure> {
    let (stats, problem) = P::stats(&Store::of_user());
    launch.errors.extend(problem.map(Message::error));
    launch.warn();
    if launch.flag("json") {
        return Ok(launch
            .console()
            .line(serde_json::to_string(&stats).map_err(io::Error::from)?)?);
    }
    let mut page = Document::new(Look::new(launch.settings, false), 72);
    P::chart(&stats, &mut page);
    Ok(launch.console().line(page.to_text())?)
}

impl Launch {
    fn new(matches: ArgMatches, settings: Settings, errors: Vec<Message>) -> Self {
        let mut launch = Self { matches, settings, errors };
        if let Some(theme) = launch.value::<String>("theme") {
            launch.settings.set(Setting::Theme, &theme);
        }
        launch.settings.ascii |= launch.flag("ascii");
        launch.settings.animation &= !launch.flag("no-animation");
        launch.settings.mouse &= !launch.flag("no-mouse");
        if Self::is_piped() {
            // A script must mean the same on every machine.
            launch.settings.rules = DefaultRules::Classic;
        }
        launch
    }

    /// `None` also for an argument that this command doesn't have.
    pub(crate) fn value<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        self.matches.try_get_one(name).ok().flatten().cloned()
    }

    pub(crate) fn flag(&self, name: &str) -> bool {
        self.value(name).unwrap_or(false)
    }

    pub(crate) fn is_piped() -> bool {
        !io::stdin().is_terminal()
    }

    pub(crate) fn is_full_screen(&self) -> bool {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        !(self.flag("plain") || is_dumb || Self::is_piped()) && io::stdout().is_terminal()
    }

    pub(crate) fn console(&self) -> Console<StdoutLock<'static>> {
        Console::new(io::stdout().lock(), self.settings.language)
    }

    /// Runs `play` on the full screen, and returns a console in the language that it ended in.
    pub(crate) fn on_full_screen(
        self,
        play: impl FnOnce(&mut Terminal),
    ) -> io::Result<Console<StdoutLock<'static>>> {
        let mut terminal = Terminal::open(self.settings, self.errors)?;
        play(&mut terminal);
        Ok(Console::new(io::stdout().lock(), terminal.settings.language))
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

    /// Opens the game to play. With `--new`, it also returns the game that is to replace it.
    pub(crate) fn open<G: Saved + Clone>(
        &self,
        fresh: G,
        has_own_setup: bool,
    ) -> (Session<G>, Option<G>) {
        let store =
            if Self::is_piped() || self.flag("no-save") { Store::Off } else { Store::of_user() };
        let has_setup = has_own_setup || self.flag("daily") || self.value::<u64>("seed").is_some();
        if !has_setup && !self.flag("new") && fresh.slot().is_some() {
            return (Session::open_latest(store, fresh), None);
        }
        let session = Session::open(store, fresh.clone());
        let replacement = (self.flag("new") && session.is_resumed()).then_some(fresh);
        (session, replacement)
    }
}
