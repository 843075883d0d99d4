//! A picture as the game drew it: upright, and without a night light's tint.

use image::{Rgb, RgbImage};
use strum::VariantArray;

/// How the game lies in a picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub(super) enum Turn {
    Upright,
    Anticlockwise,
    Clockwise,
}

/// The shares of red, green and blue that a display lets through.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Light([f32; 3]);

impl Light {
    /// Daylight, and night lights of 4,500 K, 3,400 K and 2,700 K.
    pub(super) const ALL: [Self; 4] = [
        Self([1.0, 1.0, 1.0]),
        Self([1.0, 0.86, 0.73]),
        Self([1.0, 0.76, 0.54]),
        Self([1.0, 0.67, 0.35]),
    ];

    /// The light that leaves about this share of blue, relative to red.
    pub(super) fn nearest(blue: f32) -> Self {
        let distance = |light: &Self| (light.0[2] / blue).ln().abs();
        let nearest = Self::ALL.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.unwrap_or(Self::ALL[0])
    }

    pub(super) fn corrected(self, colour: [u8; 3]) -> Rgb<u8> {
        Rgb([0, 1, 2].map(|channel| (f32::from(colour[channel]) / self.0[channel]) as u8))
    }
}

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) picture: &'a RgbImage,
    pub(super) turn: Turn,
    pub(super) light: Light,
}

impl View<'_> {
    pub(super) fn size(self) -> [u32; 2] {
        match self.turn {
            Turn::Upright => [self.picture.width(), self.picture.height()],
            Turn::Anticlockwise | Turn::Clockwise => [self.picture.height(), self.picture.width()],
        }
    }

    /// Where a point of the view lies in the picture.
    pub(super) fn unturned(self, x: f32, y: f32) -> [f32; 2] {
        match self.turn {
            Turn::Upright => [x, y],
            Turn::Anticlockwise => [y, self.picture.height() as f32 - 1.0 - x],
            Turn::Clockwise => [self.picture.width() as f32 - 1.0 - y, x],
        }
    }

    /// The pixel that holds a point, if the picture has it.
    pub(super) fn pixel(self, x: f32, y: f32) -> Option<Rgb<u8>> {
        let [x, y] = self.unturned(x.floor(), y.floor());
        let pixel = self.picture.get_pixel_checked(x as u32, y as u32);
        pixel.filter(|_| x >= 0.0 && y >= 0.0).map(|pixel| self.light.corrected(pixel.0))
    }
}
