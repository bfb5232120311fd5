"""What a row is worth."""

from games.chain.row import ROWS, Clue

POINTS_A_LETTER = {1: 6, 2: 8, 3: 11}


def plain_worth(clue: Clue) -> int:
    return POINTS_A_LETTER[clue.difficulty] * len(clue.answer)


def reward(clue: Clue, streak: int) -> int:
    """Points for a right answer that is number `streak` in a row."""
    quarters = 6 if streak >= 6 else 5 if streak >= 3 else 4
    return plain_worth(clue) * quarters // 4


def penalty(clue: Clue) -> int:
    return plain_worth(clue) // 4


def finishing_points(seconds_left: int, right_answers: int) -> int:
    return seconds_left * right_answers // ROWS
