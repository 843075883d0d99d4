use std::fs;
use std::path::PathBuf;

use super::{load_settings, save_setting};
use crate::i18n::{Language, Say};
use crate::settings::{DefaultRules, Setting, Settings, ThemeName};
use crate::storage::Problem;

struct SettingsFile {
    path: PathBuf,
    _folder: tempfile::TempDir,
}

impl SettingsFile {
    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        fs::write(&path, bytes).unwrap();
        Self { path, _folder: folder }
    }

    fn settings(&self) -> Settings {
        let mut settings = Settings::new(Language::English);
        load_settings(&self.path, &mut settings);
        settings
    }

    /// Loads the settings file and returns its error messages. Each message is trimmed to start at
    /// the line number, so that tests don't depend on the file's path.
    fn problems(&self) -> Vec<String> {
        let problems = load_settings(&self.path, &mut Settings::new(Language::English));
        let said = problems.iter().map(|problem| problem.say(Language::English));
        said.map(|text| text.split_once(", line ").unwrap().1.to_owned()).collect()
    }

    fn save(&self, setting: Setting, value: &str) -> Result<(), Problem> {
        save_setting(Some(&self.path), setting, value)
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }
}

fn utf_16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_file_edited_by_hand_is_understood() {
    let file = SettingsFile::with(
        "\u{feff}# mine\r\nlanguage = \"KO\"\r\nTheme = Mono # grey\r\nascii = True\r\n\r\nmouse='false'\rclock=false\nrules = \"Original\"",
    );
    let expected = Settings {
        theme: ThemeName::Mono,
        rules: DefaultRules::Original,
        ascii: true,
        mouse: false,
        clock: false,
        ..Settings::new(Language::Korean)
    };
    assert_eq!(file.settings(), expected);
    assert_eq!(file.problems(), [""; 0]);
}

#[test]
fn a_bad_line_names_the_key_and_the_choices_and_costs_only_itself() {
    let file = SettingsFile::with("rules = \"pink\"\ncolour = 1\nwhat\nand a fourth\nascii = true");
    assert_eq!(
        file.problems(),
        [
            "1: rules can't be 'pink'. The choices are classic, original.",
            "2: unknown key 'colour'. The keys are language, theme, ascii, animation, mouse, rules, spoken, clock.",
            "3: 'what' isn't of the form key = value.",
        ]
    );
    assert!(file.settings().ascii);
}

#[test]
fn whatever_is_valid_toml_is_read_and_stays_valid() {
    let text = "theme = \"\"\"\nmono\"\"\"\n\"lang\\u0075age\" = 'ko'\n[input]\nmouse = false\nkeys = [\n  1,\n]\n";
    let file = SettingsFile::with(text);
    assert_eq!(
        file.settings(),
        Settings { theme: ThemeName::Mono, mouse: false, ..Settings::new(Language::Korean) }
    );
    assert!(matches!(&file.problems()[..], [problem] if problem.starts_with("6: unknown key")));
    file.save(Setting::Theme, "default").unwrap();
    file.save(Setting::Ascii, "true").unwrap();
    file.save(Setting::Mouse, "true").unwrap();
    assert_eq!(
        file.text(),
        "theme = \"default\"\n\"lang\\u0075age\" = 'ko'\nascii = true\n[input]\nmouse = true\nkeys = [\n  1,\n]\n"
    );
}

#[test]
fn saving_keeps_comments_line_endings_and_other_lines() {
    for (old, new) in [
        (
            "# mine\r\nTheme  = 'Mono' # grey\r\nfuture = 1",
            "# mine\r\nTheme  = \"default\" # grey\r\nfuture = 1\r\n",
        ),
        ("# only a comment", "# only a comment\ntheme = \"default\"\n"),
    ] {
        let file = SettingsFile::with(old);
        file.save(Setting::Theme, "default").unwrap();
        assert_eq!(file.text(), new);
    }
}

#[test]
fn utf_16_is_read_only_with_its_mark() {
    let file = SettingsFile::with(utf_16("\u{feff}# 내 설정 파일입니다\r\nascii = true\r\n"));
    assert!(file.settings().ascii && file.problems().is_empty());
    file.save(Setting::Mouse, "false").unwrap();
    assert_eq!(file.text(), "# 내 설정 파일입니다\r\nascii = true\r\nmouse = false\r\n");

    let unmarked = SettingsFile::with(utf_16("ascii = true"));
    assert_eq!(unmarked.problems(), ["1: this isn't UTF-8 text."]);
}

#[test]
fn a_file_that_cannot_be_written_back_faithfully_is_read_but_left_alone() {
    let cases: [(&[u8], usize); 5] = [
        (b"ascii = true\n# \xbc\xb3\xc1\xa4\n", 2),
        (b"ascii = true\n\ntheme = mono\n", 3),
        (b"ascii = true\nascii = true\n", 2),
        (b"ascii = true\n[mouse]\nspeed = 1\n", 2),
        (b"a.x = 1\nascii = true\na.y = 2\n", 2),
    ];
    for (bytes, line_to_mend) in cases {
        let file = SettingsFile::with(bytes);
        let refusal = file.save(Setting::Mouse, "false");
        assert!(
            matches!(refusal, Err(Problem::SettingNotSaved(_, line)) if line == line_to_mend),
            "{refusal:?} for {}",
            bytes.escape_ascii()
        );
        assert_eq!(fs::read(&file.path).unwrap(), bytes);
        assert!(file.settings().ascii);
    }
}

proptest::proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_setting_is_saved_or_else_the_file_is_untouched(old in "((theme|Theme|Mouse|\\[a\\]|.{0,2}) ?= ?(\"mono\"|1|True|.{0,2})( #.{0,2})?\r?\n){0,3}") {
        let file = SettingsFile::with(&old);
        if file.save(Setting::Theme, "colorblind").is_ok() {
            proptest::prop_assert_eq!(file.settings().theme, ThemeName::Colorblind);
        } else {
            proptest::prop_assert_eq!(file.text(), old);
        }
    }
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_modes_and_new_folders_are_private() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("config.toml");
    let target = folder.path().join("dots/mine");
    let mode = |path: &std::path::Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("dots/mine", &link).unwrap();
    save_setting(Some(&link), Setting::Mouse, "false").unwrap();
    fs::set_permissions(&target, PermissionsExt::from_mode(0o640)).unwrap();
    save_setting(Some(&link), Setting::Mouse, "true").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "mouse = true\n");
    assert_eq!([mode(&target), mode(target.parent().unwrap())], [0o640, 0o700]);
}

#[test]
fn text_copied_from_a_web_page_is_read_and_can_be_saved() {
    let file =
        SettingsFile::with("language\u{a0}=\u{a0}\"ko\"\u{a0}\ntheme =\u{3000}“mono” # “grey”\n");
    assert_eq!(
        file.settings(),
        Settings { theme: ThemeName::Mono, ..Settings::new(Language::Korean) }
    );
    file.save(Setting::Theme, "light").unwrap();
    assert_eq!(file.text(), "language = \"ko\" \ntheme = \"light\" # “grey”\n");
}
