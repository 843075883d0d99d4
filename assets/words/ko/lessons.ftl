### The lessons of assets/lessons.toml. `lesson_NAME` is a title, `lesson_NAME_2` the second task,
### and `lesson_NAME_moral` the last word. Its `_keys` follows on the full screen, and its `_typed`
### in line mode.

## No Voltorb

lesson_clues = 찌리리공 없음
lesson_clues_1 = 카드마다 1, 2, 3 또는 찌리리공이 숨어 있습니다. 2와 3을 모두 뒤집으면 이기고, 찌리리공을 뒤집으면 집니다.
lesson_clues_2 = 행과 열을 '줄'이라고 합니다. 줄 끝의 단서는 그 줄의 숫자 합과 찌리리공 수입니다. A행은 합이 6이고 찌리리공이 없습니다. 다섯 장을 모두 뒤집으세요.
lesson_clues_2_keys = 방향키로 움직이고 Enter로 뒤집습니다.
lesson_clues_2_typed = A1처럼 입력하세요.
lesson_clues_3 = E행에도 찌리리공이 없습니다. 2와 3이 다 나올 때까지 뒤집으세요. 1은 뒤집지 않아도 됩니다.
lesson_clues_moral = 라운드는 언제나 찌리리공이 없는 줄부터 시작하세요.
lesson_clues_moral_keys = f를 누르면 한꺼번에 뒤집습니다.
lesson_clues_moral_typed = sweep을 입력하면 한꺼번에 뒤집습니다.

## Only 1s left

lesson_ones = 남은 숫자는 모두 1
lesson_ones_1 = D행에 남은 것은 '2(2장)', 곧 숫자 카드 두 장으로 합 2입니다. 나머지 두 장은 찌리리공입니다.
lesson_ones_1_typed = lines를 입력하면 줄마다 남은 것을 알려줍니다.
lesson_ones_2 = 두 장의 합이 2이면 1과 1뿐입니다. 카드의 후보는 마킹으로 적어둡니다. D행의 남은 네 장을 1 또는 찌리리공으로 마킹하세요.
lesson_ones_2_keys = 카드마다 1과 x를 누르세요.
lesson_ones_2_typed = mark D1 1X처럼 입력하세요.
lesson_ones_3 = A행도 한 장으로 합 1만 남았으니 2와 3이 없습니다. 이런 줄은 한꺼번에 마킹할 수 있습니다. 둘 중 하나만 가능한 카드에는 그것만 마킹됩니다.
lesson_ones_3_keys = a를 누르세요.
lesson_ones_3_typed = automark를 입력하세요.
lesson_ones_4 = 2열은 한 장으로 합 2를 채워야 하니 2가 있습니다. 마킹을 보면 A2와 D2는 2가 아닙니다. 2를 뒤집으세요.
lesson_ones_5 = 4열도 두 장으로 합 3을 채워야 하니 2가 있습니다. 찾아서 이겨보세요.
lesson_ones_moral = 남은 합과 남은 숫자 카드 수가 같으면 그 줄의 숫자는 모두 1입니다. 마킹해두고 다른 줄을 보세요.
lesson_ones_moral_keys = 마킹은 z로 되돌립니다.
lesson_ones_moral_typed = 마킹은 undo로 되돌립니다.

## All Voltorbs found

lesson_found = 찌리리공 모두 찾음
lesson_found_1 = C행은 합 3이 이미 다 나왔으니, 남은 네 장은 모두 찌리리공입니다. 찌리리공으로 마킹하세요.
lesson_found_1_keys = 카드마다 x를 누르세요.
lesson_found_1_typed = mark C1 X처럼 입력하세요.
lesson_found_2 = 3열의 찌리리공은 하나뿐인데, 방금 C3에서 찾았습니다. 3열의 나머지는 안전합니다. A3을 뒤집으세요.
lesson_found_3 = 같은 이유로 안전한 카드를 더 찾아서 이겨보세요.
lesson_found_3_keys = 힌트는 t입니다. 누를 때마다 한 단계씩 알려줍니다.
lesson_found_3_typed = 막히면 hint로 카드를, why로 풀이를 볼 수 있습니다.
lesson_found_moral = 찾아낸 찌리리공은 행과 열 양쪽에서 단서가 됩니다.

## The sum needs this card

