//! The assistant's save format.

use serde::{Deserialize, Serialize};

use super::{MOST_COINS, Moment, Visit};
use crate::storage::Saved;
use crate::voltorb::analysis::{GoalKind, ObservedRound};
use crate::voltorb::domain::{Card, Clue, Clues, Level, Line, Position, Rules};

/// The most that two typed digits can give a field.
const LARGEST_FIELD: u8 = 19;

#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    rules: String,
    now: SavedMoment,
    earlier: Vec<SavedMoment>,
    undone: Vec<SavedMoment>,
    draft: Option<[Option<u8>; 21]>,
}

#[derive(Serialize, Deserialize)]
struct SavedMoment {
    coins: u64,
    target: Option<u64>,
    goal: String,
    level: Option<u8>,
    streak: u32,
    /// The sum and the Voltorbs of each line.
    clues: Option<Vec<[u8; 2]>>,
    /// A symbol for each card: its face, `?` if it is hidden, or `!` for a Voltorb that is worked out.
    cards: String,
    last: Option<String>,
    clues_alone: bool,
}

impl SavedMoment {
    fn of(&Moment { round, coins, target, goal, .. }: &Moment) -> Self {
        let hidden = |at| if round.known_voltorbs.contains(at) { "!" } else { "?" }.to_owned();
        let pairs = |clues: Clues| {
            Line::all().map(|line| clues.get(line)).map(|it| [it.sum, it.voltorbs]).collect()
        };
        Self {
            coins,
            target,
            goal: goal.name().to_owned(),
            level: round.level.map(Level::get),
            streak: round.streak,
            clues: round.clues.map(pairs),
            cards: Position::all()
                .map(|at| round.card(at).map_or_else(|| hidden(at), |card| card.to_string()))
                .collect(),
            last: round.last.map(|at| at.to_string()),
            clues_alone: round.from_clues_alone,
        }
    }

    fn restore(self, rules: Rules) -> Option<Moment> {
        let symbols: [char; 25] = self.cards.chars().collect::<Vec<_>>().try_into().ok()?;
        let goal = GoalKind::from_name(&self.goal).filter(|it| it.applies_under(rules))?;
        let clues = |pairs: Vec<[u8; 2]>| {
            Clues::new(
                <[_; 10]>::try_from(pairs).ok()?.map(|[sum, voltorbs]| Clue { sum, voltorbs }),
            )
            .ok()
        };
        let round = ObservedRound {
            level: if_given(self.level, |it| Level::new(it).filter(|&it| it <= rules.top_level()))
                .ok()?,
            clues: if_given(self.clues, clues).ok()?,
            cards: symbols.map(Card::from_symbol),
            last: if_given(self.last, |it| it.parse().ok()).ok()?,
            known_voltorbs: Position::all().filter(|at| symbols[at.index()] == '!').collect(),
            streak: self.streak,
            from_clues_alone: self.clues_alone,
        };
        let allowed = if round.clues.is_some() { "123X?!" } else { "?" };
        let is_whole = symbols.iter().all(|&it| allowed.contains(it))
            && self.target.is_none_or(|it| (1..=MOST_COINS).contains(&it))
            && rules.capped(self.coins) == self.coins;
        is_whole.then_some(Moment { rules, round, coins: self.coins, target: self.target, goal })
    }
}

/// Reads a field that may be missing. One that is there and can't be read is an error.
fn if_given<A, B>(field: Option<A>, read: impl FnOnce(A) -> Option<B>) -> Result<Option<B>, ()> {
    field.map(|it| read(it).ok_or(())).transpose()
}

impl Saved for Visit {
    const FOLDER: &'static str = "assistant";
    type State = State;
    type Entry = ();
    type Record = ();

    fn slot(&self) -> Option<String> {
        Some(self.now.rules.name().to_owned())
    }

    fn is_setup(name: &str) -> bool {
        Rules::ALL.iter().any(|rules| rules.name() == name)
    }

    fn daily_id(&self) -> Option<String> {
        None
    }

    fn state(&self) -> State {
        let [earlier, undone] =
            [&self.earlier, &self.undone].map(|it| it.iter().map(SavedMoment::of).collect());
        State {
            rules: self.now.rules.name().to_owned(),
            now: SavedMoment::of(&self.now),
            earlier,
            undone,
            draft: self.draft,
        }
    }

    fn restore(State { rules, now, earlier, undone, draft }: State, _: Vec<()>) -> Option<Self> {
        let rules = Rules::from_name(&rules)?;
        let all = |moments: Vec<SavedMoment>| {
            moments.into_iter().map(|it| it.restore(rules)).collect::<Option<Vec<_>>>()
        };
        let can_be_typed = |fields: [Option<u8>; 21]| {
            fields[0] <= Some(rules.top_level().get())
                && fields.iter().all(|&it| it <= Some(LARGEST_FIELD))
        };
        draft.is_none_or(can_be_typed).then_some(())?;
        Some(Self { now: now.restore(rules)?, earlier: all(earlier)?, undone: all(undone)?, draft })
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

    /// A visit never ends. Starting over is a step that can be undone.
    fn is_over(&self) -> bool {
        false
    }

    fn end(&mut self) {
        self.start_over(Moment::first(self.now.rules, self.now.goal));
    }
}
