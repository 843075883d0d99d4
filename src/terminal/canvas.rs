//! What a screen draws on: the buffer, the look, and the places that can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::Look;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scale {
    Compact,
    Standard,
    Large,
}

impl Scale {
    /// The largest layout that fits.
    pub(super) fn of(size: Size) -> Option<Self> {
        let fits =
            |scale: &Self| size.width >= scale.least().width && size.height >= scale.least().height;
        [Self::Large, Self::Standard, Self::Compact].into_iter().find(fits)
    }

    pub(super) fn least(self) -> Size {
        match self {
            Self::Compact => Size::new(40, 16),
            Self::Standard => Size::new(80, 24),
            Self::Large => Size::new(110, 34),
        }
    }

    /// The most room that the layout uses.
    pub(super) fn most(self) -> Size {
        match self {
            Self::Compact => Size::new(56, 24),
            Self::Standard => Size::new(80, 26),
            Self::Large => Size::new(110, 36),
        }
    }
}

pub(super) struct Target<A> {
    pub(super) area: Rect,
    pub(super) is_right_click: bool,
    pub(super) action: A,
}

pub(crate) struct Canvas<'a, A> {
    pub(crate) buffer: &'a mut Buffer,
    pub(crate) look: Look,
    pub(crate) scale: Scale,
    pub(super) targets: Vec<Target<A>>,
}

impl<'a, A> Canvas<'a, A> {
    pub(super) fn new(buffer: &'a mut Buffer, look: Look, scale: Scale) -> Self {
        Self { buffer, look, scale, targets: Vec::new() }
    }

    pub(crate) fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }

    pub(crate) fn on_click(&mut self, area: Rect, action: A) {
        self.targets.push(Target { area, is_right_click: false, action });
    }

    pub(crate) fn on_right_click(&mut self, area: Rect, action: A) {
        self.targets.push(Target { area, is_right_click: true, action });
    }

    /// Lets something with its own kind of action draw here.
    pub(super) fn nest<B>(&mut self, wrap: impl Fn(B) -> A, draw: impl FnOnce(&mut Canvas<B>)) {
        let mut inner = Canvas::new(self.buffer, self.look, self.scale);
        draw(&mut inner);
        let wrapped = |Target { area, is_right_click, action }| Target {
            area,
            is_right_click,
            action: wrap(action),
        };
        self.targets.extend(inner.targets.into_iter().map(wrapped));
    }
}
