//! Makes the tables of what each level and streak is worth, and measures what playing by them gains.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use voltorb_bridge::voltorb::domain::{Level, Line, Position, Puzzle};
use voltorb_bridge::voltorb::solver::{coins_a_round, make_tables};

const USAGE: &str = "Usage: voltorb-worth make FOLDER | compare PROGRAM SEED OPENINGS";
const OPENINGS_A_LEVEL: u32 = 500;
const PASSES: usize = 3;

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn make(folder: &Path) -> Outcome {
    let report = |coins| eprintln!("{coins:.1} coins a round");
    let [worth, rounds] = make_tables(OPENINGS_A_LEVEL, PASSES, report)
        .ok_or("An opening needed more memory than the search may take.")?;
    std::fs::write(folder.join("worth.csv"), worth)?;
    Ok(std::fs::write(folder.join("rounds.csv"), rounds)?)
}

/// The best cards for winning, from the `solve` of any `voltorb-tui`.
fn gambles_of(program: &str, level: Level) -> Option<impl FnMut(&Puzzle) -> Option<Position>> {
    let mut solve = Command::new(program)
        .args(["solve", "--json", "--threads", "1"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .ok()?;
    let (mut questions, mut answers) =
        (solve.stdin.take()?, BufReader::new(solve.stdout.take()?).lines());
    Some(move |puzzle: &Puzzle| {
        let clues = Line::all().map(|line| puzzle.clues().get(line).to_string());
        let cards = Position::all().filter_map(|at| Some(format!("{at}={}", puzzle.card(at)?)));
        let words: Vec<String> = clues.chain([level.to_string()]).chain(cards).collect();
        questions.write_all((words.join(" ") + "\n").as_bytes()).ok()?;
        let answer: serde_json::Value = answers.next()?.ok()?.parse().ok()?;
        answer["best"].as_str()?.parse().ok()
    })
}

fn compare(program: &str, seed: u64, openings: u32) -> Outcome {
    let [ours, theirs] = coins_a_round(seed, openings, |level| gambles_of(program, level))
        .ok_or("The program gave no card, or an opening needed too much memory.")?;
    println!(
        "{ours:.1} coins a round for the goal coins, {theirs:.1} playing to win: {:+.2}%",
        (ours / theirs - 1.0) * 100.0
    );
    Ok(())
}

fn run(arguments: &[&str]) -> Outcome {
    match *arguments {
        ["make", folder] => make(Path::new(folder)),
        ["compare", program, seed, openings] => compare(program, seed.parse()?, openings.parse()?),
        _ => Err(USAGE.into()),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|it| it.to_string_lossy().into()).collect();
    let outcome = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
    outcome
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
