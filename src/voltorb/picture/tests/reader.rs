use std::io::Cursor;

use image::imageops::{FilterType, blur, crop_imm, overlay, resize, rotate90, rotate270};
use image::{ImageFormat, Rgb, RgbImage};

use super::GRID;
use super::drawing::{self, Drawing, Side, card_index, fill};
use crate::seed::Stream;
use crate::voltorb::domain::{Board, Card, Clues, Level, Line, Position};
use crate::voltorb::picture::reader::{self, Dot, Figures, Front, Unreadable, look_at};

#[derive(Debug, PartialEq)]
struct Reading {
    clues: Clues,
    faces: [Option<Card>; 25],
}

fn reading_of(drawing: &Drawing) -> Reading {
    let cards = drawing.cards.map(|number| Card::ALL[usize::from(number)]);
    let faces = std::array::from_fn(|at| (drawing.sides[at] == Side::Face).then_some(cards[at]));
    Reading { clues: Board::new(cards).clues(), faces }
}

fn read(picture: &RgbImage) -> Result<Reading, Unreadable> {
    let scene = look_at(picture)?.scene;
    let clues = scene.clues?;
    match Position::all().find(|&at| scene.side(at) == reader::Side::Unclear) {
        Some(at) => Err(Unreadable::UnclearCard(at)),
        None => Ok(Reading { clues, faces: scene.sides.map(reader::Side::face) }),
    }
}

fn mid_round() -> Drawing {
    Drawing::new(GRID, "A1 B1 B3 D4")
}

fn scaled(picture: &RgbImage, across: f32, down: f32, filter: FilterType) -> RgbImage {
    let width = picture.width() as f32 * across;
    let height = picture.height() as f32 * down;
    resize(picture, width as u32, height as u32, filter)
}

fn as_jpeg(picture: &RgbImage) -> RgbImage {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Jpeg).unwrap();
    image::load_from_memory(file.get_ref()).unwrap().into_rgb8()
}

fn scatter_rectangles(picture: &mut RgbImage, count: usize, largest: usize, random: &mut Stream) {
    for _ in 0..count {
        let limits = [picture.width() as usize, picture.height() as usize, largest, largest];
        let rectangle = limits.map(|limit| random.below(limit) as u32);
        fill(picture, rectangle, Rgb([256; 3].map(|limit| random.below(limit) as u8)));
    }
}

fn random_scene(random: &mut Stream) -> Drawing {
    let mut scene = Drawing::new(GRID, "");
    scene.cards = [4; 25].map(|faces| random.below(faces) as u8);
    let sides = [Side::Back, Side::BackWithMemos, Side::Face];
    scene.sides = [sides.len(); 25].map(|count| sides[random.below(count)]);
    scene.cursor = random.below(25);
    scene
}

#[test]
fn every_sum_and_every_count_of_voltorbs_is_read() {
    let grids = [
        "00000-10000-11000-11100-11110",
        "11111-21111-22111-22211-22221",
        "22222-32222-33222-33322-33332",
        "33333-00000-33333-12312-01230",
    ];
    for grid in grids {
        let scene = Drawing::new(grid, "B1 E2");
        assert_eq!(read(&scene.draw()), Ok(reading_of(&scene)), "{grid}");
    }
}

#[test]
fn a_board_is_read_at_any_scale_and_anywhere_on_a_desktop() {
    let mut random = Stream::new(1, &[]);
    let filters = [FilterType::Nearest, FilterType::Triangle, FilterType::CatmullRom];
    for (scale, filter) in [1.0, 1.17, 1.3, 1.5, 2.0, 2.61].into_iter().zip(filters.iter().cycle())
    {
        let scene = random_scene(&mut random);
        let mut desktop = RgbImage::new(800, 600);
        scatter_rectangles(&mut desktop, 30, 200, &mut random);
        let window = scaled(&scene.draw(), scale, scale, *filter);
        let [x, y] = [130, 90].map(|room| i64::from(random.below(room) as u8));
        overlay(&mut desktop, &window, x, y);
        assert_eq!(read(&desktop), Ok(reading_of(&scene)), "{scale} {filter:?}");
    }
}

