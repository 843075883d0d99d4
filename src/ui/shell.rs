//! Hosts a screen, and adds the help, the menu, the message bar and the footer.
//!
//! It takes input and the time, and returns `Effect`s, so tests need no terminal.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::command_line;
use super::hit_map::MouseButton;
use super::intent::{Effect, Intent};
use super::keymap::lookup;
use super::layout::{MESSAGE_ROWS, Regions};
use super::repeat_guard::{Press, RepeatGuard, confirms};
use super::widgets::{
    AsciiOnly, Backdrop, CommandLine, DialogState, DialogView, Fade, Footer, Header, MessageBar,
    TooSmall,
};
use super::{
    Binding, ColorDepth, Context, HitMap, Input, Key, Look, Request, Scale, Screens, Surroundings,
    Unbound, menu,
};
use crate::i18n::{Message, Phrase, say};
use crate::settings::{Setting, Settings};

const SPINNER_STEP: Duration = Duration::from_millis(125);

/// What the shell has put over the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Overlay {
    Help,
    Menu,
}

pub(crate) struct Shell<'a, S: Screens> {
    pub(super) screen: &'a mut S,
    pub(crate) settings: Settings,
    pub(crate) messages: Vec<Message>,
    guard: RepeatGuard,
    pub(super) color_depth: ColorDepth,
    spinner: char,
    has_clicked: bool,
    now: Duration,
    /// The help or the menu, if one is open.
    overlay: Option<Overlay>,
    command_line: Option<String>,
    dialog_state: DialogState,
    effects: Vec<Effect>,
    /// The area of the window when it was last drawn.
    window: Rect,
    hits: HitMap<S::Action>,
}

impl<'a, S: Screens> Shell<'a, S> {
    /// Draw once before any input, since what input does depends on the window's size.
    pub(crate) fn new(screen: &'a mut S, settings: Settings, color_depth: ColorDepth) -> Self {
        let mut shell = Self {
            screen,
            settings,
            messages: Vec::new(),
            guard: RepeatGuard::default(),
            color_depth,
            spinner: ' ',
            has_clicked: false,
            now: Duration::ZERO,
            overlay: None,
            command_line: None,
            dialog_state: DialogState::default(),
            effects: Vec::new(),
            window: Rect::ZERO,
            hits: HitMap::new(),
        };
        shell.with_context(Duration::ZERO, |screens, context| screens.top_mut().enter(context));
        shell
    }

    pub(super) fn look(&self) -> Look {
        let scale = Scale::of(self.window.as_size()).unwrap_or(Scale::Compact);
        let width = self.window.width.min(scale.most().width);
        let Self { settings, color_depth, spinner, has_clicked, .. } = *self;
        Look { settings, color_depth, scale, width, spinner, has_clicked }
    }

