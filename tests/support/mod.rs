//! Runs the real programs, in a folder of their own, through pipes or in a pseudo-terminal.

// The suite and each benchmark compile this module separately, and none of them uses all of it.
#![allow(dead_code)]

pub(crate) mod proofs;
#[cfg(unix)]
pub(crate) mod pty;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub(crate) const VOLTORB: &str = env!("CARGO_BIN_EXE_voltorb-tui");
pub(crate) const BRIDGE: &str = env!("CARGO_BIN_EXE_bridge-tui");

pub(crate) fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

/// A temporary home folder, which is deleted when the test ends.
pub(crate) struct Home(tempfile::TempDir);

pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Returns the path of `name` in the folder where the programs keep both their settings and
    /// their data.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("voltorb-bridge").join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn environment(&self) -> Vec<(&'static str, std::ffi::OsString)> {
        let folders =
            ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, self.0.path().into()));
        let fixed = [
            ("LC_ALL", "C.UTF-8"),
            ("TERM", "xterm-256color"),
            ("NO_COLOR", ""),
            ("LANGUAGE", ""),
            ("ENV", ""),
        ];
        folders.into_iter().chain(fixed.map(|(name, value)| (name, value.into()))).collect()
    }

    pub(crate) fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).envs(self.environment());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn pipe(&self, program: &str, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::of(self.command(program, arguments), input.as_ref())
    }
}

impl Ran {
    /// Runs `command` to its end, with `input` piped to it.
    pub(crate) fn of(mut command: Command, input: &[u8]) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // An error is ignored here: the program may rightly end before it has read everything.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        Self {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

pub(crate) fn pipe(program: &str, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    Home::new().pipe(program, arguments, input)
}

/// A test case from `openings.tsv`: a board with no card flipped yet. `line` is the board and its
/// level as the solver's input. `candidates` (how many boards fit the clues) and `win` (the win
/// chance) are the expected results.
pub(crate) struct Opening {
    pub(crate) line: String,
    pub(crate) level: u8,
    pub(crate) candidates: u64,
    pub(crate) win: f64,
}

pub(crate) fn openings() -> Vec<Opening> {
    let opening = |row: &str| {
        let [board, level, candidates, win] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let line = format!("{board} {level}");
        Opening {
            line,
            level: level.parse().unwrap(),
            candidates: candidates.parse().unwrap(),
            win: win.parse().unwrap(),
        }
    };
    std::fs::read_to_string(data("openings.tsv")).unwrap().lines().skip(1).map(opening).collect()
}

pub(crate) fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

/// Returns the peak memory use of the running process `id`, in megabytes. This works only on Linux.
pub(crate) fn peak_megabytes(id: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    let kibibytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    kibibytes.map_or(f64::NAN, |kibibytes: f64| kibibytes * 1024.0 / 1e6)
}
