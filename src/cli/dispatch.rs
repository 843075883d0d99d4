//! From the process's arguments to the command that they name.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Command;
use clap::parser::ValueSource;
use clap_complete::Shell;

use super::environment::{default_settings, other_encoding};
use super::text::Text;
use super::{Failure, Launch, completions};
use crate::i18n::{Language, Message, Phrase};
use crate::settings::Settings;
use crate::storage::{Problem, Store, load_settings, settings_path};
use crate::ui::Page;

pub(crate) trait Program {
    fn command(language: Language) -> Command;
    /// Reads the records, writes them on `page`, and returns them for `--json`.
    fn stats(store: &Store, page: &mut Page) -> (impl serde::Serialize, Option<Problem>);
    /// Plays, or runs one of the program's own commands.
    fn run(command: Option<&str>, launch: Launch) -> Result<(), Failure>;
}

pub(crate) fn main<P: Program>() -> ExitCode {
    // Exceeding a file size limit must be a failed save, not the end of the program.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());

    let mut settings = default_settings();
    let problems =
        settings_path().map(|path| load_settings(&path, &mut settings)).unwrap_or_default();
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let mut errors: Vec<Message> = problems.into_iter().map(Message::error).collect();
    let asked = asked_language(&arguments);
    if let Some(encoding) = other_encoding() {
        (settings.language, settings.ascii) = (Language::English, true);
        errors.extend(asked.is_none().then(|| Message::info(Text::OtherEncoding(encoding))));
    }
    settings.language = asked.unwrap_or(settings.language);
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

fn print_completions(command: Command, launch: &Launch) -> Result<(), Failure> {
    let shell =
        launch.value::<String>("shell").and_then(|name| name.parse().ok()).unwrap_or(Shell::Bash);
    Ok(io::stdout().write_all(completions::script(shell, command).as_bytes())?)
}

fn print_stats<P: Program>(mut launch: Launch) -> Result<(), Failure> {
    let (store, mut page) = (Store::of_user(), launch.page());
    let (stats, problem) = P::stats(&store, &mut page);
    let json = serde_json::to_string(&stats).map_err(io::Error::from)?;
    drop(stats);
    launch.errors.extend(problem.map(Message::error));
    launch.warn();
    Ok(launch.console().line(if launch.flag("json") { json } else { page.to_text() })?)
}
