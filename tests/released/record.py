"""Record what a release stores and offers: `python -m tests.released.record FOLDER`.

Run it in a checkout of that release. A folder that was recorded never changes.
"""

import json
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import time_machine

from api.factory import create_app
from api.settings import Settings
from play import passwords, ranking
from play.bots.webhooks import Webhooks
from play.context import Context
from seed.bank import read_bank
from seed.destinations import into_store
from store.backup import write_backup
from store.clue_document import new_clue
from store.connection import database_at
from store.embedded.server import embedded_server
from store.migrations import migrate
from store.store import Store
from tests.released.offered import offered
from tests.support.clock import FakeClock
from tests.support.players import PASSWORD, Players
from tests.support.rooms import Table
from tests.support.webhook import FakeBot

PACK = {"OTTER": "River swimmer", "ERMINE": "Stoat in winter", "NEWT": "Pond amphibian"}
PERIODS = ("day", "week", "all")


def play_solo(ann, bob, guest, context, clock):
    finished = ann.finish("rrwpr")
    link = ann.post(f"/games/{finished['id']}/challenge").json["id"]
    ann.post(f"/games/{finished['id']}/reports", turn=2, reason="obscure", note="Never met it")
    clock.advance(1)
    bob.finish("rw", mode="challenge", challenge=link)
    clock.advance(1)
    ranking.strike(context, context.store.games.get(bob.finish("rrrrrr")["id"]))
    for player, moves in ((ann, "rrr"), (bob, "r"), (ann, "r")):
        clock.advance(1)
        player.finish(moves, mode="daily")
    guest.finish("rp", pack="Animals")
    clock.advance(1)
    timed_out = bob.play(bob.start(), "rr")
    clock.advance(200)
    open_games = {}
    for who, player, moves, options in (
        ("ann", ann, "rw", {"mode": "classic"}),
        ("guest", guest, "r", {"mode": "daily"}),
        ("guest", guest, "", {"mode": "challenge", "challenge": link}),
        ("ann", ann, "", {"mode": "practice", "missed": True}),
    ):
        clock.advance(1)
        open_games[options["mode"]] = who, player.play(player.start(**options), moves)
    ann.post(f"/games/{open_games['practice'][1]['id']}/hints", turn=0)
    return {
        "challenge": link,
        "timed_out": timed_out["id"],
        "open_games": {mode: [who, game["id"]] for mode, (who, game) in open_games.items()},
    }


def play_in_rooms(ann, guest, clock):
    sent = Table(ann, "boggle", scoring="blitz").start()
    sent.move(
        ann, words=list(sent.stored.state.shared.round.possible(ann.context.words()))[:3], done=True
    )
    board = sent.post(ann, "challenge").json["id"]
    tables = {g: Table(ann, g, guest) for g in ("race", "boggle", "wordsearch", "penguins")}
    bot = FakeBot()
    ann.post("/bots", name="Waddle", webhook_url=bot.url)
    assert "ai_player_id" in tables["penguins"].post(ann, "ai_players").json
    tables["race"].post(ann, "ai_players", strength="easy")
    for table in tables.values():
        clock.advance(1)
        room = table.start().stored
        seat = room.seat(next(iter(room.rules.to_move(room.state))))
        if seat.user:
            mover = ann if seat.user == ann.user["id"] else guest
            view = table.view(mover)["state"]
            assert table.move(mover, **a_move(room, view, ann.context)).status_code == 200
    bot.close()
    return {
        "sent_board": board,
        "finished_room": sent.code,
        "rooms": {game: table.code for game, table in tables.items()},
    }


def a_move(room, view, context):
    """A legal move that scores, for the seat with this view."""
    if room.game == "race":
        return {"turn": view["turn"], "guess": room.state.shared.chain[view["turn"]].clue.answer}
    if room.game == "boggle":
        found = {word["word"] for word in view["found"]}
        return {"words": [min(set(room.state.shared.round.possible(context.words())) - found)]}
    if room.game == "wordsearch":
        return {"word": room.state.hidden[0].word}
    return dict(zip("xy", view["places"][0], strict=True))


