//! Voltorb Flip's save and record formats.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::notebook::{Notebook, SavedNotebook};
use super::play::{Play, PlayedRound};
use super::puzzle::puzzle_setup;
use super::{PlayKind, PuzzleScore};
use crate::seed::Seed;
use crate::storage::Saved;
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::analysis::{Notes, Rung};
use crate::voltorb::domain::{
    BoardKind, Command, Event, Game, Level, Outcome, Position, RoundSummary, Rules, Setup,
};

#[derive(Serialize, Deserialize)]
#[allow(clippy::struct_excessive_bools)]
pub(crate) struct State {
    #[serde(flatten)]
    seed: Seed,
    rules: String,
    no_guess: bool,
    board: String,
    flipped: Vec<String>,
    marks: BTreeMap<String, String>,
    assisted: bool,
    cashed_out: bool,
    exited: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleScore>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    swept: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    notebook: Option<SavedNotebook>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome", rename_all = "snake_case")]
enum OutcomeName {
    Won,
    Lost,
    CashedOut,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    level: u8,
    #[serde(with = "OutcomeName")]
    outcome: Outcome,
    flips: u8,
    coins: u64,
    assisted: bool,
}

/// One line of the records file. The JSON has no tag: serde tells the variants apart by their
/// fields.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Record {
    Game(GameRecord),
    Puzzle {
        puzzle: PuzzleScore,
        solved: bool,
        #[serde(default)]
        lost: bool,
        daily: Option<Date>,
    },
    Review {
        accuracy: f64,
    },
    Lesson {
        lesson: String,
    },
    /// The lesson before this rung was offered.
    Offer {
        offered: Rung,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct GameRecord {
    pub(crate) rules: String,
    pub(crate) no_guess: bool,
    pub(crate) assisted: bool,
    pub(crate) seed: u64,
    pub(crate) coins: u64,
    /// The most rounds won in a row.
    pub(crate) win_streak: u32,
    pub(crate) levels: Vec<LevelRecord>,
}

/// How many rounds were played and won on one level during one game. Rounds played with hints or
/// odds get a separate `LevelRecord`, with `assisted` set.
#[derive(Serialize, Deserialize)]
pub(crate) struct LevelRecord {
    pub(crate) level: u8,
    pub(crate) assisted: bool,
    pub(crate) rounds: u32,
    pub(crate) won: u32,
}

impl Play {
    /// A new game that is saved as `name`, such as `original-no-guess`. `None` for a puzzle's name.
    pub(crate) fn of_setup(name: &str) -> Option<Self> {
        let rules = name.strip_suffix("-no-guess");
        let boards = BoardKind::from_no_guess(rules.is_some());
        Some(Self::new(Seed::random(), rules.unwrap_or(name).parse().ok()?, boards))
    }
}

impl Saved for Play {
    const FOLDER: &'static str = "voltorb";
    type State = State;
    type Entry = Entry;
    type Record = Record;

    fn slot(&self) -> Option<String> {
        if let Some(score) = self.score() {
            let name = score.setup_name();
            return self.seed.date().map_or_else(|| self.seed.slot(&name), |_| self.record_id());
        }
        let setup = self.game.setup();
        let suffix = if setup.is_no_guess() { "-no-guess" } else { "" };
        self.seed.slot(&format!("{}{suffix}", setup.rules()))
    }

    fn is_setup(name: &str) -> bool {
        match name.strip_prefix("puzzle-") {
            Some(kind) => kind == "ladder" || kind.parse::<Difficulty>().is_ok(),
            None => name.strip_suffix("-no-guess").unwrap_or(name).parse::<Rules>().is_ok(),
        }
    }

    fn daily_id(&self) -> Option<String> {
        self.seed.date().and(self.record_id())
    }

    fn state(&self) -> State {
        let round = self.game.round();
        let marked = Position::all().filter(|&at| !round.marks(at).is_empty());
        State {
            seed: self.seed,
            rules: self.game.rules().to_string(),
            no_guess: self.game.setup().is_no_guess(),
            board: round.board().to_string(),
            flipped: round.moves().iter().map(Position::to_string).collect(),
            marks: marked.map(|at| (at.to_string(), round.marks(at).to_string())).collect(),
            assisted: self.assisted,
            cashed_out: round.outcome() == Some(Outcome::CashedOut),
            exited: self.game.was_exited(),
            puzzle: self.score(),
            notebook: self.notebook.to_saved(),
            swept: self.swept.iter().map(|at| at.to_string()).collect(),
        }
    }

    fn journal_from(&self, first: usize) -> Vec<Entry> {
        let entry = |&PlayedRound { summary, assisted }: &PlayedRound| {
            let RoundSummary { level, outcome, flips, coins } = summary;
            Entry { level: level.get(), outcome, flips, coins, assisted }
        };
        self.history.iter().skip(first).map(entry).collect()
    }

    fn restore(state: State, journal: Vec<Entry>) -> Option<Self> {
        let played = |Entry { level, outcome, flips, coins, assisted }| {
            Some(PlayedRound {
                summary: RoundSummary { level: Level::new(level)?, outcome, flips, coins },
                assisted,
            })
        };
        let history: Vec<PlayedRound> = journal.into_iter().map(played).collect::<Option<_>>()?;
        let board_kind = BoardKind::from_no_guess(state.no_guess);
        let setup = Setup::of_kind(state.rules.parse().ok()?, board_kind, state.seed.number);
        let board = state.board.parse().ok()?;
        let mut game = match state.puzzle {
            Some(_) => {
                Game::new(puzzle_setup(state.seed.number, board).filter(|_| history.is_empty())?)
            }
            None => Game::resume(setup, history.iter().map(|it| it.summary), board)?,
        };

        let marks = state
            .marks
            .iter()
            .map(|(at, marks)| Some(Command::Mark(at.parse().ok()?, marks.parse().ok()?)));
        let flips = state.flipped.iter().map(|at| at.parse().ok().map(Command::Flip));
        let endings = [(state.cashed_out, Command::CashOut), (state.exited, Command::Exit)];
        for command in
            marks.chain(flips).chain(endings.into_iter().filter(|it| it.0).map(|it| Some(it.1)))
        {
            game.apply(command?).ok().filter(|event| !matches!(event, Event::AlreadyFlipped(_)))?;
        }
        let marks = Notes::of(game.round());
        let notebook =
            state.notebook.and_then(|it| it.restore(marks)).unwrap_or(Notebook::new(marks));
        Some(Self {
            seed: state.seed,
            game,
            notebook,
            kind: state.puzzle.map_or(PlayKind::Game, PlayKind::Puzzle),
            history,
            assisted: state.assisted,
            swept: state.swept.iter().map(|at| at.parse().ok()).collect::<Option<_>>()?,
        })
    }

    fn record(&self) -> Option<(String, Record)> {
        if let Some(puzzle) = self.score() {
            let solved = self.game.round().outcome() == Some(Outcome::Won);
            return Some((
                self.record_id()?,
                Record::Puzzle {
                    puzzle,
                    solved,
                    lost: self.is_failed_puzzle(),
                    daily: self.seed.date(),
                },
            ));
        }
        if self.rounds().next().is_none() && self.game.round().moves().is_empty() && !self.assisted
        {
            return None;
        }
        let mut levels = BTreeMap::new();
        let mut streak = 0;
        let mut win_streak = 0;
        for PlayedRound { summary, assisted } in self.rounds() {
            let level = summary.level.get();
            let won = u32::from(summary.outcome == Outcome::Won);
            let blank = LevelRecord { level, assisted, rounds: 0, won: 0 };
            let entry = levels.entry((level, assisted)).or_insert(blank);
            entry.rounds += 1;
            entry.won += won;
            streak = (streak + 1) * won;
            win_streak = win_streak.max(streak);
        }
        let record = GameRecord {
            rules: self.game.rules().to_string(),
            no_guess: self.game.setup().is_no_guess(),
            assisted: self.was_ever_assisted(),
            seed: self.seed.number,
            coins: self.game.total_coins(),
            win_streak,
            levels: levels.into_values().collect(),
        };
        Some((self.record_id()?, Record::Game(record)))
    }

    fn has_progress(&self) -> bool {
        let round = self.game.round();
        let is_touched = |at| round.card(at).is_some() || !self.notebook.notes.marks(at).is_empty();
        // Time spent on a daily puzzle counts as progress. Otherwise a player could study the
        // board, restart the same puzzle at 0:00, and set a false best time.
        let has_studied = self.seed.date().and(self.score()).is_some_and(|score| score.millis > 0);
        has_studied
            || self.assisted
            || self.rounds().next().is_some()
            || Position::all().any(is_touched)
    }

    fn is_over(&self) -> bool {
        self.has_ended()
    }

    fn end(&mut self) {
        // `Exit` fails only if the game is already over, so the error can be ignored.
        let _ = self.apply(Command::Exit);
    }
}
