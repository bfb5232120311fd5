"""A player's data as files, written a game at a time."""

import json
from collections.abc import Iterator
from typing import Any

from api.big_replies import json_pieces
from api.downloads import CSV_START, csv_line
from api.schemas.accounts import UserOut
from api.schemas.any_game import game_out
from api.schemas.bots import BotOut
from api.schemas.games import RivalsOut
from api.schemas.packs import ClueOut, OwnPackOut
from play import accounts, belongings, solo
from play.context import Context
from play.rivals import Rivals
from seed.clue_list import SOURCE_COLUMNS
from store.bots import Bot
from store.game_document import StoredGame
from store.own_packs import OwnPack
from store.users import User

_GAME_COLUMNS = ("id", "mode", "pack", "started_at", "score")
# Spreadsheets and scripts go by a column's place, so a new one never goes among those released.
_ROW_COLUMNS = (
    *("clue", "col", "overlap", "difficulty", "hints", "answer", "guess", "correct"),
    *("points", "bonus", "time_ms", "left_ms", "spelling"),
)


def as_json(context: Context, user: User) -> Iterator[str]:
    account = {**UserOut.of(user).model_dump(), "created_at": user.created_at}
    yield f'{{"user": {_json(account)}'
    for name, records in belongings.export(context, user.id):
        yield f',\n"{name}": ['
        for number, record in enumerate(records):
            yield ",\n" if number else "\n"
            if isinstance(record, OwnPack):
                head = OwnPackOut.without_clues(record)
                yield from json_pieces(head, clues=map(ClueOut.of, record.clues))
            else:
                yield _json(_shown(context, record))
        yield "]"
    _confirm_whole(context, user)
    yield "}\n"


def as_csv(context: Context, user: User) -> Iterator[str]:
    yield CSV_START + csv_line(
        ["player", *(f"game_{c}" for c in _GAME_COLUMNS), "row", *_ROW_COLUMNS, *SOURCE_COLUMNS]
    )
    for stored in context.store.history.games(user.id):
        game = _shown(context, stored)
        about = [user.name, *(game[column] for column in _GAME_COLUMNS)]
        for number, row in enumerate(game["rows"], 1):
            source = row["source"].values() if row["source"] else [None] * len(SOURCE_COLUMNS)
            yield csv_line([*about, number, *(row[column] for column in _ROW_COLUMNS), *source])
        if not game["rows"]:
            yield csv_line([*about, *[None] * (1 + len(_ROW_COLUMNS) + len(SOURCE_COLUMNS))])
    _confirm_whole(context, user)


def _confirm_whole(context: Context, user: User) -> None:
    """Raises if a deletion or a merge has begun, since it takes records from under the reader."""
    accounts.user_of(context, user.id)


def _shown(context: Context, record: object) -> Any:
    """As the API shows it, so that an export gives no open answer or secret away."""
    if isinstance(record, Bot):
        return BotOut.model_validate(record).model_dump(exclude={"secret"})
    if isinstance(record, StoredGame):
        shown = game_out(solo.settle(context, record), context.now(), {}, Rivals())
        own = shown.model_dump(exclude={"solved", *RivalsOut.model_fields})
        return {"started_at": record.game.clock.started_at.isoformat(), **own}
    return record


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=lambda moment: moment.isoformat())
