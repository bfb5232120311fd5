"""A room after one of its people is renamed, merged or deleted. Each is safe to repeat."""

from collections.abc import Callable
from dataclasses import replace

from games.rooms import hosting, lobby, turns
from games.rooms.game import RuleContext
from games.rooms.model import Notice, Room, Seat

FORMER_PLAYER = "A former player"
# Stands for a deleted user, so that their seat is not taken for a bot's.
NOBODY = "nobody"


def rename(room: Room, user: str, name: str, guest: bool) -> Room:
    for seat in () if room.invents_names else _seats_of(room, user):
        room = room.with_seat(replace(seat, name=""))
    # After a merge there may be two. The one in use gets the name with no number.
    for seat in sorted(_seats_of(room, user), key=lambda seat: seat.left):
        renamed = replace(_renamed(room, seat, name), guest=guest)
        notices = tuple(_with_nickname(notice, renamed) for notice in room.notices)
        room = replace(room.with_seat(renamed), notices=notices)
    if room.sent_by == user:
        preset, state = room.rules.with_sender_named(room.preset, room.state, name)
        room = replace(room, preset=preset, state=state)

    def former(seat: Seat) -> Seat:
        # The seat may date from before names were invented.
        is_invented = room.invents_names and not seat.name.startswith(seat.given_name)
        shown = seat.name if is_invented else name
        return replace(seat, name=shown, given_name=seat.given_name and name, guest=guest)

    return _with_former_seats(room, user, former)


def hand_over(room: Room, guest: str, account: str, ctx: RuleContext) -> Room:
    """One person has one seat. Of two, the guest's stays: that is the device in their hand."""
    kept, spare = room.seat_of(guest), room.seat_of(account)
    if kept and spare:
        owner = kept.id if room.owner == spare.id else room.owner
        room = lobby.leave(replace(room, owner=owner), spare, ctx)
    room = _with_user_replaced(room, guest, account)
    if room.is_hosted_by(account) and (own := room.seat_of(account)):
        return lobby.leave(room, own, ctx)
    return lobby.with_host_seated(room)


def show_out(room: Room, user: str, ctx: RuleContext) -> Room:
    """A seat that has played stays, with no name, so that the others' results remain true."""
    if room.is_hosted_by(user):
        room = turns.close(room, ctx)
    room = rename(room, user, FORMER_PLAYER, guest=True)
    if seat := room.seat_of(user):
        room = lobby.leave(room, seat, ctx)
    if room.host == user:
        people = (seat.id for seat in room.present if seat.user)
        room = replace(room, host=None, owner=next(people, 0))
    return room


def forget(room: Room, user: str, ctx: RuleContext) -> Room:
    room = show_out(room, user, ctx)
    removed = tuple(seat for seat in room.removed_seats if seat.user != user)
    return _with_user_replaced(replace(room, removed_seats=removed), user, NOBODY)


def _renamed(room: Room, seat: Seat, name: str) -> Seat:
    if room.rules.is_hosted:
        return hosting.renamed(room, seat, name)
    return replace(seat, name=lobby.free_name(room, seat, name))


def _seats_of(room: Room, user: str) -> list[Seat]:
    return [seat for seat in room.seats if seat.user == user]


def _with_former_seats(room: Room, user: str, change: Callable[[Seat], Seat]) -> Room:
    def changed(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(change(seat) if seat.user == user else seat for seat in seats)

    last = room.last_game and replace(room.last_game, seats=changed(room.last_game.seats))
    return replace(room, last_game=last, removed_seats=changed(room.removed_seats))


def _with_user_replaced(room: Room, old: str, new: str) -> Room:
    room = _with_former_seats(room, old, lambda seat: replace(seat, user=new))
    for seat in _seats_of(room, old):
        room = room.with_seat(replace(seat, user=new))
    if room.host == old:
        room = replace(room, host=new)
    barred = tuple(new if user == old else user for user in room.removed_users)
    return replace(room, removed_users=barred, sent_by=new if room.sent_by == old else room.sent_by)


def _with_nickname(notice: Notice, seat: Seat) -> Notice:
    config = notice.event["game_config"]
    if "players" not in config:
        return notice
    players = [p | {"nickname": seat.name} if p["id"] == seat.id else p for p in config["players"]]
    return replace(notice, event=notice.event | {"game_config": config | {"players": players}})
