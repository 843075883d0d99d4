//! The help and error texts that both programs' command lines share.

use crate::i18n::{Phrase, texts};

texts! {
    pub(super) enum Text {
        Usage => "사용법", "Usage";
        Options => "옵션", "Options";
        Commands => "명령", "Commands";
        Examples => "예시", "Examples";
        Help => "도움말을 보여줍니다", "Show this help";
        Version => "버전을 보여줍니다", "Show the version";
        Lang => "언어: ko, en", "Language: ko or en";
        Seed => "이 시드로 게임을 시작합니다(기록에는 남지 않습니다)", "Play this seed's game (kept out of the records)";
        Daily => "모두에게 똑같이 주어지는 오늘(UTC)의 게임을 합니다", "Play the game that everyone gets today (UTC)";
        New => "저장된 게임 대신 새 게임을 시작합니다", "Start a new game in place of the saved one";
        NoSave => "저장 파일과 기록을 읽지도 쓰지도 않습니다", "Read and write no saves or records";
        Plain => "전체 화면 대신 줄 단위로 진행합니다", "Use line mode, not the full screen";
        Spoken => "화면 낭독기용으로, 그림 없이 문장으로만 진행합니다", "Use line mode in sentences alone, for a screen reader";
        Theme => "테마: default, colorblind, mono, light", "Theme: default, colorblind, mono or light";
        Ascii => "ASCII 문자로만 그립니다", "Draw with ASCII only";
        NoAnimation => "애니메이션을 끕니다", "Turn animations off";
        NoMouse => "마우스를 쓰지 않습니다", "Leave the mouse to the terminal";
        Stats => "기록을 보여줍니다", "Show the records";
        Json => "JSON으로 출력합니다", "Print JSON";
        PlainStats => "막대 없이 글로만 출력합니다", "Print words and figures, with no bars";
        OtherEncoding(encoding: String) => "로캘의 인코딩({encoding})이 UTF-8이 아니어서 ASCII와 영어로 시작했습니다.", "Your locale's encoding is {encoding}, not UTF-8, so this is in ASCII and English.";
        Completions => "셸 자동 완성 스크립트를 출력합니다", "Print a completion script for a shell";

        NotANumber(least: u64, most: u64) => "{least}부터 {most} 사이의 정수여야 합니다.",
            "It must be a whole number from {least} to {most}.";
        NotAChoice(choices: String) => "쓸 수 있는 값: {choices}", "The choices are {choices}.";
        BadValue(flag: String, value: String, cause: Phrase) => "{flag} 값이 올바르지 않습니다({value}). {cause}",
            "{flag} can't be {value}. {cause}";
        NoValue(flag: String) => "{flag}: 값이 필요합니다.", "{flag} needs a value.";
        TakesNoValue(flag: String) => "{flag}: 값을 받지 않는 옵션입니다.", "{flag} takes no value.";
        Unknown(word: String) => "알 수 없는 인자입니다: {word}", "Unknown argument {word}.";
        Suggestion(word: String) => "(비슷한 것: {word})", "Did you mean {word}?";
        Conflict(flag: String, other: String) => "함께 쓸 수 없습니다: {flag}, {other}",
            "{flag} can't be used with {other}.";
        Repeated(flag: String) => "{flag}: 한 번만 쓸 수 있습니다.", "{flag} can be given only once.";
        BeforeCommand(flag: String, command: String) =>
            "--{flag} 옵션은 {command} 앞에 쓸 수 없습니다. 명령의 옵션은 명령 뒤에 써주세요.",
            "--{flag} can't come before {command}. A command's own flags go after it.";
        Missing(flag: String) => "꼭 필요한 인자가 빠졌습니다: {flag}", "{flag} is required.";
        NotUtf8 => "인자가 UTF-8 텍스트가 아닙니다.", "An argument isn't UTF-8 text.";
        TryHelp => "사용법은 --help로 볼 수 있습니다.", "Use --help to see the options.";
        Io(cause: Phrase) => "입출력 오류가 났습니다: {cause}", "Input or output failed: {cause}";
        AskReplace => "진행 중인 게임이 저장되어 있습니다. 끝내고 새로 시작할까요? (예: Y, 아니요: N)",
            "A saved game is in progress. End it and start a new one? (yes: Y, no: N)";
        YesOrNo => "Y 또는 N을 입력해주세요.", "Enter Y or N.";
    }
}
