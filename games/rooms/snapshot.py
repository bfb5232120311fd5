"""One version of a room, as people see it. What they share is built and encoded once."""

from datetime import datetime
from weakref import WeakKeyDictionary

from pydantic_core import to_json

from games.rooms.clocks import clocks_read, epoch_ms, with_clocks_read
from games.rooms.differences import changed_fields
from games.rooms.game import SHOWN_PLACES, Json, RuleContext, SideBySide
from games.rooms.model import LastGame, Room, Seat, Standing

_NO_VIEW: Json = {}


class Snapshot:
    def __init__(self, room: Room, ctx: RuleContext, before: "Snapshot | None" = None) -> None:
        """Takes from the snapshot `before` it the views of every part that has not changed."""
        self.room, self._ctx, self._now = room, ctx, epoch_ms(ctx.now)
        self._seats = {seat.user: seat for seat in room.seats if seat.user and not seat.left}
        self._host = room.member(room.host)
        self._is_owner_away = room.is_owner_away
        self._head, self._open_options = _head(room), _open_options(room)
        self._standings = {s.seat: _standing_view(s) for s in room.standings}
        if not room.rules.is_hosted:
            self._head["standings"] = list(self._standings.values())
        self._part_views: dict[int, Json] = {}
        self._own_views: dict[int, Json] = {}
        if before:
            self._reuse_views(before)
        self._shared = self._shared_view()
        self._encoded: tuple[bytes, bytes] | None = None
        self._changes: WeakKeyDictionary[Snapshot, tuple[bytes, bytes]] = WeakKeyDictionary()

    def seat_of(self, user: str | None) -> Seat | None:
        return self._seats.get(user or "")

    def _member(self, user: str | None) -> Seat | None:
        return self._host if user and user == self.room.host else self.seat_of(user)

    def whole(self, user: str | None, now: datetime, **more: object) -> bytes:
        """The room as JSON."""
        if self._encoded is None:
            self._encoded = _fields(self._head), _fields(self._shared or {})
        (head, shared), seat, state = self._encoded, self._member(user), b"null"
        if seat and self._shared is not None:
            own = with_clocks_read(self._own_view(seat), now) | clocks_read(self._shared, now)
            state = _object(shared, _fields(own))
        starts_at = self._head["starts_at"]
        timing = {
            "version": self.room.version,
            "now": epoch_ms(now),
            "starts_in_ms": starts_at and max(starts_at - epoch_ms(now), 0),
        }
        return _object(head, _fields(timing | self._viewer(user) | more), b'"state":' + state)

    def changes_since(self, before: "Snapshot", user: str | None) -> bytes | None:
        """JSON for one who has the room as it was `before`, or None if they would see no change."""
        head, shared = self._changes.get(before) or self._encode_changes(before)
        seat, was = self._member(user), before._member(user)
        own: Json = {}
        if (viewer := self._viewer(user)) != (old_viewer := before._viewer(user)):
            own.update(changed_fields(old_viewer, viewer))
        has_state = seat is not None and self._shared is not None
        had_state = was is not None and before._shared is not None
        if seat and was and has_state and had_state and seat.id == was.id:
            if (view := self._own_view(seat)) is not (old := before._own_view(was)):
                own.update(changed_fields(old, view, "state."))
        else:
            shared = b""
            if seat and self._shared is not None:
                own["state"] = with_clocks_read(self._shared | self._own_view(seat), self._ctx.now)
            elif had_state:
                own["state"] = None
        if not (head or shared or own):
            return None
        changes = _object(head, shared, _fields(own) if own else b"")
        return b'{"version":%d,"now":%d,"changes":%b}' % (self.room.version, self._now, changes)

    def _encode_changes(self, before: "Snapshot") -> tuple[bytes, bytes]:
        head = dict(changed_fields(before._head, self._head))
        shared = dict(changed_fields(before._shared or {}, self._shared or {}, "state."))
        encoded = self._changes[before] = _fields(head), _fields(shared)
        return encoded

    def _reuse_views(self, before: "Snapshot") -> None:
        old, new = before.room.state, self.room.state
        if not (isinstance(old, SideBySide) and isinstance(new, SideBySide)):
            return
        if old.shared is not new.shared:
            return
        same = [seat for seat, part in new.parts.items() if old.parts.get(seat) is part]
        self._part_views = {seat: before._part_views[seat] for seat in same}
        if before.room.status == self.room.status:
            self._own_views = {s: before._own_views[s] for s in same if s in before._own_views}

    def _shared_view(self) -> Json | None:
        rules, state = self.room.rules, self.room.state
        if state is None:
            return None
        view = rules.shared_view(state, self._ctx)
        if isinstance(state, SideBySide):
            for seat in state.parts.keys() - self._part_views.keys():
                self._part_views[seat] = rules.part_view(state, seat)
            view["players"] = [self._part_views[seat] for seat in state.parts]
        return view

    def _own_view(self, seat: Seat) -> Json:
        if (view := self._own_views.get(seat.id)) is None:
            view = self.room.rules.own_view(self.room.state, seat.id, self._ctx) or _NO_VIEW
            self._own_views[seat.id] = view
        return view

    def _viewer(self, user: str | None) -> Json:
        room, seat = self.room, self._member(user)
        is_owner = seat is not None and seat.id == room.owner
        viewer: Json = {
            "you": seat and seat.id,
            "game_id": seat and room.uuid,
            "can_manage": is_owner or (seat is not None and self._is_owner_away),
            "options": room.options if is_owner else self._open_options,
            "removal": None if seat else _removal(room, user),
            "barred": _barred(room) if is_owner else [],
        }
        if room.rules.is_hosted:
            viewer["standings"] = self._standings_for(seat)
        return viewer

    def _standings_for(self, seat: Seat | None) -> list[Json]:
        """Anyone with the code can look, and a low place is for the pupil and the host alone."""
        if seat and seat.id == self.room.owner:
            return list(self._standings.values())
        shown = [s.seat for s in self.room.standings[:SHOWN_PLACES] if s.score and not s.is_out]
        if seat and seat.id in self._standings and seat.id not in shown:
            shown.append(seat.id)
        return [self._standings[each] for each in shown]


