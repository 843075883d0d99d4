### What voltorb-tui says in a game, a puzzle and its commands.

## The game

game_name = 찌리리공 뒤집기
game_classic = 클래식
game_original = 원작 규칙
game_no_guess = 찍기 없음
game_assisted = 도움 사용
game_flipped = { $at } 카드를 뒤집었습니다.
game_marked = { $at } 카드를 { $marks } 마킹했습니다.
game_unmarked = { $at } 카드의 마킹을 해제했습니다.
game_not_marked = 입력한 위치에 있는 카드는 마킹되어있지 않은 상태입니다.
game_already_flipped = 입력한 위치에 있는 카드는 이미 뒤집힌 상태입니다.
game_move_first = 먼저 방향키로 카드를 고르세요.
game_went_to = 글자와 숫자는 카드 이름으로 읽습니다. 커서를 { $at } 카드로 옮겼습니다.
game_column_first = { $row }행의 카드로 가려면 열 번호(1~5)까지 입력하세요.
game_flipped_clear_cards = 찌리리공이 없는 줄의 카드 { $count }장을 뒤집었습니다.
game_no_clear_cards = 찌리리공이 없는 줄에 뒤집을 카드가 없습니다.
game_win_early_title = 나머지도 뒤집을까요?
game_win_early = { $at } 카드를 뒤집으면 8장을 채우기 전에 라운드가 끝날 수 있습니다. 그러면 연속 기록이 끊깁니다.
game_status = 누적 코인: { $total }개 | 현재 코인: { $current }개 | 레벨: { $level }
game_result_block =
    게임이 종료되었습니다.
    게임 결과
    누적 코인: { $total }개
game_round_start = { $round }라운드를 시작합니다. (레벨 { $level })
game_round_won = { $round }라운드 성공! 코인 { $coins }를 얻었습니다.
game_round_lost = 찌리리공입니다! { $round }라운드에서는 코인을 얻지 못했습니다.
game_round_cashed_out = { $round }라운드를 정산해 코인 { $coins }를 얻었습니다.
game_next_level = 다음 레벨은 { $level }입니다.
game_last_round = 마지막 라운드였습니다.
game_type_help = A1처럼 위치를 입력하면 카드를 뒤집습니다. 명령 목록은 help로 볼 수 있습니다.
game_welcome = 찌리리공을 피해 2와 3을 모두 뒤집으세요. 줄 끝의 단서는 그 줄의 숫자 합과 찌리리공(●) 수입니다.
game_total_coins = 누적 코인
game_current_coins = 현재 코인
game_level = 레벨
game_round = 라운드
game_flips_to_keep = 레벨 { $level } 보장까지
game_level_is_safe = 레벨 { $level } 보장됨
game_flips_left = { $flips }장
game_streak = 연속 기록
game_short_coins = 누적 코인 { $total }  현재 코인 { $current }
game_short_keep = 유지까지 { $flips }장
game_short_level = 레벨 { $level }
game_short_round = { $round }라운드
game_shorter_round = { $round }R
game_short_streak = 연속 { $streak }
game_click = 클릭
game_pen_flip = 뒤집기
game_won = 성공
game_lost = 찌리리공
game_cashed_out = 정산
game_won_banner = 라운드 성공!
game_lost_banner = 펑! 찌리리공입니다
game_cashed_out_banner = 정산했습니다
game_coins = 코인
game_outcome = 결과
game_game_result = 게임 결과
game_total_is = 누적 코인: { $total }개
game_reached_cap = 목표를 달성했습니다!
game_assisted_note = * 확률이나 힌트를 본 라운드
game_share_score = 코인 { $coins } · { $rounds }라운드 중 { $won }번 성공
game_flip_marked_title = { $at } 카드를 뒤집을까요?
game_flip_marked_body = 마킹대로라면 { $at } 카드는 찌리리공일 수 있고, 2나 3은 아닙니다.
game_dont_flip = 아니요
game_flip_anyway = 뒤집기
game_earlier_rounds = 앞의 { $count }라운드는 생략했습니다.
game_leave_title = 나갈까요?
game_leave_body = 저장해두면 다음에 이어서 할 수 있습니다. 끝내면 진행 중인 라운드의 코인은 더하지 않습니다.
game_leave_unsaved = 이 게임은 저장되지 않습니다. 끝내면 진행 중인 라운드의 코인은 더하지 않습니다.
game_keep_for_later = 저장하고 나가기
game_end_game = 끝내기
game_cash_out_title = 정산할까요?
game_cash_out_body = 라운드를 끝내고 코인 { $coins }를 받습니다.
game_cash_out = 정산하기
game_cash_out_short = 정산
game_about_kinds = 클래식은 10라운드 승부이고, 원작 규칙은 코인 50,000개를 모을 때까지 이어집니다. '찍기 없음'에서는 추리로 풀 수 있는 판만 나옵니다.
game_assistant = 원작 도우미
game_back_to_game = 하던 게임으로
game_stats_totals = { $games }게임 · 최다 { $streak }연승
game_assisted_records = 확률이나 힌트를 한 번이라도 본 게임은 여기에 따로 남습니다. 승률에는 도움을 받은 라운드만 들어갑니다.
game_first_help_title = 도움을 받을까요?
game_help_is_recorded = 힌트나 확률을 보면 이 게임은 '도움 사용'으로 기록됩니다.
game_stats_best = 최고 기록(코인)
game_stats_win_rate = 레벨별 승률

## The board. A label on a card has five columns at most.

board_flip = 추천
board_safe = 안전
board_supposed_one = 가정1
board_supposed_two = 가정2
board_supposed_three = 가정3
board_supposed_voltorb = 가정●
board_lack = { $sum }({ $cards }장)
board_line_lacks = { $line } { $lack }
board_legend_broken = 단서와 맞지 않음
board_legend_trial = 가정에 따른 임시 마킹
board_legend_lack = 남은 합 { $sum }, 남은 숫자 카드 { $cards }
board_legend_risk = 찌리리공일 확률
board_legend_certain = 확정
board_legend_spent = 2·3 없음: 그냥 두기
board_legend_done = 남은 카드는 안전한 1
board_legend_exposed = 뒤집지 않은 카드

## Marks and suppositions

