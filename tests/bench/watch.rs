//! Runs the assistant beside a game in a window, on an X server of its own. It needs Linux and Xvfb.
//!
//! ```sh
//! EMULATOR=PROGRAM cargo bench --bench watch -- watch ROUNDS [FLAG...]
//! EMULATOR=PROGRAM cargo bench --bench watch -- play COINS [FLAG...]
//! cargo bench --bench watch -- idle SECONDS
//! ```
//!
//! `PROGRAM` gets the flags, and shows the table. For `watch` it must tap through the texts itself.
//! It takes `flip B3`, `cashout`, `leave`, `save` and `load` as lines. At each change it prints a line
//! of JSON with `awaits` (`"move"` at the board), `rounds`, `total`, `level`, `flipped` and `seconds`.

#[path = "watch/table.rs"]
mod table;

use std::time::{Duration, Instant};

use table::{Server, Table};

/// Follows the advice, with some other moves, and checks the standing at each new board.
fn watch(table: &mut Table, rounds: u64) {
    let mut checks = 0;
    let mut moves = 0_u64;
    let mut checked = None;
    let mut is_saved = false;
    while table.number("rounds") < rounds {
        let advice = table.next_advice();
        if checked.replace(table.number("rounds")) != Some(table.number("rounds")) {
            table.check_standing();
            checks += 1;
        }
        moves += 1;
        match moves {
            _ if moves.is_multiple_of(67) => table.order("leave"),
            _ if moves.is_multiple_of(41) => table.order("cashout"),
            _ if moves.is_multiple_of(17) => {
                table.order(&format!("flip {}", table.some_hidden_card(moves)));
            }
            _ if moves.is_multiple_of(53) && is_saved => table.order("load"),
            _ => {
                if moves % 53 == 50 {
                    table.tell_game("save");
                    is_saved = true;
                }
                table.order(&advice);
            }
        }
    }
    println!(
        "{rounds} rounds and {moves} moves: the total and the level were right in {checks} checks, with no question"
    );
}

fn play(table: &mut Table, coins: u64) {
    let started = Instant::now();
    table.wait_for_the_target();
    let [total, rounds] = ["total", "rounds"].map(|name| table.number(name));
    assert!(total >= coins, "it stopped at {total} coins");
    let seconds = started.elapsed().as_secs_f64();
    println!(
        "{total} coins in {rounds} rounds and {seconds:.0} s: {:.1} s a round",
        seconds / rounds as f64
    );
}

fn idle(table: &Table, seconds: u64) {
    std::thread::sleep(Duration::from_secs(2));
    let before = table.assistants_cpu_time();
    std::thread::sleep(Duration::from_secs(seconds));
    let used = table.assistants_cpu_time().saturating_sub(before);
    println!("{:.1}% of a core", 100.0 * used.as_secs_f64() / seconds as f64);
}

fn main() {
    // Cargo adds `--bench` to the arguments.
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let [mode, number, flags @ ..] = &words[..] else {
        return println!("The head of tests/bench/watch.rs says how to run this.");
    };
    let number = number.parse().expect("a number");
    let server = Server::start();
    match mode.as_str() {
        "watch" => watch(&mut Table::open(&server, flags, "--watch"), number),
        "play" => {
            play(&mut Table::open(&server, flags, &format!("--play --target {number}")), number);
        }
        "idle" => idle(&Table::open(&server, flags, "--watch"), number),
        other => panic!("{other} is not watch, play or idle"),
    }
}
