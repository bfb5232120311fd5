"""A clue as it is stored."""

import re
import unicodedata
from hashlib import blake2b
from typing import NamedTuple

from games.chain.row import Clue, Credit
from store.types import Document

NO_PACK = ""
# Riddles are kept as a pack that no one can ask for: a real pack's key is in lower case.
RIDDLES = "RIDDLES"
_QUOTES_AND_SPACES = re.compile(r"[\s\"'‘’“”]+")
_RAND_STEPS = 2**48
_CREDIT_FIELDS = ("title", "author", "date", "number")


class Origin(NamedTuple):
    """A clue's place in an imported puzzle."""

    puzzle: int
    credit: Credit
    file: str = ""


def puzzle_id(pack: str, fingerprint: str) -> int:
    content = f"{pack}\0{fingerprint}".encode(errors="replace")
    return int.from_bytes(blake2b(content, digest_size=8).digest()) >> 1


def credited_origin(credit: Credit | None, pack: str) -> Origin | None:
    """For a clue that comes with its credit but without its puzzle, as in an export."""
    if credit is None:
        return None
    return Origin(puzzle_id(pack, f"{credit.title}\0{credit.author}\0{credit.date}"), credit)


def source_document(origin: Origin) -> Document:
    """The file's name is kept only where the host has no title to know the puzzle by."""
    credit = origin.credit
    about = {name: text for name in _CREDIT_FIELDS if (text := getattr(credit, name))}
    named = {"file": origin.file} if origin.file and not credit.title else {}
    return {"puzzle": origin.puzzle, **about, **named}


def new_clue(answer: str, text: str, difficulty: int, pack: str = NO_PACK) -> Clue:
    return Clue(clue_id(answer, text, pack), answer, text, difficulty)


def clue_id(answer: str, text: str, pack: str = NO_PACK) -> int:
    """It comes from the clue's content, so that importing it twice adds nothing."""
    wording = _QUOTES_AND_SPACES.sub("", unicodedata.normalize("NFKC", text).casefold())
    digest = blake2b(f"{pack}\0{answer}\0{wording}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 1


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
CLUE_FIELDS: Document = {
    **dict.fromkeys((*BANK_FIELDS, "also_added", "also_removed", "label"), True),
    "sources": {"$slice": 1},
}


def from_document(document: Document) -> Clue:
    listed = dict.fromkeys((*document.get("also", ()), *document.get("also_added", ())))
    return Clue(
        int(document["_id"]),
        document["answer"],
        document["clue"],
        document["difficulty"],
        document.get("wordplay", False),
        tuple(word for word in listed if word not in document.get("also_removed", ())),
        _credit_of(document),
    )


def _credit_of(document: Document) -> Credit | None:
    """The first puzzle that brought it. The bank's clues are our own, whoever else has them."""
    if "label" in document or not document.get("sources"):
        return None
    return Credit(*(document["sources"][0].get(name, "") for name in _CREDIT_FIELDS))
