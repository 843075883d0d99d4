//! The Korean messages for why a picture can't be read. The English ones come from each error's
//! `Display`.

use crate::i18n::{Language, in_korean};
use crate::voltorb::picture::{MOST_MEGAPIXELS, PictureError, Unreadable};

const KOREAN: Language = Language::Korean;

in_korean! {
    Unreadable {
        Self::NoBoard => "그림에 찌리리공 뒤집기 판이 없습니다.",
        Self::SeveralBoards => "그림에 판이 둘 이상 있습니다.",
        Self::TooSmall => "판이 너무 작아 읽을 수 없습니다. 게임을 원래 크기(256x192) 이상으로 띄워주세요.",
        Self::CoveredClue(line) => format!("{}의 단서가 가려졌거나 잘렸습니다.", line.say(KOREAN)),
        Self::UnclearClues => "단서가 흐려서 확실히 읽을 수 없습니다. 더 크거나 선명한 그림을 써주세요.",
        Self::UnclearCard(at) => format!("{at} 카드가 가려졌거나 뒤집히는 중입니다."),
        Self::NoGrid => "그림의 단서와 카드에 맞는 배치가 없습니다.",
        Self::RoundOver => "그림 속 라운드는 이미 끝났습니다.",
    }
    PictureError {
        Self::Missing(path) => format!("파일이 없습니다: {path}"),
        Self::CantOpen(path, reason) => format!("파일을 열 수 없습니다: {path} ({reason})"),
        Self::NotAPicture => "PNG, JPEG, BMP 그림 파일이 아닙니다.",
        Self::Damaged => "그림이 손상되었거나 끝까지 저장되지 않았습니다.",
        Self::TooLarge => format!("그림이 너무 큽니다. {MOST_MEGAPIXELS}메가픽셀까지 읽을 수 있습니다."),
        Self::EmptyClipboard => "클립보드에 그림이 없습니다.",
        Self::NoClipboard => "여기서는 클립보드를 쓸 수 없습니다. 그림을 파일로 저장하고 그 경로를 입력해주세요.",
        Self::NoCapture => "여기서는 화면을 캡처할 수 없습니다(Wayland, SSH 등). 스크린샷을 파일로 저장하고 --watch FILE을 써주세요.",
        Self::Unreadable(reason) => reason.say(KOREAN),
    }
}
