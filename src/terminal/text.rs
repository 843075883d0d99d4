//! What the full screen says for both games.

use crate::language::{Phrase, Say, texts};
use crate::seed::{Origin, Seed};

texts! {
    pub(crate) enum Common {
        Menu => "메뉴", "Menu";
        Help => "도움말", "Help";
        Keys => "키", "Keys";
        Records => "기록", "Records";
        NoRecords => "아직 기록이 없습니다. 게임을 끝까지 하면 여기에 남습니다.",
            "No records yet. Finished games will be shown here.";
        Continue => "계속하기", "Continue";
        NewGame => "새 게임", "New game";
        DailyGame => "오늘의 게임", "Daily game";
        PlayAgain => "다시 하기", "Play again";
        Leave => "나가기", "Leave";
        Close => "닫기", "Close";
        Cancel => "취소", "Cancel";
        Practice => "연습", "practice";
        Daily(date: jiff::civil::Date) => "오늘의 게임 {date}", "daily {date}";
        Seed(seed: u64) => "시드 {seed}", "seed {seed}";
        Replay => "같은 게임 다시 하기", "To play the same game";
        Share => "친구에게 보내기(나갈 때 한 번 더 출력됩니다)", "To share (printed again when you leave)";
        Resumed(game: Phrase) => "저장된 게임을 이어서 합니다({game}).", "Resumed your saved game ({game}).";
        Kept => "게임을 저장했습니다. 다음에 이어서 할 수 있습니다.", "Your game is saved for next time.";
        NotKept => "이 게임은 저장하지 못했습니다.", "This game could not be saved.";
        FirstPlayOnly => "오늘의 게임은 처음 한 번만 기록에 남습니다.", "Only your first play of the daily game is recorded.";
        ReplaceTitle => "새 게임을 시작할까요?", "Start a new game?";
        ReplaceBody(game: Phrase) => "진행 중인 게임이 있습니다({game}). 새로 시작하면 이 게임은 끝납니다.",
            "A game is in progress ({game}). Starting a new one ends it.";
        KeepPlaying => "이어서 하기", "Keep playing";
        EndAndStart => "끝내고 새로 시작", "End it and start";
    }
}

impl Common {
    /// The first words about a game: that it is the saved one called `label`, or else `welcome`.
    pub(crate) fn greeting(
        is_resumed: bool,
        seed: Seed,
        label: Phrase,
        welcome: impl Say,
    ) -> Phrase {
        match (is_resumed, seed.date()) {
            (true, _) => Phrase::of(Self::Resumed(label)),
            (false, Some(_)) => Phrase::of(Self::FirstPlayOnly),
            (false, None) => Phrase::of(welcome),
        }
    }

    /// What sets a game with this seed apart from an ordinary one.
    pub(crate) fn of_seed(seed: Seed) -> Option<Self> {
        match seed.origin {
            Origin::Random { .. } => None,
            Origin::Chosen => Some(Self::Seed(seed.number)),
            Origin::Daily { date } => Some(Self::Daily(date)),
            Origin::Practice => Some(Self::Practice),
        }
    }
}

texts! {
    pub(super) enum Text {
        Language => "언어", "Language";
        Theme => "테마", "Theme";
        Ascii => "ASCII 전용", "ASCII only";
        Animation => "애니메이션", "Animation";
        Mouse => "마우스", "Mouse";
        Rules => "기본 규칙", "Default rules";
        OwnLanguage => "한국어", "English";
        DefaultTheme => "기본", "Default";
        Colorblind => "색약", "Colour-blind";
        Mono => "흑백", "Monochrome";
        On => "켜짐", "On";
        Off => "꺼짐", "Off";
        Classic => "클래식", "Classic";
        Original => "원작", "Original";

        HelpKey => "도움말", "help";
        MenuKey => "메뉴", "menu";
        CloseKey => "닫기", "close";
        ScrollKey => "스크롤", "scroll";
        SelectKey => "이동", "select";
        ChooseKey => "선택", "choose";
        HelpHelp => "이 도움말 보기", "Show this help";
        MenuHelp => "메뉴 열기, 창 닫기", "Open the menu, or close a dialog";
        LanguageHelp => "언어 바꾸기(English)", "Switch the language (한국어)";
        QuitHelp => "바로 나가기(하던 게임은 저장됩니다)", "Leave at once (a game in play is kept)";
        SuspendHelp => "잠시 멈추고 셸로 가기", "Suspend to the shell";
        RedrawHelp => "화면 다시 그리기", "Redraw the screen";

        TooSmall => "창이 너무 작습니다.", "The window is too small.";
        SizeNeeded(needed: String, now: String) => "필요: {needed} 현재: {now}", "Needs {needed}, has {now}";
        LeaveWithQ => "q: 나가기", "q: leave";
        InputMethod => "한글 입력 상태입니다. 한/영 키를 누르거나 방향키, 숫자, Enter를 사용해주세요.",
            "A Korean input method is on. Switch it off, or use the arrows, digits and Enter.";
        PasteIgnored => "여기에는 붙여 넣을 수 없습니다.", "Pasted text does nothing here.";
    }
}
