"""Make a database large."""

from dataclasses import asdict
from datetime import UTC, datetime
from itertools import islice
from random import Random

from play.ranking import board_id
from seed.bank import read_bank
from store.clue_document import NO_PACK, new_clue
from store.scores import Line
from store.store import Store
from store.types import Database

_BATCH = 10_000
_GAMES_A_PLAYER = 10
_TOP_SCORE = 5000


def copy_bank_for_baseline(database: Database) -> None:
    """Clues of its own, which stay as they are, so that it shares no slowdown with a guess."""
    database.baseline_clues.insert_many(database.clues.find())
    for index in database.clues.index_information().values():
        if index["key"][0][0] == "pack":
            database.baseline_clues.create_index(index["key"])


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
    """Copies of a recorded game, cut to 12 rows, ten to a player."""
    model, rng = database.games.find_one({"played": {"$exists": True}}), Random(1)
    players = total // _GAMES_A_PLAYER
    model["results"] = model["results"][:12]
    for _ in range(total // _BATCH):
        database.games.insert_many(
            model | {"_id": rng.randbytes(12).hex(), "player": _player(rng.randrange(players))}
            for _ in range(_BATCH)
        )


def fill_boards(database: Database, games: int) -> int:
    """Give the players of `fill_games` names and lines on the all-time board; returns how many."""
    now, rng, players = datetime.now(UTC), Random(1), range(games // _GAMES_A_PLAYER)
    board = board_id("classic", "all", now.date())
    database.users.insert_many(
        {"_id": _player(n), "name": f"p{n}", "name_key": f"p{n}", "created_at": now}
        for n in players
    )
    lines = [Line(_player(n), rng.randint(1, _TOP_SCORE), "", now) for n in players]
    database.scores.insert_many(
        {"_id": f"{board}|{line.player}", "board": board, "uncounted": [line.score], **asdict(line)}
        for line in lines
    )
    # Offering a line again brings the count of its score up to date.
    for line in {line.score: line for line in lines}.values():
        Store(database).scores.offer(board, line)
    return len(players)


def _player(number: int) -> str:
    return f"{number:024}"
