//! Drives a screen without a terminal.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};
use strum::VariantArray;

use super::input::Input;
use super::layout::Regions;
use super::legibility::{every_look, faint_text};
use super::theme::ACCENT;
use super::{ColorDepth, Key, Screens};
use super::{Effect, Shell};
use crate::i18n::{Language, width};
use crate::seed::Stream;
use crate::settings::{Setting, Settings};

const NAMED_KEYS: [(char, Key); 13] = [
    ('⏎', Key::Enter),
    ('⎋', Key::Esc),
    ('⌫', Key::Backspace),
    ('⇥', Key::Tab),
    ('↑', Key::Up),
    ('↓', Key::Down),
    ('←', Key::Left),
    ('→', Key::Right),
    ('⇱', Key::Home),
    ('⇲', Key::End),
    ('⇟', Key::PageDown),
    ('①', Key::F(1)),
    ('②', Key::F(2)),
];

pub(crate) struct Harness<'a, S: Screens> {
    shell: Shell<'a, S>,
    events: Receiver<S::Event>,
    size: Size,
    now: Duration,
    pub(crate) has_closed: bool,
}

impl<'a, S: Screens> Harness<'a, S> {
    /// Opens `screen` in a simulated 80×24 terminal, with animations off.
    pub(crate) fn new(screen: &'a mut S, language: Language) -> Self {
        Self::with_events(screen, language, std::sync::mpsc::channel().1)
    }

    pub(crate) fn with_events(
        screen: &'a mut S,
        language: Language,
        events: Receiver<S::Event>,
    ) -> Self {
        let shell = Shell::new(
            screen,
            Settings { animation: false, ..Settings::new(language) },
            ColorDepth::Ansi256,
        );
        let mut harness =
            Self { shell, events, size: Size::ZERO, now: Duration::ZERO, has_closed: false };
        harness.resize(80, 24).settle();
        harness
    }

    fn draw(&mut self) -> Buffer {
        let mut terminal =
            ratatui::Terminal::new(TestBackend::new(self.size.width, self.size.height)).unwrap();
        terminal.draw(|frame| self.shell.draw(frame)).unwrap().buffer.clone()
    }

    pub(crate) fn screen(&self) -> &S {
        self.shell.screen
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.shell.open_dialog().is_some()
    }

    pub(crate) fn settings(&mut self) -> &mut Settings {
        &mut self.shell.settings
    }

