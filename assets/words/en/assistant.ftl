### What the assistant says.

## In every mode

assist_name = Assistant
assist_unknown = unknown
assist_standing = Total coins { $coins }, level { $level }, streak { $streak }.
assist_standing_at_least = Total coins at least { $coins }, level { $level }, streak { $streak }.
assist_target_is = Target: { $target }.
assist_rounds_left_are = About { $rounds } left.
assist_strategy = Playing { $goal }.
assist_lacks_level = The level is unknown, so this plays for the round's coins.
assist_resumed = Resumed where you left off.
assist_level_is = This is level { $level }.
assist_level_is_not = Level { $expected } deals no such board, so this is level { $found }.
assist_corrected = Corrected { $at } from { $was } to { $now }.
assist_worked_out = Noted { $at } as a Voltorb. If you flipped it, type undo and then lost { $at }.
assist_clues_alone_on = From now on the odds come from the clues alone.
assist_undealt_board = No level deals this board, so its odds come from the clues alone.
assist_from_clues_alone = The odds come from the clues alone.
assist_clues_alone_off = The odds take account of the level again.
assist_left_table_note = Leaving the table resets the level and the streak, and keeps the coins of finished rounds.
assist_undone = Undone.
assist_redone = Redone.
assist_nothing_to_undo = There is nothing to undo.
assist_nothing_to_redo = There is nothing to redo.
assist_won = The round is won: { $coins }.
assist_lost = A Voltorb: the round is lost.
assist_cashed_out = Cashed out for { $coins }.
assist_ended_unseen = The round ended unseen.
assist_earlier_won = The round before was won: { $coins }.
assist_earlier_won_at_least = The round before was won: at least { $coins }. Correct the total if the game shows more.
assist_earlier_lost = The round before ended on a Voltorb.
assist_earlier_cashed_out = The round before was cashed out for { $coins }.
assist_earlier_cashed_out_at_least = The round before was cashed out for at least { $coins }. Correct the total if the game shows more.
assist_how_did_it_end = How did the round before end? { $choices }
assist_answer_won = won
assist_answer_lost = Voltorb
assist_answer_cashed_out = cashed out
assist_answer_unknown = don't know
assist_reached = Target reached!
assist_prize_is_yours = Congratulations! { $prize } is yours. Collect it at the Game Corner in { $city }.
assist_prizes_are_yours = Congratulations! Take your pick at the Game Corner: { $prizes }.
assist_coins_are_yours = Congratulations! You have your { $coins }.
assist_the_screen = the screen
assist_watching = Watching { $source }. Just play, and the advice will follow.
assist_out_of_view = The game is out of view, so there is no advice.
play_started = Playing for you. Move the mouse or press a key to pause.
play_paused = Paused.
play_type_play = Type play to go on.
play_press_enter = Press Enter to go on.
play_no_effect = Taps change nothing. Check that the emulator isn't paused, and takes the mouse as its stylus. RetroArch needs the focus, and its DeSmuME core needs desmume_pointer_type = touch.
play_finished = Target reached: { $coins }, after { $rounds } in { $time }.
assist_saw = Flipped: { $cards }.
assist_nothing_new = The picture shows nothing new.
assist_safer_but = { $safest } is safer, at { $risk }, but { $best } { $gain }.
assist_gains = gains { $amount }
assist_saves = saves { $rounds }
assist_thinking = Looking for the best move...
assist_flip = Flip { $at }.
assist_cash_out = Cash out.
assist_certain_cards = Flip { $cards }, in any order, and type ok.
assist_certain_cards_seen = Flip { $cards }, in any order.
assist_how_to_type = Write a card as D1=2. help lists the commands.
assist_type_clues_only = For a fan game, type clues-only, or start with --clues-only.
assist_nothing_to_repeat = There is no answer to repeat yet.
assist_in_lines = Type ten clues on one line, as in 7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0, and then what each advised card showed: 1, 2, 3 or x. help lists the commands, and Ctrl-D leaves.
assist_commands_intro = Ten clues (rows A-E, columns 1-5) and the level, on one line, start a round.
assist_commands =
    shot.png     Read the board from a screenshot
    2            What the advised card showed (x for a Voltorb)
    ok           You flipped all the certain cards
    B3=2         What a card showed (B3=X is a Voltorb that you worked out)
    clear B3     Take a card back
    lost B3      You flipped a Voltorb
    cashout      You cashed out
    next         Go on to the next round
    undo, redo   Take back an entry, or make it again
    status       Show where you stand
    hint, why    Give the advice, or its whole reason
    odds         Show each card's odds
    row B        Read out one line (column 3 works too)
    again        Repeat the last answer
    target 2100  Set the target: coins, a prize's name, or none
    coins 120    Correct the total (level 3 and streak 2 work too)
    goal coins   Play for win, level, streak, round-coins or coins
    clues-only   Odds from the clues alone (clues-only off ends it)
    left         You left the table
    play         Go on playing for you, after a pause
    exit         Leave

