### What voltorb-tui says in a game, a puzzle and its commands.

## The game

game_name = Voltorb Flip
game_classic = Classic
game_original = Original rules
game_no_guess = no-guess
game_assisted = assisted
game_flipped = Flipped { $at }.
game_marked = Marked { $at } as { $marks }.
game_unmarked = Cleared the marks on { $at }.
game_not_marked = That card has no marks.
game_already_flipped = That card is already flipped.
game_move_first = Move to a card first, with the arrow keys.
game_went_to = A letter and a digit name a card: the cursor is on { $at }.
game_column_first = To go to a card of row { $row }, type its column too, from 1 to 5.
game_flipped_clear_cards = Flipped the cards of the lines with no Voltorb ({ $count }).
game_no_clear_cards = No line without a Voltorb has a card left to flip.
game_win_early_title = Flip the rest too?
game_win_early = { $at } could end the round before you have 8 flips, which would break your streak.
game_status = Total coins: { $total } | Current coins: { $current } | Level: { $level }
game_result_block =
    The game is over.
    Result
    Total coins: { $total }
game_round_start = Round { $round } begins, on level { $level }.
game_round_won = Round { $round } won! You get { $coins }.
game_round_lost = A Voltorb! Round { $round } is lost, with no coins.
game_round_cashed_out = Round { $round } cashed out for { $coins }.
game_next_level = Next level: { $level }.
game_last_round = That was the last round.
game_type_help = Type a position such as A1 to flip it, or help for all the commands.
game_welcome = Flip every 2 and 3, and no Voltorb. The clue at the end of a line gives the sum of its numbers and its count of Voltorbs (●).
game_total_coins = Total coins
game_current_coins = Current coins
game_level = Level
game_round = Round
game_flips_to_keep = Flips to keep Lv { $level }
game_level_is_safe = Level { $level } is safe
game_flips_left = { $flips }
game_streak = Streak
game_short_coins = Total coins { $total }  Current { $current }
game_short_keep = keep in { $flips }
game_short_level = Lv { $level }
game_short_round = Round { $round }
game_shorter_round = R{ $round }
game_short_streak = streak { $streak }
game_click = click
game_pen_flip = flip
game_won = Won
game_lost = Voltorb
game_cashed_out = Cashed out
game_won_banner = Round won!
game_lost_banner = Boom! A Voltorb
game_cashed_out_banner = Cashed out
game_coins = Coins
game_outcome = Outcome
game_game_result = Result
game_total_is = Total coins: { $total }
game_reached_cap = You reached the goal!
game_assisted_note = * played with odds or hints
game_share_score = { $coins } · won { $won } of { $rounds }
game_flip_marked_title = Flip { $at }?
game_flip_marked_body = By your marks, { $at } may be a Voltorb, and is no 2 or 3.
game_dont_flip = No
game_flip_anyway = Flip it
game_earlier_rounds = The list starts after round { $count }.
game_leave_title = Leave?
game_leave_body = Keep the game to go on with it later. If you end it, an unfinished round pays nothing.
game_leave_unsaved = This game isn't saved. If you end it, an unfinished round pays nothing.
game_keep_for_later = Keep it
game_end_game = End it
game_cash_out_title = Cash out?
game_cash_out_body = End the round and take { $coins }.
game_cash_out = Cash out
game_cash_out_short = cash out
game_about_kinds = Classic is ten rounds. The original rules go on to 50,000 coins. In no-guess games, logic alone wins every board.
game_assistant = Assistant for the real game
game_back_to_game = Back to your game
game_stats_totals = Games: { $games } · most rounds won in a row: { $streak }
game_assisted_records = One look at the odds or a hint puts a game here. Its other rounds still count as your own.
game_first_help_title = Take help?
game_help_is_recorded = With a hint or the odds, this game goes in the records as assisted.
game_stats_best = Best games, in coins
game_stats_win_rate = Rounds won, by level

## The board. A label on a card has five columns at most.

board_flip = flip
board_safe = safe
board_supposed_one = if 1
board_supposed_two = if 2
board_supposed_three = if 3
board_supposed_voltorb = if ●
board_lack = { $sum } in { $cards }
board_line_lacks = { $line }: { $lack }
board_legend_broken = can't fit its clue
board_legend_trial = only if supposed
board_legend_lack = a sum of { $sum } is left for { $cards }
board_legend_risk = risk of a Voltorb
board_legend_certain = certain
board_legend_spent = no 2 or 3: leave it
board_legend_done = only safe 1s are left
board_legend_exposed = never flipped

## Marks and suppositions

