//! A game together with its seed and its finished rounds.

use std::time::Duration;

use super::Notebook;
use super::puzzle::puzzle_setup;
use super::{PuzzleScore, Record};
use crate::seed::{Origin, Seed};
use crate::settings::DefaultRules;
use crate::storage::{Problem, Store, add_record};
use crate::voltorb::analysis::{
    ClearCard, Depth, Difficulty, GoalKind, Notes, Proof, Prover, Query, Review, next_clear_card,
};
use crate::voltorb::analysis::{Pool, Rung};
use crate::voltorb::domain::Board;
use crate::voltorb::domain::{
    BoardKind, Card, Command, Event, Game, GameError, Level, Marks, Outcome, Position, Positions,
    RoundSummary, Rules, Setup,
};
use crate::voltorb::solver::Prior;

pub(crate) const DAILY_RULES: Rules = Rules::Classic;

/// A round that has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PlayedRound {
    pub(crate) summary: RoundSummary,
    /// Whether odds or a hint were shown during the round.
    pub(crate) assisted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PlayKind {
    Game,
    Puzzle(PuzzleScore),
    /// A practice replay of a finished round, started from that round's review.
    Retry,
    /// One round whose first flips were made by the lesson, not by the player.
    Lesson {
        given_flips: usize,
        odds: LessonOdds,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LessonOdds {
    /// The solver uses only the clues, and shows what is certain but no probabilities.
    CluesAlone,
    Level,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Play {
    pub(crate) seed: Seed,
    pub(crate) game: Game,
    pub(crate) kind: PlayKind,
    pub(crate) notebook: Notebook,
    /// The rounds before the current one.
    pub(crate) history: Vec<PlayedRound>,
    pub(crate) assisted: bool,
    /// The review shows a sweep as one step.
    pub(super) swept: Positions,
}

impl Play {
    pub(crate) fn new(seed: Seed, rules: Rules, board_kind: BoardKind) -> Self {
        Self::start(seed, Setup::of_kind(rules, board_kind, seed.number))
    }

    pub(crate) fn start(seed: Seed, setup: Setup) -> Self {
        Self {
            seed,
            game: Game::new(setup),
            kind: PlayKind::Game,
            notebook: Notebook::default(),
            history: Vec::new(),
            assisted: false,
            swept: Positions::NONE,
        }
    }

    pub(crate) fn puzzle(seed: Seed, difficulty: Difficulty) -> Option<Self> {
        let (board, _) = difficulty.deal(Rules::Original, None, seed.number, 1)?;
        Self::puzzle_on(board, seed, PuzzleScore::new(difficulty, None))
    }

    pub(crate) fn on_ladder(seed: Seed, rung: Rung) -> Option<Self> {
        let (board, _) = rung.deal(Pool::Ladder, Rules::Original, None, seed.number, 1)?;
        Self::puzzle_on(board, seed, PuzzleScore::new(Difficulty::of(board)?, Some(rung)))
    }

    fn puzzle_on(board: Board, seed: Seed, score: PuzzleScore) -> Option<Self> {
        Some(Self {
            kind: PlayKind::Puzzle(score),
            ..Self::start(seed, puzzle_setup(seed.number, board)?)
        })
    }

    pub(crate) fn retry(&self, flips: usize) -> Self {
        let game = self.game.rewound(flips);
        Self {
            seed: self.seed.for_practice(),
            notebook: Notebook::new(Notes::of(game.round())),
            game,
            kind: PlayKind::Retry,
            history: Vec::new(),
            assisted: false,
            swept: Positions::NONE,
        }
    }

    pub(crate) fn same_puzzle(&self) -> Option<Self> {
        let PuzzleScore { difficulty, rung, .. } = self.score()?;
        let kind = PlayKind::Puzzle(PuzzleScore::new(difficulty, rung));
        Some(Self { kind, ..self.retry(0) })
    }

    /// Returns a practice copy of a failed puzzle, rewound to just before the losing flip.
    pub(crate) fn rest_of_failed_puzzle(&self) -> Option<Self> {
        let round = self.game.round();
        let (&voltorb, earlier) = round.moves().split_last().filter(|_| self.is_failed_puzzle())?;
        let mut notes = Notes::of(round);
        notes.set(voltorb, Marks::only(Card::Voltorb));
        let mut rest =
            Self { kind: self.kind, assisted: self.assisted, ..self.retry(earlier.len()) };
        rest.keep(Notebook::new(notes)).ok()?;
        Some(rest)
    }

    pub(crate) fn is_practice_puzzle(&self) -> bool {
        self.is_timed_puzzle() && self.seed.is_practice()
    }

    /// If the player lost this puzzle by flipping a Voltorb, finds a safe card that they could have
    /// flipped instead.
    pub(crate) fn missed_proof(&self) -> Option<Proof> {
        let puzzle = Some(self.game.round().puzzle()).filter(|_| self.is_failed_puzzle())?;
        Prover::new(&puzzle).most_useful(puzzle.hidden())
    }

    pub(crate) fn is_failed_puzzle(&self) -> bool {
        self.is_timed_puzzle() && self.game.round().outcome() == Some(Outcome::Lost)
    }

    pub(crate) fn is_timed_puzzle(&self) -> bool {
        matches!(self.kind, PlayKind::Puzzle(_))
    }

    pub(crate) fn score(&self) -> Option<PuzzleScore> {
        match self.kind {
            PlayKind::Puzzle(score) => Some(score),
            PlayKind::Game | PlayKind::Retry | PlayKind::Lesson { .. } => None,
        }
    }

    pub(crate) fn rung(&self) -> Option<Rung> {
        self.score()?.rung
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.game.is_over() || self.kind != PlayKind::Game && self.game.round().outcome().is_some()
    }

    pub(crate) fn add_time(&mut self, time: Duration) {
        if !self.has_ended()
            && let PlayKind::Puzzle(score) = &mut self.kind
        {
            score.millis = score.millis.saturating_add(time.as_millis() as u64);
        }
    }

    pub(crate) fn note_help(&mut self) {
        self.assisted = true;
        if let PlayKind::Puzzle(score) = &mut self.kind {
            score.note_help(&self.game.round().puzzle());
        }
    }

    pub(crate) fn keep(&mut self, notebook: Notebook) -> Result<(), GameError> {
        for at in Position::all() {
            self.apply(Command::Mark(at, notebook.notes.real_marks(at)))?;
        }
        self.notebook = notebook;
        Ok(())
    }

    pub(crate) fn sweep_card(&mut self, at: Position) -> Result<(), GameError> {
        self.apply(Command::Flip(at))?;
        self.swept = self.swept | at.into();
        Ok(())
    }

    pub(crate) fn next_clear_card(&self) -> Option<ClearCard> {
        next_clear_card(&self.game.round().puzzle(), self.game.rules())
            .filter(|_| self.game.round().outcome().is_none())
    }

    /// Returns what is needed to review the round that has just ended, and to play it again.
    pub(crate) fn last_round(&self, goal: GoalKind) -> Option<LastRound> {
        let id = self
            .record_id()
            .filter(|_| !self.assisted)
            .map(|id| format!("{id}-round-{}", self.game.round_number()));
        let first_move = match self.kind {
            PlayKind::Lesson { given_flips, .. } => given_flips,
            PlayKind::Game | PlayKind::Puzzle(_) | PlayKind::Retry => 0,
        };
        Some(LastRound {
            review: Review::new(self.game.round(), self.query(goal), first_move, self.swept)?,
            play: self.retry(usize::MAX),
            id,
        })
    }

    pub(super) fn record_id(&self) -> Option<String> {
        let id = self.seed.record_id()?;
        Some(self.score().map_or(id.clone(), |score| format!("{}-{id}", score.setup_name())))
    }

    pub(crate) fn again(&self) -> Self {
        if let Some(puzzle) =
            self.score().and_then(|score| Self::puzzle(Seed::random(), score.difficulty))
        {
            return puzzle;
        }
        let old = self.game.setup();
        let seed = Seed::random();
        let setup = Setup::of_kind(old.rules(), old.board_kind(), seed.number);
        match setup.with_level(old.level()) {
            Ok(setup) if old.level() > Level::FIRST => Self::start(seed.for_practice(), setup),
            _ => Self::start(seed, setup),
        }
    }

    pub(crate) fn apply(&mut self, command: Command) -> Result<Event, GameError> {
        if self.has_ended() {
            return Err(GameError::GameOver);
        }
        let ended = self.current_round();
        let before = self.game.round().puzzle();
        let event = self.game.apply(command)?;
        if let (PlayKind::Puzzle(score), Event::Flipped(at, _)) = (&mut self.kind, event) {
            score.note_flip(&before, at);
        }
        if let Event::Flipped(at, _) = event {
            self.notebook.forget_flipped(at.into());
        }
        if ended.is_some() || self.current_round().is_some() {
            self.notebook = Notebook::new(Notes::of(self.game.round()));
        }
        if event == Event::RoundStarted {
            self.history.extend(ended);
            self.assisted = false;
            self.swept = Positions::NONE;
        }
        Ok(event)
    }

    /// Discards the earlier rounds, so that memory stays bounded when a script pipes in an endless
    /// game.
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
        self.kind == PlayKind::Game && self.record_id().is_some() && !self.was_ever_assisted()
    }

    pub(crate) fn was_ever_assisted(&self) -> bool {
        self.assisted || self.history.iter().any(|round| round.assisted)
    }

    /// Returns the goal that hints aim for.
    pub(crate) fn goal(&self, asked: GoalKind) -> GoalKind {
        if asked.applies_under(self.game.rules()) && !self.game.setup().is_no_guess() {
            asked
        } else {
            GoalKind::Win
        }
    }

    /// Builds the solver query for the current position.
    pub(crate) fn query(&self, goal: GoalKind) -> Query {
        let rules = self.game.rules();
        let level = self.game.level();
        let round = self.game.round();
        let needs_no_gamble = self.game.setup().is_no_guess()
            || matches!(self.kind, PlayKind::Lesson { odds: LessonOdds::CluesAlone, .. });
        let depth = if needs_no_gamble { Depth::Certainties } else { Depth::BestCard };
        let prior = if !needs_no_gamble && rules.deals(level, round.board()) {
            Prior::Level(rules, level)
        } else {
            Prior::CluesAlone
        };
        let objective =
            self.goal(goal).objective(Some(level), self.game.streak_before_round(), None);
        Query { puzzle: round.puzzle(), rules, prior, depth, objective }
    }

    pub(crate) fn replay_command(&self) -> String {
        if let Some(score) = self.score() {
            let kind = score.rung.map_or(format!("--difficulty {}", score.difficulty), |it| {
                format!("--rung {}", it.get())
            });
            return format!("voltorb-tui puzzle {kind} --seed {}", self.seed.number);
        }
        let setup = self.game.setup();
        let is_practice = self.seed.origin == Origin::Practice;
        let flags = [
            Some(format!("voltorb-tui --rules {} --seed {}", setup.rules(), setup.seed())),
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

#[derive(Debug, Clone)]
pub(crate) struct LastRound {
    pub(crate) review: Review,
    pub(crate) play: Play,
    /// The id under which the player's accuracy score for this round is stored in the records.
    id: Option<String>,
}

impl LastRound {
    pub(crate) fn record(&self, store: &Store) -> Option<Problem> {
        add_record::<Play>(
            store,
            self.id.clone()?,
            Record::Review { accuracy: self.review.accuracy()? },
        )
        .err()
    }
}
