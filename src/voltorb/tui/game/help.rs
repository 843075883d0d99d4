//! The rules, with a worked example.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::terminal::Document;
use crate::voltorb::domain::Rules;
use crate::voltorb::text::Help;

pub(super) fn write(page: &mut Document, rules: Rules) {
    page.heading(Help::HowToPlay);
    page.text(Help::Goal);
    page.text(if rules == Rules::Classic { Help::Classic } else { Help::Original });
    page.heading(Help::ReadingClues);
    page.text(Help::Clues);
    let examples = [
        ("1 2 1 1 2", "  7 ★0 ", Help::ExampleClear),
        ("1 X 1 X 1", " ✓3 ●2 ", Help::ExampleSpent),
        ("3 1 X 2 3", "  9 ●1 ", Help::ExampleRich),
    ];
    for ((cards, clue, lesson), color) in examples.into_iter().zip(page.look.palette.lines) {
        let clue_style = Style::new().fg(page.look.palette.ink).bg(color);
        page.row([
            Span::styled(format!("  [ {cards} ] "), Style::new().bold()),
            Span::styled(clue, clue_style),
        ]);
        page.item(Span::raw("    "), lesson, Style::new());
    }
    page.heading(Help::Typing);
    page.text(Help::TypingBody);
    page.text(Help::Mouse);
}