marks_trial_marked = Marked { $at } as { $marks }, on trial.
marks_last_face = { $others }, { $last }
marks_as_numbers = { $faces }
marks_as_voltorb = Voltorb
marks_cleared = Cleared the marks on { $cards }.
marks_nothing_marked = No card has marks.
marks_marked_spent = Marked { $cards } in the lines with no 2 or 3 left.
marks_replaced = That replaced your marks on { $cards }.
marks_nothing_spent = Nothing more to auto-mark.
marks_undone = Undid the change of marks on { $cards }.
marks_redone = Redid the change of marks on { $cards }.
marks_many_cards = { $count } cards
marks_nothing_to_undo = There is no change of marks to undo. A flip can't be undone.
marks_nothing_to_redo = There is no change of marks to redo.
marks_supposed = { $supposition } Marks are now temporary trials.
marks_dropped = The supposition is over, and its trial marks are gone.
marks_may_rule_out = If it was wrong, type rule out to take { $face } from the marks on { $at }.
marks_dropped_by_flip = The flip ended your supposition, and its trial marks are gone.
marks_ruled_out = Ruled out { $face } at { $at }, which is now marked as { $marks }.
marks_broken = Broken line: { $why }
marks_marked_there = Its marks: { $cards }.
marks_none_broken = No line is broken: each one's marks fit its clue.
marks_lacks = { $line } needs { $sum } in { $cards }.
marks_lacks_nothing = { $line } needs nothing.
marks_overfull = { $line } has marks for more than its clue.
marks_lacks_in_full = Counting your single marks, it needs a sum of { $sum } in { $cards }.
marks_how_to_read_lacks = "6 in 3" is a sum of 6 in 3 number cards. A card with one mark counts as that face.
marks_contradicts = That contradicts your marks on { $cards }.
marks_supposing = Suppose { $at } is a { $face }
marks_no_line_broken = It breaks no line yet
marks_line_broken = Broken: { $line }
marks_suppose_title = Suppose that { $at } is...
marks_suppose_body = Your marks will be temporary until you stop supposing.
marks_rule_out_title = Rule out { $face } at { $at }?
marks_rule_out_broken = A line broke. If every trial mark was forced, the supposition is wrong.
marks_rule_out_unbroken = No line broke, so the supposition may still be true.
marks_rule_out = Rule it out
marks_just_drop = Just end it
marks_go_back = Back
marks_tried = Already tried: { $suppositions }
marks_voltorbs_to_find = Voltorbs to find
marks_to_find_in_line = Voltorbs still to find: { $count }.
marks_tally_row = { $label }
marks_tally_column = { $label }
marks_tally_of_rows = The Voltorbs of rows { $lines } come to { $held }. Columns 1 to 5 can put at most { $parts } = { $most } there.
marks_tally_of_columns = The Voltorbs of columns { $lines } come to { $held }. Rows A to E can put at most { $parts } = { $most } there.
marks_odds_in_puzzle_title = Show what is certain?
marks_hint_in_puzzle_title = Show a safe card?
marks_odds_in_puzzle_body = That counts as a hint, so this solve can't be a best time or go up a rung.
marks_assistant_in_puzzle_title = Open the assistant?
marks_open = Open it
marks_show = Show it
marks_flip_in_supposition_title = Flip during a supposition?
marks_flip_in_supposition_body = Trial marks are only supposed, not proven. A flip is real, and ends the supposition.

## Odds, hints and the review

