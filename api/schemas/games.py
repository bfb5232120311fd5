"""A solo game as its player sees it."""

import datetime as dt
from collections.abc import Mapping
from typing import Any, Self

from pydantic import Field
from pydantic_core import to_json

from api.schemas.common import Out
from games.chain import views
from games.chain.views import PlayView, ResultView, RevealedView, RivalView
from play.challenges import Rival
from store.clue_edits import ClueRecord
from store.games import Mode, StoredGame


class SolvedOut(Out):
    plays: int = 0
    solved: int = 0


class RivalOut(RivalView):
    name: str | None = Field(description="Null for a guest.")
    sender: bool = Field(description="Whether this game answers their link, or theirs answers its.")


class GameOut(PlayView):
    id: str
    mode: Mode
    date: dt.date
    pack: str | None
    rankable: bool = Field(description="It counts for bests, and for boards if by an account.")


class MoveOut(GameOut):
    result: ResultView

    @staticmethod
    def json_after(stored: StoredGame, turn: int, now: dt.datetime) -> bytes:
        """With no model in between: this is the reply that is sent most."""
        return to_json({**_game(stored, now), "result": views.result_view(stored.game, turn)})


class FullGameOut(GameOut):
    rows: list[ResultView]
    unanswered: RevealedView | None = Field(
        description="The row that was open when the game ended."
    )
    solved: list[SolvedOut] = Field(description="Once over: how all players fare on each row.")
    rivals: list[RivalOut]

    @classmethod
    def whole(
        cls,
        stored: StoredGame,
        now: dt.datetime,
        records: Mapping[int, ClueRecord],
        rivals: list[Rival],
    ) -> Self:
        game = stored.game
        cut_off = game.current if game.is_over else None
        counts = (records.get(row.clue.id) or SolvedOut() for row in game.rows if game.is_over)
        return cls(
            **_game(stored, now),
            rows=[views.result_view(game, turn) for turn in range(game.turn)],
            unanswered=cut_off and views.revealed_view(cut_off),
            solved=list(map(SolvedOut.model_validate, counts)),
            rivals=[
                RivalOut(**views.rival_view(r.game), name=r.name, sender=r.is_sender)
                for r in rivals
            ],
        )


def _game(stored: StoredGame, now: dt.datetime) -> dict[str, Any]:
    return {
        **views.play_view(stored.game, now),
        "id": stored.id,
        "mode": stored.mode,
        "date": stored.day,
        "pack": stored.supply.pack,
        "rankable": stored.rankable and not stored.struck,
    }
