"""The longest that a rule holds a worker's event loop: its CPU between two pauses."""

import gc
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from random import Random
from string import ascii_lowercase

from games.boggle.round import MOST_GUESSES
from games.rooms import bot_turns, lobby, turns
from games.rooms.game import Json, RuleContext
from games.rooms.model import Room, Seat
from games.rooms.snapshot import Snapshot
from play.context import Context
from play.rooms.changes import rule_context
from store.room_document import encode


def longest_hold_ms(context: Context, work: Callable[[RuleContext], object]) -> float:
    """A worker pauses at the first chance after 5 ms of work, so add up to that."""
    gc.freeze()  # as a worker does with what it has loaded
    marks = [time.thread_time()]
    work(replace(rule_context(context), yield_cpu=lambda: marks.append(time.thread_time())))
    marks.append(time.thread_time())
    return max(after - before for before, after in pairwise(marks)) * 1000


def boggle_lists(context: Context) -> tuple[float, int]:
    """Eight bots each send every word and junk up to the limit. Also the room's size after it."""
    rng, sizes = Random(1), []
    seats = [Seat(n, "Bot", bot=n) for n in range(1, 9)]
    room = _started(context, "boggle", {"size": 5, "scoring": "blitz"}, seats)
    junk = ["".join(rng.choices(ascii_lowercase, k=40)) for _ in range(MOST_GUESSES)]
    words = [*room.state.shared.round.possible(context.words()), *junk][:MOST_GUESSES]

    def play(ctx: RuleContext) -> None:
        played = room
        for seat in played.seats:
            played = bot_turns.play_reply(played, seat, {"words": words}, None, ctx)[0]
            sizes.append(sum(map(len, encode(played)[0].parts.values())))
            ctx.yield_cpu()  # each is a request of its own
        encode(turns.catch_up(played, ctx))

    return longest_hold_ms(context, play), sizes[-1]


def house_race(context: Context) -> float:
    """A person's last move in a race with 39 hard house bots, which then play it out."""
    seats = [Seat(1, "Ann", user="ann"), *(Seat(n, "Bot", strength="hard") for n in range(2, 41))]
    room = _started(context, "race", {}, seats)

    def play(ctx: RuleContext) -> None:
        played = room
        while played.status == "playing":
            move = played.rules.default_move(played.state, 1, ctx)
            played = turns.catch_up(turns.play(played, 1, move, ctx)[0], ctx)
            ctx.yield_cpu()
        encode(played)
        Snapshot(played, ctx).whole("ann", ctx.now)

    return longest_hold_ms(context, play)


def _started(context: Context, game: str, options: Json, seats: list[Seat]) -> Room:
    ctx = rule_context(context)
    room = Room("BENCH", "", 1, game, options, ctx.now)
    for seat in seats:
        room = lobby.join(room, seat, ctx)
    return turns.start(room, ctx)