advice_safe = { $at } is safe: { $reason }
advice_clear_line = { $line } has no Voltorb.
advice_by_lines = it follows from { $lines }.
advice_by_counting = count the Voltorbs across { $lines }.
advice_then = { $first }, then { $second }
advice_by_supposing = supposing { $at }={ $face } leads to a conflict.
advice_every_grid = no chain of lines shows it, but no grid that fits the clues has a Voltorb there.
advice_threes = with these totals, the number of 3s that { $dealer } deals is { $counts }, and a Voltorb there would need another number.
advice_free_cards = { $dealer } puts at most { $in_all } of its 2s and 3s on lines with no Voltorb, and { $in_a_line } in any one line, and a Voltorb there would need more.
advice_this_level = level { $level }
advice_any_level = any level
advice_flips_protect = Flips protect your level and your streak.
advice_nothing_safe = No card is safe.
advice_only_ones_safe = Only 1s are safe.
advice_gains = { $safest } is safer, at { $risk }, but its win chance is { $gain } lower.
advice_look_at = Look at { $line } first. Press t again for the next step.
advice_aim = A card of { $line } is safe.
advice_step_of = Step { $step } of { $steps }
advice_safe_one = { $at } is a safe 1: { $reason }
advice_gamble = { $at } is the best bet: { $risk } risk, { $win } to win.
advice_gamble_so_far = { $at } is the best bet found: { $risk } risk, { $win } to win.
advice_provisional = Provisional: { $at }, at { $risk } risk. Still looking for a better bet...
advice_win_chance_is = Win chance with perfect play: { $win }.
advice_already_won = Every 2 and 3 is flipped: the round is won.
advice_not_exact = Not exact: a time or memory limit stopped the search. The true value lies within these bounds.
advice_odds_on = Each card shows its risk of being a Voltorb.
advice_certainties_on = Cards show what is certain.
advice_odds_off = Odds are off.
advice_safe_label = safe
advice_legend = %: Voltorb risk, (%): only 1 or Voltorb, =: certain, [ ]: flipped
advice_certain_legend = 1/X: only 1 or Voltorb, =: certain, ?: not yet known, [ ]: flipped
advice_card_is = Card { $at }
advice_can_be = { $at } is one of: { $faces }
advice_short_safe = { $at } is safe
advice_win_chance = Win chance
advice_short_win = win
advice_clues_alone = from the clues alone
advice_review = Review
advice_move = Move
advice_played = Played
advice_best_card = Best move
advice_risk = Risk
advice_cost = Chance lost
advice_verdict = Verdict
advice_chart_title = Win chance, by move
advice_accuracy = Accuracy
advice_accuracy_is = Accuracy: { $share }.
advice_numbered_move = Move { $number }: { $comment }
advice_no_proof_here = There is no proof to show for this move.
advice_retrying = Trying again from that move. This is practice, and isn't recorded.
advice_analysing = Analysing...
advice_move_provisional = { $at } had a risk of { $risk }. Provisionally { $best } was best. Still analysing...
advice_move_safe = { $at } was proven safe: { $reason }
advice_move_best = { $at } was the best gamble, at a risk of { $risk }.
advice_move_cost = { $at } was a worse gamble than { $best }: it cost { $cost }.
advice_of_win_chance = { $points } of win chance
advice_move_too_soon = { $at } was safe, but worth saving until 8 flips: it cost { $cost }. { $best } came first.
advice_good_cash_out = Cashing out was the best move.
advice_early_cash_out = Cashing out cost { $cost }: playing on with { $best } was better.
advice_missed_cash_out = It was time to cash out: flipping { $at } cost { $cost }.
advice_move_guess = { $at } was a gamble, while { $best } was safe: { $reason }
advice_move_unknown = This position was too hard to judge exactly.
advice_verdict_perfect = Perfect play: every move was a best one.
advice_verdict_bad_luck = Bad luck: every move was a best one, and the last had a risk of { $risk }.
advice_verdict_costliest = Move { $number } cost the most. { $comment }
advice_verdict_needless_gamble = It cost nothing this time, but move { $number } needed no gamble. { $comment }
advice_move_sweep = A sweep flipped { $count } cards in lines with no Voltorb. All were safe.
advice_sweep = sweep of { $count }
advice_verdict_unknown = No mistake among the moves that could be judged exactly.
advice_cash_out_open = It isn't known which is better.
advice_nothing_to_review = There is nothing to review until a round with a flip has ended.

## Goals

goal_for = for { $goal }
goal_plays_for = Hints and the review play for { $goal }.
goal_name_win = the win
goal_name_level = the level
goal_name_streak = the streak
goal_name_round_coins = round coins
goal_name_coins = coins
goal_level_chance = { $chance } to keep the level
goal_streak_chance = { $chance } to keep the streak
goal_round_coins = { $coins } this round
goal_worth = worth { $coins }
goal_rounds_after = { $rounds } still to go
goal_cash_out = Cash out: { $now }. Playing on with { $at }: { $playing }.
goal_cash_out_for_target = Cash out: that reaches your target.
goal_gamble = { $at } is the best bet: { $risk } risk, { $playing }.
goal_gamble_so_far = { $at } is the best bet found: { $risk } risk, { $playing }.
goal_if_cashed_out = Cashing out: { $now }.
goal_values = Playing on: { $playing }. Cashing out: { $now }.
goal_what_worth_is = Worth is the coins, plus what the next level and streak will bring.
goal_of_worth = { $coins } of worth
goal_play_on = Play on
goal_cash_out_now = Cash out
goal_rounds_figure = { $rounds } rounds
goal_value = Worth
goal_of_level = Chance to keep the level
goal_of_streak = Chance to keep a streak
goal_of_round_coins = Mean coins this round
goal_of_coins = Worth, with next level
goal_of_target = Needed after this round
goal_lost = Lost
goal_chart_title = Worth, by move

