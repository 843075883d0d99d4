use std::collections::BTreeMap;

use super::{Needs, Rung, shape};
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
            let (board, _) = rung.deal_any(rules, Some(level), 1, 1).unwrap();
            assert!(rules.deals(level, board));
        }
    }
}

#[test]
fn the_mean_proof_grows_with_every_rung() {
    let mean_proof = |rung: Rung| {
        let boards = (1..=60).map(|number| rung.deal(Rules::Original, None, 1, number).unwrap().0);
        let lengths: Vec<usize> = boards.flat_map(|it| Needs::of(it).unwrap().lengths).collect();
        lengths.iter().sum::<usize>() as f64 / lengths.len() as f64
    };
    let means: Vec<f64> = (1..=10).map(Rung).map(mean_proof).collect();
    assert!(means.is_sorted_by(|lower, higher| lower < higher), "{means:?}");
}