def room_moves(people, facts, context):
    """The document leaves a room's moves untyped, so one of each game is kept, with every field."""
    optional = {
        "boggle": {"done": True},
        "wordsearch": {"start": [0, 0], "turn": 1},
        "penguins": {"step": 2},
    }
    for game, code in facts["rooms"].items():
        room = context.store.rooms.get(code)
        for who in ("ann", "guest"):
            view = people[who].get(f"/rooms/{code}").json
            if view["you"] in room.rules.to_move(room.state):
                move = a_move(room, view["state"], context) | optional.get(game, {})
                reply = people[who].post(f"/rooms/{code}/moves", **move)
                assert reply.status_code == 200, reply.json
                yield {
                    "who": who,
                    "path": f"/rooms/{code}/moves",
                    "move": move,
                    "reply": reply.json,
                }
                break
        else:
            raise AssertionError(f"No person is to move in {game}")


def replies(people, facts):
    """What each person is told by the routes that only read."""
    shared = [
        *(f"/leaderboards?mode={m}&period={p}" for m in ("classic", "daily") for p in PERIODS),
        *("/me", "/me/profile", "/me/games", "/me/export.json", "/dailies", "/packs", "/rooms"),
        *(f"/rooms/{code}" for code in (*facts["rooms"].values(), facts["finished_room"])),
        f"/challenges/{facts['challenge']}",
        f"/room-challenges/{facts['sent_board']}",
        "/bots",
    ]
    told = {}
    for who, player in people.items():
        games = player.send("GET", "/me/export.json").json["games"]
        own = [f"/games/{game['id']}" for game in games]
        own += [f"/bots/{bot['id']}/activity" for bot in player.get("/bots").json["bots"]]
        told[who] = {path: player.send("GET", path).json for path in (*shared, *own)}
    return told


def record(database, folder, clock):
    migrate(database)
    context = Context(Store(database), clock.now, Random(4), webhooks=Webhooks(allow_private=True))
    context.store.clues.replace_bank(Random(4).sample(read_bank(), 300))
    with into_store(context.store, "Animals") as add:
        add([new_clue(answer, text, 1, "animals") for answer, text in PACK.items()])
    app = create_app(context, Settings(rate_limits=False))
    players, page = Players(app, context), app.test_client()
    ann, bob, guest = players.account("Zoë"), players.account("Bob"), players.guest()
    page.post("/api/v1/sessions", json={"name": "Zoë", "password": PASSWORD})
    facts = play_solo(ann, bob, guest, context, clock) | play_in_rooms(ann, guest, clock)
    write_backup(database, folder / "database.gz")
    facts |= {
        "now": clock.now().isoformat(),
        "tokens": {"ann": ann.token, "bob": bob.token, "guest": guest.token},
        "cookies": {n: page.get_cookie(n).value for n in ("acrosswords_token", "acrosswords_csrf")},
        "pages": sorted(r.rule for r in app.url_map.iter_rules() if r.endpoint.endswith("screen")),
    }
    people = {"ann": ann, "guest": guest, "bob": bob}
    files = {
        "facts": facts,
        "replies": replies(people, facts),
        "moves": list(room_moves(people, facts, context)),
        "openapi": page.get("/openapi.json").json,
        "offered": offered(),
    }
    for name, content in files.items():
        text = json.dumps(content, ensure_ascii=False, indent=1 if name == "facts" else None)
        (folder / f"{name}.json").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    passwords.ROUNDS = 4
    target, fake_clock = Path(sys.argv[1]), FakeClock()
    target.mkdir()
    with (
        TemporaryDirectory() as scratch,
        embedded_server(Path(scratch)) as uri,
        database_at(uri) as empty,
        # Tokens go by the machine's own clock.
        time_machine.travel(fake_clock.now()),
    ):
        record(empty, target, fake_clock)
