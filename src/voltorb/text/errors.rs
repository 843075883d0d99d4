//! The Korean text of the errors. The English text comes from each error's `Display`
//! implementation.

use crate::i18n::{Language, in_korean};
use crate::voltorb::analysis::{NoAnswer, NoSuchPuzzle};
use crate::voltorb::domain::{ClueError, GameError, ParseBoardError, RevealError, SetupError};
use crate::voltorb::solver::NoCandidates;
use crate::voltorb::syntax::{CommandError, EXAMPLE_CLUES, PositionError};

const KOREAN: Language = Language::Korean;

in_korean! {
    GameError {
        Self::GameOver => "게임이 이미 끝났습니다.",
        Self::RoundOver => "라운드가 이미 끝났습니다.",
        Self::RoundInPlay => "라운드가 아직 끝나지 않았습니다.",
        Self::NoCashOut => "정산은 원작 규칙에서만 할 수 있습니다.",
    }
    SetupError {
        Self::LevelAbove(top) => format!("이 규칙의 레벨은 1부터 {top}까지입니다."),
        Self::NothingToFind => "2나 3이 하나도 없는 판은 쓸 수 없습니다.",
        Self::NeedsGuess => "찍지 않고는 이길 수 없는 판이라 찍기 없음 게임에 쓸 수 없습니다.",
    }
    ParseBoardError {
        Self::RowCount(rows) => format!("판은 '-'로 이은 다섯 줄이어야 하는데 {rows}줄입니다."),
        Self::RowLength(row, cards) => format!("{row}행은 카드가 5장이어야 하는데 {cards}장입니다."),
        Self::Symbol(symbol) => format!("카드는 1, 2, 3으로, 찌리리공은 0이나 X로 적어야 합니다. 잘못된 문자: {symbol:?}"),
    }
    ClueError {
        Self::Impossible(line, clue) => format!("{}의 단서({clue})는 어떤 줄에서도 나올 수 없습니다.", line.say(KOREAN)),
        Self::SumsDiffer { rows, columns } => format!("행과 열의 숫자 합계가 다릅니다. (행 {rows}, 열 {columns})"),
        Self::VoltorbsDiffer { rows, columns } => format!("행과 열의 찌리리공 수 합계가 다릅니다. (행 {rows}, 열 {columns})"),
    }
    RevealError {
        Self::Voltorb(at) => format!("{at} 카드가 찌리리공이므로 이미 진 라운드입니다."),
        Self::Twice(at) => format!("{at} 카드가 서로 다른 숫자로 두 번 입력되었습니다."),
        Self::Contradicts(at, card, line, clue) => format!("{at} 카드의 값({card})이 {}의 단서({clue})와 맞지 않습니다.", line.say(KOREAN)),
    }
    NoCandidates {
        Self::NoGrid => "단서와 뒤집은 카드에 맞는 배치가 없습니다.",
        Self::NoLevel => "단서에 맞는 배치는 있지만 어느 레벨에서도 나오지 않는 판입니다.",
        Self::OtherLevels { level, fitting } => format!("레벨 {level}에서는 나오지 않는 판입니다. 맞는 레벨은 {}입니다.", fitting.say(KOREAN)),
    }
    NoAnswer {
        Self::NoCandidates(error) => error.say(KOREAN),
        Self::SolverFailed => "이 판을 분석하다 오류가 났습니다. 게임은 계속할 수 있습니다.",
    }
    NoSuchPuzzle {
        Self { level, difficulty, least } => format!("레벨 {level}에서는 '{}' 난이도의 판이 거의 나오지 않습니다. 레벨 {least} 이상을 골라주세요.", difficulty.say(KOREAN)),
    }
    CommandError {
        Self::Unknown(word) => format!("알 수 없는 명령입니다({word}). 명령 목록은 help로 볼 수 있습니다."),
        Self::Position(word) => format!("위치는 A1부터 E5 사이여야 합니다. (입력: {word})"),
        Self::Marks(word) => format!("마킹에는 1, 2, 3, X만 쓸 수 있습니다. (입력: {word})"),
        Self::Usage(usage) => format!("다음과 같이 입력해주세요: {usage}"),
        Self::Number(word, least, most) => format!("{least}부터 {most} 사이의 정수여야 합니다. (입력: {word})"),
        Self::Target(word) => format!("목표는 1부터 50000 사이의 코인 수이거나, 미뇽 같은 경품 하나의 이름이어야 합니다. (입력: {word})"),
        Self::Goal(word) => format!("전략은 win, level, streak, round-coins, coins 중 하나여야 합니다. (입력: {word})"),
        Self::GoalNeedsOriginal => "클래식 규칙에는 정산이 없어서 전략은 win만 쓸 수 있습니다.",
    }
    PositionError {
        Self::BadLine(error) => error.say(KOREAN),
        Self::UnknownWord(word) => format!("판(31010-11203-10110-11211-11101)도 단서(7/1)도 아닌 내용이 있습니다. (입력: {word})"),
        Self::SpreadsheetDate(word) => format!("스프레드시트가 7/1 같은 단서를 날짜로 바꿨습니다({word}). 셀 서식을 텍스트로 바꾼 뒤 다시 입력하거나, 숫자를 한 칸에 하나씩 적어주세요."),
        Self::HeaderOrder => "머리글의 순서가 읽는 순서와 다릅니다. 단서는 A~E행, 1~5열 순서로 적어주세요.",
        Self::Run(digits) => format!("숫자 {digits}자리는 판(25자리)으로도 단서 10개로도 읽을 수 없습니다."),
        Self::NumberCount(count) => format!("숫자가 {count}개입니다. 레벨을 빼고 단서는 20개, 판은 25개가 필요합니다."),
        Self::Stray(word) => format!("단서와 레벨을 읽고도 남는 내용이 있습니다. (입력: {word})"),
        Self::Ambiguous(first, second) => format!("두 가지로 읽힙니다. 맞는 쪽을 그대로 적어주세요: '{first}' 또는 '{second}'"),
        Self::NotText => format!("UTF-8 텍스트가 아니어서 읽지 않았습니다. 다음과 같은 줄을 적은 텍스트 파일을 넣어주세요: {EXAMPLE_CLUES}"),
        Self::Label(label) => format!("{label} 같은 이름표는 읽지 않습니다. 단서만 A~E행, 1~5열 순서로 적어주세요. 예: {EXAMPLE_CLUES}"),
        Self::PartKnownGrid(cards) => format!("모르는 카드가 섞인 판은 읽지 않습니다. 단서 10개와 레벨 뒤에 아는 카드를 이렇게 적어주세요: {cards}"),
        Self::SeveralLines(lines) => format!("판 하나가 {lines}줄에 걸쳐 있는데, 표준 입력은 한 줄에 판 하나씩 읽습니다. 한 줄로 합치거나 파일 이름을 적어주세요: voltorb-tui solve FILE"),
        Self::Board(error) => error.say(KOREAN),
        Self::ClueCount(count) => format!("단서는 행 5개와 열 5개, 모두 10개여야 하는데 {count}개입니다."),
        Self::Clues(error) => error.say(KOREAN),
        Self::Level(field, top) => format!("레벨은 1부터 {top} 사이의 숫자이거나 ?여야 합니다. (입력: {field})"),
        Self::Flip(field) => format!("뒤집은 카드는 A3=2처럼 A1부터 E5 사이의 위치로 적어야 합니다. (입력: {field})"),
        Self::NotOnGrid(at, actual, given) => format!("{at} 카드의 값이 판과 다릅니다. (판: {actual}, 입력: {given})"),
        Self::Reveal(error) => error.say(KOREAN),
    }
}
