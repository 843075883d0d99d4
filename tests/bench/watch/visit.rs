//! The main loop of the benchmark for `assist --watch`. A fake emulator plays rounds while the
//! assistant watches, until the coin target is reached. Then the measurements, such as the
//! assistant's response times, are printed.

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use voltorb_bridge::voltorb::domain::{Card, Command, Game, Outcome, Position, Rules, Setup};

use super::assistant::Assistant;
use super::display::Server;
use super::emulator::Emulator;
use crate::drawing::{Scene, Side};
use crate::support::quantile;

const TARGET: u64 = 2100;
const IDLE_TIME: Duration = Duration::from_secs(20);

// How long the fake emulator shows each stage of a round. These times are shorter than in the real
// game.
const TURNING: Duration = Duration::from_millis(120);
const LAST_CARD: Duration = Duration::from_millis(300);
const TEXT_BOX: Duration = Duration::from_millis(400);
const WHOLE_BOARD: Duration = Duration::from_millis(500);
/// The duration of each frame in the animation that turns the cards over column by column. Each
/// column gets two frames: half turned, then fully turned.
const COLUMN_STEP: Duration = Duration::from_millis(60);

struct Visit {
    game: Game,
    scene: Scene,
    emulator: Emulator,
    assistant: Assistant,
    random: Xoshiro256PlusPlus,
    figures: Figures,
}

#[derive(Default)]
struct Figures {
    outcomes: Vec<Outcome>,
    moves: usize,
    strays: usize,
    rearrangements: usize,
    /// For each flip that didn't end its round, the milliseconds until the assistant showed it.
    until_seen: Vec<f64>,
    /// For each flip that didn't end its round, the milliseconds until the assistant gave its next
    /// advice. This includes the solver's search.
    until_advised: Vec<f64>,
}

pub(crate) fn run(server: &Server, seed: u64) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let emulator = Emulator::open(server, &mut random);
    let game = Game::new(Setup::new(Rules::Original, seed));
    let mut visit = Visit {
        scene: opening_scene(&game),
        game,
        emulator,
        assistant: Assistant::start(server, TARGET),
        random,
        figures: Figures::default(),
    };
    visit.measure_idling("no board in view", server);
    visit.emulator.show(&visit.scene);
    visit.assistant.wait_for_new_board();
    visit.measure_idling("a board as high as the display", server);
    visit.emulator.show(&Scene { has_text_box: true, ..visit.scene.clone() });
    visit.measure_idling("a text box over that board", server);

    while visit.game.total_coins() < TARGET {
        visit.play_round();
    }
    visit.figures.print(visit.game.total_coins());
}

fn opening_scene(game: &Game) -> Scene {
    Scene::new(&game.round().board().to_string(), "")
}

impl Visit {
    fn measure_idling(&mut self, what: &str, server: &Server) {
        // Give the solver time to finish any search before measuring.
        self.assistant.watch_for(Duration::from_secs(3));
        let processes = [self.assistant.id(), server.id()];
        let before = processes.map(cpu_time);
        self.assistant.watch_for(IDLE_TIME);
        let [ours, servers] = [0, 1].map(|index| {
            100.0
                * cpu_time(processes[index])
                    .saturating_sub(before[index])
                    .div_duration_f64(IDLE_TIME)
        });
        println!("idle with {what}: {ours:.1}% of a core, and {servers:.1}% in the X server");
    }

    fn show_for(&mut self, time: Duration) {
        self.emulator.show(&self.scene);
        self.assistant.watch_for(time);
    }

    fn show_text_box(&mut self) {
        self.scene.has_text_box = true;
        self.show_for(TEXT_BOX);
        self.scene.has_text_box = false;
    }

    fn play_round(&mut self) {
        self.scene = opening_scene(&self.game);
        self.show_text_box();
        self.emulator.show(&self.scene);
        self.assistant.wait_for_new_board();
        let outcome = loop {
            self.play_move();
            if let Some(outcome) = self.game.round().outcome() {
                break outcome;
            }
        };
        self.show_text_box();
        self.turn_columns(Side::Face);
        self.assistant.watch_for(WHOLE_BOARD);
        self.turn_columns(Side::Back);

        self.assistant.check_total(self.game.total_coins());
        self.figures.outcomes.push(outcome);
        self.game.apply(Command::NextRound).unwrap();
    }

