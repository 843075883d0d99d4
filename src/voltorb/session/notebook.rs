//! The player's marks, with the supposition and the changes that can be undone.

use serde::{Deserialize, Serialize};

use crate::voltorb::analysis::{Notes, Supposition};
use crate::voltorb::domain::{Card, Marks, Position, Positions};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Notebook {
    pub(crate) notes: Notes,
    pub(crate) undo_stack: Vec<Notes>,
    pub(crate) redo_stack: Vec<Notes>,
    /// The supposition that the last command dropped.
    pub(crate) just_dropped: Option<Supposition>,
    /// The suppositions dropped since the last flip.
    pub(crate) tried: Vec<Supposition>,
}

/// Each state of the marks is written as `A1=1X B2=X`. A supposition follows a `|`, as its card and
/// then the trial marks: `A1=1X | C5 C1=1 C5=X`.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedNotebook {
    now: String,
    undo: Vec<String>,
    redo: Vec<String>,
    tried: Vec<String>,
}

impl Notebook {
    pub(super) fn new(notes: Notes) -> Self {
        Self { notes, ..Self::default() }
    }

    /// Also in the history, so that undo can't bring their marks or the supposition back.
    pub(super) fn forget_flipped(&mut self, flipped: Positions) {
        let forget = |notes: &mut Notes| {
            notes.drop_supposition();
            flipped.iter().for_each(|at| notes.set(at, Marks::default()));
        };
        forget(&mut self.notes);
        self.tried.clear();
        self.just_dropped = None;
        for stack in [&mut self.undo_stack, &mut self.redo_stack] {
            stack.iter_mut().for_each(forget);
            // Remove history entries that are now identical, or an undo would seem to do nothing.
            stack.dedup();
            stack.pop_if(|notes| *notes == self.notes);
        }
    }

    /// `None` if there is nothing but the marks, which the save holds anyway.
    pub(super) fn to_saved(&self) -> Option<SavedNotebook> {
        let saved = SavedNotebook {
            now: written(&self.notes),
            undo: self.undo_stack.iter().map(written).collect(),
            redo: self.redo_stack.iter().map(written).collect(),
            tried: self.tried.iter().map(|it| format!("{}={}", it.at, it.face)).collect(),
        };
        (*self != Self::new(self.notes) || self.notes.supposition().is_some()).then_some(saved)
    }
}

impl SavedNotebook {
    /// `None` unless it agrees with the round's `marks`.
    pub(super) fn restore(self, marks: Notes) -> Option<Notebook> {
        let read_all = |stack: &[String]| stack.iter().map(|it| read(it)).collect::<Option<_>>();
        let tried = self.tried.iter().map(|word| {
            let (at, marks) = marked_card(word)?;
            Some(Supposition { at, face: marks.cards().next()? })
        });
        let notes = read(&self.now)?;
        Position::all().all(|at| notes.real_marks(at) == marks.real_marks(at)).then_some(Notebook {
            notes,
            undo_stack: read_all(&self.undo)?,
            redo_stack: read_all(&self.redo)?,
            just_dropped: None,
            tried: tried.collect::<Option<_>>()?,
        })
    }
}

fn written(notes: &Notes) -> String {
    let layer = |marks: fn(&Notes, Position) -> Marks| {
        let marked = Position::all().filter(move |&at| !marks(notes, at).is_empty());
        marked.map(move |at| format!("{at}={}", marks(notes, at)))
    };
    let supposed = notes.supposition().map(|it| format!("| {}", it.at));
    layer(Notes::real_marks)
        .chain(supposed)
        .chain(layer(Notes::trial_marks))
        .collect::<Vec<_>>()
        .join(" ")
}

fn read(text: &str) -> Option<Notes> {
    let (real, trial) = text.split_once('|').unwrap_or((text, ""));
    let mut notes = Notes::default();
    for word in real.split_whitespace() {
        let (at, marks) = marked_card(word)?;
        notes.set(at, marks);
    }
    let mut words = trial.split_whitespace();
    let Some(supposed) = words.next() else { return Some(notes) };
    let at = supposed.parse().ok()?;
    let trial: Vec<_> = words.map(marked_card).collect::<Option<_>>()?;
    let face: Card = trial.iter().find(|&&(card, _)| card == at)?.1.cards().next()?;
    notes.suppose(Supposition { at, face });
    for (at, marks) in trial {
        notes.set(at, marks);
    }
    Some(notes)
}

fn marked_card(word: &str) -> Option<(Position, Marks)> {
    let (at, marks) = word.split_once('=')?;
    Some((at.parse().ok()?, marks.parse().ok()?))
}