marks_trial_marked = { $at } 카드를 { $marks } 임시 마킹했습니다.
marks_last_face = { $others } 또는 { $last }
marks_as_numbers = 숫자 { PARTICLE($faces, "으로", "로") }
marks_as_voltorb = 찌리리공으로
marks_cleared = 카드 { $cards }의 마킹을 모두 해제했습니다.
marks_nothing_marked = 마킹된 카드가 없습니다.
marks_marked_spent = 2와 3이 남지 않은 줄의 카드 { $cards }을 마킹했습니다.
marks_replaced = { $cards }에 있던 마킹은 바뀌었습니다.
marks_nothing_spent = 자동으로 마킹할 카드가 더 없습니다.
marks_undone = { $cards }의 마킹을 되돌렸습니다.
marks_redone = { $cards }의 마킹을 다시 적용했습니다.
marks_many_cards = 카드 { $count }장
marks_nothing_to_undo = 되돌릴 마킹이 없습니다. 뒤집은 카드는 되돌릴 수 없습니다.
marks_nothing_to_redo = 다시 적용할 마킹이 없습니다.
marks_supposed = { $supposition } 지금부터 하는 마킹은 임시 마킹입니다.
marks_dropped = 가정을 끝내고 임시 마킹을 지웠습니다.
marks_may_rule_out = 가정이 틀렸다면 rule out으로 { $at }의 후보({ $face })를 지우세요.
marks_dropped_by_flip = 카드를 뒤집어서 가정을 끝내고 임시 마킹을 지웠습니다.
marks_ruled_out = { $at }의 후보({ $face })를 지우고 { $marks } 마킹했습니다.
marks_broken = 모순: { $why }
marks_marked_there = 이 줄의 마킹: { $cards }
marks_none_broken = 모든 줄의 마킹이 단서에 맞습니다.
marks_lacks = { $line }: 남은 합 { $sum }, 남은 숫자 카드 { $cards }장.
marks_lacks_nothing = { $line }: 남은 숫자 카드 없음.
marks_overfull = { $line }: 마킹이 단서보다 많음.
marks_lacks_in_full = 숫자 하나만 마킹한 카드를 빼면 숫자 카드 { $cards }으로 합 { $sum }만큼 더 채워야 합니다.
marks_how_to_read_lacks = 숫자 하나만 마킹한 카드는 그 숫자로 칩니다.
marks_contradicts = { $cards }에 해둔 마킹은 틀렸습니다.
marks_supposing = 가정: { $at } = { $face }
marks_no_line_broken = 아직 모순 없음
marks_line_broken = { $line }에 모순
marks_suppose_title = { $at } 카드를 무엇으로 가정할까요?
marks_suppose_body = 그다음 마킹은 임시 마킹이 되고, 가정을 끝내면 사라집니다.
marks_rule_out_title = { $at }의 후보({ $face })를 지울까요?
marks_rule_out_broken = 모순이 생겼습니다. 임시 마킹에 찍은 것이 없다면 가정이 틀린 것입니다.
marks_rule_out_unbroken = 모순이 생기지 않았으니 가정이 맞을 수도 있습니다.
marks_rule_out = 후보에서 지우기
marks_just_drop = 그냥 끝내기
marks_go_back = 돌아가기
marks_tried = 해본 가정: { $suppositions }
marks_voltorbs_to_find = 못 찾은 찌리리공
marks_to_find_in_line = 못 찾은 찌리리공은 { $count }개입니다.
marks_tally_row = { $label }행
marks_tally_column = { $label }열
marks_tally_of_rows = { $lines }의 찌리리공은 모두 { $held }개이고, 1~5열이 여기에 놓을 수 있는 찌리리공은 많아야 { $parts } = { $most }개입니다.
marks_tally_of_columns = { $lines }의 찌리리공은 모두 { $held }개이고, A~E행이 여기에 놓을 수 있는 찌리리공은 많아야 { $parts } = { $most }개입니다.
marks_odds_in_puzzle_title = 확실한 카드를 표시할까요?
marks_hint_in_puzzle_title = 안전한 카드를 볼까요?
marks_odds_in_puzzle_body = 힌트로 치므로, 이번에는 최고 기록에 오르거나 다음 단으로 올라가지 못합니다.
marks_assistant_in_puzzle_title = 도우미를 열까요?
marks_open = 열기
marks_show = 표시하기
marks_flip_in_supposition_title = 가정 중에 뒤집을까요?
marks_flip_in_supposition_body = 임시 마킹은 가정일 뿐 증명된 것이 아닙니다. 뒤집으면 가정이 끝납니다.

## Odds, hints and the review

