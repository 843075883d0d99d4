//! The three processes of the benchmark: the X server, the game and the assistant.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use serde_json::Value;

const PATIENCE: Duration = Duration::from_secs(90);

/// Ends with its handle.
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        Self(
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("a program to run"),
        )
    }

    fn tell(&mut self, line: &str) {
        writeln!(self.0.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    fn forward(&mut self, sender: Sender<Line>, wrap: fn(String) -> Line) {
        let lines = BufReader::new(self.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        std::thread::spawn(move || lines.map(wrap).try_for_each(|line| sender.send(line)));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Xvfb removes its socket only on a signal that it can catch.
        #[cfg(unix)]
        if let Ok(None) = self.0.try_wait() {
            _ = rustix::process::kill_process(
                rustix::process::Pid::from_child(&self.0),
                rustix::process::Signal::TERM,
            );
        }
        _ = self.0.wait();
    }
}

pub(crate) struct Server {
    _process: Process,
    display: String,
}

impl Server {
    pub(crate) fn start() -> Self {
        let flags = "-displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset".split(' ');
        let mut process = Process::start(Command::new("Xvfb").args(flags).stderr(Stdio::null()));
        let number = BufReader::new(process.0.stdout.take().unwrap())
            .lines()
            .next()
            .expect("a display")
            .unwrap();
        Self { _process: process, display: format!(":{number}") }
    }
}

enum Line {
    Game(String),
    Assistant(String),
}

pub(crate) struct Table {
    assistant: Process,
    game: Option<Process>,
    lines: Receiver<Line>,
    truth: Value,
    advice: Option<String>,
    recent: VecDeque<String>,
}

impl Table {
    pub(crate) fn open(server: &Server, game_flags: &[String], assistant_flags: &str) -> Self {
        let (sender, lines) = mpsc::channel();
        let mut game = std::env::var_os("EMULATOR").map(|program| {
            Process::start(Command::new(program).args(game_flags).env("DISPLAY", &server.display))
        });
        if let Some(game) = &mut game {
            game.forward(sender.clone(), Line::Game);
        }
        let mut command = Command::new(env!("CARGO_BIN_EXE_voltorb-tui"));
        command
            .args(["assist", "--lang", "en"])
            .args(assistant_flags.split(' '))
            .env("DISPLAY", &server.display);
        let mut assistant = Process::start(&mut command);
        assistant.forward(sender, Line::Assistant);
        Self { assistant, game, lines, truth: Value::Null, advice: None, recent: VecDeque::new() }
    }

    pub(crate) fn number(&self, name: &str) -> u64 {
        self.truth[name].as_u64().unwrap_or(0)
    }

    fn is_flipped(&self, card: &str) -> bool {
        self.truth["flipped"].as_array().is_some_and(|cards| cards.contains(&card.into()))
    }

    pub(crate) fn some_hidden_card(&self, number: u64) -> String {
        let names = ('A'..='E').flat_map(|row| (1..=5).map(move |column| format!("{row}{column}")));
        let hidden: Vec<_> = names.filter(|name| !self.is_flipped(name)).collect();
        hidden[number as usize % hidden.len()].clone()
    }

    fn fail(&self, why: &str) -> ! {
        panic!("{why}, after\n{}", Vec::from(self.recent.clone()).join("\n"));
    }

    /// Takes in lines until `is_done`, which gets each of the assistant's.
    fn wait(&mut self, what: &str, is_done: impl Fn(&Self, &str) -> bool) {
        let mut deadline = Instant::now() + PATIENCE;
        let mut said = String::new();
        while !is_done(self, &said) {
            let Ok(line) =
                self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            else {
                self.fail(&format!("{what} never came"));
            };
            said.clear();
            let (Line::Game(text) | Line::Assistant(text)) = &line;
            self.recent.push_back(text.clone());
            self.recent.drain(..self.recent.len().saturating_sub(60));
            match line {
                Line::Game(json) => {
                    self.truth = serde_json::from_str(&json).unwrap();
                    deadline = Instant::now() + PATIENCE;
                }
                Line::Assistant(text) => said = text,
            }
            if said.contains("How did") || said.contains("[ERROR]") || said.contains("Paused") {
                self.fail("the assistant needs the player");
            }
            if let Some(cards) = said.strip_prefix("[INFO] Flip ") {
                self.advice = Some(format!("flip {}", &cards[..2]));
            } else if said.starts_with("[INFO] Cash out") {
                self.advice = Some("cashout".to_owned());
            }
        }
    }

    pub(crate) fn next_advice(&mut self) -> String {
        self.wait("advice", |table, _| table.truth["awaits"] == "move" && table.advice.is_some());
        self.advice.clone().unwrap()
    }

    pub(crate) fn tell_game(&mut self, line: &str) {
        self.game.as_mut().expect("EMULATOR").tell(line);
    }

    /// Makes a move, and waits until the game has taken it.
    pub(crate) fn order(&mut self, line: &str) {
        let before = self.truth.clone();
        self.advice = None;
        self.tell_game(line);
        self.wait("the move", |table, _| table.truth != before);
    }

    pub(crate) fn check_standing(&mut self) {
        let expected =
            format!("[INFO] Total coins {}, level {},", self.number("total"), self.number("level"));
        self.advice = None;
        self.assistant.tell("status");
        self.next_advice();
        let status = self.recent.iter().rfind(|line| line.contains("Total coins"));
        if !status.is_some_and(|status| status.starts_with(&expected)) {
            self.fail(&format!("expected {expected}"));
        }
    }

    pub(crate) fn wait_for_the_target(&mut self) {
        self.wait("the target", |_, said| said.starts_with("[INFO] Target reached: "));
        assert!(self.assistant.0.wait().unwrap().success());
    }

    /// Linux counts it in hundredths of a second, in the 12th and 13th fields after the name.
    pub(crate) fn assistants_cpu_time(&self) -> Duration {
        let status =
            std::fs::read_to_string(format!("/proc/{}/stat", self.assistant.0.id())).unwrap();
        let fields = status.rsplit(')').next().unwrap().split_whitespace();
        Duration::from_millis(
            10 * fields.skip(11).take(2).map(|field| field.parse::<u64>().unwrap()).sum::<u64>(),
        )
    }
}
