//! The assistant's save format. Fields added after release 1.1.0 have defaults, so that older saves
//! still load.

use serde::{Deserialize, Serialize};

use super::{
    EndedRound, MOST_COINS, OpenEnding, PossibleEnding, Prize, RoundResult, Snapshot, Target, Visit,
};
use crate::i18n::{Language, Say};
use crate::storage::Saved;
use crate::voltorb::analysis::{GoalKind, ObservedRound, PossibleLevels};
use crate::voltorb::domain::{Card, Clue, Clues, Level, Line, Outcome, Position, Rules};

/// The largest number that can be typed into a clue's field. A field takes a second digit only
/// after a 0 or a 1, so the limit is 19.
const LARGEST_TYPED: u8 = 19;

/// The error for a save that holds values which the program could not have written.
struct Damaged;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedVisit {
    rules: String,
    now: SavedSnapshot,
    earlier: Vec<SavedSnapshot>,
    undone: Vec<SavedSnapshot>,
    /// The clues that the player was partway through typing. Elements 1 to 20 are the sum and the
    /// Voltorb count of each line. Element 0 is a level, and is set only in saves from release
    /// 1.1.0.
    draft: Option<[Option<u8>; 21]>,
}

#[derive(Serialize, Deserialize)]
struct SavedSnapshot {
    coins: u64,
    target: Option<u64>,
    /// The English name of the prize that the player is saving up for. `target` is its price.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    prize: Option<String>,
    goal: String,
    #[serde(flatten)]
    round: SavedRound,
    clues_alone: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended: Option<SavedEndedRound>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    open_endings: Vec<SavedOpenEnding>,
}