advice_safe = { $at } 카드는 안전합니다. { $reason }
advice_clear_line = { $line }에는 찌리리공이 없습니다.
advice_by_lines = { $lines } 순서로 읽으면 알 수 있습니다.
advice_by_counting = { $lines }의 찌리리공을 함께 세어보면 알 수 있습니다.
advice_then = { $first }, { $second }
advice_by_supposing = { $at }={ $face } 가정을 해보면 모순이 생깁니다.
advice_every_grid = 한 줄씩 읽어서는 알 수 없지만, 단서에 맞는 어떤 배치에서도 찌리리공이 아닙니다.
advice_threes = 단서의 총합이 이럴 때 { $dealer }에서는 숫자 3 카드가 { $counts }장 나오는데, 이 카드가 찌리리공이면 장수가 맞지 않습니다.
advice_free_cards = { $dealer }에서는 찌리리공이 없는 줄에 2와 3이 모두 { $in_all }장, 한 줄에 { $in_a_line }장까지만 놓이는데, 이 카드가 찌리리공이면 그보다 많아집니다.
advice_this_level = 레벨 { $level }
advice_any_level = 모든 레벨
advice_flips_protect = 많이 뒤집어둘수록 레벨과 연속 기록을 지킬 수 있습니다.
advice_nothing_safe = 안전한 카드는 없습니다.
advice_only_ones_safe = 안전한 카드는 모두 숫자 1입니다.
advice_gains = { $safest } 카드가 더 안전하지만(위험 { $risk }) 승률은 { $gain } 낮습니다.
advice_look_at = { $line }부터 살펴보세요. t를 한 번 더 누르면 풀이를 보여줍니다.
advice_aim = { $line }에 안전한 카드가 있습니다.
advice_step_of = 풀이 { $step }/{ $steps }
advice_safe_one = { $at } 카드는 숫자 1이라 안전합니다. { $reason }
advice_gamble = { $at } 카드가 최선입니다. (위험 { $risk }, 승률 { $win })
advice_gamble_so_far = { $at } 카드가 지금까지 찾은 최선입니다. (위험 { $risk }, 승률 { $win })
advice_provisional = 잠정 추천은 { $at } 카드입니다. (위험 { $risk }) 더 나은 수를 찾고 있습니다...
advice_win_chance_is = 최선의 수만 둘 때의 승률은 { $win }입니다.
advice_already_won = 2와 3을 모두 뒤집었습니다. 이미 이긴 라운드입니다.
advice_not_exact = 시간 또는 메모리 한도에 걸려 정확한 값이 아닙니다. 실제 값은 이 범위 안에 있습니다.
advice_odds_on = 카드마다 찌리리공일 확률을 표시합니다.
advice_certainties_on = 확실한 카드만 표시합니다.
advice_odds_off = 확률 표시를 껐습니다.
advice_safe_label = 안전
advice_legend = %: 찌리리공일 확률, (%): 1 또는 찌리리공, =: 확정, [ ]: 뒤집은 카드
advice_certain_legend = 1/X: 1 또는 찌리리공, =: 확정, ?: 아직 모름, [ ]: 뒤집은 카드
advice_card_is = { $at } 카드
advice_can_be = { $at } 카드의 후보: { $faces }
advice_short_safe = { $at } 카드는 안전합니다
advice_win_chance = 승률
advice_short_win = 승률
advice_clues_alone = 단서만으로 계산
advice_review = 복기
advice_move = 수순
advice_played = 둔 수
advice_best_card = 추천
advice_risk = 위험
advice_cost = 잃은 승률
advice_verdict = 총평
advice_chart_title = 수순별 승률
advice_accuracy = 정확도
advice_accuracy_is = 정확도: { $share }
advice_numbered_move = { $number }번째 수: { $comment }
advice_no_proof_here = 이 수에는 보여줄 풀이가 없습니다.
advice_retrying = 그 수부터 다시 해봅니다. 연습이라 기록에 남지 않습니다.
advice_analysing = 분석하고 있습니다...
advice_move_provisional = { $at } 카드의 위험은 { $risk }였습니다. 잠정 추천은 { $best } 카드이며, 계속 분석하고 있습니다...
advice_move_safe = { $at } 카드는 확실히 안전했습니다. { $reason }
advice_move_best = { $at } 카드는 위험이 { $risk }였지만 최선의 수였습니다.
advice_move_cost = { $at } 카드를 골라 { $cost } 손해를 봤습니다. { $best } 카드가 더 좋았습니다.
advice_of_win_chance = 승률에서 { $points }
advice_move_too_soon = { $at } 카드는 안전했지만 8장을 채울 때까지 남겨두고 { $best } 카드를 먼저 뒤집어야 했습니다({ $cost } 손해).
advice_good_cash_out = 정산이 최선의 수였습니다.
advice_early_cash_out = 일찍 정산해서 { $cost } 손해를 봤습니다. { $best } 카드로 계속하는 편이 나았습니다.
advice_missed_cash_out = 정산할 때였는데 { $at } 카드를 뒤집어 { $cost } 손해를 봤습니다.
advice_move_guess = { $at } 카드는 찍은 수였지만 { $best } 카드는 확실히 안전했습니다. { $reason }
advice_move_unknown = 이 수는 너무 복잡해 정확히 평가하지 못했습니다.
advice_verdict_perfect = 모든 수가 최선이었습니다.
advice_verdict_bad_luck = 운이 나빴습니다. 모든 수가 최선이었고, 마지막 수의 위험은 { $risk }였습니다.
advice_verdict_costliest = { $number }번째 수가 가장 아쉬웠습니다. { $comment }
advice_verdict_needless_gamble = 승률에 손해는 없었지만 { $number }번째 수는 찍을 필요가 없었습니다. { $comment }
advice_move_sweep = 찌리리공이 없는 줄의 카드 { $count }장을 한꺼번에 뒤집었습니다. 모두 안전했습니다.
advice_sweep = 안전한 줄 { $count }장
advice_verdict_unknown = 평가할 수 있었던 수에는 실수가 없었습니다.
advice_cash_out_open = 어느 쪽이 나은지는 확실하지 않습니다.
advice_nothing_to_review = 복기할 라운드가 없습니다. 카드를 뒤집은 라운드가 끝나면 볼 수 있습니다.

## Goals

goal_for = { $goal } 우선
goal_plays_for = 힌트와 복기는 '{ $goal } 우선' 전략을 따릅니다.
goal_name_win = 승리
goal_name_level = 레벨
goal_name_streak = 연속 기록
goal_name_round_coins = 라운드 코인
goal_name_coins = 코인
goal_level_chance = 레벨 유지 { $chance }
goal_streak_chance = 연속 기록 유지 { $chance }
goal_round_coins = 평균 { $coins }
goal_worth = 기대 가치 { $coins }
goal_rounds_after = 목표까지 { $rounds } 더
goal_cash_out = 정산하세요({ $now }). { $at } 카드로 계속하면 { $playing }입니다.
goal_cash_out_for_target = 정산하세요. 지금 정산하면 목표를 채웁니다.
goal_gamble = { $at } 카드가 최선입니다. (위험 { $risk }, { $playing })
goal_gamble_so_far = { $at } 카드가 지금까지 찾은 최선입니다. (위험 { $risk }, { $playing })
goal_if_cashed_out = 지금 정산하면 { $now }입니다.
goal_values = 계속하면: { $playing }. 지금 정산하면: { $now }.
goal_what_worth_is = 기대 가치는 받을 코인에 다음 레벨과 연속 기록의 값어치를 더한 것입니다.
goal_of_worth = 기대 가치에서 { $coins }
goal_play_on = 계속하면
goal_cash_out_now = 정산하면
goal_rounds_figure = { $rounds }라운드
goal_value = 기대 가치
goal_of_level = 레벨을 지킬 확률
goal_of_streak = 연속 기록을 이을 확률
goal_of_round_coins = 이번 라운드의 평균 코인
goal_of_coins = 기대 가치(레벨 포함)
goal_of_target = 이 라운드 뒤 남는 라운드
goal_lost = 손해
goal_chart_title = 수순별 기대 가치

