### What the assistant says.

## In every mode

assist_name = 원작 도우미
assist_unknown = 모름
assist_standing = 누적 코인 { $coins }개, 레벨 { $level }, 연속 기록 { $streak }회입니다.
assist_standing_at_least = 누적 코인 { $coins }개 이상, 레벨 { $level }, 연속 기록 { $streak }회입니다.
assist_target_is = 목표는 코인 { $target }입니다.
assist_rounds_left_are = 약 { $rounds } 남았습니다.
assist_strategy = 전략은 { $goal }입니다.
assist_lacks_level = 레벨을 몰라서 이번 라운드의 코인만 따집니다.
assist_resumed = 하던 곳부터 이어서 합니다.
assist_level_is = 레벨 { $level }의 판입니다.
assist_level_is_not = 레벨 { $expected }에서는 나오지 않는 판이라 레벨 { $found }의 판으로 봅니다.
assist_corrected = { $at } 카드를 고쳤습니다. ({ $was } → { $now })
assist_worked_out = { $at } 카드를 찌리리공으로 적어두었습니다. 실제로 뒤집었다면 undo 뒤에 lost { $at } 명령을 입력해주세요.
assist_clues_alone_on = 이제부터 레벨은 따지지 않고 단서만으로 계산합니다.
assist_undealt_board = 어느 레벨에서도 나오지 않는 판이라 이번 라운드는 단서만으로 계산합니다.
assist_from_clues_alone = 단서만으로 계산하고 있습니다.
assist_clues_alone_off = 다시 레벨을 반영해 계산합니다.
assist_left_table_note = 원작에서는 자리에서 일어나면 레벨과 연속 기록이 처음으로 돌아가고, 끝난 라운드의 코인은 남습니다.
assist_undone = 되돌렸습니다.
assist_redone = 다시 실행했습니다.
assist_nothing_to_undo = 되돌릴 것이 없습니다.
assist_nothing_to_redo = 다시 실행할 것이 없습니다.
assist_won = 라운드 성공! 코인 { $coins }를 얻었습니다.
assist_lost = 찌리리공입니다. 이번 라운드에서는 코인을 얻지 못했습니다.
assist_cashed_out = 정산해서 코인 { $coins }를 얻었습니다.
assist_ended_unseen = 라운드가 어떻게 끝났는지 보지 못했습니다.
assist_earlier_won = 지난 라운드는 성공해서 코인 { $coins }를 얻었습니다.
assist_earlier_won_at_least = 지난 라운드는 성공해서 코인을 { $coins } 이상 얻었습니다. 누적 코인이 게임과 다르면 고쳐주세요.
assist_earlier_lost = 지난 라운드는 찌리리공으로 끝났습니다.
assist_earlier_cashed_out = 지난 라운드는 정산해서 코인 { $coins }를 얻었습니다.
assist_earlier_cashed_out_at_least = 지난 라운드는 정산해서 코인을 { $coins } 이상 얻었습니다. 누적 코인이 게임과 다르면 고쳐주세요.
assist_how_did_it_end = 지난 라운드는 어떻게 끝났나요? { $choices }
assist_answer_won = 성공
assist_answer_lost = 찌리리공
assist_answer_cashed_out = 정산
assist_answer_unknown = 모름
assist_reached = 목표 달성!
assist_prize_is_yours = 축하합니다! { $prize } 획득! { $city } 게임코너에서 교환하세요.
assist_prizes_are_yours = 축하합니다! 게임코너에서 원하는 경품으로 교환하세요: { $prizes }
assist_coins_are_yours = 축하합니다! 코인 { $coins }를 모았습니다.
assist_the_screen = 화면
assist_watching = 지켜보는 중입니다: { $source }. 게임을 하시면 됩니다.
assist_out_of_view = 게임이 보이지 않아 추천을 멈춥니다.
play_started = 대신 플레이합니다. 마우스를 움직이거나 키를 누르면 멈춥니다.
play_paused = 일시 정지했습니다.
play_type_play = 계속하려면 play를 입력해주세요.
play_press_enter = 계속하려면 Enter를 눌러주세요.
play_no_effect = 눌러도 반응이 없습니다. 에뮬레이터가 멈춰 있지 않은지, 마우스를 터치펜으로 쓰는지 확인해주세요. RetroArch는 창에 포커스가 있어야 하고, DeSmuME 코어는 desmume_pointer_type = touch로 설정해야 합니다.
play_finished = 목표 달성! { $rounds }, { $time } 만에 코인 { $coins }를 모았습니다.
assist_saw = 뒤집은 카드: { $cards }.
assist_nothing_new = 그림에 새로 뒤집은 카드가 없습니다.
assist_safer_but = { $safest } 카드가 더 안전하지만(위험 { $risk }) { $best } 카드가 { $gain }.
assist_gains = { $amount } 이득입니다
assist_saves = { $rounds } 빠릅니다
assist_thinking = 가장 좋은 수를 찾고 있습니다...
assist_flip = { $at } 카드를 뒤집으세요.
assist_cash_out = 정산하세요.
assist_certain_cards = { $cards } 카드를 순서에 상관없이 뒤집고 ok를 입력해주세요.
assist_certain_cards_seen = { $cards } 카드를 순서에 상관없이 뒤집으세요.
assist_how_to_type = 카드는 D1=2처럼 입력합니다. 명령 목록은 help로 볼 수 있습니다.
assist_type_clues_only = 팬 게임이라면 clues-only를 입력하거나 --clues-only로 시작해주세요.
assist_nothing_to_repeat = 아직 되풀이할 답이 없습니다.
assist_in_lines = 한 줄에 단서 10개를 입력해주세요. 예: 7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0. 그 뒤로는 추천 카드에서 나온 값(1, 2, 3, x)만 입력하면 됩니다. 명령 목록은 help로 보고, Ctrl-D로 나갑니다.
assist_commands_intro = 단서 10개(A~E행, 1~5열)와 레벨을 한 줄에 입력하면 라운드를 시작합니다.
assist_commands =
    shot.png     스크린샷에서 판 읽기
    2            추천 카드에서 나온 값(x는 찌리리공)
    ok           값이 확정된 카드를 모두 뒤집음
    B3=2         뒤집어서 나온 값(B3=X는 추리로 알아낸 찌리리공)
    clear B3     카드 입력 지우기
    lost B3      찌리리공을 뒤집음
    cashout      정산하고 다음 라운드로
    next         다음 라운드로
    undo, redo   되돌리기, 다시 실행
    status       현재 상황 보기
    hint, why    추천과 그 풀이 보기
    odds         카드별 확률 보기
    row B        한 줄 읽기(column 3도 됩니다)
    again        마지막 답 다시 보기
    target 2100  목표 정하기(경품 이름이나 none도 됩니다)
    coins 120    누적 코인 고치기(level 3, streak 2도 됩니다)
    goal coins   전략 바꾸기: win, level, streak, round-coins, coins
    clues-only   단서만으로 계산하기(끄려면 clues-only off)
    left         자리 뜨기(레벨과 연속 기록 초기화)
    play         멈췄던 대신 플레이 계속하기
    exit         나가기

