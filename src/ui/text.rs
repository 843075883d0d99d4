//! What the menu, the help and the footer say.

use crate::i18n::texts;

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
        Light => "밝음", "Light";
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
        LanguageHelp => "언어 바꾸기(English)", "Switch the language";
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
