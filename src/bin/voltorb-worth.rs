//! Prints `assets/worth.csv`: what each level and streak is worth in the long run.

use std::process::ExitCode;

const OPENINGS_A_LEVEL: u32 = 500;
const PASSES: usize = 3;

fn main() -> ExitCode {
    let report = |coins| eprintln!("{coins:.1} coins a round");
    let Some(table) =
        voltorb_bridge::voltorb::solver::compute_worth(OPENINGS_A_LEVEL, PASSES, report)
    else {
        eprintln!("An opening needed more memory than the search may take.");
        return ExitCode::FAILURE;
    };
    print!("{table}");
    ExitCode::SUCCESS
}
