//! What the signs on the board mean.

use super::BoardView;
use super::card::Face;
use crate::i18n::Count;
use crate::ui::Look;
use crate::voltorb::domain::{Line, Position};
use crate::voltorb::text::BoardText;

pub(crate) struct LegendEntry {
    pub(crate) sign: String,
    pub(crate) meaning: BoardText,
}

/// Returns a legend entry for each symbol that appears on this board, the most important first.
pub(crate) fn legend(view: &BoardView, look: Look) -> Vec<LegendEntry> {
    if view.is_paused {
        return Vec::new();
    }
    let cards: Vec<_> = Position::all().map(|at| view.appearance(at, look)).collect();
    let clues: Vec<_> = Line::all().map(|line| view.clue_of(line)).collect();
    let is_on_a_card = |sign| cards.iter().any(|card| card.label.contains(sign));

    let mut entries = Vec::new();
    let mut add = |is_shown: bool, sign: &str, meaning| {
        if is_shown {
            entries.push(LegendEntry { sign: sign.to_owned(), meaning });
        }
    };
    if cards.iter().any(|card| matches!(card.face, Face::Exposed(_))) {
        // An `Exposed` card means that the round is over. Unflipped cards then show their values in
        // parentheses, such as `(2)`, and the legend explains only that. Large cards drawn as pixel
        // art have no parentheses, so they need no legend.
        add(!(look.is_large() && look.has_pixels()), "( )", BoardText::LegendExposed);
        return entries;
    }
    add(clues.iter().any(|clue| clue.is_faulty), "!", BoardText::LegendBroken);
    add(is_on_a_card('?'), "?", BoardText::LegendTrial);
    add(is_on_a_card('%'), "%", BoardText::LegendRisk);
    add(is_on_a_card('='), "=", BoardText::LegendCertain);
    add(true, "●", BoardText::LegendVoltorb);
    add(clues.iter().any(|clue| clue.is_spent && !clue.is_faulty), "✓", BoardText::LegendSpent);
    // A clue can show two extra numbers: how much of its sum is still missing, and how many hidden
    // cards must make up that amount. The legend uses one such clue from this board as its example.
    // Prefer a clue whose two numbers differ, so that the player can tell which is which.
    let lacks = clues.iter().filter_map(|clue| clue.shown_lack()).filter(|lack| lack.cards > 0);
    let example = lacks.min_by_key(|lack| lack.sum == lack.cards);
    if let Some(lack) = example {
        let cards =
            Count { number: lack.cards.unsigned_abs().into(), unit: ["장", "number card"] };
        add(true, &look.say(lack.text()), BoardText::LegendLack(lack.sum.to_string(), cards));
    }
    entries
}
