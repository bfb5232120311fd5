"""A stored record takes a new field with a default, and nothing else has to change."""

import sys
from dataclasses import field, make_dataclass, replace
from types import SimpleNamespace

import pytest

from games.chain.row import Row
from store.board_attempts import BoardAttempt
from store.bots import Bot, Call
from store.challenges import Challenge
from store.game_document import StoredGame
from store.history import Summary
from store.packs import Pack
from store.reports import Report
from store.room_challenges import RoomChallenge
from store.scores import Line
from store.sessions import Session
from store.users import User

READERS = {
    BoardAttempt: lambda store, game: store.board_attempts.get("board", game.player),
    Bot: lambda store, game: store.bots.get(1),
    Call: lambda store, game: store.bots.calls(1, 1)[0],
    Challenge: lambda store, game: store.challenges.get("link"),
    Line: lambda store, game: store.scores.top("classic:all", 1)[0],
    Pack: lambda store, game: store.packs.named("Animals"),
    Report: lambda store, game: store.reports.all()[0],
    RoomChallenge: lambda store, game: store.room_challenges.get("link"),
    Row: lambda store, game: store.chains.rows("chain")[0],
    Session: lambda store, game: store.sessions.get(game.session),
    StoredGame: lambda store, game: store.games.get(game.id),
    Summary: lambda store, game: next(store.history.summaries(game.player)),
    User: lambda store, game: store.users.get(game.player),
}


@pytest.fixture
def grow(monkeypatch):
    """The class as a later release might have it, wherever the store names it."""

    def with_new_field(kind):
        new = [("mood", str, field(default="calm"))]
        grown = make_dataclass(kind.__name__, new, bases=(kind,), frozen=True)
        for name, module in list(sys.modules.items()):
            if name.startswith("store.") and getattr(module, kind.__name__, None) is kind:
                monkeypatch.setattr(module, kind.__name__, grown)

    return with_new_field


@pytest.fixture
def stored(players, context, clock):
    """One record of each kind."""
    ann, store = players.account("Ann"), context.store
    game = store.games.get(ann.finish("r")["id"])
    ann.post(f"/games/{game.id}/reports", turn=0)
    store.bots.add(Bot(1, game.player, "Waddle", "https://bot.test", 1, ["penguins"], "secret"))
    store.bots.log(1, Call(clock.now(), "health", "", 200, "", 1, None))
    store.challenges.add(Challenge("link", game.player, game.id, "chain"))
    store.chains.ensure("chain", lambda: game.game.rows)
    store.board_attempts.add(BoardAttempt("board", game.player, "Ann", "ROOM", 1))
    store.packs.add("Animals")
    store.room_challenges.put("link", RoomChallenge(game.player, "Ann", 1, "boggle", {}, {}))
    session = store.sessions.add(game.player, clock.now())
    return SimpleNamespace(id=game.id, player=game.player, session=session.id)


@pytest.mark.parametrize("kind", READERS, ids=lambda kind: kind.__name__)
def test_an_old_document_gives_the_new_field_its_default(context, stored, grow, kind):
    grow(kind)
    assert READERS[kind](context.store, stored).mood == "calm"


def test_a_games_new_field_is_written_and_read_back(context, stored, grow):
    grow(StoredGame)
    games = context.store.games
    games.add(new := replace(games.get(stored.id), id="another", mood="merry"))
    assert games.get("another") == new
