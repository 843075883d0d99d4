//! The colours of the board. Only the card to flip next gets a bright background ([`NOW`]), so that
//! the player notices it first.

use ratatui::style::Style;

use crate::ui::theme::BLACK;
use crate::ui::{Hue, Look};

/// The colour of a card, and of the text on it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Paint {
    pub(super) fill: Hue,
    pub(super) ink: Hue,
}

impl Paint {
    pub(super) fn style(self, look: Look) -> Style {
        look.on(self.ink, self.fill)
    }
}

pub(super) const NOW: Paint =
    Paint { fill: Hue::new(214, 11).light(214, 5), ink: BLACK.light(16, 15) };
/// A lit line's frame, when it mustn't outshine the advised card.
pub(super) const MUTED_FRAME: Hue = Hue::new(94, 3).light(222, 13);
pub(super) const OPEN: Paint = Paint {
    fill: Hue::new(23, 4).colorblind(25, 4).light(115, 6),
    ink: Hue::new(231, 15).light(16, 0),
};
/// Dimmer than white, so as not to outshine the advised card.
pub(super) const OPEN_FIGURES: Hue = Hue::new(152, 7).colorblind(153, 7).light(23, 0);
/// The pattern on the back of a large card.
pub(super) const PATTERN: Hue = Hue::new(30, 12).colorblind(26, 12).light(151, 14);
/// Lighter than [`PATTERN`], since the lines of `◇` are thin.
pub(super) const ORNAMENT: Hue = Hue::new(36, 12).colorblind(32, 12).light(158, 14);
pub(super) const TRIAL: Paint =
    Paint { fill: Hue::new(60, 6).light(183, 3), ink: Hue::new(231, 0).light(16, 0) };
pub(super) const TWO: Paint = Paint {
    fill: Hue::new(18, 5).colorblind(58, 5).light(153, 7),
    ink: Hue::new(221, 15).colorblind(229, 15).light(19, 4),
};
pub(super) const THREE: Paint =
    Paint { fill: Hue::new(54, 1).light(225, 7), ink: Hue::new(221, 15).light(90, 1) };
/// 16 colours have no faint grey, so there the fill is the backdrop.
pub(super) const WORTHLESS: Paint =
    Paint { fill: Hue::new(236, 0).light(254, 15), ink: Hue::new(248, 7).light(240, 0) };

/// Only for text on the backdrop.
pub(crate) const TRIAL_TEXT: Hue = Hue::new(147, 14).light(91, 5);
pub(super) const CLUE_FIGURES: Hue = Hue::new(250, 7).light(238, 0);
/// A muted colour for the Voltorb symbol `●`, for places where it shouldn't attract attention.
pub(super) const QUIET_VOLTORB: Hue = Hue::new(174, 9).colorblind(180, 9).light(124, 1);
pub(super) const RISK: Hue = Hue::new(131, 9).colorblind(137, 9).light(174, 1);
pub(super) const RISK_ON_NOW: Hue = Hue::new(130, 1).light(130, 0);

/// The colours of the bars beside the five row clues. The five column clues reuse them.
pub(crate) const LINES: [Hue; 5] = [
    Hue::new(174, 9).colorblind(180, 3),
    Hue::new(108, 2).colorblind(117, 14),
    Hue::new(179, 3).colorblind(72, 13),
    Hue::new(110, 6).colorblind(187, 11),
    Hue::new(140, 13).colorblind(175, 6),
];

// Colours for the pixel art of a Voltorb.
pub(super) const SHELL_SHINE: Hue = Hue::new(210, 9);
pub(super) const SHELL_WHITE: Hue = Hue::new(231, 15).light(253, 7);
pub(super) const SHELL_SHADE: Hue = Hue::new(250, 7).light(248, 8);
/// The colour of the top half of an unflipped Voltorb's picture. It is muted, so that only a
/// flipped Voltorb stands out.
pub(super) const QUIET_SHELL_TOP: Hue = Hue::new(131, 1).colorblind(137, 1).light(174, 1);
pub(super) const QUIET_SHELL_BOTTOM: Hue = Hue::new(243, 8).light(247, 8);
pub(super) const FLAME: Hue = Hue::new(202, 9);

pub(super) const SOUND_MOVE: Hue = Hue::new(67, 6).light(26, 4);
