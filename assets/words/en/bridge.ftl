### What bridge-tui says.

## The bridge

bridge_name = Bridge Crossing
bridge_start = Starting the bridge-crossing game.
bridge_ask_length = Enter the length of the bridge.
bridge_ask_move = Choose the pane to step on. (up: U, down: D)
bridge_ask_retry = Choose whether to try again. (retry: R, quit: Q)
bridge_final_result = Final result
bridge_succeeded = Outcome: success
bridge_failed = Outcome: failure
bridge_total_attempts = Total attempts: { $count }
bridge_input_ended = The input ended before the game did.
bridge_steps = { $length } steps
bridge_length_is = The bridge has { $length } steps.
bridge_attempt = Attempt { $count }
bridge_attempts =
    { $count ->
        [one] { $count } attempt
       *[other] { $count } attempts
    }
bridge_crossed = { $steps }/{ $length } steps
bridge_par = { $par } attempts on average with no slips
bridge_length_range = 3 to 20 steps
bridge_begin = Start
bridge_welcome = At each step only one of the two panes holds. Guess, remember, and get across.
bridge_held = The pane at step { $step } holds.
bridge_fell_unlucky = The pane at step { $step } broke. Now you know that the other one holds.
bridge_fell_slipping = The pane at step { $step } broke. You had seen this step before.
bridge_retrying = Attempt { $count }, on the same bridge.
bridge_not_a_move_key = Press U or ↑ for the upper pane, or D or ↓ for the lower.
bridge_not_a_retry_key = You have fallen. Press R or Enter to retry, or Q to quit.
bridge_made_it = You made it across!
bridge_not_across = Not across this time.
bridge_star_crossed = Across
bridge_star_no_slips = No slips
bridge_against_par = { $tries }, where a player with no slips averages { $par }.
bridge_falls = Falls by bad luck: { $unlucky }. Slips: { $slips }.
bridge_slipped_at =
    { $count ->
        [one] You slipped at step { $steps }.
       *[other] You slipped at steps { $steps }.
    }
bridge_run = Run
bridge_new_run = Run: a game of memory
bridge_daily_run = Daily run
bridge_run_welcome = Each crossing adds a step. A fall on a step that you have seen costs a life.
bridge_run_bridge = A bridge of { $length } steps, from the start. Lives: { $lives }.
bridge_run_crossed = You crossed { $length } steps!
bridge_ask_next = Press Enter for a bridge one step longer.
bridge_lives_left = Lives left: { $lives }.
bridge_lives = Lives { $hearts }
bridge_score = Longest bridge crossed: { $score }
bridge_run_complete = You remembered the whole bridge!
bridge_run_over = The run is over.
bridge_runs_played = Played { $count } · longest bridges crossed
bridge_help_run = The bridge starts with 3 steps, and each crossing adds one, up to 20. A fall on a new step is free, but a slip costs one of three lives. Your score is the longest bridge crossed.
bridge_flag_run = A game of memory: each crossing adds a step
bridge_upper_held = Step { $step } of { $length }: the upper pane holds.
bridge_lower_held = Step { $step } of { $length }: the lower pane holds.
bridge_upper_broke = Step { $step } of { $length }: the upper pane broke.
bridge_lower_broke = Step { $step } of { $length }: the lower pane broke.
bridge_result_note = A slip is a fall on a step that you had already seen. With no slips, a crossing takes 1 + length/2 attempts on average.
bridge_share_crossed = Crossed in { $tries }
bridge_share_gave_up = Gave up after { $tries }
bridge_share_slips = slips: { $count }
bridge_help_rules = How to play
bridge_help_goal = Cross the bridge from left to right. Each step has an upper and a lower pane, and only one holds.
bridge_help_retry = After a fall you can start again on the same bridge. Your trail is wiped, so remember it.
bridge_help_example = An example
bridge_help_reading = O held and X broke. The upper pane held at step 1 and broke at step 2, so the next attempt starts U, D.
bridge_key_digits = length
bridge_key_adjust = adjust
bridge_key_begin = start
bridge_key_run = memory run
bridge_key_up = up
bridge_key_down = down
bridge_key_retry = retry
bridge_key_give_up = quit
bridge_key_next = next bridge
bridge_help_next = In a run, go on to the next bridge
bridge_key_leave = leave
bridge_help_digits = Type the length
bridge_help_erase = Erase a digit
bridge_help_adjust = Adjust the length
bridge_help_begin = Start with that length
bridge_help_up = Step on the upper pane (or click it)
bridge_help_down = Step on the lower pane (or click it)
bridge_help_retry_key = After a fall, try again
bridge_help_give_up = After a fall, end the game
bridge_help_leave = At any other time, leave with the game kept
bridge_stats_totals = Crossed { $crossed } of { $games }
bridge_stats_by_length = Average attempts by length
bridge_stats_line = crossed { $crossed }/{ $games } · best { $best } · slips { $slips }
bridge_stats_you = you
bridge_stats_par = no slips
bridge_about = The bridge-crossing game: guess up or down, remember, try again
bridge_flag_length = The bridge's length, from 3 to 20
bridge_flag_bridge = Fix the panes that hold, as in UDD (practice)
bridge_examples =
    bridge-tui                       Resume, or start a game
    bridge-tui --length 20 --new     A new game on 20 steps
    bridge-tui --run                 A game of memory
    bridge-tui --daily --lang ko     Today's bridge, in Korean
    bridge-tui --plain --bridge UDD  Practise in line mode

## Errors

bridge_empty_length = No length was entered: enter a number from 3 to 20.
bridge_length_not_a_number = The bridge length must be a whole number, written in digits.
bridge_length_out_of_range = The bridge length must be a number from 3 to 20.
bridge_empty_move = No move was entered: enter U or D.
bridge_invalid_move = A move must be the capital letter U (up) or D (down).
bridge_empty_retry = No answer was entered: enter R or Q.
bridge_invalid_retry = The answer must be the capital letter R (retry) or Q (quit).
bridge_game_over = The game is over.
bridge_fallen = After a fall, retry or quit.
bridge_not_fallen = Retrying and quitting come only after a fall.
bridge_not_a_pane = { $symbol } is not a pane: use U and D.
bridge_wrong_step_count = A bridge has 3 to 20 steps, but this has { $steps }.
