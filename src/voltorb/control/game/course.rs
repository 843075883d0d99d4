//! What comes before and after a game: starting one, the ladder, and a puzzle's verdict.

use super::{GameController, Replies};
use crate::i18n::say;
use crate::seed::{Seed, today};
use crate::storage::Problem;
use crate::storage::{Replacement, Saved, add_record};
use crate::voltorb::analysis::Needs;
use crate::voltorb::control::refusal::Refusal;
use crate::voltorb::control::{NewGame, Reply};
use crate::voltorb::domain::Outcome;
use crate::voltorb::session::PuzzleVerdict;
use crate::voltorb::session::{Lesson, Play, PlayKind, Record, Stats};

impl GameController {
    pub(crate) fn records(&self) -> &Stats {
        &self.records
    }

    pub(crate) fn has_left_game(&self) -> bool {
        self.left_game.is_some()
    }

    pub(crate) fn puzzle_verdict(&self) -> Option<&PuzzleVerdict> {
        self.verdict.as_ref()
    }

    pub(super) fn start(&mut self, new_game: NewGame) -> Replies {
        // Nothing is saved in a retry, so the new game wouldn't be either.
        if self.play().kind == PlayKind::Retry {
            return Err(Refusal::NotInRetry);
        }
        let new_game = match new_game {
            NewGame::OfSameKind
                if self.play().rung().is_some() && self.play().seed.is_practice() =>
            {
                NewGame::Ladder
            }
            other => other,
        };
        self.read_records_again();
        let fresh = self.deal(new_game).ok_or(Refusal::NoPuzzle)?;
        if self.play().is_timed_puzzle() {
            // The time since the puzzle's last move would be lost.
            self.session.save_now();
        }
        let before = self.play().clone();
        if before.kind == PlayKind::Game && !before.is_over() && self.session.is_kept() {
            self.left_game = Some(before.clone());
        }
        match new_game {
            NewGame::Ladder | NewGame::DailyPuzzle | NewGame::Unfinished => {
                self.session.switch_to(fresh);
            }
            _ => self.session.offer(fresh),
        }
        // No saved game is lost, so a script needn't be asked.
        if new_game == NewGame::OfSameKind && !self.session.uses_disk() {
            self.session.answer(Replacement::EndAndStart);
        }
        Ok(self.open_after(&before))
    }

    fn deal(&self, new_game: NewGame) -> Option<Play> {
        let seed = Seed::random();
        match new_game {
            NewGame::OfSameKind if self.play().rung().is_none() => Some(self.play().again()),
            NewGame::OfSameKind | NewGame::Ladder => {
                Play::on_ladder(seed, self.records.ladder.rung)
            }
            NewGame::Game(rules, boards) => Some(Play::new(seed, rules, boards)),
            NewGame::Puzzle(difficulty) => Play::puzzle(seed, difficulty),
            NewGame::DailyPuzzle => {
                Play::puzzle(Seed::daily(today()), self.records.daily_difficulty())
            }
            NewGame::Unfinished => self.left_game.clone(),
            NewGame::SamePuzzle => self.play().same_puzzle(),
            NewGame::RestOfPuzzle => self.play().rest_of_failed_puzzle(),
        }
    }

    pub(super) fn read_records_again(&mut self) -> Option<Problem> {
        self.session.keeps_records().then_some(())?;
        let (records, problem) = Stats::read(self.session.store());
        self.records = records;
        problem
    }

    pub(super) fn open_after(&mut self, before: &Play) -> Vec<Reply> {
        let mut replies = Vec::new();
        if self.play() != before {
            self.last_round = self.play().last_round(self.asked_goal);
            self.verdict = None;
            replies.push(Reply::GameChanged);
        }
        replies.extend(self.opening());
        replies
    }

    pub(super) fn opening(&mut self) -> Vec<Reply> {
        if self.session.is_asking() {
            return vec![Reply::AsksToReplace];
        }
        let latest = self.session.saves().iter().find_map(|name| Play::of_setup(name));
        self.left_game = self.left_game.take().or(latest).filter(|_| self.play().is_timed_puzzle());
        [Reply::Opened].into_iter().chain(self.offer_lesson()).collect()
    }

    fn offer_lesson(&mut self) -> Option<Reply> {
        let rung = self
            .play()
            .rung()
            .filter(|_| !self.play().seed.is_practice() && !self.play().has_progress())?;
        let is_new = |lesson: &&Lesson| {
            lesson.rung == Some(rung) && !self.records.lessons.contains(&lesson.name)
        };
        let lesson = Lesson::all().iter().find(is_new)?;
        self.records.ladder.offered.insert(rung).then_some(())?;
        // At worst, the offer is made again.
        let _ = add_record::<Play>(
            self.session.store(),
            format!("offer-{}", rung.get()),
            Record::Offer { offered: rung },
        );
        Some(Reply::OffersLesson(lesson))
    }

    /// Says that a daily streak is at stake, unless today's puzzle is on the board.
    pub(super) fn reminder(&self) -> Vec<Reply> {
        let is_on_board = self.play().is_timed_puzzle() && self.play().seed == Seed::daily(today());
        let Some(days) = self.records.streak_at_stake(today()).filter(|_| !is_on_board) else {
            return Vec::new();
        };
        let command =
            format!("voltorb-tui puzzle --daily --difficulty {}", self.records.daily_difficulty());
        vec![Reply::info(say!(daily_at_stake, days)), Reply::Tip(say!(daily_command, command))]
    }

    pub(super) fn end_game(&mut self) -> Reply {
        self.verdict = self.judge_puzzle();
        Reply::GameEnded
    }

    fn judge_puzzle(&mut self) -> Option<PuzzleVerdict> {
        let score = self.play().score()?;
        let round = self.play().game.round().clone();
        let best_seconds = self.records.best_seconds(score);
        let is_practice = self.play().seed.record_id().is_none();
        if !is_practice {
            self.records.ladder.add(score, round.outcome());
        }
        self.read_records_again();
        let needs = Needs::of(round.board())?;
        let best_now = self.records.best_seconds(score);
        Some(PuzzleVerdict {
            rung: score.rung.unwrap_or(needs.rung()),
            next_rung: score.rung.map(|_| self.records.ladder.rung),
            is_practice,
            is_new_best: round.outcome() == Some(Outcome::Won) && best_now != best_seconds,
            best_seconds,
            needs,
        })
    }
}
