use std::collections::BTreeMap;

use super::{Needs, Pool, Rung, shape};
use crate::voltorb::analysis::{Difficulty, Technique};
use crate::voltorb::domain::Rules;

#[test]
fn hard_boards_differ_and_few_fall_to_counting_alone() {
    let mut shapes = BTreeMap::new();
    let mut counted = 0;
    for number in 1..=200 {
        let (board, level) = Difficulty::Hard.deal(Rules::Original, None, 5, number).unwrap();
        assert!(Rules::Original.deals(level, board));
        assert_eq!(Difficulty::of(board), Some(Difficulty::Hard));
        *shapes.entry(shape(board)).or_insert(0) += 1;
        counted += usize::from(!Needs::of(board).unwrap().techniques.contains(&Technique::Suppose));
    }
    assert!(shapes.len() >= 20 && shapes.values().all(|&count| count <= 30), "{shapes:?}");
    assert!((1..=66).contains(&counted), "{counted}");
}

#[test]
fn every_level_from_3_has_hard_boards_under_both_rules() {
    for rules in [Rules::Classic, Rules::Original] {
        for (level, rung) in
            rules.levels().skip(2).flat_map(|level| Rung::HARD.map(|it| (level, it)))
        {
            let (board, _) = rung.deal(Pool::All, rules, Some(level), 1, 1).unwrap();
            assert!(rules.deals(level, board));
        }
    }
}

#[test]
fn the_mean_proof_grows_with_every_rung() {
    let mean_proof = |rung: Rung| {
        let boards = (1..=60)
            .map(|number| rung.deal(Pool::Ladder, Rules::Original, None, 1, number).unwrap().0);
        let lengths: Vec<usize> = boards.flat_map(|it| Needs::of(it).unwrap().lengths).collect();
        lengths.iter().sum::<usize>() as f64 / lengths.len() as f64
    };
    let means: Vec<f64> = (1..=10).map(Rung).map(mean_proof).collect();
    assert!(means.is_sorted_by(|lower, higher| lower < higher), "{means:?}");
}

#[test]
fn a_board_is_rated_by_what_its_proofs_need() {
    let boards = [
        "11111-21201-02000-11112-11102",
        "11211-10110-13010-22100-11112",
        "12203-11121-11100-11010-11120",
        "00211-11121-21111-01001-12210",
        "10112-01111-01100-11121-22012",
        "13101-01300-21000-33111-20001",
        "03320-00001-11111-12011-01212",
        "01300-11012-21110-00310-12211",
        "01031-00130-01112-21101-12111",
        "02100-00331-21101-01112-11111",
    ];
    let rungs = boards.map(|grid| Needs::of(grid.parse().unwrap()).unwrap().rung().get());
    assert_eq!(rungs, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
}
