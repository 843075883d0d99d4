//! Percentages.

use std::fmt::{self, Display};

use super::say_as_displayed;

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
    fn percentages_never_round_to_certainty() {
        let chances = [0.0, 1e-12, 0.005, 0.354, 0.995, 1.0 - 1e-12, 1.0];
        let whole = chances.map(|chance| Percent::Whole(chance).to_string());
        assert_eq!(whole, ["0%", "<1%", "<1%", "35%", ">99%", ">99%", "100%"]);
        let tenths = chances.map(|chance| Percent::Tenths(chance).to_string());
        assert_eq!(tenths, ["0%", "<0.1%", "0.5%", "35.4%", "99.5%", ">99.9%", "100%"]);
    }
}
