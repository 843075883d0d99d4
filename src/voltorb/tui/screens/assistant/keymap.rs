//! The key bindings of the assistant's screen. One key may do different things while clues are
//! being typed, during a round, and after a round. Such a key is given a single binding, so that
//! the help lists it only once.

use super::advice::LetterCommand;
use super::form::Direction;
use super::{Assistant, AssistantAction, Focus, Modal, Stage};
use crate::i18n::say;
use crate::ui::Binding;
use crate::ui::Key::{Backspace, Char, Ctrl, Delete, Down, Enter, Esc, Left, Right, Tab, Up};
use crate::voltorb::control::assistant::{AssistantCommand, Entry, NextMove};
use crate::voltorb::domain::{Card, Line, Outcome, Position};
use crate::voltorb::session::{Fact, OddsFrom};
use crate::voltorb::text::visit;
use crate::voltorb::tui::screens::Action;

const USE_CLUES_ALONE: Fact = Fact::Odds(OddsFrom::CluesAlone);

pub(super) fn bindings(assistant: &Assistant) -> Vec<Binding<Action>> {
    match assistant.focus {
        Focus::CardName(row) => card_name_bindings(assistant, row),
        Focus::Stage | Focus::Dialog(_) if assistant.is_watching() => watching_bindings(assistant),
        Focus::Stage | Focus::Dialog(_) => stage_bindings(assistant),
    }
}

/// The screen tells the clues and the cards, so no key does.
fn watching_bindings(assistant: &Assistant) -> Vec<Binding<Action>> {
    let leave = Binding::letter(
        'q',
        AssistantAction::Do(AssistantCommand::Exit),
        say!(assist_help_leave),
        say!(assist_key_leave),
    );
    if assistant.is_playing() {
        let pause = Binding::new(&[Char(' ')], AssistantAction::Pause, say!(assist_help_pause));
        return vec![pause.footer(say!(assist_key_pause)), leave];
    }
    let is_in_round = matches!(assistant.stage, Stage::Round);
    let go_on = Binding::new(
        &[Enter],
        AssistantAction::Do(AssistantCommand::Play),
        say!(assist_help_go_on),
    );
    let mut bindings = answers(assistant);
    bindings.extend([
        go_on.footer(say!(assist_key_go_on)).when(assistant.autoplay().is_some()),
        Binding::letter(
            't',
            AssistantAction::Choose(None),
            say!(assist_help_hint),
            say!(assist_key_advice),
        )
        .when(is_in_round && assistant.chosen.is_some()),
        Binding::letter(
            's',
            AssistantAction::Open(Modal::Visit),
            say!(assist_help_visit),
            say!(assist_key_prize),
        ),
        arrows().when(is_in_round),
        Binding::new(&[Char(':')], AssistantAction::Type(""), say!(assist_help_command)),
        leave,
    ]);
    bindings
}

pub(super) fn answer_key(outcome: Option<Outcome>) -> char {
    match outcome {
        Some(Outcome::Won) => 'w',
        Some(Outcome::Lost) => 'v',
        Some(Outcome::CashedOut) => 'o',
        None => 'n',
    }
}

