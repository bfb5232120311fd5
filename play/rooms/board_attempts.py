"""A sent board counts once for each player, and its result is kept when the room is gone."""

import json
from dataclasses import replace
from hashlib import sha256

from games.errors import OutOfTurnError
from games.rooms.catalog import room_games
from games.rooms.game import Json, RuleContext
from games.rooms.identity import NOBODY
from games.rooms.model import Room, Seat
from play.context import Context
from store.board_attempts import BoardAttempt


class AlreadyPlayedError(OutOfTurnError):
    def __init__(self) -> None:
        super().__init__("already_played", "You have had your one attempt at this board.")


def board_key(game: str, preset: Json) -> str:
    board = json.dumps(room_games()[game].board_of(preset), sort_keys=True)
    return sha256(board.encode()).hexdigest()[:24]


def claim(context: Context, room: Room, seat: Seat) -> None:
    """Make this seat its person's attempt, if the room is on a sent board."""
    if not (room.sent_by and seat.user):
        return
    if seat.user == room.sent_by:
        raise AlreadyPlayedError
    attempts, new = context.store.board_attempts, _attempt(room, room.preset, seat)
    while not attempts.add(new):
        if (earlier := attempts.get(new.board, new.player)) is None:
            continue
        if earlier.number == room.number:
            return
        if is_spent(context, earlier):
            raise AlreadyPlayedError
        attempts.withdraw(earlier)


def is_spent(context: Context, attempt: BoardAttempt) -> bool:
    """Someone who left before the start never saw the board."""
    if attempt.score is not None:
        return True
    room = room_of(context, attempt)
    return room is not None and any(seat.user == attempt.player for seat in room.seats)


def room_of(context: Context, attempt: BoardAttempt) -> Room | None:
    """While it is still at that round."""
    room = context.store.rooms.get(attempt.room)
    return room if room and room.number == attempt.number else None


def keep_if_ending(context: Context, before: Room, after: Room, ctx: RuleContext) -> None:
    """Call it before a save that may drop a game, so that no crash can lose its results."""
    if before.sent_by and before.state is not None and after.state is None:
        keep_results(context, before, before.preset, ctx)


def keep_if_ended(context: Context, before: Room, saved: Room, ctx: RuleContext) -> None:
    if saved.sent_by and saved.status == "over" and before.status != "over":
        keep_results(context, saved, saved.preset, ctx)


def keep_results(context: Context, room: Room, preset: Json, ctx: RuleContext) -> None:
    """Of every person who played, with what they had found if they left. Safe to repeat."""
    scores = room.rules.scores(room.state, ctx)
    for seat in room.seats:
        if seat.user and seat.user != NOBODY:
            words = tuple(room.rules.words_found(room.state, seat.id, ctx))
            ended = replace(_attempt(room, preset, seat), score=scores[seat.id][0], words=words)
            context.store.board_attempts.finish(ended)


def _attempt(room: Room, preset: Json, seat: Seat) -> BoardAttempt:
    links = (link,) if (link := room.preset.get("link")) else ()
    board = board_key(room.game, preset)
    return BoardAttempt(board, seat.user or "", seat.name, room.code, room.number, links)
