//! Finds the folders for saved games, records and settings.

use std::path::PathBuf;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

const APPLICATION: &str = "voltorb-bridge";

/// Where saves and records go, if anywhere.
#[derive(Debug, Clone)]
pub(crate) enum Store {
    /// Nothing is read or written, because of `--no-save` or piped input.
    Off,
    NoHomeFolder,
    At(PathBuf),
}

impl Store {
    pub(crate) fn of_user() -> Self {
        let native = || Some(choose_native_strategy().ok()?.data_dir());
        folder("XDG_DATA_HOME", native).map_or(Self::NoHomeFolder, Self::At)
    }

    pub(super) fn folder(&self, game: &str) -> Option<PathBuf> {
        match self {
            Self::At(root) => Some(root.join(game)),
            Self::Off | Self::NoHomeFolder => None,
        }
    }
}

pub(crate) fn settings_path() -> Option<PathBuf> {
    let native = || Some(choose_native_strategy().ok()?.config_dir());
    Some(folder("XDG_CONFIG_HOME", native)?.join("config.toml"))
}

/// Returns this application's folder, inside a base folder.
fn folder(variable: &str, native: impl FnOnce() -> Option<PathBuf>) -> Option<PathBuf> {
    let chosen = std::env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(chosen.or_else(native).filter(|path| path.is_absolute())?.join(APPLICATION))
}
