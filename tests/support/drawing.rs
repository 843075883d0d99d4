//! Draws an imitation of the real game's lower screen, from plain shapes in the game's colours.
//!
//! This module shares no code with the picture reader that it tests, so the two can't share a
//! mistake. Dead code is allowed because the unit tests, the integration tests and the benchmarks
//! each use only part of the module.
#![allow(dead_code)]

use image::{Rgb, RgbImage};

type Path = &'static [&'static [(i32, i32)]];

const TABLE: Rgb<u8> = Rgb([40, 160, 104]);
const DARK_GREEN: Rgb<u8> = Rgb([24, 128, 96]);
const FRAME: Rgb<u8> = Rgb([208, 232, 224]);
const OUTLINE: Rgb<u8> = Rgb([40, 40, 40]);
const INK: Rgb<u8> = Rgb([64, 64, 64]);
const PINK: Rgb<u8> = Rgb([184, 136, 128]);
const WHITE: Rgb<u8> = Rgb([248, 248, 248]);
const YELLOW: Rgb<u8> = Rgb([248, 208, 48]);
const CURSOR: Rgb<u8> = Rgb([248, 64, 48]);
const LINE_COLOURS: [Rgb<u8>; 5] = [
    Rgb([224, 112, 80]),
    Rgb([64, 168, 64]),
    Rgb([232, 160, 56]),
    Rgb([48, 144, 248]),
    Rgb([192, 96, 224]),
];

/// The strokes that draw each digit, with a pen two pixels wide. Each point is the pen's top left
/// pixel. Strokes between points are horizontal, vertical or at 45 degrees.
const PEN_PATHS: [Path; 10] = [
    &[&[(1, 0), (3, 0), (4, 1), (4, 5), (3, 6), (1, 6), (0, 5), (0, 1)]],
    &[&[(1, 1), (2, 0), (2, 6)], &[(1, 6), (3, 6)]],
    &[&[(0, 1), (1, 0), (3, 0), (4, 1), (4, 2), (0, 6), (4, 6)]],
    &[&[(0, 1), (1, 0), (3, 0), (4, 1), (4, 5), (3, 6), (1, 6), (0, 5)], &[(2, 3), (4, 3)]],
    &[&[(0, 0), (0, 4), (4, 4)], &[(3, 1), (3, 6)]],
    &[&[(4, 0), (0, 0), (0, 2)], &[(3, 3), (4, 4), (4, 5), (3, 6), (1, 6), (0, 5)]],
    &[&[(3, 0), (1, 0), (0, 1), (0, 5), (1, 6), (3, 6), (4, 5), (4, 4), (3, 3), (0, 3)]],
    &[&[(0, 1), (0, 0), (4, 0), (4, 2), (3, 3), (3, 4), (2, 5), (2, 6)]],
    &[&[(1, 0), (3, 0), (4, 1), (4, 5), (3, 6), (1, 6), (0, 5), (0, 1)], &[(0, 3), (4, 3)]],
    &[&[(1, 6), (3, 6), (4, 5), (4, 1), (3, 0), (1, 0), (0, 1), (0, 2), (1, 3), (4, 3)]],
];

/// The same for the coins, with a pen of four.
#[rustfmt::skip]
const COIN_PATHS: [Path; 10] = [
    &[&[(0, 0), (8, 0), (8, 16), (0, 16), (0, 0)]],
    &[&[(2, 2), (4, 0), (4, 16)], &[(2, 16), (6, 16)]],
    &[&[(0, 2), (0, 0), (8, 0), (8, 8), (0, 8), (0, 16), (8, 16)]],
    &[&[(0, 2), (0, 0), (8, 0), (8, 16), (0, 16), (0, 14)], &[(4, 8), (8, 8)]],
    &[&[(0, 0), (0, 8), (8, 8)], &[(8, 0), (8, 16)]],
    &[&[(8, 0), (0, 0), (0, 8), (8, 8), (8, 16), (0, 16), (0, 14)]],
    &[&[(8, 2), (8, 0), (0, 0), (0, 16), (8, 16), (8, 8), (0, 8)]],
    &[&[(0, 2), (0, 0), (8, 0), (8, 4), (6, 6), (6, 10), (4, 12), (4, 16)]],
    &[&[(0, 0), (8, 0), (8, 16), (0, 16), (0, 0)], &[(0, 8), (8, 8)]],
    &[&[(8, 8), (0, 8), (0, 0), (8, 0), (8, 16), (0, 16), (0, 14)]],
];

/// The same for levels 1 and 2 in the title, with a pen of one.
const LEVEL_PATHS: [Path; 2] = [
    &[&[(1, 1), (3, 1)], &[(3, 0), (3, 8)]],
    &[&[(0, 2), (0, 1), (1, 0), (3, 0), (4, 1), (4, 3), (0, 7), (0, 8), (4, 8)]],
];

