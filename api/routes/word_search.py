"""The five routes of the published word-search API, over the same rooms as everything else.

They are GETs that change state and have reply shapes of their own, because clients depend on that.
"""

from hashlib import sha256
from typing import Any
from uuid import uuid4

from apiflask import APIBlueprint
from flask import Response, jsonify, request
from pydantic import BaseModel, Field
from werkzeug.exceptions import MethodNotAllowed

from api.wiring import context
from games.errors import RefusalError
from games.names import salvage_name
from games.rooms.game import Json
from games.rooms.model import Room, Seat
from games.wordsearch.room import State
from play import naming
from play.errors import ForbiddenError, NotFoundError
from play.rooms import joining, members, presence
from play.rooms.changes import RoomNotFoundError, load_room

_LONGEST_NICK = 100
_SYLLABLES = ("bo", "dal", "fen", "gil", "ka", "lor", "mi", "nel", "pra", "ru", "sol", "ven")
_STATUSES = {"lobby": "Waiting", "playing": "In Play", "over": "Completed"}
_AN_OBJECT = {"application/json": {"schema": {"type": "object"}}}
_FOUND_OR_NOT: dict[Any, Any] = {
    200: {"description": "Successful response", "content": _AN_OBJECT},
    404: {"description": "No such game or player", "content": _AN_OBJECT},
}

blueprint = APIBlueprint("word_search", __name__, tag="Word search (published API)")

Reply = Response | tuple[Response, int]


class CreateIn(BaseModel):
    nick: str = ""
    turn_seconds: int | None = Field(
        default=None, ge=10, le=3600, description="By default, no clock."
    )


class JoinGameIn(BaseModel):
    game_id: str = Field(default="", description="The UUID, or the room's short code.")
    nick: str = ""


class PlayerIn(BaseModel):
    game_id: str = ""
    player_id: str = ""


class PlayIn(PlayerIn):
    word: str = Field(default="", description="None is a pass.")


@blueprint.before_request
def _refuse_head() -> None:
    """Flask would run the GET, so a link checker could make a game or pass someone's turn."""
    if request.method == "HEAD" and request.endpoint != "word_search.get_word_search":
        raise MethodNotAllowed(["GET", "OPTIONS"])


@blueprint.errorhandler(NotFoundError)
def _not_found(error: NotFoundError) -> Reply:
    return jsonify(message=_what_is_missing(error)), 404


@blueprint.get("/create")
@blueprint.input(CreateIn, location="query")
def create_word_search(query_data: CreateIn) -> Reply:
    """Make a game, as its creator."""
    key, seat = _newcomer(query_data.nick)
    room = members.create(context(), "wordsearch", {"turn_seconds": query_data.turn_seconds}, seat)
    return jsonify(game_id=room.uuid, player_id=key, nick=seat.name, code=room.code)


@blueprint.get("/join")
@blueprint.input(JoinGameIn, location="query")
@blueprint.doc(responses=_FOUND_OR_NOT)
def join_word_search(query_data: JoinGameIn) -> Reply:
    """Join a game that is waiting."""
    try:
        code = _room(query_data.game_id).code
        key, seat = _newcomer(query_data.nick)
        room = joining.join(context(), code, seat)
    except RefusalError:
        return jsonify(registered=False, player_id=None, nick=None), 404
    return jsonify(registered=True, player_id=key, nick=members.seat_in(room, _user(key)).name)


@blueprint.get("/start")
@blueprint.input(PlayerIn, location="query")
def start_word_search(query_data: PlayerIn) -> Reply:
    """Start the game, as its creator."""
    try:
        room = members.start(context(), _members_room(query_data).code, _user(query_data.player_id))
    except NotFoundError as error:
        message = _what_is_missing(error)
    except ForbiddenError:
        message = "you are not the creator of the game"
    except RefusalError as error:
        message = "game already started" if error.code == "already_started" else str(error)
    else:
        return jsonify(success=True, message="all good", grid=_grid(room))
    return jsonify(success=False, message=message, grid=[])


@blueprint.get("/play")
@blueprint.input(PlayIn, location="query")
@blueprint.doc(responses=_FOUND_OR_NOT)
def play_word_search(query_data: PlayIn) -> Reply:
    """Play a word, or with none pass."""
    code, word = _members_room(query_data).code, query_data.word
    try:
        move: Json = {"word": word} if word else {"pass": True}
        _, result = members.move(context(), code, _user(query_data.player_id), move)
    except RefusalError as error:
        return jsonify(success=False, score=0, message=str(error))
    return (
        jsonify(success=True, **dict(result))
        if word
        else jsonify(success=False, score=0, message="You passed.")
    )


@blueprint.get("/info")
@blueprint.input(PlayerIn, location="query")
@blueprint.doc(responses=_FOUND_OR_NOT)
def get_word_search(query_data: PlayerIn) -> Reply:
    """The game as it stands."""
    room = _members_room(query_data)
    if request.method == "GET":
        seat = members.seat_in(room, _user(query_data.player_id))
        room = presence.report_in(context(), room, seat)
    state: State | None = room.state
    scores: dict[int, int] = state.scores if state else {}
    nicks = {seat.id: seat.name for seat in room.seats}
    order = [nicks[seat] for seat in (state.order if state else nicks)]
    winners = (
        {"winners": [nicks[s.seat] for s in room.standings if s.rank == 1]}
        if room.standings
        else {}
    )
    return jsonify(
        game_status=_STATUSES[room.status],
        current_player=order[0],
        turn_seq=order,
        words_done=[find.as_sent for find in state.finds] if state else [],
        scores={nick: scores.get(seat, 0) for seat, nick in nicks.items()},
        grid=_grid(room),
        **winners,
    )


def _newcomer(nick: str) -> tuple[str, Seat]:
    """Their `player_id`, which is their only credential, and their seat."""
    key = str(uuid4())
    name = salvage_name(nick[:_LONGEST_NICK])
    # The published routes have no way to refuse a nick.
    if not (name and naming.is_allowed(context(), name)):
        name = "".join(context().rng.sample(_SYLLABLES, 3))
    return key, members.person(context(), _user(key), name, guest=True)


def _user(key: str) -> str:
    return f"key:{sha256(key.encode()).hexdigest()}"


def _room(game_id: str) -> Room:
    is_code = game_id.isalnum()
    room = load_room(context(), game_id.upper() if is_code else members.code_for(game_id))
    if room.game != "wordsearch" or not (is_code or room.uuid == game_id):
        raise RoomNotFoundError
    return room


def _members_room(asked: PlayerIn) -> Room:
    room = _room(asked.game_id)
    if room.seat_of(_user(asked.player_id)) is None:
        raise NotFoundError("player_not_found", "player not found")
    return room


def _what_is_missing(error: NotFoundError) -> str:
    return "game not found" if isinstance(error, RoomNotFoundError) else str(error)


def _grid(room: Room) -> list[str]:
    return [row.upper() for row in room.state.grid] if room.state else []
