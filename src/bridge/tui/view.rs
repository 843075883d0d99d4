//! Lays out the game: its status, the scene, the bracket rows and the prompt.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::app::{Action, App, Phase};
use super::rows;
use super::scene::Scene;
use crate::bridge::domain::{BridgeGame, Direction, Length};
use crate::bridge::text::Text;
use crate::language::Phrase;
use crate::terminal::{Canvas, Document, Paint, Scale, centered, width};

/// The bridge that is pictured until a length is typed.
const PREVIEW_STEPS: usize = 8;

pub(super) fn draw(app: &App, canvas: &mut Canvas<Action>, area: Rect) {
    let (look, scale, phase) = (canvas.look, canvas.scale, app.phase());
    let gap = u16::from(scale != Scale::Compact || area.height >= 17);
    let length = app.game().map(|game| game.bridge().length()).or(app.entry.parse().ok());
    // Rows that needn't wrap leave more room for the river.
    let is_roomy = scale != Scale::Compact
        && app.game().is_some()
        && length.is_some_and(|it| rows::fit_whole(it, area.width));
    let spare = if is_roomy { 2 } else { 0 };
    let scene_rows = Scene::height(scale) + spare;
    let prompt_rows = if scale == Scale::Compact { 2 } else { 1 };
    let bracket_rows = if scale == Scale::Compact { 6 } else { 5 - spare };
    let area = centered(
        area,
        Size::new(area.width, 1 + scene_rows + bracket_rows + prompt_rows + 2 * gap),
    );
    let scene_area = Rect { y: area.y + 1, height: scene_rows, ..area };
    let below = Rect { y: scene_area.bottom() + gap, height: bracket_rows, ..area };

    let steps = length.map_or(PREVIEW_STEPS, Length::get) as u16;
    let (trail, awaits_move) =
        (app.game().map_or(&[][..], BridgeGame::trail), phase == Phase::Moving);
    canvas.render(
        Scene { look, scale, steps, trail, awaits_move, motion: app.timeline.current() },
        scene_area,
    );

    let Some(game) = app.game() else { return draw_length_entry(app, canvas, below) };
    canvas.buffer.put_centered(area, area.y, &look.say(status(game)), Style::new().bold());
    let mut brackets = Document::new(look, area.width);
    rows::write(&mut brackets, trail, game.bridge().length(), scale != Scale::Compact);
    canvas.render(&brackets, below);

    let mut prompt = Document::new(look, area.width - 2);
    match phase {
        Phase::Moving => {
            prompt.styled(Text::AskMove, look.accent());
            for lane in [Direction::Up, Direction::Down] {
                canvas.on_click(Scene::lane_area(scene_area, lane), Action::Move(lane));
            }
        }
        Phase::Fallen => {
            prompt.styled(Text::AskRetry, look.accent());
            canvas.on_click(scene_area, Action::Retry);
        }
        Phase::Length | Phase::Over => {}
    }
    canvas.render(
        &prompt,
        Rect::new(area.x + 1, area.bottom() - prompt_rows, prompt.width, prompt_rows),
    );
}

fn status(game: &BridgeGame) -> Phrase {
    let length = game.bridge().length();
    let crossed = game.trail().iter().filter(|step| step.held).count();
    Phrase::of(Text::Attempt(game.attempts()))
        .then(" · ", Text::Crossed(crossed, length))
        .then(" · ", Text::Par(length.par().to_string()))
}

fn draw_length_entry(app: &App, canvas: &mut Canvas<Action>, area: Rect) {
    let look = canvas.look;
    canvas.buffer.put_centered(area, area.y, &look.say(Text::AskLength), look.accent());
    let field = centered(Rect { y: area.y + 1, height: 3, ..area }, Size::new(10, 3));
    canvas.buffer.rounded(field, Style::new());
    canvas.buffer.put_centered(field, field.y + 1, &format!("{}_", app.entry), Style::new().bold());
    for (x, arrow, by) in [(field.x - 3, " ◀ ", -1), (field.right(), " ▶ ", 1)] {
        canvas.buffer.put(x, field.y + 1, arrow, look.accent());
        canvas.on_click(Rect::new(x, field.y, 3, 3), Action::Adjust(by));
    }
    canvas.buffer.put_centered(area, field.bottom(), &look.say(Text::LengthRange), look.dim());
    let button = format!("[ {} ]", look.say(Text::Begin));
    let spot =
        centered(Rect { y: field.bottom() + 1, height: 1, ..area }, Size::new(width(&button), 1));
    canvas.buffer.put(spot.x, spot.y, &button, look.selected());
    canvas.on_click(spot, Action::Begin);
}
