//! Benchmarks the release builds of both games by running them in a pseudo-terminal. Memory use and
//! idle wake-ups are measured only on Linux.
//!
//! To compare with another Voltorb Flip program, set the environment variable `PEER_GAME` to its
//! path.

#[path = "../support/mod.rs"]
mod support;

#[cfg(not(unix))]
fn main() {
    println!("This benchmark needs a Unix pseudo-terminal.");
}

#[cfg(unix)]
fn main() {
    unix::main();
}

#[cfg(unix)]
mod unix {
    use std::time::{Duration, Instant};

    use super::support::pty::Pty;
    use super::support::{BRIDGE, Home, VOLTORB, data, peak_megabytes, quantile};

    /// A frame is taken to be complete once the program has written nothing for this long.
    const GAP: Duration = Duration::from_millis(5);

    /// What it cost the program to respond to one key press: the bytes that it wrote to the
    /// terminal, and the time that it took.
    struct Cost {
        bytes: usize,
        millis: f64,
    }

    /// What the program did while it received no input.
    struct Activity {
        bytes: usize,
        wakeups: u64,
    }

    fn millis(from: Instant, to: Instant) -> f64 {
        to.saturating_duration_since(from).as_secs_f64() * 1000.0
    }

    /// Returns the median time, in milliseconds, from launching `program` until it has drawn its
    /// first screen. Waits for over 100 bytes of visible text, so that start-up escape codes don't
    /// count.
    fn first_frame(home: &Home, program: &str) -> f64 {
        let once = |_| {
            let mut pty = home.start(program, "");
            pty.wait_until("a frame", |pty| {
                pty.text().split_whitespace().map(str::len).sum::<usize>() > 100
            });
            while pty.read(GAP).is_ok() {}
            millis(pty.started, pty.last_output)
        };
        quantile(&(0..51).map(once).collect::<Vec<_>>(), 0.5)
    }

    fn cost_of_key(pty: &mut Pty, key: &str) -> Cost {
        while pty.read(GAP).is_ok() {}
        let bytes_before = pty.bytes.len();
        let sent = Instant::now();
        pty.send(key).read(Duration::from_secs(5)).unwrap();
        while pty.read(GAP).is_ok() {}
        Cost { bytes: pty.bytes.len() - bytes_before, millis: millis(sent, pty.last_output) }
    }

    /// Presses 200 keys, cycling through `keys`. Returns the mean bytes of output and the median
    /// response time.
    fn cost_of(pty: &mut Pty, keys: &[&str]) -> Cost {
        let costs: Vec<Cost> =
            keys.iter().cycle().take(200).map(|key| cost_of_key(pty, key)).collect();
        let times: Vec<f64> = costs.iter().map(|cost| cost.millis).collect();
        Cost {
            bytes: costs.iter().map(|cost| cost.bytes).sum::<usize>() / costs.len(),
            millis: quantile(&times, 0.5),
        }
    }

    fn idle_for(pty: &mut Pty, time: Duration) -> Activity {
        let started = Instant::now();
        let bytes_before = pty.bytes.len();
        let switches_before = context_switches(pty.id());
        while started.elapsed() < time {
            let _ = pty.read(GAP);
        }
        Activity {
            bytes: pty.bytes.len() - bytes_before,
            wakeups: context_switches(pty.id()) - switches_before,
        }
    }

    fn context_switches(id: u32) -> u64 {
        let tasks = std::fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten();
        let status: String = tasks
            .map(|task| std::fs::read_to_string(task.unwrap().path().join("status")).unwrap())
            .collect();
        status
            .lines()
            .filter(|line| line.contains("ctxt_switches"))
            .filter_map(|line| line.split('\t').nth(1)?.parse::<u64>().ok())
            .sum()
    }

    fn measure(name: &str, program: &str, keys: &[&str]) {
        let home = Home::new();
        let start = first_frame(&home, program);
        let mut pty = home.start(program, "");
        // Let any opening animation finish first.
        idle_for(&mut pty, Duration::from_secs(3));
        let Activity { bytes: idle_bytes, wakeups } = idle_for(&mut pty, Duration::from_secs(10));
        let Cost { bytes, millis: time } = cost_of(&mut pty, keys);
        let memory = peak_megabytes(pty.id());
        println!(
            "{name:<12}{start:>9.2} ms{idle_bytes:>12}{wakeups:>10}{bytes:>11}{time:>10.2} ms{memory:>7.1} MB"
        );
    }

    /// Creates a home folder for a long-time player. It has `records` finished games, and a saved
    /// game under the original rules with `rounds` lost rounds.
    fn veteran(rounds: usize, records: usize) -> Home {
        let home = Home::new();
        home.start(VOLTORB, "--rules original --plain").send("\x04").finish();
        let save = std::fs::read_to_string(home.path("voltorb/saves/original.json")).unwrap();
        home.write(
            "voltorb/saves/original.json",
            save.replace("\"journal\":0", &format!("\"journal\":{rounds}")),
        );
        let round =
            "{\"level\":1,\"outcome\":\"lost\",\"flips\":0,\"coins\":0,\"assisted\":false}\n";
        home.write("voltorb/saves/original.journal", round.repeat(rounds));
        let samples = std::fs::read_to_string(data("format-1/voltorb/records.jsonl")).unwrap();
        home.write(
            "voltorb/records.jsonl",
            samples.split_inclusive('\n').cycle().take(records).collect::<String>(),
        );
        home
    }

    pub(super) fn main() {
        let arrows =
            ["\x1b[C", "\x1b[B", "\x1b[C", "\x1b[B", "\x1b[D", "\x1b[A", "\x1b[D", "\x1b[A"];
        println!(
            "at 80x24     first frame  idle bytes  wake-ups  key bytes  key to frame    memory"
        );
        measure("voltorb-tui", VOLTORB, &arrows);
        measure("bridge-tui", BRIDGE, &["5", "\x7f"]);
        if let Ok(peer) = std::env::var("PEER_GAME") {
            measure("peer", &peer, &arrows);
        }
        for rounds in [0, 1_000, 100_000] {
            let home = veteran(rounds, 0);
            let time = cost_of(home.start(VOLTORB, "").wait_for("Resumed"), &["x"]).millis;
            println!("a saved move after {rounds} rounds: {time:.2} ms");
        }
        for records in [0, 10_000, 100_000] {
            println!(
                "first frame with {records} records: {:.2} ms",
                first_frame(&veteran(0, records), VOLTORB)
            );
        }
        println!("ending after the terminal goes away: {:.1?}", {
            let home = Home::new();
            let mut pty = home.start_script(&format!("trap '' HUP; '{VOLTORB}'; exit"));
            pty.wait_for("? help");
            let started = Instant::now();
            pty.hang_up();
            started.elapsed()
        });
    }
}
