"""Rooms, for every room game."""

from collections.abc import Iterator
from contextlib import closing

from apiflask import APIBlueprint, FileSchema
from flask import Response

from api import auth, limits
from api.errors import error_reply
from api.previews.links import link_path
from api.routes.challenges import LinkOut
from api.schemas.rooms import (
    AiIn,
    AiOut,
    AnyRoom,
    JoinIn,
    MoveIn,
    NewRoomIn,
    RoomChallengeOut,
    RoomMoveOut,
    RoomOut,
    RoomsOut,
    RoomSummaryOut,
    StartIn,
    room_out,
)
from api.wiring import context, watcher
from games.rooms.model import Room, Seat
from play.bots import registry, seating
from play.rooms import members
from play.rooms.changes import kit_for, update_room

blueprint = APIBlueprint("rooms", __name__)


@blueprint.url_value_preprocessor
def _any_letter_case(_endpoint: str | None, values: dict[str, str] | None) -> None:
    if values and "code" in values:
        values["code"] = values["code"].upper()


@blueprint.post("/rooms")
@blueprint.auth_required(auth.player)
@blueprint.input(NewRoomIn)
@blueprint.output(RoomOut, 201)
@blueprint.doc(responses=[404, 429])
def create_room(json_data: NewRoomIn) -> AnyRoom:
    """Make a room, as its owner."""
    limits.count_request(a_minute=300)
    if json_data.game:
        return _shown(
            members.create(context(), json_data.game, json_data.options, _seat(json_data))
        )
    sent = members.challenge(context(), json_data.challenge or "")
    return _shown(members.create(context(), sent.game, sent.options, _seat(json_data), sent))


@blueprint.get("/rooms")
@blueprint.auth_required(auth.player)
@blueprint.output(RoomsOut)
def list_rooms() -> RoomsOut:
    """The caller's rooms, the latest first."""
    rooms = context().store.rooms.holding(auth.current_player())
    rooms.sort(key=lambda room: room.active_at, reverse=True)
    return RoomsOut(rooms=[RoomSummaryOut(id=r.code, game=r.game, status=r.status) for r in rooms])


@blueprint.get("/rooms/<code>")
@blueprint.output(RoomOut)
@blueprint.doc(responses=[401])
def get_room(code: str) -> AnyRoom:
    """A room. Anyone with its code sees the seats; only a member sees the game."""
    return _shown(update_room(context(), code))


@blueprint.get("/rooms/<code>/events")
@blueprint.output(FileSchema(), content_type="text/event-stream")
@blueprint.doc(responses=[401, 503])
def follow_room(code: str) -> Response:
    """Server-sent events: the room now, and again after each change. Reconnect when it ends."""
    user, room, shared = auth.optional_player(), update_room(context(), code), context()
    if watcher().is_full:
        return error_reply(503, "too_many_streams", "The server is busy.", {"Retry-After": "5"})
    updates = watcher().follow(room)

    def events() -> Iterator[str]:
        with closing(updates):
            for latest in updates:
                if latest is None:
                    yield "event: heartbeat\ndata: {}\n\n"
                else:
                    yield f"data: {room_out(latest, user, kit_for(shared)).model_dump_json()}\n\n"

    return Response(events(), mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})


@blueprint.post("/rooms/<code>/seats")
@blueprint.auth_required(auth.player)
@blueprint.input(JoinIn)
@blueprint.output(RoomOut)
@blueprint.doc(responses=[409, 422])
def join_room(code: str, json_data: JoinIn) -> AnyRoom:
    """Take a seat. Someone who has one keeps it."""
    return _shown(members.join(context(), code, _seat(json_data)))


@blueprint.delete("/rooms/<code>/seats/<int:seat_id>")
@blueprint.auth_required(auth.player)
@blueprint.output({}, 204)
@blueprint.doc(responses=[403])
def unseat(code: str, seat_id: int) -> None:
    """Leave, or as the owner remove someone."""
    members.unseat(context(), code, auth.current_player(), seat_id)


@blueprint.post("/rooms/<code>/bots")
@blueprint.post("/rooms/<code>/ai_players")
@blueprint.auth_required(auth.player)
@blueprint.input(AiIn)
@blueprint.output(AiOut)
@blueprint.doc(responses=[403, 409, 422, 429])
def add_ai(code: str, json_data: AiIn) -> AiOut:
    """Seat a house bot, or a random healthy community bot that has a free place."""
    limits.count_request(a_minute=120)
    user = auth.current_player()
    seat: Seat | None
    if json_data.strength:
        seat = members.add_house_bot(context(), code, user, json_data.strength)
    else:
        own = (
            None
            if json_data.bot_id is None
            else registry.own_bot(context(), user, str(json_data.bot_id))
        )
        seat = seating.seat_community_bot(context(), code, user, own)
    if seat is None:
        return AiOut(message="No AI player available", room_id=code)
    return AiOut(message="AI player added to the room", room_id=code, ai_player_id=seat.id)


@blueprint.post("/rooms/<code>/start")
@blueprint.auth_required(auth.player)
@blueprint.input(StartIn)
@blueprint.output(RoomOut)
@blueprint.doc(responses=[403, 409])
def start_room(code: str, json_data: StartIn) -> AnyRoom:
    """Start the game, as the owner."""
    return _shown(members.start(context(), code, auth.current_player(), json_data.countdown))


@blueprint.post("/rooms/<code>/moves")
@blueprint.auth_required(auth.player)
@blueprint.input(MoveIn)
@blueprint.output(RoomMoveOut)
@blueprint.doc(responses=[409, 422])
def post_move(code: str, json_data: MoveIn) -> AnyRoom:
    """Make a move. A refused one changes nothing."""
    user = auth.current_player()
    room, result = members.move(context(), code, user, json_data.root, auth.arrival())
    return room_out(room, user, kit_for(context()), result)


@blueprint.post("/rooms/<code>/rematch")
@blueprint.auth_required(auth.player)
@blueprint.output(RoomOut)
@blueprint.doc(responses=[403, 409])
def rematch(code: str) -> AnyRoom:
    """Take a finished game back to the lobby, as the owner."""
    return _shown(members.rematch(context(), code, auth.current_player()))


@blueprint.post("/rooms/<code>/challenge")
@blueprint.auth_required(auth.player)
@blueprint.output(LinkOut)
@blueprint.doc(responses=[409, 422])
def send_board(code: str) -> LinkOut:
    """A link by which a friend plays this finished Boggle board."""
    link = members.issue_challenge(context(), code, auth.current_player())
    return LinkOut(id=link, path=link_path("b", link))


@blueprint.get("/room-challenges/<challenge_id>")
@blueprint.output(RoomChallengeOut)
def get_sent_board(challenge_id: str) -> RoomChallengeOut:
    """What such a link offers. It is taken up with POST /rooms."""
    return RoomChallengeOut.model_validate(members.challenge(context(), challenge_id))


def _seat(asked: JoinIn) -> Seat:
    user = auth.current_user()
    return members.person(
        context(), user.id, user.name or asked.name or user.nickname or "Guest", user.name is None
    )


def _shown(room: Room) -> AnyRoom:
    return room_out(room, auth.optional_player(), kit_for(context()))