lesson_points = 합에 꼭 필요한 카드
lesson_points_1 = C행은 두 장으로 합 3을 채워야 하니 1과 2입니다. 1열과 2열에는 2와 3이 남지 않았습니다. 2일 수밖에 없는 카드를 뒤집으세요.
lesson_points_2 = 3열은 한 장으로 합 2를 채워야 합니다. A행, D행, E행 중 2가 올 수 있는 곳은 하나뿐입니다. 뒤집어서 이겨보세요.
lesson_points_moral = 교차하는 줄로 2와 3이 올 수 없는 카드를 지운 다음, 남은 합이 어디서 나올 수 있는지 따져보세요.

## No room for a 3

lesson_threes = 3이 들어갈 수 없음
lesson_threes_1 = B행은 세 장으로 합 4를 채워야 합니다. 1, 1, 2로만 채울 수 있으니 3은 없습니다. B1을 1, 2 또는 찌리리공으로 마킹하세요.
lesson_threes_1_keys = B1에서 1, 2, x를 누르세요.
lesson_threes_1_typed = mark B1 12X를 입력하세요.
lesson_threes_2 = 1열은 두 장으로 합 4를 채워야 합니다. A행이 두 장에 합 2이니 A1은 커야 1입니다. B1은 커야 2이고, C행은 모두 찌리리공입니다.
lesson_threes_3 = A1, B1, C1을 다 더해도 3까지인데 1열에는 4가 필요합니다. 그러니 D1은 숫자 카드입니다. 뒤집으세요.
lesson_threes_4 = 카드마다 얼마나 클 수 있는지 따져가며 이겨보세요.
lesson_threes_moral = 남은 합이 남은 숫자 카드 수보다 1만 큰 줄에는 2가 한 장 있고 3은 없습니다. 교차하는 줄도 그만큼 좁혀집니다.

## Chains of lines

lesson_chains = 여러 줄 이어 읽기
lesson_chains_1 = 대개 여러 줄을 이어 읽어야 풀립니다. B행은 한 장에 합 1이니 B4는 커야 1입니다. C4는 찌리리공입니다. D행은 두 장에 합 3이니 D4는 커야 2입니다.
lesson_chains_2 = 4열은 두 장으로 합 4를 채워야 하는데 B4, C4, D4로는 3까지입니다. 4열에 꼭 필요한 카드를 뒤집으세요.
lesson_chains_3 = 이제 라운드를 끝내보세요. 값을 아는 카드에 그 숫자 하나만 마킹하면, 줄에 남은 합과 장수에 반영됩니다.
lesson_chains_moral = 막히면 남은 것이 가장 적은 줄부터 읽고, 알아낸 것을 마킹해두세요.

## Suppose

lesson_suppose = 가정하기
lesson_suppose_1 = 여기서는 줄만 읽어서는 2를 찾을 수 없습니다. C5가 찌리리공이라고 가정해봅시다.
lesson_suppose_1_keys = C5에서 s를 누르고 x를 누르세요.
lesson_suppose_1_typed = suppose C5=X를 입력하세요.
lesson_suppose_2 = 지금부터는 임시 마킹입니다. C행의 찌리리공은 하나이니 C1과 C4는 숫자입니다. 1열은 한 장에 합 1이니 C1을 1로 마킹하세요.
lesson_suppose_3 = 줄에 남은 것은 마킹에 따라 바뀝니다. 이제 C행은 한 장에 합 2가 남았으니 C4를 2로 마킹하세요.
lesson_suppose_4 = 이제 1열과 4열은 합이 다 찼으니 나머지는 찌리리공입니다. D1과 D4를 찌리리공으로 마킹하고 D행을 보세요.
lesson_suppose_5 = D행의 찌리리공은 하나뿐이니 모순입니다. 가정이 틀렸으니 C5는 찌리리공이 아닙니다. 후보에서 지우세요.
lesson_suppose_5_keys = s를 누르고 y를 누르세요.
lesson_suppose_5_typed = rule out을 입력하세요.
lesson_suppose_6 = 임시 마킹은 사라지고 C5에는 1, 2, 3만 남았습니다. 뒤집으세요.
lesson_suppose_7 = 나머지는 가정 없이 풀립니다. 라운드를 끝내보세요.
lesson_suppose_moral = 어느 줄에서도 새로 알 것이 없으면, 2나 3일 것 같은 카드를 찌리리공이라고 가정하고 모순이 생길 때까지 마킹해보세요.

## On your own

lesson_alone = 혼자 풀기
lesson_alone_1 = 배운 것을 모두 써서 이겨보세요. 줄마다 알 수 있는 것을 마킹하고, 더 알 것이 없으면 가정을 해보세요.
lesson_alone_moral = 이 기법들만으로 거의 모든 퍼즐을 풀 수 있습니다.

