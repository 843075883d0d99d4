//! How the board looks, in every theme and at every size.

use std::collections::{BTreeSet, HashSet};

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;

use crate::i18n::{Language, width};
use crate::settings::{Settings, ThemeName};
use crate::ui::legibility::{contrast, every_look, faint_text, paint_backdrop};
use crate::ui::theme::BACKDROP;
use crate::ui::{ColorDepth, HitMap, Look, Scale};
use crate::voltorb::analysis::Lack;
use crate::voltorb::analysis::{Depth, Objective, Query, Watch};
use crate::voltorb::domain::{Board, Card, Line, Position, Puzzle, Rules};
use crate::voltorb::solver::{Prior, Solver};
use crate::voltorb::tui::widgets::{
    Blast, BoardLayout, BoardView, BoardWidget, Button, Face, ProofFaces, Trial,
};

/// The four sizes of board. Each is paired with the smallest area, in terminal columns and rows, in
/// which that board and its side panel are drawn.
const LAYOUTS: [(Scale, Size); 4] = [
    (Scale::Compact, Size::new(40, 12)),
    (Scale::Standard, Size::new(80, 19)),
    (Scale::Large, Size::new(110, 31)),
    (Scale::Huge, Size::new(150, 43)),
];

// The board that these tests draw, as five rows joined by `-`, with `0` for a Voltorb.
const BOARD: &str = "30211-11112-00021-20201-01101";

fn at(name: &str) -> Position {
    name.parse().unwrap()
}

fn row_of(name: &str) -> Line {
    at(name).lines()[0]
}

fn board() -> Board {
    BOARD.parse().unwrap()
}

/// A round in progress, with a 1, a 2 and a 3 flipped.
fn puzzle() -> Puzzle {
    let flipped = ["A1", "A5", "B1", "B2", "B3", "B4", "B5", "C5", "D5", "E5"];
    Puzzle::showing(board(), flipped.map(at).into_iter().collect())
}

/// Returns a view of the test board that shows each card's odds, with A3 highlighted as the card to
/// flip.
fn with_odds() -> BoardView {
    let query = Query {
        puzzle: puzzle(),
        rules: Rules::Original,
        prior: Prior::CluesAlone,
        depth: Depth::Hint,
        objective: Objective::Win,
    };
    let analysis = query.answer(&mut Solver::new(), &Watch::patient()).unwrap();
    let mut view = BoardView::of(&puzzle(), Some(&analysis));
    view.card(at("A3")).is_best = true;
    view.cursor = Some(at("E1"));
    view
}

/// Returns a board on which the player has marked some cards and supposes that C4 is a 2.
fn supposing() -> BoardView {
    let mut view = BoardView::of(&puzzle(), None);
    for (name, marks) in [("E1", "1x"), ("E2", "1"), ("A3", "23"), ("D1", "123x"), ("D3", "3")] {
        view.card(at(name)).marks = marks.parse().unwrap();
    }
    view.card(at("C4")).trial = Some(Trial::Supposed(Card::Two));
    view.card(at("D3")).trial = Some(Trial::Marks("x".parse().unwrap()));
    for line in Line::all() {
        let left = puzzle().left_in(line);
        let is_trial = line == row_of("C4");
        view.clue(line).lack = Some(Lack { sum: left.sum, cards: left.numbers() });
        view.clue(line).is_on_trial = is_trial;
    }
    view.clue(row_of("D1")).is_faulty = true;
    view.cursor = Some(at("A2"));
    view
}

fn proving() -> BoardView {
    let mut view = supposing();
    view.light(row_of("A1"));
    for (name, faces, is_supposed) in [("A2", "x", false), ("A3", "12", false), ("D1", "2", true)] {
        view.card(at(name)).proof = Some(ProofFaces { faces: faces.parse().unwrap(), is_supposed });
    }
    view
}

fn lost() -> BoardView {
    let mut view = BoardView::of(&puzzle(), None);
    for position in puzzle().hidden().iter() {
        view.card(position).face = Face::Exposed(board().card(position));
    }
    view.card(at("C1")).face = Face::Up(Card::Voltorb);
    view
}

/// The terminal cells produced by drawing a board and its side panel, and the layout that says
/// where each part is.
struct Drawing {
    buffer: Buffer,
    layout: BoardLayout,
}

impl Drawing {
    fn of(view: &BoardView, look: Look) -> Self {
        let (_, size) = LAYOUTS.into_iter().find(|&(scale, _)| scale == look.scale).unwrap();
        let mut layout = BoardLayout::new(look, Rect::new(0, 0, size.width, size.height));
        let mut terminal = Terminal::new(TestBackend::new(size.width, size.height)).unwrap();
        let mut buffer = terminal.draw(|frame| layout.draw(frame, view)).unwrap().buffer.clone();
        paint_backdrop(&mut buffer, look);
        Self { buffer, layout }
    }

