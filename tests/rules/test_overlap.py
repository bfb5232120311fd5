import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.chain import get_overlap
from games.chain.joins import can_follow
from games.chain.row import Clue, Row

# Few letters, so that words join often.
words = st.text("ABC", min_size=3, max_size=8)


@pytest.mark.parametrize(
    ("a", "b", "overlap"),
    [
        ("PIZZA", "ZAP", -2),
        ("ZAP", "PIZZA", -1),
        ("BLAH", "AHA", -2),
        ("BLAH", "CABLA", 3),
        ("STOP", "POST", -1),
        ("CAT", "DOG", 0),
        ("", "DOG", 0),
        ("DOG", "", 0),
        ("A", "APE", -1),
    ],
)
def test_known_overlaps(a, b, overlap):
    assert get_overlap(a, b) == overlap


@given(words, words)
def test_the_overlap_is_the_longest_forward_else_the_longest_backward(a, b):
    forward = [k for k in (1, 2, 3) if a[-k:] == b[:k]]
    backward = [k for k in (1, 2, 3) if a[:k] == b[-k:]]
    assert get_overlap(a, b) == (-max(forward) if forward else max(backward, default=0))


@given(words, words, st.integers(-500, 500))
def test_free_letters_stand_under_the_letters_they_came_from(a, b, col):
    row = Row(Clue(1, a, "", 1), col).followed_by(Clue(2, b, "", 1))
    free = {(at, letter) for at, letter in enumerate(row.pattern, row.col) if letter != "_"}
    assert len(row.pattern) == len(b)
    assert len(free) == abs(get_overlap(a, b))
    assert free <= set(enumerate(a, col))


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("START", "STARTS"),
        ("STORIES", "STORY"),
        ("ERASE", "ERASER"),
        ("GLIDE", "GLIDING"),
        ("TEA", "EAR"),
    ],
)
def test_no_row_is_the_last_with_an_ending_or_has_one_hidden_letter(a, b):
    assert get_overlap(a, b) or get_overlap(b, a)
    assert not can_follow(a, b)