/// Returns the key bindings for the main screen, most important first. The footer lists them in
/// this order, and drops the last ones when it lacks room.
fn stage_bindings(assistant: &Assistant) -> Vec<Binding<Action>> {
    let is_in_round = matches!(assistant.stage, Stage::Round);
    let is_typing = matches!(assistant.stage, Stage::Clues(_));
    let is_correcting = is_typing && assistant.clues().is_some();
    let [row_a, _] = Position::default().lines();

    let mut bindings = answers(assistant);
    bindings.extend(clues_alone_offer(assistant, row_a));
    bindings.extend([digits(&assistant.stage), enter(assistant)]);
    if is_correcting {
        bindings.push(
            Binding::new(&[Esc], AssistantAction::DiscardClues, say!(assist_help_discard))
                .footer(say!(assist_key_cancel)),
        );
    }
    let erase = Binding::new(&[Backspace, Delete], AssistantAction::Erase, say!(assist_help_erase));
    bindings.extend([
        cash_out(assistant).when(is_in_round),
        if is_typing { erase.footer(say!(assist_key_erase)) } else { erase },
        Binding::letter(
            'u',
            AssistantAction::Do(AssistantCommand::Undo),
            say!(assist_help_undo),
            say!(assist_key_undo),
        )
        .when(!is_correcting),
        Binding::new(
            &[Char('r')],
            AssistantAction::Do(AssistantCommand::Redo),
            say!(assist_help_redo),
        )
        .when(!is_correcting),
        Binding::letter(
            't',
            AssistantAction::Choose(None),
            say!(assist_help_hint),
            say!(assist_key_advice),
        )
        .when(is_in_round && assistant.chosen.is_some()),
        Binding::letter(
            's',
            AssistantAction::Open(Modal::Visit),
            say!(assist_help_visit),
            say!(assist_key_prize),
        ),
        Binding::letter(
            'f',
            AssistantAction::EditClue(row_a),
            say!(assist_help_fix_clue),
            say!(assist_key_fix_clue),
        )
        .when(is_in_round),
        Binding::new(
            &[Char('p'), Ctrl('v')],
            AssistantAction::ReadClipboard,
            say!(assist_help_clipboard),
        )
        .footer(say!(assist_key_picture))
        .when(assistant.post.is_some()),
        row_letters(|row| row.label() != 'C').when(is_in_round),
        arrows(),
        Binding::new(
            &[Char('/'), Char(' '), Tab],
            AssistantAction::EndSum,
            say!(assist_help_end_sum),
        )
        .when(is_typing),
        Binding::new(&[Char(':')], AssistantAction::Type(""), say!(assist_help_command)),
        Binding::letter(
            'q',
            AssistantAction::Do(AssistantCommand::Exit),
            say!(assist_help_leave),
            say!(assist_key_leave),
        ),
    ]);
    bindings
}

/// If the assistant has asked how an earlier round ended, returns a key binding for each possible
/// answer.
fn answers(assistant: &Assistant) -> Vec<Binding<Action>> {
    let Some(question) = assistant.now().question() else { return Vec::new() };
    let answer = |outcome| {
        let action = AssistantAction::of(Entry::Ended(outcome));
        Binding::letter(
            answer_key(outcome),
            action,
            say!(assist_help_answer),
            visit::answer_name(outcome),
        )
    };
    question.iter().map(|choice| Some(choice.outcome)).chain([None]).map(answer).collect()
}

fn clues_alone_offer(assistant: &Assistant, row_a: Line) -> Option<Binding<Action>> {
    // The assistant can offer to ignore the level, and work out the odds from the clues alone.
    // Pressing `a` accepts the offer. During a round, though, `a` may be the start of a card's
    // position, such as `a3`. So in a round `a` only selects row A (`NameRow`), and the player must
    // then press Enter to accept.
    let action = match assistant.stage {
        Stage::Round => AssistantAction::NameRow(row_a),
        Stage::Clues(_) | Stage::Result(_) => AssistantAction::of(USE_CLUES_ALONE),
    };
    let offer =
        Binding::letter('a', action, say!(assist_help_clues_alone), say!(panel_clues_alone));
    assistant.offers_clues_alone().then_some(offer)
}

fn digits(stage: &Stage) -> Binding<Action> {
    let digits =
        (0..10).map(|digit| (Char(char::from(b'0' + digit)), AssistantAction::Digit(digit)));
    let voltorb = (Char('x'), AssistantAction::Face(Card::Voltorb));
    let binding = Binding::group(digits.chain([voltorb]), say!(assist_help_type));
    match stage {
        Stage::Clues(_) => binding.footer_as("0-9", say!(assist_key_type)),
        Stage::Round => binding.footer_as("123x", say!(assist_key_showed)),
        Stage::Result(_) => binding.footer_as("0-9", say!(assist_key_next_clues)),
    }
}

