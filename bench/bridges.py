"""How many bridges a pack's word needs, for five kinds of list: python -m bench.bridges"""

import time
from random import Random
from statistics import mean

from games.chain.row import Clue, Row
from play.packs.planning import staircase
from tests.support.word_lists import WORD_LISTS

GAMES = 100


def main() -> None:
    print("| List | Bridges a word | Rows afresh | Columns | ms a game |")
    for kind, answers in WORD_LISTS.items():
        clues = [Clue(number, answer, "", 1) for number, answer in enumerate(answers)]
        began = time.process_time()
        games = [staircase(clues, answers.__contains__, Random(seed)) for seed in range(GAMES)]
        cost = (time.process_time() - began) / GAMES * 1000
        bridges = mean(len(row.bridges) for rows in games for row in rows)
        afresh = sum(not row.overlap for rows in games for row in rows[1:])
        print(
            f"| {kind} | {bridges:.2f} | {afresh} | {mean(map(_width, games)):.0f} | {cost:.0f} |"
        )


def _width(rows: list[Row]) -> int:
    return max(row.col + len(row.clue.answer) for row in rows) - min(row.col for row in rows)


if __name__ == "__main__":
    main()
