"""A clue as it is stored."""

import re
import unicodedata
from hashlib import blake2b

from games.chain.row import Clue
from store.types import Document

NO_PACK = ""
# Riddles are kept as a pack that no one can ask for: a real pack's key is in lower case.
RIDDLES = "RIDDLES"
_QUOTES_AND_SPACES = re.compile(r"[\s\"'‘’“”]+")
_RAND_STEPS = 2**48


def new_clue(answer: str, text: str, difficulty: int, pack: str = NO_PACK) -> Clue:
    """A clue whose id comes from its content, so that importing it twice adds nothing."""
    wording = _QUOTES_AND_SPACES.sub("", unicodedata.normalize("NFKC", text).casefold())
    digest = blake2b(f"{pack}\0{answer}\0{wording}".encode(), digest_size=8).digest()
    return Clue(int.from_bytes(digest) >> 1, answer, text, difficulty)


def rand_of(clue_id: int) -> float:
    """The clue's place in the shuffled order. A clue without `rand` is never dealt."""
    return clue_id % _RAND_STEPS / _RAND_STEPS


def affixes(answer: str) -> dict[str, list[str]]:
    return {
        "prefixes": [answer[:1], answer[:2], answer[:3]],
        "suffixes": [answer[-1:], answer[-2:], answer[-3:]],
    }


def to_document(clue: Clue, pack: str, also_field: str = "also") -> Document:
    return {
        "_id": clue.id,
        "pack": pack,
        "answer": clue.answer,
        "clue": clue.text,
        "difficulty": clue.difficulty,
        "length": len(clue.answer),
        "rand": rand_of(clue.id),
        **affixes(clue.answer),
        **({"wordplay": True} if clue.wordplay else {}),
        **({also_field: list(clue.also)} if clue.also else {}),
    }


BANK_FIELDS = ("answer", "clue", "difficulty", "wordplay", "also")
CLUE_FIELDS = dict.fromkeys((*BANK_FIELDS, "also_added", "also_removed"), True)


def from_document(document: Document) -> Clue:
    listed = dict.fromkeys((*document.get("also", ()), *document.get("also_added", ())))
    return Clue(
        int(document["_id"]),
        document["answer"],
        document["clue"],
        document["difficulty"],
        document.get("wordplay", False),
        tuple(word for word in listed if word not in document.get("also_removed", ())),
    )
