//! The dialogs that ask the player to confirm a command, or to make a choice, before the command
//! runs.

use super::Desk;
use super::DeskAction;
use crate::i18n::say;
use crate::ui::{Choice, Dialog, Look};
use crate::voltorb::analysis::Supposition;
use crate::voltorb::analysis::{Analysis, GoalKind};
use crate::voltorb::control::{EarlyWin, GameController, MarkCommand, PlayCommand, Question};
use crate::voltorb::domain::{Card, Position};
use crate::voltorb::domain::{Game, Outcome};
use crate::voltorb::text::face;
use crate::voltorb::text::{coins, solution};
use crate::voltorb::tui::screens::Action;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Prompt {
    FlipMarked(Position),
    CashOut,
    /// A flip is real, even in a supposition.
    FlipInSupposition(PlayCommand),
    WinEarly(Position),
    HelpInPuzzle(Question),
    FirstHelp(Question),
    Suppose(Position),
    RuleOut {
        supposition: Supposition,
        broke_a_line: bool,
    },
}

impl Prompt {
    pub(super) fn rule_out(game: &GameController) -> Option<Self> {
        let notes = game.notes();
        let broke_a_line = notes.line_broken_by_trial(&game.puzzle()).is_some();
        Some(Self::RuleOut { supposition: notes.supposition()?, broke_a_line })
    }

    pub(crate) fn dialog(self, desk: &Desk, game: &GameController, look: Look) -> Dialog<Action> {
        let dialog = match self {
            Self::CashOut => {
                cash_out(&game.play().game, desk.odds(), look).also(desk.column_keys())
            }
            Self::FlipMarked(at) => {
                let mut dialog = Dialog::question(look, say!(game_flip_marked_title, at));
                dialog.body.text(say!(game_flip_marked_body, at));
                dialog.choices(no_or_flip(PlayCommand::Flip(at)))
            }
            Self::FlipInSupposition(command) => {
                let mut dialog = Dialog::question(look, say!(marks_flip_in_supposition_title));
                dialog.body.text(say!(marks_flip_in_supposition_body));
                dialog.choices(no_or_flip(command))
            }
            Self::WinEarly(at) => {
                let mut dialog = Dialog::question(look, say!(game_win_early_title));
                dialog.body.text(say!(game_win_early, at));
                dialog.choices(no_or_flip(PlayCommand::Sweep(EarlyWin::Allowed)))
            }
            Self::HelpInPuzzle(question) => {
                let title = match question {
                    Question::Odds => say!(marks_odds_in_puzzle_title),
                    Question::Hint | Question::Why => say!(marks_hint_in_puzzle_title),
                };
                let mut dialog = Dialog::question(look, title);
                dialog.body.text(say!(marks_odds_in_puzzle_body));
                dialog.choices([
                    Choice::new(say!(cancel), DeskAction::ClosePrompt).key('n'),
                    Choice::new(say!(marks_show), DeskAction::Do(PlayCommand::Ask(question)))
                        .key('y'),
                ])
            }
            Self::FirstHelp(question) => {
                let mut dialog = Dialog::question(look, say!(game_first_help_title));
                dialog.body.text(say!(game_help_is_recorded));
                let show = DeskAction::Do(PlayCommand::Ask(question));
                dialog.choices([
                    Choice::new(say!(marks_show), show).key('y'),
                    Choice::new(say!(cancel), DeskAction::ClosePrompt).key('n'),
                ])
            }
            Self::Suppose(at) => choose_face(at, look),
            Self::RuleOut { supposition, broke_a_line } => {
                let title =
                    say!(marks_rule_out_title, at = supposition.at, face = face(supposition.face));
                let mut dialog = Dialog::question(look, title);
                dialog.body.text(if broke_a_line {
                    say!(marks_rule_out_broken)
                } else {
                    say!(marks_rule_out_unbroken)
                });
                let rule_out = DeskAction::Do(MarkCommand::RuleOut.into());
                dialog
                    .choices([
                        Choice::new(
                            say!(marks_just_drop),
                            DeskAction::Do(MarkCommand::Drop.into()),
                        )
                        .key('n'),
                        Choice::new(say!(marks_rule_out), rule_out).key('y'),
                        Choice::new(say!(marks_go_back), DeskAction::ClosePrompt),
                    ])
                    .opening_on(usize::from(broke_a_line))
            }
        };
        dialog.cancel(DeskAction::ClosePrompt)
    }
}

/// "Don't flip" comes first, so that a double Enter flips nothing.
fn no_or_flip(command: PlayCommand) -> [Choice<Action>; 2] {
    [
        Choice::new(say!(game_dont_flip), DeskAction::ClosePrompt).key('n'),
        Choice::new(say!(game_flip_anyway), DeskAction::Do(command)).key('y'),
    ]
}

fn choose_face(at: Position, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, say!(marks_suppose_title, at));
    dialog.body.note(say!(marks_suppose_body));
    let choice = |(face, key)| {
        let suppose = MarkCommand::Suppose(Supposition { at, face });
        Choice::new(crate::voltorb::text::face(face), DeskAction::Do(suppose.into())).key(key)
    };
    dialog
        .choices(Card::ALL.into_iter().zip(['x', '1', '2', '3']).map(choice))
        .choices([Choice::new(say!(cancel), DeskAction::ClosePrompt)])
}

fn cash_out(game: &Game, odds: Option<&Analysis>, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, say!(game_cash_out_title));
    dialog.body.text(say!(game_cash_out_body, coins = coins(game.current_coins())));
    dialog.body.text(say!(game_next_level, level = game.level_after(Outcome::CashedOut)));
    if let Some(analysis) = odds {
        dialog.body.gap();
        dialog.body.styled(
            solution::outlook(analysis).unwrap_or_else(|| say!(advice_analysing)),
            look.accent(),
        );
        if analysis.query.objective.kind() == GoalKind::Coins {
            dialog.body.note(say!(goal_what_worth_is));
        }
    }
    let choices = [
        Choice::new(say!(game_cash_out), PlayCommand::CashOut).key('y'),
        Choice::new(say!(cancel), DeskAction::ClosePrompt).key('n'),
    ];
    dialog.choices(choices)
}
