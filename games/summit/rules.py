"""Playing a Summit. Time counts up, and a wrong guess leaves its turn open."""

from dataclasses import replace
from datetime import datetime, timedelta

from games.chain.clock import SECOND, Clock
from games.chain.game import Game, Result, checked_guess, row_for
from games.chain.row import Row
from games.chain.views import milliseconds
from games.errors import IllegalMoveError
from games.letters import spell
from games.summit.climb import Climb, Effort
from games.summit.puzzle import Puzzle

TURN_CAP = 90 * SECOND
MISS_COST = 10 * SECOND  # and a hint's
GIVE_UP_COST = 30 * SECOND
GUESSES_A_TURN = 3
RIDDLE_HINTS = 3
_NO_TIME = timedelta(0)


def start(puzzle: Puzzle, now: datetime) -> Game:
    climb = Climb(puzzle, (Effort(),) * len(puzzle.turns))
    return _go_on(Game(Clock.start(now, timed=False), None, climb=climb), now)


def is_repeat(game: Game, turn: int, word: str | None) -> bool:
    guess = word and spell(word)
    if turn < game.turn and game.results[turn].guess == guess:
        return True
    return is_miss(game, turn, word)


def is_miss(game: Game, turn: int, word: str | None) -> bool:
    """Whether this guess was made, was wrong, and left its turn open."""
    efforts = climb_of(game).efforts
    return (
        turn < len(efforts) and (word and spell(word)) in efforts[turn].misses[: GUESSES_A_TURN - 1]
    )


def move(game: Game, turn: int, word: str | None, now: datetime) -> Game:
    """Answer the open turn, or give it up (None)."""
    row, effort = row_for(game, turn, now), climb_of(game).efforts[turn]
    guess = None if word is None else checked_guess(word, row)
    if guess and not row.clue.accepts(guess):
        game = _with_effort(game, replace(effort, misses=(*effort.misses, guess)))
        if len(effort.misses) + 1 < GUESSES_A_TURN:
            return replace(game, current=replace(row, hints=row.hints + (_hidden(row) > 1)))
    return _go_on(_closed(game, row, guess, now), now)


def hint(game: Game, turn: int, count: int | None, now: datetime) -> Game:
    """Show `count` of the open turn's hidden letters, or one more than now. One stays hidden."""
    row, effort = row_for(game, turn, now), climb_of(game).efforts[turn]
    more = 1 if count is None else count - row.hints
    if more <= 0:
        return game
    if more >= _hidden(row):
        raise IllegalMoveError("no_more_hints", "The last letter is yours to find.")
    if (left := hints_left(game)) is not None and more > left:
        raise IllegalMoveError("no_more_hints", f"The riddle allows {RIDDLE_HINTS} hints.")
    game = _with_effort(game, replace(effort, hints=effort.hints + more))
    return replace(game, current=replace(row, hints=row.hints + more))


def stop(game: Game, now: datetime) -> Game:
    """Give up every turn that is left."""
    while game.current:
        game = _go_on(_closed(replace(game, ended_early=True), game.current, None, now), now)
    return game


def with_free_turns(game: Game, free: tuple[int, ...], now: datetime) -> Game:
    """The host has withdrawn these turns' clues. They count as solved, in no time, for everyone."""
    climb = climb_of(game)
    if free == climb.puzzle.free:
        return game
    game = replace(game, climb=replace(climb, puzzle=replace(climb.puzzle, free=free)))
    return _go_on(game, now) if game.is_over or game.turn in free else game


def climb_of(game: Game) -> Climb:
    assert game.climb
    return game.climb


def is_solved(game: Game, turn: int) -> bool:
    return turn in climb_of(game).puzzle.free or game.results[turn].correct


def hints_left(game: Game) -> int | None:
    """Only the riddle has a limit."""
    efforts = climb_of(game).efforts
    return RIDDLE_HINTS - efforts[-1].hints if game.turn == len(efforts) - 1 else None


def time_on(game: Game, turn: int, now: datetime) -> timedelta:
    """Of a turn that is played or open."""
    if turn in climb_of(game).puzzle.free:
        return _NO_TIME
    opened = game.results[turn - 1].at if turn else game.clock.started_at
    closed = game.results[turn].at if turn < game.turn else now
    return min(max(closed - opened, _NO_TIME), TURN_CAP)


def penalty_on(game: Game, turn: int) -> timedelta:
    climb = climb_of(game)
    if turn in climb.puzzle.free:
        return _NO_TIME
    effort, was_given_up = climb.efforts[turn], turn < game.turn and not is_solved(game, turn)
    letters = min(len(effort.misses), GUESSES_A_TURN - 1) + effort.hints
    return letters * MISS_COST + was_given_up * GIVE_UP_COST


def total_ms(game: Game, now: datetime) -> int:
    turns = range(game.turn + bool(game.current))
    return sum(milliseconds(time_on(game, turn, now) + penalty_on(game, turn)) for turn in turns)


def par_ms(puzzle: Puzzle) -> int:
    return sum(par for turn, par in enumerate(puzzle.pars_ms) if turn not in puzzle.free)


def medal_points(solved_riddle: bool, total_ms: int, par_ms: int) -> int:
    return 1 + (total_ms <= 2 * par_ms) + (total_ms <= par_ms) if solved_riddle else 0


def _hidden(row: Row) -> int:
    return row.pattern.count("_")


def _with_effort(game: Game, effort: Effort) -> Game:
    climb = climb_of(game)
    efforts = (*climb.efforts[: game.turn], effort, *climb.efforts[game.turn + 1 :])
    return replace(game, climb=replace(climb, efforts=efforts))


def _closed(game: Game, row: Row, guess: str | None, now: datetime) -> Game:
    result = Result(row, guess, now, points=int(row.clue.accepts(guess)))
    return replace(game, current=None, results=(*game.results, result))


def _go_on(game: Game, now: datetime) -> Game:
    """Open the next turn that is not free, or else award the medal."""
    puzzle = climb_of(game).puzzle
    for row in puzzle.turns[game.turn :]:
        if game.turn not in puzzle.free:
            return replace(game, current=row)
        unread = replace(row, clue=replace(row.clue, text=""))
        game = _closed(game, unread, row.clue.answer, now)
    total, solved = total_ms(game, now), is_solved(game, game.turn - 1) and not game.ended_early
    points = medal_points(solved, total, par_ms(puzzle))
    return replace(game, score=points, total_ms=total, ended_at=game.ended_at or now)
