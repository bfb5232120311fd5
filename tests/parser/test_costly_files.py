"""Small files that ask for a great deal of work."""

import struct
import time

import pytest

from puz_parser import PuzzleError, parse, unlock
from puz_parser.limits import MAX_FITTING_KEYS
from puz_parser.markup import plain_text
from puz_parser.puz_checksum import checksum
from tests.support import samples
from tests.support.puz_writer import write_puz

LONG_ROW = {
    "dimensions": {"width": 255, "height": 1},
    "puzzle": [[1] + [0] * 254],
    "solution": [["A"] * 255],
}
LONG_WORD = '<word id="w" x="1-255" y="1"/><clues>' + '<clue word="w">x</clue>' * 2000
CONTINUED = {"number": 1, "continued": [{"number": 1}] * 20}
SHARED_WORDS = {
    "ipuz": samples.ipuz(**LONG_ROW, clues={"Across": [[1, "x"]] * 2000}),
    "ipuz, continued": samples.ipuz(**LONG_ROW, clues={"Across": [CONTINUED] * 100}),
    "jpz": samples.jpz().replace("<clues>", LONG_WORD, 1),
}


@pytest.mark.parametrize("name", SHARED_WORDS)
def test_many_clues_for_one_long_word_are_refused(name):
    with pytest.raises(PuzzleError, match="more than 300,000 cells"):
        parse(SHARED_WORDS[name].encode())


def test_an_unclosed_tag_does_not_backtrack():
    started = time.process_time()
    assert plain_text("<a x=" + " " * 500_000) == "<a x="
    assert time.process_time() - started < 1


def test_a_lock_that_every_key_fits_gives_a_bounded_list():
    data = bytearray(write_puz(["---"] * 3))
    data[0x32] = 4
    struct.pack_into("<H", data, 0x1E, checksum(b"-" * 9))
    assert len(unlock(bytes(data))) == MAX_FITTING_KEYS
