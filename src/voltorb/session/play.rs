//! A game together with its seed and the rounds behind it.

use std::time::Duration;

use super::puzzle::puzzle_setup;
use super::{PuzzleScore, Record};
use crate::seed::{Origin, Seed};
use crate::settings::DefaultRules;
use crate::storage::{Problem, Store, add_record};
use crate::voltorb::analysis::{Depth, Difficulty, GoalKind, Query, Review, next_clear_card};
use crate::voltorb::domain::{
    Command, Event, Game, GameError, Level, Position, RoundSummary, Rules, Setup,
};
use crate::voltorb::solver::Prior;

pub(crate) const DAILY_RULES: Rules = Rules::Classic;

/// A round that has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PlayedRound {
    pub(crate) summary: RoundSummary,
    /// Odds or a hint were shown during it.
    pub(crate) assisted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Game,
    Puzzle(PuzzleScore),
    /// One round that is tried again from the review.
    Retry,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Play {
    pub(crate) seed: Seed,
    pub(crate) game: Game,
    pub(crate) mode: Mode,
    /// The rounds before the current one.
    pub(crate) history: Vec<PlayedRound>,
    pub(crate) assisted: bool,
}

pub(crate) fn setup(rules: Rules, no_guess: bool, seed: u64) -> Setup {
    if no_guess { Setup::no_guess(rules, seed) } else { Setup::new(rules, seed) }
}

impl Play {
    pub(crate) fn new(seed: Seed, rules: Rules, no_guess: bool) -> Self {
        Self::start(seed, setup(rules, no_guess, seed.number))
    }

    pub(crate) fn start(seed: Seed, setup: Setup) -> Self {
        Self {
            seed,
            game: Game::new(setup),
            mode: Mode::Game,
            history: Vec::new(),
            assisted: false,
        }
    }

    /// `None` only if no board of that difficulty turns up, which the usual levels rule out.
    pub(crate) fn puzzle(seed: Seed, difficulty: Difficulty) -> Option<Self> {
        let (board, _) = difficulty.deal(Rules::Original, None, seed.number, 1).ok()?;
        Some(Self {
            mode: Mode::Puzzle(PuzzleScore::new(difficulty)),
            ..Self::start(seed, puzzle_setup(seed.number, board)?)
        })
    }

    /// The current round from after this many flips, as practice.
    pub(crate) fn retry(&self, flips: usize) -> Self {
        Self {
            seed: self.seed.for_practice(),
            game: self.game.rewound(flips),
            mode: Mode::Retry,
            history: Vec::new(),
            assisted: false,
        }
    }

    pub(crate) fn score(&self) -> Option<PuzzleScore> {
        match self.mode {
            Mode::Puzzle(score) => Some(score),
            Mode::Game | Mode::Retry => None,
        }
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.game.is_over() || self.mode != Mode::Game && self.game.round().outcome().is_some()
    }

    /// Lets a puzzle's clock run on, unless the puzzle has ended.
    pub(crate) fn add_time(&mut self, time: Duration) {
        if !self.has_ended()
            && let Mode::Puzzle(score) = &mut self.mode
        {
            score.millis = score.millis.saturating_add(time.as_millis() as u64);
        }
    }

    /// Notes that the odds or a hint are shown in this position.
    pub(crate) fn note_help(&mut self) {
        self.assisted = true;
        if let Mode::Puzzle(score) = &mut self.mode {
            score.note_help(&self.game.round().puzzle());
        }
    }

    /// Flips the cards of the lines with no Voltorb, and counts them. Unless `may_win_early`, it stops
    /// before a card that could end the round with too few flips for the streak.
    pub(crate) fn flip_clear_lines(&mut self, may_win_early: bool) -> usize {
        let mut count = 0;
        while let Some((at, is_early)) = self.next_clear_card()
            && (may_win_early || !is_early)
            && self.apply(Command::Flip(at)).is_ok()
        {
            count += 1;
        }
        count
    }

    pub(crate) fn next_clear_card(&self) -> Option<(Position, bool)> {
        next_clear_card(&self.game.round().puzzle(), self.game.rules())
            .filter(|_| self.game.round().outcome().is_none())
    }

    /// The round that has just ended, for review. `None` if it goes on, or had no flip.
    pub(crate) fn last_round(&self, goal: GoalKind) -> Option<LastRound> {
        let id = self
            .record_id()
            .filter(|_| !self.assisted)
            .map(|id| format!("{id}-round-{}", self.game.round_number()));
        Some(LastRound {
            review: Review::new(self.game.round(), self.query(goal))?,
            play: self.retry(usize::MAX),
            id,
        })
    }

    pub(super) fn record_id(&self) -> Option<String> {
        let id = self.seed.record_id()?;
        Some(
            self.score()
                .map_or(id.clone(), |score| format!("puzzle-{}-{id}", score.difficulty.name())),
        )
    }

