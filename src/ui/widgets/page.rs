//! Widgets from top to bottom. Unlike ratatui's, a page knows its height, which a dialog needs.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, LineGauge, Paragraph, Widget};

use super::{AsciiOnly, wrap};
use crate::i18n::{Say, padded, width};
use crate::settings::Settings;
use crate::ui::{ColorDepth, Look, Scale};

type Draw = Box<dyn Fn(Rect, &mut Buffer)>;

/// One row of a bar chart: a label, a gauge and a figure.
pub(crate) struct Bar {
    pub(crate) label: String,
    /// How much of the gauge is filled, from 0 to 1.
    pub(crate) share: f64,
    pub(crate) figure: String,
    pub(crate) style: Style,
}

pub(crate) struct Page {
    pub(crate) look: Look,
    pub(crate) width: u16,
    is_plain: bool,
    height: u16,
    parts: Vec<(Rect, Draw)>,
}

impl Page {
    pub(crate) fn new(look: Look, width: u16) -> Self {
        Self { look, width, is_plain: false, height: 0, parts: Vec::new() }
    }

    /// Creates a page, 72 columns wide, that will be printed as plain text and not drawn on the
    /// screen.
    pub(crate) fn for_printing(settings: Settings) -> Self {
        let width = 72;
        Self::new(
            Look {
                settings,
                color_depth: ColorDepth::Ansi16,
                scale: Scale::Standard,
                width,
                spinner: ' ',
                has_clicked: false,
            },
            width,
        )
    }

    /// Makes the page skip any charts that are added later, because a screen reader can't read
    /// them.
    pub(crate) fn without_charts(self) -> Self {
        Self { is_plain: true, ..self }
    }

    pub(crate) fn height(&self) -> u16 {
        self.height
    }

    pub(crate) fn push(&mut self, rows: usize, widget: impl Widget + Clone + 'static) {
        self.draw(rows, move |area, buffer| widget.clone().render(area, buffer));
    }

    fn draw(&mut self, rows: usize, draw: impl Fn(Rect, &mut Buffer) + 'static) {
        let area = Rect::new(0, self.height, self.width, rows as u16);
        self.height = area.bottom();
        self.parts.push((area, Box::new(draw)));
    }

    /// A screen reader skips it, so give its figures as text too.
    pub(crate) fn chart(&mut self, rows: usize, widget: impl Widget + Clone + 'static) {
        if !self.is_plain {
            self.push(rows, widget);
        }
    }

    pub(crate) fn line(&mut self, spans: impl IntoIterator<Item = Span<'static>>) {
        self.push(1, Paragraph::new(Line::from_iter(spans)));
    }

    pub(crate) fn gap(&mut self) {
        self.height += u16::from(self.height > 0);
    }

    pub(crate) fn styled(&mut self, text: impl Say, style: Style) {
        self.item(Span::raw(""), text, style);
    }

    pub(crate) fn text(&mut self, text: impl Say) {
        self.styled(text, Style::new());
    }

    pub(crate) fn note(&mut self, text: impl Say) {
        self.styled(text, self.look.dim());
    }

    pub(crate) fn heading(&mut self, text: impl Say) {
        self.gap();
        self.styled(text, self.look.accent());
    }

    /// Adds `text` with a prefix, `lead`, such as a bullet.
    pub(crate) fn item(&mut self, lead: Span<'static>, text: impl Say, style: Style) {
        let indent = width(&lead.content);
        let leads = std::iter::once(lead).chain(std::iter::repeat(Span::raw(padded("", indent))));
        for (lead, line) in leads.zip(wrap(&self.look.say(text), self.width.saturating_sub(indent)))
        {
            self.line([lead, Span::styled(line, style)]);
        }
    }

    pub(crate) fn banner(&mut self, text: impl Say, style: Style) {
        self.push(1, Line::styled(self.look.say(text), style).centered());
    }

    pub(crate) fn centered(&mut self, text: impl Say, style: Style) {
        for line in wrap(&self.look.say(text), self.width) {
            self.banner(line, style);
        }
    }

    pub(crate) fn pair(&mut self, label: impl Say, value: impl Say, style: Style) {
        let label = Span::styled(self.look.say(label), self.look.dim());
        let value = Span::styled(self.look.say(value), style);
        self.push(1, Block::new().title(Line::from(value).right_aligned()).title(label));
    }

    /// Adds a progress bar across the page. `share` is the filled fraction, from 0 to 1.
    pub(crate) fn progress(&mut self, share: f64, style: Style) {
        let filled = (share.clamp(0.0, 1.0) * f64::from(self.width)) as u16;
        self.line([
            Span::styled("━".repeat(filled.into()), style),
            Span::styled("─".repeat((self.width - filled).into()), self.look.faint()),
        ]);
    }

    /// Adds a bar chart.
    pub(crate) fn bars(&mut self, bars: Vec<Bar>) {
        let is_chart = bars.len() > 1 && !self.is_plain;
        for bar in bars {
            if is_chart {
                self.bar(bar);
            } else {
                self.text(format!("{}: {}", bar.label.trim_end(), bar.figure.trim()));
            }
        }
    }

    fn bar(&mut self, Bar { label, share, figure, style }: Bar) {
        let length = self.width.saturating_sub(width(&label) + width(&figure) + 2).clamp(1, 40);
        let columns = Layout::horizontal([width(&label) + 1 + length, width(&figure)]).spacing(1);
        // `LineGauge` rounds down, so half a cell is added against rounding error.
        let cells = (share * f64::from(length)).round().max(share.ceil()) + 0.5;
        let gauge = LineGauge::default()
            .label(label)
            .ratio((cells / f64::from(length)).min(1.0))
            .filled_symbol("■")
            .filled_style(style)
            .unfilled_symbol("·")
            .unfilled_style(self.look.faint());
        self.draw(1, move |area, buffer| {
            let [left, right] = area.layout(&columns);
            (&gauge).render(left, buffer);
            figure.as_str().render(right, buffer);
        });
    }

    pub(super) fn render_from(&self, first: u16, area: Rect, buffer: &mut Buffer) {
        let whole = self.to_buffer();
        for at in area.positions() {
            if let Some(cell) = whole.cell((at.x - area.x, at.y - area.y + first)) {
                buffer[at] = cell.clone();
            }
        }
    }

    fn to_buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.width, self.height));
        self.parts.iter().for_each(|(area, draw)| draw(*area, &mut buffer));
        buffer
    }

    /// The page as text without styles, for printing.
    pub(crate) fn to_text(&self) -> String {
        let mut buffer = self.to_buffer();
        if self.look.settings.ascii {
            AsciiOnly.render(buffer.area, &mut buffer);
        }
        // Skips the second cell of a wide character.
        let append = |text: String, (x, cell): (u16, &Cell)| {
            if width(&text) > x { text } else { text + cell.symbol() }
        };
        let rows = buffer
            .content
            .chunks(self.width.into())
            .map(|cells| (0..).zip(cells).fold(String::new(), append));
        rows.map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }
}

impl Widget for &Page {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.render_from(0, area, buffer);
    }
}
