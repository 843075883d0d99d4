//! A solved position, written for programs or for people.

use serde::Serialize;
use serde_json::Value;

use super::why;
use crate::i18n::{Language, Message, Percent, Phrase, Say};
use crate::voltorb::analysis::{Analysis, Depth, Hint, Reason};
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
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Value>,
}

pub(super) fn to_json(
    analysis: &Analysis,
    explains: bool,
    language: Language,
) -> serde_json::Result<String> {
    let solution = analysis.solution.as_ref();
    let is_exact = solution.is_some_and(Solution::is_exact);
    let by_card = || Position::all().map(|at| solution?.win_by_card(at)).collect();
    serde_json::to_string(&Json {
        candidates: analysis.candidates,
        odds: odds(analysis),
        win: solution.map(Solution::win),
        exact: is_exact,
        win_at_most: solution.filter(|_| !is_exact).map(Solution::win_at_most),
        best: analysis.hinted_card().map(|at| at.to_string()),
        win_by_card: (analysis.query.depth == Depth::EveryCard).then(by_card),
        why: explains.then(|| why::to_json(analysis, language)),
    })
}

pub(super) fn odds(analysis: &Analysis) -> Vec<[f64; 4]> {
    Position::all().map(|at| Card::ALL.map(|card| analysis.odds.chance(at, card))).collect()
}

pub(super) fn to_text(
    analysis: &Analysis,
    line: u64,
    explains: bool,
    language: Language,
) -> String {
    let solution = analysis.solution.as_ref();
    let is_exact = solution.is_some_and(Solution::is_exact);
    let title = if is_exact { Usage::WinByCard } else { Usage::WinByCardAtLeast };
    let by_card =
        |at| Percent::Tenths(solution.and_then(|it| it.win_by_card(at)).unwrap_or(0.0)).to_string();
    let mut verdict = Vec::from_iter(explain::hint(analysis));
    if explains && let Some(Reason::Proof(_)) = analysis.hint.as_ref().and_then(Hint::reason) {
        verdict.extend(explain::why(analysis));
    }
    let win = explain::win_chance(analysis).filter(|_| analysis.hint.is_some());
    verdict.push(Phrase::of(win.map_or(Advice::AlreadyWon, Advice::WinChanceIs)));
    verdict.extend((!is_exact).then(|| Phrase::of(Advice::NotExact)));
    page(analysis, line, (title, 6, &by_card), &verdict, language)
}

/// A grid's title, the columns for each card, and what to write on a hidden one.
type Grid<'a> = (Usage, usize, &'a dyn Fn(Position) -> String);

/// The odds, then `by_card` if every card was asked about, then the `verdict`.
pub(super) fn page(
    analysis: &Analysis,
    line: u64,
    by_card: Grid,
    verdict: &[Phrase],
    language: Language,
) -> String {
    let level = match analysis.query.prior {
        Prior::Level(_, level) => level.to_string(),
        Prior::AnyLevel(_) | Prior::CluesAlone => "?".to_owned(),
    };
    let heading = Usage::Heading(line, level, analysis.candidates);
    let mut parts = vec![heading.say(language), report::odds_block(analysis, language)];
    let mut add_grid = |(title, columns, hidden): Grid| {
        let grid = report::puzzle_grid(&analysis.query.puzzle, columns, hidden);
        parts.push(format!("{}\n{grid}", title.say(language)));
    };
    let chance =
        |at, card| Percent::Whole(analysis.odds.chance(at, card)).to_string().replace('%', "");
    add_grid((Usage::AllChances, 12, &|at| Card::ALL.map(|card| chance(at, card)).join("/")));
    if analysis.query.depth == Depth::EveryCard {
        add_grid(by_card);
    }
    parts.push(verdict.iter().map(|text| Message::info(text).say(language) + "\n").collect());
    parts.join("\n\n")
}
