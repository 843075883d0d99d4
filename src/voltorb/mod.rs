//! Voltorb Flip (찌리리공 뒤집기): its [rules](domain), its [solver] and its program.

pub mod domain;
pub mod solver;
pub fn run()->std::process::ExitCode{todo!()}
