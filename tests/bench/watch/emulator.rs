//! The stand-in for an emulator: a window that shows the game's screen, on a cluttered desktop.

use std::time::Instant;

use image::imageops::{FilterType, resize};
use image::{Rgb, RgbImage};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::display::{PictureWindow, Server};
use crate::drawing::{Scene, fill};

pub(crate) struct Emulator {
    desktop: PictureWindow,
    clutter: RgbImage,
    window: PictureWindow,
    corner: [i32; 2],
    scale: f32,
    filter: FilterType,
}

impl Emulator {
    /// Opens a fake emulator window over a cluttered desktop. The window shows nothing until it is
    /// given a scene, and then fills the display's height.
    pub(crate) fn open(server: &Server, random: &mut Xoshiro256PlusPlus) -> Self {
        let mut clutter = RgbImage::new(1920, 1080);
        for _ in 0..200 {
            let rectangle = [1920, 1080, 400, 300].map(|limit| random.random_range(0..limit));
            fill(&mut clutter, rectangle, Rgb(random.random()));
        }
        let desktop = PictureWindow::open(server);
        desktop.show(&clutter, [0, 0]);
        Self {
            desktop,
            clutter,
            window: PictureWindow::open(server),
            corner: [240, 0],
            scale: 1080.0 / 192.0,
            filter: FilterType::Nearest,
        }
    }

    /// Redraws `scene` with a random window position, size and scaling filter.
    pub(crate) fn rearrange(&mut self, scene: &Scene, random: &mut Xoshiro256PlusPlus) {
        self.scale = random.random_range(1.0..4.0);
        self.filter = if random.random() { FilterType::Nearest } else { FilterType::Triangle };
        self.corner = [random.random_range(0..890), random.random_range(0..310)];
        self.show(scene);
        // Redraw the desktop, since the X server leaves the window's old pixels where it used to
        // be.
        self.desktop.show(&self.clutter, [0, 0]);
    }

    /// Draws `scene`, and returns the time at which it appeared on the display.
    pub(crate) fn show(&self, scene: &Scene) -> Instant {
        let [width, height] = [256.0, 192.0].map(|side: f32| (side * self.scale).round() as u32);
        self.window.show(&resize(&scene.draw(), width, height, self.filter), self.corner);
        Instant::now()
    }
}