    pub(crate) fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.draw();
        self
    }

    fn send(&mut self, input: Input) {
        if !matches!(input, Input::Key(_)) {
            self.draw();
        }
        self.has_closed |= self.shell.handle(input, self.now).contains(&Effect::Close);
        self.shell.tick(self.now);
    }

    pub(crate) fn wait(&mut self, millis: u64) -> &mut Self {
        self.advance(Duration::from_millis(millis));
        self.shell.tick(self.now);
        self
    }

    fn advance(&mut self, time: Duration) {
        self.now += time;
        self.has_closed |= self.shell.release_held_key(self.now).contains(&Effect::Close);
    }

    /// Presses `keys` with no time passing between them.
    pub(crate) fn rush(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            let named = NAMED_KEYS.iter().find(|(name, _)| *name == symbol);
            self.send(Input::Key(named.map_or(Key::Char(symbol), |&(_, key)| key)));
        }
        self
    }

    /// Presses each of `keys` in turn.
    pub(crate) fn keys(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            self.wait(1000).rush(&symbol.to_string()).settle();
        }
        self
    }

    pub(crate) fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Input::Paste(text.to_owned()));
        self.settle()
    }

    pub(crate) fn click(&mut self, x: u16, y: u16) -> &mut Self {
        self.wait(1000).click_again(x, y)
    }

    pub(crate) fn right_click(&mut self, x: u16, y: u16) -> &mut Self {
        self.wait(1000).send(Input::RightClick(Position::new(x, y)));
        self.settle()
    }

    /// Clicks with no delay, as in the second click of a double click.
    pub(crate) fn click_again(&mut self, x: u16, y: u16) -> &mut Self {
        self.send(Input::Click(Position::new(x, y)));
        self.settle()
    }

    /// Clicks the last occurrence of `text` on the screen.
    pub(crate) fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let places = (0..)
            .zip(screen.lines())
            .filter_map(|(y, line)| Some((width(&line[..line.rfind(text)?]), y)));
        let (x, y) = places.last().unwrap_or_else(|| panic!("no {text} on\n{screen}"));
        self.click(x, y)
    }

    pub(crate) fn settle(&mut self) -> &mut Self {
        let started = Instant::now();
        // A puzzle's clock never rests, so a wait of a second counts as rest once the solver is
        // idle.
        while let Some(wait) = self.shell.tick(self.now)
            && (wait < Duration::from_secs(1) || self.screen().top().outline().is_busy)
        {
            assert!(started.elapsed() < Duration::from_secs(60), "the screen never came to rest");
            self.advance(wait);
            self.deliver_events();
            std::thread::yield_now();
        }
        self
    }

    pub(crate) fn next_event(&mut self) -> &mut Self {
        self.shell.receive(self.events.recv().unwrap(), self.now);
        self
    }

    pub(crate) fn deliver(&mut self, event: S::Event) -> &mut Self {
        self.shell.receive(event, self.now);
        self.settle()
    }

    fn deliver_events(&mut self) {
        for event in self.events.try_iter() {
            self.shell.receive(event, self.now);
        }
    }

    pub(crate) fn text(&mut self) -> String {
        let rows = visible_cells(&self.draw());
        rows.iter().map(|row| row.concat().trim_end().to_owned() + "\n").collect()
    }

    /// Whether `text` is on the screen, perhaps wrapped from the end of one row to the next.
    fn has(&mut self, text: &str) -> bool {
        let screen = self.text();
        screen.contains(text) || screen.replace("\n ", " ").contains(text)
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "no {text:?} on\n{}", self.text());
        self
    }

    #[track_caller]
    pub(crate) fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "{text:?} is on\n{}", self.text());
        self
    }

    /// Compares the current screen with the snapshot `name`, in both languages. Also checks its
    /// borders at many sizes, its ASCII mode, and its contrast.
    pub(crate) fn check(&mut self, name: &str) -> &mut Self {
        let settings = self.shell.settings;
        let size = self.size;
        let mut pictures = String::new();
        for &language in Language::VARIANTS {
            // Use the monochrome theme, which draws outlines, since a text snapshot has no colours.
            self.shell.settings =
                Settings { language, theme: crate::settings::ThemeName::Mono, ..settings };
            pictures += &self.resize(size.width, size.height).text();
            self.shell.settings.theme = settings.theme;
            let has_box = self.text().contains('╭');
            for (width, height) in sizes() {
                // A dialog has a border in windows from 40×16 up. The rest of the screen has
                // borders only from 80×24 up.
                let least = if self.shell.open_dialog().is_some() { (40, 16) } else { (80, 24) };
                let needs_box = has_box && width >= least.0 && height >= least.1;
                self.size = Size::new(width, height);
                self.check_borders(needs_box);
            }
            self.shell.settings.ascii = true;
            for (width, height) in [(40, 16), (80, 24), (120, 45)] {
                let text = self.resize(width, height).text();
                assert!(
                    text.chars().all(|symbol| symbol.is_ascii() || ('가'..='힣').contains(&symbol)),
                    "{text}"
                );
            }
        }
        assert_snapshot(name, &pictures);
        self.shell.settings = settings;
        self.check_contrast();
        self.resize(size.width, size.height)
    }

    /// Asserts that all text has enough contrast in every theme.
    fn check_contrast(&mut self) {
        let settings = self.shell.settings;
        for look in every_look().into_iter().filter(|look| !look.settings.ascii) {
            self.shell.settings = Settings { theme: look.settings.theme, ..settings };
            self.shell.color_depth = look.color_depth;
            for size in [Size::new(40, 16), Size::new(80, 24), Size::new(110, 36)] {
                self.size = size;
                let buffer = self.draw();
                let regions = Regions::of(buffer.area).unwrap();
                let area = self.shell.dialog(regions).map_or(buffer.area, |dialog| dialog.border);
                assert_eq!(faint_text(&buffer, area), [""; 0], "{look:?}\n{}", self.text());
            }
        }
        self.shell.settings = settings;
        self.shell.color_depth = ColorDepth::Ansi256;
    }

    /// Checks the screen's colours against its snapshot, in three of the layouts.
    pub(crate) fn check_colors(&mut self, name: &str) -> &mut Self {
        let size = self.size;
        let pictures = [(40, 16), (80, 24), (110, 36)]
            .map(|(width, height)| with_styles(&self.resize(width, height).draw()));
        assert_snapshot(&format!("{name}_colors"), &pictures.join("\n"));
        self.resize(size.width, size.height)
    }

    /// Asserts that the frontmost bordered box on the screen, such as a dialog, has no gaps in its
    /// border.
    fn check_borders(&mut self, needs_box: bool) {
        let buffer = self.draw();
        let rows = visible_cells(&buffer);
        let corners = buffer.area.positions().filter(|&at| buffer[at].symbol() == "╭");
        let accent = self.shell.look().color(ACCENT);
        let Some(corner) = corners.max_by_key(|&at| buffer[at].fg == accent) else {
            return assert!(!needs_box, "no box on\n{}", self.text());
        };
        let left = usize::from(corner.x);
        let top = usize::from(corner.y);
        let right = (left..rows[top].len()).find(|&x| rows[top][x] == "╮");
        let sides = |row: &Vec<String>| right.map(|right| format!("{}{}", row[left], row[right]));
        let end = rows[top + 1..].iter().map(sides).find(|sides| sides.as_deref() != Some("││"));
        assert_eq!(end.flatten().as_deref(), Some("╰╯"), "a broken border on\n{}", self.text());
    }

    /// Sends the screen `steps` random inputs, chosen by `seed`: keys, clicks, pastes, resizes and
    /// changes of settings.
    pub(crate) fn monkey(&mut self, seed: u64, steps: usize) {
        let mut random = Stream::new(seed, &[]);
        // Keys that may be bound to nothing, and a few more of the ones that move a game on.
        let strays: Vec<char> = "⏎⏎⏎ ⎋⌫⇥⇟②9A/한".chars().collect();
        self.shell.settings.animation = true;
        for _ in 0..steps {
            let Size { width, height } = self.size;
            let at = Position::new(
                random.below(usize::from(width) + 1) as u16,
                random.below(usize::from(height) + 1) as u16,
            );
            match random.below(40) {
                0 => _ = self.resize(30 + random.below(100) as u16, 12 + random.below(36) as u16),
                1 => self
                    .shell
                    .settings
                    .step_forwards([Setting::Theme, Setting::Ascii][random.below(2)]),
                2 => self.send(Input::Paste(
                    ["12", "flip a1\n", "\u{1b}[2J가", "31010-11203-10110-11211-11101 1 A1"]
                        [random.below(4)]
                    .into(),
                )),
                3 => self.send(Input::Scroll(3)),
                4 | 5 => self.send(Input::RightClick(at)),
                6..12 => self.send(Input::Click(at)),
                12..20 => _ = self.rush(&strays[random.below(strays.len())].to_string()),
                _ => {
                    let keys = self.shell.bound_keys();
                    let key = keys[random.below(keys.len())];
                    self.send(Input::Key(key));
                }
            }
            self.now += Duration::from_millis(random.below(400) as u64);
            self.deliver_events();
            self.shell.tick(self.now);
            assert!(!self.text().contains(|symbol: char| symbol.is_control() && symbol != '\n'));
        }
    }
}

