//! What the signs on the board mean.

use super::BoardView;
use super::card::Face;
use super::clue::lack_text;
use crate::i18n::{Phrase, say};
use crate::ui::Look;
use crate::voltorb::domain::{Line, Position};

pub(crate) struct LegendEntry {
    pub(crate) sign: String,
    pub(crate) meaning: Phrase,
}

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
        // After a round, only the parentheses need a word, and pixel art has none.
        add(!(look.is_large() && look.has_pixels()), "( )", say!(board_legend_exposed));
        return entries;
    }
    let is_on_a_clue = |sign| clues.iter().any(|clue| clue.sign() == sign);
    add(is_on_a_clue("!"), "!", say!(board_legend_broken));
    add(is_on_a_card('?'), "?", say!(board_legend_trial));
    add(is_on_a_card('%'), "%", say!(board_legend_risk));
    add(is_on_a_card('='), "=", say!(board_legend_certain));
    add(is_on_a_clue("✗"), "✗", say!(board_legend_spent));
    add(is_on_a_clue("✓"), "✓", say!(board_legend_done));
    // The example is clearest when its two figures differ.
    let lacks = clues.iter().filter_map(|clue| clue.lack);
    let example = lacks.min_by_key(|lack| lack.sum == lack.cards);
    if let Some(lack) = example {
        let cards = say!(unit_number_cards, count = lack.cards);
        add(true, &look.say(lack_text(lack)), say!(board_legend_lack, sum = lack.sum, cards));
    }
    entries
}