## The message bar

prompt_enter_clues = 단서는 두 자리씩: 합 7, 찌리리공 1이면 71입니다.
prompt_enter_next_clues = 다음 단서를 입력해주세요.
prompt_waiting_for_board = 게임에 판이 나오면 알아서 읽습니다.
prompt_edit_clues = 방향키로 고칠 단서를 골라 다시 입력해주세요.
prompt_undid_clues = 단서 입력으로 돌아왔습니다. 고칠 것이 없으면 Enter를 눌러주세요.
prompt_ask_sum = { $line }의 합을 입력해주세요.
prompt_ask_voltorbs = { $line }의 찌리리공 수를 입력해주세요.
prompt_implied_clue = { $line }의 단서는 { $sum }/{ $voltorbs }입니다. 맞으면 Enter를 눌러주세요.
prompt_no_implied_clue = { $line }에 어떤 단서를 넣어도 행과 열의 합이 맞지 않습니다. 앞의 단서를 확인해주세요.
prompt_offer_clues_alone = 팬 게임이라면 a를 눌러 단서만으로 계산하세요. (--clues-only)
prompt_offer_correction = 게임과 같다면 앞서 입력한 카드를 고치거나 f로 단서를 고쳐주세요.
prompt_no_card_chosen = 추천 카드가 없어 입력하지 않았습니다. b3처럼 카드를 먼저 골라주세요.
prompt_not_a_face = 라운드가 아직 진행 중입니다. 카드의 값은 1, 2, 3, x 중 하나입니다.
prompt_which_column = { $row }의 몇 번째 카드인가요? 1~5를 눌러주세요.
prompt_confirm_cash_out = 코인 { $coins }를 정산했다면 Enter를 눌러주세요. 1~5는 C행의 카드로 갑니다.
prompt_cash_out_against_advice = 정산은 추천하지 않습니다. 그래도 코인 { $coins }를 받고 끝낼까요? (1~5를 누르면 C행의 카드로 갑니다)
prompt_confirm_clues_alone = Enter를 누르면 단서만으로 계산합니다. 1~5는 A행의 카드로 갑니다.
prompt_flip_certain = 켜진 카드는 값이 확정이라 순서는 상관없습니다.
prompt_best_gamble = { $at } 카드가 가장 나은 선택입니다.
prompt_safer_but = { $safest } 카드가 더 안전하지만 { $best } 카드가 { $gain }.
prompt_safe_one = { $at } 카드는 안전한 1입니다. 레벨과 연속 기록을 지켜줍니다.
prompt_best_gamble_found = 끝까지 계산하지는 못했지만 { $at } 카드가 지금까지 찾은 최선입니다.
prompt_cash_out_gains = 정산하세요. { $at } 카드로 계속하는 것보다 { $gain }.

