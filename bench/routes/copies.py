"""Much data, made by copying what was played through the API."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from bench.routes.site import Player, Site
from store.pacing import chunks
from store.records import document_of
from store.scores import Line
from store.types import Document


def play_out(site: Site, player: Player, game: Any, right: bool = True) -> Document:
    """Answer or pass every row, have the game recorded, and return it as it is stored."""
    site.ids["game_id"] = game["id"]
    while game["status"] == "playing":
        move = {"guess": answer_to(site, game)} if right else {"pass": True}
        game = site.send("POST /games/{game_id}/guesses", player, {"turn": game["turn"], **move})
    site.send("GET /games/{game_id}", player)
    return site.database.games.find_one({"_id": game["id"]})


def answer_to(site: Site, game: Any) -> str:
    return site.store.games.get(game["id"]).game.current.clue.answer


def copy_game(site: Site, model: Document, differences: Iterable[Document]) -> None:
    for some in chunks(differences, 100):
        site.database.games.insert_many(model | {"_id": secrets.token_hex(12)} | d for d in some)


def copy_room(site: Site, count: int) -> None:
    """The room of `site.ids`, with a number after its code."""
    room = site.database.rooms.find_one({"_id": site.ids["code"]})
    for code in (f"{room['_id']}{number}" for number in range(count)):
        site.database.rooms.insert_one(room | {"_id": code, "code": code})


def add_accounts(site: Site, stem: str, count: int) -> list[str]:
    """With the longest names. They cannot log in."""
    names, now = [f"{stem} {n} ".ljust(40, "é") for n in range(count)], datetime.now(UTC)
    return [site.store.users.add_account(name, "", now).id for name in names]


def fill_board(site: Site, board: str, line: Line, players: list[str]) -> None:
    """A line like this one for each player, each with another score."""
    site.database.scores.delete_many({"board": board, "player": {"$in": players}})
    site.database.scores.insert_many(
        document_of(replace(line, player=player, score=score))
        | {"_id": f"{board}|{player}", "board": board, "uncounted": []}
        for score, player in enumerate(players, 1)
    )
    site.store.scores.recount_all()
