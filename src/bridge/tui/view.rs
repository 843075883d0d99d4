//! Lays out the game: its status, the scene, the bracket rows and the prompt.

use ratatui::Frame;
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Style;

use super::rows::BracketRows;
use super::scene::Scene;
use super::screen::{Action, BridgeScreen, Phase};
use crate::bridge::domain::{BridgeGame, BridgeRun, Direction, LIVES, Length};
use crate::bridge::text::Text;
use crate::i18n::{Phrase, width};
use crate::ui::{HitMap, Look, Page, caption, centered, outline, row};

/// The bridge that is pictured until a length is typed.
const PREVIEW_STEPS: usize = 8;

impl BridgeScreen {
    pub(super) fn draw_body(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        let mut hits = HitMap::new();
        let (phase, game) = (self.phase(), self.game());
        let length = game.map(|game| game.bridge().length()).or(self.entry.parse().ok());
        // Rows that needn't wrap leave more room for the river.
        let steps = length.map_or(PREVIEW_STEPS, Length::get) as u16;
        let columns = Scene::step_columns(look, steps, area).filter(|_| game.is_some());
        let gap = u16::from(area.height >= 17);
        let heights = match (look.is_compact(), columns.is_some()) {
            (true, _) => [1, Scene::height(look.scale), gap, 6, gap, 2],
            (false, true) => [1, Scene::height(look.scale) + 2, gap, 3, gap, 1],
            (false, false) => [1, Scene::height(look.scale), gap, 5, gap, 1],
        };
        let area = centered(area, Size::new(area.width, heights.iter().sum()));
        let [top, picture, _, below, _, bottom] = area.layout(&Layout::vertical(heights));

        let (trail, awaits_move) =
            (game.map_or(&[][..], BridgeGame::trail), phase == Phase::Moving);
        frame.render_widget(
            Scene { look, steps, trail, awaits_move, motion: self.timeline.current() },
            picture,
        );
        let Some(game) = game else {
            return draw_length_entry(&self.entry, frame, below.union(bottom), look);
        };
        frame.render_widget(
            caption(look.say(status(game, self.session.game().run())), Style::new().bold()),
            top,
        );
        frame.render_widget(
            columns.map_or_else(
                || BracketRows::new(look, trail, game.bridge().length(), area.width),
                |(left, pitch)| BracketRows::under_steps(look, trail, left - area.x, pitch),
            ),
            below,
        );

        let mut prompt = Page::new(look, area.width - 2);
        match phase {
            Phase::Moving => {
                prompt.styled(Text::AskMove, look.accent());
                for lane in [Direction::Up, Direction::Down] {
                    hits.on_click(Scene::lane_area(picture, lane), Action::Click(lane));
                }
            }
            Phase::Fallen => {
                prompt.styled(Text::AskRetry, look.accent());
                hits.on_click(picture, Action::Retry);
            }
            Phase::Crossed => {
                prompt.styled(Text::AskNext, look.accent());
                hits.on_click(picture, Action::NextBridge);
            }
            Phase::Length | Phase::Over => {}
        }
        frame.render_widget(&prompt, bottom.inner(Margin::new(1, 0)));
        hits
    }
}

fn status(game: &BridgeGame, run: Option<&BridgeRun>) -> Phrase {
    let length = game.bridge().length();
    let crossed = game.trail().iter().filter(|step| step.held).count();
    if let Some(run) = run {
        let hearts: String =
            (0..LIVES).map(|life| if life < run.lives() { '♥' } else { '·' }).collect();
        return Phrase::of(Text::Lives(hearts)).then(" · ", Text::Crossed(crossed, length));
    }
    Phrase::of(Text::Attempt(game.attempts()))
        .then(" · ", Text::Crossed(crossed, length))
        .then(" · ", Text::Par(length.par().to_string()))
}

fn draw_length_entry(entry: &str, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
    let mut hits = HitMap::new();
    let [prompt, middle, range, last] = area.layout(&Layout::vertical([1, 3, 1, 1]));
    let [shorter, field, longer] =
        centered(middle, Size::new(16, 3)).layout(&Layout::horizontal([3, 10, 3]));
    frame.render_widget(caption(look.say(Text::AskLength), look.accent()), prompt);
    frame.render_widget(outline(Style::new()), field);
    frame.render_widget(caption(format!("{entry}_"), Style::new().bold()), row(field, 1));
    for (place, arrow, by) in [(shorter, "◀", -1), (longer, "▶", 1)] {
        frame.render_widget(caption(arrow, look.accent()), row(place, 1));
        hits.on_click(place, Action::Adjust(by));
    }
    frame.render_widget(caption(look.say(Text::LengthRange), look.dim()), range);
    let button = format!("[ {} ]", look.say(Text::Begin));
    hits.on_click(centered(last, Size::new(width(&button), 1)), Action::Begin);
    frame.render_widget(caption(button, look.selected()), last);
    hits
}
