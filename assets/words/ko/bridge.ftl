### What bridge-tui says.

## The bridge

bridge_name = 다리 건너기
bridge_start = 다리 건너기 게임을 시작합니다.
bridge_ask_length = 다리의 길이를 입력해주세요.
bridge_ask_move = 이동할 칸을 선택해주세요. (위: U, 아래: D)
bridge_ask_retry = 게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)
bridge_final_result = 최종 게임 결과
bridge_succeeded = 게임 성공 여부: 성공
bridge_failed = 게임 성공 여부: 실패
bridge_total_attempts = 총 시도한 횟수: { $count }
bridge_input_ended = 게임이 끝나기 전에 입력이 끝났습니다.
bridge_steps = { $length }칸
bridge_length_is = 다리는 { $length }칸입니다.
bridge_attempt = { $count }번째 시도
bridge_attempts = { $count }번
bridge_crossed = { $steps }/{ $length }칸
bridge_par = 실수가 없으면 평균 { $par }번
bridge_length_range = 3~20칸
bridge_begin = 시작
bridge_welcome = 칸마다 위아래 유리 중 하나만 버팁니다. 고르고, 기억하고, 끝까지 건너보세요.
bridge_held = { $step }번 칸의 유리가 버텼습니다.
bridge_fell_unlucky = { $step }번 칸의 유리가 깨졌습니다. 반대쪽이 안전하니 기억해두세요.
bridge_fell_slipping = { $step }번 칸의 유리가 깨졌습니다. 이미 본 칸이었습니다.
bridge_retrying = 같은 다리에서 { $count }번째 시도를 시작합니다.
bridge_not_a_move_key = 위쪽은 U나 ↑, 아래쪽은 D나 ↓ 키로 골라주세요.
bridge_not_a_retry_key = 떨어졌습니다. 재시도하려면 R이나 Enter, 종료하려면 Q 키를 눌러주세요.
bridge_made_it = 다리를 건넜습니다!
bridge_not_across = 이번에는 건너지 못했습니다.
bridge_star_crossed = 성공
bridge_star_no_slips = 실수 없음
bridge_against_par = { $tries } 시도했습니다. 실수가 없으면 평균 { $par }번 만에 건넙니다.
bridge_falls = 운이 나빠 { $unlucky }번, 실수로 { $slips }번 떨어졌습니다.
bridge_slipped_at = { $steps }번째 칸에서 실수했습니다.
bridge_run = 기억력 도전
bridge_new_run = 기억력 도전: 건널 때마다 한 칸 더
bridge_daily_run = 오늘의 기억력 도전
bridge_run_welcome = 건널 때마다 다리가 한 칸씩 길어집니다. 이미 본 칸에서 떨어지면 목숨을 하나 잃습니다.
bridge_run_bridge = { $length }칸 다리를 처음부터 건넙니다. 남은 목숨은 { $lives }개입니다.
bridge_run_crossed = { $length }칸 다리를 건넜습니다!
bridge_ask_next = Enter를 누르면 한 칸 더 긴 다리가 나옵니다.
bridge_lives_left = 목숨이 { $lives }개 남았습니다.
bridge_lives = 목숨 { $hearts }
bridge_score = 가장 길게 건넌 다리: { $score }칸
bridge_run_complete = 끝까지 모두 기억했습니다!
bridge_run_over = 도전이 끝났습니다.
bridge_runs_played = { $count }번 도전 · 가장 길게 건넌 다리
bridge_help_run = 3칸에서 시작해 건널 때마다 한 칸씩, 20칸까지 길어집니다. 처음 보는 칸에서 떨어지는 것은 괜찮지만, 이미 본 칸에서 떨어지면 목숨 세 개 중 하나를 잃습니다. 가장 길게 건넌 다리의 길이가 기록으로 남습니다.
bridge_flag_run = 건널 때마다 다리가 길어지는 기억력 도전
bridge_upper_held = { $step }번 칸(전체 { $length }칸), 위쪽 유리가 버텼습니다.
bridge_lower_held = { $step }번 칸(전체 { $length }칸), 아래쪽 유리가 버텼습니다.
bridge_upper_broke = { $step }번 칸(전체 { $length }칸), 위쪽 유리가 깨졌습니다.
bridge_lower_broke = { $step }번 칸(전체 { $length }칸), 아래쪽 유리가 깨졌습니다.
bridge_result_note = 이미 본 칸에서 떨어지면 실수입니다. 실수가 없으면 평균 '1 + 길이/2'번 만에 건넙니다.
bridge_share_crossed = { $tries } 만에 성공
bridge_share_gave_up = { $tries } 시도하고 종료
bridge_share_slips = 실수 { $count }번
bridge_help_rules = 규칙
bridge_help_goal = 다리를 왼쪽에서 오른쪽으로 건너세요. 칸마다 위와 아래에 유리가 있고, 둘 중 하나만 버팁니다.
bridge_help_retry = 떨어지면 같은 다리를 처음부터 다시 건널 수 있습니다. 지나온 길은 지워지니 잘 기억해두세요.
bridge_help_example = 예시
bridge_help_reading = O는 버틴 유리, X는 깨진 유리입니다. 첫 칸은 위가 버텼고 둘째 칸은 위가 깨졌으니, 다음에는 U, D로 시작하면 됩니다.
bridge_key_digits = 길이
bridge_key_adjust = 조절
bridge_key_begin = 시작
bridge_key_run = 기억력 도전
bridge_key_up = 위
bridge_key_down = 아래
bridge_key_retry = 재시도
bridge_key_give_up = 종료
bridge_key_next = 다음 다리
bridge_help_next = 기억력 도전에서 다음 다리로 가기
bridge_key_leave = 나가기
bridge_help_digits = 다리 길이 입력하기
bridge_help_erase = 입력한 숫자 지우기
bridge_help_adjust = 길이 늘리기, 줄이기
bridge_help_begin = 입력한 길이로 시작하기
bridge_help_up = 위쪽 유리 밟기(클릭해도 됩니다)
bridge_help_down = 아래쪽 유리 밟기(클릭해도 됩니다)
bridge_help_retry_key = 떨어진 뒤 재시도하기
bridge_help_give_up = 떨어진 뒤 게임 종료하기
bridge_help_leave = 그 밖의 때에는 게임을 저장하고 나가기
bridge_stats_totals = 전체 { $games }번 중 { $crossed }번 성공
bridge_stats_by_length = 길이별 평균 시도 횟수
bridge_stats_line = { $games }번 중 { $crossed }번 성공 · 최소 시도 { $best } · 실수 { $slips }번
bridge_stats_you = 내 평균
bridge_stats_par = 실수 없이
bridge_about = 다리 건너기: 위아래를 고르고, 기억하고, 다시 도전하는 게임
bridge_flag_length = 다리 길이(3~20)
bridge_flag_bridge = 버티는 유리를 직접 정합니다(연습, 예: UDD)
bridge_examples =
    bridge-tui                       이어서 하거나 새로 시작
    bridge-tui --length 20 --new     20칸 다리로 새 게임
    bridge-tui --run                 기억력 도전
    bridge-tui --daily               오늘의 다리
    bridge-tui --plain --bridge UDD  줄 단위로 연습

