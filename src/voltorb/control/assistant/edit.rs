//! One entry in the making. Typing and pictures both write their rows through it.

use super::AssistantReport;
use crate::i18n::say;
use crate::voltorb::domain::{Board, Clues, Level, Levels, Line, Puzzle};
use crate::voltorb::session::{Ending, Fact, Ledger, Origin, Row, SeenRound, Standing};
use crate::voltorb::text::visit;

#[derive(Clone)]
pub(crate) struct Edit {
    pub(super) ledger: Ledger,
    pub(super) now: Standing,
    pub(super) rows: Vec<Row>,
    pub(super) reports: Vec<AssistantReport>,
}

impl Edit {
    pub(crate) fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub(crate) fn now(&self) -> &Standing {
        &self.now
    }

    fn write(&mut self, row: Row) {
        self.ledger.extend([row.clone()]);
        self.rows.push(row);
        self.now = self.ledger.standing();
    }

    pub(crate) fn state(&mut self, fact: Fact) {
        self.write(Row::Fact(fact));
        self.reports.push(AssistantReport::Adjusted(visit::note_on(fact)));
    }

    pub(super) fn state_quietly(&mut self, fact: Fact) {
        self.write(Row::Fact(fact));
    }

    /// Writes `round`, whether it is new or corrected, and reports what it tells.
    pub(crate) fn record(&mut self, mut round: SeenRound) {
        // A picture may show a level that these rules lack.
        round.levels.take_if(|levels| (*levels & Levels::any(self.now.rules)).is_empty());

        if self.ledger.rounds().any(|known| *known == round) {
            return;
        }
        let before = self.now.clone();
        let result = round.result(before.rules);
        let is_in_play = round.is_in_play();

        self.write(Row::Round(round));

        let now = &self.now;
        let reports = &mut self.reports;
        if is_in_play {
            let is_same_round =
                now.round.number == before.round.number && before.round.clues.is_some();
            if !is_same_round
                || now.levels != before.levels
                || now.fits_no_level != before.fits_no_level
            {
                reports.extend(visit::level_news(now).map(AssistantReport::News));
            }
            reports.push(AssistantReport::RoundChanged);
        } else {
            reports.push(AssistantReport::RoundEnded(
                result.map_or(say!(assist_ended_unseen), visit::round_result),
            ));
        }
    }

    /// The round that a board with `clues` belongs to, for the caller to fill in and record. If it
    /// is a new one, the last has ended.
    pub(crate) fn round_for(&mut self, clues: Clues, level: Option<Level>) -> SeenRound {
        let in_play = self.now.round.clone();
        if in_play.clues.is_some_and(|known| is_same_board(&known, &clues)) {
            return in_play;
        }
        if in_play.clues.is_some() && in_play.origin == Origin::Asked {
            return SeenRound {
                number: in_play.number,
                levels: Some(Levels::any(self.now.rules)),
                ..SeenRound::default()
            };
        }
        let reports = self.reports.len();
        self.end_unseen(None);
        self.reports.truncate(reports);
        self.settle_by_next_board(clues, level);
        let number =
            self.ledger.rounds().next_back().map_or(0, |last| last.number.saturating_add(1));
        SeenRound { number, ..SeenRound::default() }
    }

    pub(crate) fn end_unseen(&mut self, revealed: Option<Board>) {
        let Standing { ref round, rules, levels, .. } = self.now;
        if round.clues.is_some() {
            let ending = Ending::Unseen(round.possible_results(rules, levels, revealed));
            self.record(SeenRound { ending, ..round.clone() });
        }
    }

    /// Rules out each unseen ending that leads to no level that deals the next board.
    fn settle_by_next_board(&mut self, clues: Clues, level: Option<Level>) {
        let rules = self.now.rules;
        let Some(ended) = self.now.ended.clone() else { return };
        let (Ending::Unseen(results), None) = (&ended.round.ending, ended.result) else { return };
        let dealers = Levels::given(level, rules).dealing(&Puzzle::new(clues), rules);
        let mut fitting = results.clone();
        fitting.retain(|result| !(ended.next_levels(rules, result.outcome) & dealers).is_empty());
        if !fitting.is_empty() && !self.now.uses_clues_alone() {
            self.settle(SeenRound { ending: Ending::Unseen(fitting), ..ended.round });
        }
    }

    /// Writes what has come out about the ending of an earlier round.
    pub(super) fn settle(&mut self, round: SeenRound) {
        let news = round.result(self.now.rules).map(visit::earlier_result);
        self.reports.extend(news.map(AssistantReport::News));
        self.write(Row::Round(round));
    }
}

/// Different boards hardly ever share seven clues, so such clues are a correction.
fn is_same_board(first: &Clues, second: &Clues) -> bool {
    Line::all().filter(|&line| first.get(line) == second.get(line)).count() >= 7
}
