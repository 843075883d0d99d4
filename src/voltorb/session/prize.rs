//! The prizes that the real game sells for coins. The prices come from the pret/pokeheartgold
//! decompilation.

use strum::VariantArray;

use crate::i18n::{Language, Phrase, Say, say};

/// The most coins that a player can hold in the real game.
pub(crate) const MOST_COINS: u64 = 50_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum City {
    Goldenrod,
    Celadon,
    Both,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Prize {
    pub(crate) coins: u64,
    pub(crate) city: City,
    /// The prize's TM number, if it is a TM (a Technical Machine, which teaches a Pokémon a move).
    machine: Option<u8>,
    message: &'static str,
}

impl Prize {
    /// Every prize, cheapest first.
    pub(crate) const ALL: [Self; 23] = [
        Self::new(200, City::Goldenrod, "prize_abra"),
        Self::new(700, City::Goldenrod, "prize_ekans"),
        Self::new(700, City::Goldenrod, "prize_sandshrew"),
        Self::new(1_000, City::Both, "prize_silk_scarf"),
        Self::new(1_000, City::Both, "prize_wide_lens"),
        Self::new(1_000, City::Both, "prize_zoom_lens"),
        Self::new(1_000, City::Both, "prize_metronome"),
        Self::new(2_000, City::Goldenrod, "prize_substitute").machine(90),
        Self::new(2_000, City::Celadon, "prize_endure").machine(58),
        Self::new(2_100, City::Goldenrod, "prize_dratini"),
        Self::new(3_333, City::Celadon, "prize_mr_mime"),
        Self::new(4_000, City::Goldenrod, "prize_swords_dance").machine(75),
        Self::new(4_000, City::Celadon, "prize_double_team").machine(32),
        Self::new(6_000, City::Goldenrod, "prize_rest").machine(44),
        Self::new(6_000, City::Celadon, "prize_hidden_power").machine(10),
        Self::new(6_666, City::Celadon, "prize_eevee"),
        Self::new(9_999, City::Celadon, "prize_porygon"),
        Self::new(10_000, City::Goldenrod, "prize_flamethrower").machine(35),
        Self::new(10_000, City::Goldenrod, "prize_ice_beam").machine(13),
        Self::new(10_000, City::Goldenrod, "prize_thunderbolt").machine(24),
        Self::new(10_000, City::Celadon, "prize_psychic").machine(29),
        Self::new(10_000, City::Celadon, "prize_gyro_ball").machine(74),
        Self::new(15_000, City::Celadon, "prize_giga_impact").machine(68),
    ];

    const fn new(coins: u64, city: City, message: &'static str) -> Self {
        Self { coins, city, machine: None, message }
    }

    const fn machine(self, number: u8) -> Self {
        Self { machine: Some(number), ..self }
    }

    /// Finds a prize by its name in any language.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|prize| prize.names().iter().any(|own| is_name(own, name)))
    }

    /// A TM goes by its move, its number or both, as in "TM13 Ice Beam".
    fn names(self) -> Vec<Phrase> {
        let name = Phrase::of_message(self.message, &[]);
        let numbered = self.machine.map(|number| say!(prize_machine).then("", number));
        let both = numbered.clone().map(|numbered| numbered.then(" ", &name));
        [self.phrase(), name].into_iter().chain(numbered).chain(both).collect()
    }
}

/// Compares letters and digits alone, whatever their case.
fn is_name(name: &Phrase, typed: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    Language::VARIANTS.iter().any(|&language| letters(&name.say(language)) == letters(typed))
}

impl Say for Prize {
    fn phrase(&self) -> Phrase {
        let name = Phrase::of_message(self.message, &[]);
        match self.machine {
            Some(number) => Phrase::of(format!("TM{number}")).then(" ", name),
            None => name,
        }
    }
}

impl Say for City {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Goldenrod => say!(city_goldenrod),
            Self::Celadon => say!(city_celadon),
            Self::Both => say!(city_both),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Target {
    pub(crate) coins: u64,
    pub(crate) prize: Option<Prize>,
}

impl Target {
    pub(crate) fn of_coins(coins: u64) -> Self {
        Self { coins, prize: None }
    }

    /// Returns the prizes that this coin target is for.
    pub(crate) fn prizes(self) -> Vec<Prize> {
        match self.prize {
            Some(prize) => vec![prize],
            None => Prize::ALL.into_iter().filter(|prize| prize.coins == self.coins).collect(),
        }
    }
}

impl From<Prize> for Target {
    fn from(prize: Prize) -> Self {
        Self { coins: prize.coins, prize: Some(prize) }
    }
}