## The side panel and the dialogs

panel_flip = { $at } 뒤집기
panel_flip_lit = 켜진 카드 { $cards }장 뒤집기
panel_cash_out = 정산하기
panel_then_enter = 그다음 Enter
panel_thinking = 계산 중
panel_safe = 안전
panel_risk = 위험 { $risk }
panel_to_win = 승률 { $chance }
panel_instead = { $at }: { $risk }
panel_costs = { $cost } 손해
panel_just_as_good = 손해 없음
panel_is_voltorb = 찌리리공
panel_retype = { $at }: 다시 입력하면 고침
panel_type_clues = 단서 입력
panel_fix_clues = 단서 고치기
panel_sum_of = { $line }의 합
panel_voltorbs_of = { $line }의 찌리리공 수
panel_row_totals = 행 전체
panel_column_totals = 열 전체
panel_keypad = 입력
panel_showed = 나온 값
panel_paid = 코인 +{ $coins }
panel_this_round = 이번 라운드
panel_next_level = 다음 레벨
panel_level_is_safe = { $level }, 보장됨
panel_level_safe_in = { $level }, 보장까지 { $flips }
panel_streak_of = { $streak }/{ $needed }
panel_rounds_left = 남은 라운드
panel_played = 진행
panel_time_left = 남은 시간
panel_about = 약 { $rounds }회
panel_short_rounds_left = 약 { $rounds }
panel_choice_of_prizes = 경품 { $prizes }가지
panel_clues_alone = 단서만
panel_watching = { $source } 지켜보는 중
sight_no_game = 게임이 안 보임
sight_covered = { $place } 가려짐
sight_too_small = 너무 작음
sight_other_look = 낯선 화면
sight_unreadable = 읽을 수 없음
sight_board = 판
sight_text = 대사
sight_menu = 메뉴
sight_memo_pad = 메모장
sight_reveal = 카드 공개
sight_cards = 카드
sight_total = 코인
sight_level = 레벨
sight_reading = 읽는 중: { $parts }
sight_reading_at = 읽는 중: { $parts } ({ $x },{ $y })
panel_waiting_for_board = 판을 기다리는 중
panel_no_advice = 추천 없음
panel_round_over = 라운드 끝
panel_or_picture = 스크린샷을 끌어다 놓아도 됩니다
panel_watch_screen = 화면 지켜보기
panel_stop_watching = 그만 지켜보기
panel_play_for_me = 대신 플레이
panel_stop_playing = 대신 플레이 끝내기
panel_playing = 대신 플레이 중
panel_paused = 일시 정지
panel_visit = 목표와 현재 상황
panel_target = 목표
panel_goal = 전략
panel_odds_from = 확률 계산
panel_no_target = 없음
panel_other_target = 직접 입력
panel_choose_target = 목표 경품
panel_goldenrod = 금빛
panel_celadon = 무지개
panel_both_cities = 두 곳
panel_left_table = 자리 뜨기(레벨 초기화)
panel_start_over = 처음부터 다시