#[test]
fn stretching_cropping_tinting_dimming_and_jpeg_do_no_harm() {
    let screen = mid_round().draw();
    let with_gains = |gains: [f32; 3]| {
        RgbImage::from_fn(256, 192, |x, y| {
            Rgb([0, 1, 2].map(|at| (f32::from(screen.get_pixel(x, y)[at]) * gains[at]) as u8))
        })
    };
    let pictures = [
        ("stretched", scaled(&screen, 1.8, 1.4, FilterType::Triangle)),
        ("cropped", crop_imm(&screen, 8, 8, 184, 183).to_image()),
        ("tinted", with_gains([0.93, 1.0, 1.07])),
        ("dimmed", with_gains([0.5; 3])),
        ("3,400 K", with_gains([1.0, 0.745, 0.53])),
        ("2,700 K", with_gains([1.0, 0.655, 0.34])),
        ("JPEG", as_jpeg(&screen)),
    ];
    for (name, picture) in pictures {
        assert_eq!(read(&picture), Ok(reading_of(&mid_round())), "{name}");
    }
}

#[test]
fn a_face_up_voltorb_means_that_the_round_is_over() {
    let scene = look_at(&Drawing::new(GRID, "A1 A3").draw()).unwrap().scene;
    assert_eq!(scene.sides[card_index("A3")].face(), Some(Card::Voltorb));
    assert_eq!(scene.puzzle(), Err(Unreadable::RoundOver));
}

#[test]
fn each_box_and_button_is_told_in_each_turn_and_the_cards_behind_it_are_read() {
    let fronts = [
        (drawing::Front::Buttons, Front::Buttons),
        (drawing::Front::MemoPad, Front::MemoPad),
        (drawing::Front::SmallBox, Front::SmallBox),
        (drawing::Front::LargeBox, Front::LargeBox),
        (drawing::Front::YesOrNo, Front::YesOrNo),
        (drawing::Front::Menu, Front::Menu),
    ];
    for (front, expected) in fronts {
        let drawing = Drawing { front, ..Drawing::new(GRID, "A1 B3 E2") };
        let upright = scaled(&drawing.draw(), 2.0, 2.0, FilterType::Nearest);
        for picture in [rotate90(&upright), rotate270(&upright), upright] {
            let scene = look_at(&picture).unwrap().scene;
            let row_e = if expected.has_large_box() {
                reader::Side::HiddenFace
            } else {
                reader::Side::Face(Card::One)
            };
            assert_eq!(
                (scene.front, scene.is_between_rounds()),
                (expected, expected == Front::Menu)
            );
            assert_eq!(
                ["B3", "E2"].map(|name| scene.sides[card_index(name)]),
                [reader::Side::Face(Card::Two), row_e]
            );
            assert_eq!(scene.shows(&reading_of(&drawing).clues), expected != Front::Menu);
        }
    }
}

#[test]
fn a_place_on_a_turned_screen_is_found_in_the_picture() {
    let upright = mid_round().draw();
    let middle_of_b1 = |picture| look_at(&picture).unwrap().lower.pixel(Dot::new(20.5, 52.5));
    for (found, [x, y]) in [
        (middle_of_b1(rotate90(&upright)), [139, 20]),
        (middle_of_b1(rotate270(&upright)), [52, 235]),
    ] {
        assert!(found[0].abs_diff(x) <= 1 && found[1].abs_diff(y) <= 1, "{found:?}");
    }
}

#[test]
fn the_total_and_the_level_are_read_unless_they_are_covered() {
    for (total, level, scale) in [(12_345, 1, 1.0), (6_789, 2, 1.7), (50_000, 2, 3.0)] {
        let mut picture = mid_round().draw_with(total, level);
        let figures = |picture: &RgbImage| {
            look_at(&rotate90(&scaled(picture, scale, scale, FilterType::Triangle)))
                .unwrap()
                .scene
                .figures
        };
        let level = Level::new(level as u8);
        assert_eq!(
            figures(&picture),
            Figures { total: Some(total.into()), in_hand: Some(0), level }
        );
        fill(&mut picture, [214, 116, 20, 22], Rgb([255; 3]));
        assert_eq!(figures(&picture), Figures { total: None, in_hand: Some(0), level });
    }
}

#[test]
fn a_blurred_5_is_never_a_6() {
    let fives = Drawing::new("11111-21101-11210-01121-10112", "");
    for tenths in 6..18_u8 {
        let picture =
            blur(&scaled(&fives.draw(), 2.0, 2.0, FilterType::Nearest), 0.2 * f32::from(tenths));
        match read(&picture) {
            Ok(reading) => assert_eq!(reading, reading_of(&fives), "{tenths}"),
            Err(_) => assert!(tenths > 8),
        }
    }
}

