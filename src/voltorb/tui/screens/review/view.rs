//! Draws one move of a review, and the chart of the win chance.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Action, ReviewScreen};
use crate::i18n::{Percent, Phrase};
use crate::ui::{HitMap, Look, Scale};
use crate::voltorb::analysis::{Analysis, Objective, Quality, ReviewedMove};
use crate::voltorb::domain::Position;
use crate::voltorb::text::{Advice, Aim, Text, goal};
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
            Scale::Large => 14,
            Scale::Huge => 24,
        };
        if !layout.look.is_compact() {
            layout.details.rule();
            layout.details.note(match self.round.review.objective() {
                Objective::Win => Phrase::of(Advice::ChartTitle),
                Objective::Payoff(_) => Phrase::of(Aim::ChartTitle),
            });
        }
        layout.details.push(rows + 1, ReviewChart::new(look, &self.round.review, self.step));
        layout.draw(frame, &view);
        for (step, reviewed) in self.round.review.moves.iter().enumerate() {
            if let Some(at) = reviewed.played {
                hits.on_click(layout.geometry.card(at), Action::Show(step));
            }
        }
        hits
    }
}

fn board_before(reviewed: &ReviewedMove) -> BoardView {
    let mut view = BoardView::of(&reviewed.query.puzzle, reviewed.analysis());
    view.cursor = reviewed.played;
    if let Some(best) = reviewed.best() {
        view.card(best).is_best = true;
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
    let (review, aim) = (&screen.round.review, reviewed.query.objective);
    let or_blank = |value: Option<Phrase>| value.map_or("-".to_owned(), |it| look.say(it));
    let (risk, cost) =
        (reviewed.risk().map(Percent::Tenths), reviewed.cost().map(|it| goal::loss(aim, it)));
    let played = reviewed.played.map_or(look.say(Text::CashOutShort), |at| {
        format!("{at} → {}", review.round.board().card(at))
    });
    let stops = reviewed.analysis().is_some_and(Analysis::advises_cash_out)
        || reviewed.quality() == Some(Quality::GoodCashOut);
    let best =
        if stops { Some(Phrase::of(Text::CashOutShort)) } else { reviewed.best().map(Phrase::of) };
    let (value, loss) = match aim {
        Objective::Win => (
            (Phrase::of(Advice::WinChance), panel::win_figure(reviewed.analysis(), look)),
            Phrase::of(Advice::Cost),
        ),
        Objective::Payoff(aim) => (
            (
                Phrase::of(Aim::Value),
                reviewed
                    .values()
                    .map_or(look.spinner.to_string(), |(best, _)| goal::figure(aim, best)),
            ),
            Phrase::of(Aim::Lost),
        ),
    };
    let mut rows = vec![
        (Phrase::of(Advice::Move), format!("{}/{}", screen.step + 1, review.moves.len()), bold),
        (Phrase::of(Advice::Played), played, bold),
        (Phrase::of(Advice::BestCard), or_blank(best), look.accent()),
        (value.0, value.1, look.good()),
        (Phrase::of(Advice::Risk), or_blank(risk.map(Phrase::of)), bold),
        (loss, or_blank(cost), reviewed.cost().map_or(bold, |_| look.bad())),
    ];
    rows.truncate(if reviewed.analysis().is_some_and(Analysis::has_chances) { 6 } else { 3 });
    if !layout.look.is_compact() {
        return rows
            .into_iter()
            .for_each(|(label, value, style)| layout.status.pair(label, value, style));
    }
    for pair in rows.chunks(2) {
        let item = |(label, value, style): &(Phrase, String, Style)| {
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
