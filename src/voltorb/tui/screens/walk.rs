//! A proof shown in stages, so that the player can still find the card alone.

use crate::i18n::Phrase;
use crate::voltorb::analysis::{Analysis, Prospect, Reason, Stage};
use crate::voltorb::domain::{Marks, Position, Puzzle};
use crate::voltorb::text::{Advice, explain, proof};
use crate::voltorb::tui::widgets::{BoardLayout, BoardView};

#[derive(Debug, Clone)]
pub(super) struct Walk {
    pub(super) puzzle: Puzzle,
    card: Position,
    stages: Vec<Stage>,
    /// How many steps have been shown. Before the first, only its line is lit.
    shown: usize,
}

impl Walk {
    /// `None` if the reason is no proof.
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

    /// The card, once the last step has named it.
    pub(super) fn reached(&self) -> Option<Position> {
        (self.shown == self.stages.len()).then_some(self.card)
    }

    fn stage(&self) -> &Stage {
        &self.stages[self.shown.saturating_sub(1)]
    }

    pub(super) fn sentence(&self) -> Phrase {
        if self.shown == 0 {
            Phrase::of(Advice::LookAt(self.stage().line))
        } else {
            proof::sentence(self.stage(), &self.puzzle)
        }
    }

    /// Lights the step's line, shows the faces that are left so far, and names the step in the panel.
    pub(super) fn show(&self, view: &mut BoardView, layout: &mut BoardLayout) {
        let (stage, look) = (self.stage(), layout.look);
        view.light(stage.line);
        if self.shown == 0 {
            return;
        }
        for at in (self.puzzle.hidden() - stage.faces.cards(|it| it == Marks::ALL)).iter() {
            let faces = stage.faces.get(at);
            // What holds only under a supposition mustn't look safe to flip.
            let prospect = if stage.is_supposed { Prospect::Risky } else { Prospect::of(faces) };
            view.card(at).advice = Some((prospect, explain::faces_label(faces, stage.is_supposed)));
        }
        let count = Advice::StepOf(self.shown, self.stages.len());
        if look.is_compact() {
            return layout
                .details
                .styled(Phrase::of(count).then(" ", stage.technique), look.accent());
        }
        layout.details.rule();
        layout.details.note(count);
        layout.details.styled(stage.technique, look.accent());
    }
}
