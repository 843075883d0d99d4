//! The help pages, and what the keys are called.

use crate::i18n::texts;

texts! {
    pub(crate) enum Help {
        Commands =>
            "[INFO] 찌리리공(X)을 피해 2와 3을 모두 뒤집으세요. 행과 열마다 숫자 합과 찌리리공 수가 단서로 주어집니다.\n  flip A1      카드 뒤집기(A1만 입력해도 됩니다)\n  mark A1 1X   1, 2, 3, X로 마킹하기\n  unmark A1    마킹 해제하기(unmark all은 모두)\n  automark     2와 3이 남지 않은 줄 마킹하기\n  undo, redo   마킹 되돌리기, 다시 적용하기\n  suppose B2=X 가정하기(그다음 마킹은 임시)\n  drop         가정 끝내기(rule out은 그 후보도 지웁니다)\n  lines        줄마다 남은 합과 숫자 카드 수 보기\n  count 4 5    여러 줄의 찌리리공 세기\n  check        마킹이 단서와 모순인 줄 보기\n  status       판 보기\n  odds         카드별 확률 보기\n  hint         추천 카드 보기\n  why          그 카드의 풀이 보기\n  sweep        찌리리공이 없는 줄 모두 뒤집기\n  review       지난 라운드 복기하기\n  row B        한 줄 읽기(column 3도 됩니다)\n  streak       연속 기록 보기\n  records      기록 보기\n  pause        퍼즐의 시계 멈추기\n  again        마지막 답 다시 듣기\n  new          새 게임 시작하기\n  cashout      코인을 받고 라운드 끝내기(원작 규칙)\n  exit         게임 끝내기(저장하고 나가려면 Ctrl-D)\n  help         이 도움말 보기",
            "[INFO] Flip every 2 and 3, and no Voltorb (X). Each row and column has two clues: its sum, and its count of Voltorbs.\n  flip A1      Flip a card (A1 alone works too)\n  mark A1 1X   Mark it with any of 1, 2, 3 and X\n  unmark A1    Clear its marks (unmark all clears every mark)\n  automark     Mark the lines with no 2 or 3 left\n  undo, redo   Take back a change of marks, or make it again\n  suppose B2=X Suppose a face: later marks are trials\n  drop         End the supposition (rule out also takes its face away)\n  lines        Show the sum and the number cards that each line needs\n  count 4 5    Count the Voltorbs across several lines\n  check        Name the lines whose marks don't fit\n  status       Show the board\n  odds         Show each card's odds\n  hint         Show a best card\n  why          Show the steps that prove it\n  sweep        Flip the lines with no Voltorb\n  review       Review the last round\n  row B        Read out one line (column 3 works too)\n  streak       Show the streak\n  records      Show the records\n  pause        Stop a puzzle's clock\n  again        Repeat the last answer\n  new          Start a new game\n  cashout      End the round with its coins (original rules)\n  exit         End the game (Ctrl-D leaves with it kept)\n  help         Show this help";
        HowToPlay => "규칙", "How to play";
        Goal => "카드마다 1, 2, 3 또는 찌리리공이 숨어 있습니다. 뒤집은 숫자를 모두 곱한 만큼 코인이 쌓입니다. 2와 3을 모두 뒤집으면 이기고, 찌리리공을 뒤집으면 그 라운드의 코인을 잃습니다.",
            "Each card hides a 1, a 2, a 3 or a Voltorb. The numbers that you flip multiply your coins. Flip every 2 and 3 to win the round. A Voltorb loses the round and its coins.";
        Classic => "클래식은 10라운드입니다. 이기면 레벨이 하나 오르고(최고 6), 지면 하나 내려갑니다.",
            "A classic game is ten rounds. A win takes you up a level, to at most 6, and a loss takes you down one.";
        Original => "원작 규칙의 목표는 코인 50,000개입니다. 이기면 레벨이 오릅니다(최고 7). 지거나 정산했을 때 뒤집은 카드가 레벨보다 적으면 뒤집은 카드 수가 다음 레벨이 됩니다. 8장 이상 뒤집고 지지 않은 라운드가 다섯 번 이어지면 레벨 5 이상에서 레벨 8로 올라갑니다.",
            "Under the original rules you play to 50,000 coins. A win takes you up a level, to at most 7. After a loss or a cash-out, your level drops to the number of cards flipped, if that is lower. From level 5, five rounds in a row with 8 flips and no loss lead to level 8.";
        ReadingClues => "단서 읽는 법", "Reading the clues";
        Clues => "줄 끝의 단서는 그 줄의 숫자 합과 찌리리공(●) 수입니다.", "The clue at the end of a line gives the sum of its numbers and its count of Voltorbs (●).";
        ExampleClear => "찌리리공이 없으니 다섯 장 모두 안전합니다.", "No Voltorb, so all five cards are safe.";
        ExampleSpent => "숫자 세 장의 합이 3이니 모두 1입니다. 뒤집을 필요가 없습니다.", "Three numbers add up to 3, so all are 1s. Leave this line alone.";
        ExampleRich => "숫자 네 장의 합이 9이니 2나 3이 적어도 세 장 있습니다. 찌리리공이 적은 줄과 만나는 카드부터 노려보세요.",
            "Four numbers add up to 9, so at least three are 2s or 3s. Try where it crosses a line with few Voltorbs.";
        Typing => "명령", "Commands";
        TypingBody => ": 키를 누른 뒤 flip A1, mark A1 1X, unmark A1, unmark all, suppose B2=X, rule out, check, hint, row B, column 3, streak, exit 같은 명령을 입력할 수 있습니다.",
            "After : you can type commands such as flip A1, mark A1 1X, unmark A1, unmark all, suppose B2=X, rule out, check, hint, row B, column 3, streak and exit.";
        Thinking => "마킹과 가정", "Marks and suppositions";
        Lacks => "단서 옆의 '3장합6'은 그 줄에 숫자 카드가 세 장, 합으로는 6이 남았다는 뜻입니다. 숫자 하나만 마킹한 카드는 그 숫자로 칩니다. 마킹이 단서와 모순인 줄에는 !가 붙습니다.",
            "\"6 in 3\" beside a clue is what its line still needs: a sum of 6, in 3 number cards. A card with one mark counts as that face. A line whose marks can't fit its clue is broken, and shows a !.";
        Suppositions => "s로 카드 하나를 가정하면 그다음 마킹은 임시 마킹이 됩니다. 모순이 생기면 가정이 틀린 것이니, s를 다시 눌러 그 후보를 지우세요. 마킹과 가정은 도움으로 치지 않습니다.",
            "Press s to suppose a face for a card, and mark what follows. If a line breaks, the supposition was wrong: press s again, and rule that face out. None of this counts as help.";
        Mouse => "마우스로는 클릭해 뒤집고, 오른쪽 클릭으로 찌리리공을 마킹합니다. '클릭' 옆의 1, 2, 3, X를 고르면 클릭이 해당 마킹으로 바뀝니다.",
            "With the mouse, a click flips and a right click marks a Voltorb. Choose 1, 2, 3 or X beside 'click' to make clicks mark instead.";
        ReviewBody => "방금 끝난 라운드를 한 수씩 돌아봅니다. 카드에는 그때의 찌리리공 확률이 보이고, 커서는 실제로 뒤집은 카드에 놓입니다. 승률은 그 뒤로 최선의 수만 둘 때 라운드를 이길 확률입니다.",
            "Step through the last round. Cards show their Voltorb risk as it stood, and the cursor is on the card that you flipped. The win chance is the chance of winning the round with perfect play from there.";

        Move => "커서 움직이기", "Move the cursor";
        Flip => "카드 뒤집기", "Flip the card";
        GoOn => "다음으로 넘어가기", "Go on";
        Mark => "해당 마킹 켜고 끄기(x와 0은 찌리리공)", "Toggle that mark (x or 0: Voltorb)";
        Unmark => "마킹 해제하기", "Clear the card's marks";
        MarkSpent => "2와 3이 남지 않은 줄 마킹하기", "Mark the lines with no 2 or 3 left";
        CashOut => "정산하기(원작 규칙)", "Cash out (original rules)";
        Odds => "확률 보기, 숨기기", "Show or hide the odds";
        Hint => "추천 카드와 그 이유 보기", "Go to a best card, and say why";
        HintStep => "힌트: 살펴볼 줄부터 풀이를 한 단계씩 보기", "Hint: the line to look at, then the proof step by step";
        ProofStep => "안전했던 카드의 풀이를 한 단계씩 보기", "Step through the proof of the safe card";
        Sweep => "찌리리공이 없는 줄의 카드 모두 뒤집기", "Flip every card of the lines with no Voltorb";
        Clock => "퍼즐의 시계 숨기기, 보이기", "Hide or show a puzzle's clock";
        Retry => "이 수부터 연습으로 다시 해보기", "Try the round again from this move, as practice";
        MarkSafe => "찌리리공이 아니라고 마킹하기", "Mark the card as no Voltorb";
        Tally => "여러 줄의 찌리리공 세기", "Count the Voltorbs across several lines";
        UndoMarks => "마킹 되돌리기", "Undo the last change of marks";
        RedoMarks => "되돌린 마킹 다시 적용하기", "Redo a change of marks";
        Suppose => "카드 하나를 가정하기, 가정 끝내기", "Start or end a supposition";
        HintBack => "풀이의 이전 단계로", "Go back a step in the proof";
        Pause => "퍼즐 일시 정지", "Pause a puzzle";
        Reveal => "실패한 퍼즐의 정답 보기", "Show a failed puzzle's board";
        KeySuppose => "가정", "suppose";
        KeyEndSupposition => "가정 끝내기", "end supposition";
        KeyTrialMark => "임시 마킹", "trial mark";
        KeyNextStep => "다음 단계", "next step";
        KeyStepBack => "이전 단계", "step back";
        KeyPause => "정지", "pause";
        KeyPractise => "연습으로 계속", "go on as practice";
        KeyReveal => "정답 보기", "show the board";
        KeySweep => "안전한 줄", "safe lines";
        KeyClock => "시계", "clock";
        KeyProof => "풀이", "proof";
        KeyRetry => "다시 해보기", "try again";
        Review => "지난 라운드 복기하기", "Review the last round";
        Command => "명령 입력하기", "Type a command";
        Run => "명령 실행하기", "Run the command";
        Leave => "나가기", "Leave";
        Previous => "이전 수", "The move before";
        Next => "다음 수", "The next move";
        Onwards => "다음 수, 총평 뒤에는 닫기", "The next move, and after the verdict, close";
        First => "첫 수", "The first move";
        Verdict => "총평", "The verdict";
        Back => "게임으로 돌아가기", "Back to the game";

        KeyMove => "이동", "move";
        KeyFlip => "뒤집기", "flip";
        KeyGoOn => "계속", "go on";
        KeyMark => "마킹", "mark";
        KeyUnmark => "해제", "unmark";
        KeyMarkSpent => "자동 마킹", "auto-mark";
        KeyCashOut => "정산", "cash out";
        KeyOdds => "확률", "odds";
        KeyHint => "힌트", "hint";
        KeyReview => "복기", "review";
        KeyCommand => "명령", "command";
        KeyRun => "실행", "run";
        KeyCancel => "취소", "cancel";
        KeyLeave => "나가기", "leave";
        KeyPrevious => "이전", "back";
        KeyNext => "다음", "next";
        KeyVerdict => "총평", "verdict";
        KeyClose => "닫기", "close";
        KeyUndo => "되돌리기", "undo";
        KeyRedo => "다시 실행", "redo";
    }
}
