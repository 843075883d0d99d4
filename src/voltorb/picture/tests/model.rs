//! A small model of the real table, which gives a scene for each frame and takes taps.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::storage::{Session, Store};
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::control::assistant::AssistantController;
use crate::voltorb::domain::{
    Board, Card, Command, Game, Level, Line, Outcome, Position, Rules, Setup,
};
use crate::voltorb::picture::play::{Orders, Tap};
use crate::voltorb::picture::reader::{Figures, Front, Scene, Side, Unreadable};
use crate::voltorb::picture::sources::{Frame, Watcher};
use crate::voltorb::picture::{Follower, Source, WatchEvent};
use crate::voltorb::session::Visit;

pub(super) const FRAME: Duration = Duration::from_millis(33);

/// What the reader gives for `board` behind `front`, with these cards face up.
pub(super) fn scene(board: Board, face_up: impl Fn(Position) -> bool, front: Front) -> Scene {
    let clues = board.clues();
    let lines_in_view = match front {
        Front::SmallBox => 5,
        Front::LargeBox | Front::YesOrNo | Front::Menu => 4,
        _ => 10,
    };
    let mut scene = Scene {
        front,
        clues: Line::all()
            .nth(lines_in_view)
            .map_or(Ok(clues), |line| Err(Unreadable::CoveredClue(line))),
        lines: [None; 10],
        has_first_clue: true,
        sides: [Side::Back; 25],
        figures: Figures::default(),
    };
    Line::all()
        .take(lines_in_view)
        .for_each(|line| scene.lines[line.index()] = Some(clues.get(line)));
    for at in Position::all().filter(|&at| face_up(at)) {
        let is_hidden = front.has_large_box() && at.row() == 4;
        scene.sides[at.index()] =
            if is_hidden { Side::HiddenFace } else { Side::Face(board.card(at)) };
    }
    scene
}

pub(super) fn scene_of(grid: &str, face_up: &str, front: Front) -> Scene {
    scene(grid.parse().unwrap(), |at| face_up == "all" || face_up.contains(&at.to_string()), front)
}

/// The board of `grid` with nothing in front, or no game at all.
pub(crate) fn frame_of(grid: Option<&str>, face_up: &str, taken: Instant) -> WatchEvent {
    let scene =
        grid.map(|grid| scene_of(grid, face_up, Front::Buttons)).ok_or(Unreadable::NoBoard.into());
    WatchEvent::Frame(Frame { scene, corner: Some([240, 80]), taken })
}

pub(crate) fn idle_follower() -> Follower {
    Follower::with(Watcher::idle(Orders::default()), Source::Screen)
}

pub(super) fn between_rounds(front: Front) -> Scene {
    Scene {
        clues: Err(Unreadable::BetweenRounds),
        lines: [None; 10],
        ..scene_of(super::GRID, "", front)
    }
}

/// The assistant, with a clock that moves a frame at a time.
pub(super) struct Onlooker {
    pub(super) controller: AssistantController,
    pub(super) follower: Follower,
    pub(super) orders: Orders,
    pub(super) now: Instant,
}

impl Onlooker {
    pub(super) fn new() -> Self {
        let visit = Visit::new(Rules::Original, GoalKind::Coins);
        let orders = Orders::default();
        Self {
            controller: AssistantController::new(Session::open(Store::Off, visit)),
            follower: Follower::with(Watcher::idle(orders.clone()), Source::Screen),
            orders,
            now: Instant::now(),
        }
    }

    pub(super) fn see(&mut self, scene: Scene) -> Frame {
        self.now += FRAME;
        let frame = Frame { scene: Ok(scene), corner: None, taken: self.now };
        self.follower.see(WatchEvent::Frame(frame.clone()), &mut self.controller);
        frame
    }

