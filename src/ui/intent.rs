//! What keys and clicks ask of the shell.

use super::widgets::DialogState;
use crate::settings::Setting;

/// A request to the event loop, for something that needs the real terminal, process or disk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Closes the current screen.
    Close,
    /// The whole program is to end.
    Quit,
    Suspend,
    Redraw,
    Save(Setting),
}

#[derive(Clone)]
pub(crate) enum Intent<A> {
    Screen(A),
    Help,
    Menu,
    /// Closes the help or the menu.
    Close,
    NextValue(Setting),
    PreviousValue(Setting),
    MoveInDialog(DialogState),
    /// Sets the text of the `:` prompt, or closes it.
    EditCommand(Option<String>),
    RunCommand,
    Effect(Effect),
}

impl<A> From<A> for Intent<A> {
    fn from(action: A) -> Self {
        Self::Screen(action)
    }
}
