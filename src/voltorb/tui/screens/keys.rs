//! The keys that the game and the assistant share.

use crate::i18n::say;
use crate::ui::Binding;
use crate::ui::Key::{self, Char, Down, Left, Right, Up};
use crate::voltorb::domain::{Card, Position};

/// Binds the arrow keys and `hjkl` to move the cursor one card from `from`, wrapping at the edges.
pub(super) fn movement<A: Clone>(from: Position, go_to: impl Fn(Position) -> A) -> Binding<A> {
    let keys = [Left, Down, Up, Right, Char('h'), Char('j'), Char('k'), Char('l')];
    let steps = [(0, 4), (1, 0), (4, 0), (0, 1)].into_iter().cycle();
    let targets = steps
        .map(|(down, right)| go_to(Position::wrapping(from.row() + down, from.column() + right)));
    Binding::group(keys.into_iter().zip(targets), say!(help_move)).footer_as("←↓↑→", say!(key_move))
}

/// Returns the keys that stand for a card's value: `1`, `2`, `3`, and `x` or `0` for a Voltorb.
/// Each key is paired with the result of calling `action` on that value.
pub(super) fn faces<A>(action: impl Fn(Card) -> A) -> impl Iterator<Item = (Key, A)> {
    "123x0"
        .chars()
        .filter_map(move |symbol| Some((Char(symbol), action(Card::from_symbol(symbol)?))))
}
