"""A solo game's replies, in the shape of its mode."""

import datetime as dt
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import RootModel

from api.schemas.games import FullGameOut, GameOut, MoveOut
from games.chain.views import ResultView
from games.summit import views
from games.summit.puzzle import number_of
from play.rivals import Rivals
from store.clue_edits import ClueRecord
from store.game_document import StoredGame


class _Summit(views.ClimbView):
    mode: Literal["summit"]
    number: int


class SummitOut(_Summit, FullGameOut):
    rows: list[views.TurnView]  # type: ignore[assignment]


class SummitMoveOut(_Summit, GameOut):
    result: views.TurnView | views.MissView


class AnyGameOut(RootModel[SummitOut | FullGameOut]):
    pass


class AnyMoveOut(RootModel[SummitMoveOut | MoveOut]):
    pass


def game_out(
    stored: StoredGame, now: dt.datetime, records: Mapping[int, ClueRecord], rivals: Rivals
) -> FullGameOut:
    game, plain = stored.game, FullGameOut.whole(stored, now, records, rivals)
    if not game.climb:
        return plain
    rows = [views.TurnView.played(game, turn) for turn in range(game.turn)]
    return SummitOut(**_with_climb(plain, stored, now) | {"rows": rows})


def move_out(stored: StoredGame, now: dt.datetime, turn: int, word: str | None) -> GameOut:
    if not stored.game.climb:
        return MoveOut.of(stored, now, result=ResultView.at(stored.game, turn))
    fields = _with_climb(GameOut.of(stored, now), stored, now)
    return SummitMoveOut(**fields, result=views.result_view(stored.game, turn, word))


def _with_climb(plain: GameOut, stored: StoredGame, now: dt.datetime) -> dict[str, Any]:
    return {
        **dict(plain),
        **dict(views.climb_view(stored.game, now)),
        "number": number_of(stored.day),
    }
