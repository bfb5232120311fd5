from dataclasses import replace
from random import Random

import pytest

from games.errors import RefusalError
from games.wordsearch.generator import generate
from play.dictionary import default_dictionary, expletive_counts

LISTED = [word for word, count in expletive_counts().items() if count >= 3 and len(word) > 2]


def generated(seed, plantable=None):
    words = default_dictionary()
    grid, lines = generate(
        replace(words, plantable=plantable or words.plantable), Random(seed), lambda: None
    )
    assert [len(row) for row in grid] == [15] * 15
    assert len({line.word for line in lines}) == 10
    assert all("".join(grid[y][x] for y, x in line.cells) == line.word for line in lines)
    assert all(min(cell) >= 0 for line in lines for cell in line.cells)
    return grid, lines


@pytest.mark.parametrize("seed", range(25))
def test_ten_words_hide_in_all_eight_directions_and_nothing_offensive_does(seed):
    grid, lines = generated(seed)
    assert len({line.step for line in lines}) == 8
    flat = "|".join(grid)
    text = "|".join(flat[start::step] for step in (1, 15, 16, 17) for start in range(step))
    assert [
        word for word in LISTED if word.isalpha() and (word in text or word[::-1] in text)
    ] == []


def test_words_that_cannot_cross_or_turn_still_make_a_grid():
    generated(1, [letter * 15 for letter in "abcdefghij"])


def test_a_list_that_is_too_poor_is_refused():
    with pytest.raises(RefusalError, match="needs 10 words"):
        generated(1, ["same"] * 50 + ["x" * 16, "no"])
