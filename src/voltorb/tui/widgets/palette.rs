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

/// The bright colours of a card that the player should flip now.
pub(super) const NOW: Paint =
    Paint { fill: Hue::new(214, 11).light(214, 5), ink: BLACK.light(16, 15) };
/// The colour of the frame around a highlighted row or column, while a card is being recommended.
/// It is dull so that the recommended card, which has the bright [`NOW`] colour, stands out.
pub(super) const MUTED_FRAME: Hue = Hue::new(94, 3).light(222, 13);
/// The colours of a hidden card that may still be a 2 or a 3.
pub(super) const OPEN: Paint = Paint {
    fill: Hue::new(23, 4).colorblind(25, 4).light(115, 6),
    ink: Hue::new(231, 15).light(16, 0),
};
/// The text colour for a hidden card that may be a 2 or a 3 ([`OPEN`]), when the text is drawn in
/// large pixel digits or without a coloured background. It is dimmer than white, so that it doesn't
/// distract from the recommended card.
pub(super) const OPEN_FIGURES: Hue = Hue::new(152, 7).colorblind(153, 7).light(23, 0);
/// The pattern on the back of a large card.
pub(super) const PATTERN: Hue = Hue::new(30, 12).colorblind(26, 12).light(151, 14);
/// The colour of the `◇` on the back of a small card. It is lighter than [`PATTERN`], the colour
/// used on the backs of large cards, because the thin lines of `◇` would otherwise be hard to see.
pub(super) const ORNAMENT: Hue = Hue::new(36, 12).colorblind(32, 12).light(158, 14);
/// The colours of a card with temporary marks. The player makes these marks while testing a
/// supposition, such as "suppose B3 is a 2".
pub(super) const TRIAL: Paint =
    Paint { fill: Hue::new(60, 6).light(183, 3), ink: Hue::new(231, 0).light(16, 0) };
pub(super) const TWO: Paint = Paint {
    fill: Hue::new(18, 5).colorblind(58, 5).light(153, 7),
    ink: Hue::new(221, 15).colorblind(229, 15).light(19, 4),
};
pub(super) const THREE: Paint =
    Paint { fill: Hue::new(54, 1).light(225, 7), ink: Hue::new(221, 15).light(90, 1) };
/// The colours of a hidden card that can only be a 1 or a Voltorb. Its fill is a faint grey. A
/// 16-colour terminal has no such grey, so there the fill is the window's background colour.
pub(super) const WORTHLESS: Paint =
    Paint { fill: Hue::new(236, 0).light(254, 15), ink: Hue::new(248, 7).light(240, 0) };

/// The colour of the temporary marks and sums shown while the player supposes a face for a card, as
/// in "suppose B3 is a 2". Use it only for text drawn directly on the window's background.
pub(crate) const TRIAL_TEXT: Hue = Hue::new(147, 14).light(91, 5);
/// The colour of a clue's numbers when they are drawn in the large pixel font.
pub(super) const CLUE_FIGURES: Hue = Hue::new(250, 7).light(238, 0);
/// A muted colour for the Voltorb symbol `●`, for places where it shouldn't attract attention.
pub(super) const QUIET_VOLTORB: Hue = Hue::new(174, 9).colorblind(180, 9).light(124, 1);
/// The colour of the bar that shows a card's chance of being a Voltorb.
pub(super) const RISK: Hue = Hue::new(131, 9).colorblind(137, 9).light(174, 1);
/// The colour of the bar that shows the chance of a Voltorb, on a card with the bright [`NOW`]
/// background.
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
/// The outer colour of the explosion that spreads from a flipped Voltorb.
pub(super) const FLAME: Hue = Hue::new(202, 9);

/// The colour of a good move's bar, in the chart that reviews a finished round.
pub(super) const SOUND_MOVE: Hue = Hue::new(67, 6).light(26, 4);