## The help, and the words beside the keys in the footer

assist_help_how_to_type = A~E행, 1~5열 순서로 합과 찌리리공 수를 입력합니다. 단서마다 두 자리이고, 합이 10 이상이면 세 자리입니다. 레벨은 판을 보고 알아냅니다.
assist_help_how_to_play = 불이 켜진 카드를 게임에서 뒤집고, 나온 값을 입력합니다. 카드의 %는 찌리리공일 확률입니다. 잘못 입력했다면 그 카드로 가서 다시 입력하면 됩니다.
assist_help_how_to_watch = 에뮬레이터라면 입력할 필요가 없습니다. 메뉴에서 '화면 지켜보기'나 '대신 플레이'를 고르거나, 스크린샷 파일을 이 창에 끌어다 놓으세요.
assist_help_how_to_aim = 경품과 지금 가진 코인을 정해두면 가장 빨리 모으는 수를 권합니다. 입력한 내용은 모두 저장됩니다.
assist_help_type = 단서나 카드에서 나온 값 입력하기(찌리리공은 x나 0)
assist_help_confirm = 확정 카드 받기, 추천대로 정산하기, 단서 입력 마치기
assist_help_move = 다른 카드나 단서로 옮기기
assist_help_name_card = b3처럼 이름을 입력해 그 카드로 가기
assist_help_cash_out = 정산하기(c3처럼 숫자를 이어 누르면 그 카드로 갑니다)
assist_help_end_sum = 한 자리 합의 입력 마치기
assist_help_erase = 단서나 카드 입력 지우기
assist_help_discard = 고치던 단서 버리기
assist_help_undo = 되돌리기
assist_help_redo = 다시 실행하기
assist_help_visit = 경품, 코인, 레벨, 연속 기록, 전략 정하기
assist_help_hint = 추천 카드로 돌아가기
assist_help_fix_clue = 단서 고치기
assist_help_clues_alone = 단서만으로 계산하기
assist_help_answer = 지난 라운드가 어떻게 끝났는지 답하기
assist_help_clipboard = 클립보드의 스크린샷 읽기
assist_help_command = 명령 입력하기
assist_help_leave = 나가기
assist_help_pause = 대신 플레이 멈추기(마우스나 다른 키도 됩니다)
assist_help_go_on = 대신 플레이 계속하기
assist_key_type = 입력
assist_key_next_clues = 다음 단서
assist_key_showed = 나온 값
assist_key_flipped = 뒤집었음
assist_key_done = 완료
assist_key_column = 열
assist_key_erase = 지우기
assist_key_cancel = 취소
assist_key_cash_out = 정산
assist_key_undo = 되돌리기
assist_key_prize = 경품
assist_key_advice = 추천
assist_key_fix_clue = 단서 고치기
assist_key_picture = 그림
assist_key_leave = 나가기
assist_key_pause = 일시 정지
assist_key_go_on = 계속

## The command line

assist_about = 원작 게임을 하는 동안 도와줍니다
assist_flag_clues_only = 레벨을 따지지 않고 단서만으로 계산합니다(팬 게임용)
assist_flag_picture = 게임의 스크린샷
assist_flag_watch = 화면(기본값)이나 파일, 폴더의 스크린샷을 지켜보며 게임을 따라갑니다
assist_flag_play = 화면을 보며 목표를 채울 때까지 대신 플레이합니다
assist_flag_level = 지금 레벨(모르면 0)
assist_flag_streak = 현재 연속 기록(라운드 수)
assist_flag_coins = 지금 가진 코인 수
assist_flag_target = 모을 코인 수, 또는 미뇽 같은 경품 이름
assist_flag_new = 저장된 내용 대신 처음부터 시작합니다(되돌릴 수 있습니다)

## Errors

assist_no_clues = 먼저 이번 라운드의 단서를 입력해주세요.
assist_no_advised_card = 추천 카드가 없으니 B3=2처럼 위치와 함께 입력해주세요.
assist_nothing_certain = 추천 카드의 값이 확정되지 않았습니다. 나온 값을 입력해주세요.
assist_not_asked = 그렇게 답할 수 있는 질문이 없습니다.

