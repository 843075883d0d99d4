//! The two dialogs that every screen has: the menu and the help.

use ratatui::style::Style;
use ratatui::text::Span;
use strum::VariantArray;

use super::intent::Intent;
use super::keymap::HelpSection;
use super::{Binding, Choice, Dialog, Look, Page, Screen};
use crate::i18n::{Phrase, padded, say, width};
use crate::settings::{DefaultRules, Setting, Settings, ThemeName};

pub(super) fn menu<A: Clone, E>(
    screen: &dyn Screen<Action = A, Event = E>,
    look: Look,
) -> Dialog<A> {
    let settings = look.settings;
    let outline = screen.outline();
    let mut own = outline.menu;
    let leave = own.pop();
    let mut choices = vec![Choice::new(say!(menu_continue), Intent::Close)];
    choices.extend(own);

    let shown = Setting::VARIANTS
        .iter()
        .copied()
        .filter(|&setting| outline.offers_rules_setting || setting != Setting::Rules);
    let options = shown.filter_map(|setting| {
        let (label, value) = describe(setting, settings)?;
        Some(
            Choice::new(label, Intent::NextValue(setting))
                .stepping(value, Intent::PreviousValue(setting)),
        )
    });
    add_group(&mut choices, options);
    add_group(&mut choices, [Choice::new(say!(help), Intent::Help)].into_iter().chain(leave));
    // The small footer drops some buttons, which a mouse must still reach.
    if look.is_compact() && settings.mouse {
        let buttons =
            screen.keymap().into_iter().filter(|binding| binding.applies).filter_map(|binding| {
                let (keys, word) = binding.footer.clone()?;
                Some(Choice::new(word.then(" · ", keys), binding.button()?))
            });
        add_group(&mut choices, buttons);
    }
    Dialog::question(Look { width: 40, ..look }, say!(menu))
        .listed()
        .choices(choices)
        .cancel(Intent::Close)
}

fn add_group<A>(choices: &mut Vec<Choice<A>>, group: impl IntoIterator<Item = Choice<A>>) {
    for (index, mut choice) in group.into_iter().enumerate() {
        choice.starts_group = index == 0;
        choices.push(choice);
    }
}

fn describe(setting: Setting, settings: Settings) -> Option<(Phrase, Phrase)> {
    let switch = |is_on| if is_on { say!(shell_on) } else { say!(shell_off) };
    Some(match setting {
        // Turning it on would leave no menu to turn it off with.
        Setting::Spoken => return None,
        // The puzzle has a key for it.
        #[allow(clippy::match_same_arms)]
        Setting::Clock => return None,
        Setting::Language => (say!(shell_language), say!(shell_own_language)),
        Setting::Theme => match settings.theme {
            ThemeName::Default => (say!(shell_theme), say!(shell_default_theme)),
            ThemeName::Colorblind => (say!(shell_theme), say!(shell_colorblind)),
            ThemeName::Mono => (say!(shell_theme), say!(shell_mono)),
            ThemeName::Light => (say!(shell_theme), say!(shell_light)),
        },
        Setting::Ascii => (say!(shell_ascii), switch(settings.ascii)),
        Setting::Animation => (say!(shell_animation), switch(settings.animation)),
        Setting::Mouse => (say!(shell_mouse), switch(settings.mouse)),
        Setting::Rules => match settings.rules {
            DefaultRules::Classic => (say!(shell_rules), say!(shell_classic)),
            DefaultRules::Original => (say!(shell_rules), say!(shell_original)),
        },
    })
}

pub(super) fn help<A: Clone, E>(
    screen: &dyn Screen<Action = A, Event = E>,
    keymap: &[Binding<A>],
    look: Look,
) -> Dialog<A> {
    let mut dialog = Dialog::page(look, say!(help));
    screen.help(&mut dialog.body);
    dialog.body.heading(say!(keys));
    // A key can have several bindings, for different moments of the game. List the key once, with
    // all of its descriptions.
    let mut entries: Vec<(String, Vec<Phrase>)> = Vec::new();
    let mut in_order: Vec<_> =
        keymap.iter().filter(|it| it.section != HelpSection::Unlisted).collect();
    in_order.sort_by_key(|binding| binding.section);
    for binding in in_order {
        let keys = binding.key_names();
        match entries.iter_mut().find(|(listed, _)| *listed == keys) {
            Some((_, uses)) if uses.contains(&binding.help) => {}
            Some((_, uses)) => uses.push(binding.help.clone()),
            None => entries.push((keys, vec![binding.help.clone()])),
        }
    }
    for (keys, uses) in &entries {
        list_key(&mut dialog.body, keys, &Phrase::joined(uses, " / "));
    }
    screen.more_help(&mut dialog.body);
    dialog.closable(Intent::Close)
}

fn list_key(page: &mut Page, keys: &str, help: &Phrase) {
    let column = page.width / 3;
    let bold = Style::new().bold();
    if width(keys) < column {
        return page.item(Span::styled(padded(keys, column), bold), help, Style::new());
    }
    page.styled(keys, bold);
    page.item(Span::raw(padded("", column)), help, Style::new());
}
