//! The drawings on the cards.
//!
//! In the pixel art, each character stands for a colour. `#` is the ink of a line or a digit. On a
//! Voltorb's shell, `r` is red, `p` is the highlight on the red, `w` is white, and `g` is the
//! shadow on the white.

use crate::voltorb::domain::Card;

#[rustfmt::skip]
pub(super) const SMALL_VOLTORB: [&str; 6] = [
    " prrrr ",
    "rwrrrwr",
    "rrwrwrr",
    "rrrrrrr",
    "wwwwwwg",
    " wwwgg ",
];

#[rustfmt::skip]
pub(super) const LARGE_VOLTORB: [&str; 9] = [
    "  rrrrr  ",
    " pprrrrr ",
    "r##rrr##r",
    "rww#r#wwr",
    "rrrrrrrrr",
    "#########",
    "wwwwwwwwg",
    " wwwwwwg ",
    "  ggggg  ",
];

#[rustfmt::skip]
pub(super) const HUGE_VOLTORB: [&str; 13] = [
    "    rrrrr    ",
    "  rpprrrrrr  ",
    " rprrrrrrrrr ",
    " r##rrrrr##r ",
    "rrww##r##wwrr",
    "rrww#rrr#wwrr",
    "rrrrrrrrrrrrr",
    "#############",
    "wwwwwwwwwwwwg",
    " wwwwwwwwwwg ",
    " wwwwwwwwwgg ",
    "  wwwwwwggg  ",
    "    ggggg    ",
];

#[rustfmt::skip]
pub(super) const LARGE_BACK: [&str; 5] = [
    "  #  ",
    " # # ",
    "# # #",
    " # # ",
    "  #  ",
];

#[rustfmt::skip]
pub(super) const HUGE_BACK: [&str; 7] = [
    "   #   ",
    "  # #  ",
    " #   # ",
    "#  #  #",
    " #   # ",
    "  # #  ",
    "   #   ",
];

#[rustfmt::skip]
pub(super) const LARGE_TWO: [&str; 7] = [
    "#####",
    "   ##",
    "   ##",
    "#####",
    "##   ",
    "##   ",
    "#####",
];

#[rustfmt::skip]
pub(super) const LARGE_THREE: [&str; 7] = [
    "#####",
    "   ##",
    "   ##",
    " ####",
    "   ##",
    "   ##",
    "#####",
];

#[rustfmt::skip]
pub(super) const HUGE_TWO: [&str; 9] = [
    " ##### ",
    "#######",
    "##   ##",
    "    ###",
    "  #### ",
    " ###   ",
    "###    ",
    "#######",
    "#######",
];

#[rustfmt::skip]
pub(super) const HUGE_THREE: [&str; 9] = [
    " ##### ",
    "#######",
    "     ##",
    "     ##",
    "  #### ",
    "     ##",
    "     ##",
    "#######",
    " ##### ",
];

pub(super) fn outlined(card: Card) -> [&'static str; 3] {
    match card {
        Card::Voltorb => [" .---. ", "( \\ / )", " '===' "],
        Card::One => ["       ", "   1   ", "       "],
        Card::Two => ["  --.  ", " .--'  ", " '---  "],
        Card::Three => ["  --.  ", "  --|  ", "  --'  "],
    }
}