/// Returns the binding for Enter. While clues are being typed, Enter submits them. During a round,
/// Enter tells the assistant that the player has made a move in the real game. That move is either
/// cashing out, or flipping cards whose values the solver already knows.
fn enter(assistant: &Assistant) -> Binding<Action> {
    let binding = |action| Binding::new(&[Enter], action, say!(assist_help_confirm));
    match (&assistant.stage, assistant.advice()) {
        (Stage::Clues(_), _) => binding(AssistantAction::FinishClues).footer(say!(assist_key_done)),
        (Stage::Result(_), _) => binding(AssistantAction::FinishClues),
        // The player has moved the cursor to a card that wasn't advised, and expects Enter to act
        // on that card. If the solver has deduced its value (say, it must be a 2), Enter records
        // the card as flipped. Otherwise Enter does nothing.
        (Stage::Round, _) if assistant.other_card().is_some() => {
            let face = assistant.chosen.zip(assistant.analysis());
            match face.and_then(|(at, analysis)| analysis.certain_face(at)) {
                Some(face) => binding(AssistantAction::Face(face)).footer(say!(assist_key_flipped)),
                None => binding(AssistantAction::Cancel).when(false),
            }
        }
        (Stage::Round, Some(NextMove::FlipCertain { .. })) => {
            binding(AssistantAction::Do(AssistantCommand::TakeCertain))
                .footer(say!(assist_key_flipped))
        }
        (Stage::Round, Some(NextMove::CashOut)) => {
            binding(AssistantAction::of(Entry::CashOut)).footer(say!(assist_key_cash_out))
        }
        (Stage::Round, Some(NextMove::Flip(_)) | None) => {
            binding(AssistantAction::Cancel).when(false)
        }
    }
}

/// Returns the binding for `c`, which has two uses: `c` then Enter cashes out, and `c` then a digit
/// picks a card in row C, such as `c3`.
fn cash_out(assistant: &Assistant) -> Binding<Action> {
    let [row_c, _] = Position::wrapping(2, 0).lines();
    let can_cash_out = assistant.now().rules.allows_cash_out();
    let help = if can_cash_out { say!(assist_help_cash_out) } else { say!(assist_help_name_card) };
    let binding = Binding::new(&[Char('c')], AssistantAction::NameRow(row_c), help);
    // When cashing out is advised, the footer already offers Enter for it, so `c` is left out of
    // the footer.
    let is_advised = assistant.advice() == Some(&NextMove::CashOut);
    if can_cash_out && !is_advised { binding.footer(say!(assist_key_cash_out)) } else { binding }
}

fn row_letters(is_wanted: impl Fn(&Line) -> bool) -> Binding<Action> {
    let letter =
        |row: Line| (Char(row.label().to_ascii_lowercase()), AssistantAction::NameRow(row));
    Binding::group(Line::rows().filter(is_wanted).map(letter), say!(assist_help_name_card))
}

fn arrows() -> Binding<Action> {
    let keys = [Left, Down, Up, Right, Char('h'), Char('j'), Char('k'), Char('l')];
    let directions = [Direction::Left, Direction::Down, Direction::Up, Direction::Right];
    Binding::group(
        keys.into_iter().zip(directions.map(AssistantAction::Move).into_iter().cycle()),
        say!(assist_help_move),
    )
}

/// Returns the key bindings that apply while a card's position, such as `b3`, is half typed. The
/// player has typed the letter of `row`, and the column's digit comes next.
fn card_name_bindings(assistant: &Assistant, row: Line) -> Vec<Binding<Action>> {
    let cards = row.positions().iter().map(|at| AssistantAction::Choose(Some(at)));
    let confirm = |action, help| Binding::new(&[Enter], action, help);
    let mut bindings = Vec::from_iter(assistant.letter_command(row).map(|command| {
        match command {
            LetterCommand::CashOut => {
                confirm(AssistantAction::of(Entry::CashOut), say!(assist_help_cash_out))
                    .footer(say!(assist_key_cash_out))
            }
            LetterCommand::CluesAlone => {
                confirm(AssistantAction::of(USE_CLUES_ALONE), say!(assist_help_clues_alone))
                    .footer(say!(panel_clues_alone))
            }
        }
    }));
    bindings.extend([
        Binding::group(('1'..='5').map(Char).zip(cards), say!(assist_help_name_card))
            .footer_as("1-5", say!(assist_key_column)),
        row_letters(|_| true),
        Binding::new(&[Esc], AssistantAction::Cancel, say!(assist_key_cancel))
            .footer(say!(assist_key_cancel)),
    ]);
    bindings
}
