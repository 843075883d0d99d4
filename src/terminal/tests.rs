//! Tests that a panic restores the terminal. The test defines a screen that panics, and shows it by
//! running a second copy of the test binary in a pseudo-terminal.

use std::cell::Cell;
use std::io::Read;
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use ratatui::Frame;
use ratatui::layout::Rect;

use super::FullScreen;
use crate::i18n::{Language, Phrase};
use crate::settings::Settings;
use crate::ui::{Binding, ColorDepth, Context, HitMap, Look, Page, Screen};
use crate::ui::{Outline, Surroundings};

struct Faulty {
    frames: Cell<u8>,
}

impl Screen for Faulty {
    type Action = ();
    type Event = ();

    fn outline(&self) -> Outline<()> {
        Outline::new(Phrase::default(), Phrase::default(), Vec::new())
    }

    fn enter(&mut self, _: &mut Context) {}

    fn keymap(&self) -> Vec<Binding<()>> {
        Vec::new()
    }

    fn update(&mut self, (): (), _: &mut Context) {}

    fn tick(&mut self, _: Duration, _: Surroundings) -> Option<Duration> {
        assert!(self.frames.get() < 2, "the screen is faulty");
        std::thread::spawn(|| panic!("a worker is faulty")).join().unwrap_err();
        Some(Duration::ZERO)
    }

    fn draw(&self, _: &mut Frame, _: Rect, _: Look) -> HitMap<()> {
        self.frames.update(|count| count + 1);
        HitMap::new()
    }

    fn help(&self, _: &mut Page) {}
}

#[test]
fn a_panic_restores_the_terminal_but_a_workers_panic_leaves_the_screen_up() {
    if std::env::var_os("RUN_FAULTY_SCREEN").is_some() {
        FullScreen::open(Settings::new(Language::English), ColorDepth::Ansi256, Vec::new())
            .unwrap()
            .run(&mut Faulty { frames: 0.into() });
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    // Compare only the flags, because musl leaves the rest of `termios` uninitialised.
    let modes =
        || pty.master.get_termios().map(|it| (it.input_flags, it.output_flags, it.local_flags));
    let modes_before = modes();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]);
    command.env("RUN_FAULTY_SCREEN", "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
    assert!(!child.wait().unwrap().success());

    let (during, after) = output.split_once("\x1b[?1049l").unwrap();
    assert!(during.contains("menu") && !during.contains("faulty"), "{during:?}");
    assert!(
        during.contains("\x1b[?1000l")
            && during.contains("\x1b[?2004l")
            && after.contains("\x1b[?25h")
    );
    assert!(
        after.contains("the screen is faulty") && after.contains("a worker is faulty"),
        "{after:?}"
    );
    assert_eq!(modes(), modes_before);
}
