"""Rooms, for every room game."""

from apiflask import APIBlueprint, FileSchema
from flask import Response
from pydantic_core import to_json

from api import auth
from api.previews.links import link_path
from api.routes.challenges import LinkOut
from api.schemas.rooms import (
    AiIn,
    AiOut,
    JoinIn,
    MoveIn,
    MoveQueryIn,
    NewRoomIn,
    PresenceOut,
    RemovalIn,
    RoomMoveOut,
    RoomOut,
    RoomsOut,
    RoomSummaryOut,
    StartIn,
    ViewIn,
)
from api.streams import room_events
from api.wiring import context, watcher
from games.rooms.clocks import epoch_ms, with_clocks_read
from games.rooms.model import Room, Seat
from games.rooms.snapshot import Snapshot
from games.rooms.summary import summary
from play.bots import registry, seating
from play.naming import check_player_name
from play.rooms import joining, members, presence, sent_boards
from play.rooms.changes import load_room, rule_context

blueprint = APIBlueprint("rooms", __name__)


@blueprint.url_value_preprocessor
def any_letter_case(_endpoint: str | None, values: dict[str, str] | None) -> None:
    if values and "code" in values:
        values["code"] = values["code"].upper()


@blueprint.post("/rooms")
@blueprint.auth_required(auth.player)
@blueprint.input(NewRoomIn)
@blueprint.output(RoomOut, 201)
@blueprint.doc(responses=[404, 409, 429])
def create_room(json_data: NewRoomIn) -> Response:
    """Make a room, as its owner."""
    if json_data.game:
        room = members.create(context(), json_data.game, json_data.options, _seat(json_data))
    else:
        room = sent_boards.take_up(context(), json_data.challenge or "", _seat(json_data))
    return shown(room, status=201)


@blueprint.get("/rooms")
@blueprint.auth_required(auth.player)
@blueprint.output(RoomsOut)
def list_rooms() -> RoomsOut:
    """The caller's rooms, the latest first."""
    user, now = auth.current_player(), context().now()
    rooms = context().store.rooms.holding(user)
    lines = [(room.active_at, RoomSummaryOut(**summary(room, user, now))) for room in rooms]
    lines.sort(key=lambda line: line[0], reverse=True)
    return RoomsOut(rooms=[line for _, line in lines])


@blueprint.get("/rooms/<code>")
@blueprint.output(RoomOut)
@blueprint.doc(responses=[401])
def get_room(code: str) -> Response:
    """A room. Anyone with its code sees the seats; only a member sees the game."""
    return shown(presence.visit(context(), code, auth.optional_player()))


@blueprint.get("/rooms/<code>/last-game")
@blueprint.output(RoomOut)
@blueprint.doc(responses=[401])
def get_last_game(code: str) -> Response:
    """The room as its latest game ended. It is kept through a rematch, until the next starts."""
    user = auth.optional_player()
    ended = Snapshot(members.last_played(context(), code, user), rule_context(context()))
    return _json(ended.whole(user, context().now()))


@blueprint.get("/rooms/<code>/events")
@blueprint.input(ViewIn, location="query")
@blueprint.output(FileSchema(), content_type="text/event-stream")
@blueprint.doc(responses=[401, 503])
def follow_room(code: str, query_data: ViewIn) -> Response:
    """Server-sent events: the room now, and again after each change. Reconnect when it ends."""
    user = auth.optional_player()
    return room_events(presence.visit(context(), code, user), user, query_data.view == "changes")


@blueprint.post("/rooms/<code>/presence")
@blueprint.auth_required(auth.player)
@blueprint.output(PresenceOut)
def report_in(code: str) -> PresenceOut:
    """Say that the caller is still here, with no stream open. Any other request says so too."""
    return PresenceOut(version=presence.visit(context(), code, auth.current_player()).version)


@blueprint.post("/rooms/<code>/seats")
@blueprint.auth_required(auth.player)
@blueprint.input(JoinIn)
@blueprint.output(RoomOut)
@blueprint.doc(responses=[409, 422])
def join_room(code: str, json_data: JoinIn) -> Response:
    """Take a seat. Someone who has one keeps it."""
    return shown(joining.join(context(), code, _seat(json_data)))