## Choosing a gamble

lesson_gamble = 찍을 카드 고르기
lesson_gamble_1 = 퍼즐이 아닌 게임에서는 지금처럼 안전한 카드가 없을 때도 있습니다. 그럴 때는 찍어야 합니다. 확률을 켜면 카드마다 찌리리공일 위험이 보입니다.
lesson_gamble_2 = 위험은 A1이 9%로 가장 낮습니다. 하지만 A1은 나와봐야 2라서 새로 알게 되는 것이 거의 없고, 또 찍어야 합니다.
lesson_gamble_3 = 1, 2, 3이 모두 나올 수 있는 카드는 가장 많은 것을 알려주어, 한 번만 찍고도 판이 다 풀릴 수 있습니다. 그런 카드를 찾아 뒤집으세요.
lesson_gamble_3_keys = o를 누르면 커서가 놓인 카드의 후보가 보입니다.
lesson_gamble_3_typed = odds를 입력하면 위험이 보입니다.
lesson_gamble_4 = 이 카드의 승률은 77%이고 A1은 68%입니다. 나머지는 이제 추리로 풀립니다. 라운드를 끝내보세요.
lesson_gamble_moral = 라운드가 끝난 뒤 복기를 보면 운이 나빴는지 실수였는지 알 수 있습니다.
lesson_gamble_moral_keys = 지금 v를 눌러보세요.
lesson_gamble_moral_typed = 게임에서는 review를 입력하세요.

## Counting across lines

lesson_counting = 여러 줄의 찌리리공 세기
lesson_counting_1 = 한 줄씩 봐서 안 풀리면 두 줄을 함께 세어봅니다. 4열과 5열의 찌리리공은 모두 6개입니다. 행마다 이 두 열에 몇 개까지 놓을 수 있을까요?
lesson_counting_2 = A행과 C행은 1개씩이고 B행은 없습니다. D행과 E행은 더 많지만 이 두 열에는 카드가 두 장씩뿐입니다. 1 + 1 + 2 + 2는 딱 6입니다.
lesson_counting_3 = 그러니 모든 행이 놓을 수 있는 만큼 다 놓아야 합니다. D4, D5, E4, E5를 찌리리공으로 마킹하세요.
lesson_counting_4 = A행의 하나뿐인 찌리리공도 4열이나 5열에 있어야 합니다. 그러니 A1, A2, A3은 안전합니다. 뒤집으세요.
lesson_counting_5 = C행도 마찬가지입니다. 이어서 풀어 이겨보세요.
lesson_counting_5_keys = 안전한 카드는 n으로 마킹해둘 수 있습니다.
lesson_counting_5_typed = 안전한 카드는 mark C1 123처럼 마킹해둘 수 있습니다.
lesson_counting_moral = 찌리리공이 가장 많은 두 줄을 골라, 교차하는 줄이 거기에 몇 개까지 놓을 수 있는지 더해보세요. 어려운 판이 이렇게 풀릴 때가 많습니다.
lesson_counting_moral_keys = #을 누르면 대신 더해줍니다.
lesson_counting_moral_typed = count 4 5처럼 입력하면 대신 더해줍니다.

## Why 8 flips matter

lesson_eight = 8장이 중요한 이유
lesson_eight_1 = 원작 규칙은 하트골드와 소울실버의 규칙입니다. 레벨은 1부터 8까지이고, 이기면 하나 오릅니다. 레벨이 높을수록 코인을 많이 받습니다.
lesson_eight_2 = 원작 규칙에서는 1도 쓸모가 있습니다. 졌을 때 뒤집은 장수가 레벨보다 적으면 그 장수가 다음 레벨이 됩니다.
lesson_eight_3 = 이기기만 해서는 레벨 7까지입니다. 지지 않고 다섯 라운드 연속으로 8장 이상 뒤집으면 레벨 5 이상에서 바로 레벨 8이 됩니다.
lesson_eight_4 = 이 판은 5장을 뒤집었고, 마지막 2를 뒤집으면 6장으로 끝납니다. 안전한 1 두 장부터 뒤집으세요.
lesson_eight_5 = 이제 마지막 2를 뒤집어도 8장을 채웁니다. 라운드를 끝내보세요.
lesson_eight_moral = 원작 규칙에서는 마지막 2나 3을 뒤집기 전에 안전한 1로 8장을 채우세요.
