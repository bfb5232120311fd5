"""Coming and going."""

from dataclasses import replace
from itertools import count

from games.errors import IllegalMoveError, OutOfTurnError
from games.rooms import hosting, last_game, turns
from games.rooms.events import dismiss
from games.rooms.game import RuleContext
from games.rooms.model import Room, Seat, Standing

# The first four are those of the Penguins protocol.
COLOURS = ("red", "blue", "green", "yellow", "purple", "teal", "orange", "pink")
_MOST_REMOVALS = 100


def check_vacancy(room: Room) -> None:
    if room.status == "over":
        raise OutOfTurnError("already_started", "This game is over. Join when a rematch is called.")
    if room.status != "lobby":
        raise OutOfTurnError("already_started", "This game has already started.")
    if len(room.seats) >= room.rules.seats[-1]:
        raise IllegalMoveError("room_full", "Room is full")


def join(room: Room, seat: Seat, ctx: RuleContext) -> Room:
    """A person who has a seat already keeps it. A taken name gets a number."""
    if room.member(seat.user):
        return room
    if seat.user in room.removed_users:
        raise OutOfTurnError("removed", "The room's owner removed you.")
    if not seat.user and not room.rules.house_seconds:
        raise IllegalMoveError("no_bots", "Bots cannot play this game.")
    if room.rules.is_hosted:
        seat = replace(seat, colour=_free_colour(room, ctx))
        return _without_removal(hosting.admit(room, seat, ctx), seat.user)
    check_vacancy(room)
    seat = replace(seat, name=free_name(room, seat, seat.name), colour=_free_colour(room, ctx))
    room = _without_removal(room, seat.user)
    return with_host_seated(replace(room, seats=(*room.seats, seat), owner=room.owner or seat.id))


def with_host_seated(room: Room) -> Room:
    """An owner whose seat was removed while they were away has the room back with their next."""
    seat = room.seat_of(room.host)
    return replace(room, owner=seat.id, host=None) if seat else room


def free_name(room: Room, seat: Seat, name: str) -> str:
    taken = {other.name for other in room.seats if other.id != seat.id}
    names = (name if number == 1 else f"{name}{number}" for number in count(1))
    return next(numbered for numbered in names if numbered not in taken)


def leave(room: Room, seat: Seat, ctx: RuleContext) -> Room:
    """Ownership passes to whoever joined next. With no person left, the room closes."""
    room = dismiss(room, seat, ctx)
    if room.status == "lobby":
        seats = tuple(s for s in room.seats if s != seat)
        # No pupil can call off the host's countdown.
        starts_at = room.starts_at if room.rules.is_hosted and seats else None
        room = replace(room, seats=seats, starts_at=starts_at)
    else:
        gone = replace(seat, left=True, away=False, turn=None, due=None)
        had_finished = room.status == "playing" and room.rules.has_finished(room.state, seat.id)
        room = room.with_seat(replace(gone, had_finished=had_finished))
    people = [other.id for other in room.present if other.user]
    if not (people or room.rules.is_hosted):
        return turns.close(room, ctx)
    if room.owner == seat.id and not room.host:
        room = replace(room, owner=people[0])
    if room.status == "playing":
        return turns.advanced(room, room.rules.leave(room.state, seat.id, ctx), ctx)
    return room


def remove(room: Room, seat: Seat, ctx: RuleContext, bar: bool | None = None) -> Room:
    """As `leave`, but a person is told. Unless `bar` says, one who was here cannot come back."""
    if seat.user:
        room = replace(room, removed_seats=(*room.removed_seats, seat)[-_MOST_REMOVALS:])
    if seat.user and (not seat.away if bar is None else bar):
        room = replace(room, removed_users=(*room.removed_users, seat.user)[-_MOST_REMOVALS:])
    if room.rules.is_hosted and room.status == "over":
        # Their name comes off the podium, where one who merely leaves now keeps their place.
        state = room.rules.leave(room.state, seat.id, ctx)
        room = replace(room, state=state, standings=_put_last(room.standings, seat.id))
    return leave(replace(room, host=seat.user) if seat.id == room.owner else room, seat, ctx)


def lift_bar(room: Room, seat_id: int) -> Room:
    """Whoever had that seat may join again. It is safe to repeat."""
    user = next((seat.user for seat in room.removed_seats if seat.id == seat_id), None)
    if user not in room.removed_users:
        return room
    return replace(room, removed_users=tuple(u for u in room.removed_users if u != user))


def with_away(room: Room, away: dict[int, bool]) -> Room:
    """The room with these seats marked as away or as back."""
    for seat in room.present:
        if away.get(seat.id, seat.away) != seat.away:
            room = room.with_seat(replace(seat, away=not seat.away))
    return room


def rematch(room: Room, number: int) -> Room:
    """Back to the lobby. Community bots go, because their service ended with the game."""
    if room.status == "lobby":
        return room
    if room.status != "over":
        raise OutOfTurnError("game_not_over", "This game is not over yet.")
    seats = tuple(seat for seat in room.present if not seat.bot)
    emptied = replace(room, state=None, preset={}, sent_by=None, standings=())
    last = last_game.put_away(room)
    return replace(emptied, number=number, status="lobby", seats=seats, last_game=last)


def _put_last(standings: tuple[Standing, ...], seat: int) -> tuple[Standing, ...]:
    own = next((s for s in standings if s.seat == seat), None)
    if own is None:  # the host
        return standings
    others = (replace(s, rank=s.rank - (s.rank > own.rank)) for s in standings if s is not own)
    return (*others, replace(own, rank=len(standings), is_out=True))


def _without_removal(room: Room, user: str | None) -> Room:
    return replace(room, removed_seats=tuple(s for s in room.removed_seats if s.user != user))


def _free_colour(room: Room, ctx: RuleContext) -> str:
    taken = {seat.colour for seat in room.seats}
    for palette in (COLOURS[:4], COLOURS):
        if free := [colour for colour in palette if colour not in taken]:
            return ctx.rng.choice(free)
    return COLOURS[len(room.seats) % len(COLOURS)]
