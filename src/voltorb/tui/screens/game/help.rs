//! The rules, with a worked example.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::ui::Page;
use crate::voltorb::domain::Rules;
use crate::voltorb::text::{Aim, Help};
use crate::voltorb::tui::widgets::palette::LINES;

pub(super) fn write(page: &mut Page, rules: Rules) {
    page.heading(Help::HowToPlay);
    page.text(Help::Goal);
    page.text(match rules {
        Rules::Classic => Help::Classic,
        Rules::Original => Help::Original,
    });
    if rules.allows_cash_out() {
        page.text(Aim::WhatWorthIs);
    }
    page.heading(Help::ReadingClues);
    page.text(Help::Clues);
    let examples = [
        ("1 2 1 1 2", "7 ●0", Help::ExampleClear),
        ("1 ● 1 ● 1", "3 ●2 ✓", Help::ExampleSpent),
        ("3 1 ● 2 3", "9 ●1", Help::ExampleRich),
    ];
    for ((cards, clue, lesson), color) in examples.into_iter().zip(LINES) {
        page.line([
            Span::raw(format!("  [ {cards} ] ")),
            Span::styled("▌", page.look.fg(color)),
            Span::styled(clue, Style::new().bold()),
        ]);
        page.item(Span::raw("    "), lesson, Style::new());
    }
    page.heading(Help::Thinking);
    page.text(Help::Lacks);
    page.text(Help::Suppositions);
    page.heading(Help::Typing);
    page.text(Help::TypingBody);
    page.text(Help::Mouse);
}
