### What both programs say.

## Both games

menu = 메뉴
help = 도움말
keys = 키
records = 기록
no_records = 아직 기록이 없습니다. 게임을 끝까지 하면 여기에 남습니다.
menu_continue = 계속하기
new_game = 새 게임
daily_game = 오늘의 게임
play_again = 다시 하기
leave = 나가기
close = 닫기
cancel = 취소
practice = 연습
practising = 연습이라 기록에 남지 않습니다.
daily = 오늘의 게임 { $date }
seed = 시드 { $seed }
replay = 같은 게임 다시 하기
share = 친구에게 보내기(나갈 때 한 번 더 출력됩니다)
resumed = 저장된 게임을 이어서 합니다({ $game }).
continuing = 하던 게임을 계속합니다({ $game }).
kept = 게임을 저장했습니다. 다음에 이어서 할 수 있습니다.
not_kept = 이 게임은 저장하지 못했습니다.
first_play_only = 오늘의 게임은 처음 한 번만 기록에 남습니다.
daily_result = 오늘의 결과: { $result }
daily_streak = { $days }일 연속
daily_at_stake = 오늘의 게임을 아직 하지 않았습니다. { $days }일 연속 기록이 걸려 있습니다.
daily_command = 시작하려면: { $command }
daily_longest_streak = 최장 { $days }일
daily_replay = 오늘의 게임은 이미 끝냈습니다. 다시 할 수 있지만 기록에는 남지 않습니다.
replace_title = 새 게임을 시작할까요?
replace_body = 진행 중인 게임이 있습니다({ $game }). 새로 시작하면 이 게임은 끝납니다.
keep_playing = 이어서 하기
end_and_start = 끝내고 새로 시작
list_and = { $others }, { $last }
list_either = { $first } 또는 { $second }

## The menu, the help and the footer

shell_language = 언어
shell_theme = 테마
shell_ascii = ASCII 전용
shell_animation = 애니메이션
shell_mouse = 마우스
shell_rules = 기본 규칙
shell_own_language = 한국어
shell_default_theme = 기본
shell_colorblind = 색약
shell_mono = 흑백
shell_light = 밝음
shell_on = 켜짐
shell_off = 꺼짐
shell_classic = 클래식
shell_original = 원작
shell_help_key = 도움말
shell_menu_key = 메뉴
shell_close_key = 닫기
key_cancel = 취소
help_back = 게임으로 돌아가기
key_run = 실행
help_run = 명령 실행하기
shell_scroll_key = 스크롤
shell_select_key = 이동
shell_choose_key = 선택
shell_help_help = 이 도움말 보기
shell_menu_help = 메뉴 열기, 창 닫기
shell_language_help = 언어 바꾸기(English)
shell_quit_help = 바로 나가기(하던 게임은 저장됩니다)
shell_suspend_help = 잠시 멈추고 셸로 가기
shell_redraw_help = 화면 다시 그리기
shell_too_small = 창이 너무 작습니다.
shell_size_needed = 필요: { $needed } 현재: { $now }
shell_leave_with_q = q: 나가기
shell_input_method = 한글 입력 상태입니다. 한/영 키를 누르거나 방향키, 숫자, Enter를 사용해주세요.
shell_paste_ignored = 여기에는 붙여 넣을 수 없습니다.

## The command line

