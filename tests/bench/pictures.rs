//! Reads a folder of screenshots, and checks each against an index.
//!
//! ```sh
//! cargo bench --bench pictures -- FOLDER [INDEX]
//! ```
//!
//! `INDEX` defaults to `FOLDER/index.tsv`. After a header, each row has a file's name, what is
//! expected, and the position in clue form, the total and the level that it shows. The last three
//! may be empty. What is expected is `read`, `read or refuse`, or else why it must be refused.
//!
//! A picture that must be read is also spoiled in each of the ways in [`spoiled`].

// The reader isn't public, so its source is compiled in.
#[allow(dead_code, unused_imports)]
#[path = "../../src/seed.rs"]
mod seed;

#[allow(dead_code, unused_imports, unreachable_pub, clippy::pedantic)]
#[path = "../../src/voltorb"]
mod voltorb {
    pub(crate) mod domain;
    pub(crate) mod picture {
        pub(crate) mod reader;
    }
}

#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../../src/i18n/mod.rs"]
mod i18n;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use image::RgbImage;
use image::imageops::{FilterType, blur, resize};
use voltorb::domain::{Line, Position, Puzzle};
use voltorb::picture::reader::{Dot, look_at};

i18n::say_as_displayed!(voltorb::domain::Line, voltorb::domain::Position);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Read,
    Refused,
    Wrong,
}

/// The verdicts for each kind of picture, and each part of it.
#[derive(Default)]
struct Tally(BTreeMap<[&'static str; 2], BTreeMap<Verdict, usize>>);

fn clue_form(puzzle: Puzzle) -> String {
    let clues = Line::all().map(|line| puzzle.clues().get(line).to_string());
    let cards = Position::all().filter_map(|at| Some(format!("{at}={}", puzzle.card(at)?)));
    clues.chain(["?".to_owned()]).chain(cards).collect::<Vec<_>>().join(" ")
}

impl Tally {
    fn judge(&mut self, kind: &'static str, file: &str, picture: &RgbImage, truths: &[&str]) {
        let scene = look_at(picture).map(|found| found.scene);
        let position = scene.and_then(|scene| scene.puzzle());
        let figures = scene.map(|scene| scene.figures).unwrap_or_default();
        let parts = [
            ("position", position.map(clue_form).ok()),
            ("total", figures.total.map(|total| total.to_string())),
            ("level", figures.level.map(|level| level.to_string())),
        ];
        for ((part, read), &truth) in parts.into_iter().zip(truths) {
            let verdict = match &read {
                _ if truth.is_empty() && part != "position" => continue,
                None if truth.is_empty() => continue,
                None => Verdict::Refused,
                Some(read) if read == truth => Verdict::Read,
                Some(_) => Verdict::Wrong,
            };
            if verdict == Verdict::Wrong || verdict == Verdict::Refused && kind == "as saved" {
                println!(
                    "{verdict:?}: the {part} of {file}, {kind}: {read:?} {:?}",
                    position.err()
                );
            }
            *self.0.entry([kind, part]).or_default().entry(verdict).or_default() += 1;
        }
    }
}

/// `strength` runs from 0 to 1, and `scale` is the picture's pixels to one of the game's.
fn spoiled(picture: &RgbImage, scale: f32, strength: f32) -> [(&'static str, RgbImage); 3] {
    let (width, height) = picture.dimensions();
    let shrunk = |side: u32| (side as f32 * (0.55 + 0.45 * strength) / scale) as u32;
    let small = resize(picture, shrunk(width), shrunk(height), FilterType::Triangle);
    let filter = [FilterType::Nearest, FilterType::Triangle, FilterType::Lanczos3]
        [(strength * 100.0) as usize % 3];

    // From 3,400 K to 2,700 K.
    let light = [1.0, 0.77 - 0.11 * strength, 0.54 - 0.2 * strength];
    let mut at_night = picture.clone();
    for (channel, share) in at_night.iter_mut().zip(light.into_iter().cycle()) {
        *channel = (f32::from(*channel) * share) as u8;
    }
    [
        ("blurred", blur(picture, scale * (0.5 + 0.9 * strength))),
        ("shrunk and enlarged", resize(&small, width, height, filter)),
        ("under a night light", at_night),
    ]
}

fn run(folder: &Path, index: &Path) -> ExitCode {
    let mut tally = Tally::default();
    let index = std::fs::read_to_string(index).expect("the index");
    for (number, row) in index.lines().skip(1).enumerate() {
        let [file, expected, ref truths @ ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row needs a file, and what is expected: {row}");
        };
        let picture = image::open(folder.join(file)).expect(file).into_rgb8();
        tally.judge(if expected == "read" { "as saved" } else { "hard" }, file, &picture, truths);
        if let (Ok(found), "read") = (look_at(&picture), expected) {
            let [start, end] = [0.0, 256.0].map(|x| found.lower.pixel(Dot::new(x, 0.0)));
            let scale = (start[0].abs_diff(end[0]) + start[1].abs_diff(end[1])) as f32 / 256.0;
            for (kind, picture) in spoiled(&picture, scale, (number * 37 % 101) as f32 / 100.0) {
                tally.judge(kind, file, &picture, truths);
            }
        }
    }
    for ([kind, part], verdicts) in &tally.0 {
        println!("{kind}, {part}: {verdicts:?}");
    }
    ExitCode::from(u8::from(
        tally.0.values().any(|verdicts| verdicts.contains_key(&Verdict::Wrong)),
    ))
}

fn main() -> ExitCode {
    // Cargo adds `--bench` to the arguments.
    let mut paths = std::env::args_os().skip(1).filter(|word| word != "--bench").map(PathBuf::from);
    let Some(folder) = paths.next() else {
        println!("This needs pictures: cargo bench --bench pictures -- FOLDER [INDEX]");
        return ExitCode::SUCCESS;
    };
    run(&folder, &paths.next().unwrap_or_else(|| folder.join("index.tsv")))
}
