//! Times `solve --cards` on the starting positions in `openings.tsv`, and checks every answer.
//!
//! To time another solver as well, set `PEER_SOLVER` to its path. That solver must read one
//! position per line (a board and a level, such as `31010-11203-10110-11211-11101 1`), and print a
//! line with the win chance. If it gets a goal such as `streak` as its argument, it must solve for
//! that goal instead.
//!
//! Pass `-- wins` to time only those positions, or `-- goals` for only the goals other than winning.

#[path = "../support/mod.rs"]
mod support;

use std::io::{BufRead, BufReader, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use support::{Home, VOLTORB, openings, peak_megabytes, pipe, quantile};
use voltorb_bridge::voltorb::domain::{Board, Level, Puzzle, Rules, Setup};
use voltorb_bridge::voltorb::solver::{Candidates, Prior, Scope, Solver};

struct Run {
    seconds: Vec<f64>,
    wins: Vec<f64>,
    megabytes: f64,
}

impl Run {
    /// Starts `program` once, and times its answer to each of `lines` in turn.
    fn of(program: &str, arguments: &str, lines: &[String]) -> Self {
        let home = Home::new();
        let mut child = home.command(program, arguments).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut seconds = Vec::new();
        let mut wins = Vec::new();
        for line in lines {
            let started = Instant::now();
            child.stdin.as_ref().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
            let answer: serde_json::Value = answers.next().unwrap().unwrap().parse().unwrap();
            seconds.push(started.elapsed().as_secs_f64());
            wins.push(
                answer.as_f64().or(answer["win"].as_f64()).or(answer["value"].as_f64()).unwrap(),
            );
        }
        let megabytes = peak_megabytes(child.id());
        drop(child.stdin.take());
        child.wait().unwrap();
        Self { seconds, wins, megabytes }
    }

    fn ours(threads: u8, lines: &[String]) -> Self {
        Self::of(VOLTORB, &format!("solve --cards --json --threads {threads}"), lines)
    }

    fn total(&self) -> f64 {
        self.seconds.iter().sum()
    }

    fn print(&self, name: &str) -> &Self {
        let [median, high, most] =
            [0.5, 0.95, 1.0].map(|share| quantile(&self.seconds, share) * 1000.0);
        println!(
            "{name:<22}{:>9.3} s{median:>10.2} ms{high:>10.1} ms{most:>10.1} ms{:>7.0} MB",
            self.total(),
            self.megabytes
        );
        self
    }

    fn check(&self, expected: &[f64]) -> &Self {
        assert!(
            self.wins.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-9)
        );
        self
    }
}

fn candidates(line: &str) -> Candidates {
    let (board, level) = line.split_once(' ').unwrap();
    let prior = Prior::Level(Rules::Original, Level::new(level.parse().unwrap()).unwrap());
    Candidates::new(&Puzzle::new(board.parse::<Board>().unwrap().clues()), prior).unwrap()
}

struct Comparison {
    ours: Run,
    /// The total time of the other solver that ours is compared with, if `PEER_SOLVER` names one.
    peer_seconds: Option<f64>,
}

/// Times our solver and another one (the peer) on `lines`, and checks that their answers agree.
fn compare(name: &str, lines: &[String]) -> Comparison {
    let ours = Run::ours(1, lines);
    ours.print(name);
    let peer = std::env::var("PEER_SOLVER")
        .ok()
        .map(|peer| Run::of(&peer, "", lines).check(&ours.wins).print("  peer").total());
    if let Some(peer) = peer {
        println!("  {:.1} times as fast as the peer", peer / ours.total());
    }
    Comparison { ours, peer_seconds: peer }
}

/// Times our solver on each goal, and compares it with the "peer", another solver named by the
/// `PEER_SOLVER` environment variable. Only the times are compared, not the answers, because the
/// peer defines the `level` goal a little differently on levels 1 and 8.
fn compare_goals(lines: &[String]) {
    let mut ours = 0.0;
    let mut theirs = 0.0;
    for goal in ["level", "streak", "round-coins"] {
        ours += Run::of(VOLTORB, &format!("solve --goal {goal} --json --threads 1"), lines)
            .print(goal)
            .total();
        theirs += std::env::var("PEER_SOLVER")
            .map_or(f64::NAN, |peer| Run::of(&peer, goal, lines).print("  peer").total());
    }
    println!("the three goals: {:.1} times as fast as the peer", theirs / ours);
    Run::of(VOLTORB, "solve --goal coins --json --threads 1", lines).print("coins");
}

