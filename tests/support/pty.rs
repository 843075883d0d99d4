//! A program in a pseudo-terminal, with its screen emulated.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use super::Home;

/// How long to wait for output before failing. A long limit costs nothing, since a passing test
/// stops waiting as soon as the output arrives.
const PATIENCE: Duration = Duration::from_secs(30);

fn side(cells: u16) -> std::num::NonZeroU16 {
    cells.try_into().unwrap()
}

/// The terminal's mode flags, as text to compare. The rest of `termios` is left out, because musl
/// leaves it uninitialised.
fn modes(master: &dyn MasterPty) -> String {
    format!(
        "{:?}",
        master.get_termios().map(|it| (it.input_flags, it.output_flags, it.local_flags))
    )
}

/// The test's side of the pseudo-terminal. Dropping this closes the program's terminal.
struct Ends {
    master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    chunks: Receiver<(Instant, Vec<u8>)>,
    reader: JoinHandle<()>,
}

pub(crate) struct Pty {
    ends: Option<Ends>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    modes_at_start: String,
    pub(crate) started: Instant,
    /// All the bytes that the program has written so far.
    pub(crate) bytes: Vec<u8>,
    pub(crate) last_output: Instant,
}

impl Home {
    /// Starts `program` in a terminal of 80×24.
    pub(crate) fn start(&self, program: &str, arguments: &str) -> Pty {
        self.start_sized(program, &arguments.split_whitespace().collect::<Vec<_>>(), 80, 24)
    }

    pub(crate) fn start_script(&self, script: &str) -> Pty {
        self.start_sized("sh", &["-c", script], 80, 24)
    }

    pub(crate) fn start_sized(
        &self,
        program: &str,
        arguments: &[&str],
        cols: u16,
        rows: u16,
    ) -> Pty {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        self.environment().into_iter().for_each(|(name, value)| command.env(name, value));
        let master = pair.master;
        let (sender, chunks) = channel();
        let modes_at_start = modes(&*master);
        let mut output = master.try_clone_reader().unwrap();
        let writer = master.take_writer().unwrap();
        let reader = std::thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(count @ 1..) = output.read(&mut chunk)
                && sender.send((Instant::now(), chunk[..count].to_vec())).is_ok()
            {}
        });
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        Pty {
            ends: Some(Ends { master, writer, chunks, reader }),
            child,
            parser: vt100::Parser::new(side(rows), side(cols), 0),
            modes_at_start,
            started,
            bytes: Vec::new(),
            last_output: started,
        }
    }
}

impl Pty {
    fn ends(&mut self) -> &mut Ends {
        self.ends.as_mut().unwrap()
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn text(&self) -> String {
        self.screen().contents()
    }

    /// Everything written so far, escape codes included.
    pub(crate) fn output(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        self.ends().writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.id().cast_signed()).unwrap(), signal).unwrap();
        self
    }

    /// Makes the program's writes block, as a frozen terminal does.
    pub(crate) fn stop_output(&mut self) -> &mut Self {
        use rustix::fs::{Mode, OFlags};
        let name = self.ends().master.tty_name().unwrap();
        let terminal =
            rustix::fs::open(name, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();
        rustix::termios::tcflow(terminal, rustix::termios::Action::OOff).unwrap();
        self
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(side(rows), side(cols));
        self.ends().master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Waits up to `wait` for the program's next piece of output, and feeds it to the simulated
    /// screen.
    pub(crate) fn read(&mut self, wait: Duration) -> Result<(), RecvTimeoutError> {
        let (time, chunk) = self.ends().chunks.recv_timeout(wait)?;
        self.parser.process(&chunk);
        self.bytes.extend(chunk);
        self.last_output = time;
        Ok(())
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        while !holds(self) {
            assert!(self.read(PATIENCE).is_ok(), "waited in vain for {what:?} on\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |pty| pty.text().contains(text))
    }

    /// Waits until a whole frame has arrived. ratatui ends every frame with the escape code that
    /// hides the cursor.
    #[track_caller]
    pub(crate) fn wait_for_end_of_frame(&mut self) -> &mut Self {
        self.wait_until("the end of a frame", |pty| pty.bytes.ends_with(b"\x1b[?25l"))
    }

    /// Reads to the end, and returns the exit code.
    #[track_caller]
    pub(crate) fn finish(&mut self) -> u32 {
        loop {
            match self.read(PATIENCE) {
                Ok(()) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return self.child.wait().unwrap().exit_code();
                }
                Err(RecvTimeoutError::Timeout) => {
                    panic!("it never ended, and shows\n{}", self.text())
                }
            }
        }
    }

    pub(crate) fn has_plain_screen(&self) -> bool {
        let screen = self.screen();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !(screen.alternate_screen()
            || screen.hide_cursor()
            || screen.bracketed_paste()
            || has_mouse)
    }

    pub(crate) fn is_restored(&mut self) -> bool {
        self.has_plain_screen() && modes(&*self.ends().master) == self.modes_at_start
    }

    /// Closes the terminal while a full-screen program is running, and waits for the program to
    /// end.
    pub(crate) fn hang_up(&mut self) -> u32 {
        let Ends { master, mut writer, chunks, reader } = self.ends.take().unwrap();
        // The `reader` thread keeps the terminal open, and exits only when it fails to pass output
        // on through `chunks`. So drop `chunks`, then press Ctrl-L (redraw) to make the program
        // write some output.
        drop(chunks);
        writer.write_all(b"\x0c").unwrap();
        reader.join().unwrap();
        drop((writer, master));
        let started = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            assert!(started.elapsed() < PATIENCE, "it outlived its terminal");
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