## Proofs

proof_sum = { $line }은 숫자 카드 { $cards }의 합이 { $sum }
proof_sum_left = { $line }에 남은 숫자 카드 { $cards }의 합이 { $sum }
proof_last_number = { $line }에 남은 숫자 카드는 { $number }짜리 하나뿐
proof_no_voltorb = { $line }에는 찌리리공이 없으므로 { $so }.
proof_no_numbers = { $line }에는 남은 숫자 카드가 없으므로 { $so }.
proof_found = { $line }의 찌리리공 { $count }는 { $cards }에서 다 찾았으므로 { $so }.
proof_counted = { $tally } 줄마다 놓을 수 있는 만큼 다 놓아야 하므로 { $so }.
proof_nowhere_else = { $line }의 찌리리공 { $count }가 있을 곳은 { $cards }뿐이므로 { $so }.
proof_too_few = { $sum }이므로 { $cards }에는 3이 들어갈 수 없습니다.
proof_plain = { $sum }이므로 { $so }.
proof_given = { $sum }인데, { $given } { $so }.
proof_pinned = { $sum }인데, { $given } 합을 맞추려면 찌리리공이 { $cards }에 있어야 합니다. 그래서 { $so }.
proof_short =
    { $sum }인데, { $given } { $count ->
        [1] { PARTICLE($cards, "이", "가") }
       *[other] { $cards } 중 하나라도
    } 찌리리공이면 합이 { $most }까지밖에 안 됩니다. 그래서 { $so }.
proof_only_these = 1보다 클 수 있는 카드는 { $cards }뿐이어서
proof_suppose = { PARTICLE($at, "이", "가") } { PARTICLE($face, "이라고", "라고") } 가정해봅시다.
proof_then = 그러면 { $sentence }
proof_too_many = { $given } { $line }에 찌리리공이 너무 많습니다(단서는 { $count }).
proof_no_room = { $given } { $line }의 찌리리공 { $count }가 들어갈 곳이 모자랍니다.
proof_hidden = { $line }에서 안 뒤집은 카드의 합은 { $sum }
proof_at_most = { $sum }인데, { $given } 합이 커야 { $most }입니다.
proof_at_least = { $sum }인데, { $given } 합이 { $least } 이상이 됩니다.
proof_no_exact_sum = { $sum }인데, { $given } 그 합을 맞출 수 없습니다.
proof_refuted = 그런데 { $conflict } 가정이 틀렸으니 { $so }.
technique_no_voltorb = 찌리리공 없음
technique_only_ones = 남은 숫자는 모두 1
technique_all_voltorbs_found = 찌리리공 모두 찾음
technique_sum_needs_cards = 합에 꼭 필요한 카드
technique_too_few_for_three = 3이 들어갈 수 없음
technique_counting = 여러 줄의 찌리리공 세기
technique_suppose = 가정하기
# What is known of some cards. $count is how many they are, and $sequel what follows: and, so or stop.
proof_are_safe =
    { PARTICLE($cards, "은", "는") } 안전{ $sequel ->
        [and] 하고
        [so] 하므로
       *[stop] 합니다
    }
proof_are_not =
    { PARTICLE($cards, "은", "는") } { $face }일 수 { $sequel ->
        [and] 없고
        [so] 없으므로
       *[stop] 없습니다
    }
proof_are =
    { PARTICLE($cards, "은", "는") } { $face }{ $sequel ->
        [and] 이고
        [so] 이므로
       *[stop] 입니다
    }
proof_are_one_of =
    { PARTICLE($cards, "은", "는") } { $faces }{ $sequel ->
        [and] 이고
        [so] 이므로
       *[stop] 입니다
    }
proof_either_face = { $first } 아니면 { $second }
proof_two_facts = { $first } { $second }
proof_next_fact = { $first } { $second }
proof_last_fact = { $first } { $second }
proof_any_card = { $others }, { $last }
proof_number_cards =
    { $count ->
        [1] 한 장
        [2] 두 장
        [3] 세 장
        [4] 네 장
        [5] 다섯 장
       *[other] { $count }장
    }

## For a screen reader

spoken_shows = { $at } 카드는 { $face }
spoken_hidden = { $at } 안 뒤집음
spoken_marked = { $at } 마킹 { $marks }
spoken_flipped = 뒤집은 카드: { $cards }.
spoken_marks = { $cards }.
spoken_trial_marks = 임시 마킹: { $cards }.
spoken_flipped_one = { $at } 카드는 { $face }입니다.
spoken_coins_now = 현재 코인 { $coins }개.
spoken_clue = { $line } 합 { $sum }, 찌리리공 { $voltorbs }.
spoken_left = 남은 카드 { $cards }의 합은 { $sum }입니다.
spoken_status = { $round }라운드, 레벨 { $level }, 누적 코인 { $total }개, 현재 코인 { $current }개.
spoken_streak = 현재 { $streak }라운드 연속입니다({ $rounds }라운드 필요). 이번 라운드에서는 { $flips }장을 뒤집었습니다({ $needed }장 필요).
spoken_no_streak = 연속 기록은 원작 규칙에만 있습니다.
spoken_safe = 안전한 카드: { $cards }.
spoken_risky = 위험이 낮은 순서: { $cards }.
spoken_unknown = 아직 모르는 카드: { $cards }.
spoken_ones = 1로 확정: { $cards }.
spoken_worthless = 1 아니면 찌리리공: { $cards }.
spoken_voltorbs = 찌리리공으로 확정: { $cards }.

## Lessons and puzzles