## A picture that can't be read

picture_no_board = 그림에 찌리리공 뒤집기 판이 없습니다.
picture_several_boards = 그림에 판이 둘 이상 있습니다.
picture_too_small = 판이 너무 작아 읽을 수 없습니다. 게임을 원래 크기(256x192) 이상으로 띄워주세요.
picture_other_look = 원작과 생김새가 다른 판이라 읽을 수 없습니다. 단서를 직접 입력해주세요.
picture_covered_clue = { $line }의 단서가 가려졌거나 잘렸습니다.
picture_unclear_clues = 단서가 흐려서 확실히 읽을 수 없습니다. 더 크거나 선명한 그림을 써주세요.
picture_unclear_card = { $at } 카드가 가려졌거나 뒤집히는 중입니다.
picture_no_grid = 그림의 단서와 카드에 맞는 배치가 없습니다.
picture_round_over = 그림 속 라운드는 이미 끝났습니다.
picture_between_rounds = 그림 속 게임은 라운드와 라운드 사이입니다.
picture_missing = 파일이 없습니다: { $path }
picture_cant_open = 파일을 열 수 없습니다: { $path } ({ $reason })
picture_not_a_picture = PNG, JPEG, WebP, GIF, BMP 그림 파일이 아닙니다.
picture_video = 동영상 파일입니다. 스크린샷을 주시거나, 동영상을 틀어놓고 --watch를 써주세요.
picture_empty_file = 파일이 비어 있습니다. 파일을 쓰는 명령을 확인해주세요.
picture_empty_folder = 폴더에 아직 그림이 없습니다.
picture_damaged = 그림이 손상되었거나 끝까지 저장되지 않았습니다.
picture_too_large = 그림이 너무 큽니다. { $most }메가픽셀까지 읽을 수 있습니다.
picture_empty_clipboard = 클립보드에 그림이 없습니다.
picture_no_clipboard = 여기서는 클립보드를 쓸 수 없습니다. 그림을 파일로 저장하고 그 경로를 입력해주세요.
picture_no_display = 지켜볼 화면이 없습니다(SSH 등). 스크린샷을 파일로 저장하고 --watch FILE을 써주세요.
picture_lost_display = 화면과의 연결이 끊어졌습니다.
picture_not_an_x_client = 게임이 보이는 창이 없습니다. Wayland에서는 QT_QPA_PLATFORM=xcb, GDK_BACKEND=x11, SDL_VIDEODRIVER=x11 중 하나를 붙여 에뮬레이터를 X 클라이언트로 실행해주세요.
picture_may_not_capture = 화면을 지켜보려면 화면 기록 권한이 필요합니다. 시스템 설정의 개인정보 보호 및 보안에서 터미널에 허용해주세요.
picture_may_not_click = 대신 플레이하려면 손쉬운 사용 권한이 필요합니다. 시스템 설정의 개인정보 보호 및 보안에서 터미널에 허용해주세요.
picture_cant_click = 이 화면에서는 프로그램이 클릭할 수 없습니다.
picture_not_the_screen = 대신 플레이하려면 화면을 봐야 합니다. --play로 시작해주세요.

## Prizes. A player can type these names, in any language.

city_goldenrod = 금빛시티
city_celadon = 무지개시티
city_both = 금빛시티나 무지개시티
prize_machine = 기술머신
prize_abra = 캐이시
prize_ekans = 아보
prize_sandshrew = 모래두지
prize_silk_scarf = 실크스카프
prize_wide_lens = 광각렌즈
prize_zoom_lens = 포커스렌즈
prize_metronome = 메트로놈
prize_substitute = 대타출동
prize_endure = 버티기
prize_dratini = 미뇽
prize_mr_mime = 마임맨
prize_swords_dance = 칼춤
prize_double_team = 그림자분신
prize_rest = 잠자기
prize_hidden_power = 잠재파워
prize_eevee = 이브이
prize_porygon = 폴리곤
prize_flamethrower = 화염방사
prize_ice_beam = 냉동빔
prize_thunderbolt = 10만볼트
prize_psychic = 사이코키네시스
prize_gyro_ball = 자이로볼
prize_giga_impact = 기가임팩트
