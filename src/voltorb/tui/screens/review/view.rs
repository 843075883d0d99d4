//! Draws one move of a review, and the chart of the win chance.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Action, ReviewScreen};
use crate::i18n::{Percent, Phrase};
use crate::ui::{HitMap, Look, Scale};
use crate::voltorb::analysis::{Analysis, ReviewedMove};
use crate::voltorb::domain::Position;
use crate::voltorb::text::{Advice, explain};
use crate::voltorb::tui::widgets::{BoardLayout, BoardView, Face, ReviewChart, panel};

impl ReviewScreen {
    pub(super) fn draw_body(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        let mut hits = HitMap::new();
        let mut layout = BoardLayout::new(look, area);
        let mut view = if let Some(reviewed) = self.round.review.moves.get(self.step) {
            write_move(self, reviewed, &mut layout);
            board_before(reviewed)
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
        let rows = match look.scale {
            Scale::Compact => 2,
            Scale::Standard => 6,
            Scale::Large => 12,
        };
        if !layout.look.is_compact() {
            layout.details.rule();
            layout.details.note(Advice::ChartTitle);
        }
        layout.details.push(rows + 1, ReviewChart::new(look, &self.round.review, self.step));
        layout.draw(frame, &view);
        for (step, reviewed) in self.round.review.moves.iter().enumerate() {
            hits.on_click(layout.geometry.card(reviewed.played), Action::Show(step));
        }
        hits
    }
}

fn board_before(reviewed: &ReviewedMove) -> BoardView {
    let mut view = BoardView::of(&reviewed.query.puzzle, reviewed.analysis());
    view.cursor = Some(reviewed.played);
    if let Some(best) = reviewed.best() {
        view.card(best).note = Phrase::of(Advice::BestLabel);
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

fn write_move(screen: &ReviewScreen, reviewed: &ReviewedMove, layout: &mut BoardLayout) {
    let (look, bold) = (layout.look, Style::new().bold());
    let (review, played) = (&screen.round.review, reviewed.played);
    let or_blank = |value: Option<Phrase>| value.map_or("-".to_owned(), |it| look.say(it));
    let (risk, cost) = (reviewed.risk().map(Percent::Tenths), reviewed.cost().map(explain::points));
    let mut rows = vec![
        (Advice::Move, format!("{}/{}", screen.step + 1, review.moves.len()), bold),
        (Advice::Played, format!("{played} → {}", review.round.board().card(played)), bold),
        (Advice::BestCard, or_blank(reviewed.best().map(Phrase::of)), look.accent()),
        (Advice::WinChance, panel::win_figure(reviewed.analysis(), look), look.good()),
        (Advice::Risk, or_blank(risk.map(Phrase::of)), bold),
        (Advice::Cost, or_blank(cost), reviewed.cost().map_or(bold, |_| look.bad())),
    ];
    rows.truncate(if reviewed.analysis().is_some_and(Analysis::has_chances) { 6 } else { 3 });
    if !layout.look.is_compact() {
        return rows
            .into_iter()
            .for_each(|(label, value, style)| layout.status.pair(label, value, style));
    }
    for pair in rows.chunks(2) {
        let item = |(label, value, style): &(Advice, String, Style)| {
            [Span::raw(look.say(label) + " "), Span::styled(look.say(value) + "  ", *style)]
        };
        layout.status.line(pair.iter().flat_map(item));
    }
}

fn write_verdict(screen: &ReviewScreen, layout: &mut BoardLayout) {
    let look = layout.look;
    layout.status.banner(Advice::Verdict, look.selected());
    if let Some(accuracy) = screen.round.review.accuracy() {
        layout.status.pair(Advice::Accuracy, Percent::Whole(accuracy), look.accent());
    }
}
