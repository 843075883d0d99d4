use std::io::Cursor;

use image::imageops::{FilterType, crop_imm, overlay, resize};
use image::{ImageFormat, Rgb, RgbImage};

use super::drawing::{Scene, Side, card_index, fill};
use super::{GRID, reading_of};
use crate::seed::Stream;
use crate::voltorb::domain::{Card, Line};
use crate::voltorb::picture::reader::look_at;
use crate::voltorb::picture::{Reading, Unreadable};

fn read(picture: &RgbImage) -> Result<Reading, Unreadable> {
    look_at(picture).reading
}

fn mid_round() -> Scene {
    Scene::new(GRID, "A1 B1 B3 D4")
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

fn random_scene(random: &mut Stream) -> Scene {
    let mut scene = Scene::new(GRID, "");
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
        let scene = Scene::new(grid, "B1 E2");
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
        ("JPEG", as_jpeg(&screen)),
    ];
    for (name, picture) in pictures {
        assert_eq!(read(&picture), Ok(reading_of(&mid_round())), "{name}");
    }
}

#[test]
fn a_face_up_voltorb_means_that_the_round_is_over() {
    let reading = read(&Scene::new(GRID, "A1 A3").draw()).unwrap();
    assert_eq!(reading.faces[card_index("A3")], Some(Card::Voltorb));
    assert_eq!(reading.puzzle(), Err(Unreadable::RoundOver));
}

#[test]
fn a_text_box_hides_the_clues_but_not_the_cards_above_it() {
    let scene = Scene { has_text_box: true, ..mid_round() };
    let sighting = look_at(&scaled(&scene.draw(), 2.0, 2.0, FilterType::Nearest));
    assert_eq!(sighting.reading, Err(Unreadable::CoveredClue(Line::from_label('E').unwrap())));
    assert_eq!(sighting.clear_faces, reading_of(&scene).faces);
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
    let other = Scene::new("33333-11203-10110-11211-11101", "A2").draw();
    let cases =
        [([168, 8, 24, 24], Unreadable::UnclearClues), ([40, 8, 24, 24], Unreadable::NoGrid)];
    for ([left, top, width, height], refusal) in cases {
        let mut picture = mid_round().draw();
        let part = crop_imm(&other, left, top, width, height).to_image();
        overlay(&mut picture, &part, left.into(), top.into());
        assert_eq!(read(&picture), Err(refusal));
    }
}

#[test]
fn a_board_below_the_games_own_size_is_too_small() {
    let picture = scaled(&mid_round().draw(), 0.8, 0.8, FilterType::Triangle);
    assert_eq!(read(&picture), Err(Unreadable::TooSmall));
}

#[test]
fn two_different_boards_are_refused_and_one_shown_twice_is_read() {
    let beside_mid_round = |scene: Scene| {
        let mut picture = RgbImage::new(512, 192);
        overlay(&mut picture, &mid_round().draw(), 0, 0);
        overlay(&mut picture, &scene.draw(), 256, 0);
        read(&picture)
    };
    assert_eq!(beside_mid_round(Scene::new(GRID, "")), Err(Unreadable::SeveralBoards));
    assert_eq!(beside_mid_round(mid_round()), Ok(reading_of(&mid_round())));
}

#[test]
fn other_pictures_have_no_board_even_those_of_our_own_game() {
    let mut clutter = RgbImage::new(400, 300);
    scatter_rectangles(&mut clutter, 3000, 25, &mut Stream::new(2, &[]));
    let own_game = include_bytes!("../../../../assets/voltorb.png");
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
