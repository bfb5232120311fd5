"""Many people in rooms at once: races at a human pace, and one room that all rush into."""

import asyncio
import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Awaitable, Iterable
from random import Random
from typing import Any, NamedTuple

from bench.room_client import Sitter, arrive, open_room, sit_down, spread, start
from store.store import Store
from tests.support.answers import answer_to

_RACERS, BETWEEN_GUESSES = 8, 5
_FAULTS = (ValueError, OSError, EOFError)


class Rush(NamedTuple):
    seconds: float
    acknowledged: int
    stored: int
    errors: Counter[str]


async def seat_racers(urls: list[str], players: int) -> list[list[Sitter]]:
    races = [await arrive(urls, _RACERS) for _ in range(-(-players // _RACERS))]
    for racers in races:
        await sit_down(racers, "race")
    for racers in races:
        await start(racers)
    answer_to(races[0][0].state)  # reads the bank, which would stall the first guesses
    return races


async def run_races(races: list[list[Sitter]], seconds: int) -> tuple[list[float], Counter[str]]:
    """The milliseconds from when each move was due until each other seat had it, and the errors."""
    moves: list[tuple[list[Sitter], int, float]] = []
    errors, rng, until = Counter[str](), Random(1), time.monotonic() + seconds

    async def play(racer: Sitter, others: list[Sitter]) -> None:
        due = time.monotonic() + rng.random() * BETWEEN_GUESSES
        while due < until and racer.state["current"]:
            await asyncio.sleep(due - time.monotonic())
            try:
                moves.append((others, (await racer.answer())["version"], due))
            except _FAULTS as error:
                errors[str(error)[:80]] += 1
            due += BETWEEN_GUESSES

    await asyncio.gather(*(play(r, [o for o in rs if o is not r]) for rs in races for r in rs))
    await asyncio.sleep(1)
    waits = []
    for others, version, due in moves:
        for other in others:
            if (place := bisect_left(other.heard, (version, 0.0))) < len(other.heard):
                waits.append((other.heard[place][1] - due) * 1000)
            else:
                errors["a move never reached a seat"] += 1
    for racer in (racer for racers in races for racer in racers):
        errors.update(["a stream was cut"] * racer.was_cut)
        racer.stop_watching()
    return waits, errors


async def rush_in(urls: list[str], store: Store, size: int, rows: int) -> tuple[Rush, list[Rush]]:
    """A class joins at once and watches. Then all answer each row at once, rightly.

    As on the page, each watches from the door, and is made a guest only on joining. A row's time
    runs until every phone has been shown the answer.
    """
    (host, *callers), people = spread(urls, size + 1), list[Sitter]()
    await host.arrive()
    path = await open_room(host, "class", rows=rows)
    code = path.rpartition("/")[2]
    for person in (host, *callers):
        person.path = path
        await person.watch()

    async def come_in(person: Sitter) -> None:
        await person.arrive()
        await person.join(path)
        person.stop_watching()
        await person.watch()
        people.append(person)

    seconds, joined, errors = await _at_once(map(come_in, callers))
    room: Any = store.rooms.get(code)
    joins, answers = Rush(seconds, joined, len(room.seats), errors), []
    for turn in range(rows):
        opened = await host.post(f"{path}/{'next' if turn else 'start'}")
        await _all_hear_of(people, opened["version"])
        room = store.rooms.get(code)
        move = {"turn": turn, "guess": room.state.shared.rows[turn].clue.answer}
        began = time.monotonic()
        _, answered, errors = await _at_once(person.move(**move) for person in people)
        room = store.rooms.get(code)
        if len(room.state.shared.closed) <= turn:
            errors["the last answer did not close the row"] += 1
            await host.post(f"{path}/next")
            room = store.rooms.get(code)
        await _all_hear_of(people, room.version)
        stored = room.state.shared.closed[turn].counts["right"]
        answers.append(Rush(time.monotonic() - began, answered, stored, errors))
    for person in (host, *callers):
        person.stop_watching()
    return joins, answers


async def _all_hear_of(people: list[Sitter], version: int) -> None:
    for person in people:
        await person.hear_of(version)


async def _at_once(requests: Iterable[Awaitable[object]]) -> tuple[float, int, Counter[str]]:
    began = time.monotonic()
    outcomes = await asyncio.gather(*requests, return_exceptions=True)
    errors = Counter(repr(fault)[:80] for fault in outcomes if isinstance(fault, BaseException))
    return time.monotonic() - began, len(outcomes) - errors.total(), errors
