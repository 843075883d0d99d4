//! Compares the solver's advice with a baseline strategy, which plays like the solver at
//! voltorbflip.com. Both play whole games under the original rules, on the same seeds.
//!
//! To run just one part of the benchmark, name it after `--`: `long-run`, `table`, or a coin target
//! such as `2100`.

use voltorb_bridge::voltorb::domain::{Card, Command, Game, Level, Position, Rules, Setup};
use voltorb_bridge::voltorb::solver::{Candidates, Goal, Odds, Prior, Scope, Solver};

/// One experiment: `games` games are played, each until its total reaches `coins`.
#[derive(Clone, Copy)]
struct Trial {
    coins: u64,
    games: u64,
}

const TARGETS: [Trial; 3] = [
    Trial { coins: 200, games: 600 },
    Trial { coins: 2100, games: 300 },
    Trial { coins: 9999, games: 120 },
];
/// The experiment that measures the average coins per round over very long games. They are long
/// enough that the first few rounds, on low levels, hardly affect the average.
const LONG_RUN: Trial = Trial { coins: 45_000, games: 10 };
/// An experiment that measures how many rounds it takes to win just 20 coins, starting on level 8.
/// The solver has a precomputed estimate of this number, but the estimate is too low for such a
/// small target.
const FEW_COINS: Trial = Trial { coins: 20, games: 100 };
/// The benchmark compares the solver with a simple baseline strategy. The baseline plays this many
/// games for each of the solver's, because it is fast and more games make its average more precise.
const BASELINE_REPEATS: u64 = 10;
/// A round counts towards a streak only if at least this many cards were flipped and it wasn't
/// lost. A streak of five rounds takes a player on level 5 or above straight to level 8.
const ENOUGH_FLIPS: u8 = 8;

/// The rounds and flips that one game took, and the coins that it won.
#[derive(Clone, Copy)]
struct Played {
    rounds: f64,
    flips: f64,
    coins: f64,
}

/// Plays from `level` until the game has `coins`. `choose` gives the next moves in a round.
fn play(
    seed: u64,
    level: Level,
    coins: u64,
    mut choose: impl FnMut(&Game) -> Vec<Command>,
) -> Played {
    let mut game = Game::new(Setup::new(Rules::Original, seed).with_level(level).unwrap());
    let mut flips = 0;
    loop {
        for command in choose(&game) {
            if game.round().outcome().is_none() {
                game.apply(command).unwrap();
            }
        }
        if game.round().outcome().is_none() {
            continue;
        }
        flips += game.round().moves().len();
        if game.total_coins() >= coins {
            let rounds = game.round_number().into();
            return Played { rounds, flips: flips as f64, coins: game.total_coins() as f64 };
        }
        game.apply(Command::NextRound).unwrap();
    }
}

fn hidden_cards(game: &Game) -> impl Iterator<Item = Position> {
    Position::all().filter(|&at| game.round().card(at).is_none())
}

fn is_certainly(odds: &Odds, at: Position, card: Card) -> bool {
    odds.chance(at, card) >= 1.0
}

fn may_multiply(odds: &Odds, at: Position) -> bool {
    odds.chance(at, Card::Two) + odds.chance(at, Card::Three) > 0.0
}

/// Returns the next moves of the baseline, a simple strategy that the solver is compared with. It
/// ignores the level, treats every grid that fits the clues as equally likely, and never cashes
/// out. It flips all cards whose number is certain, 1s first. If there are none, it flips the
/// safest card that may be a 2 or a 3.
fn baseline_moves(game: &Game) -> Vec<Command> {
    let odds = &Candidates::new(&game.round().puzzle(), Prior::CluesAlone).unwrap().odds();
    let certain: Vec<Command> = [Card::One, Card::Two, Card::Three]
        .into_iter()
        .flat_map(|card| hidden_cards(game).filter(move |&at| is_certainly(odds, at, card)))
        .map(Command::Flip)
        .collect();
    if !certain.is_empty() {
        return certain;
    }
    let risk = |at: &Position| odds.chance(*at, Card::Voltorb);
    let useful = hidden_cards(game).filter(|&at| may_multiply(odds, at));
    vec![Command::Flip(useful.min_by(|a, b| risk(a).total_cmp(&risk(b))).unwrap())]
}

/// Returns a safe card that may be a 2 or a 3. Like the game's own hints, this benchmark flips such
/// a card without running the solver's search.
///
/// Skips a card if flipping it now could make the round end in fewer than `ENOUGH_FLIPS` flips. So
/// short a round wouldn't count towards reaching level 8.
fn harmless_card(game: &Game, odds: &Odds) -> Option<Position> {
    // Work out the fewest flips still needed to win. `surplus` scores 1 for each hidden 2, and 2
    // for each hidden 3. It is exact, because the clues determine it. Winning means bringing it
    // down to 0, and one flip lowers it by at most 2.
    let surplus_of = |at| odds.chance(at, Card::Two) + 2.0 * odds.chance(at, Card::Three);
    let surplus = hidden_cards(game).map(surplus_of).sum::<f64>().round() as u8;
    let wins_late_enough = game.round().flips() + surplus.div_ceil(2) >= ENOUGH_FLIPS;
    // The round can't be won while a card that is known to be a 2 or a 3 stays hidden.
    let holds_the_round_open =
        |at| is_certainly(odds, at, Card::Two) || is_certainly(odds, at, Card::Three);
    hidden_cards(game).find(|&at| {
        let is_harmless = wins_late_enough
            || hidden_cards(game).any(|other| other != at && holds_the_round_open(other));
        odds.chance(at, Card::Voltorb) <= 0.0 && may_multiply(odds, at) && is_harmless
    })
}

