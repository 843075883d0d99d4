//! Draws one move of a review, and the chart of the win chance.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{ReviewAction, ReviewScreen};
use crate::i18n::{Percent, Phrase, Say, say};
use crate::ui::{HitMap, Look, Scale};
use crate::voltorb::analysis::{Analysis, Objective, ReviewStep, ReviewedMove};
use crate::voltorb::domain::Position;
use crate::voltorb::text::goal;
use crate::voltorb::tui::screens::Action;
use crate::voltorb::tui::widgets::{BoardLayout, BoardView, Face, ReviewChart, panel};

impl ReviewScreen {
    pub(super) fn draw_body(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        let mut hits = HitMap::new();
        let mut layout = BoardLayout::new(look, area);
        let mut view = if let Some(step) = self.shown_step() {
            write_step(self, step, &mut layout);
            board_before(step)
        } else {
            write_verdict(self, &mut layout);
            final_board(self)
        };
        if let Some(walk) = &self.walk {
            view = BoardView::of(&walk.puzzle, None);
            walk.show(&mut view, &mut layout);
            layout.draw(frame, &view);
            return hits;
        }
        self.write_chart(&mut layout);
        layout.draw(frame, &view);
        for (index, step) in self.round.review.steps().enumerate() {
            for at in step.moves.iter().filter_map(|reviewed| reviewed.played) {
                hits.on_click(layout.geometry.card(at), ReviewAction::Show(index));
            }
        }
        hits
    }

    fn write_chart(&self, layout: &mut BoardLayout) {
        let review = &self.round.review;
        let Some(chart) = ReviewChart::new(layout.look, review, self.shown_index()) else { return };
        let rows = match layout.look.scale {
            Scale::Compact => 2,
            Scale::Standard => 6,
            Scale::Large => 14,
            Scale::Huge => 24,
        };
        if !layout.look.is_compact() {
            layout.details.gap();
            layout.details.note(match review.objective() {
                Objective::Win => say!(advice_chart_title),
                Objective::Payoff(_) => say!(goal_chart_title),
            });
        }
        layout.details.push(rows + 1, chart);
    }
}

fn board_before(step: ReviewStep) -> BoardView {
    let reviewed = step.main_move();
    let mut view = BoardView::of(&reviewed.query.puzzle, reviewed.analysis());
    view.cursor = reviewed.played;
    let best_cards: Vec<Position> = if step.is_sound_sweep() {
        step.moves.iter().filter_map(|it| it.played).collect()
    } else {
        Vec::from_iter(reviewed.best())
    };
    for at in best_cards {
        view.card(at).is_best = true;
    }
    view
}

fn final_board(screen: &ReviewScreen) -> BoardView {
    let round = &screen.round.review.round;
    let mut view = BoardView::of(&round.puzzle(), None);
    for at in Position::all() {
        view.card(at).face = round.card(at).map_or(Face::Exposed(round.board().card(at)), Face::Up);
    }
    view
}

struct Figure {
    label: Phrase,
    value: Phrase,
    style: Style,
}

impl Figure {
    fn new(label: impl Say, value: impl Say, style: Style) -> Self {
        Self { label: Phrase::of(label), value: Phrase::of(value), style }
    }
}

fn write_step(screen: &ReviewScreen, step: ReviewStep, layout: &mut BoardLayout) {
    let look = layout.look;
    let bold = Style::new().bold();
    let reviewed = step.main_move();
    let number = format!("{}/{}", screen.shown_index() + 1, screen.verdict_index());
    let played = match reviewed.played {
        _ if step.is_sound_sweep() => say!(advice_sweep, count = step.moves.len()),
        Some(at) => Phrase::of(format!("{at} → {}", screen.round.review.round.board().card(at))),
        None => say!(game_cash_out_short),
    };
    let mut figures = vec![
        Figure::new(say!(advice_move), number, bold),
        Figure::new(say!(advice_played), played, bold),
    ];
    if reviewed.is_mistake() {
        let stops = reviewed.analysis().is_some_and(Analysis::advises_cash_out);
        let best =
            if stops { Some(say!(game_cash_out_short)) } else { reviewed.best().map(Phrase::of) };
        figures.extend(best.map(|best| Figure::new(say!(advice_best_card), best, look.accent())));
    }
    if reviewed.query.has_chances() {
        figures.extend(chances(reviewed, look));
    }
    if !look.is_compact() {
        for Figure { label, value, style } in figures {
            layout.status.pair(label, value, style);
        }
        return;
    }
    for two in figures.chunks(2) {
        let spans = |Figure { label, value, style }: &Figure| {
            [Span::raw(look.say(label) + " "), Span::styled(look.say(value) + "  ", *style)]
        };
        layout.status.line(two.iter().flat_map(spans));
    }
}

fn chances(reviewed: &ReviewedMove, look: Look) -> Vec<Figure> {
    let objective = reviewed.query.objective;
    let (value, cost_label) = match objective {
        Objective::Win => {
            let win = panel::win_figure(reviewed.analysis(), look);
            (
                Figure::new(
                    say!(advice_win_chance),
                    win,
                    panel::win_style(reviewed.analysis(), look),
                ),
                say!(advice_cost),
            )
        }
        Objective::Payoff(goal) => {
            let best = reviewed.values().map(|values| goal::figure(goal, values.best));
            let best = best.unwrap_or(look.spinner.to_string());
            (Figure::new(say!(goal_value), best, look.good()), say!(goal_lost))
        }
    };
    let risk = reviewed.risk().filter(|&risk| risk > 0.0).map(Percent::Tenths);
    let cost = reviewed.cost().map(|cost| goal::short_loss(objective, cost));
    let mut figures = vec![value];
    figures.extend(risk.map(|risk| Figure::new(say!(advice_risk), risk, Style::new().bold())));
    figures.extend(cost.map(|cost| Figure::new(cost_label, cost, look.bad())));
    figures
}

fn write_verdict(screen: &ReviewScreen, layout: &mut BoardLayout) {
    let look = layout.look;
    layout.status.banner(say!(advice_verdict), look.selected());
    if let Some(accuracy) = screen.round.review.accuracy() {
        layout.status.pair(say!(advice_accuracy), Percent::Whole(accuracy), look.accent());
    }
}
