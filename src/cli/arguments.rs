//! Building blocks for the two programs' arguments, with help in the player's language.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueHint};

use super::text::Text;
use crate::i18n::{Language, Say};
use crate::settings::Setting;

/// `--name`, with no value.
pub(crate) fn flag(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

/// `--name VALUE`, where the value is no file name.
pub(crate) fn option(name: &'static str, value: &'static str, help: String) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(value)
        .value_hint(ValueHint::Other)
        .help(help)
        .allow_negative_numbers(true)
}

/// Limits `argument` to `choices`, in any letter case. Its help lists them already.
pub(crate) fn choice(argument: Arg, choices: &[&'static str]) -> Arg {
    let parser = PossibleValuesParser::new(choices).map(|value| value.to_ascii_lowercase());
    argument.value_parser(parser).ignore_case(true).hide_possible_values(true)
}

/// A parser for whole numbers in `range`.
pub(crate) fn number(
    range: RangeInclusive<u64>,
    language: Language,
) -> impl TypedValueParser<Value = u64> {
    move |text: &str| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| Text::NotANumber(*range.start(), *range.end()).say(language))
    }
}

pub(crate) fn subcommand(name: &'static str, about: String, language: Language) -> Command {
    let usage = Text::Usage.say(language);
    Command::new(name)
        .about(about)
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
        .disable_help_flag(true)
        .next_help_heading(Text::Options.say(language))
}

/// A program with the commands and flags that both have.
pub(crate) fn program(
    name: &'static str,
    [about, examples]: [String; 2],
    own: Vec<Arg>,
    language: Language,
) -> Command {
    let say = |text: Text| text.say(language);
    let shells = ["bash", "zsh", "fish", "powershell"];
    let shell = Arg::new("shell").value_name("SHELL").required(true).help(shells.join(", "));
    subcommand(name, about, language)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(say(Text::Commands))
        .after_help(format!("{}:\n{examples}", say(Text::Examples)))
        .args(own)
        .arg(
            choice(option("lang", "LANG", say(Text::Lang)), Setting::Language.choices())
                .global(true)
                .display_order(90),
        )
        .arg(
            flag("help", say(Text::Help))
                .short('h')
                .action(ArgAction::Help)
                .global(true)
                .display_order(91),
        )
        .arg(
            flag("version", say(Text::Version))
                .short('V')
                .action(ArgAction::Version)
                .display_order(92),
        )
        .subcommand(subcommand("stats", say(Text::Stats), language).display_order(90).args([
            flag("json", say(Text::Json)),
            flag("ascii", say(Text::Ascii)),
            flag("plain", say(Text::PlainStats)),
            flag("spoken", say(Text::PlainStats)),
        ]))
        .subcommand(
            subcommand("completions", say(Text::Completions), language)
                .display_order(91)
                .arg(choice(shell, &shells)),
        )
}

/// The flags of every game. `--daily` excludes the game's `own` set-up and practice flags.
pub(crate) fn play_arguments(own: Vec<Arg>, language: Language) -> Vec<Arg> {
    let say = |text: Text| text.say(language);
    let daily = flag("daily", say(Text::Daily))
        .conflicts_with("seed")
        .conflicts_with_all(own.iter().map(Arg::get_id));
    let shared = [
        option("seed", "N", say(Text::Seed)).value_parser(number(0..=u64::MAX, language)),
        daily,
        flag("new", say(Text::New)),
        no_save(language),
        flag("no-animation", say(Text::NoAnimation)),
    ];
    own.into_iter().chain(shared).chain(screen_arguments(language)).collect()
}

/// The flags of everything that has a full screen.
pub(crate) fn screen_arguments(language: Language) -> [Arg; 5] {
    let say = |text: Text| text.say(language);
    [
        flag("no-mouse", say(Text::NoMouse)),
        choice(option("theme", "NAME", say(Text::Theme)), Setting::Theme.choices()),
        flag("ascii", say(Text::Ascii)),
        flag("plain", say(Text::Plain)),
        flag("spoken", say(Text::Spoken)),
    ]
}

pub(crate) fn no_save(language: Language) -> Arg {
    flag("no-save", Text::NoSave.say(language))
}