teach_lessons = 배우기
teach_lesson = 배우기
teach_lesson_number = { $number }과 ({ $number }/{ $count })
teach_task_number = 과제 { $number }/{ $count }
teach_press_enter = 계속하려면 Enter를 누르세요.
teach_first_game = 처음이라면 메뉴의 '배우기'나 voltorb-tui learn으로 시작해보세요.
teach_how_to_type = A1처럼 위치를 입력하면 뒤집고, mark A1 X로 마킹합니다. hint, why, status, lines, exit도 쓸 수 있고, 명령 목록은 help로 봅니다.
teach_unproven = { $at } 카드가 안전하다는 근거가 없습니다. 찌리리공일 확률이 { $risk }여서 되돌렸습니다.
teach_is_voltorb = 단서대로라면 { $at } 카드는 찌리리공이어서 되돌렸습니다.
teach_off_task = 맞습니다, { $at } 카드도 안전합니다. 그 카드는 나중에 뒤집고, 지금 과제부터 해보세요.
teach_sweep_off_task = 맞습니다, 찌리리공이 없는 줄은 모두 안전합니다. 한꺼번에 뒤집는 것은 나중에 하고, 지금 과제부터 해보세요.
teach_worse_gamble = { $at } 카드의 승률은 { $win }입니다. 승률이 { $best }인 카드가 있으니 다시 골라보세요.
teach_too_early = { $at } 카드는 안전하지만 뒤집으면 { $flips }장 만에 라운드가 끝납니다. 마지막에 뒤집으세요.
teach_to_mark = 마킹할 카드: { $cards } (마킹: { $marks })
teach_no_hint = 이 과제에는 찾을 카드가 없습니다. 안내대로 따라 해보세요.
teach_done = 잘했습니다!
teach_all_done = 이제 퍼즐을 풀어봅시다.
teach_no_such_lesson = 번호나 다음 이름 중 하나여야 합니다: { $names }
teach_lesson_help = 실제 판에서 직접 두면서 배웁니다. 틀린 수는 이유를 알려주고 되돌리니 마음껏 시도해보세요. 막히면 t를 눌러주세요.
teach_next_lesson = 다음 과로
teach_to_puzzle = 퍼즐
teach_choose_lesson = 과 고르기
teach_lessons_done = { $count }과 중 { $done }과를 마쳤습니다.
teach_puzzles = 퍼즐
teach_daily_puzzle = 오늘의 퍼즐
teach_puzzle_of = 퍼즐 · { $difficulty }
teach_rung = { $rung }/{ $top }단
teach_ladder = 퍼즐 사다리
teach_offer_title = 먼저 배워볼까요?
teach_offer = 이 단에는 새 기법이 필요합니다. '{ $lesson }' 편에서 짧게 배울 수 있습니다.
teach_leave_body = 저장해두면 다음에 이어서 풀 수 있습니다. 끝내면 못 푼 퍼즐로 남고, 사다리의 단은 그대로입니다.
teach_leave_unsaved = 이 퍼즐은 저장되지 않습니다.
teach_take_lesson = 배우기
teach_skip_lesson = 바로 풀기
teach_offer_typed = 이 단에 필요한 기법({ $lesson })은 여기서 배울 수 있습니다: voltorb-tui learn { $name }
teach_like_rung = 퍼즐 사다리로 치면 { $rung }단입니다.
teach_rung_up = { $rung }단에서 { $next }단으로 올라갑니다!
teach_rung_down = { $rung }단에서 { $next }단으로 내려갑니다.
teach_rung_stays = { $rung }단에 머뭅니다. 힌트와 찍기 없이 풀면 올라갑니다.
teach_rung_practised = { $rung }단을 연습으로 풀었습니다. 지금 있는 곳은 { $next }단입니다.
teach_rung_top = 사다리 꼭대기에 있습니다.
teach_needed = 필요한 기법: { $techniques }
teach_quoted = '{ $name }'
teach_rung_best = { $rung }단 { $time }
teach_ladder_totals = 지금 { $rung }, 푼 퍼즐은 { $played }판입니다.
teach_about_puzzles = 퍼즐은 추리만으로 풀 수 있는 판 하나를 시간을 재며 푸는 것입니다. 힌트와 찍기 없이 풀면 최고 기록에 오르고, 사다리에서는 한 단 올라갑니다. 찌리리공을 뒤집으면 한 단 내려갑니다.
teach_puzzle_welcome = 2와 3을 모두 뒤집으세요. 안전하다고 증명할 수 있는 카드가 언제나 있습니다.
teach_ladder_welcome = 2와 3을 모두 뒤집으세요. 안전한 카드는 언제나 있습니다. 힌트와 찍기 없이 풀면 한 단 오르고, 찌리리공을 뒤집으면 한 단 내려갑니다.
teach_paused = 일시 정지
teach_clock_stopped = 시계를 멈췄습니다. 무엇이든 입력하면 이어서 합니다.
teach_missed_proof = { $flipped } 대신 { $safe } 카드가 안전하다는 것을 증명할 수 있었습니다. { $reason }
teach_ask_practice = 정답을 보기 전에 여기서부터 연습으로 이어서 할까요? (예: Y, 아니요: N)
teach_offer_practice = 정답을 보기 전에, 그 수를 무르고 연습으로 이어서 할 수 있습니다.
teach_next_puzzle = 다음 퍼즐
teach_harder_puzzle = 더 어려운 퍼즐
teach_same_puzzle = 같은 퍼즐 다시
teach_time = 시간
teach_hints = 힌트
teach_guesses = 찍기
teach_solved = 퍼즐을 풀었습니다!
teach_solved_cleanly = 힌트와 찍기 없이 풀었습니다!
teach_not_solved = 퍼즐을 풀지 못했습니다.
teach_score = 시간 { $time } · 힌트 { $hints }번 · 찍기 { $guesses }번
teach_puzzle_totals = { $played }판 중 { $solved }판 성공 · 힌트와 찍기 없이 { $clean }판
teach_best_times = 최고 기록: { $times }
teach_new_best = 새 최고 기록입니다!
teach_best_time = 최고 기록: { $time }
teach_accuracy_trend = 복기한 라운드의 정확도
teach_accuracy_figures = 오래된 순: { $figures } (평균 { $mean })

## The help, and the words beside the keys in the footer

