//! Plays for a prize with `voltorb-tui assist --watch`, without pressing a key. It needs Linux and Xvfb.
//!
//! ```sh
//! cargo bench --bench watch -- [SEED]
//! ```
//!
//! A window on an X server of its own stands in for an emulator. It shows dealt rounds with the game's
//! animations, plays what the assistant's full screen advises, and sometimes strays from that. The run
//! fails if the assistant's total is ever wrong after a round, or if it asks a question.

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
