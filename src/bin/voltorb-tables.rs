//! Makes the tables in `assets/`: what each standing is worth, and the puzzles of the ladder.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use voltorb_bridge::voltorb::make_puzzle_table;
use voltorb_bridge::voltorb::solver::make_tables;

const OPENINGS_A_LEVEL: u32 = 500;
const PASSES: usize = 3;

fn make(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    match arguments {
        [table, folder] if table == "worth" => {
            let report = |coins| eprintln!("{coins:.1} coins a round");
            let tables = make_tables(OPENINGS_A_LEVEL, PASSES, report)
                .ok_or("An opening needed more memory than the search may take.")?;
            fs::write(Path::new(folder).join("worth.csv"), tables.worth)?;
            fs::write(Path::new(folder).join("rounds.csv"), tables.rounds)?;
        }
        [table, folder] if table == "puzzles" => {
            fs::write(Path::new(folder).join("puzzles.csv"), make_puzzle_table())?;
        }
        _ => return Err("Usage: voltorb-tables worth|puzzles FOLDER".into()),
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1).map(|it| it.to_string_lossy().into_owned());
    if let Err(error) = make(&arguments.collect::<Vec<_>>()) {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
