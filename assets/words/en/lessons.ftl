### The lessons of assets/lessons.toml. `lesson_NAME` is a title, `lesson_NAME_2` the second task,
### and `lesson_NAME_moral` the last word. Its `_keys` follows on the full screen, and its `_typed`
### in line mode.

## No Voltorb

lesson_clues = No Voltorb
lesson_clues_1 = Each card hides a 1, a 2, a 3 or a Voltorb. Flip every 2 and 3 to win. A Voltorb loses the round.
lesson_clues_2 = Each row and column is a line. Its clue gives the sum of its numbers and its count of Voltorbs. Row A has a sum of 6 and no Voltorb. Flip its five cards.
lesson_clues_2_keys = Move with the arrow keys, and flip with Enter.
lesson_clues_2_typed = Type A1, and so on.
lesson_clues_3 = Row E has no Voltorb either. Flip its cards until you have every 2 and 3. You needn't flip the 1s.
lesson_clues_moral = Start every round with the lines that have no Voltorb.
lesson_clues_moral_keys = The f key flips them all.
lesson_clues_moral_typed = The sweep command flips them all.

## Only 1s left

lesson_ones = Only 1s left
lesson_ones_1 = Row D still needs "2 in 2": a sum of 2, in 2 number cards. Its other two hidden cards are its Voltorbs.
lesson_ones_1_typed = Type lines to see what each line needs.
lesson_ones_2 = 2 in 2 can only be 1 and 1. Marks note what a card may be: mark row D's four hidden cards as 1 or Voltorb.
lesson_ones_2_keys = Press 1 and x on each.
lesson_ones_2_typed = Type mark D1 1X, and so on.
lesson_ones_3 = Row A needs 1 in 1, so it has no 2 or 3 left either. You can mark all such lines at once. A card that can be only one of the two gets just that mark.
lesson_ones_3_keys = Press a.
lesson_ones_3_typed = Type automark.
lesson_ones_4 = Column 2 needs 2 in 1, so it hides a 2. Your marks say that it isn't A2 or D2. Flip the 2.
lesson_ones_5 = Column 4 needs 3 in 2, so it hides a 2 as well. Find it, and win.
lesson_ones_moral = When a line needs 2 in 2, or 3 in 3, its number cards are all 1s. Mark it, and look elsewhere.
lesson_ones_moral_keys = To take marks back, press z.
lesson_ones_moral_typed = To take marks back, type undo.

## All Voltorbs found

lesson_found = All Voltorbs found
lesson_found_1 = Row C already shows its whole sum of 3, so its four hidden cards are its four Voltorbs. Mark them as Voltorbs.
lesson_found_1_keys = Press x on each.
lesson_found_1_typed = Type mark C1 X, and so on.
lesson_found_2 = Column 3 has one Voltorb, and you have found it: C3. The rest of the column is safe. Flip A3.
lesson_found_3 = Find the other cards that are safe for the same reason, and win.
lesson_found_3_keys = For a hint, press t: each press gives one more step.
lesson_found_3_typed = If you are stuck, hint names a card, and why gives the steps.
lesson_found_moral = Each Voltorb that you find helps twice: in its row and in its column.

## The sum needs this card

lesson_points = The sum needs this card
lesson_points_1 = Row C needs 3 in 2, which is a 1 and a 2. Columns 1 and 2 have no 2 or 3 left. Flip the card that must be the 2.
lesson_points_2 = Column 3 needs 2 in 1. Look at rows A, D and E: only one of them can still hold a 2. Flip it, and win.
lesson_points_moral = Use the crossing lines to see which cards can't be a 2 or a 3. Then ask where the sum can still come from.

## No room for a 3

lesson_threes = No room for a 3
lesson_threes_1 = Row B needs 4 in 3. That can only be 1, 1 and 2, so none of its cards is a 3. Mark B1 as 1, 2 or Voltorb.
lesson_threes_1_keys = Press 1, 2 and x on it.
lesson_threes_1_typed = Type mark B1 12X.
lesson_threes_2 = Column 1 needs 4 in 2. A1 is at most 1, since row A needs 2 in 2. B1 is at most 2. C1 is a Voltorb, like all of row C.
lesson_threes_3 = A1, B1 and C1 add up to at most 3, and column 1 needs 4. So D1 must be a number. Flip it.
lesson_threes_4 = Keep asking how big each card can be, and win.
lesson_threes_moral = A line that needs 3 in 2, or 4 in 3, has one 2 and no 3. That limits every line that crosses it.

## Chains of lines

