//! The drawings on the cards. In pixel art `#` is ink, `r` red, `p` its shine, `w` white and `g` its shade.

use crate::voltorb::domain::Card;

pub(super) const SMALL_VOLTORB: [&str; 5] = [" rrr ", "r#r#r", "rrrrr", "wwwww", " ggg "];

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

pub(super) const BACK: [&str; 7] =
    ["   #   ", "  # #  ", " #   # ", "#  #  #", " #   # ", "  # #  ", "   #   "];

/// Nine pixels square.
pub(super) fn large(card: Card) -> [&'static str; 9] {
    match card {
        Card::Voltorb => LARGE_VOLTORB,
        Card::One => ["", "    #", "   ##", "    #", "    #", "    #", "    #", "   ###", ""],
        Card::Two => ["", "   ###", "  #   #", "      #", "     #", "    #", "   #", "  #####", ""],
        Card::Three => {
            ["", "   ###", "  #   #", "      #", "    ##", "      #", "  #   #", "   ###", ""]
        }
    }
}

/// Three rows of ASCII.
pub(super) fn outlined(card: Card) -> [&'static str; 3] {
    match card {
        Card::Voltorb => [" .---. ", "( \\ / )", " '===' "],
        Card::One => ["  /|   ", "   |   ", "  _|_  "],
        Card::Two => ["  --.  ", " .--'  ", " '---  "],
        Card::Three => ["  --.  ", "  --|  ", "  --'  "],
    }
}