## Proofs

proof_sum = { $line } has a sum of { $sum } in { $cards }
proof_sum_left = { $line } still needs a sum of { $sum } in { $cards }
proof_last_number = { $line } hides just one number card, a { $number }
proof_no_voltorb = { $line } has no Voltorb, so { $so }.
proof_no_numbers = { $line } has no number cards left, so { $so }.
proof_found = { $line } has { $count }, found at { $cards }, so { $so }.
proof_counted = { $tally } So each puts all that it can, and { $so }.
proof_nowhere_else = { $line } has { $count }, with room only at { $cards }, so { $so }.
proof_too_few = { $sum }, so there is no room for a 3 at { $cards }.
proof_plain = { $sum }, so { $so }.
proof_given = { $sum }. { $given }. So { $so }.
proof_pinned = { $sum }. { $given }. Only a Voltorb fits at { $cards }, so { $so }.
proof_short = { $sum }. { $given }. If { $cards } were a Voltorb, the rest would make at most { $most }. So { $so }.
proof_only_these = only { $cards } can be more than 1
proof_suppose = Suppose that { $at } is a { $face }.
proof_then = then { $sentence }
proof_too_many = { $line } has just { $count }, and yet { $given }.
proof_no_room = { $given }, which leaves { $line } no room for its { $count }.
proof_hidden = the hidden cards of { $line } add up to { $sum }
proof_at_most = { $sum }. Since { $given }, they make at most { $most }.
proof_at_least = { $sum }. Since { $given }, they make at least { $least }.
proof_no_exact_sum = { $sum }. Since { $given }, they can't make that.
proof_refuted = but { $conflict } So the supposition is wrong: { $so }.
technique_no_voltorb = No Voltorb
technique_only_ones = Only 1s left
technique_all_voltorbs_found = All Voltorbs found
technique_sum_needs_cards = The sum needs this card
technique_too_few_for_three = No room for a 3
technique_counting = Counting across lines
technique_suppose = Suppose
# What is known of some cards. $count is how many they are, and $sequel what follows: and, so or stop.
proof_are_safe =
    { $count ->
        [one] { $cards } is safe
       *[other] { $cards } are safe
    }
proof_are_not = { $cards } can't be a { $face }
proof_are =
    { $count ->
        [one] { $cards } is a { $face }
       *[other] { $cards } are { $face }s
    }
proof_are_one_of =
    { $count ->
        [one] { $cards } is a { $faces }
       *[other] { $cards } are each a { $faces }
    }
proof_either_face = { $first } or a { $second }
proof_two_facts = { $first } and { $second }
proof_next_fact = { $first }, { $second }
proof_last_fact = { $first }, and { $second }
proof_any_card = { $others } or { $last }
proof_number_cards =
    { $count ->
        [one] { $count } number card
       *[other] { $count } number cards
    }

## For a screen reader

spoken_shows = { $at } is { $face }
spoken_hidden = { $at } hidden
spoken_marked = { $at } marked { $marks }
spoken_flipped = Flipped: { $cards }.
spoken_marks = { $cards }.
spoken_trial_marks = On trial: { $cards }.
spoken_flipped_one = { $at } is a { $face }.
spoken_coins_now = Current coins: { $coins }.
spoken_clue = { $line }: sum { $sum }, { $voltorbs }.
spoken_left = Still hidden: a sum of { $sum } in { $cards }.
spoken_status = Round { $round }, level { $level }, total coins { $total }, current coins { $current }.
spoken_streak = Streak: { $streak } of { $rounds } rounds. Flips this round: { $flips } of the { $needed } needed.
spoken_no_streak = Only the original rules have a streak.
spoken_safe = Safe: { $cards }.
spoken_risky = Risks, lowest first: { $cards }.
spoken_unknown = Not yet known: { $cards }.
spoken_ones = Certainly 1: { $cards }.
spoken_worthless = Only 1 or Voltorb: { $cards }.
spoken_voltorbs = Certainly Voltorb: { $cards }.

## Lessons and puzzles

