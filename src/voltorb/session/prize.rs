//! What the real game sells for coins, at the prices that the pret/pokeheartgold decompilation records.

use crate::i18n::{Language, Say};

/// What the coin case holds.
pub(crate) const MOST_COINS: u64 = 50_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Prize {
    pub(crate) coins: u64,
    korean: &'static str,
    english: &'static str,
}

impl Prize {
    pub(crate) const ALL: [Self; 12] = [
        Self::new(200, "캐이시", "Abra"),
        Self::new(700, "아보, 모래두지", "Ekans, Sandshrew"),
        Self::new(1_000, "지니는 도구", "Held item"),
        Self::new(2_000, "기술머신", "TM"),
        Self::new(2_100, "미뇽", "Dratini"),
        Self::new(3_333, "마임맨", "Mr. Mime"),
        Self::new(4_000, "기술머신", "TM"),
        Self::new(6_000, "기술머신", "TM"),
        Self::new(6_666, "이브이", "Eevee"),
        Self::new(9_999, "폴리곤", "Porygon"),
        Self::new(10_000, "기술머신", "TM"),
        Self::new(15_000, "기술머신", "TM"),
    ];

    const fn new(coins: u64, korean: &'static str, english: &'static str) -> Self {
        Self { coins, korean, english }
    }

    /// The one prize with this name in either language, whatever its case, spaces and dots.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let letters =
            |text: &str| text.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
        let has_name = |it: &Self| {
            it.korean
                .split(',')
                .chain(it.english.split(','))
                .any(|own| letters(own) == letters(name))
        };
        let mut found = Self::ALL.into_iter().filter(has_name);
        found.next().filter(|_| found.next().is_none())
    }

    pub(crate) fn at(coins: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.coins == coins)
    }
}

impl Say for Prize {
    fn say(&self, language: Language) -> String {
        language.pick(self.korean, self.english).to_owned()
    }
}
