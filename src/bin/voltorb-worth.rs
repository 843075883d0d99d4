//! Generates the solver's tables of how much each level and streak helps in later rounds, and
//! writes them to a folder.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use voltorb_bridge::voltorb::solver::make_tables;

const OPENINGS_A_LEVEL: u32 = 500;
const PASSES: usize = 3;

fn make(folder: &Path) -> Result<(), Box<dyn Error>> {
    let report = |coins| eprintln!("{coins:.1} coins a round");
    let tables = make_tables(OPENINGS_A_LEVEL, PASSES, report)
        .ok_or("An opening needed more memory than the search may take.")?;
    std::fs::write(folder.join("worth.csv"), tables.worth)?;
    std::fs::write(folder.join("rounds.csv"), tables.rounds)?;
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match &arguments[..] {
        [command, folder] if command == "make" => make(Path::new(folder)),
        _ => Err("Usage: voltorb-worth make FOLDER".into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
