//! Runs the board reader on a folder of screenshots, and checks each result against an index file.
//! For 1920×1080 PNG files, it also compares the time to read the board with the time to decode the
//! PNG.
//!
//! ```sh
//! cargo bench --bench pictures -- FOLDER [INDEX]
//! ```
//!
//! `INDEX` defaults to `FOLDER/index.tsv`. After a header, it has a row of three columns for each
//! picture: the file name, the expected result, and the clues and face-up cards that the picture
//! shows (as `clue_form` writes them). The expected result is `read`, `read or refuse`, `no board`
//! or `round over`.

// The picture reader isn't public, so its source files are compiled into this benchmark, along with
// the modules that they need.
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
#[path = "../support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use support::quantile;
use voltorb::domain::{Line, Position, Puzzle};
use voltorb::picture::reader::{Unreadable, look_at};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Read,
    RightlyRefused,
    /// The picture was refused, but it should have been read or been refused for a different
    /// reason.
    Missed,
    /// The reader returned a position that the picture doesn't show.
    Wrong,
}

i18n::say_as_displayed!(voltorb::domain::Line, voltorb::domain::Position);

fn clue_form(puzzle: &Puzzle) -> String {
    let clues = Line::all().map(|line| puzzle.clues().get(line).to_string());
    let cards = Position::all().filter_map(|at| Some(format!("{at}={}", puzzle.card(at)?)));
    clues.chain(["?".to_owned()]).chain(cards).collect::<Vec<_>>().join(" ")
}

fn judge(answer: &Result<String, Unreadable>, expected: &str, position: &str) -> Verdict {
    match (answer, expected) {
        (Ok(read), _) if read == position => Verdict::Read,
        (Ok(_), _) => Verdict::Wrong,
        (Err(_), "read or refuse")
        | (Err(Unreadable::NoBoard), "no board")
        | (Err(Unreadable::RoundOver), "round over") => Verdict::RightlyRefused,
        (Err(_), _) => Verdict::Missed,
    }
}

/// Runs `work` three times and returns the shortest time, which is the one least disturbed by other
/// programs.
fn fastest<T>(work: impl Fn() -> T) -> Duration {
    let once = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed()
    };
    (0..3).map(once).min().unwrap()
}

fn run(folder: &Path, index: &Path) -> ExitCode {
    let mut verdicts = Vec::new();
    let mut time_ratios = Vec::new();
    for row in std::fs::read_to_string(index).expect("the index").lines().skip(1) {
        let [file, expected, position, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row needs a file, what is expected and a position: {row}");
        };
        let bytes = std::fs::read(folder.join(file)).expect(file);
        let decode = || image::load_from_memory(&bytes).expect(file);
        let picture = decode().into_rgb8();
        let puzzle = look_at(&picture).reading.and_then(|reading| reading.puzzle());
        let answer = puzzle.map(|puzzle| clue_form(&puzzle));
        let verdict = judge(&answer, expected, position);
        if matches!(verdict, Verdict::Missed | Verdict::Wrong) {
            println!("{verdict:?}: {file} gave {answer:?}");
        }
        verdicts.push(verdict);

        let is_png = image::guess_format(&bytes).is_ok_and(|it| it == image::ImageFormat::Png);
        if is_png && picture.dimensions() == (1920, 1080) {
            time_ratios.push(fastest(|| look_at(&picture)).div_duration_f64(fastest(decode)));
        }
    }

    println!("{} pictures", verdicts.len());
    for kind in [Verdict::Read, Verdict::RightlyRefused, Verdict::Missed, Verdict::Wrong] {
        println!("  {kind:?}: {}", verdicts.iter().filter(|&&verdict| verdict == kind).count());
    }
    if !time_ratios.is_empty() {
        let [median, high, worst] = [0.5, 0.95, 1.0].map(|share| quantile(&time_ratios, share));
        println!(
            "time to read / time to decode, for {} PNGs of 1920x1080: \
             median {median:.2}, 95th percentile {high:.2}, worst {worst:.2}",
            time_ratios.len()
        );
    }
    if verdicts.contains(&Verdict::Wrong) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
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