/// Returns the solver's move for reaching `target` coins. With no target, the solver aims for the
/// most coins in the long run.
fn advised_move(game: &Game, target: Option<u64>, solver: &mut Solver) -> Command {
    let need = target.map(|coins| coins - game.total_coins());
    if need.is_some_and(|need| game.current_coins() >= need) {
        return Command::CashOut;
    }
    let level = game.level();
    let streak = game.streak();
    let prior = Prior::Level(Rules::Original, level);
    let candidates = Candidates::new(&game.round().puzzle(), prior).unwrap();
    let odds = candidates.odds();
    if let Some(at) = harmless_card(game, &odds) {
        return Command::Flip(at);
    }
    // A round counts towards reaching level 8 only if it has at least `ENOUGH_FLIPS` flips. While
    // this round has fewer, flip any card that is known to be a 1. That adds a flip at no risk, so
    // no search is needed.
    let certain_one = hidden_cards(game).find(|&at| is_certainly(&odds, at, Card::One));
    if let Some(at) = certain_one.filter(|_| game.round().flips() < ENOUGH_FLIPS) {
        return Command::Flip(at);
    }
    let goal = match need {
        Some(need) => Goal::Target { level, streak, need },
        None => Goal::Coins { level, streak },
    };
    let solution = solver.solve_for(&candidates, goal, Scope::BestCard, &());
    let best = solution.best().unwrap();
    if solution.should_cash_out() { Command::CashOut } else { Command::Flip(best) }
}

fn by_advice(trial: Trial, level: Level, target: Option<u64>) -> Vec<Played> {
    let mut solver = Solver::new();
    let mut choose = |game: &Game| vec![advised_move(game, target, &mut solver)];
    (0..trial.games).map(|seed| play(seed, level, trial.coins, &mut choose)).collect()
}

/// Plays the games of `trial` with the baseline, a simple strategy that the solver is compared
/// with. It plays `BASELINE_REPEATS` times as many games as [`by_advice`] does, starting with the
/// same seeds.
fn by_baseline(trial: Trial) -> Vec<Played> {
    let seeds = 0..trial.games * BASELINE_REPEATS;
    seeds.map(|seed| play(seed, Level::FIRST, trial.coins, baseline_moves)).collect()
}

/// A mean with its standard error.
struct Estimate {
    mean: f64,
    error: f64,
}

impl Estimate {
    fn of(values: impl Iterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.collect();
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let variance = values.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, error: (variance / count).sqrt() }
    }

    fn of_rounds(games: &[Played]) -> Self {
        Self::of(games.iter().map(|game| game.rounds))
    }

    /// Estimates the mean coins per round, as the mean coins per game divided by the mean rounds
    /// per game. Every game ends with about the same coins, so the standard error takes only the
    /// variation in rounds into account.
    fn of_coins_a_round(games: &[Played]) -> Self {
        let rounds = Self::of_rounds(games);
        let mean = Self::of(games.iter().map(|game| game.coins)).mean / rounds.mean;
        Self { mean, error: mean * rounds.error / rounds.mean }
    }
}

impl std::fmt::Display for Estimate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.2} ± {:.2}", self.mean, self.error)
    }
}

fn print_games(player: &str, games: &[Played]) {
    let rounds = Estimate::of_rounds(games);
    let flips = Estimate::of(games.iter().map(|game| game.flips));
    println!(
        "  {player:<9}{:>6} games, {rounds} rounds, {flips} flips, {:.2} flips a round",
        games.len(),
        flips.mean / rounds.mean
    );
}

fn compare_for_target(trial: Trial) {
    println!("From level 1 to {} coins", trial.coins);
    let advised = by_advice(trial, Level::FIRST, Some(trial.coins));
    let baseline = by_baseline(trial);
    print_games("advice", &advised);
    print_games("baseline", &baseline);
    let saved = advised.iter().zip(&baseline).map(|(ours, theirs)| theirs.rounds - ours.rounds);
    println!("  rounds saved on the same seeds: {}", Estimate::of(saved));
}

fn compare_in_the_long_run() {
    println!("The long run, in games to {} coins", LONG_RUN.coins);
    let advised = by_advice(LONG_RUN, Level::FIRST, None);
    let baseline = by_baseline(LONG_RUN);
    print_games("advice", &advised);
    print_games("baseline", &baseline);
    println!(
        "  coins a round: {} by advice, {} by the baseline",
        Estimate::of_coins_a_round(&advised),
        Estimate::of_coins_a_round(&baseline)
    );
}

fn check_the_table_of_rounds(trial: Trial) {
    println!("From level 8 to {} coins", trial.coins);
    print_games("advice", &by_advice(trial, Rules::Original.top_level(), Some(trial.coins)));
}

fn main() {
    // Skip the `--bench` that Cargo passes, since it isn't the name of a part of this benchmark.
    let parts: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    if is_wanted("long-run") {
        compare_in_the_long_run();
    }
    for trial in TARGETS.into_iter().filter(|trial| is_wanted(&trial.coins.to_string())) {
        compare_for_target(trial);
    }
    if is_wanted("table") {
        check_the_table_of_rounds(FEW_COINS);
    }
}
