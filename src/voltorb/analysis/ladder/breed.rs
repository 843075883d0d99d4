//! Makes `assets/puzzles.csv`.
//!
//! Hard boards that are dealt at random nearly all have one of two shapes. So this keeps one board
//! of each kind, and looks for new kinds by swapping cards on the boards it has.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::table::disguised;
use super::{Needs, Rung, Shape, shape};
use crate::seed::Stream;
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::domain::{Board, Level, Position, Rules, Setup};

/// For each level.
const DEALS: u32 = 10_000;
const MUTATIONS: u32 = 300_000;

/// For each rung. Its boards are at most 0.6 above.
const LEAST_MEAN_PROOF: [f64; 10] = [1.25, 1.5, 1.75, 2.0, 2.2, 2.3, 2.9, 3.05, 3.3, 3.6];

/// Dealing alone finds few boards of this rung and above.
const RARE: Rung = Rung(5);

/// For each rung and level.
const MOST_EASIER_BOARDS: usize = 15;
const MOST_HARD_BOARDS: usize = 40;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    rung: Rung,
    shape: Shape,
    /// Only these go in the table, so that the mean proof grows from rung to rung.
    is_typical: bool,
}

/// The text of the table. Every run gives the same.
pub fn make_puzzle_table() -> String {
    let mut stream = Stream::new(0, &[]);
    let mut groups: BTreeMap<_, Vec<Board>> = BTreeMap::new();
    for level in Rules::Original.levels() {
        for (kind, board) in breed(level, &mut stream).into_iter().filter(|(it, _)| it.is_typical) {
            groups.entry((kind.rung, level)).or_default().push(board);
        }
    }
    let mut table = "rung,level,board,on_ladder\n".to_owned();
    for ((rung, level), mut boards) in groups {
        stream.shuffle(&mut boards);
        boards.truncate(if rung < Rung::HARD[0] { MOST_EASIER_BOARDS } else { MOST_HARD_BOARDS });
        for board in boards {
            let on_ladder = is_typical_in_disguise(board, rung);
            let _ = writeln!(table, "{},{level},{board},{on_ladder}", rung.get());
        }
    }
    table
}

fn breed(level: Level, stream: &mut Stream) -> BTreeMap<Kind, Board> {
    let dealt = Setup::new(Rules::Original, 0).with_level(level).into_iter();
    let dealt = dealt.flat_map(|setup| (1..=DEALS).map(move |number| setup.deal(number)));
    let mut found: BTreeMap<_, _> = dealt.filter_map(|it| Some((Kind::of(it)?, it))).collect();
    let mut parents: Vec<Kind> = found.keys().filter(|it| it.rung >= RARE).cloned().collect();
    for _ in 0..MUTATIONS {
        // The higher rung of three, since the search must climb.
        let picks = [(); 3].map(|()| &parents[stream.below(parents.len())]);
        let Some(parent) = picks.into_iter().max() else { break };
        let mut board = found[parent];
        for _ in 0..=stream.below(2) {
            let [a, b] = [(); 2].map(|()| Position::wrapping(stream.below(5), stream.below(5)));
            board = board.with(a, board.card(b)).with(b, board.card(a));
        }
        if board != found[parent]
            && Rules::Original.deals(level, board)
            && Difficulty::of(board) >= Difficulty::of(found[parent])
            && let Some(kind) = Kind::of(board).filter(|it| it.rung >= RARE)
            && found.insert(kind.clone(), board).is_none()
        {
            parents.push(kind);
        }
    }
    found
}

impl Kind {
    fn of(board: Board) -> Option<Self> {
        Difficulty::of(board)?;
        let needs = Needs::of(board)?;
        let rung = needs.rung();
        let flips = needs.lengths.len();
        let total = needs.lengths.iter().sum::<usize>() as f64;
        let least_mean = LEAST_MEAN_PROOF[usize::from(rung.get() - 1)];
        let has_usual_size = flips <= 10 && total >= 8.0 * least_mean;
        let is_typical =
            has_usual_size && (least_mean..least_mean + 0.6).contains(&(total / flips as f64));
        Some(Self { rung, shape: shape(board), is_typical })
    }
}

/// A proof's length varies with the order of the lines, and breeding favours lucky orders.
fn is_typical_in_disguise(board: Board, rung: Rung) -> bool {
    let mut stream = Stream::new(0, &[]);
    let needs = (0..8).filter_map(|_| Needs::of(disguised(board, &mut stream)));
    let lengths: Vec<usize> = needs.flat_map(|it| it.lengths).collect();
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    let least = LEAST_MEAN_PROOF[usize::from(rung.get() - 1)];
    (least - 0.15..least + 0.65).contains(&mean)
}
