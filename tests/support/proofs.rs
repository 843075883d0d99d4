//! A simple checker for the proofs that `solve --explain --json` prints. It shares no code with the
//! program's prover, so that it checks the proofs independently.

use std::io::{BufRead, BufReader, Write};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::{Home, VOLTORB};

/// For each card, the values (0 to 3) that haven't been ruled out yet. A Voltorb is 0.
type Faces = Vec<Vec<u32>>;

fn index(card: &str) -> usize {
    let [row, column] = card.as_bytes() else { panic!("{card} is no card") };
    usize::from(row - b'A') * 5 + usize::from(column - b'1')
}

fn face(symbol: char) -> u32 {
    symbol.to_digit(10).unwrap_or(0)
}

fn cards_of(line: &str) -> [usize; 5] {
    match line.as_bytes() {
        [row @ b'A'..=b'E'] => [0, 1, 2, 3, 4].map(|it| usize::from(row - b'A') * 5 + it),
        [column] => [0, 5, 10, 15, 20].map(|it| usize::from(column - b'1') + it),
        _ => panic!("{line} is no line"),
    }
}

/// Returns every way to fill the cards of `line` that matches the line's clue on `board`. Each card
/// takes one of the values that `faces` still allows it.
fn fillings(board: &[u32], faces: &Faces, line: &str) -> Vec<[u32; 5]> {
    let cards = cards_of(line);
    let clue = |row: [u32; 5]| (row.iter().sum::<u32>(), row.iter().filter(|it| **it == 0).count());
    let wanted = clue(cards.map(|at| board[at]));
    (0..1024)
        .map(|code| [0, 2, 4, 6, 8].map(|shift| code >> shift & 3))
        .filter(|row| cards.iter().zip(row).all(|(&at, face)| faces[at].contains(face)))
        .filter(|&row| clue(row) == wanted)
        .collect()
}

/// Asserts that each step of a proof is valid. `faces` lists the values that each card may still
/// have, and the values that a step rules out are removed from it. Returns the proof's length in
/// steps.
fn check(board: &[u32], faces: &mut Faces, steps: &Value) -> usize {
    let mut length = 0;
    for step in steps.as_array().unwrap() {
        if let Some((card, symbol)) = step["suppose"].as_str().and_then(|it| it.split_once('=')) {
            let at = index(card);
            let supposed = face(symbol.parse().unwrap());
            let mut world = faces.clone();
            world[at] = vec![supposed];
            length += 2 + check(board, &mut world, &step["steps"]);
            assert!(fillings(board, &world, step["breaks"].as_str().unwrap()).is_empty(), "{step}");
            faces[at].retain(|&it| it != supposed);
            continue;
        }
        if let Some(lines) = step["count"].as_array() {
            check_count(board, faces, lines, step);
            length += 1;
            continue;
        }
        let line = step["line"].as_str().unwrap();
        let rows = fillings(board, faces, line);
        for (card, left) in step["leaves"].as_object().unwrap() {
            let place = cards_of(line).iter().position(|&at| at == index(card)).unwrap();
            let left: Vec<u32> = left.as_str().unwrap().chars().map(face).collect();
            assert!(rows.iter().all(|row| left.contains(&row[place])), "{step}");
            faces[index(card)].retain(|it| left.contains(it));
        }
        length += 1;
    }
    length
}

/// The two `lines` must need every Voltorb that the crossing lines can put there.
fn check_count(board: &[u32], faces: &mut Faces, lines: &[Value], step: &Value) {
    let lines: Vec<&str> = lines.iter().map(|line| line.as_str().unwrap()).collect();
    let inside: Vec<usize> = lines.iter().flat_map(|line| cards_of(line)).collect();
    let crossing =
        if lines[0] < "A" { ["A", "B", "C", "D", "E"] } else { ["1", "2", "3", "4", "5"] };
    let mut most = 0;
    let mut fullest = Vec::new();
    for line in crossing {
        let cards = cards_of(line);
        let voltorbs_inside = |row: &[u32; 5]| {
            cards.iter().zip(row).filter(|&(at, &face)| face == 0 && inside.contains(at)).count()
        };
        let rows = fillings(board, faces, line);
        let from_line = rows.iter().map(voltorbs_inside).max().unwrap();
        most += from_line;
        let rows = rows.into_iter().filter(|row| voltorbs_inside(row) == from_line);
        fullest.extend(rows.flat_map(|row| cards.into_iter().zip(row)));
    }
    assert_eq!(most, inside.iter().filter(|&&at| board[at] == 0).count(), "{step}");
    for (card, left) in step["leaves"].as_object().unwrap() {
        let left: Vec<u32> = left.as_str().unwrap().chars().map(face).collect();
        assert!(
            fullest.iter().all(|(at, face)| *at != index(card) || left.contains(face)),
            "{step}"
        );
        faces[index(card)].retain(|it| left.contains(it));
    }
}

fn after_all_readings(board: &[u32], mut faces: Faces) -> Faces {
    loop {
        let before = faces.clone();
        for line in ["A", "B", "C", "D", "E", "1", "2", "3", "4", "5"] {
            let rows = fillings(board, &faces, line);
            for (place, at) in cards_of(line).into_iter().enumerate() {
                faces[at].retain(|&face| rows.iter().any(|row| row[place] == face));
            }
        }
        if faces == before {
            return faces;
        }
    }
}

pub(crate) struct ProvenFlip {
    pub(crate) length: usize,
    /// Whether the flip might have earned coins. That is, applying the clues one line at a time
    /// left it possible that the card was a 2 or a 3.
    pub(crate) is_useful: bool,
    pub(crate) has_supposition: bool,
    /// How long `solve` took to answer.
    pub(crate) wait: Duration,
}

/// Plays each of `grids` to a win, flipping the cards that the `solve` command recommends. Panics
/// unless every recommendation comes with a valid proof that the card is safe.
pub(crate) fn win_by_proofs(grids: impl IntoIterator<Item = String>) -> Vec<ProvenFlip> {
    let home = Home::new();
    let arguments = "solve --clues-only --explain --json --threads 1 --time-limit 0.001";
    let mut solve = home.command(VOLTORB, arguments).spawn().unwrap();
    let mut input = solve.stdin.take().unwrap();
    let mut output = BufReader::new(solve.stdout.take().unwrap()).lines();
    let mut flips = Vec::new();
    for grid in grids {
        let board: Vec<u32> = grid.replace('-', "").chars().map(face).collect();
        let mut seen = vec![vec![0, 1, 2, 3]; 25];
        let mut position = format!("{grid} ?");
        while (0..25).any(|at| board[at] > 1 && seen[at].len() > 1) {
            let start = Instant::now();
            input.write_all(format!("{position}\n").as_bytes()).unwrap();
            let line = output.next().unwrap().unwrap();
            let wait = start.elapsed();
            let answer = serde_json::from_str::<Value>(&line).unwrap();
            assert_eq!(answer["why"]["kind"], "proof", "{position}");
            let card = answer["best"].as_str().unwrap();
            let steps = &answer["why"]["steps"];
            let at = index(card);
            let mut faces = seen.clone();
            let length = check(&board, &mut faces, steps);
            assert!(!faces[at].contains(&0), "{position}: {steps} doesn't clear {card}");
            let is_useful = after_all_readings(&board, seen.clone())[at].iter().any(|&it| it > 1);
            let has_supposition = steps.to_string().contains("suppose");
            flips.push(ProvenFlip { length, is_useful, has_supposition, wait });
            seen[at] = vec![board[at]];
            position = format!("{position} {card}");
        }
    }
    drop(input);
    solve.wait().unwrap();
    flips
}
