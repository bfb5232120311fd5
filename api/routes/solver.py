"""The Boggle solver."""

import logging

from apiflask import APIBlueprint
from flask import Response, request
from pydantic import Base64Bytes, BaseModel, Field

from api import solving
from api.schemas.common import Out
from api.wiring import context, turns
from games.boggle.board import Board, parse_board
from games.errors import IllegalMoveError
from play.off_the_loop import off_the_loop
from puz_parser.limits import MEGABYTE
from seed.confinement import CPU_SECONDS, MEMORY_BYTES, BusyError, TooCostlyError, TooSlowError

MAX_BODY_BYTES = 4 * MEGABYTE
# Up to this size, a search of our own list is over before a process would have started.
_MOST_TILES_IN_THE_WORKER = 36
_TOO_COSTLY = (
    f"This board and word list take more than {CPU_SECONDS} seconds or "
    f"{MEMORY_BYTES // MEGABYTE} MB to search. Send a smaller board or a shorter list."
)

log = logging.getLogger(__name__)
blueprint = APIBlueprint("solver", __name__)


class SolveIn(BaseModel):
    board: str = Field(max_length=1000, examples=["oslc elai tant myse"])
    min_length: int = Field(default=3, strict=True, ge=1, le=100)
    word_list: Base64Bytes | None = Field(
        default=None, description="A file of your own, in base64."
    )
    encoding: str | None = Field(default=None, max_length=40, description="Of the word list.")


class WordOut(Out):
    word: str
    score: int
    path: list[int] = Field(description="Tiles, counted row by row from 0.")


class SolutionOut(Out):
    board: list[list[str]]
    words: list[WordOut]
    score: int
    read_as: str | None = Field(description="The encoding guessed for a list that is not Unicode.")


@blueprint.before_request
def _make_room_for_a_word_list() -> None:
    request.max_content_length = MAX_BODY_BYTES


@blueprint.post("/solve")
@blueprint.input(SolveIn)
@blueprint.output(SolutionOut)
@blueprint.doc(responses=[413, 422, 429])
def solve_board(json_data: SolveIn) -> Response:
    """Every word on a board, longest first, with its classic score and a path."""
    board, min_length = parse_board(json_data.board), json_data.min_length
    if json_data.word_list is not None or len(board.tiles) > _MOST_TILES_IN_THE_WORKER:
        reply = _in_a_process(board, json_data)
    else:
        # The shared list would keep what each search grows, and in time fill the worker.
        lexicon = context().words().lexicon.unsearched()
        reply = off_the_loop(lambda: solving.solution(board, lexicon, min_length))
    return Response(reply, mimetype="application/json")


def _in_a_process(board: Board, asked: SolveIn) -> bytes:
    def make_request() -> bytes:
        if asked.word_list is not None:
            return solving.request_for(board, asked.word_list, asked.min_length, asked.encoding)
        ours = "\n".join(context().words().lexicon.words).encode()
        return solving.request_for(board, ours, asked.min_length, None)

    try:
        return solving.checked(turns().run(solving.__name__, make_request))
    except TooSlowError:
        raise BusyError from None
    except TooCostlyError as error:
        log.warning("A board was not solved: %s", error)
        raise IllegalMoveError("too_costly", _TOO_COSTLY) from None
