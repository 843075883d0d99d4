//! Counts and percentages.

use std::fmt::{self, Display};

use super::{Language, Say, say_as_displayed};

/// A number with its unit: "1 coin", but "2 coins".
#[derive(Debug, Clone, Copy)]
pub(crate) struct Count {
    pub(crate) number: u64,
    /// The unit's name in Korean (a counting word such as 개) and in English (a singular noun).
    pub(crate) unit: [&'static str; 2],
}

impl Say for Count {
    fn say(&self, language: Language) -> String {
        Amount { figure: self.number.to_string(), unit: self.unit }.say(language)
    }
}

/// A number that is already formatted as text, such as `1.5` or `~1`, with its unit.
#[derive(Debug, Clone)]
pub(crate) struct Amount {
    pub(crate) figure: String,
    /// The unit's name in Korean (a counting word such as 개) and in English (a singular noun).
    pub(crate) unit: [&'static str; 2],
}

impl Say for Amount {
    fn say(&self, language: Language) -> String {
        let Self { figure, unit: [counter, noun] } = self;
        let is_one = figure.trim_start_matches(|symbol: char| !symbol.is_numeric()) == "1";
        let plural = if is_one { "" } else { "s" };
        language.pick(format!("{figure}{counter}"), format!("{figure} {noun}{plural}"))
    }
}

/// A probability from 0 to 1, displayed as a percentage. Only exactly 0 and 1 are shown as 0% and
/// 100%. Values very close to them are shown as, for example, `<1%` and `>99%`.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Percent {
    Whole(f64),
    Tenths(f64),
}

impl Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (chance, places, step) = match *self {
            Self::Whole(chance) => (chance, 0, 1.0),
            Self::Tenths(chance) => (chance, 1, 0.1),
        };
        f.pad(&match chance * 100.0 {
            _ if chance <= 0.0 => "0%".to_owned(),
            _ if chance >= 1.0 => "100%".to_owned(),
            percent if percent < step => format!("<{step}%"),
            percent if percent > 100.0 - step => format!(">{}%", 100.0 - step),
            percent => format!("{percent:.places$}%"),
        })
    }
}

say_as_displayed!(Percent);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_takes_the_singular() {
        let coins = |figure: &str| {
            Amount { figure: figure.into(), unit: ["개", "coin"] }.say(Language::English)
        };
        let said = ["0", "1", "~1", "1.5", "11"].map(coins);
        assert_eq!(said, ["0 coins", "1 coin", "~1 coin", "1.5 coins", "11 coins"]);
    }

    #[test]
    fn percentages_never_round_to_certainty() {
        let chances = [0.0, 1e-12, 0.005, 0.354, 0.995, 1.0 - 1e-12, 1.0];
        let whole = chances.map(|chance| Percent::Whole(chance).to_string());
        assert_eq!(whole, ["0%", "<1%", "<1%", "35%", ">99%", ">99%", "100%"]);
        let tenths = chances.map(|chance| Percent::Tenths(chance).to_string());
        assert_eq!(tenths, ["0%", "<0.1%", "0.5%", "35.4%", "99.5%", ">99.9%", "100%"]);
    }
}
