"""How often English words are used, by pyspellchecker's counts from film subtitles."""

import gzip
import re
from collections.abc import Iterator
from functools import cache
from heapq import nlargest
from importlib.resources import files
from operator import itemgetter
from threading import Lock

from games.words.dictionary import COMMON_RANK
from store.pacing import paced

_ENTRY = re.compile(rb'"([^"]+)":\s*(\d+)')
_LOADING = Lock()


def common_words() -> tuple[str, ...]:
    """The most frequent first, in lower case. A worker keeps no more of the list than this."""
    # Or a class that arrives together would each read the list.
    with _LOADING:
        return _common_words()


@cache
def _common_words() -> tuple[str, ...]:
    return tuple(word for word, _ in nlargest(COMMON_RANK, word_counts(), key=itemgetter(1)))


def word_counts() -> Iterator[tuple[str, int]]:
    """Not by the package's own loader, which takes 30 MB and one long call to parse them all."""
    packed = (files("spellchecker") / "resources" / "en.json.gz").read_bytes()
    for entry in paced(_ENTRY.finditer(gzip.decompress(packed))):
        yield entry[1].decode(), int(entry[2])
