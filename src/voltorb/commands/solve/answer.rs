//! A solved position, written for programs or for people.

use serde::Serialize;

use crate::i18n::{Language, Message, Percent, Say};
use crate::voltorb::analysis::{Analysis, Depth};
use crate::voltorb::domain::{Card, Position};
use crate::voltorb::solver::{Prior, Solution};
use crate::voltorb::text::{Advice, Usage, explain, report};

#[derive(Serialize)]
struct Json {
    candidates: usize,
    odds: Vec<[f64; 4]>,
    win: Option<f64>,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_at_most: Option<f64>,
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_by_card: Option<Vec<Option<f64>>>,
}

pub(super) fn to_json(analysis: &Analysis) -> serde_json::Result<String> {
    let solution = analysis.solution.as_ref();
    let is_exact = solution.is_some_and(Solution::is_exact);
    let by_card = || Position::all().map(|at| solution?.win_by_card(at)).collect();
    serde_json::to_string(&Json {
        candidates: analysis.candidates,
        odds: Position::all()
            .map(|at| Card::ALL.map(|card| analysis.odds.chance(at, card)))
            .collect(),
        win: solution.map(Solution::win),
        exact: is_exact,
        win_at_most: solution.filter(|_| !is_exact).map(Solution::win_at_most),
        best: analysis.hint.map(|hint| hint.position().to_string()),
        win_by_card: (analysis.query.depth == Depth::EveryCard).then(by_card),
    })
}

pub(super) fn to_text(analysis: &Analysis, line: u64, language: Language) -> String {
    let solution = analysis.solution.as_ref();
    let is_exact = solution.is_some_and(Solution::is_exact);
    let level = match analysis.query.prior {
        Prior::Level(_, level) => level.to_string(),
        Prior::AnyLevel(_) | Prior::CluesAlone => "?".to_owned(),
    };
    let heading = Usage::Heading(line, level, analysis.candidates);
    let mut parts = vec![heading.say(language), report::odds_block(analysis, language)];
    let mut add_grid = |title: Usage, columns, hidden: &dyn Fn(Position) -> String| {
        let grid = report::puzzle_grid(&analysis.query.puzzle, columns, hidden);
        parts.push(format!("{}\n{grid}", title.say(language)));
    };
    let chance =
        |at, card| Percent::Whole(analysis.odds.chance(at, card)).to_string().replace('%', "");
    add_grid(Usage::AllChances, 12, &|at| Card::ALL.map(|card| chance(at, card)).join("/"));
    if analysis.query.depth == Depth::EveryCard {
        let title = if is_exact { Usage::WinByCard } else { Usage::WinByCardAtLeast };
        add_grid(title, 6, &|at| {
            Percent::Tenths(solution.and_then(|it| it.win_by_card(at)).unwrap_or(0.0)).to_string()
        });
    }
    let verdict = match explain::hint(analysis).zip(explain::win_chance(analysis)) {
        Some((hint, win)) => vec![hint, Advice::WinChanceIs(win)],
        None => vec![Advice::AlreadyWon],
    };
    let verdict = verdict.into_iter().chain((!is_exact).then_some(Advice::NotExact));
    parts.push(verdict.map(|text| Message::info(text).say(language) + "\n").collect());
    parts.join("\n\n")
}
