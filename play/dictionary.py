"""The word games' dictionary, loaded once in each process."""

import json
from functools import cache

from games.words.dictionary import SHORTEST_WORD, Dictionary
from games.words.lexicon import Lexicon
from play.word_lists import load_lexicon, package_data
from store.word_counts import common_words

_EXPLETIVES_SHA256 = "a3657a51840fb244eb73ed41ca837b64ba9f566a2d11bfeb94703d72302c82db"
# On fewer of the package's source lists than this, an entry is mostly harmless.
_OFFENSIVE_FROM_LISTS = 3
# Slurs that are on too few of them.
_SLURS = "abo darkey goy goyim gyp gypped gypsy jew jewed jewing mick redskin sheeny squaw yid"
_PLANTABLE_RANK = 9_000
_PLANTABLE_LENGTHS = range(4, 10)
_ENOUGH_PLANTABLE = 50


@cache
def default_dictionary() -> Dictionary:
    return dictionary_of(load_lexicon())


def dictionary_of(lexicon: Lexicon) -> Dictionary:
    ranks = {word: rank for rank, word in enumerate(common_words()) if word in lexicon}
    listed, offensive = _offensive_words(lexicon)
    plantable = [
        word
        for word, rank in ranks.items()
        if rank < _PLANTABLE_RANK
        and len(word) in _PLANTABLE_LENGTHS
        and _is_base_form(word, lexicon)
    ]
    if len(plantable) < _ENOUGH_PLANTABLE:  # a host's list in another language, or a short one
        plantable = lexicon.words
    plantable = [word for word in plantable if word not in listed and word not in offensive]
    return Dictionary(lexicon, ranks, Lexicon(offensive), plantable)


def expletive_counts() -> dict[str, int]:
    """Each entry of the `expletives` package, and how many of its source lists have it."""
    data = package_data("expletives", "catalog.json", _EXPLETIVES_SHA256)
    # Each entry becomes its count as it is read, which saves 20 MB.
    catalog = json.loads(data, object_hook=lambda about: about.get("source_count", about))
    return dict(catalog["entries"])


def _offensive_words(lexicon: Lexicon) -> tuple[set[str], set[str]]:
    """Words on any list, and the surely offensive ones with their plurals."""
    lists = {
        word: count
        for word, count in expletive_counts().items()
        if word.isascii() and word.isalpha() and len(word) >= SHORTEST_WORD
    }
    sure = {word for word, count in lists.items() if count >= _OFFENSIVE_FROM_LISTS}
    sure.update(_SLURS.split())
    return set(lists), sure | {p for word in sure for p in _plurals(word) if p in lexicon}


def _plurals(word: str) -> list[str]:
    """By the rules of spelling, or SPACES, HEROINES and ASSESS would be taken for such plurals."""
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return [word + "es"]
    if word.endswith("y"):
        return [word + "s", word[:-1] + "ies"]
    return [word + "s", word + "es"] if word.endswith("o") else [word + "s"]


def _is_base_form(word: str, lexicon: Lexicon) -> bool:
    return not (word.endswith("s") and word[:-1] in lexicon)
