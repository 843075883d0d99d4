//! Draws the round: the board, and a side panel with the coins or a puzzle's score.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{GameAction, GameScreen, Phase};
use crate::i18n::say;
use crate::ui::theme::{GOOD, INK};
use crate::ui::{HitMap, Look, Page};
use crate::voltorb::control::GameController;
use crate::voltorb::control::PlayCommand;
use crate::voltorb::domain::{Game, Outcome, RoundSummary};
use crate::voltorb::session::{Play, PuzzleScore};
use crate::voltorb::text::clock;
use crate::voltorb::text::teaching;
use crate::voltorb::tui::screens::Action;
use crate::voltorb::tui::widgets::panel::{self, LevelStatus};
use crate::voltorb::tui::widgets::{BoardLayout, BoardView};

const RECENT_ROUNDS: usize = 9;

impl GameScreen {
    pub(super) fn draw_body(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        let play = self.play();
        let phase = self.phase();
        let mut layout = BoardLayout::new(look, area);
        let mut hits = HitMap::new();
        match play.score() {
            Some(score) => write_score(score, phase, &mut layout),
            None if play.game.summary().is_some() => {
                write_total(&play.game, self.desk.coins_counted(), &mut layout);
            }
            None => write_status(&play.game, &mut layout),
        }
        if self.is_puzzle_paused() {
            panel::write_call(&mut layout, say!(teach_paused), look.accent());
            layout.draw(frame, &BoardView::paused());
            hits.on_click(area, PlayCommand::Resume);
            return hits;
        }

        let mut view = self.desk.board(&self.controller);
        match play.game.summary() {
            Some(summary) => write_ending(&self.controller, summary, phase, &mut layout),
            None => self.desk.write_details(&self.controller, &mut view, &mut layout),
        }
        if play.game.summary().is_some() && phase != Phase::Failed {
            self.desk.reveal(play.game.round(), &mut view);
        }
        if look.is_large() && !self.desk.shows_hint() {
            write_recent_rounds(play, &mut layout.details);
        }
        layout.draw(frame, &view);
        match phase {
            Phase::Playing => {
                hits = self.desk.offer_clicks(&self.controller, &layout, frame);
            }
            // A stray click mustn't choose between practice and the reveal.
            Phase::Failed => {}
            Phase::RoundOver | Phase::Result => hits.on_click(area, GameAction::GoOn),
        }
        hits
    }
}

fn write_ending(
    game: &GameController,
    summary: RoundSummary,
    phase: Phase,
    layout: &mut BoardLayout,
) {
    let play = game.play();
    let outcome = summary.outcome;
    let look = layout.look;
    if !play.is_timed_puzzle() {
        return write_round_result(&play.game, summary, layout);
    }
    if outcome == Outcome::Won {
        return panel::write_call(layout, say!(teach_solved), look.good());
    }
    panel::write_banner(layout, outcome);
    if phase == Phase::Failed && !look.is_compact() {
        if let Some(verdict) = game.puzzle_verdict().filter(|it| it.next_rung.is_some()) {
            layout.details.styled(teaching::rung_change(verdict), look.accent());
        }
        layout.details.text(say!(teach_offer_practice));
    }
}

fn write_round_result(game: &Game, summary: RoundSummary, layout: &mut BoardLayout) {
    let RoundSummary { level, outcome, coins, .. } = summary;
    let next = Some(game.level_after(outcome)).filter(|_| !game.is_over());
    let change = next.filter(|&next| next != level).map(|next| (level, next));
    panel::write_outcome(layout, outcome, coins, change);
    if next == Some(level) {
        layout.details.pair(say!(game_level), level, Style::new());
    }
    if next.is_some() && game.rules().rewards_flips() && !layout.look.is_compact() {
        layout.details.pair(say!(game_streak), panel::streak_figure(game.streak()), Style::new());
    }
}

fn round_figure(game: &Game) -> String {
    let limit = game.rules().round_limit().map(|limit| format!("/{limit}")).unwrap_or_default();
    format!("{}{limit}", game.round_number())
}

fn write_total(game: &Game, counted: f32, layout: &mut BoardLayout) {
    let won = game.total_coins() - game.coins_before_round();
    let total = game.total_coins() - (won as f64 * f64::from(1.0 - counted)) as u64;
    panel::write_coins(layout, say!(game_total_coins), total, GOOD);
    layout.status.pair(say!(game_round), round_figure(game), Style::new());
}

/// Writes the top of the side panel during a round.
fn write_status(game: &Game, layout: &mut BoardLayout) {
    let total = game.total_coins();
    let current = game.current_coins();
    if layout.look.is_compact() {
        layout.status.styled(say!(game_short_coins, total, current), Style::new().bold());
    } else {
        panel::write_coins(layout, say!(game_total_coins), total, GOOD);
        panel::write_coins(layout, say!(game_current_coins), current, INK);
    }
    let standing = LevelStatus {
        rules: game.rules(),
        level: Some(game.level()),
        flips: game.round().flips(),
        streak: game.streak(),
    };
    standing.write(layout, Some(round_figure(game)));
}

fn write_score(score: PuzzleScore, phase: Phase, layout: &mut BoardLayout) {
    let look = layout.look;
    let bold = Style::new().bold();
    let shows_time = look.settings.clock || phase != Phase::Playing;
    let time = if shows_time { clock(score.seconds()) } else { "-:--".to_owned() };
    if look.is_compact() {
        return layout
            .status
            .styled(say!(teach_score, time, hints = score.hints, guesses = score.guesses), bold);
    }
    layout.status.pair(say!(teach_time), time, bold);
    layout.status.pair(say!(teach_hints), score.hints, bold);
    let style = if score.guesses > 0 { look.bad() } else { bold };
    layout.status.pair(say!(teach_guesses), score.guesses, style);
}

fn write_recent_rounds(play: &Play, page: &mut Page) {
    let look = page.look;
    if !play.history.is_empty() {
        page.gap();
    }
    for (index, round) in play.history.iter().enumerate().rev().take(RECENT_ROUNDS) {
        let label = say!(game_short_round, round = (index + 1));
        match round.summary.outcome {
            Outcome::Lost => page.pair(label, say!(game_lost), look.bad()),
            _ => page.pair(label, format!("+{}", round.summary.coins), look.good()),
        }
    }
}