help_commands_intro = 찌리리공(X)을 피해 2와 3을 모두 뒤집으세요. 행과 열마다 숫자 합과 찌리리공 수가 단서로 주어집니다.
help_commands =
    flip A1      카드 뒤집기(A1만 입력해도 됩니다)
    mark A1 1X   1, 2, 3, X로 마킹하기
    unmark A1    마킹 해제하기(unmark all은 모두)
    automark     2와 3이 남지 않은 줄 마킹하기
    undo, redo   마킹 되돌리기, 다시 적용하기
    suppose B2=X 가정하기(그다음 마킹은 임시)
    drop         가정 끝내기(rule out은 그 후보도 지웁니다)
    lines        줄마다 남은 합과 숫자 카드 수 보기
    count 4 5    여러 줄의 찌리리공 세기
    check        마킹이 단서와 모순인 줄 보기
    status       판 보기
    odds         카드별 확률 보기
    hint         추천 카드 보기
    why          그 카드의 풀이 보기
    sweep        찌리리공이 없는 줄 모두 뒤집기
    review       지난 라운드 복기하기
    row B        한 줄 읽기(column 3도 됩니다)
    streak       연속 기록 보기
    records      기록 보기
    pause        퍼즐의 시계 멈추기
    again        마지막 답 다시 듣기
    new          새 게임 시작하기
    cashout      코인을 받고 라운드 끝내기(원작 규칙)
    exit         게임 끝내기(저장하고 나가려면 Ctrl-D)
    help         이 도움말 보기
help_how_to_play = 규칙
help_goal = 카드마다 1, 2, 3 또는 찌리리공이 숨어 있습니다. 뒤집은 숫자를 모두 곱한 만큼 코인이 쌓입니다. 2와 3을 모두 뒤집으면 이기고, 찌리리공을 뒤집으면 그 라운드의 코인을 잃습니다.
help_classic = 클래식은 10라운드입니다. 이기면 레벨이 하나 오르고(최고 6), 지면 하나 내려갑니다.
help_original = 원작 규칙의 목표는 코인 50,000개입니다. 이기면 레벨이 오릅니다(최고 7). 지거나 정산했을 때 뒤집은 카드가 레벨보다 적으면 뒤집은 카드 수가 다음 레벨이 됩니다. 8장 이상 뒤집고 지지 않은 라운드가 다섯 번 이어지면 레벨 5 이상에서 레벨 8로 올라갑니다.
help_reading_clues = 단서 읽는 법
help_clues = 줄 끝의 단서는 그 줄의 숫자 합과 찌리리공(●) 수입니다.
help_example_clear = 찌리리공이 없으니 다섯 장 모두 안전합니다.
help_example_spent = 숫자 세 장의 합이 3이니 모두 1입니다. 뒤집을 필요가 없습니다.
help_example_rich = 숫자 네 장의 합이 9이니 2나 3이 적어도 세 장 있습니다. 찌리리공이 적은 줄과 만나는 카드부터 노려보세요.
help_typing = 명령
help_typing_body = : 키를 누른 뒤 flip A1, mark A1 1X, unmark A1, unmark all, suppose B2=X, rule out, check, hint, row B, column 3, streak, exit 같은 명령을 입력할 수 있습니다.
help_thinking = 마킹과 가정
help_lacks = 단서 아래의 '6(3장)'은 그 줄에 남은 합이 6이고, 남은 숫자 카드가 세 장이라는 뜻입니다. 숫자 하나만 마킹한 카드는 그 숫자로 칩니다. 마킹이 단서와 모순인 줄에는 !가 붙습니다.
help_suppositions = s로 카드 하나를 가정하면 그다음 마킹은 임시 마킹이 됩니다. 모순이 생기면 가정이 틀린 것이니, s를 다시 눌러 그 후보를 지우세요. 마킹과 가정은 도움으로 치지 않습니다.
help_mouse = 마우스로는 클릭해 뒤집고, 오른쪽 클릭으로 찌리리공을 마킹합니다. 그때 나타나는 '클릭' 옆의 1, 2, 3, X를 고르면 클릭이 그 마킹으로 바뀝니다.
help_review_body = 방금 끝난 라운드를 한 수씩 돌아봅니다. 카드에는 그때의 찌리리공 확률이 보이고, 커서는 실제로 뒤집은 카드에 놓입니다. 승률은 그 뒤로 최선의 수만 둘 때 라운드를 이길 확률입니다.
help_move = 커서 움직이기
help_name_card = d3처럼 이름을 입력해 그 카드로 가기
help_flip = 카드 뒤집기
help_go_on = 다음으로 넘어가기
help_mark = 해당 마킹 켜고 끄기(x와 0은 찌리리공)
help_unmark = 마킹 해제하기
help_mark_spent = 2와 3이 남지 않은 줄 마킹하기
help_cash_out = 정산하기(원작 규칙)
help_odds = 확률 보기, 숨기기
help_hint = 추천 카드와 그 이유 보기
help_hint_step = 힌트: 살펴볼 줄부터 풀이를 한 단계씩 보기
help_proof_step = 안전했던 카드의 풀이를 한 단계씩 보기
help_sweep = 찌리리공이 없는 줄의 카드 모두 뒤집기
help_clock = 퍼즐의 시계 숨기기, 보이기
help_retry = 이 수부터 연습으로 다시 해보기
help_mark_safe = 찌리리공이 아니라고 마킹하기
help_tally = 여러 줄의 찌리리공 세기
help_undo_marks = 마킹 되돌리기
help_redo_marks = 되돌린 마킹 다시 적용하기
help_suppose = 카드 하나를 가정하기, 가정 끝내기
help_hint_back = 풀이의 이전 단계로
help_pause = 퍼즐 일시 정지
help_reveal = 실패한 퍼즐의 정답 보기
key_suppose = 가정
key_end_supposition = 가정 끝내기
key_trial_mark = 임시 마킹
key_next_step = 다음 풀이
key_step_back = 이전 풀이
key_pause = 일시 정지
key_practise = 연습으로 계속
key_reveal = 정답 보기
key_sweep = 안전한 줄
key_clock = 시계
key_proof = 풀이
key_retry = 다시 해보기
help_review = 지난 라운드 복기하기
help_command = 명령 입력하기
help_leave = 나가기
help_previous = 이전 수
help_next = 다음 수
help_onwards = 다음 수, 총평 뒤에는 닫기
help_first = 첫 수
help_verdict = 총평
key_move = 이동
key_flip = 뒤집기
key_go_on = 계속
key_mark = 마킹
key_unmark = 해제
key_mark_spent = 자동
key_cash_out = 정산
key_odds = 확률
key_hint = 힌트
key_review = 복기
key_leave = 나가기
key_previous = 이전
key_next = 다음
key_verdict = 총평
key_close = 닫기
key_undo = 되돌리기
key_redo = 다시 실행

