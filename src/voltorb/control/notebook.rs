//! Carries out the commands that change marks, and remembers each change so that it can be undone.

use super::refusal::Refusal;
use super::{MarkCommand, Reply};
use crate::i18n::{Phrase, say};
use crate::voltorb::analysis::{Notes, Supposition, cards_to_mark};
use crate::voltorb::domain::{Card, Marks, Position, Positions, Puzzle};
use crate::voltorb::session::Notebook;
use crate::voltorb::text::marks::{as_marks, count_of, names_or_count};
use crate::voltorb::text::{face, proof};

/// The most changes that the undo history keeps.
const MOST_UNDO_STEPS: usize = 1000;

impl Notebook {
    pub(super) fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub(super) fn to_rule_out(&self) -> Option<Supposition> {
        self.notes.supposition().or(self.just_dropped)
    }

    pub(super) fn handle(
        &mut self,
        command: MarkCommand,
        puzzle: &Puzzle,
    ) -> Result<Vec<Reply>, Refusal> {
        let before = self.notes;
        let reply = match command {
            MarkCommand::Set(at, _)
            | MarkCommand::Toggle(at, _)
            | MarkCommand::MarkSafe(at)
            | MarkCommand::Suppose(Supposition { at, .. })
                if puzzle.card(at).is_some() =>
            {
                return Ok(vec![Reply::info(say!(game_already_flipped))]);
            }
            MarkCommand::Undo => return Ok(vec![Reply::info(self.undo())]),
            MarkCommand::Retract => {
                self.undo();
                self.redo_stack.pop();
                return Ok(Vec::new());
            }
            MarkCommand::Redo => return Ok(vec![Reply::info(self.redo())]),
            MarkCommand::Set(at, marks) => self.set(at, marks)?,
            MarkCommand::Toggle(at, face) => {
                self.set(at, before.editable_marks(at).toggled(face))?
            }
            MarkCommand::MarkSafe(at) => self.set(at, all_but(Card::Voltorb, before.marks(at)))?,
            MarkCommand::ClearAll => Reply::info(self.clear_all()),
            MarkCommand::MarkSpentLines => Reply::info(self.mark_spent_lines(puzzle)),
            MarkCommand::Suppose(supposition) => Reply::info(self.suppose(supposition)?),
            MarkCommand::Drop => {
                self.notes.drop_supposition().ok_or(Refusal::NotSupposing)?;
                Reply::info(say!(marks_dropped))
            }
            MarkCommand::RuleOut => Reply::info(self.rule_out()?),
        };
        self.just_dropped = before.supposition().filter(|_| command == MarkCommand::Drop);
        self.tried.extend(self.just_dropped.filter(|dropped| !self.tried.contains(dropped)));
        if self.notes != before {
            self.remember(before);
        }
        let tip =
            self.just_dropped.map(|it| say!(marks_may_rule_out, at = it.at, face = face(it.face)));
        Ok([reply].into_iter().chain(tip.map(Reply::Tip)).collect())
    }

    fn remember(&mut self, before: Notes) {
        if self.undo_stack.len() == MOST_UNDO_STEPS {
            self.undo_stack.remove(0);
        }
        self.undo_stack.push(before);
        self.redo_stack.clear();
    }

    fn undo(&mut self) -> Phrase {
        let Some(earlier) = self.undo_stack.pop() else { return say!(marks_nothing_to_undo) };
        self.redo_stack.push(self.notes);
        say!(marks_undone, cards = names_or_count(self.restore(earlier)))
    }

    fn redo(&mut self) -> Phrase {
        let Some(later) = self.redo_stack.pop() else { return say!(marks_nothing_to_redo) };
        self.undo_stack.push(self.notes);
        say!(marks_redone, cards = names_or_count(self.restore(later)))
    }

    fn restore(&mut self, notes: Notes) -> Positions {
        let before = std::mem::replace(&mut self.notes, notes);
        self.just_dropped = None;
        let differs = |&at: &Position| {
            before.real_marks(at) != notes.real_marks(at)
                || before.trial_marks(at) != notes.trial_marks(at)
        };
        Position::all().filter(differs).collect()
    }

    fn is_supposed(&self, at: Position) -> bool {
        self.notes.supposition().is_some_and(|supposition| supposition.at == at)
    }

    fn set(&mut self, at: Position, marks: Marks) -> Result<Reply, Refusal> {
        if self.is_supposed(at) {
            return Err(Refusal::SupposedCard(at));
        }
        let had_marks = !self.notes.editable_marks(at).is_empty();
        self.notes.set(at, marks);
        Ok(match self.notes.supposition() {
            _ if marks.is_empty() && had_marks => Reply::Echo(say!(game_unmarked, at)),
            _ if marks.is_empty() => Reply::info(say!(game_not_marked)),
            Some(_) => Reply::Echo(say!(marks_trial_marked, at, marks = as_marks(marks))),
            None => Reply::Echo(say!(game_marked, at, marks = as_marks(marks))),
        })
    }

    fn clear_all(&mut self) -> Phrase {
        let marked: Positions =
            Position::all().filter(|&at| !self.notes.marks(at).is_empty()).collect();
        self.notes = Notes::default();
        if marked.is_empty() {
            say!(marks_nothing_marked)
        } else {
            say!(marks_cleared, cards = count_of(marked))
        }
    }

    fn mark_spent_lines(&mut self, puzzle: &Puzzle) -> Phrase {
        let mut marked = Positions::NONE;
        let mut replaced = Positions::NONE;
        for (at, marks) in cards_to_mark(puzzle, &self.notes) {
            if self.is_supposed(at) {
                continue;
            }
            if !self.notes.editable_marks(at).is_empty() {
                replaced = replaced | at.into();
            }
            marked = marked | at.into();
            self.notes.set(at, marks);
        }
        if marked.is_empty() {
            return say!(marks_nothing_spent);
        }
        let warning = (!replaced.is_empty()).then(|| say!(marks_replaced, cards = replaced));
        say!(marks_marked_spent, cards = count_of(marked)).then_some(" ", warning)
    }

    fn suppose(&mut self, supposition: Supposition) -> Result<Phrase, Refusal> {
        if self.notes.supposition().is_some() {
            return Err(Refusal::AlreadySupposing);
        }
        self.notes.suppose(supposition);
        Ok(say!(marks_supposed, supposition = proof::supposing(supposition)))
    }

    fn rule_out(&mut self) -> Result<Phrase, Refusal> {
        let supposition =
            self.notes.drop_supposition().or(self.just_dropped).ok_or(Refusal::NotSupposing)?;
        self.tried.retain(|&other| other != supposition);
        let left = all_but(supposition.face, self.notes.real_marks(supposition.at));
        self.notes.set(supposition.at, left);
        Ok(say!(
            marks_ruled_out,
            at = supposition.at,
            face = face(supposition.face),
            marks = as_marks(left)
        ))
    }
}

/// Returns a card's `marks` without `face`.
fn all_but(face: Card, marks: Marks) -> Marks {
    let left = marks.without(Marks::only(face));
    if left.is_empty() { Marks::ALL.without(Marks::only(face)) } else { left }
}
