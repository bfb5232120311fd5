"""What the people in a room do."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from uuid import uuid4

from pydantic import BaseModel

from games.errors import OutOfTurnError, RefusalError
from games.rooms import last_game, lobby, turns
from games.rooms.catalog import room_games
from games.rooms.game import HOST, Json, RuleContext, Strength
from games.rooms.model import Room, Seat
from play.context import Context
from play.errors import ForbiddenError, NotFoundError, UnauthenticatedError
from play.rooms import dealing, presence
from play.rooms.changes import rule_context, update_room, update_seat
from play.rooms.queues import turn_to_move
from store.room_challenges import RoomChallenge

# No vowels, so that no code spells a word, and nothing that looks like something else.
_CODE_LETTERS = "BCDFGHJKMNPQRTVWXZ234679"
_CODE_LENGTH = 6
_HOUSE_NAMES = {"easy": "Easy bot", "medium": "Medium bot", "hard": "Hard bot"}


def code_for(uuid: str) -> str:
    """A room is stored under its code, so its UUID must lead there too."""
    digest = sha256(uuid.encode(errors="replace")).digest()
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:_CODE_LENGTH])


def is_code(text: str) -> bool:
    return len(text) == _CODE_LENGTH and set(text) <= set(_CODE_LETTERS)


def person(context: Context, user: str, name: str, guest: bool) -> Seat:
    return Seat(context.store.meta.next_number(), name, user=user, guest=guest)


def create(
    context: Context, game: str, options: Json, owner: Seat, sent: RoomChallenge | None = None
) -> Room:
    checked, pack_name = checked_options(context, game, options)
    ctx, number = rule_context(context), context.store.meta.next_number()
    while True:
        uuid = str(uuid4())
        empty = Room(code_for(uuid), uuid, number, game, checked, ctx.now, pack_name=pack_name)
        if sent:
            empty = replace(empty, preset=sent.preset, sent_by=sent.sender)
        if empty.rules.is_hosted:
            opened = replace(empty, host=owner.user)
        else:
            presence.expect(context, empty.code, owner)
            opened = lobby.join(empty, owner, ctx)
        if room := context.store.rooms.add(opened):
            return room


def checked_options(context: Context, game: str, options: Json) -> tuple[Json, str | None]:
    """With the name of the pack that they choose."""
    checked = turns.parsed(room_games()[game].options_type, options, "invalid_options").model_dump()
    pack = checked.get("pack")
    return checked, pack and dealing.playable(context, pack).name


def add_house_bot(context: Context, code: str, user: str, strength: Strength) -> Seat:
    seat = Seat(context.store.meta.next_number(), _HOUSE_NAMES[strength], strength=strength)
    manage(context, code, user, lambda room, ctx: lobby.join(room, seat, ctx))
    return seat


def unseat(context: Context, code: str, user: str, seat_id: int, bar: bool | None = None) -> Room:
    """Leave one's own seat, or remove another: any as the owner, else one that is away.

    A host who leaves closes the room.
    """

    def rule(room: Room, ctx: RuleContext) -> Room:
        if (own := member_of(room, user)).id == seat_id:
            return turns.close(room, ctx) if own.id == HOST else lobby.leave(room, own, ctx)
        if (seat := managed(room, user).seat(seat_id)) is None:
            raise NotFoundError("seat_not_found", "There is no such seat in this room.")
        if own.id != room.owner and not seat.away:
            raise ForbiddenError(
                "not_owner", "Only the room's owner can remove someone who is here."
            )
        if own.id != room.owner and bar:
            raise ForbiddenError("not_owner", "Only the room's owner can bar someone.")
        return lobby.remove(room, seat, ctx, bar)

    _take_attendance(context, code, user)
    return update_room(context, code, rule)


def lift_bar(context: Context, code: str, user: str, seat_id: int) -> Room:
    def rule(room: Room, _: RuleContext) -> Room:
        if member_of(room, user).id != room.owner:
            raise ForbiddenError("not_owner", "Only the room's owner can lift a bar.")
        return lobby.lift_bar(room, seat_id)

    presence.visit(context, code, user)
    return update_room(context, code, rule)


def last_played(context: Context, code: str, user: str | None) -> Room:
    if (room := last_game.as_it_ended(presence.visit(context, code, user), user)) is None:
        raise NotFoundError("no_last_game", "This room has no finished game to show.")
    return room


def start(context: Context, code: str, user: str, countdown: int = 0) -> Room:
    def rule(room: Room, ctx: RuleContext) -> Room:
        started = turns.start(room, ctx, countdown)
        if countdown and (pack := room.options.get("pack")):
            # At the countdown's end there would be no request to refuse.
            dealing.playable(context, pack)
        return started

    return manage(context, code, user, rule)


def rematch(context: Context, code: str, user: str) -> Room:
    number = context.store.meta.next_number()
    return manage(context, code, user, lambda room, _: lobby.rematch(room, number))


def manage(
    context: Context, code: str, user: str, rule: Callable[[Room, RuleContext], Room]
) -> Room:
    """Apply a rule that is the owner's to call for, or anyone's while the owner is away."""
    _take_attendance(context, code, user)
    return update_room(context, code, lambda room, ctx: rule(managed(room, user), ctx))


def move(
    context: Context,
    code: str,
    user: str,
    body: Json,
    arrived: datetime | None = None,
    round_number: int | None = None,
) -> tuple[Room, BaseModel]:
    """The room, in which other seats' parts may be out of date, and what to tell the mover."""
    results: list[BaseModel] = []

    def rule(room: Room, seat: Seat, ctx: RuleContext) -> Room:
        if round_number not in (None, room.number):
            raise OutOfTurnError("not_playing", "That move was for another game in this room.")
        moved, result = turns.play(room, seat.id, body, ctx)
        results.append(result)
        return room if moved is room else moved.with_seat(replace(seat, moved_at=ctx.now))

    arrived = arrived or context.now()
    try:
        with turn_to_move(context, code):
            room = update_seat(context, code, lambda room: seat_in(room, user), rule, arrived)
    except RefusalError:
        # They are here all the same.
        if (known := context.store.rooms.last_known(code)) and (seat := known.room.seat_of(user)):
            with suppress(NotFoundError):
                presence.report_in(context, known.room, seat)
        raise
    if (seat := room.seat_of(user)) and (seat.away or seat.moved_at != arrived):
        room = presence.report_in(context, room, seat)
    return room, results[-1]


def seat_in(room: Room, user: str) -> Seat:
    seat = room.seat_of(user)
    if seat is None and room.is_hosted_by(user):
        raise ForbiddenError("host_has_no_seat", "The host of a class does not play.")
    if seat is None:
        # A 401 rather than a 403, as the bot protocol has it.
        raise UnauthenticatedError("not_in_room", "You are not in this room")
    return seat


def member_of(room: Room, user: str) -> Seat:
    return room.member(user) or seat_in(room, user)


def managed(room: Room, user: str) -> Room:
    if member_of(room, user).id != room.owner and not room.is_owner_away:
        raise ForbiddenError("not_owner", "Only the room's owner can do that.")
    return room


def _take_attendance(context: Context, code: str, user: str) -> None:
    """Who is away decides what someone may do, so it is not left to the next round of chores."""
    presence.visit(context, code, user)
    presence.mark_absent(context, code)