lesson_chains = Chains of lines
lesson_chains_1 = Most proofs take several lines. Row B needs 1 in 1, so B4 is at most 1. C4 is a Voltorb. Row D needs 3 in 2, so D4 is at most 2.
lesson_chains_2 = Column 4 needs 4 in 2, and B4, C4 and D4 add up to at most 3. Flip the card that the column needs.
lesson_chains_3 = Now win the round. If you mark a card with just one number, its row and column subtract it from what they need.
lesson_chains_moral = When you are stuck, start with the lines that need the least, and mark what they tell you.

## Suppose

lesson_suppose = Suppose
lesson_suppose_1 = No line proves a 2 here. So try something out: suppose that C5 is a Voltorb.
lesson_suppose_1_keys = On C5, press s and then x.
lesson_suppose_1_typed = Type suppose C5=X.
lesson_suppose_2 = Your marks are now temporary trials. Row C has one Voltorb, so C1 and C4 are numbers. Column 1 needs 1 in 1, so mark C1 as 1.
lesson_suppose_3 = The figures beside the clues update as you mark. Row C now needs 2 in 1, so mark C4 as 2.
lesson_suppose_4 = Columns 1 and 4 now need nothing, so their other cards are Voltorbs. Mark D1 and D4 as Voltorbs, and watch row D.
lesson_suppose_5 = Row D has only one Voltorb, so it is broken. So the supposition was wrong, and C5 is safe. Rule out the Voltorb there.
lesson_suppose_5_keys = Press s, and then y.
lesson_suppose_5_typed = Type rule out.
lesson_suppose_6 = The trial marks are gone, and C5 is marked as a 1, 2 or 3. Flip it.
lesson_suppose_7 = The rest needs no supposition. Win the round.
lesson_suppose_moral = When no line proves anything new, suppose that a likely 2 or 3 is a Voltorb, and mark what follows until a line breaks.

## On your own

lesson_alone = On your own
lesson_alone_1 = Win this one with everything that you know. Mark what each line tells you. If no line tells you more, make a supposition.
lesson_alone_moral = These techniques win nearly every puzzle.

## Choosing a gamble

lesson_gamble = Choosing a gamble
lesson_gamble_1 = Outside puzzles, there may be no safe card, as here. Then you must gamble. The odds give each card's risk of being a Voltorb.
lesson_gamble_2 = A1 has the least risk, 9%. But it can only be a 2, so it tells you almost nothing, and you would have to gamble again.
lesson_gamble_3 = A card that may be a 1, a 2 or a 3 tells you the most, and one gamble can settle the whole board. Find such a card, and flip it.
lesson_gamble_3_keys = Press o to see what the cursor's card could be.
lesson_gamble_3_typed = Type odds to see the risks.
lesson_gamble_4 = That wins 77% of the time, where A1 wins 68%. The rest can now be proven. Win the round.
lesson_gamble_moral = After any round, the review tells bad luck from a mistake.
lesson_gamble_moral_keys = Press v to see it now.
lesson_gamble_moral_typed = In a game, type review.

## Counting across lines

lesson_counting = Counting across lines
lesson_counting_1 = When no single line helps, count across two. Columns 4 and 5 hold 6 Voltorbs between them. At most how many of each row's Voltorbs fit in these two columns?
lesson_counting_2 = Rows A and C have 1 Voltorb each, and row B has none. Rows D and E have more, but only 2 cards each in these columns. 1 + 1 + 2 + 2 is exactly the 6 needed.
lesson_counting_3 = So every row must put there as many as it can. Mark D4, D5, E4 and E5 as Voltorbs.
lesson_counting_4 = Row A's only Voltorb must be in column 4 or 5 too. So A1, A2 and A3 are safe. Flip them.
lesson_counting_5 = The same holds for row C. Go on from there, and win.
lesson_counting_5_keys = To note that a card is safe, press n on it.
lesson_counting_5_typed = To note that a card is safe, type mark C1 123.
lesson_counting_moral = Take the two lines with the most Voltorbs, and add up what the crossing lines can put in them. It opens many hard boards.
lesson_counting_moral_keys = The # key adds it up for you.
lesson_counting_moral_typed = A command such as count 4 5 adds it up for you.

## Why 8 flips matter

lesson_eight = Why 8 flips matter
lesson_eight_1 = The original rules are those of HeartGold and SoulSilver. They have levels from 1 to 8. A win takes you up one, and higher levels pay more coins.
lesson_eight_2 = There, even 1s count. After a loss, your level drops to the number of cards that you flipped, if that is lower.
lesson_eight_3 = Wins alone lead only to level 7. For level 8 you need a streak: five rounds in a row with 8 flips and no loss, ending on level 5 or above.
lesson_eight_4 = Here 5 cards are flipped, and the last 2 would end the round at 6. First flip two safe 1s.
lesson_eight_5 = Now the last 2 can't end the round too early. Win the round.
lesson_eight_moral = Under the original rules, flip safe 1s until you have 8 flips, before the card that wins.