    pub(super) fn see_for_a_second(&mut self, scene: Scene) {
        self.see(scene);
        self.now += Duration::from_secs(1);
        self.see(scene);
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Screens {
    Both,
    Lower,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Awaits {
    Nothing,
    AnyTap,
    Choice,
}

#[derive(Clone)]
pub(super) struct Model {
    pub(super) game: Game,
    screens: Screens,
    /// The total that the upper screen shows, which lags behind the game's.
    total: u64,
    /// The round's level, which the title shows until the next menu.
    level: Level,
    is_risky: bool,
    /// What is still to come. The board follows it.
    script: VecDeque<(Scene, Awaits)>,
}

impl Model {
    pub(super) fn new(seed: u64, screens: Screens) -> Self {
        let game = Game::new(Setup::new(Rules::Original, seed));
        let mut model = Self {
            game,
            screens,
            total: 0,
            level: Level::FIRST,
            is_risky: false,
            script: VecDeque::new(),
        };
        model.add(between_rounds(Front::Menu), 0, Awaits::Choice);
        model
    }

    fn figures(&self, in_hand: u64) -> Figures {
        let shown =
            Figures { total: Some(self.total), in_hand: Some(in_hand), level: Some(self.level) };
        if self.screens == Screens::Both { shown } else { Figures::default() }
    }

    fn behind(&self, front: Front) -> Scene {
        let round = self.game.round();
        scene(round.board(), |at| round.card(at).is_some(), front)
    }

    fn in_hand(&self) -> u64 {
        let round = self.game.round();
        let faces = Position::all().filter_map(|at| round.card(at));
        faces.map(|card| u64::from(card.number())).reduce(|one, other| one * other).unwrap_or(0)
    }

    fn add(&mut self, scene: Scene, in_hand: u64, awaits: Awaits) {
        self.script.push_back((Scene { figures: self.figures(in_hand), ..scene }, awaits));
    }

    /// The scene of this frame, and what it waits for. The board waits for a choice.
    pub(super) fn frame(&mut self) -> (Scene, Awaits) {
        let board = Scene { figures: self.figures(self.in_hand()), ..self.behind(Front::Buttons) };
        let frame = self.script.front().copied().unwrap_or((board, Awaits::Choice));
        if frame.1 == Awaits::Nothing {
            self.script.pop_front();
        }
        frame
    }

    pub(super) fn is_at_the_board(&self) -> bool {
        self.script.is_empty()
    }

    pub(super) fn tap(&mut self, tap: Tap) {
        match (self.script.front().map(|(scene, awaits)| (scene.front, *awaits)), tap) {
            (None, Tap::Card(at)) => self.flip(at),
            (None, Tap::Quit) => {
                self.add(self.behind(Front::LargeBox), self.in_hand(), Awaits::AnyTap);
                self.add(self.behind(Front::YesOrNo), self.in_hand(), Awaits::Choice);
            }
            (Some((Front::YesOrNo, _)), Tap::Yes) => {
                self.script.clear();
                self.game.apply(Command::CashOut).unwrap();
                self.finish();
            }
            (Some((_, Awaits::AnyTap)), _)
            | (Some((Front::Menu, _)), Tap::Play)
            | (Some((Front::YesOrNo, _)), Tap::No) => {
                self.script.pop_front();
            }
            _ => {}
        }
    }

    fn flip(&mut self, at: Position) {
        let earned = self.in_hand();
        self.is_risky = !self.is_risky;
        let mut turning = self.behind(if self.is_risky { Front::SmallBox } else { Front::Buttons });
        turning.sides[at.index()] = Side::Unclear;
        (0..3).for_each(|_| self.add(turning, earned, Awaits::Nothing));
        self.game.apply(Command::Flip(at)).unwrap();

        let text = self.behind(Front::SmallBox);
        match self.game.round().board().card(at) {
            Card::Voltorb => (0..20).for_each(|_| self.add(text, 0, Awaits::Nothing)),
            Card::One if earned > 0 => {}
            _ => self.add(text, self.in_hand(), Awaits::AnyTap),
        }
        if self.game.round().outcome() == Some(Outcome::Won) {
            self.add(self.behind(Front::Buttons), self.in_hand(), Awaits::Nothing);
            self.add(self.behind(Front::LargeBox), self.in_hand(), Awaits::AnyTap);
        }
        if self.game.round().outcome().is_some() {
            self.finish();
        }
    }

    fn finish(&mut self) {
        let board = self.game.round().board();
        let payout = self.behind(Front::LargeBox);
        let flipped = self.behind(Front::Buttons);

        self.game.apply(Command::NextRound).unwrap();

        let mut scenes = Vec::new();
        while self.total < self.game.total_coins() {
            self.total += (self.game.total_coins() - self.total).div_ceil(2);
            scenes.push((
                Scene { figures: self.figures(self.game.total_coins() - self.total), ..payout },
                Awaits::Nothing,
            ));
        }
        let mut add =
            |scene, awaits| scenes.push((Scene { figures: self.figures(0), ..scene }, awaits));
        let turning =
            flipped.sides.map(|side| if side == Side::Back { Side::Unclear } else { side });
        add(flipped, Awaits::Nothing);
        add(Scene { sides: turning, ..flipped }, Awaits::Nothing);
        add(scene(board, |_| true, Front::Buttons), Awaits::AnyTap);
        for column in 1..=5 {
            (0..3).for_each(|_| {
                add(scene(board, |at| at.column() >= column, Front::Buttons), Awaits::Nothing);
            });
        }
        self.script.extend(scenes);
        self.level = self.game.level();
        self.add(between_rounds(Front::Menu), 0, Awaits::Choice);
    }
}