    fn play_move(&mut self) {
        let (advice, _) = self.assistant.wait_for_advice();
        if self.random.random_ratio(1, 25) {
            self.emulator.rearrange(&self.scene, &mut self.random);
            self.figures.rearrangements += 1;
            // Pause, as a real player would between moving the window and flipping a card.
            self.assistant.watch_for(Duration::from_millis(700));
        }
        let command = self.stray().unwrap_or(advice);
        self.figures.moves += 1;
        self.figures.strays += usize::from(command != advice);
        self.game.apply(command).unwrap();
        if let Command::Flip(at) = command {
            self.show_flip(at);
        }
    }

    /// About one time in eight, returns a random move to play instead of the advised one. Most
    /// random flips avoid the Voltorbs, since otherwise the game would never reach its coin target.
    fn stray(&mut self) -> Option<Command> {
        let round = self.game.round();
        let mut hidden: Vec<Position> =
            Position::all().filter(|&at| round.card(at).is_none()).collect();
        match self.random.random_range(0..100) {
            0 => return Some(Command::CashOut),
            1..3 => {}
            3..12 => hidden.retain(|&at| round.board().card(at) != Card::Voltorb),
            _ => return None,
        }
        Some(Command::Flip(hidden[self.random.random_range(0..hidden.len())]))
    }

    fn show_flip(&mut self, at: Position) {
        let index = 5 * at.row() + at.column();
        self.scene.cursor = index;
        self.scene.sides[index] = Side::Turning;
        self.show_for(TURNING);
        self.scene.sides[index] = Side::Face;
        let shown = self.emulator.show(&self.scene);
        if self.game.round().outcome().is_some() {
            return self.assistant.watch_for(LAST_CARD);
        }
        let since_shown = |time: Instant| 1000.0 * (time - shown).as_secs_f64();
        self.figures.until_seen.push(since_shown(self.assistant.wait_for_face(at)));
        self.figures.until_advised.push(since_shown(self.assistant.wait_for_advice().1));
    }

    /// Turns all the cards to `side`, column by column from the left.
    fn turn_columns(&mut self, side: Side) {
        for column in 0..5 {
            for step in [Side::Turning, side] {
                let cards = self.scene.sides.iter_mut().skip(column).step_by(5);
                cards.filter(|card| **card != side).for_each(|card| *card = step);
                self.show_for(COLUMN_STEP);
            }
        }
    }
}

impl Figures {
    fn print(&self, coins: u64) {
        let count = |outcome| self.outcomes.iter().filter(|&&it| it == outcome).count();
        println!(
            "{coins} coins in {} rounds ({} won, {} lost, {} cashed out), right after each, with no key",
            self.outcomes.len(),
            count(Outcome::Won),
            count(Outcome::Lost),
            count(Outcome::CashedOut),
        );
        let Self { moves, strays, rearrangements, .. } = self;
        println!(
            "{moves} moves, {strays} against the advice; the window moved {rearrangements} times"
        );
        for (what, times) in [("seen", &self.until_seen), ("advised", &self.until_advised)] {
            let [median, high, worst] = [0.5, 0.95, 1.0].map(|share| quantile(times, share));
            println!(
                "from a flip until {what}: median {median:.0} ms, 95th percentile {high:.0}, worst {worst:.0}"
            );
        }
    }
}

/// The processor time that a process has used, on all its threads.
fn cpu_time(id: u32) -> Duration {
    // Linux counts processor time in hundredths of a second. The 12th and 13th fields after the
    // program's name are the user time and the kernel time.
    let status = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
    let fields = status.rsplit(')').next().unwrap().split_whitespace();
    let hundredths: u64 = fields.skip(11).take(2).map(|field| field.parse::<u64>().unwrap()).sum();
    Duration::from_millis(10 * hundredths)
}
