//! A solved position, written for programs or for people.

use serde::Serialize;

use crate::language::{Language, Percent, Say};
use crate::message::Message;
use crate::voltorb::advice::{Analysis, Depth, Query, win_chance};
use crate::voltorb::domain::{Card, Position};
use crate::voltorb::notation::Written;
use crate::voltorb::report::{odds_block, puzzle_grid};
use crate::voltorb::solver::{Hint, Odds, Prior, Safety, Scope, Solution};
use crate::voltorb::text::{Advice, Usage};

pub(super) struct Solved {
    pub(super) written: Written,
    pub(super) prior: Prior,
    pub(super) scope: Scope,
    pub(super) count: usize,
    pub(super) odds: Odds,
    pub(super) solution: Solution,
}

#[derive(Serialize)]
struct Json {
    candidates: usize,
    odds: Vec<[f64; 4]>,
    win: f64,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_at_most: Option<f64>,
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_by_card: Option<Vec<Option<f64>>>,
}

impl Solved {
    pub(super) fn to_json(&self) -> serde_json::Result<String> {
        let solution = &self.solution;
        let by_card = || Position::all().map(|at| solution.win_by_card(at)).collect();
        serde_json::to_string(&Json {
            candidates: self.count,
            odds: Position::all()
                .map(|at| Card::ALL.map(|card| self.odds.chance(at, card)))
                .collect(),
            win: solution.win(),
            exact: solution.is_exact(),
            win_at_most: (!solution.is_exact()).then(|| solution.win_at_most()),
            best: solution.best().map(|best| best.to_string()),
            win_by_card: (self.scope == Scope::EveryCard).then(by_card),
        })
    }

    pub(super) fn to_text(&self, line: u64, language: Language) -> String {
        let (puzzle, solution) = (self.written.puzzle, &self.solution);
        let analysis = Analysis {
            query: Query { puzzle, prior: self.prior, depth: Depth::BestCard },
            safety: Safety::new(&puzzle, &self.odds),
            odds: self.odds.clone(),
            solution: Some(solution.clone()),
            is_final: true,
        };
        let level = self.written.level.map_or("?".to_owned(), |level| level.to_string());
        let mut parts = vec![
            Usage::Heading(line, level, self.count).say(language),
            odds_block(&analysis, language),
        ];

        let mut table = |title: Usage, columns, hidden: &dyn Fn(Position) -> String| {
            parts.push(format!(
                "{}\n{}",
                title.say(language),
                puzzle_grid(&puzzle, columns, hidden)
            ));
        };
        let chance =
            |at, card| Percent::Whole(self.odds.chance(at, card)).to_string().replace('%', "");
        table(Usage::AllChances, 12, &|at| Card::ALL.map(|card| chance(at, card)).join("/"));
        if self.scope == Scope::EveryCard {
            let title =
                if solution.is_exact() { Usage::WinByCard } else { Usage::WinByCardAtLeast };
            table(title, 6, &|at| {
                Percent::Tenths(solution.win_by_card(at).unwrap_or(0.0)).to_string()
            });
        }

        let as_hint = |best| {
            analysis
                .safety
                .reason(best)
                .map_or(Hint::Gamble(best), |reason| Hint::Safe(best, reason))
        };
        let verdict = match solution.best().map(as_hint) {
            Some(hint) => vec![analysis.explain(hint), Advice::WinChanceIs(win_chance(solution))],
            None => vec![Advice::AlreadyWon],
        };
        let verdict = verdict.into_iter().chain((!solution.is_exact()).then_some(Advice::NotExact));
        parts.push(verdict.map(|text| Message::info(text).say(language) + "\n").collect());
        parts.join("\n\n")
    }
}
