//! How a visit is saved. Restoring gives `None` for what the program can't have written.

use serde::{Deserialize, Serialize};

use super::format_1::Snapshots;
use super::{
    Draft, Ending, Entry, Fact, Ledger, OddsFrom, Origin, RoundResult, Row, SeenRound, Visit,
};
use crate::i18n::{Language, Say};
use crate::storage::Saved;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::{Card, Clue, Clues, Level, Levels, Line, Outcome, Position, Rules};
use crate::voltorb::session::{MOST_COINS, Prize, Target};

/// A clue's field takes a second digit only after a 0 or a 1.
const LARGEST_TYPED: u8 = 19;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedVisit {
    rules: String,
    #[serde(flatten)]
    history: History,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum History {
    Ledger(SavedLedger),
    #[serde(skip_serializing)]
    Format1(Box<Snapshots>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedLedger {
    pub(super) settled: Vec<SavedRow>,
    pub(super) entries: Vec<Vec<SavedRow>>,
    pub(super) undone: Vec<Vec<SavedRow>>,
    pub(super) draft: Option<Draft>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedRow {
    Round(SavedRound),
    Total(u64),
    CoinsMissed,
    Levels(Vec<u8>),
    Streak(u32),
    /// A prize goes by its English name.
    Target {
        coins: Option<u64>,
        prize: Option<String>,
    },
    Goal(String),
    CluesAlone(bool),
    LeftTable,
    NextRound,
    StartOver(String),
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedRound {
    pub(super) number: u32,
    #[serde(with = "SavedOrigin")]
    pub(super) origin: Origin,
    pub(super) levels: Option<Vec<u8>>,
    #[serde(flatten)]
    pub(super) board: SavedBoard,
    pub(super) ending: Option<SavedEnding>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Origin", rename_all = "snake_case")]
enum SavedOrigin {
    Asked,
    Typed,
    Pictured,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedBoard {
    /// The sum and the Voltorbs of each line.
    pub(super) clues: Option<Vec<[u8; 2]>>,
    /// Each card's face, `?` if it is hidden, or `!` if it is a Voltorb that was worked out.
    pub(super) cards: String,
    pub(super) last: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedEnding {
    CashedOut,
    Unseen(Vec<SavedResult>),
    Untold,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedResult {
    #[serde(with = "SavedOutcome")]
    pub(super) outcome: Outcome,
    pub(super) coins: u64,
    may_be_more: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome", rename_all = "snake_case")]
enum SavedOutcome {
    Won,
    Lost,
    CashedOut,
}

impl SavedRow {
    fn of(row: &Row) -> Self {
        match *row {
            Row::Round(ref round) => Self::Round(SavedRound::of(round)),
            Row::Fact(Fact::Total(coins)) => Self::Total(coins),
            Row::Fact(Fact::CoinsMissed) => Self::CoinsMissed,
            Row::Fact(Fact::Levels(levels)) => Self::Levels(level_numbers(levels)),
            Row::Fact(Fact::Streak(streak)) => Self::Streak(streak),
            Row::Fact(Fact::Target(target)) => Self::Target {
                coins: target.map(|target| target.coins),
                prize: target
                    .and_then(|target| target.prize)
                    .map(|prize| prize.say(Language::English)),
            },
            Row::Fact(Fact::Goal(goal)) => Self::Goal(goal.to_string()),
            Row::Fact(Fact::Odds(odds)) => Self::CluesAlone(odds == OddsFrom::CluesAlone),
            Row::Fact(Fact::LeftTable) => Self::LeftTable,
            Row::Fact(Fact::NextRound) => Self::NextRound,
            Row::Fact(Fact::StartOver(goal)) => Self::StartOver(goal.to_string()),
        }
    }

    fn restore(self, rules: Rules) -> Option<Row> {
        Some(Row::Fact(match self {
            Self::Round(round) => return round.restore(rules).map(Row::Round),
            Self::Total(coins) if rules.capped(coins) == coins => Fact::Total(coins),
            Self::CoinsMissed => Fact::CoinsMissed,
            Self::Levels(numbers) => Fact::Levels(restore_levels(&numbers, rules)?),
            Self::Streak(streak) => Fact::Streak(streak),
            Self::Target { coins: coins @ (None | Some(1..=MOST_COINS)), prize } => {
                let prize = prize.and_then(|name| Prize::named(&name));
                Fact::Target(coins.map(|coins| Target { coins, prize }))
            }
            Self::Goal(name) => {
                Fact::Goal(name.parse().ok().filter(|goal: &GoalKind| goal.applies_under(rules))?)
            }
            Self::CluesAlone(true) => Fact::Odds(OddsFrom::CluesAlone),
            Self::CluesAlone(false) => Fact::Odds(OddsFrom::Level),
            Self::LeftTable => Fact::LeftTable,
            Self::NextRound => Fact::NextRound,
            Self::StartOver(name) => Fact::StartOver(name.parse().ok()?),
            Self::Total(_) | Self::Target { .. } => return None,
        }))
    }
}

impl SavedRound {
    fn of(round: &SeenRound) -> Self {
        let symbol = |at| match round.card(at) {
            Some(card) => card.to_string(),
            None if round.known_voltorbs.contains(at) => "!".to_owned(),
            None => "?".to_owned(),
        };
        let pairs = |clues: Clues| {
            Line::all().map(|line| clues.get(line)).map(|clue| [clue.sum, clue.voltorbs]).collect()
        };
        let saved = |&RoundResult { outcome, coins, may_be_more }| SavedResult {
            outcome,
            coins,
            may_be_more,
        };
        Self {
            number: round.number,
            origin: round.origin,
            levels: round.levels.map(level_numbers),
            board: SavedBoard {
                clues: round.clues.map(pairs),
                cards: Position::all().map(symbol).collect(),
                last: round.last.map(|at| at.to_string()),
            },
            ending: match &round.ending {
                Ending::ByTheCards => None,
                Ending::CashedOut => Some(SavedEnding::CashedOut),
                Ending::Unseen(results) => {
                    Some(SavedEnding::Unseen(results.iter().map(saved).collect()))
                }
                Ending::Untold => Some(SavedEnding::Untold),
            },
        }
    }

    fn restore(self, rules: Rules) -> Option<SeenRound> {
        let SavedBoard { clues, cards, last } = self.board;
        let allowed = if clues.is_some() { "123X?!" } else { "?" };
        let symbols = cards.chars().map(|symbol| allowed.contains(symbol).then_some(symbol));
        let symbols: [char; 25] = symbols.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let restored = |SavedResult { outcome, coins, may_be_more }| RoundResult {
            outcome,
            coins,
            may_be_more,
        };
        Some(SeenRound {
            number: self.number,
            origin: self.origin,
            levels: if_given(self.levels, |numbers| restore_levels(&numbers, rules))?,
            clues: if_given(clues, restore_clues)?,
            cards: symbols.map(Card::from_symbol),
            last: if_given(last, |name| name.parse().ok())?,
            known_voltorbs: Position::all().filter(|at| symbols[at.index()] == '!').collect(),
            ending: match self.ending {
                None => Ending::ByTheCards,
                Some(SavedEnding::CashedOut) => Ending::CashedOut,
                Some(SavedEnding::Unseen(results)) if results.is_empty() => return None,
                Some(SavedEnding::Unseen(results)) => {
                    Ending::Unseen(results.into_iter().map(restored).collect())
                }
                Some(SavedEnding::Untold) => Ending::Untold,
            },
        })
    }
}

/// A field may be absent, but not wrong.
#[allow(clippy::option_option)]
fn if_given<S, T>(saved: Option<S>, restore: impl FnOnce(S) -> Option<T>) -> Option<Option<T>> {
    saved.map_or(Some(None), |saved| restore(saved).map(Some))
}

fn level_numbers(levels: Levels) -> Vec<u8> {
    levels.iter().map(Level::get).collect()
}

fn restore_levels(numbers: &[u8], rules: Rules) -> Option<Levels> {
    let level = |&number| Level::new(number).filter(|&level| level <= rules.top_level());
    numbers.iter().map(level).collect::<Option<Levels>>().filter(|levels| !levels.is_empty())
}

fn restore_clues(pairs: Vec<[u8; 2]>) -> Option<Clues> {
    let pairs: [[u8; 2]; 10] = pairs.try_into().ok()?;
    Clues::new(pairs.map(|[sum, voltorbs]| Clue { sum, voltorbs })).ok()
}

impl Saved for Visit {
    const FOLDER: &'static str = "assistant";
    type State = SavedVisit;
    type Entry = ();
    type Record = ();

    fn slot(&self) -> Option<String> {
        Some(self.settled.rules.to_string())
    }

    fn is_setup(name: &str) -> bool {
        name.parse::<Rules>().is_ok()
    }

    fn daily_id(&self) -> Option<String> {
        None
    }

    fn state(&self) -> SavedVisit {
        let saved = |rows: &Entry| rows.iter().map(SavedRow::of).collect();
        let history = History::Ledger(SavedLedger {
            settled: saved(&self.settled.rows),
            entries: self.entries.iter().map(saved).collect(),
            undone: self.undone.iter().map(saved).collect(),
            draft: self.draft,
        });
        SavedVisit { rules: self.settled.rules.to_string(), history }
    }

    fn restore(saved: SavedVisit, _: Vec<()>) -> Option<Self> {
        let rules = saved.rules.parse().ok()?;
        let SavedLedger { settled, entries, undone, draft } = match saved.history {
            History::Ledger(ledger) => ledger,
            History::Format1(snapshots) => snapshots.into_ledger(),
        };
        let restored = |rows: Vec<SavedRow>| {
            rows.into_iter().map(|row| row.restore(rules)).collect::<Option<Entry>>()
        };
        let is_typable = draft.iter().flatten().flatten().all(|&number| number <= LARGEST_TYPED);
        is_typable.then_some(Self {
            settled: Ledger { rules, rows: restored(settled)? },
            entries: entries.into_iter().map(restored).collect::<Option<_>>()?,
            undone: undone.into_iter().map(restored).collect::<Option<_>>()?,
            draft,
        })
    }

    fn record(&self) -> Option<(String, ())> {
        None
    }

    fn has_begun(&self) -> bool {
        !self.entries.is_empty() || !self.undone.is_empty() || self.draft.is_some()
    }

    /// Settings alone mustn't put a visit ahead of one that was played.
    fn has_progress(&self) -> bool {
        let mut rows = self.entries.iter().chain(&self.undone).flatten().chain(&self.settled.rows);
        self.draft.is_some()
            || rows.any(|row| matches!(row, Row::Round(_) | Row::Fact(Fact::Total(1..))))
    }

    /// Even starting over can be undone.
    fn is_over(&self) -> bool {
        false
    }

    fn end(&mut self) {
        self.commit(vec![Row::Fact(Fact::StartOver(self.ledger().standing().goal))]);
        self.draft = None;
    }
}
