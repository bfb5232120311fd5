"""Classic: against the clock, dealt as it goes."""

from dataclasses import replace
from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from games.chain.seen import SeenClues
from games.names import LONGEST_NAME
from play.context import Context
from play.packs import finding, planning
from play.starting import Started, begin, new_game
from store.game_document import RowSource

# A hundred games of 20 rows. A game in play holds their ids, in 16 kB.
_CLUES_AVOIDED = 2000
_GAMES_LOOKED_BACK = 150


class Options(BaseModel):
    pack: str | None = Field(
        default=None,
        max_length=5 * LONGEST_NAME,
        description="Classic or practice: a listed pack's name, or any pack's id.",
    )
    bridges: Literal["given"] | None = Field(
        default=None,
        description="With a pack: ask only its words, and give the rows that link them.",
    )
    difficulty: int | None = Field(
        default=None, strict=True, ge=1, le=3, description="Classic, then unranked, or practice."
    )


def start(context: Context, player: str, today: date, options: Options) -> Started:
    new = new_game(context, player, "classic", today, row_source(context, player, options))
    rankable = options.pack is None and options.difficulty is None
    return begin(context, replace(new, rankable=rankable))


def row_source(context: Context, player: str, options: Options) -> RowSource:
    pack = None if options.pack is None else finding.find(context, options.pack)
    source = RowSource(pack=pack.name, pack_id=pack.id) if pack else RowSource()
    if pack and options.bridges:
        return replace(source, planned=tuple(planning.rows_from(context, pack, player)))
    seen = context.store.history.recent_clues(player, _CLUES_AVOIDED, _GAMES_LOOKED_BACK)
    return replace(source, difficulty=options.difficulty, seen=SeenClues.of(seen))
