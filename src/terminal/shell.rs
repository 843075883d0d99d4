//! Routes input to a screen, and gives it help, a menu, a message bar and a footer.
//!
//! It takes input and the time and returns effects, so it runs without a terminal.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::canvas::Target;
use super::chrome::{self, Header, MessageBar, Regions};
use super::dialog_view::{Move, Place, Reply};
use super::input::Input;
use super::keymap::lookup;
use super::paint::{fade, keep_to_ascii};
use super::text::Text;
use super::{Binding, Canvas, Context, Dialog, Key, Look, Screen, menu};
use crate::language::Phrase;
use crate::message::Message;
use crate::storage::{Setting, Settings};

/// What only the event loop can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    /// The screen is done.
    Close,
    /// The whole program is to end.
    Quit,
    Suspend,
    Redraw,
    Save(Setting),
}

#[derive(Clone)]
pub(super) enum Intent<A> {
    Game(A),
    Help,
    Menu,
    Close,
    /// Steps a setting forwards or backwards.
    Change(Setting, bool),
    InDialog(Move),
    Effect(Effect),
}

impl<A> From<Reply<Intent<A>>> for Intent<A> {
    fn from(reply: Reply<Self>) -> Self {
        match reply {
            Reply::Move(step) => Self::InDialog(step),
            Reply::Act(intent) => intent,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Overlay {
    Help,
    Menu,
}

pub(super) struct Shell<'a, S> {
    pub(super) screen: &'a mut S,
    pub(super) settings: Settings,
    pub(super) size: Size,
    pub(super) messages: Vec<Message>,
    has_256_colors: bool,
    overlay: Option<Overlay>,
    place: Place,
    effects: Vec<Effect>,
}

impl<'a, S: Screen> Shell<'a, S> {
    pub(super) fn new(
        screen: &'a mut S,
        settings: Settings,
        size: Size,
        has_256_colors: bool,
    ) -> Self {
        let (messages, effects, place) = Default::default();
        let mut shell = Self {
            screen,
            settings,
            size,
            messages,
            has_256_colors,
            overlay: None,
            place,
            effects,
        };
        shell.with_context(Duration::ZERO, S::enter);
        shell
    }

    fn look(&self) -> Look {
        Look::new(self.settings, self.has_256_colors)
    }

    /// Lets time pass, and returns how soon it must run again.
    pub(super) fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.with_context(now, S::tick)
    }

    pub(super) fn handle(&mut self, input: Input, now: Duration) -> Vec<Effect> {
        let title_before = self.dialog_title();
        if let Some(intent) = self.interpret(input) {
            self.act(intent, now);
        }
        if self.dialog_title() != title_before {
            self.place = Place::default();
        }
        std::mem::take(&mut self.effects)
    }

    fn interpret(&mut self, input: Input) -> Option<Intent<S::Action>> {
        if let Input::Key(key) = input
            && let Some(intent) = lookup(&Self::keys_that_always_work(), key)
        {
            return Some(intent);
        }
        let Some(regions) = Regions::of(self.size) else {
            return matches!(input, Input::Key(Key::Char('q' | 'Q')))
                .then_some(Intent::Effect(Effect::Quit));
        };
        if self.screen.finish_animation() {
            return None;
        }
        let dialog = self.dialog(regions);
        let intent = match input {
            Input::Key(key) if dialog.is_some() => {
                lookup(&self.keymap(regions, dialog.as_ref()), key)
            }
            Input::Key(key) => {
                let captured = self.screen.capture(key).map(Intent::Game);
                let bound = || lookup(&self.keymap(regions, None), key);
                captured.or_else(bound).or_else(|| self.screen.unbound(key).map(Intent::Game))
            }
            Input::Click(at) => self.target_at(at, false),
            Input::RightClick(at) => self.target_at(at, true),
            Input::Scroll(by) => dialog.map(|_| Intent::InDialog(Move::Scroll(by.into()))),
            Input::Paste(text) => match self.screen.paste(&text).filter(|_| dialog.is_none()) {
                Some(action) => Some(Intent::Game(action)),
                None => return self.hint(Text::PasteIgnored),
            },
            Input::Syllable => return self.hint(Text::InputMethod),
        };
        // Long messages cover part of the game, so they stay only until the next input.
        if self.message_bar(regions).overflows() {
            self.messages.clear();
        }
        intent
    }

    fn hint(&mut self, text: Text) -> Option<Intent<S::Action>> {
        self.messages = vec![Message::info(text)];
        None
    }

    fn target_at(&self, at: Position, is_right_click: bool) -> Option<Intent<S::Action>> {
        let mut scratch = Buffer::empty(Rect::new(0, 0, self.size.width, self.size.height));
        let hit = |target: &Target<_>| {
            target.is_right_click == is_right_click && target.area.contains(at)
        };
        self.paint(&mut scratch).into_iter().rfind(hit).map(|target| target.action)
    }

    fn act(&mut self, intent: Intent<S::Action>, now: Duration) {
        match intent {
            Intent::Game(action) => {
                self.overlay = None;
                self.with_context(now, |screen, context| screen.update(action, context));
            }
            Intent::Help if self.overlay != Some(Overlay::Help) => {
                self.overlay = Some(Overlay::Help);
            }
            Intent::Help | Intent::Close => self.overlay = None,
            Intent::Menu => self.overlay = Some(Overlay::Menu),
            Intent::Change(setting, forwards) => {
                self.settings.cycle(setting, forwards);
                self.effects.push(Effect::Save(setting));
            }
            Intent::InDialog(step) => {
                if let Some(regions) = Regions::of(self.size)
                    && let Some(dialog) = self.dialog(regions)
                {
                    self.place = dialog.moved(self.dialog_area(regions), self.place, step);
                }
            }
            Intent::Effect(effect) => self.effects.push(effect),
        }
    }

    fn with_context<R>(
        &mut self,
        now: Duration,
        call: impl FnOnce(&mut S, &mut Context) -> R,
    ) -> R {
        let mut context = Context::new(now, self.settings);
        let result = call(self.screen, &mut context);
        if context.clears_messages || !context.messages.is_empty() {
            self.messages = context.messages;
        }
        if context.opens_help {
            self.overlay = Some(Overlay::Help);
        }
        self.effects.extend(context.closes.then_some(Effect::Close));
        result
    }

    fn keys_that_always_work() -> Vec<Binding<Intent<S::Action>>> {
        let effect =
            |letter, effect, help| Binding::new(&[Key::Ctrl(letter)], Intent::Effect(effect), help);
        let mut bindings = vec![
            Binding::new(&[Key::F(2)], Intent::Change(Setting::Language, true), Text::LanguageHelp),
            effect('c', Effect::Quit, Text::QuitHelp),
            effect('l', Effect::Redraw, Text::RedrawHelp),
        ];
        bindings.extend(cfg!(unix).then(|| effect('z', Effect::Suspend, Text::SuspendHelp)));
        bindings
    }

    /// The keys of the dialog, or else of the screen, followed by those for the menu and the help.
    fn keymap(
        &self,
        regions: Regions,
        dialog: Option<&Dialog<Intent<S::Action>>>,
    ) -> Vec<Binding<Intent<S::Action>>> {
        let mut bindings: Vec<_> = match dialog {
            Some(dialog) => {
                let own = dialog.keymap(self.dialog_area(regions), self.place);
                own.into_iter().map(|binding| binding.map(Intent::from)).collect()
            }
            None => {
                self.screen.keymap().into_iter().map(|binding| binding.map(Intent::Game)).collect()
            }
        };
        let menu =
            Binding::new(&[Key::Esc], Intent::Menu, Text::MenuHelp).footer("Esc", Text::MenuKey);
        bindings.push(menu.when(lookup(&bindings, Key::Esc).is_none()));
        let help = Binding::new(&[Key::Char('?'), Key::F(1)], Intent::Help, Text::HelpHelp);
        bindings.push(if self.overlay == Some(Overlay::Help) {
            help
        } else {
            help.footer("?", Text::HelpKey)
        });
        bindings
    }

    fn dialog(&self, regions: Regions) -> Option<Dialog<Intent<S::Action>>> {
        let (look, width) = (self.look(), regions.whole.width);
        match self.overlay {
            Some(Overlay::Menu) => {
                Some(menu::menu(self.screen, self.settings, look, regions.scale))
            }
            Some(Overlay::Help) => {
                let mut keymap = self.keymap(regions, None);
                keymap.extend(Self::keys_that_always_work());
                Some(menu::help(self.screen, &keymap, look, width))
            }
            None => self.screen.dialog(look, width).map(|dialog| dialog.map(Intent::Game)),
        }
    }

    #[cfg(test)]
    pub(super) fn has_dialog(&self) -> bool {
        self.dialog_title().is_some()
    }

    fn dialog_title(&self) -> Option<Phrase> {
        Some(self.dialog(Regions::of(self.size)?)?.title)
    }

    pub(super) fn has_error(&self) -> bool {
        self.messages.iter().any(|message| message.is_error)
    }

    fn message_bar(&self, regions: Regions) -> MessageBar {
        MessageBar::new(self.look(), regions.whole.width, &self.messages)
    }

    /// Everything above the footer's last row, less the rows of an error, which must stay in view.
    fn dialog_area(&self, regions: Regions) -> Rect {
        let error_rows =
            if self.has_error() { self.message_bar(regions).height().min(5) } else { 0 };
        Rect { height: regions.whole.height - 1 - error_rows, ..regions.whole }
    }

    pub(super) fn draw(&self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.width, self.size.height));
        self.paint(&mut buffer);
        if self.settings.ascii {
            keep_to_ascii(&mut buffer);
        }
        buffer
    }

    fn paint(&self, buffer: &mut Buffer) -> Vec<Target<Intent<S::Action>>> {
        let look = self.look();
        let Some(regions) = Regions::of(self.size) else {
            chrome::draw_too_small(buffer, look);
            return Vec::new();
        };
        let mut canvas = Canvas::new(buffer, look, regions.scale);
        let dialog = self.dialog(regions);
        if dialog.as_ref().is_none_or(|dialog| !dialog.is_page) {
            canvas.render(Header { look, title: self.screen.title() }, regions.header);
            canvas.nest(Intent::Game, |canvas| self.screen.draw(canvas, regions.body));
        }
        let mut footer = regions.footer;
        match (&dialog, self.screen.command_line()) {
            (Some(dialog), _) => {
                let area = self.dialog_area(regions);
                footer = Rect { y: footer.bottom() - 1, height: 1, ..footer };
                canvas.targets.clear();
                fade(canvas.buffer, look);
                canvas.nest(Intent::from, |canvas| dialog.draw(canvas, area, self.place));
                let below = Rect { y: area.bottom(), height: footer.y - area.bottom(), ..area };
                self.message_bar(regions).draw_within(below, canvas.buffer);
            }
            (None, Some(typed)) => {
                chrome::draw_command_line(canvas.buffer, regions.messages, look, typed);
            }
            (None, None) => canvas.render(self.message_bar(regions), regions.messages),
        }
        chrome::draw_footer(&mut canvas, footer, &self.keymap(regions, dialog.as_ref()), 2);
        canvas.targets
    }
}