teach_lessons = Lessons
teach_lesson = Lesson
teach_lesson_number = Lesson { $number } of { $count }
teach_task_number = Part { $number } of { $count }
teach_press_enter = Press Enter to go on.
teach_first_game = New here? Try Lessons in the menu, or voltorb-tui learn.
teach_how_to_type = Type a position such as A1 to flip it, or mark A1 X. There are also hint, why, status, lines and exit, and help lists the rest.
teach_unproven = Nothing proves { $at } safe: its risk of being a Voltorb is { $risk }. Taken back.
teach_is_voltorb = The clues make { $at } a Voltorb. Taken back.
teach_off_task = Right, { $at } is safe too. Keep it for later, and do this part first.
teach_sweep_off_task = Right, every line with no Voltorb is safe. Keep that shortcut for later, and do this part first.
teach_worse_gamble = { $at } wins the round { $win } of the time, and another card { $best }. Try again.
teach_too_early = { $at } is safe, but would end the round on flip { $flips }. Keep it for last.
teach_to_mark = Still to mark as { $marks }: { $cards }.
teach_no_hint = This part has no card to find. Just follow its text.
teach_done = Well done!
teach_all_done = Next, try it on a puzzle.
teach_no_such_lesson = It must be a lesson's number, or one of { $names }.
teach_lesson_help = You learn on real boards, by making the moves. A wrong one is explained and taken back, so try things out. Press t when you are stuck.
teach_next_lesson = next lesson
teach_to_puzzle = puzzle
teach_choose_lesson = Choose a lesson
teach_lessons_done = Done: { $done } of { $count }.
teach_puzzles = Puzzle
teach_daily_puzzle = Daily puzzle
teach_puzzle_of = Puzzle · { $difficulty }
teach_rung = rung { $rung } of { $top }
teach_ladder = The ladder
teach_offer_title = A lesson first?
teach_offer = This rung needs a new technique. The short lesson "{ $lesson }" teaches it.
teach_leave_body = Keep the puzzle to go on with it later. If you end it, it counts as not solved, and you keep your rung.
teach_leave_unsaved = This puzzle isn't saved.
teach_take_lesson = Take the lesson
teach_skip_lesson = Just play
teach_offer_typed = A short lesson teaches what this rung needs ({ $lesson }): voltorb-tui learn { $name }
teach_like_rung = On the ladder, this board would be rung { $rung }.
teach_rung_up = Up from rung { $rung } to rung { $next }!
teach_rung_down = Down from rung { $rung } to rung { $next }.
teach_rung_stays = You stay on rung { $rung }. A solve with no hint and no guess goes up.
teach_rung_practised = That was practice, on rung { $rung }. You are on rung { $next }.
teach_rung_top = You are on the top rung.
teach_needed = Techniques: { $techniques }
teach_quoted = "{ $name }"
teach_rung_best = Rung { $rung }: { $time }
teach_ladder_totals = On { $rung }. Puzzles played: { $played }.
teach_about_puzzles = A puzzle is one board that logic alone wins, against the clock. A solve with no hint and no guess can be a best time, and goes up a rung of the ladder. A Voltorb goes down one.
teach_puzzle_welcome = Flip every 2 and 3. There is always a card that you can prove safe.
teach_ladder_welcome = Flip every 2 and 3: there is always a card that you can prove safe. No hint and no guess takes you up a rung, and a Voltorb down one.
teach_paused = Paused
teach_clock_stopped = The clock is stopped. Any key or command goes on.
teach_missed_proof = In place of { $flipped }, you could have proven { $safe } safe: { $reason }
teach_ask_practice = Go on from there as practice, before the board is shown? (yes: Y, no: N)
teach_offer_practice = Before you see the answer, you can take that flip back and practise on.
teach_next_puzzle = Next puzzle
teach_harder_puzzle = A harder one
teach_same_puzzle = The same again
teach_time = Time
teach_hints = Hints
teach_guesses = Guesses
teach_solved = Solved!
teach_solved_cleanly = Solved, with no hint and no guess!
teach_not_solved = Not solved.
teach_score = Time { $time } · hints { $hints } · guesses { $guesses }
teach_puzzle_totals = solved { $solved } of { $played } · { $clean } with no hint or guess
teach_best_times = Best times: { $times }
teach_new_best = A new best time!
teach_best_time = Best time: { $time }
teach_accuracy_trend = Accuracy of reviewed rounds
teach_accuracy_figures = Oldest first: { $figures } (mean { $mean })

## The help, and the words beside the keys in the footer

