//! Shows a proof that a card is safe one step at a time, so that the player can stop at any step
//! and work out the rest.

use crate::i18n::{Phrase, say};
use crate::ui::Page;
use crate::voltorb::analysis::Scope;
use crate::voltorb::analysis::{Analysis, Notes, Reason, Stage};
use crate::voltorb::domain::{Marks, Position, Puzzle};
use crate::voltorb::text::{marks, proof};
use crate::voltorb::tui::widgets::{BoardLayout, BoardView, ProofFaces};

#[derive(Debug, Clone)]
pub(super) struct Walk {
    pub(super) puzzle: Puzzle,
    card: Position,
    stages: Vec<Stage>,
    /// At 0, only the first step's line is lit.
    shown: usize,
}

impl Walk {
    pub(super) fn new(puzzle: Puzzle, reason: Option<&Reason>) -> Option<Self> {
        let Reason::Proof(proof) = reason? else { return None };
        Some(Self { puzzle, card: proof.card, stages: proof.stages(&puzzle), shown: 0 })
            .filter(|it| !it.stages.is_empty())
    }

    pub(super) fn of_hint(analysis: &Analysis) -> Option<Self> {
        Self::new(analysis.query.puzzle, analysis.hint.as_ref()?.reason())
    }

    pub(super) fn step(&mut self) {
        self.shown = self.stages.len().min(self.shown + 1);
    }

    pub(super) fn can_step_back(&self) -> bool {
        self.shown > 1
    }

    pub(super) fn step_back(&mut self) {
        self.shown -= usize::from(self.can_step_back());
    }

    pub(super) fn reached(&self) -> Option<Position> {
        (self.shown == self.stages.len()).then_some(self.card)
    }

    fn stage(&self) -> &Stage {
        &self.stages[self.shown.saturating_sub(1)]
    }

    pub(super) fn sentence(&self) -> Phrase {
        if self.shown == 0 {
            let line = self.stage().scope;
            let last = self.stages[self.stages.len() - 1].scope;
            let holds_card = matches!(last, Scope::Line(it) if it.positions().contains(self.card));
            let aim =
                (holds_card && last != line).then(|| say!(advice_aim, line = last).then(" ", ""));
            aim.unwrap_or_default().then("", say!(advice_look_at, line))
        } else {
            proof::sentence(self.stage(), &self.puzzle)
        }
    }

    pub(super) fn sentence_against(&self, notes: &Notes) -> Phrase {
        let warning =
            marks::contradiction(notes, self.stage().findings()).filter(|_| self.shown > 0);
        self.sentence().then_some(" ", warning)
    }

    pub(super) fn show(&self, view: &mut BoardView, layout: &mut BoardLayout) {
        let stage = self.stage();
        stage.scope.lines().into_iter().for_each(|line| view.light(line));
        if self.shown == 0 {
            return;
        }

        for at in (self.puzzle.hidden() - stage.faces.cards(|it| it == Marks::ALL)).iter() {
            let faces = stage.faces.get(at);
            let is_supposed = stage.certain.get(at) != faces;
            view.card(at).proof = Some(ProofFaces { faces, is_supposed });
        }
        let look = layout.look;
        let count = say!(advice_step_of, step = self.shown, steps = self.stages.len());
        if look.is_compact() {
            return layout.details.styled(count.then(" ", stage.technique), look.accent());
        }
        layout.details.gap();
        layout.details.note(count);
        layout.details.styled(stage.technique, look.accent());
        self.write_earlier_steps(layout);
    }

    /// Lists the steps before the current one in the side panel, dropping the oldest if they don't
    /// fit.
    fn write_earlier_steps(&self, layout: &mut BoardLayout) {
        let write = |page: &mut Page, first: usize| {
            for index in first..self.shown - 1 {
                let sentence = proof::sentence(&self.stages[index], &self.puzzle);
                page.note(Phrase::of(index + 1).then(". ", sentence));
            }
        };
        let fits = |&first: &usize| {
            let mut trial = Page::new(layout.look, layout.details.width);
            write(&mut trial, first);
            trial.height() < layout.rows_left()
        };
        if let Some(first) = (0..self.shown - 1).find(fits) {
            layout.details.gap();
            write(&mut layout.details, first);
        }
    }
}
