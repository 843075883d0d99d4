//! The colours of the board.

use crate::ui::Hue;
use crate::ui::theme::{BLACK, WHITE};

/// One for each row, and the same again for the columns.
pub(crate) const LINES: [Hue; 5] = [
    Hue::new(210, 9).colorblind(214, 3),
    Hue::new(114, 2).colorblind(117, 14),
    Hue::new(179, 3).colorblind(36, 13),
    Hue::new(75, 6).colorblind(227, 11),
    Hue::new(177, 13).colorblind(175, 6),
];
/// The same, muted, for a line with no 2 or 3 left.
pub(crate) const SPENT_LINES: [Hue; 5] = [
    Hue::new(138, 7).colorblind(137, 7),
    Hue::new(108, 7).colorblind(109, 7),
    Hue::new(144, 7).colorblind(66, 7),
    Hue::new(103, 7).colorblind(144, 7),
    Hue::new(139, 7),
];

pub(crate) const CURSOR: Hue = Hue::new(202, 9).colorblind(208, 5);

// Fills are of middle brightness or more, so that the board suits a light terminal as well as a dark one.
pub(crate) const CARD_BACK: Hue = Hue::new(73, 6).colorblind(110, 6);
pub(crate) const CARD_PATTERN: Hue = Hue::new(23, 0).colorblind(24, 0);
pub(crate) const CARD_ORNAMENT: Hue = Hue::new(116, 14).colorblind(153, 14);

/// A flipped 1 is plain. The 2 and the 3 are jewels, with their numbers in gold.
pub(crate) const ONE: Hue = Hue::new(254, 15);
pub(crate) const ONE_INK: Hue = Hue::new(241, 8);
pub(crate) const TWO: Hue = Hue::new(26, 4);
pub(crate) const THREE: Hue = Hue::new(91, 5).colorblind(53, 5);

pub(crate) const SAFE_CARD: Hue = Hue::new(87, 14);
/// Each step of risk: the risk that it stays below, its text and its fill. They darken step by step,
/// so that they stay apart for any colour vision.
pub(crate) const HEAT: [(f64, Hue, Hue); 5] = [
    (0.10, BLACK, Hue::new(229, 10).colorblind(230, 15)),
    (0.20, BLACK, Hue::new(221, 11)),
    (0.35, BLACK, Hue::new(215, 3).colorblind(214, 3)),
    (0.50, BLACK, Hue::new(167, 9).colorblind(166, 9)),
    (f64::INFINITY, WHITE, Hue::new(124, 1)),
];
pub(crate) const CERTAIN_VOLTORB: Hue = Hue::new(52, 0).colorblind(234, 0);
pub(crate) const CERTAIN_ONE: Hue = Hue::new(152, 7).colorblind(146, 7);
/// A card that no longer matters: one that is only 1 or Voltorb, or that was never flipped.
pub(crate) const FADED: Hue = Hue::new(246, 8);
pub(crate) const FADED_INK: Hue = Hue::new(235, 0).colorblind(234, 0);

/// A move that gave nothing up, beside the red of one that did.
pub(crate) const SOUND_MOVE: Hue = Hue::new(33, 4);
