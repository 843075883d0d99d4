//! The short labels drawn on the board, and the legend that explains the board's symbols.

use crate::i18n::{Count, Phrase, texts};
use crate::voltorb::domain::Line;

texts! {
    pub(crate) enum BoardText {
        Flip => "추천", "flip";
        Safe => "안전", "safe";
        SupposedOne => "가정1", "if 1";
        SupposedTwo => "가정2", "if 2";
        SupposedThree => "가정3", "if 3";
        SupposedVoltorb => "가정●", "if ●";
        Lack(sum: String, cards: String) => "{cards}장합{sum}", "{sum} in {cards}";
        LineLacks(line: Line, lack: Phrase) => "{line} {lack}", "{line}: {lack}";

        LegendBroken => "단서와 맞지 않음", "can't fit its clue";
        LegendTrial => "가정에 따른 임시 마킹", "only if supposed";
        LegendLack(sum: String, cards: Count) => "남은 숫자 카드 {cards}의 합이 {sum}", "a sum of {sum} is left for {cards}";
        LegendRisk => "찌리리공일 확률", "risk of a Voltorb";
        LegendCertain => "확정", "certain";
        LegendVoltorb => "찌리리공", "Voltorb";
        LegendSpent => "남은 2·3 없음", "no 2 or 3 left";
        LegendExposed => "뒤집지 않은 카드", "never flipped";
    }
}
