"""The CPU of a move in a room, fan-out included, turn about with a solo guess."""

import asyncio
from collections.abc import Awaitable, Callable
from statistics import mean
from typing import NamedTuple

import psutil

from bench.client import Player
from bench.cpu import cpu_seconds
from bench.room_client import Sitter, arrive, sit_down, start
from games.chain.row import ROWS
from games.wordsearch.grid import lines_spelling
from play.dictionary import default_dictionary

_RACERS, _SEARCHERS = 8, 100
_ROWS_COMPARED = 8


class RaceCosts(NamedTuple):
    """CPU is in milliseconds, of the app and mongod together."""

    move: float
    guess: float
    growth: float  # of a move, from the first rows to those just before the last
    ending: float  # likewise to the last row, which also ends each run and the race
    most_bytes: int  # that one phone received


class Meter:
    def __init__(self, urls: list[str], processes: list[psutil.Process]) -> None:
        self.urls, self._processes = urls, processes
        self._solo: list[Player] = []

    async def cost(self, work: Callable[[], Awaitable[object]]) -> float:
        before = cpu_seconds(self._processes)
        await work()
        return (cpu_seconds(self._processes) - before) * 1000

    async def solo_guess(self, count: int) -> float:
        while len(self._solo) < count:
            self._solo.append(await Player(*self.urls).arrive())
        for player in self._solo:
            if not player.game or player.game["status"] == "over":
                await player.start()

        async def guess() -> None:
            for player in self._solo[:count]:
                await player.guess()

        return await self.cost(guess) / count


async def race(meter: Meter, rooms: int) -> RaceCosts:
    """Their last rows are played turn about with the first rows of as many other races."""
    races, moves, guesses = await _start_races(meter, rooms), [], []
    fresh: list[list[Sitter]] = []
    first_rows = []
    for row in range(ROWS):
        if row >= ROWS - _ROWS_COMPARED:
            fresh = fresh or await _start_races(meter, rooms)
            first_rows.append(await _cost_of_a_row(meter, fresh))
        moves.append(await _cost_of_a_row(meter, races))
        guesses.append(await meter.solo_guess(_RACERS))
    people = [racer for racers in (*races, *fresh) for racer in racers]
    for person in people:
        await person.get(person.path)  # as the page does when its own run ends
        person.stop_watching()
    *late_rows, last_row = moves[-_ROWS_COMPARED:]
    growth, ending = (cost / mean(first_rows) - 1 for cost in (mean(late_rows), last_row))
    return RaceCosts(mean(moves), mean(guesses), growth, ending, max(p.received for p in people))


async def _start_races(meter: Meter, count: int) -> list[list[Sitter]]:
    races = [await arrive(meter.urls, _RACERS) for _ in range(count)]
    for racers in races:
        await sit_down(racers, "race")
    for racers in races:
        await start(racers)
    return races


async def _cost_of_a_row(meter: Meter, races: list[list[Sitter]]) -> float:
    """For one move. Each waits until all have heard of the last, so no two share an event."""

    async def play() -> None:
        for place in range(_RACERS):
            replies = [await racers[place].answer() for racers in races]
            for racers, reply in zip(races, replies, strict=True):
                await _all_hear(racers, reply["version"])

    return await meter.cost(play) / (len(races) * _RACERS)


async def word_search(meter: Meter, moves: int) -> tuple[float, float]:
    """The CPU of a move with 100 seats watching, and of a solo guess."""
    people = await arrive(meter.urls, _SEARCHERS)
    await sit_down(people, "wordsearch", turn_seconds=None)
    grid = [row.lower() for row in (await start(people))["state"]["grid"]]
    spelled = {line.word for line in lines_spelling(grid, default_dictionary().lexicon)}
    # No planted word is this short, so the game goes on.
    words = sorted(word for word in spelled if len(word) == 3)[:moves]
    turns = zip(people, words, strict=False)

    async def play() -> None:
        person, word = next(turns)
        await _all_hear(people, (await person.move(word=word))["version"])

    costs = [(await meter.cost(play), await meter.solo_guess(3)) for _ in words]
    del costs[: len(meter.urls)]  # each worker loads the dictionary for its first move
    for person in people:
        person.stop_watching()
    return mean(move for move, _ in costs), mean(guess for _, guess in costs)


async def _all_hear(people: list[Sitter], version: int) -> None:
    await asyncio.gather(*(person.hear_of(version) for person in people))
