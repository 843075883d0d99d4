//! Translated help texts and value parsers with translated errors, for use in clap's `#[arg]`
//! attributes.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::OnceLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command, ValueHint};
use strum::VariantArray;

use crate::i18n::{Language, Say, say};
use crate::settings::names_of;

/// Global, because clap's derive attributes can't take a parameter.
static LANGUAGE: OnceLock<Language> = OnceLock::new();

pub(super) fn set_language(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

/// Translates `text` into the language of `--help`.
pub(crate) fn translated(text: impl Say) -> String {
    text.say(LANGUAGE.get().copied().unwrap_or(Language::English))
}

/// A parser that takes the name of one of an enum's values, in any letter case.
pub(crate) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr + Into<&'static str> + Copy + Send + Sync,
{
    PossibleValuesParser::new(names_of::<T>()).try_map(|typed| {
        let no_choice = |_| translated(say!(cli_not_a_choice, choices = names_of::<T>()));
        typed.to_lowercase().parse().map_err(no_choice)
    })
}

/// A parser for whole numbers in `range`.
pub(crate) fn number<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + PartialOrd + Say + Copy + Send + Sync + 'static,
{
    move |text: &str| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            translated(say!(cli_not_a_number, least = range.start(), most = range.end()))
        })
    }
}

pub(super) fn in_house_style(command: Command) -> Command {
    let usage = translated(say!(cli_usage));
    command
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
        .disable_help_flag(true)
        .mut_args(argument_in_house_style)
        .mut_subcommands(in_house_style)
}

fn argument_in_house_style(argument: Arg) -> Arg {
    let mut argument = argument.help_heading(translated(say!(cli_options)));
    if !argument.get_action().takes_values() {
        return argument;
    }
    // Without a `ValueHint`, shell completion would offer file names for the value.
    if argument.get_value_hint() == ValueHint::Unknown {
        argument = argument.value_hint(ValueHint::Other);
    }
    // Make clap report the -1 in `--level -1` as an invalid level, and not as an unknown flag.
    if !argument.is_positional() {
        argument = argument.allow_negative_numbers(true);
    }
    // clap would list the choices and the default in English. Our help lines give them already.
    argument.ignore_case(true).hide_possible_values(true).hide_default_value(true)
}