## The message bar

prompt_enter_clues = Two digits for each clue: 71 is a sum of 7 with one Voltorb.
prompt_enter_next_clues = Type the next clues.
prompt_waiting_for_board = Just play. Each board is read as it comes up.
prompt_edit_clues = Choose a clue with the arrows and type it again.
prompt_undid_clues = Back to the clues. Correct them, or press Enter to go on as before.
prompt_ask_sum = Type the sum of { $line }.
prompt_ask_voltorbs = Type the Voltorbs of { $line }.
prompt_implied_clue = The clue of { $line } must be { $sum }/{ $voltorbs }. If so, press Enter.
prompt_no_implied_clue = No clue for { $line } makes the totals agree. Check the other nine.
prompt_offer_clues_alone = For a fan game, press a for odds from the clues alone (--clues-only).
prompt_offer_correction = If the game agrees, correct an earlier card, or press f to fix a clue.
prompt_no_card_chosen = Not entered: no card is advised. First name the card, as in b3.
prompt_not_a_face = This round is still on. A card shows 1, 2, 3 or x.
prompt_which_column = Which card of { $row }? Press 1 to 5.
prompt_confirm_cash_out = Press Enter if you cashed out for { $coins }. 1 to 5 go to a card of row C.
prompt_cash_out_against_advice = Cashing out isn't advised. Take { $coins } all the same? (1 to 5 go to a card of row C.)
prompt_confirm_clues_alone = Press Enter for odds from the clues alone. 1 to 5 go to a card of row A.
prompt_flip_certain = The lit cards are certain, so any order will do.
prompt_best_gamble = { $at } is the best gamble.
prompt_safer_but = { $safest } is safer, but { $best } { $gain }.
prompt_safe_one = { $at } is a safe 1. It helps to keep your level and streak.
prompt_best_gamble_found = The search was cut short. { $at } is the best gamble found.
prompt_cash_out_gains = Cash out: that { $gain } over playing on with { $at }.

## The side panel and the dialogs