    fn cells(&self, area: Rect) -> Vec<Cell> {
        area.positions().map(|position| self.buffer[position].clone()).collect()
    }

    fn card(&self, name: &str) -> Vec<Cell> {
        self.cells(self.layout.geometry.card(at(name)))
    }

    /// Returns the text in `area`.
    fn text_in(&self, area: Rect) -> String {
        let mut text = String::new();
        for row in area.rows() {
            let mut line = String::new();
            for (cell, column) in self.cells(row).iter().zip(0..) {
                if width(&line) == column {
                    line += cell.symbol();
                }
            }
            text += &(line + "\n");
        }
        text
    }

    fn text(&self) -> String {
        self.text_in(self.buffer.area)
    }

    fn card_text(&self, name: &str) -> String {
        self.text_in(self.layout.geometry.card(at(name)))
    }

    /// Returns the background colours of the cells in `area`, including the window's own
    /// background. Cells that `▀` or `▄` splits into two colours are skipped.
    fn fills(&self, area: Rect) -> HashSet<Color> {
        let is_whole = |cell: &&Cell| !matches!(cell.symbol(), "▀" | "▄");
        let fill = |cell: &Cell| {
            if cell.modifier.contains(Modifier::REVERSED) { cell.fg } else { cell.bg }
        };
        self.cells(area).iter().filter(is_whole).map(fill).collect()
    }
}

fn every_look_and_size() -> Vec<Look> {
    let at_every_size = |look| LAYOUTS.map(|(scale, _)| Look { scale, ..look });
    every_look().into_iter().flat_map(at_every_size).collect()
}

fn look(theme: ThemeName, scale: Scale) -> Look {
    let settings = Settings { theme, ..Settings::new(Language::English) };
    Look { settings, scale, color_depth: ColorDepth::Ansi256, ..every_look()[0] }
}

