//! The `solve` command: one answer for each position, as soon as it is found.

mod answer;
mod progress;

use std::io::{self, BufRead, Write};
use std::time::Duration;

use self::answer::Solved;
use self::progress::Progress;
use super::domain::Rules;
use super::notation::{self, prior};
use super::solver::{Candidates, Scope, Solver};
use super::text::Usage;
use crate::cli::Console;
use crate::language::{Phrase, Say};
use crate::lines::{BadLine, Lines};
use crate::message::{Message, printable};

pub(super) struct Solve {
    pub(super) rules: Rules,
    pub(super) scope: Scope,
    pub(super) is_json: bool,
    /// For each position.
    pub(super) time_limit: Option<Duration>,
    pub(super) solver: Solver,
}

impl Solve {
    /// Says whether every line was good.
    pub(super) fn run(
        &mut self,
        input: impl BufRead,
        console: &mut Console<impl Write>,
    ) -> io::Result<bool> {
        let (mut lines, mut progress) = (Lines::new(input), Progress::new(console.language));
        let (mut number, mut is_all_good) = (0, true);
        while let Some(line) = lines.read()? {
            number += 1;
            progress.start_line(number, self.time_limit);
            let answer = self.answer(line, &progress).map_err(|cause| Usage::OnLine(number, cause));
            progress.end_line();
            is_all_good &= answer.is_ok();
            match answer {
                Ok(None) => {}
                Ok(Some(solved)) if self.is_json => console.line(solved.to_json()?)?,
                Ok(Some(solved)) => console.line(solved.to_text(number, console.language))?,
                Err(error) if self.is_json => {
                    console.line(
                        serde_json::json!({ "error": printable(&error.say(console.language)) })
                            .to_string(),
                    )?;
                }
                Err(error) => console.line(Message::error(error))?,
            }
        }
        Ok(is_all_good)
    }

    fn answer(
        &mut self,
        line: Result<String, BadLine>,
        progress: &Progress,
    ) -> Result<Option<Solved>, Phrase> {
        let parsed = notation::parse(&line.map_err(Phrase::of)?, self.rules).map_err(Phrase::of)?;
        let Some(written) = parsed else { return Ok(None) };
        let prior = prior(self.rules, written.level);
        let candidates = Candidates::new(&written.puzzle, prior).map_err(Phrase::of)?;
        let solution = self.solver.solve(&candidates, self.scope, progress);
        Ok(Some(Solved {
            written,
            prior,
            scope: self.scope,
            count: candidates.count(),
            odds: candidates.odds(),
            solution,
        }))
    }
}
