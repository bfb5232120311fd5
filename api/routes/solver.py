"""The Boggle solver."""

from apiflask import APIBlueprint
from flask import request
from pydantic import Base64Bytes, BaseModel, Field

from api.schemas.common import Out
from api.wiring import context
from games.boggle.board import parse_board
from games.boggle.scoring import classic_points
from games.boggle.solver import longest_first, path_of, solve
from games.words.lexicon import Lexicon
from play.off_the_loop import off_the_loop
from play.word_lists import words_in

MAX_BODY_BYTES = 4 * 1024 * 1024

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
def solve_board(json_data: SolveIn) -> SolutionOut:
    """Every word on a board, longest first, with its classic score and a path."""
    board, own_list = parse_board(json_data.board), json_data.word_list
    if own_list is None:
        lexicon, read_as = context().words().lexicon, None
    else:
        listed, read_as, _ = off_the_loop(lambda: words_in(own_list, json_data.encoding))
        lexicon = off_the_loop(lambda: Lexicon(listed))
    found = off_the_loop(lambda: solve(board, lexicon, json_data.min_length))
    words = [
        WordOut(word=w, score=classic_points(w), path=list(path_of(found[w])))
        for w in longest_first(found)
    ]
    score = sum(word.score for word in words)
    return SolutionOut(board=board.rows, words=words, score=score, read_as=read_as)
