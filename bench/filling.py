"""Make a database large."""

from itertools import islice
from random import Random

from seed.bank import read_bank
from store.clue_document import NO_PACK, new_clue
from store.store import Store
from store.types import Database

_BATCH = 10_000


def fill_clues(database: Database, total: int) -> None:
    """More wordings for the bank's answers, as a large archive would bring."""
    bank, rng = read_bank(), Random(1)
    numbers = iter(range(total - database.clues.estimated_document_count()))
    while batch := list(islice(numbers, _BATCH)):
        models = zip(batch, rng.choices(bank, k=len(batch)), strict=True)
        clues = [
            new_clue(c.answer, f"Generated wording {n} for {c.answer}", c.difficulty)
            for n, c in models
        ]
        Store(database).clues.add_imported(clues, NO_PACK)


def fill_games(database: Database, total: int) -> None:
    """Copies of a recorded game, cut to 12 rows, for 100,000 players."""
    model, rng = database.games.find_one({"played": {"$exists": True}}), Random(1)
    model["results"] = model["results"][:12]
    for _ in range(total // _BATCH):
        database.games.insert_many(
            model | {"_id": rng.randbytes(12).hex(), "player": f"{rng.randrange(100_000):024}"}
            for _ in range(_BATCH)
        )
