use super::GRID;
use super::model::{Model, Onlooker, Screens, between_rounds, scene_of};
use crate::voltorb::analysis::Watch;
use crate::voltorb::domain::{Position, Puzzle};
use crate::voltorb::picture::play::{Halt, Hand, Pilot, Plan, Tap, Touch, next_tap};
use crate::voltorb::picture::reader::{Front, Side};
use crate::voltorb::picture::{PictureError, PlayStage, WatchEvent};
use crate::voltorb::session::{Fact, Target};
use crate::voltorb::solver::Solver;

#[derive(Default)]
struct Stylus {
    taps: Vec<Tap>,
    is_moved: bool,
}

impl Hand for Stylus {
    fn take_over(&mut self) -> Result<(), PictureError> {
        self.is_moved = false;
        Ok(())
    }

    fn is_disturbed(&mut self) -> bool {
        self.is_moved
    }

    fn tap(&mut self, tap: Tap) -> Touch {
        self.taps.push(tap);
        Touch::Made
    }
}

fn position(face_up: &str) -> Puzzle {
    scene_of(GRID, face_up, Front::Buttons).puzzle().unwrap()
}

#[test]
fn a_tap_is_only_for_the_very_position_of_the_advice() {
    let d3: Position = "D3".parse().unwrap();
    let flip = Plan::Flip(position("A1"), d3);
    let cash_out = Plan::CashOut(position("A1 E1"));
    let cases = [
        ("A1", Front::Buttons, flip, Some(Tap::Card(d3))),
        ("", Front::Buttons, flip, None),
        ("A1 B1", Front::Buttons, flip, None),
        ("A1", Front::Unknown, flip, None),
        ("A1", Front::MemoPad, flip, Some(Tap::CloseMemoPad)),
        ("A1", Front::SmallBox, Plan::Wait, Some(Tap::GoOn)),
        ("A1 A3", Front::SmallBox, Plan::Deal, None),
        ("A1", Front::YesOrNo, flip, Some(Tap::No)),
        ("A1 E1", Front::Buttons, cash_out, Some(Tap::Quit)),
        ("A1 E1", Front::YesOrNo, cash_out, Some(Tap::Yes)),
        ("A1", Front::YesOrNo, cash_out, Some(Tap::No)),
        ("all", Front::Buttons, flip, Some(Tap::GoOn)),
    ];
    for (face_up, front, plan, expected) in cases {
        assert_eq!(
            next_tap(&scene_of(GRID, face_up, front), plan),
            expected,
            "{face_up} {front:?}"
        );
    }

    let mut covered = scene_of(GRID, "A1", Front::Buttons);
    covered.sides[24] = Side::Unclear;
    let other_board = scene_of("31010-11203-10110-11211-11110", "A1", Front::Buttons);
    assert_eq!(
        [covered, other_board, between_rounds(Front::Menu)].map(|scene| next_tap(&scene, flip)),
        [None; 3]
    );
}

#[test]
fn it_plays_to_the_target_and_ends_at_the_menu() {
    for screens in [Screens::Both, Screens::Lower] {
        let mut model = Model::new(4, screens);
        let mut onlooker = Onlooker::new();
        let mut pilot = Pilot::new(onlooker.orders.clone());
        let mut stylus = Stylus::default();
        let mut solver = Solver::new();
        onlooker.controller.handle(Fact::Target(Some(Target::of_coins(60))).into());
        onlooker.follower.play().unwrap();
        for _ in 0..5_000 {
            let frame = onlooker.see(model.frame().0);
            assert_eq!(pilot.fly(&frame, &mut stylus), None);
            stylus.taps.drain(..).for_each(|tap| model.tap(tap));
            if let Some(query) =
                onlooker.controller.query().filter(|_| onlooker.controller.advice().is_none())
            {
                onlooker
                    .controller
                    .receive(&query.for_hint().answer(&mut solver, &Watch::patient()).unwrap());
            }
        }
        assert_eq!(onlooker.follower.autoplay().unwrap().stage, PlayStage::Finished);
        assert!(
            onlooker.controller.now().coins == model.game.total_coins()
                && model.game.total_coins() >= 60
        );
        assert_eq!(model.frame().0.front, Front::Menu);
    }
}

#[test]
fn it_taps_only_when_asked_pauses_for_the_mouse_and_stops_when_taps_change_nothing() {
    let mut onlooker = Onlooker::new();
    let mut pilot = Pilot::new(onlooker.orders.clone());
    let mut stylus = Stylus::default();
    let mut fly = |onlooker: &mut Onlooker, stylus: &mut Stylus, frames| {
        let halt =
            (0..frames).find_map(|_| pilot.fly(&onlooker.see(between_rounds(Front::Menu)), stylus));
        if let Some(halt) = &halt {
            _ = onlooker.follower.see(WatchEvent::Halted(halt.clone()), &mut onlooker.controller);
        }
        (halt, stylus.taps.drain(..).count())
    };
    assert_eq!(fly(&mut onlooker, &mut stylus, 100), (None, 0));
    onlooker.follower.play().unwrap();
    assert_eq!(fly(&mut onlooker, &mut stylus, 1), (None, 1));
    stylus.is_moved = true;
    assert_eq!(fly(&mut onlooker, &mut stylus, 1), (Some(Halt::Disturbed), 0));
    assert_eq!(fly(&mut onlooker, &mut stylus, 100), (None, 0));
    onlooker.follower.play().unwrap();
    assert_eq!(fly(&mut onlooker, &mut stylus, 1_000), (Some(Halt::NoEffect), 6));
    onlooker.follower.play().unwrap();
    onlooker.follower.stop_playing();
    assert_eq!(fly(&mut onlooker, &mut stylus, 100), (None, 0));
}

#[test]
fn a_text_gets_longer_than_a_button_to_take_a_tap() {
    let frames_until_it_stops = |scene| {
        let mut onlooker = Onlooker::new();
        let mut pilot = Pilot::new(onlooker.orders.clone());
        onlooker.follower.play().unwrap();
        (0..10_000).position(|_| pilot.fly(&onlooker.see(scene), &mut Stylus::default()).is_some())
    };
    let button = frames_until_it_stops(between_rounds(Front::Menu)).unwrap();
    let text = frames_until_it_stops(scene_of(GRID, "A1", Front::LargeBox)).unwrap();
    assert!(text > 3 * button, "{text} and {button}");
}
