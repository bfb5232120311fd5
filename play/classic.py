"""Classic: against the clock, dealt as it goes."""

from dataclasses import replace
from datetime import date

from pydantic import BaseModel, Field

from games.chain.seen import SeenClues
from games.names import LONGEST_NAME
from play.context import Context
from play.errors import NotFoundError
from play.starting import Started, begin, new_game
from store.game_document import RowSource

# A hundred games of 20 rows. A game in play holds their ids, in 16 kB.
_CLUES_AVOIDED = 2000
_GAMES_LOOKED_BACK = 150


class Options(BaseModel):
    pack: str | None = Field(
        default=None, max_length=5 * LONGEST_NAME, description="Classic or practice: a pack's name."
    )
    difficulty: int | None = Field(
        default=None, strict=True, ge=1, le=3, description="Classic, then unranked, or practice."
    )


def start(context: Context, player: str, today: date, options: Options) -> Started:
    new = new_game(context, player, "classic", today, row_source(context, player, options))
    rankable = options.pack is None and options.difficulty is None
    return begin(context, replace(new, rankable=rankable))


def row_source(context: Context, player: str, options: Options) -> RowSource:
    pack = None if options.pack is None else context.store.packs.named(options.pack)
    if options.pack is not None and pack is None:
        raise NotFoundError("pack_not_found", "There is no pack of that name.")
    seen = context.store.history.recent_clues(player, _CLUES_AVOIDED, _GAMES_LOOKED_BACK)
    return RowSource(
        pack=pack.name if pack else None, difficulty=options.difficulty, seen=SeenClues.of(seen)
    )