## The command line

usage_about = 찌리리공 뒤집기: 5x5 추리 게임과 정확한 풀이 도구
usage_examples =
    voltorb-tui                                     이어서 하거나 새로 시작
    voltorb-tui --rules original --no-guess         원작 규칙, 추리만으로
    voltorb-tui --daily                             오늘의 게임
    voltorb-tui assist                              원작을 하면서 도움받기
    voltorb-tui deal --level 5 | voltorb-tui solve  판을 만들어 풀기
usage_no_guess = 추리만으로 이길 수 있는 판만 만듭니다
usage_hint_goal = 원작 규칙에서 힌트의 전략: coins(기본), win, level, streak, round-coins
usage_goal_needs_gambles = '찍기 없음'에서는 언제나 이길 수 있어서 전략은 win만 쓸 수 있습니다.
usage_rounds_by_card = 그 카드를 먼저 뒤집을 때 더 필요한 라운드 수
usage_rounds_by_card_at_most = 그 카드를 먼저 뒤집을 때 더 필요한 라운드 수 (최대)
usage_goal_needs_level = { $goal } 전략에는 레벨이 필요합니다. 레벨을 적거나 --goal round-coins를 써주세요.
usage_value_by_card = 그 카드를 먼저 뒤집을 때의 기대 가치
usage_value_by_card_at_least = 그 카드를 먼저 뒤집을 때의 기대 가치 (최소)
usage_try_clues_only = --clues-only를 붙이면 단서만으로 풉니다.
usage_rules_of_real_game = 규칙: original(기본), classic
usage_no_puzzle = 퍼즐을 만들지 못했습니다.
usage_on_line = { $line }번째 줄: { $cause }
usage_skipped_header = { $line }번째 줄은 머리글로 보고 건너뛰었습니다. 단서는 A~E행, 1~5열 순서로 읽었습니다.
usage_heading = { $line }번째 줄 | 레벨: { $level } | 가능한 판: { $count }개
usage_all_chances = 찌리리공/1/2/3일 확률(%)
usage_win_by_card = 그 카드를 다음에 뒤집을 때의 승률
usage_win_by_card_at_least = 그 카드를 다음에 뒤집을 때의 최소 승률
usage_reading = { $line }번째 줄을 풀고 있습니다
usage_searching = { $line }번째 줄: { $done } 탐색, 승률 { $win }

play_flag_rules = 규칙: classic, original
play_flag_level = 이 레벨에서 시작합니다(연습)
play_flag_board = 첫 판을 직접 정합니다(연습). 예: 31010-11203-10110-11211-11101
play_grid_alone = 판만 적어 주세요. 레벨은 --level로 정합니다.
play_flag_puzzle = 추리만으로 풀리는 판 하나를 시간을 재며 풉니다
play_flag_difficulty = 난이도: easy, medium(기본), hard
play_flag_ladder = 쉬운 판부터 가장 어려운 판까지 열 단을 오릅니다
play_flag_rung = 사다리의 이 단(1~10)에 나오는 판을 풉니다(연습)

learn_about = 짧은 과제로 추리하는 법을 배웁니다
learn_flag_lesson = 과의 번호나 이름(없으면 아직 마치지 않은 첫 과)

deal_about = 판을 만들어 출력합니다
deal_flag_level = 판의 레벨
deal_flag_difficulty = 이 난이도의 판만 만듭니다: easy, medium, hard
deal_flag_rung = 사다리의 이 단(1~10)에 나오는 판을 만듭니다
deal_flag_count = 만들 판의 수(기본: 1)
deal_flag_seed = 이 시드로 판을 만듭니다
deal_no_such_board = 레벨 { $level }에서는 그런 판이 거의 나오지 않습니다. 다른 레벨을 고르거나 레벨을 빼주세요.

solve_about = 판의 확률, 승률, 최선의 수를 구합니다
solve_flag_forms =
    한 줄에 하나씩, 판 또는 단서 10개(A~E행, 1~5열), 레벨(모르면 ?), 뒤집은 카드 순으로 적습니다:
      31010-11203-10110-11211-11101 1 A1 B2
      7/1 6/0 3/3 7/2 3/2  5/2 2/3 7/1 6/2 6/0  4  A3=3 A5=1
solve_flag_input = 읽을 파일, 게임 스크린샷, 또는 판 하나(없으면 표준 입력)
solve_flag_level = 레벨이 적혀 있지 않은 판과 스크린샷의 레벨
solve_flag_clues_only = 레벨을 무시하고, 단서에 맞는 모든 배치를 똑같이 칩니다
solve_flag_goal = 전략: win(기본값), level, streak, round-coins, coins
solve_flag_streak = 현재 연속 기록(라운드 수) (--goal coins용)
solve_flag_need = 목표까지 모자란 코인 수 (--goal coins용)
solve_flag_explain = 그 카드가 최선인 이유를 한 단계씩 보여줍니다
solve_flag_cards = 카드마다 승률을 구합니다
solve_flag_json = 판마다 JSON 한 줄로 출력합니다
solve_flag_threads = 스레드 수(기본: 코어 수)
solve_flag_time_limit = 판 하나에 쓸 최대 시간
solve_flag_plain = 진행 상황을 표시하지 않습니다
solve_flag_not_seconds = 0 이상의 초 단위 숫자여야 합니다.
solve_flag_only_for_coins = --{ $flag } 옵션은 --goal coins와 함께 써야 합니다.

solve_position = 읽은 판: { $position }

## Counts and names

unit_coins = { $count }개
unit_coins_named = { $count }코인
unit_rounds = { $count }라운드
unit_flips = { $count }장
unit_cards = { $count }장
unit_number_cards = { $count }장
unit_voltorbs = { $count }개
unit_points = { $count }%p
name_row = { $label }행
name_column = { $label }열
name_voltorb = 찌리리공
difficulty_easy = 쉬움
difficulty_medium = 보통
difficulty_hard = 어려움

