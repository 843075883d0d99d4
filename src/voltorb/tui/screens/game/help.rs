//! The rules, with a worked example.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::i18n::say;
use crate::ui::Page;
use crate::voltorb::domain::Rules;
use crate::voltorb::session::Play;
use crate::voltorb::tui::widgets::palette::LINES;

pub(super) fn write_rules(page: &mut Page, play: &Play) {
    page.heading(say!(help_how_to_play));
    page.text(say!(help_goal));
    page.text(say!(help_clues));
    page.text(match play.game.rules() {
        _ if play.is_timed_puzzle() => say!(teach_about_puzzles),
        Rules::Classic => say!(help_classic),
        Rules::Original => say!(help_original),
    });
}

pub(super) fn write_tips(page: &mut Page, rules: Rules) {
    page.heading(say!(help_reading_clues));
    let examples = [
        ("1 2 1 1 2", "7 ●0", say!(help_example_clear)),
        ("1 ● 1 ● 1", "3 ●2 ✗", say!(help_example_spent)),
        ("3 1 ● 2 3", "9 ●1", say!(help_example_rich)),
    ];
    for ((cards, clue, lesson), color) in examples.into_iter().zip(LINES) {
        page.line([
            Span::raw(format!("  [ {cards} ] ")),
            Span::styled("▌", page.look.fg(color)),
            Span::styled(clue, Style::new().bold()),
        ]);
        page.item(Span::raw("    "), lesson, Style::new());
    }
    page.heading(say!(help_thinking));
    page.text(say!(help_lacks));
    page.text(say!(help_suppositions));
    if rules.allows_cash_out() {
        page.text(say!(goal_what_worth_is));
    }
    page.heading(say!(help_typing));
    page.text(say!(help_typing_body));
    page.text(say!(help_mouse));
}