    /// Advances the spinner and the screen's animations to `now`.
    pub(crate) fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.spinner =
            ['|', '/', '-', '\\'][(now.as_millis() / SPINNER_STEP.as_millis() % 4) as usize];
        self.now = self.now.max(now);
        let surroundings =
            Surroundings { is_covered: self.overlay.is_some(), settings: self.settings };
        let screen = self.screen.top_mut();
        let for_screen = screen
            .tick(self.now, surroundings)
            .or_else(|| screen.outline().is_busy.then_some(SPINNER_STEP));
        let for_guard = self.guard.deadline().map(|deadline| deadline.saturating_sub(self.now));
        for_screen.into_iter().chain(for_guard).min()
    }

    pub(crate) fn receive(&mut self, event: S::Event, now: Duration) {
        self.with_context(now, |screen, context| screen.top_mut().receive(event, context));
    }

    pub(crate) fn handle(&mut self, input: Input, now: Duration) -> Vec<Effect> {
        self.has_clicked |=
            matches!(input, Input::Click(_) | Input::RightClick(_) | Input::Scroll(_));
        let press = Press { input, time: now };
        if let Some(held_back) = self.guard.settle_before(&press) {
            self.take(held_back);
        }
        if let Some(press) =
            self.guard.admit(press).filter(|_| !self.effects.contains(&Effect::Close))
        {
            self.take(press);
        }
        std::mem::take(&mut self.effects)
    }

    /// Call this when the wait that [`Shell::tick`] returned has passed with no input.
    pub(crate) fn release_held_key(&mut self, now: Duration) -> Vec<Effect> {
        if let Some(press) = self.guard.release(now) {
            self.take(press);
        }
        std::mem::take(&mut self.effects)
    }

    fn take(&mut self, press: Press) {
        let Press { input, time: now } = press.clone();
        let dialog_before = self.open_dialog();
        if self.screen.top_mut().finish_animation() && confirms(&input) {
            // The result has only now come into view, and must be read before it is dismissed.
            self.guard.raise(press);
        } else if let Some(intent) = self.interpret(input.clone()) {
            self.guard.lower();
            let ignores_repeat = self.act(intent, now);
            let changed_dialog = self.open_dialog() != dialog_before
                && (dialog_before.is_some() || confirms(&input));
            // People press Esc twice on purpose, to close a dialog and open the menu.
            if (ignores_repeat || changed_dialog) && input != Input::Key(Key::Esc) {
                self.guard.raise(press);
            }
        }
        if self.open_dialog() != dialog_before {
            self.dialog_state = DialogState::default();
        }
    }

    fn interpret(&mut self, input: Input) -> Option<Intent<S::Action>> {
        if let Input::Key(key) = input
            && let Some(intent) = lookup(&Self::keys_that_always_work(), key)
        {
            return Some(intent);
        }
        let Some(regions) = Regions::of(self.window) else {
            return matches!(input, Input::Key(Key::Char('q' | 'Q')))
                .then_some(Intent::Effect(Effect::Quit));
        };

        let dialog = self.dialog(regions);
        let screen = self.screen.top();
        let typed = self.command_line.as_deref();
        let intent = match input {
            Input::Key(key) if dialog.is_some() => lookup(&self.keymap(dialog.as_ref()), key),
            Input::Key(key) => {
                let edited = typed.and_then(|line| command_line::edit(line, key));
                let unbound = || screen.interpret(Unbound::Key(key)).filter(|_| typed.is_none());
                edited
                    .or_else(|| lookup(&self.keymap(None), key))
                    .or_else(|| unbound().map(Intent::Screen))
            }
            Input::Click(at) => self.hits.intent_at(at, MouseButton::Left),
            Input::RightClick(at) => self.hits.intent_at(at, MouseButton::Right),
            Input::Scroll(by) => dialog.map(|dialog| dialog.scroll(by)),
            Input::Paste(text) => match (typed, screen.interpret(Unbound::Paste(&text))) {
                (Some(line), _) if dialog.is_none() => Some(command_line::paste(line, &text)),
                (_, Some(action)) if dialog.is_none() => Some(Intent::Screen(action)),
                _ => return self.refuse(say!(shell_paste_ignored)),
            },
            Input::Syllable => return self.refuse(say!(shell_input_method)),
        };
        // A long message hides part of the game, so any input clears it.
        if self.message_bar().height() > MESSAGE_ROWS + regions.gap.height {
            self.messages.clear();
        }
        intent
    }

    fn refuse(&mut self, reason: Phrase) -> Option<Intent<S::Action>> {
        self.messages = vec![Message::info(reason)];
        None
    }

    /// Carries out `intent`.
    fn act(&mut self, intent: Intent<S::Action>, now: Duration) -> bool {
        match intent {
            Intent::Screen(action) => {
                self.overlay = None;
                self.command_line = None;
                return self.with_context(now, |screen, context| {
                    screen.top_mut().update(action, context);
                    screen.navigate(context);
                    context.ignores_repeat
                        || matches!(context.request, Some(Request::OpenHelp | Request::Close))
                });
            }
            Intent::EditCommand(line) => self.command_line = line,
            Intent::RunCommand => {
                let line = self.command_line.take().unwrap_or_default();
                let action = self.screen.top().interpret(Unbound::Command(&line));
                return action.is_some_and(|action| self.act(Intent::Screen(action), now));
            }
            Intent::Help if self.overlay != Some(Overlay::Help) => {
                self.overlay = Some(Overlay::Help);
            }
            Intent::Help | Intent::Close => self.overlay = None,
            Intent::Menu => self.overlay = Some(Overlay::Menu),
            Intent::NextValue(setting) => {
                self.settings.step_forwards(setting);
                self.effects.push(Effect::Save(setting));
            }
            Intent::PreviousValue(setting) => {
                self.settings.step_backwards(setting);
                self.effects.push(Effect::Save(setting));
            }
            Intent::MoveInDialog(state) => self.dialog_state = state,
            Intent::Effect(effect) => self.effects.push(effect),
        }
        false
    }

    fn with_context<R>(
        &mut self,
        now: Duration,
        call: impl FnOnce(&mut S, &mut Context) -> R,
    ) -> R {
        // An input may have been read before the last tick.
        self.now = self.now.max(now);
        let mut context =
            Context { now: self.now, animates: self.settings.animation, ..Context::default() };
        let result = call(self.screen, &mut context);
        if context.clears_messages || !context.messages.is_empty() {
            self.messages = context.messages;
        }
        match context.request {
            Some(Request::OpenHelp) => self.overlay = Some(Overlay::Help),
            Some(Request::TypeCommand(start)) => self.command_line = Some(start.to_owned()),
            Some(Request::Close) => self.effects.push(Effect::Close),
            None => {}
        }
        result
    }

    fn keys_that_always_work() -> Vec<Binding<S::Action>> {
        let effect =
            |letter, effect, help| Binding::new(&[Key::Ctrl(letter)], Intent::Effect(effect), help);
        let mut bindings = vec![
            Binding::new(
                &[Key::F(2)],
                Intent::NextValue(Setting::Language),
                say!(shell_language_help),
            ),
            effect('c', Effect::Quit, say!(shell_quit_help)),
            effect('l', Effect::Redraw, say!(shell_redraw_help)),
        ];
        bindings.extend(cfg!(unix).then(|| effect('z', Effect::Suspend, say!(shell_suspend_help))));
        bindings
    }

    fn keymap(&self, dialog: Option<&DialogView<S::Action>>) -> Vec<Binding<S::Action>> {
        let mut bindings = match dialog {
            Some(dialog) => dialog.keymap(),
            None if self.command_line.is_some() => command_line::bindings(),
            None => self.screen.top().keymap(),
        };
        let menu = Binding::new(&[Key::Esc], Intent::Menu, say!(shell_menu_help))
            .footer(say!(shell_menu_key));
        bindings.push(menu.when(lookup(&bindings, Key::Esc).is_none()));
        let help = Binding::new(&[Key::Char('?'), Key::F(1)], Intent::Help, say!(shell_help_help));
        bindings.push(if self.overlay == Some(Overlay::Help) {
            help
        } else {
            help.footer(say!(shell_help_key))
        });
        bindings
    }

    /// The title of the open dialog, which tells it from any other.
    pub(super) fn open_dialog(&self) -> Option<Phrase> {
        match self.overlay {
            Some(Overlay::Menu) => Some(say!(menu)),
            Some(Overlay::Help) => Some(say!(help)),
            None => Some(self.screen.top().dialog(self.look())?.title),
        }
    }

    pub(super) fn dialog(&self, regions: Regions) -> Option<DialogView<S::Action>> {
        let dialog = match self.overlay {
            Some(Overlay::Menu) => menu::menu(self.screen.top(), self.look()),
            Some(Overlay::Help) => {
                let mut keymap = self.keymap(None);
                keymap.extend(Self::keys_that_always_work());
                menu::help(self.screen.top(), &keymap, self.look())
            }
            None => self.screen.top().dialog(self.look())?,
        };
        Some(DialogView::new(dialog, self.dialog_state, self.rows_with_dialog(regions)[0]))
    }

    /// The keys that do something now.
    #[cfg(test)]
    pub(super) fn bound_keys(&self) -> Vec<Key> {
        let dialog = Regions::of(self.window).and_then(|regions| self.dialog(regions));
        let bindings = self.keymap(dialog.as_ref()).into_iter().filter(|binding| binding.applies);
        bindings.flat_map(|binding| binding.keys).map(|(key, _)| key).collect()
    }

    pub(crate) fn has_error(&self) -> bool {
        self.messages.iter().any(|message| message.is_error)
    }

    fn message_bar(&self) -> MessageBar {
        let outline = self.screen.top().outline();
        let mut messages = self.messages.clone();
        if messages.is_empty() && self.open_dialog().is_none() {
            messages.extend(outline.resting_message);
            messages.extend(outline.compact_message.filter(|_| self.look().is_compact()));
        }
        messages.extend(outline.lasting_error.filter(|error| !self.messages.contains(error)));
        MessageBar::new(self.look(), self.look().width, &messages)
    }

    /// An error gets rows of its own, so that the dialog can't hide it.
    fn rows_with_dialog(&self, regions: Regions) -> [Rect; 3] {
        let error_rows = if self.has_error() { self.message_bar().height().min(5) } else { 0 };
        regions.whole.layout(&Layout::vertical([Fill(1), Length(error_rows), Length(1)]))
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame) {
        self.window = frame.area();
        match Regions::of(self.window) {
            Some(regions) => self.hits = self.draw_regions(frame, regions),
            None => frame.render_widget(TooSmall(self.look()), self.window),
        }
        frame.render_widget(Backdrop(self.look()), self.window);
        if self.settings.ascii {
            frame.render_widget(AsciiOnly, self.window);
        }
    }

    fn draw_regions(&self, frame: &mut Frame, regions: Regions) -> HitMap<S::Action> {
        let look = self.look();
        let dialog = self.dialog(regions);
        let mut hits = HitMap::new();
        if !dialog.as_ref().is_some_and(DialogView::is_page) {
            let outline = self.screen.top().outline();
            frame.render_widget(Header(look, [outline.name, outline.subject]), regions.header);
            hits = self.screen.top().draw(frame, regions.body, look);
        }
        let mut footer = regions.footer;
        let bar = self.message_bar();
        if let Some(dialog) = &dialog {
            let [above, errors, last_row] = self.rows_with_dialog(regions);
            // Nothing behind a dialog can be clicked.
            hits = HitMap::new();
            footer = last_row;
            frame.render_widget(Fade(look), above);
            dialog.draw(frame, above, &mut hits);
            frame.render_widget(bar, errors);
        } else if let Some(typed) = &self.command_line {
            frame.render_widget(CommandLine(look, typed), regions.messages);
        } else {
            let height = bar.height().clamp(MESSAGE_ROWS, regions.messages.bottom());
            frame.render_widget(
                bar,
                Rect { y: regions.messages.bottom() - height, height, ..regions.messages },
            );
        }
        frame.render_widget(
            Footer { look, bindings: &self.keymap(dialog.as_ref()), hits: &mut hits },
            footer,
        );
        hits
    }
}
