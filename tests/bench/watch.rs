//! Tests `voltorb-tui assist --watch` against a simulated game, which is played until it has won
//! enough coins for a prize. No keys are sent to the assistant. This needs Linux and Xvfb.
//!
//! ```sh
//! cargo bench --bench watch -- [SEED]
//! ```
//!
//! In place of an emulator, a window on a private X server shows the rounds, with the real game's
//! animations. A simulated player usually makes the move that the assistant advises, but sometimes
//! makes a random one. The benchmark fails if the assistant's coin total is wrong after any round,
//! or if the assistant has to ask a question.

#[path = "../support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
#[path = "../support/drawing.rs"]
mod drawing;

#[cfg(target_os = "linux")]
mod watch {
    pub(crate) mod assistant;
    pub(crate) mod display;
    pub(crate) mod emulator;
    pub(crate) mod visit;
}

#[cfg(target_os = "linux")]
fn main() {
    let seed = std::env::args().skip(1).find_map(|word| word.parse().ok());
    match watch::display::Server::start() {
        Some(server) => watch::visit::run(&server, seed.unwrap_or(1)),
        None => println!("This benchmark needs Xvfb."),
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("This benchmark needs Linux and Xvfb.");
}
