"""A player's data as files, written a game at a time."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from typing import Any

from api.schemas.bots import BotOut
from api.schemas.games import FullGameOut
from games.chain.views import ResultView
from games.spreadsheet import as_text
from play import solo
from play.context import Context
from store.users import User

_GAME_COLUMNS = ("id", "mode", "pack", "started_at", "score")
_ROW_COLUMNS = tuple(ResultView.model_fields)


def as_json(context: Context, user: User) -> Iterator[str]:
    account = {"id": user.id, "name": user.name, "created_at": user.created_at, "bests": user.bests}
    reports = [
        {"reason": report.reason, "note": report.note, "guess": report.guess, "at": report.at}
        for report in context.store.reports.by_player(user.id)
    ]
    bots = [
        BotOut.model_validate(bot).model_dump(exclude={"secret"})
        for bot in context.store.bots.of_owner(user.id)
    ]
    yield f'{{"user": {_json(account)},\n"reports": {_json(reports)},\n'
    yield f'"bots": {_json(bots)},\n"games": ['
    for number, game in enumerate(_games(context, user)):
        yield f"{',' if number else ''}\n{_json(game)}"
    yield "\n]}\n"


def as_csv(context: Context, user: User) -> Iterator[str]:
    # The byte-order mark is how Excel knows UTF-8.
    yield "\ufeff" + _csv_line(
        ["player", *(f"game_{c}" for c in _GAME_COLUMNS), "row", *_ROW_COLUMNS]
    )
    for game in _games(context, user):
        about = [user.name, *(game[column] for column in _GAME_COLUMNS)]
        for number, row in enumerate(game["rows"], 1):
            yield _csv_line([*about, number, *(row[column] for column in _ROW_COLUMNS)])
        if not game["rows"]:
            yield _csv_line([*about, *[None] * (1 + len(_ROW_COLUMNS))])


def _games(context: Context, user: User) -> Iterator[dict[str, Any]]:
    """As the API shows them, so that an export gives no open answer away."""
    for stored in context.store.history.games(user.id):
        shown = FullGameOut.whole(solo.settle(context, stored), context.now(), {}, [])
        started_at = stored.game.clock.started_at.isoformat()
        yield {"started_at": started_at, **shown.model_dump(exclude={"solved", "rivals"})}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=lambda moment: moment.isoformat())


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    # Every text is quoted, since some spreadsheets also split on semicolons.
    writer = csv.writer(line, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return line.getvalue()