    /// A game like this one, with a new seed.
    pub(crate) fn again(&self) -> Self {
        if let Some(puzzle) =
            self.score().and_then(|score| Self::puzzle(Seed::random(), score.difficulty))
        {
            return puzzle;
        }
        let (old, seed) = (self.game.setup(), Seed::random());
        let setup = setup(old.rules(), old.is_no_guess(), seed.number);
        match setup.with_level(old.level()) {
            Ok(setup) if old.level() > Level::FIRST => Self::start(seed.for_practice(), setup),
            _ => Self::start(seed, setup),
        }
    }

    pub(crate) fn apply(&mut self, command: Command) -> Result<Event, GameError> {
        if self.has_ended() {
            return Err(GameError::GameOver);
        }
        let (ended, before) = (self.current_round(), self.game.round().puzzle());
        let event = self.game.apply(command)?;
        if let (Mode::Puzzle(score), Event::Flipped(at, _)) = (&mut self.mode, event) {
            score.note_flip(&before, at);
        }
        if event == Event::RoundStarted {
            self.history.extend(ended);
            self.assisted = false;
        }
        Ok(event)
    }

    /// For a game whose earlier rounds nothing will show or record, so that it takes no more
    /// memory however long it goes on.
    pub(crate) fn forget_history(&mut self) {
        self.history.clear();
    }

    fn current_round(&self) -> Option<PlayedRound> {
        self.game.summary().map(|summary| PlayedRound { summary, assisted: self.assisted })
    }

    /// Every round that has ended.
    pub(crate) fn rounds(&self) -> impl Iterator<Item = PlayedRound> {
        self.history.iter().copied().chain(self.current_round())
    }

    pub(crate) fn is_recorded_as_unassisted(&self) -> bool {
        self.mode == Mode::Game && self.record_id().is_some() && !self.was_ever_assisted()
    }

    pub(crate) fn was_ever_assisted(&self) -> bool {
        self.assisted || self.history.iter().any(|round| round.assisted)
    }

    /// What hints play for in this game, for a player who `asked` for a goal. Where logic wins every
    /// board, or there is no cashing out, only winning makes sense.
    pub(crate) fn goal(&self, asked: GoalKind) -> GoalKind {
        if asked.applies_under(self.game.rules()) && !self.game.setup().is_no_guess() {
            asked
        } else {
            GoalKind::Win
        }
    }

    /// What to ask about the current round.
    pub(crate) fn query(&self, goal: GoalKind) -> Query {
        let (rules, level, round) = (self.game.rules(), self.game.level(), self.game.round());
        let (prior, depth) =
            match (self.game.setup().is_no_guess(), rules.deals(level, round.board())) {
                (true, _) => (Prior::CluesAlone, Depth::Certainties),
                (false, true) => (Prior::Level(rules, level), Depth::BestCard),
                (false, false) => (Prior::CluesAlone, Depth::BestCard),
            };
        let objective =
            self.goal(goal).objective(Some(level), self.game.streak_before_round(), None);
        Query { puzzle: round.puzzle(), rules, prior, depth, objective }
    }

    /// The command that deals the same boards.
    pub(crate) fn replay_command(&self) -> String {
        if let Some(score) = self.score() {
            return format!(
                "voltorb-tui puzzle --difficulty {} --seed {}",
                score.difficulty.name(),
                self.seed.number
            );
        }
        let setup = self.game.setup();
        let is_practice = self.seed.origin == Origin::Practice;
        let flags = [
            Some(format!("voltorb-tui --rules {} --seed {}", setup.rules().name(), setup.seed())),
            setup.is_no_guess().then(|| "--no-guess".to_owned()),
            (is_practice && setup.level() > Level::FIRST)
                .then(|| format!("--level {}", setup.level())),
            setup.first_board().map(|board| format!("--board {board}")),
        ];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl From<DefaultRules> for Rules {
    fn from(setting: DefaultRules) -> Self {
        match setting {
            DefaultRules::Classic => Self::Classic,
            DefaultRules::Original => Self::Original,
        }
    }
}

/// A finished round that can be reviewed and tried again.
#[derive(Debug, Clone)]
pub(crate) struct LastRound {
    pub(crate) review: Review,
    pub(crate) play: Play,
    /// The id of its accuracy in the records, if its game belongs there and it had no help.
    id: Option<String>,
}

impl LastRound {
    /// Adds its accuracy to the records, once the review has found it.
    pub(crate) fn record(&self, store: &Store) -> Option<Problem> {
        add_record::<Play>(
            store,
            self.id.clone()?,
            Record::Review { accuracy: self.review.accuracy()? },
        )
        .err()
    }
}