## Errors in a game

error_game_over = 게임이 이미 끝났습니다.
error_round_over = 라운드가 이미 끝났습니다.
error_round_in_play = 라운드가 아직 끝나지 않았습니다.
error_no_cash_out = 정산은 원작 규칙에서만 할 수 있습니다.
error_already_supposing = 이미 가정 중입니다. 지금 가정을 끝낸 뒤에 새로 가정해주세요.
error_not_supposing = 가정한 것이 없습니다. suppose B2=X처럼 먼저 가정해주세요.
error_supposed_card = { $at } 카드는 가정한 카드입니다. 바꾸려면 가정을 끝내주세요.
error_no_clock = 시계는 퍼즐에만 있습니다.
error_no_puzzle = 그런 퍼즐을 만들 수 없습니다.
error_not_in_retry = 다시 해보는 라운드입니다. 여기서 나간 뒤에 새 게임을 시작해주세요.
error_not_in_lessons = 배우기에는 코인, 기록, 새 게임이 없습니다. 쓸 수 있는 명령은 help로 볼 수 있습니다.
error_solver_failed = 이 판을 분석하다 오류가 났습니다. 게임은 계속할 수 있습니다.

## Errors in a set-up or a position

error_level_above = 이 규칙의 레벨은 1부터 { $top }까지입니다.
error_nothing_to_find = 2나 3이 하나도 없는 판은 쓸 수 없습니다.
error_needs_guess = 찍지 않고는 이길 수 없는 판이라 찍기 없음 게임에 쓸 수 없습니다.
error_row_count = 판은 '-'로 이은 다섯 줄이어야 하는데 { $rows }줄입니다.
error_row_length = { $row }행은 카드가 5장이어야 하는데 { $cards }장입니다.
error_symbol = 카드는 1, 2, 3으로, 찌리리공은 0이나 X로 적어야 합니다. 잘못된 문자: { $symbol }
error_impossible_clue = { $line }의 단서({ $clue })는 어떤 줄에서도 나올 수 없습니다.
error_sums_differ = 행과 열의 숫자 합계가 다릅니다. (행 { $rows }, 열 { $columns })
error_voltorbs_differ = 행과 열의 찌리리공 수 합계가 다릅니다. (행 { $rows }, 열 { $columns })
error_flipped_voltorb = { $at } 카드가 찌리리공이므로 이미 진 라운드입니다.
error_given_twice = { $at } 카드가 서로 다른 숫자로 두 번 입력되었습니다.
error_contradicts = { $at } 카드의 값({ $card })이 { $line }의 단서({ $clue })와 맞지 않습니다.
error_no_grid = 단서와 뒤집은 카드에 맞는 배치가 없습니다.
error_no_level = 단서에 맞는 배치는 있지만 어느 레벨에서도 나오지 않는 판입니다.
error_other_levels = 레벨 { $level }에서는 나오지 않는 판입니다. 맞는 레벨은 { $fitting }입니다.

## A command that can't be read

command_unknown = 알 수 없는 명령입니다({ $word }). 명령 목록은 help로 볼 수 있습니다.
command_position = 위치는 A1부터 E5 사이여야 합니다. (입력: { $word })
command_marks = 마킹에는 1, 2, 3, X만 쓸 수 있습니다. (입력: { $word })
command_usage = 다음과 같이 입력해주세요: { $usage }
command_number = { $least }부터 { $most } 사이의 정수여야 합니다. (입력: { $word })
command_target = 목표는 1부터 50000 사이의 코인 수이거나, 미뇽 같은 경품 하나의 이름이어야 합니다. (입력: { $word })
command_goal = 전략은 win, level, streak, round-coins, coins 중 하나여야 합니다. (입력: { $word })
command_goal_needs_original = 클래식 규칙에는 정산이 없어서 전략은 win만 쓸 수 있습니다.

## A position that can't be read

position_unknown_word = 판(31010-11203-10110-11211-11101)도 단서(7/1)도 아닌 내용이 있습니다. (입력: { $word })
position_spreadsheet_date = 스프레드시트가 7/1 같은 단서를 날짜로 바꿨습니다({ $word }). 셀 서식을 텍스트로 바꾼 뒤 다시 입력하거나, 숫자를 한 칸에 하나씩 적어주세요.
position_header_order = 머리글의 순서가 읽는 순서와 다릅니다. 단서는 A~E행, 1~5열 순서로 적어주세요.
position_run = 숫자 { $digits }자리는 판(25자리)으로도 단서 10개로도 읽을 수 없습니다.
position_number_count = 숫자가 { $count }개입니다. 레벨을 빼고 단서는 20개, 판은 25개가 필요합니다.
position_stray = 단서와 레벨을 읽고도 남는 내용이 있습니다. (입력: { $word })
position_ambiguous = 두 가지로 읽힙니다. 맞는 쪽을 그대로 적어주세요: '{ $first }' 또는 '{ $second }'
position_not_text = UTF-8 텍스트가 아니어서 읽지 않았습니다. 다음과 같은 줄을 적은 텍스트 파일을 넣어주세요: { $example }
position_label = { $label } 같은 이름표는 읽지 않습니다. 단서만 A~E행, 1~5열 순서로 적어주세요. 예: { $example }
position_part_known_grid = 모르는 카드가 섞인 판은 읽지 않습니다. 단서 10개와 레벨 뒤에 아는 카드를 이렇게 적어주세요: { $cards }
position_several_lines = 판 하나가 { $lines }줄에 걸쳐 있는데, 표준 입력은 한 줄에 판 하나씩 읽습니다. 한 줄로 합치거나 파일 이름을 적어주세요: voltorb-tui solve FILE
position_clue_count = 단서는 행 5개와 열 5개, 모두 10개여야 하는데 { $count }개입니다.
position_level = 레벨은 1부터 { $top } 사이의 숫자이거나 ?여야 합니다. (입력: { $word })
position_flip = 뒤집은 카드는 A3=2처럼 A1부터 E5 사이의 위치로 적어야 합니다. (입력: { $word })
position_not_on_grid = { $at } 카드의 값이 판과 다릅니다. (판: { $actual }, 입력: { $given })
