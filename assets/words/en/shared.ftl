### What both programs say.

## Both games

menu = Menu
help = Help
keys = Keys
records = Records
no_records = No records yet. Finished games will be shown here.
menu_continue = Continue
new_game = New game
daily_game = Daily game
play_again = Play again
leave = Leave
close = Close
cancel = Cancel
practice = practice
practising = This is practice, and isn't recorded.
daily = daily { $date }
seed = seed { $seed }
replay = To play the same game
share = To share (printed again when you leave)
resumed = Resumed your saved game ({ $game }).
continuing = Back to your game ({ $game }).
kept = Your game is saved for next time.
not_kept = This game could not be saved.
first_play_only = Only your first play of the daily game is recorded.
daily_result = Today's result: { $result }
daily_streak = Daily streak: { $days }
daily_at_stake = Today's game is waiting, and your { $days }-day streak is at stake.
daily_command = To play it: { $command }
daily_longest_streak = longest: { $days }
daily_replay = You have finished today's game. You can play it again, but that isn't recorded.
replace_title = Start a new game?
replace_body = A game is in progress ({ $game }). Starting a new one ends it.
keep_playing = Keep playing
end_and_start = End it and start
list_and = { $others } and { $last }
list_either = { $first } or { $second }

## The menu, the help and the footer

shell_language = Language
shell_theme = Theme
shell_ascii = ASCII only
shell_animation = Animation
shell_mouse = Mouse
shell_rules = Default rules
shell_own_language = English
shell_default_theme = Default
shell_colorblind = Colour-blind
shell_mono = Monochrome
shell_light = Light
shell_on = On
shell_off = Off
shell_classic = Classic
shell_original = Original
shell_help_key = help
shell_menu_key = menu
shell_close_key = close
key_cancel = cancel
help_back = Back to the game
key_run = run
help_run = Run the command
shell_scroll_key = scroll
shell_select_key = select
shell_choose_key = choose
shell_help_help = Show this help
shell_menu_help = Open the menu, or close a dialog
shell_language_help = Switch the language
shell_quit_help = Leave at once (a game in play is kept)
shell_suspend_help = Suspend to the shell
shell_redraw_help = Redraw the screen
shell_too_small = The window is too small.
shell_size_needed = Needs { $needed }, has { $now }
shell_leave_with_q = q: leave
shell_input_method = A Korean input method is on. Switch it off, or use the arrows, digits and Enter.
shell_paste_ignored = Pasted text does nothing here.

## The command line

cli_usage = Usage
cli_options = Options
cli_commands = Commands
cli_examples = Examples
cli_help = Show this help
cli_version = Show the version
cli_lang = Language: { $codes }
cli_seed = Play this seed's game (kept out of the records)
cli_daily = Play the game that everyone gets today (UTC), or an earlier day's as practice
cli_new = Start a new game in place of the saved one
cli_no_save = Read and write no saves or records
cli_plain = Use line mode, not the full screen
cli_spoken = Use line mode in sentences alone, for a screen reader
cli_theme = Theme: default, colorblind, mono or light
cli_ascii = Draw with ASCII only
cli_no_animation = Turn animations off
cli_no_mouse = Leave the mouse to the terminal
cli_stats = Show the records
cli_json = Print JSON
cli_plain_stats = Print words and figures, with no bars
cli_other_encoding = Your locale's encoding is { $encoding }, not UTF-8, so this is in ASCII and English.
cli_completions = Print a completion script for a shell
cli_not_a_number = It must be a whole number from { $least } to { $most }.
cli_not_a_choice = The choices are { $choices }.
cli_not_a_past_date = It must be a date such as { $today }, and no later.
cli_bad_value = { $flag } can't be { $value }. { $cause }
cli_no_value = { $flag } needs a value.
cli_takes_no_value = { $flag } takes no value.
cli_unknown = Unknown argument { $word }.
cli_suggestion = Did you mean { $word }?
cli_conflict = { $flag } can't be used with { $other }.
cli_repeated = { $flag } can be given only once.
cli_before_command = --{ $flag } can't come before { $command }. A command's own flags go after it.
cli_missing = { $flag } is required.
cli_not_utf8 = An argument isn't UTF-8 text.
cli_try_help = Use --help to see the options.
cli_io = Input or output failed: { $cause }
cli_ask_replace = A saved game is in progress. End it and start a new one? (yes: Y, no: N)
cli_yes_or_no = Enter Y or N.
line_too_long = The line is longer than 4,096 bytes, so it was skipped.
line_not_utf8 = The line isn't UTF-8 text, so it was skipped.

## Files

file_no_home = There is no home folder, so nothing can be saved.
file_unwritable = Can't save, but play goes on: { $cause } ({ $path })
file_unreadable = Can't read { $path }: { $cause }
# $message is the system's own, which is in English.
file_cause = { $message }
file_set_aside = The saved game was damaged, so it was set aside as { $path }
file_newer = A newer version saved this game, so it is left untouched, and games with its set-up aren't saved: { $path }
file_in_use = A game with this set-up is open in another window, so this one is saved apart from it.
file_daily_in_use = Today's game is open in another window, and only that one is recorded.
file_end_not_saved = The end of the game couldn't be saved, so next time it resumes from its last save.
file_skipped_records = Records that can't be read were skipped ({ $count }): { $path }
file_setting_not_saved = This setting lasts only for this run. To save settings, mend line { $line } of { $path } (it must be TOML, in UTF-8).
file_bad_setting_line = { $path }, line { $line }: { $cause }

## The settings file

setting_not_utf8 = this isn't UTF-8 text.
setting_not_a_setting = { $text } isn't of the form key = value.
setting_unknown_key = unknown key { $key }. The keys are { $keys }.
setting_bad_value = { $key } can't be { $value }. The choices are { $choices }.