help_commands_intro = Flip every 2 and 3, and no Voltorb (X). Each row and column has two clues: its sum, and its count of Voltorbs.
help_commands =
    flip A1      Flip a card (A1 alone works too)
    mark A1 1X   Mark it with any of 1, 2, 3 and X
    unmark A1    Clear its marks (unmark all clears every mark)
    automark     Mark the lines with no 2 or 3 left
    undo, redo   Take back a change of marks, or make it again
    suppose B2=X Suppose a face: later marks are trials
    drop         End the supposition (rule out also takes its face away)
    lines        Show the sum and the number cards that each line needs
    count 4 5    Count the Voltorbs across several lines
    check        Name the lines whose marks don't fit
    status       Show the board
    odds         Show each card's odds
    hint         Show a best card
    why          Show the steps that prove it
    sweep        Flip the lines with no Voltorb
    review       Review the last round
    row B        Read out one line (column 3 works too)
    streak       Show the streak
    records      Show the records
    pause        Stop a puzzle's clock
    again        Repeat the last answer
    new          Start a new game
    cashout      End the round with its coins (original rules)
    exit         End the game (Ctrl-D leaves with it kept)
    help         Show this help
help_how_to_play = How to play
help_goal = Each card hides a 1, a 2, a 3 or a Voltorb. The numbers that you flip multiply your coins. Flip every 2 and 3 to win the round. A Voltorb loses the round and its coins.
help_classic = A classic game is ten rounds. A win takes you up a level, to at most 6, and a loss takes you down one.
help_original = Under the original rules you play to 50,000 coins. A win takes you up a level, to at most 7. After a loss or a cash-out, your level drops to the number of cards flipped, if that is lower. From level 5, five rounds in a row with 8 flips and no loss lead to level 8.
help_reading_clues = Reading the clues
help_clues = The clue at the end of a line gives the sum of its numbers and its count of Voltorbs (●).
help_example_clear = No Voltorb, so all five cards are safe.
help_example_spent = Three numbers add up to 3, so all are 1s. Leave this line alone.
help_example_rich = Four numbers add up to 9, so at least three are 2s or 3s. Try where it crosses a line with few Voltorbs.
help_typing = Commands
help_typing_body = After : you can type commands such as flip A1, mark A1 1X, unmark A1, unmark all, suppose B2=X, rule out, check, hint, row B, column 3, streak and exit.
help_thinking = Marks and suppositions
help_lacks = "6 in 3" beside a clue is what its line still needs: a sum of 6, in 3 number cards. A card with one mark counts as that face. A line whose marks can't fit its clue is broken, and shows a !.
help_suppositions = Press s to suppose a face for a card, and mark what follows. If a line breaks, the supposition was wrong: press s again, and rule that face out. None of this counts as help.
help_mouse = With the mouse, a click flips and a right click marks a Voltorb. Buttons then appear beside 'click': choose 1, 2, 3 or X to make clicks mark instead.
help_review_body = Step through the last round. Cards show their Voltorb risk as it stood, and the cursor is on the card that you flipped. The win chance is the chance of winning the round with perfect play from there.
help_move = Move the cursor
help_name_card = Go to a card by its name, such as d3
help_flip = Flip the card
help_go_on = Go on
help_mark = Toggle that mark (x or 0: Voltorb)
help_unmark = Clear the card's marks
help_mark_spent = Mark the lines with no 2 or 3 left
help_cash_out = Cash out (original rules)
help_odds = Show or hide the odds
help_hint = Go to a best card, and say why
help_hint_step = Hint: the line to look at, then the proof step by step
help_proof_step = Step through the proof of the safe card
help_sweep = Flip every card of the lines with no Voltorb
help_clock = Hide or show a puzzle's clock
help_retry = Try the round again from this move, as practice
help_mark_safe = Mark the card as no Voltorb
help_tally = Count the Voltorbs across several lines
help_undo_marks = Undo the last change of marks
help_redo_marks = Redo a change of marks
help_suppose = Start or end a supposition
help_hint_back = Go back a step in the proof
help_pause = Pause a puzzle
help_reveal = Show a failed puzzle's board
key_suppose = suppose
key_end_supposition = end supposition
key_trial_mark = trial mark
key_next_step = next step
key_step_back = step back
key_pause = pause
key_practise = go on as practice
key_reveal = show the board
key_sweep = safe lines
key_clock = clock
key_proof = proof
key_retry = try again
help_review = Review the last round
help_command = Type a command
help_leave = Leave
help_previous = The move before
help_next = The next move
help_onwards = The next move, and after the verdict, close
help_first = The first move
help_verdict = The verdict
key_move = move
key_flip = flip
key_go_on = go on
key_mark = mark
key_unmark = unmark
key_mark_spent = auto
key_cash_out = cash out
key_odds = odds
key_hint = hint
key_review = review
key_leave = leave
key_previous = back
key_next = next
key_verdict = verdict
key_close = close
key_undo = undo
key_redo = redo

