"""A solo game as its player sees it."""

import datetime as dt
from collections.abc import Mapping
from typing import Any, Self

from pydantic import Field

from api.schemas.common import Out
from api.schemas.modes import ModeName
from games.chain.views import PlayView, ResultView, RevealedView, RivalView
from play.challenges import Rival
from store.clue_edits import ClueRecord
from store.game_document import StoredGame


class SolvedOut(Out):
    plays: int = 0
    solved: int = 0


class RivalOut(RivalView):
    name: str | None = Field(description="Null for a guest.")
    sender: bool = Field(description="Whether this game answers their link, or theirs answers its.")


class GameOut(PlayView):
    id: str
    mode: ModeName
    date: dt.date
    pack: str | None
    difficulty: int | None = Field(description="The one that its player chose, if any.")
    rankable: bool = Field(description="It counts for bests, and for boards if by an account.")
    replay: bool = Field(description="Its player had met this chain before.")

    @classmethod
    def of(cls, stored: StoredGame, now: dt.datetime, **more: Any) -> Self:
        return cls.at(
            stored.game,
            now,
            id=stored.id,
            mode=stored.mode,
            date=stored.day,
            pack=stored.source.pack,
            difficulty=stored.source.difficulty,
            rankable=stored.rankable and not stored.struck,
            replay=stored.replay,
            **more,
        )


class MoveOut(GameOut):
    result: ResultView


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
        return cls.of(
            stored,
            now,
            rows=[ResultView.at(game, turn) for turn in range(game.turn)],
            unanswered=cut_off and RevealedView.of(cut_off),
            solved=list(map(SolvedOut.model_validate, counts)),
            rivals=[RivalOut.of(r.game, name=r.name, sender=r.is_sender) for r in rivals],
        )