panel_flip = Flip { $at }
panel_flip_lit = Flip the { $cards } lit cards
panel_cash_out = Cash out
panel_then_enter = then press Enter
panel_thinking = Thinking
panel_safe = safe
panel_risk = { $risk } risk
panel_to_win = { $chance } to win
panel_instead = { $at }: { $risk }
panel_costs = costs { $cost }
panel_just_as_good = just as good
panel_is_voltorb = a Voltorb
panel_retype = { $at }: type to correct
panel_type_clues = Type the clues
panel_fix_clues = Fix a clue
panel_sum_of = sum of { $line }
panel_voltorbs_of = Voltorbs of { $line }
panel_row_totals = All rows
panel_column_totals = All columns
panel_keypad = type
panel_showed = showed
panel_paid = +{ $coins }
panel_this_round = This round
panel_next_level = Next level
panel_level_is_safe = { $level }, safe
panel_level_safe_in = { $level }, { $flips } to keep
panel_streak_of = { $streak } of { $needed }
panel_rounds_left = Rounds left
panel_played = Played
panel_time_left = Time left
panel_about = about { $rounds }
panel_short_rounds_left = ~{ $rounds }
panel_choice_of_prizes = Any of { $prizes } prizes
panel_clues_alone = clues alone
panel_watching = watching { $source }
sight_no_game = no game in view
sight_covered = { $place } is covered
sight_too_small = too small
sight_other_look = an unknown look
sight_unreadable = can't be read
sight_board = board
sight_text = text
sight_menu = menu
sight_memo_pad = memo pad
sight_reveal = all cards up
sight_cards = cards
sight_total = total
sight_level = level
sight_reading = Reading { $parts }
sight_reading_at = Reading { $parts } at { $x },{ $y }
panel_waiting_for_board = Waiting for a board
panel_no_advice = No advice
panel_round_over = Round over
panel_or_picture = or drop a screenshot
panel_watch_screen = Watch the screen
panel_stop_watching = Stop watching
panel_play_for_me = Play for me
panel_stop_playing = Stop playing
panel_playing = playing for you
panel_paused = paused
panel_visit = Prize, coins and goal
panel_target = Target
panel_goal = Play for
panel_odds_from = Odds from
panel_no_target = none
panel_other_target = Another number
panel_choose_target = Which prize?
panel_goldenrod = Goldenrod
panel_celadon = Celadon
panel_both_cities = both
panel_left_table = I left the table
panel_start_over = Start over

## The help, and the words beside the keys in the footer

assist_help_how_to_type = Type the sum and the Voltorbs of rows A to E, and then of columns 1 to 5. A clue takes two digits, or three with a sum of 10 or more. The level is worked out from the board.
assist_help_how_to_play = Flip the lit card in the game, and type what it showed. The % on a card is its Voltorb risk. To correct a card, go to it and type the right face.
assist_help_how_to_watch = With an emulator you needn't type at all. Choose Watch the screen or Play for me in the menu, or drop a screenshot on this window.
assist_help_how_to_aim = Set a prize and the coins that you have, and the advice is the quickest way there. Every entry is saved.
assist_help_type = Type a clue, or what the card showed (x or 0: Voltorb)
assist_help_confirm = Take the certain cards, cash out as advised, or finish the clues
assist_help_move = Go to another card or clue
assist_help_name_card = Go to a card by its name, as in b3
assist_help_cash_out = Cash out (with a digit, as in c3, it names a card)
assist_help_end_sum = End a one-digit sum
assist_help_erase = Erase a number, or take back a card
assist_help_discard = Drop the corrections to the clues
assist_help_undo = Undo
assist_help_redo = Redo
assist_help_visit = Set the prize, the coins, the level, the streak or the goal
assist_help_hint = Go back to the advised card
assist_help_fix_clue = Fix a clue
assist_help_clues_alone = Odds from the clues alone
assist_help_answer = Say how the round before ended
assist_help_clipboard = Read the screenshot on the clipboard
assist_help_command = Type a command
assist_help_leave = Leave
assist_help_pause = Pause the playing, as the mouse or any other key does
assist_help_go_on = Go on playing
assist_key_type = type
assist_key_next_clues = next clues
assist_key_showed = it showed
assist_key_flipped = flipped
assist_key_done = done
assist_key_column = column
assist_key_erase = erase
assist_key_cancel = cancel
assist_key_cash_out = cash out
assist_key_undo = undo
assist_key_prize = prize
assist_key_advice = advice
assist_key_fix_clue = fix a clue
assist_key_picture = picture
assist_key_leave = leave
assist_key_pause = pause
assist_key_go_on = go on

## The command line

