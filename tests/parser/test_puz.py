import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from puz_parser import PuzzleError, parse, unlock
from tests.support import samples
from tests.support.puz_writer import entries_of, write_puz

grids = st.integers(1, 7).flatmap(
    lambda width: st.lists(st.text("ABZ.", min_size=width, max_size=width), min_size=1, max_size=7)
)
texts = st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=12)


@given(grids, texts, st.data())
def test_any_grid_and_clues_come_back_as_written(rows, title, data):
    entries = entries_of(rows)
    assume(entries)
    clues = data.draw(st.lists(texts, min_size=len(entries), max_size=len(entries)))
    puzzle = parse(write_puz(rows, clues, title=title))
    written = [(*entry, clue) for entry, clue in zip(entries, clues, strict=True)]
    assert sorted(entry[:4] for entry in puzzle.entries) == written
    assert (puzzle.title, puzzle.warnings) == (title, ())


def test_a_file_cut_short_anywhere_in_its_grid_or_clues_is_refused():
    data = samples.puz()
    for length in range(len(data) - 1):
        with pytest.raises(PuzzleError):
            parse(data[:length])


@pytest.mark.parametrize("offset", [0x00, 0x0E, 0x13])
def test_a_wrong_checksum_is_warned_about_and_read(offset):
    data = bytearray(samples.puz())
    data[offset] ^= 1
    puzzle = parse(bytes(data))
    assert "checksum" in puzzle.warnings[0]
    assert puzzle.entries == parse(samples.puz()).entries


def test_a_clue_count_that_does_not_fit_the_grid_is_refused():
    with pytest.raises(PuzzleError, match="2 clues, but its grid has 6"):
        parse(write_puz(samples.ROWS, ["One", "Two"]))


def test_windows_punctuation_is_read():
    assert parse(samples.puz(encoding="cp1252")).entries == parse(samples.puz()).entries


def test_a_rebus_is_spelled_out():
    sections = [(b"RTBL", b" 1:SC;"), (b"GRBS", bytes([2] + [0] * 8))]
    answers = [entry.answer for entry in parse(samples.puz(sections=sections)).entries]
    assert answers == ["SCOW", "ARE", "BET", "SCAB", "ORE", "WET"]


@pytest.mark.parametrize("key", [1234, 9071])
def test_a_locked_file_hides_its_answers_until_it_is_unlocked(key):
    data = samples.puz(key=key)
    assert parse(data).locked
    assert {entry.answer for entry in parse(data).entries} == {None}
    readings = {puzzle.key: puzzle.entries for puzzle in unlock(data)}
    assert readings[key] == parse(samples.puz()).entries