/// Cancels 20 searches at different moments. Returns the longest time that any search took to stop.
fn longest_cancellation(candidates: &Candidates) -> Duration {
    let after = |millis| {
        let stop = AtomicBool::new(false);
        std::thread::scope(|scope| {
            let search = scope.spawn(|| {
                let mut solver = Solver::new();
                solver.solve(candidates, Scope::EveryCard, &stop);
                Instant::now()
            });
            std::thread::sleep(Duration::from_millis(millis));
            stop.store(true, Ordering::Relaxed);
            let asked = Instant::now();
            search.join().unwrap().saturating_duration_since(asked)
        })
    };
    (0..20).map(|step| after(step * step)).max().unwrap()
}

fn main() {
    let openings = openings();
    let lines: Vec<String> = openings.iter().map(|opening| opening.line.clone()).collect();
    println!(
        "{:<22}{:>11}{:>13}{:>13}{:>13}{:>10}",
        "one thread", "total", "median", "95th", "most", "memory"
    );
    if std::env::args().any(|it| it == "wins") {
        compare("all 160 openings", &lines)
            .ours
            .check(&openings.iter().map(|it| it.win).collect::<Vec<_>>());
        return;
    }
    compare_goals(&lines);
    if std::env::args().any(|it| it == "goals") {
        return;
    }
    for level in 1..=8 {
        let own: Vec<String> =
            openings.iter().filter(|it| it.level == level).map(|it| it.line.clone()).collect();
        Run::ours(1, &own).print(&format!("level {level}"));
    }
    let Comparison { ours, peer_seconds } = compare("all 160 openings", &lines);
    ours.check(&openings.iter().map(|opening| opening.win).collect::<Vec<_>>());

    let dealt = (3..=8).map(|level| {
        pipe(VOLTORB, &format!("deal --level {level} --count 10 --seed 1"), "").stdout
    });
    compare(
        "60 other openings",
        &dealt.collect::<String>().lines().map(String::from).collect::<Vec<_>>(),
    );

    let mut by_time: Vec<_> = ours.seconds.iter().zip(&lines).collect();
    by_time.sort_by(|a, b| b.0.total_cmp(a.0));
    let slowest: Vec<String> = by_time.iter().take(10).map(|it| it.1.clone()).collect();
    let speedups: Vec<f64> =
        (0..5).map(|_| Run::ours(1, &slowest).total() / Run::ours(2, &slowest).total()).collect();
    println!(
        "two threads on the ten slowest: {:.2} times one, the median of {speedups:.2?}",
        quantile(&speedups, 0.5)
    );

    let started = Instant::now();
    for line in &lines {
        std::hint::black_box(candidates(line).odds());
    }
    let odds = started.elapsed().as_secs_f64();
    println!(
        "odds alone: {:.1} ms{}",
        odds * 1000.0,
        peer_seconds.map_or(String::new(), |peer| format!(", 1/{:.0} of the peer", peer / odds))
    );

    let huge: Board = "02222-20222-22022-22202-22220".parse().unwrap();
    let huge = Candidates::new(&Puzzle::new(huge.clues()), Prior::CluesAlone).unwrap();
    println!(
        "longest cancellation: {:.1?}",
        longest_cancellation(&candidates(&slowest[0])).max(longest_cancellation(&huge))
    );

    let setup = Setup::no_guess(Rules::Original, 1).with_level(Level::new(8).unwrap()).unwrap();
    let deal = |round| {
        let started = Instant::now();
        std::hint::black_box(setup.deal(round));
        started.elapsed().as_secs_f64() * 1000.0
    };
    let times: Vec<f64> = (1..=1000).map(deal).collect();
    println!(
        "1,000 no-guess deals on level 8: median {:.2} ms, most {:.1} ms",
        quantile(&times, 0.5),
        quantile(&times, 1.0)
    );
}
