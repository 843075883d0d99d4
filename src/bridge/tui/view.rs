//! Lays out the game: the status line, the picture, the `[ O | X ]` rows of moves and the prompt.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length as Rows, Min};
use ratatui::layout::Flex;
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::length_field::{LengthField, SUGGESTED_STEPS};
use super::rows;
use super::scene::Scene;
use super::screen::{Action, BridgeScreen, Phase};
use crate::bridge::domain::{BridgeGame, BridgeRun, Direction, LIVES, Length};
use crate::i18n::{say, width};
use crate::ui::{HitMap, Look, Page, caption, centered, outline, row};

impl BridgeScreen {
    pub(super) fn draw_body(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        match self.game() {
            Some(game) => self.draw_game(game, frame, area, look),
            None => draw_start(&self.length_field, frame, area, look),
        }
    }

    fn draw_game(
        &self,
        game: &BridgeGame,
        frame: &mut Frame,
        area: Rect,
        look: Look,
    ) -> HitMap<Action> {
        let phase = self.phase();
        let scene = Scene {
            look,
            steps: game.bridge().length().get() as u16,
            trail: game.trail(),
            awaits_move: phase == Phase::Moving,
            motion: self.timeline.current(),
        };
        // Moves that have scrolled out of view are listed above the picture.
        let ground = scene.ground(area);
        let (earlier, in_view) = game.trail().split_at(ground.shown.start.into());
        let gap = u16::from(area.height >= 17);
        let [status_row, _, earlier_rows, picture, _, current_rows, _, prompt_rows] =
            area.layout(&Layout::vertical([
                Rows(1),
                Rows(gap),
                Rows(if earlier.is_empty() { 0 } else { 3 }),
                Fill(1),
                Rows(gap),
                Rows(2),
                Rows(gap),
                Rows(if look.is_compact() { 2 } else { 1 }),
            ]));
        let under_panes =
            |rows: Rect| Rect { x: ground.river.x, width: ground.river.width, ..rows };
        let [numbers, earlier_rows] = earlier_rows.layout(&Layout::vertical([Rows(1), Min(0)]));
        frame.render_widget(rows::numbers(look, earlier.len(), ground.pitch), under_panes(numbers));
        frame.render_widget(rows::spaced(look, earlier, ground.pitch), under_panes(earlier_rows));
        frame.render_widget(scene, picture);
        frame.render_widget(rows::spaced(look, in_view, ground.pitch), under_panes(current_rows));

        let margin = Margin::new(1, 0);
        draw_status(game, self.session.game().run(), frame, status_row.inner(margin), look);
        let mut prompt = Page::new(look, area.width - 2);
        let mut hits = HitMap::new();
        match phase {
            Phase::Moving => {
                prompt.styled(say!(bridge_ask_move), look.accent());
                for lane in [Direction::Up, Direction::Down] {
                    hits.on_click(Scene::lane_area(picture, lane), Action::Move(lane));
                }
            }
            Phase::Fallen => {
                prompt.styled(say!(bridge_ask_retry), look.accent());
                hits.on_click(picture, Action::Retry);
            }
            Phase::Crossed => {
                prompt.styled(say!(bridge_ask_next), look.accent());
                hits.on_click(picture, Action::NextBridge);
            }
            Phase::Length | Phase::Over => {}
        }
        frame.render_widget(&prompt, prompt_rows.inner(margin));
        hits
    }
}

fn draw_status(
    game: &BridgeGame,
    run: Option<&BridgeRun>,
    frame: &mut Frame,
    area: Rect,
    look: Look,
) {
    let length = game.bridge().length();
    let crossed = game.trail().iter().filter(|step| step.held).count();
    let first = match run {
        Some(run) => {
            say!(
                bridge_lives,
                hearts = (0..LIVES)
                    .map(|life| if life < run.lives() { '♥' } else { '·' })
                    .collect::<String>()
            )
        }
        None => say!(bridge_attempt, count = game.attempts()),
    };
    let progress = look.say(first.then(" · ", say!(bridge_crossed, steps = crossed, length)));
    let average = format!(" · {}", look.say(say!(bridge_par, par = length.par())));
    let has_average = run.is_none() && width(&progress) + width(&average) <= area.width;
    let mut line = Line::from(Span::styled(progress, Style::new().bold()));
    if has_average {
        line.push_span(Span::styled(average, look.dim()));
    }
    frame.render_widget(line, area);
}

fn draw_start(field: &LengthField, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
    let gap = u16::from(area.height >= 17);
    // In a short window, the welcome overflows into the last row.
    let [picture, _, prompt, middle, range, last, _] = area.layout(&Layout::vertical([
        Fill(1),
        Rows(gap),
        Rows(1),
        Rows(3),
        Rows(1),
        Rows(1),
        Rows(1 - gap),
    ]));
    let steps = field.length().map_or(SUGGESTED_STEPS, Length::get) as u16;
    frame.render_widget(
        Scene { look, steps, trail: &[], awaits_move: false, motion: None },
        picture,
    );

    let mut hits = HitMap::new();
    let [shorter, field_box, longer] =
        centered(middle, Size::new(16, 3)).layout(&Layout::horizontal([3, 10, 3]));
    let entry = match field {
        LengthField::Selected(steps) => {
            caption(format!(" {steps} "), Style::new().bold().reversed())
        }
        LengthField::Typed(digits) => caption(format!("{digits}_"), Style::new().bold()),
    };
    frame.render_widget(caption(look.say(say!(bridge_ask_length)), look.accent()), prompt);
    frame.render_widget(outline(look.dim()), field_box);
    frame.render_widget(entry, row(field_box, 1));
    for (place, arrow, by) in [(shorter, "◀", -1), (longer, "▶", 1)] {
        frame.render_widget(caption(arrow, look.accent()), row(place, 1));
        hits.on_click(place, Action::Adjust(by));
    }
    frame.render_widget(caption(look.say(say!(bridge_length_range)), look.dim()), range);
    let begin = format!("[ {} ]", look.say(say!(bridge_begin)));
    let run = format!(
        "[ {} (Tab) ]",
        look.say(if look.is_compact() { say!(bridge_run) } else { say!(bridge_new_run) })
    );
    let [begin_place, run_place] = last
        .layout(&Layout::horizontal([width(&begin), width(&run)]).spacing(2).flex(Flex::Center));
    hits.on_click(begin_place, Action::Begin);
    hits.on_click(run_place, Action::NewRun);
    frame.render_widget(caption(begin, look.selected()), begin_place);
    frame.render_widget(caption(run, look.accent()), run_place);
    hits
}