def _open_options(room: Room) -> Json:
    """Whoever knows a pack's id can play it, and so look up the answer to a class's open row."""
    hidden = "pack" if room.rules.is_hosted else None
    return {name: value for name, value in room.options.items() if name != hidden}


def _removal(room: Room, user: str | None) -> str | None:
    if user in room.removed_users:
        return "barred"
    ways = ("away" if seat.away else "removed" for seat in room.removed_seats if seat.user == user)
    return next(ways, None)


def _barred(room: Room) -> list[Json]:
    seats = (seat for seat in room.removed_seats if seat.user in room.removed_users)
    return [{"seat": seat.id, "name": seat.name} for seat in seats]


def _last_game(last: LastGame) -> Json:
    winners = {standing.seat for standing in last.standings if standing.rank == 1}
    return {
        "round": last.number,
        "winners": [seat.name for seat in last.seats if seat.id in winners],
        "dropped_bots": [seat.name for seat in last.seats if seat.bot and not seat.left],
    }


def _head(room: Room) -> Json:
    return {
        "id": room.code,
        "game": room.game,
        "pack_name": room.pack_name,
        "locked": room.locked,
        "invents_names": room.invents_names,
        "status": room.status,
        "round": room.number,
        "fewest_seats": room.rules.seats[0],
        "most_seats": room.rules.seats[-1],
        "seats": list(map(_seat_view, room.seats)),
        "owner": room.owner,
        "starts_at": room.starts_at and epoch_ms(room.starts_at),
        "last_game": room.last_game and _last_game(room.last_game),
    }


def _standing_view(standing: Standing) -> Json:
    return {"seat": standing.seat, "score": standing.score, "rank": standing.rank}


def _seat_view(seat: Seat) -> Json:
    person = "guest" if seat.guest else "account"
    return {
        "id": seat.id,
        "name": seat.name,
        "colour": seat.colour,
        "kind": "bot" if seat.bot else "house" if seat.strength else person,
        "left": seat.left,
        "had_finished": seat.had_finished,
        "away": seat.away,
    }


def _fields(value: Json) -> bytes:
    """An object's JSON without its braces, so that it can be joined to others."""
    return to_json(value)[1:-1]


def _object(*fields: bytes) -> bytes:
    return b"{%b}" % b",".join(filter(None, fields))