#[derive(Serialize, Deserialize)]
struct SavedRound {
    level: Option<u8>,
    /// The levels that the round may be on, when the assistant has narrowed them down to a few,
    /// such as 5 and 6. Otherwise this is left out, and `level` is either the known level or
    /// `None`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    levels: Option<Vec<u8>>,
    /// The levels that this round was predicted to be on, before its clues were entered. Left out
    /// if the clues didn't change that set of levels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    expected_levels: Option<Vec<u8>>,
    streak: u32,
    /// The ten clues, each as `[sum, number of Voltorbs]`.
    clues: Option<Vec<[u8; 2]>>,
    /// One symbol for each card: its face, `?` if it is hidden, or `!` if it is hidden but the
    /// player has deduced that it is a Voltorb.
    cards: String,
    last: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[serde(rename = "is_undealt")]
    fits_no_level: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedEndedRound {
    round: SavedRound,
    result: SavedResult,
    #[serde(default)]
    coins_over_cap: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedResult {
    outcome: SavedOutcome,
    coins: u64,
    may_be_more: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedOutcome {
    Won,
    Lost,
    CashedOut,
}

#[derive(Serialize, Deserialize)]
struct SavedOpenEnding {
    choices: Vec<SavedChoice>,
    is_latest: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedChoice {
    result: SavedResult,
    next_levels: Vec<u8>,
    next_streak: u32,
}

impl SavedSnapshot {
    fn of(snapshot: &Snapshot) -> Self {
        let prize = snapshot.target.and_then(|target| target.prize);
        let ended = snapshot.ended.map(|ended| SavedEndedRound {
            round: SavedRound::of(&ended.round, snapshot.rules),
            result: ended.result.into(),
            coins_over_cap: ended.coins_over_cap,
        });
        Self {
            coins: snapshot.coins,
            target: snapshot.target.map(|target| target.coins),
            prize: prize.map(|prize| prize.say(Language::English)),
            goal: snapshot.goal.to_string(),
            round: SavedRound::of(&snapshot.round, snapshot.rules),
            clues_alone: snapshot.clues_only,
            ended,
            open_endings: snapshot.open_endings.iter().map(SavedOpenEnding::of).collect(),
        }
    }

    fn restore(self, rules: Rules) -> Result<Snapshot, Damaged> {
        require(self.target.is_none_or(|coins| (1..=MOST_COINS).contains(&coins)))?;
        require(rules.capped(self.coins) == self.coins)?;
        let prize = self.prize.and_then(|name| Prize::named(&name));
        let goal = self.goal.parse::<GoalKind>().ok().filter(|goal| goal.applies_under(rules));
        let ended = self.ended.map(|ended| {
            Ok(EndedRound {
                round: ended.round.restore(rules)?,
                result: ended.result.into(),
                coins_over_cap: ended.coins_over_cap,
            })
        });
        let open_endings = self.open_endings.into_iter().map(|question| question.restore(rules));
        let mut snapshot = Snapshot {
            rules,
            round: self.round.restore(rules)?,
            coins: self.coins,
            target: self.target.map(|coins| Target { coins, prize }),
            goal: goal.ok_or(Damaged)?,
            clues_only: self.clues_alone,
            ended: ended.transpose()?,
            open_endings: open_endings.collect::<Result<_, _>>()?,
        };
        // Release 1.1.0 saved a won or lost round without adding its coins to the total. If this is
        // such a round, end it now so that its coins are added.
        if let Some(outcome) = snapshot.round.outcome() {
            snapshot.settle(outcome);
        }
        Ok(snapshot)
    }
}

impl SavedRound {
    fn of(round: &ObservedRound, rules: Rules) -> Self {
        let symbol = |at| match round.card(at) {
            Some(card) => card.to_string(),
            None if round.known_voltorbs.contains(at) => "!".to_owned(),
            None => "?".to_owned(),
        };
        let pairs = |clues: Clues| {
            Line::all().map(|line| clues.get(line)).map(|clue| [clue.sum, clue.voltorbs]).collect()
        };
        let level_says_all = round.levels == PossibleLevels::given(round.level(), rules);
        Self {
            level: round.level().map(Level::get),
            levels: (!level_says_all).then(|| level_numbers(round.levels)),
            expected_levels: (round.expected_levels != round.levels)
                .then(|| level_numbers(round.expected_levels)),
            streak: round.streak,
            clues: round.clues.map(pairs),
            cards: Position::all().map(symbol).collect(),
            fits_no_level: round.fits_no_level,
            last: round.last.map(|at| at.to_string()),
        }
    }

    fn restore(self, rules: Rules) -> Result<ObservedRound, Damaged> {
        let symbols: Vec<char> = self.cards.chars().collect();
        let symbols: [char; 25] = symbols.try_into().map_err(|_| Damaged)?;
        let allowed = if self.clues.is_some() { "123X?!" } else { "?" };
        require(symbols.iter().all(|&symbol| allowed.contains(symbol)))?;
        let levels = match (self.levels, self.level) {
            (Some(numbers), _) => restore_levels(&numbers, rules)?,
            (None, Some(number)) => restore_levels(&[number], rules)?,
            (None, None) => PossibleLevels::any(rules),
        };
        let expected = self.expected_levels.map(|numbers| restore_levels(&numbers, rules));
        Ok(ObservedRound {
            expected_levels: expected.transpose()?.unwrap_or(levels),
            levels,
            streak: self.streak,
            clues: self.clues.map(restore_clues).transpose()?,
            cards: symbols.map(Card::from_symbol),
            fits_no_level: self.fits_no_level,
            last: self.last.map(|name| name.parse().map_err(|_| Damaged)).transpose()?,
            known_voltorbs: Position::all().filter(|at| symbols[at.index()] == '!').collect(),
        })
    }
}

impl SavedOpenEnding {
    fn of(question: &OpenEnding) -> Self {
        let choices = question.choices.iter().map(|choice| SavedChoice {
            result: choice.result.into(),
            next_levels: level_numbers(choice.next_levels),
            next_streak: choice.next_streak,
        });
        Self { choices: choices.collect(), is_latest: question.is_latest }
    }

    fn restore(self, rules: Rules) -> Result<OpenEnding, Damaged> {
        require(!self.choices.is_empty())?;
        let choices = self.choices.into_iter().map(|choice| {
            Ok(PossibleEnding {
                result: choice.result.into(),
                next_levels: restore_levels(&choice.next_levels, rules)?,
                next_streak: choice.next_streak,
            })
        });
        Ok(OpenEnding { choices: choices.collect::<Result<_, _>>()?, is_latest: self.is_latest })
    }
}

impl From<RoundResult> for SavedResult {
    fn from(result: RoundResult) -> Self {
        let outcome = match result.outcome {
            Outcome::Won => SavedOutcome::Won,
            Outcome::Lost => SavedOutcome::Lost,
            Outcome::CashedOut => SavedOutcome::CashedOut,
        };
        Self { outcome, coins: result.coins, may_be_more: result.may_be_more }
    }
}

impl From<SavedResult> for RoundResult {
    fn from(saved: SavedResult) -> Self {
        let outcome = match saved.outcome {
            SavedOutcome::Won => Outcome::Won,
            SavedOutcome::Lost => Outcome::Lost,
            SavedOutcome::CashedOut => Outcome::CashedOut,
        };
        Self { outcome, coins: saved.coins, may_be_more: saved.may_be_more }
    }
}

fn require(holds: bool) -> Result<(), Damaged> {
    if holds { Ok(()) } else { Err(Damaged) }
}

fn level_numbers(levels: PossibleLevels) -> Vec<u8> {
    levels.iter().map(Level::get).collect()
}

fn restore_levels(numbers: &[u8], rules: Rules) -> Result<PossibleLevels, Damaged> {
    require(!numbers.is_empty())?;
    let level = |&number| Level::new(number).filter(|&level| level <= rules.top_level());
    numbers.iter().map(level).collect::<Option<_>>().ok_or(Damaged)
}

fn restore_clues(pairs: Vec<[u8; 2]>) -> Result<Clues, Damaged> {
    let pairs: [[u8; 2]; 10] = pairs.try_into().map_err(|_| Damaged)?;
    Clues::new(pairs.map(|[sum, voltorbs]| Clue { sum, voltorbs })).map_err(|_| Damaged)
}

impl SavedVisit {
    fn restore(self) -> Result<Visit, Damaged> {
        let rules = self.rules.parse().ok().ok_or(Damaged)?;
        let restore_all = |snapshots: Vec<SavedSnapshot>| -> Result<Vec<_>, Damaged> {
            snapshots.into_iter().map(|snapshot| snapshot.restore(rules)).collect()
        };
        let had_clues = self.now.round.clues.is_some();
        let mut visit = Visit {
            now: self.now.restore(rules)?,
            earlier: restore_all(self.earlier)?,
            undone: restore_all(self.undone)?,
            draft: None,
        };
        // Release 1.1.0 could save a round that was already won or lost. `self.now.restore` ends
        // such a round and starts the next, which has no clues yet. The half-typed clues in `draft`
        // belong to the finished round, so they are dropped.
        let was_just_settled = had_clues && visit.now.round.clues.is_none();
        if let Some([level, numbers @ ..]) = self.draft.filter(|_| !was_just_settled) {
            require(numbers.iter().flatten().all(|&number| number <= LARGEST_TYPED))?;
            visit.draft = Some(numbers);
            // Release 1.1.0 saved a typed level along with the clues, and used 0 for "unknown".
            if let Some(number @ 1..) = level {
                visit.now.round.expect_levels(restore_levels(&[number], rules)?);
            }
        }
        Ok(visit)
    }
}

impl Saved for Visit {
    const FOLDER: &'static str = "assistant";
    type State = SavedVisit;
    type Entry = ();
    type Record = ();

    fn slot(&self) -> Option<String> {
        Some(self.now.rules.to_string())
    }

    fn is_setup(name: &str) -> bool {
        name.parse::<Rules>().is_ok()
    }

    fn daily_id(&self) -> Option<String> {
        None
    }

    fn state(&self) -> SavedVisit {
        let draft = self.draft.map(|numbers| {
            let mut fields = [None; 21];
            fields[1..].copy_from_slice(&numbers);
            fields
        });
        SavedVisit {
            rules: self.now.rules.to_string(),
            now: SavedSnapshot::of(&self.now),
            earlier: self.earlier.iter().map(SavedSnapshot::of).collect(),
            undone: self.undone.iter().map(SavedSnapshot::of).collect(),
            draft,
        }
    }

    fn restore(saved: SavedVisit, _: Vec<()>) -> Option<Self> {
        saved.restore().ok()
    }

    fn record(&self) -> Option<(String, ())> {
        None
    }

    fn has_begun(&self) -> bool {
        self.has_progress()
    }

    fn has_progress(&self) -> bool {
        !self.earlier.is_empty() || !self.undone.is_empty() || self.draft.is_some()
    }

    /// Always false, because a session with the assistant has no end. Even starting over doesn't
    /// end it, since the player can undo that.
    fn is_over(&self) -> bool {
        false
    }

    fn end(&mut self) {
        self.commit(Snapshot::first(self.now.rules, self.now.goal));
        self.draft = None;
    }
}