/// How one card looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Back,
    BackWithMemos,
    /// The card is halfway through turning over, so it is drawn at half its width.
    Turning,
    Face,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Front {
    Buttons,
    MemoPad,
    SmallBox,
    LargeBox,
    YesOrNo,
    Menu,
}

/// One moment of a round.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Drawing {
    /// The numbers from A1 to E5, with 0 for a Voltorb.
    pub(crate) cards: [u8; 25],
    pub(crate) sides: [Side; 25],
    pub(crate) cursor: usize,
    pub(crate) front: Front,
}

impl Drawing {
    /// Creates a scene. `grid` gives the cards, as in `31010-11203-10110-11211-11101`. `face_up`
    /// names the flipped ones, as in `A1 B3`.
    pub(crate) fn new(grid: &str, face_up: &str) -> Self {
        let numbers: Vec<u8> =
            grid.bytes().filter(u8::is_ascii_digit).map(|it| it - b'0').collect();
        let mut sides = [Side::Back; 25];
        for name in face_up.split_whitespace() {
            sides[card_index(name)] = Side::Face;
        }
        Self {
            cards: numbers.try_into().expect("25 cards"),
            sides,
            cursor: 0,
            front: Front::Buttons,
        }
    }

    /// The screen at the game's own size, 256×192.
    pub(crate) fn draw(&self) -> RgbImage {
        let mut screen = RgbImage::from_pixel(256, 192, TABLE);
        for (line, colour) in (0..).zip(LINE_COLOURS) {
            let middle = 20 + 32 * line;
            fill(&mut screen, [20, middle - 4, 160, 8], FRAME);
            fill(&mut screen, [middle - 4, 20, 8, 160], FRAME);
            fill(&mut screen, [20, middle - 2, 160, 4], colour);
            fill(&mut screen, [middle - 2, 20, 4, 160], colour);
        }
        for index in 0..25 {
            self.draw_card(&mut screen, index);
        }
        for (line, colour) in LINE_COLOURS.into_iter().enumerate() {
            let row: Vec<u8> = self.cards[5 * line..][..5].to_vec();
            let column: Vec<u8> = self.cards.iter().copied().skip(line).step_by(5).collect();
            let offset = 8 + 32 * line as u32;
            let is_blank = self.front == Front::Menu;
            draw_clue(&mut screen, 168, offset, colour, if is_blank { &[] } else { &row });
            draw_clue(&mut screen, offset, 168, colour, if is_blank { &[] } else { &column });
        }
        draw_front(&mut screen, self.front);
        screen
    }

    /// Both screens, one above the other.
    pub(crate) fn draw_with(&self, total: u32, level: usize) -> RgbImage {
        let mut both = RgbImage::from_pixel(256, 384, TABLE);
        fill(&mut both, [0, 6, 256, 36], WHITE);
        fill(&mut both, [0, 8, 256, 32], DARK_GREEN);
        draw_path(&mut both, [170, 11], LEVEL_PATHS[level - 1], 1, WHITE);
        for (top, coins) in [(112, total), (152, 0)] {
            fill(&mut both, [3, top - 3, 250, 38], INK);
            fill(&mut both, [4, top - 2, 248, 36], Rgb([160, 192, 176]));
            fill(&mut both, [6, top, 244, 32], WHITE);
            for (place, digit) in (0..).zip(format!("{coins:05}").bytes()) {
                draw_path(
                    &mut both,
                    [170 + 16 * place, top + 6],
                    COIN_PATHS[usize::from(digit - b'0')],
                    4,
                    INK,
                );
            }
        }
        image::imageops::replace(&mut both, &self.draw(), 0, 192);
        both
    }

    fn draw_card(&self, screen: &mut RgbImage, index: usize) {
        let x = 8 + 32 * (index as u32 % 5);
        let y = 8 + 32 * (index as u32 / 5);
        fill(screen, [x - 2, y - 2, 28, 28], if index == self.cursor { CURSOR } else { FRAME });
        fill(screen, [x, y, 24, 24], OUTLINE);
        match self.sides[index] {
            Side::Back => draw_back(screen, x, y),
            Side::BackWithMemos => {
                draw_back(screen, x, y);
                fill(screen, [x + 2, y + 2, 6, 6], YELLOW);
                for (digit, right, down) in [(1, 16, 2), (2, 2, 14), (3, 16, 14)] {
                    draw_digit(screen, x + right, y + down, digit, YELLOW);
                }
            }
            Side::Turning => {
                fill(screen, [x, y, 24, 24], TABLE);
                fill(screen, [x + 6, y + 1, 12, 22], PINK);
            }
            Side::Face => draw_face(screen, x, y, self.cards[index]),
        }
    }
}

/// Converts a card's position to its index: 0 for `A1`, up to 24 for `E5`.
pub(crate) fn card_index(name: &str) -> usize {
    let [row, column] = name.as_bytes().try_into().expect("a card such as B3");
    usize::from(row - b'A') * 5 + usize::from(column - b'1')
}

