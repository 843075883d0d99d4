//! The Fluent messages of `assets/words`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use strum::VariantArray;

pub(crate) use self::generated::Signature;
use super::{Language, Phrase, Say};

// Lessons look their messages up while running, so a test finds the unused ones, not the compiler.
#[allow(non_camel_case_types, dead_code, clippy::all, clippy::pedantic)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/words.rs"));
}

/// The [`Phrase`] of a message, as in `say!(game_flipped, at)` or `say!(unit_coins, count = 3)`.
/// An argument is anything that implements [`Say`].
macro_rules! say {
    ($name:ident $(, $argument:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::i18n::Signature::$name { $($argument: ()),* };
        $crate::i18n::Phrase::of_message(
            stringify!($name),
            &[$((stringify!($argument), &$crate::i18n::say!(@value $argument $($value)?))),*],
        )
    }};
    (@value $argument:ident) => { $argument };
    (@value $argument:ident $value:expr) => { $value };
}
pub(crate) use say;

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: LazyLock<Vec<Bundle>> =
    LazyLock::new(|| Language::VARIANTS.iter().copied().map(bundle).collect());

fn bundle(language: Language) -> Bundle {
    let code: &str = language.into();
    let mut bundle = Bundle::new_concurrent(code.parse().into_iter().collect());
    // Terminals and scripts would get the isolation marks that Fluent puts around each argument.
    bundle.set_use_isolating(false);
    bundle.add_function("PARTICLE", with_particle).expect("the only function");
    for (_, text) in generated::FILES.iter().filter(|&&(folder, _)| folder == code) {
        let file = FluentResource::try_new((*text).to_owned()).expect("the build parsed it");
        bundle.add_resource_overriding(file);
    }
    bundle
}

/// `PARTICLE($word, "은", "는")` is the word with the Korean particle that suits its last sound.
fn with_particle<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [word, FluentValue::String(closed), FluentValue::String(open)] = arguments else {
        return FluentValue::Error;
    };
    let word = match word {
        FluentValue::Number(number) => number.as_string(),
        FluentValue::String(text) => text.clone(),
        _ => return FluentValue::Error,
    };
    let is_closed = match word.chars().last() {
        // These are read with a final ㄹ, which takes 로 as a vowel does.
        Some('1' | '7' | '8') => !closed.starts_with('으'),
        Some(syllable @ '가'..='힣') => match (u32::from(syllable) - u32::from('가')) % 28 {
            0 => false,
            8 => !closed.starts_with('으'),
            _ => true,
        },
        other => matches!(other, Some('0' | '3' | '6')),
    };
    format!("{word}{}", if is_closed { closed } else { open }).into()
}

/// A whole number selects a plural form. Anything else, such as `1.0` or `07`, stays as written.
fn argument_value(text: String) -> FluentValue<'static> {
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

fn format(name: &str, arguments: &[(&str, &dyn Say)], language: Language) -> Option<String> {
    let bundle = &BUNDLES[language as usize];
    let value_of = |&(name, value): &(_, &dyn Say)| (name, argument_value(value.say(language)));
    let arguments: FluentArgs = arguments.iter().map(value_of).collect();
    let mut errors = Vec::new();
    let pattern = bundle.get_message(name)?.value()?;
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{name}: {errors:?}");
    Some(text)
}

impl Phrase {
    /// What [`say!`] calls. A message that a language lacks shows as its name.
    pub(crate) fn of_message(name: &str, arguments: &[(&str, &dyn Say)]) -> Self {
        Self::from_fn(|language| format(name, arguments, language).unwrap_or_else(|| name.into()))
    }

    /// A message with no arguments, whose name comes from a table in `assets`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        BUNDLES[Language::English as usize].has_message(name).then(|| Self::of_message(name, &[]))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;

    fn names_in(language: Language) -> Vec<&'static str> {
        let files = generated::FILES.iter().filter(|(code, _)| code.parse() == Ok(language));
        let lines = files.flat_map(|(_, text)| text.lines());
        let heads = lines.filter(|line| line.starts_with(char::is_alphabetic));
        heads.filter_map(|line| line.split([' ', '=']).next()).collect()
    }

    #[test]
    fn each_folder_is_a_language_that_has_every_message_once() {
        for (code, _) in generated::FILES {
            assert!(code.parse::<Language>().is_ok(), "{code} isn't in Language");
        }
        let all: BTreeSet<_> = Language::VARIANTS.iter().copied().flat_map(names_in).collect();
        assert!(all.contains("bridge_name"));
        for &language in Language::VARIANTS {
            let names = names_in(language);
            for name in &all {
                let count = names.iter().filter(|&other| other == name).count();
                assert_eq!(count, 1, "{name} in {language:?}");
            }
        }
    }

    #[test]
    fn every_message_is_used() {
        let source = rust_under(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")));
        let said = source.split("say!(").map(|call| call.trim_start().split([',', ')']).next());
        let said: BTreeSet<_> = said.flatten().collect();
        let mut unused = names_in(Language::English);
        // Prizes look theirs up by a quoted name. So do lessons, which have a test of their own.
        unused.retain(|name| !said.contains(name) && !source.contains(&format!("\"{name}\"")));
        let lessons = include_str!("../../assets/words/en/lessons.ftl");
        unused.retain(|name| !(name.starts_with("lesson_") && lessons.contains(name)));
        assert_eq!(unused, [""; 0]);
    }

    fn rust_under(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| rust_under(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }

    #[test]
    fn particles_follow_the_last_sound() {
        let with = |word: &str, closed, open| {
            let arguments = [argument_value(word.to_owned()), FluentValue::from(closed), open];
            with_particle(&arguments, &FluentArgs::new())
        };
        for expected in ["A1은", "B2는", "C3은", "D4는", "E5는", "찌리리공은", "카드는"]
        {
            let word = expected.trim_end_matches(['은', '는']);
            assert_eq!(with(word, "은", "는".into()), expected.into());
        }
        for expected in ["1로", "2로", "3으로", "찌리리공으로", "레벨로"] {
            let word = expected.trim_end_matches(['으', '로']);
            assert_eq!(with(word, "으로", "로".into()), expected.into());
        }
    }

    #[test]
    fn only_a_plain_one_is_singular_and_no_digit_is_lost() {
        let coins = |count: &str| say!(unit_coins, count).say(Language::English);
        assert_eq!(["1", "1.0", "12"].map(coins), ["1 coin", "1.0 coins", "12 coins"]);
        assert_eq!(coins("18446744073709551615"), "18446744073709551615 coins");
    }
}
