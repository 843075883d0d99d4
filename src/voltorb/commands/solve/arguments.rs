//! The arguments of `solve`, and their help.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueHint};

use super::super::arguments::{checked_goal, goal_parser, rules_parser};
use crate::cli::{Failure, number, translated};
use crate::i18n::{Phrase, texts};
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::{Level, Rules, SetupError};
use crate::voltorb::session::MOST_COINS;
use crate::voltorb::syntax::PositionParser;
use crate::voltorb::text::Usage;

texts! {
    enum Help {
        About => "판의 확률, 승률, 최선의 수를 구합니다", "Find the odds, the win chance and a best card";
        Forms =>
            "한 줄에 하나씩, 판 또는 단서 10개(A~E행, 1~5열), 레벨(모르면 ?), 뒤집은 카드 순으로 적습니다:\n  31010-11203-10110-11211-11101 1 A1 B2\n  7/1 6/0 3/3 7/2 3/2  5/2 2/3 7/1 6/2 6/0  4  A3=3 A5=1",
            "One position a line: a grid or ten clues (rows A-E, columns 1-5), the level or ?, and\nthe flipped cards:\n  31010-11203-10110-11211-11101 1 A1 B2\n  7/1 6/0 3/3 7/2 3/2  5/2 2/3 7/1 6/2 6/0  4  A3=3 A5=1";
        Input => "읽을 파일, 게임 스크린샷, 또는 판 하나(없으면 표준 입력)", "A file to read, a screenshot of the game, or one position; else standard input";
        Level => "레벨이 적혀 있지 않은 판과 스크린샷의 레벨", "The level of screenshots, and of positions that name none";
        CluesOnly => "레벨을 무시하고, 단서에 맞는 모든 배치를 똑같이 칩니다", "Ignore the level: every grid that fits is equally likely";
        Goal => "전략: win(기본값), level, streak, round-coins, coins", "Play for win (the default), level, streak, round-coins or coins";
        Streak => "현재 연속 기록(라운드 수) (--goal coins용)", "For --goal coins: the rounds of the streak so far";
        Need => "목표까지 모자란 코인 수 (--goal coins용)", "For --goal coins: the coins still missing from a target";
        Explain => "그 카드가 최선인 이유를 한 단계씩 보여줍니다", "Also say why that card is best, step by step";
        Cards => "카드마다 승률을 구합니다", "Also give the win chance for every card";
        Json => "판마다 JSON 한 줄로 출력합니다", "Print a line of JSON for each position";
        Threads => "스레드 수(기본: 코어 수)", "Threads to use (default: one for each core)";
        TimeLimit => "판 하나에 쓸 최대 시간", "The longest time to spend on one position";
        Plain => "진행 상황을 표시하지 않습니다", "Show no progress line";
        NotSeconds => "0 이상의 초 단위 숫자여야 합니다.", "It must be a number of seconds, 0 or more.";
        OnlyForCoins(flag: String) => "--{flag} 옵션은 --goal coins와 함께 써야 합니다.", "--{flag} applies only to --goal coins.";
    }
}

#[derive(Args)]
#[command(about = translated(Help::About), after_help = translated(Help::Forms))]
#[allow(clippy::struct_excessive_bools)]
pub(crate) struct Arguments {
    #[arg(value_name = "FILE | PICTURE | POSITION", num_args = 0.., value_hint = ValueHint::FilePath)]
    #[arg(help = translated(Help::Input))]
    pub(super) input: Vec<PathBuf>,

    #[arg(long, value_parser = rules_parser(), default_value = "original")]
    #[arg(help = translated(Usage::RulesOfRealGame))]
    pub(super) rules: Rules,

    #[arg(long, conflicts_with = "rules", help = translated(Help::CluesOnly))]
    pub(super) clues_only: bool,

    // Kept as text and parsed later, because the highest valid level depends on `--rules`.
    #[arg(long, value_name = "N", help = translated(Help::Level))]
    level: Option<String>,

    #[arg(long, value_parser = goal_parser(), default_value = "win")]
    #[arg(help = translated(Help::Goal))]
    pub(super) goal: GoalKind,

    #[arg(long, value_name = "N", value_parser = number(0..=u32::MAX))]
    #[arg(help = translated(Help::Streak))]
    pub(super) streak: Option<u32>,

    #[arg(long, value_name = "COINS", value_parser = number(1..=MOST_COINS))]
    #[arg(help = translated(Help::Need))]
    pub(super) need: Option<u64>,

    #[arg(long, help = translated(Help::Explain))]
    pub(super) explain: bool,

    #[arg(long, help = translated(Help::Cards))]
    pub(super) cards: bool,

    #[arg(long, help = translated(Help::Json))]
    pub(super) json: bool,

    #[arg(long, value_name = "N", value_parser = number(1..=1024_u16))]
    #[arg(help = translated(Help::Threads))]
    pub(super) threads: Option<u16>,

    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(help = translated(Help::TimeLimit))]
    pub(super) time_limit: Option<Duration>,

    #[arg(long, help = translated(Help::Plain))]
    pub(super) plain: bool,
}

impl Arguments {
    pub(super) fn parser(&self) -> PositionParser {
        PositionParser { rules: self.rules, clues_only: self.clues_only }
    }

    /// Parses the value of `--level`. Returns `None` if the flag is absent. Also returns `None` for
    /// `?` and 0, which both mean that the level is unknown.
    pub(super) fn level(&self) -> Result<Option<Level>, Failure> {
        let Some(text) = &self.level else { return Ok(None) };
        let too_high = SetupError::LevelAbove(self.rules.top_level());
        self.parser().level(text.trim()).map_err(|_| Failure::bad_value("--level", text, too_high))
    }

    /// Fails if `--goal` isn't available under the chosen rules, or if `--streak` or `--need` is
    /// given with a goal that would ignore it.
    pub(super) fn check(&self) -> Result<(), Failure> {
        checked_goal(Some(self.goal), self.rules)?;
        let ignored_flag = match self.goal {
            GoalKind::Coins => return Ok(()),
            _ if self.streak.is_some() => "streak",
            _ if self.need.is_some() => "need",
            _ => return Ok(()),
        };
        Err(Failure::BadArguments(Phrase::of(Help::OnlyForCoins(ignored_flag.to_owned()))))
    }
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or_else(|| translated(Help::NotSeconds))
}