/// Fills the rectangle `[left, top, width, height]`.
pub(crate) fn fill(picture: &mut RgbImage, [left, top, width, height]: [u32; 4], colour: Rgb<u8>) {
    for y in top..(top + height).min(picture.height()) {
        for x in left..(left + width).min(picture.width()) {
            picture.put_pixel(x, y, colour);
        }
    }
}

fn draw_back(screen: &mut RgbImage, x: u32, y: u32) {
    fill(screen, [x + 1, y + 1, 22, 22], DARK_GREEN);
    for (right, down) in [(8, 1), (1, 8), (16, 8), (8, 16)] {
        fill(screen, [x + right, y + down, 7, 7], TABLE);
    }
}

fn draw_face(screen: &mut RgbImage, x: u32, y: u32, number: u8) {
    fill(screen, [x + 1, y + 1, 22, 22], PINK);
    if number == 0 {
        return draw_ball(screen, x + 5, y + 5);
    }
    // Outline the digit by drawing it in white, shifted one pixel in each direction.
    for (right, down) in [(8, 8), (10, 8), (9, 7), (9, 9)] {
        draw_digit(screen, x + right, y + down, number, WHITE);
    }
    draw_digit(screen, x + 9, y + 8, number, INK);
}

fn draw_clue(screen: &mut RgbImage, x: u32, y: u32, colour: Rgb<u8>, cards: &[u8]) {
    let sum: u8 = cards.iter().sum();
    let voltorbs: u8 = cards.iter().map(|&card| u8::from(card == 0)).sum();
    fill(screen, [x - 2, y - 2, 28, 28], FRAME);
    fill(screen, [x, y, 24, 8], colour);
    fill(screen, [x, y + 10, 24, 14], colour);
    draw_ball(screen, x + 1, y + 10);
    draw_digit(screen, x + 9, y, sum / 10, INK);
    draw_digit(screen, x + 17, y, sum % 10, INK);
    draw_digit(screen, x + 17, y + 13, voltorbs, INK);
}

/// A plain ball 14 pixels across, red above and white below, stands in for a Voltorb.
fn draw_ball(screen: &mut RgbImage, x: u32, y: u32) {
    for down in 0..14 {
        for right in 0..14 {
            let colour = match (right as f32 - 6.5).hypot(down as f32 - 6.5) {
                7.0.. => continue,
                6.0.. => INK,
                _ if down < 8 => LINE_COLOURS[0],
                _ => WHITE,
            };
            screen.put_pixel(x + right, y + down, colour);
        }
    }
}

fn draw_path(screen: &mut RgbImage, [x, y]: [u32; 2], path: Path, pen: u32, colour: Rgb<u8>) {
    for leg in path.iter().flat_map(|stroke| stroke.windows(2)) {
        let (from_x, from_y) = leg[0];
        let (to_x, to_y) = leg[1];
        for step in 0..=(to_x - from_x).abs().max((to_y - from_y).abs()) {
            let right = from_x + step * (to_x - from_x).signum();
            let down = from_y + step * (to_y - from_y).signum();
            fill(screen, [x + right as u32, y + down as u32, pen, pen], colour);
        }
    }
}

fn draw_digit(screen: &mut RgbImage, x: u32, y: u32, digit: u8, colour: Rgb<u8>) {
    draw_path(screen, [x, y], PEN_PATHS[usize::from(digit)], 2, colour);
    // The middle bar of a 5 is thinner than the pen.
    if digit == 5 {
        fill(screen, [x, y + 3, 4, 1], colour);
    }
}

fn draw_front(screen: &mut RgbImage, front: Front) {
    fill(screen, [197, 166, 54, 20], LINE_COLOURS[3]);
    match front {
        Front::Buttons => {}
        Front::MemoPad => fill(screen, [200, 80, 48, 72], Rgb([192, 112, 80])),
        Front::SmallBox => draw_box(screen, [2, 162, 252, 28]),
        Front::LargeBox | Front::YesOrNo | Front::Menu => {
            screen.iter_mut().for_each(|channel| *channel /= 2);
            draw_box(screen, [2, 146, 252, 44]);
        }
    }
    if front == Front::YesOrNo {
        draw_box(screen, [200, 80, 48, 32]);
        draw_box(screen, [200, 112, 48, 32]);
    }
    for top in [68, 92, 116].into_iter().filter(|_| front == Front::Menu) {
        draw_box(screen, [136, top, 120, 24]);
        fill(screen, [144, top + 4, 104, 16], Rgb([120, 196, 178]));
    }
}

fn draw_box(screen: &mut RgbImage, [left, top, width, height]: [u32; 4]) {
    fill(screen, [left, top, width, height], INK);
    fill(screen, [left + 2, top + 2, width - 4, height - 4], WHITE);
}
