//! The errors that can occur when reading or writing files. The game carries on after any of them.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::i18n::{Phrase, texts};

texts! {
    pub(crate) enum Problem {
        NoHome => "홈 폴더를 찾을 수 없어 아무것도 저장하지 못합니다.",
            "There is no home folder, so nothing can be saved.";
        Unwritable(path: String, cause: Phrase) =>
            "저장하지 못했지만 게임은 계속할 수 있습니다. 원인: {cause} ({path})",
            "Can't save, but play goes on: {cause} ({path})";
        Unreadable(path: String, cause: Phrase) =>
            "파일을 읽지 못했습니다. 원인: {cause} ({path})", "Can't read {path}: {cause}";
        SetAside(path: String) => "저장된 게임이 손상되어 다른 이름으로 옮겨두었습니다: {path}",
            "The saved game was damaged, so it was set aside as {path}";
        Newer(path: String) =>
            "상위 버전에서 저장한 게임이라 그대로 두었습니다. 같은 설정의 게임은 저장되지 않습니다: {path}",
            "A newer version saved this game, so it is left untouched, and games with its set-up aren't saved: {path}";
        InUse => "같은 설정의 게임이 다른 창에 열려 있어 이 게임은 따로 저장합니다.", "A game with this set-up is open in another window, so this one is saved apart from it.";
        DailyInUse => "오늘의 게임이 다른 창에 열려 있습니다. 기록에는 그 창의 게임만 남습니다.", "Today's game is open in another window, and only that one is recorded.";
        EndNotSaved => "게임의 끝을 저장하지 못했습니다. 다음에는 마지막으로 저장된 곳부터 이어서 합니다.", "The end of the game couldn't be saved, so next time it resumes from its last save.";
        SkippedRecords(count: usize, path: String) => "읽을 수 없는 기록 {count}건을 건너뛰었습니다: {path}",
            "Records that can't be read were skipped ({count}): {path}";
        SettingNotSaved(path: String, line: usize) =>
            "이 설정은 이번 실행에만 적용됩니다. 저장하려면 {path} {line}번째 줄을 UTF-8 TOML에 맞게 고쳐주세요.",
            "This setting lasts only for this run. To save settings, mend line {line} of {path} (it must be TOML, in UTF-8).";
        BadSettingLine(path: String, line: usize, cause: Phrase) => "{path} {line}번째 줄: {cause}",
            "{path}, line {line}: {cause}";
    }
}

impl Problem {
    pub(super) fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::Unwritable(path.display().to_string(), io_cause(error))
    }

    pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::Unreadable(path.display().to_string(), io_cause(error))
    }
}

/// Describes `error` in both languages. The system's message is only in English, so common errors
/// are translated here. For any other error, the Korean text quotes the English message.
pub(crate) fn io_cause(error: &io::Error) -> Phrase {
    let english = error.to_string().split(" (os error").next().unwrap_or_default().to_owned();
    let korean = match error.kind() {
        ErrorKind::NotFound => "파일이나 폴더가 없습니다",
        ErrorKind::PermissionDenied => "권한이 없습니다",
        ErrorKind::ReadOnlyFilesystem => "읽기 전용 디스크입니다",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "디스크 공간이 부족합니다",
        ErrorKind::FileTooLarge => "파일이 너무 큽니다",
        ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
        ErrorKind::NotADirectory => "경로 중간에 폴더가 아닌 것이 있습니다",
        _ => &format!("운영체제 오류(원문: {english})"),
    };
    Phrase::from_fn(|language| language.pick(korean, &english).to_owned())
}
