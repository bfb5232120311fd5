"""A solo game as its player sees it."""

import datetime as dt
from collections.abc import Mapping
from typing import Any, Self

from pydantic import BaseModel, Field

from api.schemas.common import Out
from api.schemas.modes import ModeName
from games.chain.views import PlayView, ResultView, RevealedView, RivalRowView, RivalView
from games.summit.views import RivalTurnView
from play.rivals import TAKERS_A_PAGE, Rival, Rivals
from store.clue_edits import ClueRecord
from store.game_document import Homework, StoredGame
from store.pacing import paced


class SolvedOut(Out):
    plays: int = 0
    solved: int = 0


class RivalOut(RivalView):
    name: str | None = Field(description="An account's name, a guest's nickname, or null.")
    guest: bool
    sender: bool = Field(description="Whether this game answers their link, or theirs answers its.")
    rows: list[RivalTurnView | RivalRowView]

    @classmethod
    def shown(cls, rival: Rival) -> Self:
        game, user = rival.game, rival.user
        out = cls.of(game, name=user.known_as, guest=not user.name, sender=rival.is_sender)
        if not game.climb:
            return out
        rows = [RivalTurnView.played(game, turn, row) for turn, row in enumerate(out.rows)]
        return out.model_copy(update={"rows": rows})


class RivalsIn(BaseModel):
    page: int = Field(default=0, ge=0, le=10_000, description=f"Of {TAKERS_A_PAGE} takers each.")


class RivalsOut(Out):
    rivals: list[RivalOut] = Field(
        description="Senders, the latest first; then takers, the best first."
    )
    takers: int | None = Field(description="How many took this game's link. Null if it has none.")
    more_rivals: bool = Field(description="Whether /rivals has a next page.")

    @classmethod
    def listing(cls, rivals: Rivals, page: int = 0) -> Self:
        shown = list(map(RivalOut.shown, paced(rivals.shown)))
        more = (rivals.takers or 0) > (page + 1) * TAKERS_A_PAGE
        return cls(rivals=shown, takers=rivals.takers, more_rivals=more)


class GameOut(PlayView):
    id: str
    mode: ModeName
    date: dt.date
    pack: str | None = Field(description="Its name.")
    pack_id: str | None
    total: int | None = Field(description="How many rows it asks, where bridges are given.")
    assignment: Homework | None
    listed: bool = Field(description="It is homework, and in the results of whoever set it.")
    difficulty: int | None = Field(description="The one that its player chose, if any.")
    rankable: bool = Field(description="It counts for bests, and for boards if by an account.")
    replay: bool = Field(description="Its player had met this chain before.")
    struck: bool = Field(description="The host took it off the boards.")

    @classmethod
    def of(cls, stored: StoredGame, now: dt.datetime, **more: Any) -> Self:
        return cls.at(
            stored.game,
            now,
            id=stored.id,
            mode=stored.mode,
            date=stored.day,
            pack=stored.source.pack,
            pack_id=stored.source.pack_id,
            total=len(stored.source.planned) or None,
            assignment=stored.homework,
            listed=stored.handed_to is not None,
            difficulty=stored.source.difficulty,
            rankable=stored.rankable and not stored.struck,
            replay=stored.replay,
            struck=stored.struck,
            **more,
        )


class MoveOut(GameOut):
    result: ResultView


class FullGameOut(GameOut, RivalsOut):
    rows: list[ResultView]
    unanswered: RevealedView | None = Field(
        description="The row that was open when the game ended."
    )
    solved: list[SolvedOut] = Field(description="Once over: how all players fare on each row.")

    @classmethod
    def whole(
        cls,
        stored: StoredGame,
        now: dt.datetime,
        records: Mapping[int, ClueRecord],
        rivals: Rivals,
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
            **dict(RivalsOut.listing(rivals)),
        )