@blueprint.delete("/rooms/<code>/seats/<int:seat_id>")
@blueprint.auth_required(auth.player)
@blueprint.input(RemovalIn, location="query")
@blueprint.output({}, 204)
@blueprint.doc(responses=[403])
def unseat(code: str, seat_id: int, query_data: RemovalIn) -> None:
    """Leave, or remove someone: as the owner, or while both they and the owner are away."""
    members.unseat(context(), code, auth.current_player(), seat_id, query_data.bar)


@blueprint.delete("/rooms/<code>/bars/<int:seat_id>")
@blueprint.auth_required(auth.player)
@blueprint.output({}, 204)
@blueprint.doc(responses=[403])
def lift_bar(code: str, seat_id: int) -> None:
    """As the owner, let the person who was barred from that seat join again."""
    members.lift_bar(context(), code, auth.current_player(), seat_id)


@blueprint.post("/rooms/<code>/bots")
@blueprint.post("/rooms/<code>/ai_players")
@blueprint.auth_required(auth.player)
@blueprint.input(AiIn)
@blueprint.output(AiOut)
@blueprint.doc(responses=[403, 409, 422, 429])
def add_ai(code: str, json_data: AiIn) -> AiOut:
    """Seat a house bot, or a random healthy community bot that has a free place."""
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
def start_room(code: str, json_data: StartIn) -> Response:
    """Start the game, as the owner or while the owner is away."""
    return shown(members.start(context(), code, auth.current_player(), json_data.countdown))


@blueprint.post("/rooms/<code>/moves")
@blueprint.auth_required(auth.player)
@blueprint.input(MoveQueryIn, location="query")
@blueprint.input(MoveIn)
@blueprint.output(RoomMoveOut)
@blueprint.doc(responses=[409, 422])
def post_move(code: str, query_data: MoveQueryIn, json_data: MoveIn) -> Response:
    """Make a move. A refused one changes nothing."""
    user = auth.current_player()
    room, result = members.move(
        context(), code, user, json_data.root, auth.arrival(), query_data.round
    )
    if query_data.view == "room":
        latest = load_room(context(), code) if room.rules.part_type else room
        return shown(latest, result=result)
    ctx, seat = rule_context(context()), room.seat_of(user)
    state = room.rules.mover_view(room.state, seat.id, ctx) if seat and room.state else None
    reply = {"version": room.version, "now": epoch_ms(ctx.now), "result": result}
    return _json(to_json(reply | {"state": state and with_clocks_read(state, ctx.now)}))


@blueprint.post("/rooms/<code>/rematch")
@blueprint.auth_required(auth.player)
@blueprint.output(RoomOut)
@blueprint.doc(responses=[403, 409])
def rematch(code: str) -> Response:
    """Take a finished game back to the lobby, as the owner or while the owner is away."""
    return shown(members.rematch(context(), code, auth.current_player()))


@blueprint.post("/rooms/<code>/challenge")
@blueprint.auth_required(auth.player)
@blueprint.output(LinkOut)
@blueprint.doc(responses=[409, 422])
def send_board(code: str) -> LinkOut:
    """A link by which a friend plays this finished Boggle board."""
    link = sent_boards.issue(context(), code, auth.current_player())
    return LinkOut(id=link, path=link_path("b", link))


def _seat(asked: JoinIn) -> Seat:
    user = auth.current_user()
    if user.name is None:
        check_player_name(context(), asked.name, user.nickname)
    return members.person(
        context(), user.id, user.name or asked.name or user.nickname or "Guest", user.name is None
    )


def shown(room: Room, status: int = 200, **more: object) -> Response:
    return _json(
        watcher().snapshot(room).whole(auth.optional_player(), context().now(), **more), status
    )


def _json(body: bytes, status: int = 200) -> Response:
    """A room is encoded from pieces that are kept, not by its schema."""
    return Response(body, status, mimetype="application/json")
