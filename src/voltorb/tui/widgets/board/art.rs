//! The drawings on the cards. In pixel art `#` is ink, `r` red and `w` white.

use crate::voltorb::domain::Card;

pub(super) const SMALL_VOLTORB: [&str; 5] = [" rrr ", "r#r#r", "rrrrr", "wwwww", " www "];

pub(super) const BACK: [&str; 7] =
    ["   #   ", "  # #  ", " #   # ", "#  #  #", " #   # ", "  # #  ", "   #   "];

/// Nine pixels square.
pub(super) fn large(card: Card) -> [&'static str; 9] {
    match card {
        Card::Voltorb => [
            "  rrrrr  ",
            " rrrrrrr ",
            "r##rrr##r",
            "rrw#r#wrr",
            "rrrrrrrrr",
            "wwwwwwwww",
            "wwwwwwwww",
            " wwwwwww ",
            "  wwwww  ",
        ],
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
