//! An X server of our own, with a window on it that stands in for an emulator.

use std::borrow::Cow;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use image::RgbImage;
use x11rb::connection::Connection;
use x11rb::image::{BitsPerPixel, Image, ImageOrder, ScanlinePad};
use x11rb::protocol::xproto::{
    ConfigureWindowAux, ConnectionExt, CreateGCAux, CreateWindowAux, Gcontext, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

const DEPTH: u8 = 24;

/// A virtual X display (Xvfb) of 1920×1080. Its process is stopped when this is dropped.
pub(crate) struct Server {
    process: Child,
    /// The value for `DISPLAY`.
    pub(crate) name: String,
}

impl Server {
    /// Starts Xvfb. Returns `None` if it isn't installed.
    pub(crate) fn start() -> Option<Self> {
        // With `-displayfd 1`, Xvfb picks a free display, and prints its number once it is ready.
        let mut process = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .ok()?;
        let mut number = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.trim().is_empty(), "Xvfb didn't start");
        Some(Self { process, name: format!(":{}", number.trim()) })
    }

    pub(crate) fn id(&self) -> u32 {
        self.process.id()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Stop Xvfb with a signal that it can catch, so that it removes its socket and its lock
        // file.
        let id = rustix::process::Pid::from_child(&self.process);
        _ = rustix::process::kill_process(id, rustix::process::Signal::TERM);
        _ = self.process.wait();
    }
}

/// A window that shows whatever picture it is given.
pub(crate) struct PictureWindow {
    connection: RustConnection,
    window: Window,
    context: Gcontext,
}

impl PictureWindow {
    pub(crate) fn open(server: &Server) -> Self {
        let (connection, screen) = RustConnection::connect(Some(&server.name)).unwrap();
        let root = connection.setup().roots[screen].root;
        let window = connection.generate_id().unwrap();
        let context = connection.generate_id().unwrap();
        let options = CreateWindowAux::new().override_redirect(1);
        connection
            .create_window(
                DEPTH,
                window,
                root,
                0,
                0,
                1,
                1,
                0,
                WindowClass::INPUT_OUTPUT,
                0,
                &options,
            )
            .unwrap();
        connection.create_gc(context, window, &CreateGCAux::new()).unwrap();
        connection.map_window(window).unwrap();
        Self { connection, window, context }
    }

    /// Moves the window to `[x, y]` and resizes it to show `picture`. Returns once the X server has
    /// drawn the picture.
    pub(crate) fn show(&self, picture: &RgbImage, [x, y]: [i32; 2]) {
        let (width, height) = picture.dimensions();
        let bytes = picture.pixels().flat_map(|pixel| [pixel[2], pixel[1], pixel[0], 0]).collect();
        let image = Image::new(
            width as u16,
            height as u16,
            ScanlinePad::Pad32,
            DEPTH,
            BitsPerPixel::B32,
            ImageOrder::LsbFirst,
            Cow::Owned(bytes),
        );
        let place = ConfigureWindowAux::new().x(x).y(y).width(width).height(height);
        self.connection.configure_window(self.window, &place).unwrap();
        image.unwrap().put(&self.connection, self.window, self.context, 0, 0).unwrap();
        self.connection.sync().unwrap();
    }
}