#[test]
fn all_text_is_legible_in_every_theme() {
    let mut faults = BTreeSet::new();
    let mut typing = BoardView::of(&puzzle(), None);
    typing.focus = Some(row_of("A1"));
    for view in [with_odds(), supposing(), proving(), lost(), typing] {
        for look in every_look_and_size() {
            let Drawing { buffer, .. } = Drawing::of(&view, look);
            let theme = look.settings.theme;
            faults.extend(
                faint_text(&buffer, buffer.area).into_iter().map(|it| format!("{theme:?} {it}")),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_odds_take_six_fills_at_most_and_the_advised_card_has_its_own() {
    let view = with_odds();
    for look in every_look_and_size().into_iter().filter(|look| !look.is_mono()) {
        let drawing = Drawing::of(&view, look);
        let geometry = drawing.layout.geometry;
        let backdrop = look.color(BACKDROP);
        // Sample each card's colour at its left edge, since on large cards the big digits fill
        // whole cells in the middle.
        let fill_of = |position| {
            let card = geometry.card(position);
            drawing.fills(Rect::new(
                card.x + u16::from(look.settings.ascii && !look.is_compact()),
                card.y + card.height / 2,
                1,
                1,
            ))
        };
        let others: HashSet<Color> =
            Position::all().filter(|&it| it != at("A3")).flat_map(fill_of).collect();
        let advised = fill_of(at("A3")).into_iter().next().unwrap();
        assert!(!others.contains(&advised) && others.len() < 6, "{look:?}: {others:?}");
        let stands_out = |fill: Color| contrast(fill, backdrop);
        assert!(others.iter().all(|&fill| stands_out(fill) < stands_out(advised)), "{look:?}");
        if !look.is_large() {
            assert!(drawing.fills(drawing.buffer.area).len() <= 6, "{look:?}");
        }
    }
}

#[test]
fn without_colour_only_the_advised_card_is_reversed() {
    for (scale, _) in LAYOUTS {
        let drawing = Drawing::of(&with_odds(), look(ThemeName::Mono, scale));
        let is_reversed = |position: &Position| {
            drawing
                .card(&position.to_string())
                .iter()
                .any(|it| it.modifier.contains(Modifier::REVERSED))
        };
        assert_eq!(Position::all().filter(is_reversed).collect::<Vec<_>>(), [at("A3")]);
    }
}

#[test]
fn a_card_marked_1_differs_from_a_flipped_1_in_more_than_colour() {
    for look in every_look_and_size() {
        let drawing = Drawing::of(&supposing(), look);
        assert_ne!(drawing.card_text("E2"), drawing.card_text("B2"), "{look:?}");
    }
}

#[test]
fn a_supposition_and_a_broken_line_show_without_colour() {
    for (scale, _) in LAYOUTS {
        let drawing = Drawing::of(&supposing(), look(ThemeName::Mono, scale));
        assert!(drawing.card_text("C4").contains("if 2"));
        let trial = drawing.card_text("D3");
        assert!(trial.contains("●?") && !trial.contains('3'), "{trial}");
        let clue = |name| drawing.text_in(drawing.layout.geometry.clue(row_of(name)));
        assert!(clue("D1").contains('!') && !clue("C1").contains('!'));
    }
}

#[test]
fn the_faces_of_a_proof_replace_the_marks() {
    for scale in [Scale::Compact, Scale::Standard] {
        let drawing = Drawing::of(&proving(), look(ThemeName::Default, scale));
        assert_eq!(drawing.card_text("D1").replace(['▀', '▄'], "").trim(), "2?");
        assert_eq!(drawing.card_text("A3").replace(['▀', '▄'], "").trim(), "1/2");
    }
}

#[test]
fn an_advised_card_shows_no_mark_or_supposition() {
    let mut view = proving();
    for name in ["E1", "D1", "D3"] {
        view.card(at(name)).is_best = true;
        let drawing = Drawing::of(&view, look(ThemeName::Default, Scale::Standard));
        assert_eq!(drawing.card_text(name).replace(['▀', '▄'], "").trim(), "flip");
    }
}

#[test]
fn odds_that_settle_a_card_replace_its_marks() {
    let mut view = with_odds();
    let text = |view: &BoardView, name| {
        Drawing::of(view, look(ThemeName::Mono, Scale::Standard)).card_text(name)
    };
    let unmarked = view.clone();
    for name in ["E2", "C4"] {
        view.card(at(name)).marks = "x".parse().unwrap();
    }
    assert_eq!(text(&view, "E2"), text(&unmarked, "E2"));
    assert!(text(&view, "C4").contains("% ●"), "{}", text(&view, "C4"));
}

#[test]
fn every_size_shows_what_the_lines_of_the_cursor_lack() {
    for mut look in every_look_and_size() {
        for (language, lacks) in
            [(Language::English, ["3 in 2", "1 in 1"]), (Language::Korean, ["3(2장)", "1(1장)"])]
        {
            look.settings.language = language;
            let drawing = Drawing::of(&supposing(), look);
            for (line, lack) in at("A2").lines().into_iter().zip(lacks) {
                let area = if look.is_compact() {
                    drawing.buffer.area
                } else {
                    drawing.layout.geometry.clue(line)
                };
                assert!(drawing.text_in(area).contains(lack), "no {lack} on\n{}", drawing.text());
            }
        }
    }
}

#[test]
fn the_legend_explains_only_signs_that_are_on_the_board() {
    let text = |view| Drawing::of(&view, look(ThemeName::Default, Scale::Standard)).text();
    let odds = text(with_odds());
    let trial = text(supposing());
    assert!(odds.contains("% risk") && !trial.contains("% risk"));
    for entry in ["? only if supposed", "! can't fit", "3 in 2: a sum of 3"] {
        assert!(trial.contains(entry) && !odds.contains(entry), "{entry} on\n{trial}");
    }
}

#[test]
fn a_paused_board_shows_only_the_names_of_its_lines() {
    for look in every_look_and_size() {
        let mut text = Drawing::of(&BoardView::paused(), look).text();
        text.retain(|symbol| symbol.is_alphanumeric() || symbol == '●');
        assert_eq!(text, "12345ABCDE");
    }
}

#[test]
fn the_buttons_wrap_in_the_panel() {
    let look = look(ThemeName::Default, Scale::Standard);
    let names = ["flip", "1", "2", "3", "X", "undo", "redo", "suppose"];
    let mut drawing = Drawing::of(&supposing(), look);
    let mut terminal = Terminal::new(TestBackend::new(80, 19)).unwrap();
    let buttons = names.map(|name| Button::new(name.to_owned(), ())).into();
    let draw = |frame: &mut ratatui::Frame| {
        drawing.layout.draw_buttons(frame, &mut HitMap::new(), "click", buttons);
    };
    drawing.buffer = terminal.draw(draw).unwrap().buffer.clone();
    assert_eq!(drawing.text().split_whitespace().skip(1).collect::<Vec<_>>(), names);
}

#[test]
fn the_board_stays_inside_its_area_or_draws_nothing() {
    let mut view = proving();
    view.blast = Some(Blast { at: at("A1"), progress: 0.4 });
    view.cursor = Some(at("E5"));
    for look in every_look_and_size() {
        let needed = Drawing::of(&view, look).layout.geometry.area.as_size();
        let drawn_in = |area: Rect| {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 130, 50));
            BoardWidget { view: &view, look }.render(area, &mut buffer);
            buffer.area.positions().filter(|&it| buffer[it] != Cell::EMPTY).collect::<Vec<_>>()
        };
        let area = Rect::new(7, 5, needed.width, needed.height);
        let drawn = drawn_in(area);
        assert!(!drawn.is_empty() && drawn.iter().all(|&it| area.contains(it)), "{look:?}");
        assert_eq!(drawn_in(Rect { height: area.height - 1, ..area }), []);
        assert_eq!(drawn_in(Rect { width: area.width - 1, ..area }), []);
    }
}