## The command line

usage_about = Voltorb Flip: the 5x5 deduction game, with an exact solver
usage_examples =
    voltorb-tui                                     Resume, or start a game
    voltorb-tui --rules original --no-guess         Original rules, by logic alone
    voltorb-tui --daily --lang ko                   Today's game, in Korean
    voltorb-tui assist                              Get help with the real game
    voltorb-tui deal --level 5 | voltorb-tui solve  Deal a board and solve it
usage_no_guess = Deal only boards that logic alone can win
usage_hint_goal = What hints play for under the original rules: coins (the default), win, level, streak or round-coins
usage_goal_needs_gambles = Logic wins every no-guess board, so the only goal there is win.
usage_rounds_by_card = Rounds still needed after flipping each card next
usage_rounds_by_card_at_most = Rounds still needed after flipping each card next (at most)
usage_goal_needs_level = The goal { $goal } needs the level. Give it, or use --goal round-coins.
usage_value_by_card = Mean payoff after flipping each card next
usage_value_by_card_at_least = Mean payoff after flipping each card next (at least)
usage_try_clues_only = --clues-only solves it from the clues alone.
usage_rules_of_real_game = Rules: original (the default) or classic
usage_no_puzzle = No puzzle could be dealt.
usage_on_line = Line { $line }: { $cause }
usage_skipped_header = Line { $line } was skipped as a header. Clues are read in this order: rows A to E, then columns 1 to 5.
usage_heading = Line { $line } | Level: { $level } | Candidate boards: { $count }
usage_all_chances = Chances of Voltorb/1/2/3, in percent
usage_win_by_card = Win chance after flipping that card next
usage_win_by_card_at_least = Win chance after flipping that card next, at least
usage_reading = Solving line { $line }
usage_searching = Line { $line }: { $done } searched, win chance { $win }

play_flag_rules = Rules: classic or original
play_flag_level = Start on this level (practice)
play_flag_board = The first board, as in 31010-11203-10110-11211-11101 (practice)
play_grid_alone = Give the grid alone. A level goes in --level.
play_flag_puzzle = Solve one no-guess board against the clock
play_flag_difficulty = Difficulty: easy, medium (the default) or hard
play_flag_ladder = Climb ten rungs, from easy boards to the hardest
play_flag_rung = Play a board of this rung, from 1 to 10 (practice)

learn_about = Learn to prove cards safe, in short lessons
learn_flag_lesson = A lesson's number or name; else the first that isn't done

deal_about = Print dealt boards
deal_flag_level = The level to deal
deal_flag_difficulty = Deal only boards of this difficulty: easy, medium or hard
deal_flag_rung = Deal boards of this rung of the ladder, from 1 to 10
deal_flag_count = How many boards (default: 1)
deal_flag_seed = Deal this seed's boards
deal_no_such_board = Level { $level } deals next to no such boards. Choose another level, or leave it out.

solve_about = Find the odds, the win chance and a best card
solve_flag_forms =
    One position a line: a grid or ten clues (rows A-E, columns 1-5), the level or ?, and
    the flipped cards:
      31010-11203-10110-11211-11101 1 A1 B2
      7/1 6/0 3/3 7/2 3/2  5/2 2/3 7/1 6/2 6/0  4  A3=3 A5=1
solve_flag_input = A file to read, a screenshot of the game, or one position; else standard input
solve_flag_level = The level of screenshots, and of positions that name none
solve_flag_clues_only = Ignore the level: every grid that fits is equally likely
solve_flag_goal = Play for win (the default), level, streak, round-coins or coins
solve_flag_streak = For --goal coins: the rounds of the streak so far
solve_flag_need = For --goal coins: the coins still missing from a target
solve_flag_explain = Also say why that card is best, step by step
solve_flag_cards = Also give the win chance for every card
solve_flag_json = Print a line of JSON for each position
solve_flag_threads = Threads to use (default: one for each core)
solve_flag_time_limit = The longest time to spend on one position
solve_flag_plain = Show no progress line
solve_flag_not_seconds = It must be a number of seconds, 0 or more.
solve_flag_only_for_coins = --{ $flag } applies only to --goal coins.

solve_position = Position: { $position }

## Counts and names

unit_coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
unit_coins_named =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
unit_rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
unit_flips =
    { $count ->
        [one] { $count } flip
       *[other] { $count } flips
    }
unit_cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
unit_number_cards =
    { $count ->
        [one] { $count } number card
       *[other] { $count } number cards
    }