## Errors

bridge_empty_length = 다리 길이를 입력하지 않았습니다. 3부터 20 사이의 숫자를 입력해주세요.
bridge_length_not_a_number = 다리 길이는 숫자로만 입력해야 합니다.
bridge_length_out_of_range = 다리 길이는 3부터 20 사이의 숫자여야 합니다.
bridge_empty_move = 이동할 칸을 입력하지 않았습니다. U 또는 D를 입력해주세요.
bridge_invalid_move = 이동할 칸은 대문자 U(위) 또는 D(아래)여야 합니다.
bridge_empty_retry = 재시도 여부를 입력하지 않았습니다. R 또는 Q를 입력해주세요.
bridge_invalid_retry = 재시도 여부는 대문자 R(재시도) 또는 Q(종료)여야 합니다.
bridge_game_over = 게임이 이미 끝났습니다.
bridge_fallen = 떨어진 뒤에는 재시도하거나 종료해야 합니다.
bridge_not_fallen = 재시도와 종료는 떨어진 뒤에만 할 수 있습니다.
bridge_not_a_pane = U와 D만 쓸 수 있습니다. 잘못된 문자: { $symbol }
bridge_wrong_step_count = 다리는 3칸부터 20칸까지인데 { $steps }칸을 입력했습니다.
