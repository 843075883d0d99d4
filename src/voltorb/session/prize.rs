//! The prizes that the real game sells for coins. The prices come from the pret/pokeheartgold
//! decompilation.

use crate::i18n::{Language, Say};

/// The most coins that a player can hold in the real game.
pub(crate) const MOST_COINS: u64 = 50_000;

/// The city in the real game where a prize can be bought.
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
    korean: &'static str,
    english: &'static str,
}

impl Prize {
    /// Every prize, cheapest first.
    pub(crate) const ALL: [Self; 23] = [
        Self::new(200, City::Goldenrod, "캐이시", "Abra"),
        Self::new(700, City::Goldenrod, "아보", "Ekans"),
        Self::new(700, City::Goldenrod, "모래두지", "Sandshrew"),
        Self::new(1_000, City::Both, "실크스카프", "Silk Scarf"),
        Self::new(1_000, City::Both, "광각렌즈", "Wide Lens"),
        Self::new(1_000, City::Both, "포커스렌즈", "Zoom Lens"),
        Self::new(1_000, City::Both, "메트로놈", "Metronome"),
        Self::new(2_000, City::Goldenrod, "대타출동", "Substitute").machine(90),
        Self::new(2_000, City::Celadon, "버티기", "Endure").machine(58),
        Self::new(2_100, City::Goldenrod, "미뇽", "Dratini"),
        Self::new(3_333, City::Celadon, "마임맨", "Mr. Mime"),
        Self::new(4_000, City::Goldenrod, "칼춤", "Swords Dance").machine(75),
        Self::new(4_000, City::Celadon, "그림자분신", "Double Team").machine(32),
        Self::new(6_000, City::Goldenrod, "잠자기", "Rest").machine(44),
        Self::new(6_000, City::Celadon, "잠재파워", "Hidden Power").machine(10),
        Self::new(6_666, City::Celadon, "이브이", "Eevee"),
        Self::new(9_999, City::Celadon, "폴리곤", "Porygon"),
        Self::new(10_000, City::Goldenrod, "화염방사", "Flamethrower").machine(35),
        Self::new(10_000, City::Goldenrod, "냉동빔", "Ice Beam").machine(13),
        Self::new(10_000, City::Goldenrod, "10만볼트", "Thunderbolt").machine(24),
        Self::new(10_000, City::Celadon, "사이코키네시스", "Psychic").machine(29),
        Self::new(10_000, City::Celadon, "자이로볼", "Gyro Ball").machine(74),
        Self::new(15_000, City::Celadon, "기가임팩트", "Giga Impact").machine(68),
    ];

    const fn new(coins: u64, city: City, korean: &'static str, english: &'static str) -> Self {
        Self { coins, city, machine: None, korean, english }
    }

    const fn machine(self, number: u8) -> Self {
        Self { machine: Some(number), ..self }
    }

    /// Finds a prize by its Korean or English name, ignoring letter case, spaces and punctuation.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let wanted = letters_of(name);
        Self::ALL.into_iter().find(|prize| prize.names().any(|own| letters_of(&own) == wanted))
    }

    /// Returns every name that the player may type for this prize. A TM (an item that teaches a
    /// move) can be named by its move, its number, or both, as in "TM13 Ice Beam".
    fn names(self) -> impl Iterator<Item = String> {
        let mut names = vec![self.korean.to_owned(), self.english.to_owned()];
        if let Some(number) = self.machine {
            for label in [format!("TM{number}"), format!("기술머신{number}")] {
                names.push(format!("{label} {}", self.korean));
                names.push(format!("{label} {}", self.english));
                names.push(label);
            }
        }
        names.into_iter()
    }
}

fn letters_of(name: &str) -> String {
    name.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), "")
}

impl Say for Prize {
    fn say(&self, language: Language) -> String {
        let name = language.pick(self.korean, self.english);
        match self.machine {
            Some(number) => format!("TM{number} {name}"),
            None => name.to_owned(),
        }
    }
}

/// The number of coins that a player wants to reach, usually to buy a prize.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Target {
    pub(crate) coins: u64,
    /// The prize that the player chose. `None` if they gave only a number.
    pub(crate) prize: Option<Prize>,
}

impl Target {
    pub(crate) fn of_coins(coins: u64) -> Self {
        Self { coins, prize: None }
    }

    /// Returns a target of enough coins to buy the prize called `name`. The name may also be "held
    /// item", which stands for any of the four items that cost 1,000 coins.
    pub(crate) fn named(name: &str) -> Option<Self> {
        if ["helditem", "지니는도구"].contains(&letters_of(name).as_str()) {
            return Some(Self::of_coins(1_000));
        }
        Prize::named(name).map(Self::from)
    }

    /// Returns the prizes that this coin target is for. That is the prize that the player named or,
    /// if they gave only a number of coins, every prize that costs exactly that much.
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
