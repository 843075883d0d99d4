//! Parses the process's arguments, and runs the command that they name.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand};

use super::arguments::{in_house_style, one_of, set_language, translated};
use super::environment::Environment;
use super::environment::default_settings;
use super::{Failure, Launch, completions, line_input, stats};
use crate::i18n::{Language, Message, Phrase, say};
use crate::settings::names_of;
use crate::storage::{Problem, Store, load_settings, settings_path};
use crate::ui::Page;

/// The parts of the command line that differ from one game's program to the other's.
pub(crate) trait Program {
    const NAME: &'static str;
    /// The arguments for playing the game, which is what the program does when no subcommand is
    /// given.
    type Play: Args;
    /// The program's own subcommands.
    type Command: Subcommand;

    /// The first line of the help.
    fn about() -> Phrase;
    fn examples() -> Phrase;
    /// Writes the statistics on `page`, and returns them for `--json`.
    fn stats(store: &Store, page: &mut Page) -> (impl serde::Serialize, Option<Problem>);
    fn play(launch: Launch, arguments: &Self::Play) -> Result<(), Failure>;
    fn run(launch: Launch, command: &Self::Command) -> Result<(), Failure>;
}

#[derive(Subcommand)]
enum AnyCommand<Own: Subcommand> {
    #[command(flatten)]
    Own(Own),
    Stats(stats::Arguments),
    Completions(completions::Arguments),
}

pub(crate) fn main<P: Program>() -> ExitCode {
    // Uncaught, a write past `ulimit -f` would kill the process, and not just fail the save.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());

    let arguments: Vec<OsString> = std::env::args_os().collect();
    let launch = prepare_launch(asked_language(&arguments));
    let language = launch.settings.language;
    set_language(language);
    let outcome = dispatch::<P>(arguments, launch);
    line_input::pass_on_stop_signal();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(language),
    }
}

/// Builds the settings for this run.
fn prepare_launch(asked_language: Option<Language>) -> Launch {
    let environment = Environment::of_process();
    let mut settings = default_settings();
    let problems =
        settings_path().map(|path| load_settings(&path, &mut settings)).unwrap_or_default();
    let mut errors: Vec<Message> = problems.into_iter().map(Message::error).collect();
    if let Some(encoding) = &environment.other_encoding {
        settings.language = Language::English;
        settings.ascii = true;
        if asked_language.is_none() {
            errors.push(Message::info(say!(cli_other_encoding, encoding)));
        }
    }
    settings.language = asked_language.unwrap_or(settings.language);
    Launch::new(environment, settings, errors)
}

/// clap's help and errors must be in this language, so it is needed before clap parses.
fn asked_language(arguments: &[OsString]) -> Option<Language> {
    let words = arguments.iter().filter_map(|argument| argument.to_str());
    let mut words = words.flat_map(|word| word.splitn(2, '=')).skip_while(|&word| word != "--lang");
    words.nth(1)?.parse().ok()
}

fn dispatch<P: Program>(arguments: Vec<OsString>, launch: Launch) -> Result<(), Failure> {
    let mut program = command_line::<P>();
    let matches = match program.try_get_matches_from_mut(arguments) {
        // clap returns the text of --help and --version as an error.
        Err(help) if !help.use_stderr() => return Ok(write!(io::stdout(), "{help}")?),
        other => other?,
    };
    let Some(name) = matches.subcommand_name() else {
        return P::play(launch, &P::Play::from_arg_matches(&matches)?);
    };
    if let Some(flag) = flag_before_subcommand(&program, &matches) {
        let cause = say!(cli_before_command, flag, command = name);
        return Err(Failure::BadArguments(cause));
    }
    match AnyCommand::from_arg_matches(&matches)? {
        AnyCommand::Own(command) => P::run(launch, &command),
        AnyCommand::Stats(arguments) => stats::run::<P>(launch, &arguments),
        AnyCommand::Completions(arguments) => Ok(completions::run(program, &arguments)?),
    }
}

/// Finds a flag that has no effect where it stands, such as `--seed` in `--seed 1 stats`.
fn flag_before_subcommand<'a>(program: &'a Command, matches: &ArgMatches) -> Option<&'a str> {
    matches
        .ids()
        .filter(|id| matches.value_source(id.as_str()) == Some(ValueSource::CommandLine))
        .filter_map(|id| program.get_arguments().find(|argument| argument.get_id() == id))
        .find(|argument| !argument.is_global_set())?
        .get_long()
}

fn command_line<P: Program>() -> Command {
    let program = P::Play::augment_args(Command::new(P::NAME)).args(closing_flags());
    let program = AnyCommand::<P::Command>::augment_subcommands(program)
        .about(translated(P::about()))
        .long_about(None)
        .after_help(format!(
            "{}:\n{}",
            translated(say!(cli_examples)),
            translated(P::examples().indented())
        ))
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(translated(say!(cli_commands)));
    in_house_style(program)
}

/// No struct holds these: clap answers two itself, and `--lang` is read before parsing.
fn closing_flags() -> [Arg; 3] {
    let flag = |name: &'static str, help: Phrase| Arg::new(name).long(name).help(translated(help));
    [
        flag("lang", say!(cli_lang, codes = names_of::<Language>()))
            .action(ArgAction::Set)
            .value_name("LANG")
            .value_parser(one_of::<Language>())
            .global(true)
            .display_order(90),
        flag("help", say!(cli_help))
            .short('h')
            .action(ArgAction::Help)
            .global(true)
            .display_order(91),
        flag("version", say!(cli_version)).short('V').action(ArgAction::Version).display_order(92),
    ]
}
