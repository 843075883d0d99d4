//! The colours of the board.

use crate::ui::Hue;

/// One for each row, and the same again for the columns.
pub(crate) const LINES: [Hue; 5] = [
    Hue::new(210, 9).colorblind(214, 3),
    Hue::new(114, 2).colorblind(117, 14),
    Hue::new(179, 3).colorblind(36, 13),
    Hue::new(75, 6).colorblind(227, 11),
    Hue::new(177, 13).colorblind(175, 6),
];
pub(crate) const CURSOR: Hue = Hue::new(202, 9).colorblind(208, 5);
pub(crate) const CARD_BACK: Hue = Hue::new(23, 4).colorblind(24, 4);
pub(crate) const CARD_PATTERN: Hue = Hue::new(73, 14).colorblind(110, 14);
pub(crate) const CARD_ORNAMENT: Hue = Hue::new(30, 12).colorblind(31, 12);
pub(crate) const CARD_FACE: Hue = Hue::new(223, 11).colorblind(223, 7);
/// A card that is shown without having been flipped.
pub(crate) const FADED: Hue = Hue::new(250, 7);
/// The clue of a line with no 2 or 3 left.
pub(crate) const SPENT: Hue = Hue::new(237, 0);