#[test]
fn a_board_without_the_originals_links_and_digits_has_another_look() {
    let mut picture = mid_round().draw();
    fill(&mut picture, [177, 8, 15, 8], Rgb([224, 112, 80]));
    assert_eq!(read(&picture), Err(Unreadable::CoveredClue(Line::from_label('A').unwrap())));
    for card in 0..25 {
        fill(&mut picture, [34 + 32 * (card % 5), 16 + 32 * (card / 5), 4, 8], Rgb([40, 160, 104]));
    }
    assert_eq!(read(&picture), Err(Unreadable::OtherLook));
}

#[test]
fn a_card_that_is_turning_or_covered_is_named() {
    let unclear = Err(Unreadable::UnclearCard("C3".parse().unwrap()));
    let mut scene = mid_round();
    scene.sides[card_index("C3")] = Side::Turning;
    assert_eq!(read(&scene.draw()), unclear);
    for colour in [[255, 255, 255], [40, 160, 104], [184, 136, 128]] {
        let mut picture = mid_round().draw();
        fill(&mut picture, [70, 70, 28, 28], Rgb(colour));
        assert_eq!(read(&picture), unclear, "{colour:?}");
    }
}

#[test]
fn clues_that_do_not_add_up_and_cards_that_do_not_fit_are_refused() {
    // Each case corrupts the picture by pasting in a rectangle, [left, top, width, height], from a
    // different board. The first case replaces a clue, and the second replaces a card.
    let other = Drawing::new("33333-11203-10110-11211-11101", "A2").draw();
    let cases =
        [([168, 8, 24, 24], Unreadable::UnclearClues), ([40, 8, 24, 24], Unreadable::NoGrid)];
    for ([left, top, width, height], refusal) in cases {
        let mut picture = mid_round().draw();
        let part = crop_imm(&other, left, top, width, height).to_image();
        overlay(&mut picture, &part, left.into(), top.into());
        assert_eq!(look_at(&picture).unwrap().scene.puzzle(), Err(refusal));
    }
}

#[test]
fn a_board_below_the_games_own_size_is_too_small() {
    let picture = scaled(&mid_round().draw(), 0.8, 0.8, FilterType::Triangle);
    assert_eq!(read(&picture), Err(Unreadable::TooSmall));
}

#[test]
fn two_different_boards_are_refused_and_one_shown_twice_is_read() {
    let beside_mid_round = |scene: Drawing| {
        let mut picture = RgbImage::new(512, 192);
        overlay(&mut picture, &mid_round().draw(), 0, 0);
        overlay(&mut picture, &scene.draw(), 256, 0);
        read(&picture)
    };
    assert_eq!(
        beside_mid_round(Drawing::new("33333-11203-10110-11211-11101", "")),
        Err(Unreadable::SeveralBoards)
    );
    assert_eq!(beside_mid_round(mid_round()), Ok(reading_of(&mid_round())));
}

#[test]
fn other_pictures_have_no_board_even_those_of_our_own_game() {
    let mut clutter = RgbImage::new(400, 300);
    scatter_rectangles(&mut clutter, 3000, 25, &mut Stream::new(2, &[]));
    let own_game = include_bytes!("../../../../assets/voltorb-large.png");
    let own_game = image::load_from_memory(own_game).unwrap().into_rgb8();
    let mut without_table = mid_round().draw();
    for gap in 0..25 {
        fill(&mut without_table, [34 + 32 * (gap % 5), 34 + 32 * (gap / 5), 4, 4], Rgb([0; 3]));
    }
    for picture in [RgbImage::new(0, 0), RgbImage::new(1, 1), clutter, own_game, without_table] {
        assert_eq!(read(&picture), Err(Unreadable::NoBoard));
    }
}

#[test]
fn a_spoiled_picture_is_read_rightly_or_refused() {
    let mut random = Stream::new(3, &[]);
    let mut refused = 0;
    for case in 0..40 {
        let scene = random_scene(&mut random);
        let mut picture = scene.draw();
        scatter_rectangles(&mut picture, 10, 12, &mut random);
        match read(&picture) {
            Ok(reading) => assert_eq!(reading, reading_of(&scene), "case {case}"),
            Err(_) => refused += 1,
        }
    }
    assert!((1..40).contains(&refused), "both outcomes should occur, but {refused} were refused");
}