assist_about = Help someone who is playing the real game
assist_flag_clues_only = Take the odds from the clues alone, as a fan game needs
assist_flag_picture = A screenshot of the game
assist_flag_watch = Follow the game on the screen (the default), or in a file or folder of screenshots
assist_flag_play = Watch the screen and play the game for you, until the target is reached
assist_flag_level = The level that you are on, or 0 if unknown
assist_flag_streak = The rounds of your streak so far
assist_flag_coins = The coins that you have
assist_flag_target = The coins that you want, or a prize such as dratini
assist_flag_new = Start over in place of the saved visit (undo brings it back)

## Errors

assist_no_clues = Type this round's clues first.
assist_no_advised_card = No card is advised, so name the card, as in B3=2.
assist_nothing_certain = The advised card's face isn't certain, so type what it showed.
assist_not_asked = No question about a round's ending has that answer.

## A picture that can't be read

picture_no_board = The picture shows no Voltorb Flip board.
picture_several_boards = The picture shows more than one board.
picture_too_small = The board is too small to read: show the game at its own size, 256x192, or larger.
picture_other_look = This board isn't drawn as the original game draws it, so it can't be read: type its clues.
picture_covered_clue = The clue of { $line } is covered or cut off.
picture_unclear_clues = The clues are too unclear to be sure of: try a larger or sharper picture.
picture_unclear_card = Card { $at } is covered, or still turning.
picture_no_grid = No grid fits the clues and the cards in the picture.
picture_round_over = The round in the picture is over.
picture_between_rounds = The game in the picture is between rounds.
picture_missing = There is no file { $path }.
picture_cant_open = Can't open { $path }: { $reason }.
picture_not_a_picture = The file is not a PNG, JPEG, WebP, GIF or BMP picture.
picture_video = The file is a video: give a screenshot, or play the video and use --watch.
picture_empty_file = The file is empty: check the command that writes it.
picture_empty_folder = There is no picture in the folder yet.
picture_damaged = The picture is damaged or incomplete.
picture_too_large = The picture is too large: the limit is { $most } megapixels.
picture_empty_clipboard = There is no picture on the clipboard.
picture_no_clipboard = The clipboard can't be reached here: save the picture, and give its path.
picture_no_display = There is no display to watch, as over SSH: save screenshots to a file, and use --watch FILE.
picture_lost_display = The connection to the display was lost.
picture_not_an_x_client = No window shows the game. On Wayland, start the emulator as an X client, with QT_QPA_PLATFORM=xcb, GDK_BACKEND=x11 or SDL_VIDEODRIVER=x11.
picture_may_not_capture = Watching needs the Screen Recording permission. Give it to your terminal in System Settings, under Privacy & Security.
picture_may_not_click = Playing needs the Accessibility permission. Give it to your terminal in System Settings, under Privacy & Security.
picture_cant_click = This display doesn't let a program click.
picture_not_the_screen = Playing needs the screen: start with --play.

## Prizes. A player can type these names, in any language.

city_goldenrod = Goldenrod City
city_celadon = Celadon City
city_both = Goldenrod or Celadon
prize_machine = TM
prize_abra = Abra
prize_ekans = Ekans
prize_sandshrew = Sandshrew
prize_silk_scarf = Silk Scarf
prize_wide_lens = Wide Lens
prize_zoom_lens = Zoom Lens
prize_metronome = Metronome
prize_substitute = Substitute
prize_endure = Endure
prize_dratini = Dratini
prize_mr_mime = Mr. Mime
prize_swords_dance = Swords Dance
prize_double_team = Double Team
prize_rest = Rest
prize_hidden_power = Hidden Power
prize_eevee = Eevee
prize_porygon = Porygon
prize_flamethrower = Flamethrower
prize_ice_beam = Ice Beam
prize_thunderbolt = Thunderbolt
prize_psychic = Psychic
prize_gyro_ball = Gyro Ball
prize_giga_impact = Giga Impact