cli_usage = 사용법
cli_options = 옵션
cli_commands = 명령
cli_examples = 예시
cli_help = 도움말을 보여줍니다
cli_version = 버전을 보여줍니다
cli_lang = 언어: { $codes }
cli_seed = 이 시드로 게임을 시작합니다(기록에는 남지 않습니다)
cli_daily = 오늘(UTC) 모두에게 똑같이 나오는 게임을 합니다. 지난 날짜를 적으면 그날의 게임을 연습합니다
cli_new = 저장된 게임 대신 새 게임을 시작합니다
cli_no_save = 저장 파일과 기록을 읽지도 쓰지도 않습니다
cli_plain = 전체 화면 대신 줄 단위로 진행합니다
cli_spoken = 화면 낭독기용으로, 그림 없이 문장으로만 진행합니다
cli_theme = 테마: default, colorblind, mono, light
cli_ascii = ASCII 문자로만 그립니다
cli_no_animation = 애니메이션을 끕니다
cli_no_mouse = 마우스를 쓰지 않습니다
cli_stats = 기록을 보여줍니다
cli_json = JSON으로 출력합니다
cli_plain_stats = 막대 없이 글로만 출력합니다
cli_other_encoding = 로캘의 인코딩({ $encoding })이 UTF-8이 아니어서 ASCII와 영어로 시작했습니다.
cli_completions = 셸 자동 완성 스크립트를 출력합니다
cli_not_a_number = { $least }부터 { $most } 사이의 정수여야 합니다.
cli_not_a_choice = 쓸 수 있는 값: { $choices }
cli_not_a_past_date = { $today } 같은 형식의, 오늘까지의 날짜여야 합니다.
cli_bad_value = { $flag } 값이 올바르지 않습니다({ $value }). { $cause }
cli_no_value = { $flag }: 값이 필요합니다.
cli_takes_no_value = { $flag }: 값을 받지 않는 옵션입니다.
cli_unknown = 알 수 없는 인자입니다: { $word }
cli_suggestion = (비슷한 것: { $word })
cli_conflict = 함께 쓸 수 없습니다: { $flag }, { $other }
cli_repeated = { $flag }: 한 번만 쓸 수 있습니다.
cli_before_command = --{ $flag } 옵션은 { $command } 앞에 쓸 수 없습니다. 명령의 옵션은 명령 뒤에 써주세요.
cli_missing = 꼭 필요한 인자가 빠졌습니다: { $flag }
cli_not_utf8 = 인자가 UTF-8 텍스트가 아닙니다.
cli_try_help = 사용법은 --help로 볼 수 있습니다.
cli_io = 입출력 오류가 났습니다: { $cause }
cli_ask_replace = 진행 중인 게임이 저장되어 있습니다. 끝내고 새로 시작할까요? (예: Y, 아니요: N)
cli_yes_or_no = Y 또는 N을 입력해주세요.
line_too_long = 줄이 4,096바이트보다 길어서 건너뛰었습니다.
line_not_utf8 = UTF-8 텍스트가 아닌 줄이라 건너뛰었습니다.

## Files

file_no_home = 홈 폴더를 찾을 수 없어 아무것도 저장하지 못합니다.
file_unwritable = 저장하지 못했지만 게임은 계속할 수 있습니다. 원인: { $cause } ({ $path })
file_unreadable = 파일을 읽지 못했습니다. 원인: { $cause } ({ $path })
# $message is the system's own, which is in English.
file_cause =
    { $kind ->
        [NotFound] 파일이나 폴더가 없습니다
        [PermissionDenied] 권한이 없습니다
        [ReadOnlyFilesystem] 읽기 전용 디스크입니다
        [StorageFull] 디스크 공간이 부족합니다
        [QuotaExceeded] 디스크 공간이 부족합니다
        [FileTooLarge] 파일이 너무 큽니다
        [IsADirectory] 파일이 아니라 폴더입니다
        [NotADirectory] 경로 중간에 폴더가 아닌 것이 있습니다
       *[other] 운영체제 오류(원문: { $message })
    }
file_set_aside = 저장된 게임이 손상되어 다른 이름으로 옮겨두었습니다: { $path }
file_newer = 상위 버전에서 저장한 게임이라 그대로 두었습니다. 같은 설정의 게임은 저장되지 않습니다: { $path }
file_in_use = 같은 설정의 게임이 다른 창에 열려 있어 이 게임은 따로 저장합니다.
file_daily_in_use = 오늘의 게임이 다른 창에 열려 있습니다. 기록에는 그 창의 게임만 남습니다.
file_end_not_saved = 게임의 끝을 저장하지 못했습니다. 다음에는 마지막으로 저장된 곳부터 이어서 합니다.
file_skipped_records = 읽을 수 없는 기록 { $count }건을 건너뛰었습니다: { $path }
file_setting_not_saved = 이 설정은 이번 실행에만 적용됩니다. 저장하려면 { $path } { $line }번째 줄을 UTF-8 TOML에 맞게 고쳐주세요.
file_bad_setting_line = { $path } { $line }번째 줄: { $cause }

## The settings file

setting_not_utf8 = UTF-8 텍스트가 아닙니다.
setting_not_a_setting = { $text }: '키 = 값' 형식이 아닙니다.
setting_unknown_key = { $key }: 알 수 없는 키입니다. 쓸 수 있는 키: { $keys }
setting_bad_value = { $key } 키에 쓸 수 없는 값입니다({ $value }). 쓸 수 있는 값: { $choices }