unit_voltorbs =
    { $count ->
        [one] { $count } Voltorb
       *[other] { $count } Voltorbs
    }
unit_points =
    { $count ->
        [one] { $count } percentage point
       *[other] { $count } percentage points
    }
name_row = row { $label }
name_column = column { $label }
name_voltorb = Voltorb
difficulty_easy = easy
difficulty_medium = medium
difficulty_hard = hard

## Errors in a game

error_game_over = The game is over.
error_round_over = The round is over.
error_round_in_play = The round is still in play.
error_no_cash_out = Cashing out is offered only under the original rules.
error_already_supposing = There is a supposition already: end it before you make another.
error_not_supposing = Nothing is supposed: start with something like suppose B2=X.
error_supposed_card = { $at } is the card that you supposed: end the supposition to change it.
error_no_clock = Only a puzzle has a clock to pause.
error_no_puzzle = There is no such puzzle to play.
error_not_in_retry = This round is only being tried again: leave it before you start a new game.
error_not_in_lessons = A lesson has no coins, records or new game: type help for what it has.
error_solver_failed = The solver failed on this position, but you can play on.

## Errors in a set-up or a position

error_level_above = The level must be from 1 to { $top } under these rules.
error_nothing_to_find = The grid has no 2 or 3, so there is nothing to find.
error_needs_guess = The grid can't be won without guessing, so it can't start a no-guess game.
error_row_count = A grid is 5 rows joined by '-', but this has { $rows }.
error_row_length = Row { $row } needs 5 cards, but has { $cards }.
error_symbol = { $symbol } is not a card: use 1, 2, 3, and 0 or X for a Voltorb.
error_impossible_clue = No line can have the clue { $clue } of { $line }.
error_sums_differ = The row sums add up to { $rows }, but the column sums to { $columns }.
error_voltorbs_differ = The rows' Voltorbs add up to { $rows }, but the columns' to { $columns }.
error_flipped_voltorb = { $at } is a Voltorb, so the round is already lost.
error_given_twice = { $at } is given twice, with different numbers.
error_contradicts = { $at }={ $card } contradicts the clue { $clue } of { $line }.
error_no_grid = No grid fits these clues and flipped cards.
error_no_level = Grids fit these clues, but no level deals any of them.
error_other_levels = Level { $level } deals no such board; the levels that do: { $fitting }.

## A command that can't be read

command_unknown = Unknown command { $word }: type help for the list.
command_position = { $word } is not on the board: a position must be from A1 to E5.
command_marks = { $word } is not a mark: marks are made of 1, 2, 3 and X.
command_usage = Write it like this: { $usage }.
command_number = { $word } is not a whole number from { $least } to { $most }.
command_target = { $word } is neither a number of coins from 1 to 50000 nor one prize, such as Dratini.
command_goal = { $word } is not a goal: the goals are win, level, streak, round-coins and coins.
command_goal_needs_original = The classic rules have no cashing out, so their only goal is win.

## A position that can't be read

position_unknown_word = { $word } is neither a grid such as 31010-11203-10110-11211-11101 nor a clue such as 7/1.
position_spreadsheet_date = { $word } is a date: a spreadsheet turns a clue such as 7/1 into one. Format the cells as text before typing, or give each number a cell of its own.
position_header_order = The header has the clues in another order than the one that is read: rows A to E, then columns 1 to 5.
position_run = A run of { $digits } digits is neither a grid, which has 25, nor ten clues.
position_number_count = Ten clues take 20 numbers and a grid 25, besides the level, but there are { $count }.
position_stray = { $word } is left over after the clues and the level.
position_ambiguous = This can be read as '{ $first }' or as '{ $second }': write the one that you mean.
position_not_text = This isn't UTF-8 text, so none of it was read. Give a text file with lines such as { $example }.
position_label = Labels such as { $label } aren't read. Give the clues alone, rows A to E and then columns 1 to 5, as in { $example }.
position_part_known_grid = A grid with unknown cards isn't read. After the ten clues and the level, name the known cards instead: '{ $cards }'.
position_several_lines = This position takes { $lines } lines, but standard input is read as one position a line. Join the lines, or name the file, as in: voltorb-tui solve FILE.
position_clue_count = Ten clues are needed, five for the rows and five for the columns, but there are { $count }.
position_level = { $word } is not a level: give 1 to { $top }, or ? if it is unknown.
position_flip = { $word } is not a flipped card: write it as in A3=2, with a position from A1 to E5.
position_not_on_grid = { $at } is { $actual } on the grid, not { $given }.
