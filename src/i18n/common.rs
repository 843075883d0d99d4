//! The texts that both games use.

use super::{Phrase, texts};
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
        Continuing(game: Phrase) => "하던 게임을 계속합니다({game}).", "Back to your game ({game}).";
        Kept => "게임을 저장했습니다. 다음에 이어서 할 수 있습니다.", "Your game is saved for next time.";
        NotKept => "이 게임은 저장하지 못했습니다.", "This game could not be saved.";
        FirstPlayOnly => "오늘의 게임은 처음 한 번만 기록에 남습니다.", "Only your first play of the daily game is recorded.";
        DailyResult(result: Phrase) => "오늘의 결과: {result}", "Today's result: {result}";
        DailyReplay => "오늘의 게임은 이미 끝냈습니다. 다시 할 수 있지만 기록에는 남지 않습니다.", "You have finished today's game. You can play it again, but that isn't recorded.";
        ReplaceTitle => "새 게임을 시작할까요?", "Start a new game?";
        ReplaceBody(game: Phrase) => "진행 중인 게임이 있습니다({game}). 새로 시작하면 이 게임은 끝납니다.",
            "A game is in progress ({game}). Starting a new one ends it.";
        KeepPlaying => "이어서 하기", "Keep playing";
        EndAndStart => "끝내고 새로 시작", "End it and start";
    }
}

impl Common {
    /// Returns a label for where `seed` came from: the player's choice, the daily game or a
    /// practice game. Returns `None` for a random seed.
    pub(crate) fn of_seed(seed: Seed) -> Option<Self> {
        match seed.origin {
            Origin::Random { .. } => None,
            Origin::Chosen => Some(Self::Seed(seed.number)),
            Origin::Daily { date } => Some(Self::Daily(date)),
            Origin::Practice => Some(Self::Practice),
        }
    }
}
