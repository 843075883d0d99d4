//! Settings, saved games and records on disk.

mod files;
mod folders;
mod notices;
mod problem;
mod records;
mod recovery;
mod saved;
mod saver;
mod session;
mod settings_file;
mod slot;
mod slot_name;
#[cfg(test)]
mod tests;

pub(crate) use folders::{Store, settings_path};
pub(crate) use problem::{Problem, io_cause};
pub(crate) use records::{Records, add_record, read_records};
pub(crate) use saved::Saved;
pub(crate) use session::{Replacement, Session};
pub(crate) use settings_file::{load_settings, save_setting};

/// The format of saves and records that this release writes. It reads every earlier one.
const FORMAT_VERSION: u64 = 2;