/// Returns the window sizes to test. They cover every width up to 120, every height up to 45, the
/// sizes at which the layout changes, and a huge window. Set the environment variable `EVERY_SIZE`
/// to test every combination up to 120×45.
fn sizes() -> Vec<(u16, u16)> {
    let cross = |widths: Vec<u16>, heights: Vec<u16>| -> Vec<_> {
        widths
            .into_iter()
            .flat_map(|width| heights.iter().map(move |&height| (width, height)))
            .collect()
    };
    let mut sizes = match std::env::var_os("EVERY_SIZE") {
        Some(_) => cross((0..=120).collect(), (0..=45).collect()),
        None => cross(vec![0, 1, 39, 40, 79, 80, 110], vec![0, 1, 15, 16, 18, 20, 23, 24, 36]),
    };
    sizes.extend((0..=120).map(|width| (width, width * 7 % 46)).chain([
        (120, 45),
        (149, 48),
        (150, 48),
        (480, 154),
    ]));
    sizes
}

/// Returns the symbol in each cell, row by row.
fn visible_cells(buffer: &Buffer) -> Vec<Vec<String>> {
    let row = |y| {
        let is_hidden = |x: u16| x > 0 && width(buffer[(x - 1, y)].symbol()) > 1;
        (0..buffer.area.width)
            .map(|x| if is_hidden(x) { "" } else { buffer[(x, y)].symbol() }.to_owned())
            .collect()
    };
    (0..buffer.area.height).map(row).collect()
}

fn assert_snapshot(name: &str, pictures: &str) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots");
    insta::with_settings!({ snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, pictures);
    });
}

/// Renders `buffer` as text for a snapshot test of its colours. Each row is printed twice, side by
/// side: once as its text, and once with a letter in each cell that stands for the cell's style. A
/// legend of the letters follows.
fn with_styles(buffer: &Buffer) -> String {
    let alphabet: Vec<char> = ('a'..='z')
        .chain('A'..='Z')
        .chain('0'..='9')
        .chain("#$%&*+=@".chars())
        .chain('α'..='ω')
        .collect();
    let mut key = std::collections::BTreeMap::from([('.', describe(&Cell::EMPTY))]);
    let mut letter = |cell: &Cell| {
        let style = describe(cell);
        // Derive the letter from a hash of the style, so that adding a style rarely changes the
        // other letters in a snapshot.
        let start = style.bytes().fold(0, |hash, byte| (hash * 31 + usize::from(byte)) % 1009);
        let letters = alphabet.iter().copied().cycle().skip(start).take(alphabet.len());
        ['.']
            .into_iter()
            .chain(letters)
            .find(|&it| *key.entry(it).or_insert(style.clone()) == style)
            .unwrap()
    };
    let mut lines = Vec::new();
    for (row, y) in visible_cells(buffer).iter().zip(0..) {
        let shown = |x: u16| &buffer[(x - u16::from(row[usize::from(x)].is_empty()), y)];
        let styles: String = (0..buffer.area.width).map(|x| letter(shown(x))).collect();
        lines.push(format!("{}¦{styles}\n", row.concat()));
    }
    lines.extend(key.iter().map(|(letter, style)| format!("{letter}: {style}\n")));
    lines.concat()
}

/// Describes a cell's visible style.
fn describe(cell: &Cell) -> String {
    let shows_ink =
        cell.symbol() != " " || cell.modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED);
    let (ink, modifier) =
        if shows_ink { (cell.fg, cell.modifier) } else { (Color::Reset, Modifier::empty()) };
    format!("{ink} on {} {modifier:?}", cell.bg).replace(" NONE", "").to_lowercase()
}
