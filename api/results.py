"""A class's results as a reply and as a spreadsheet, written a taker at a time."""

from collections.abc import Iterable, Iterator
from datetime import datetime, tzinfo

from flask import Response

from api.big_replies import json_pieces
from api.downloads import CSV_START, csv_line, download, streamed
from games.packs.results import Answer, ResultsView, TakerView, WordView

_COLUMNS = ("name", "started_at", "finished_at", "status", "late", "repeated", "right", "out_of")


def as_json(
    title: str, due: datetime | None, words: list[WordView], takers: Iterable[TakerView]
) -> Response:
    head = ResultsView(title=title, due=due, words=words, players=[])
    return streamed(json_pieces(head, players=takers), "application/json")


def as_csv(
    title: str, words: list[WordView], takers: Iterable[TakerView], zone: tzinfo
) -> Response:
    def lines() -> Iterator[str]:
        yield CSV_START + csv_line([*_COLUMNS, *(word.spelling or word.answer for word in words)])
        for taker in takers:
            times = (_time(moment, zone) for moment in (taker.started_at, taker.finished_at))
            marks = ("yes" if mark else "" for mark in (taker.late, taker.repeated))
            about = [taker.name, *times, taker.status, *marks, taker.right, len(words)]
            unplayed = [""] * (len(words) - len(taker.rows))
            yield csv_line([*about, *map(_cell, taker.rows), *unplayed])

    return download(lines(), "text/csv", f"{title} results", "csv")


def _time(moment: datetime | None, zone: tzinfo) -> str:
    """With no offset, or a spreadsheet would take it for text."""
    return f"{moment.astimezone(zone):%Y-%m-%d %H:%M:%S}" if moment else ""


def _cell(row: Answer | None) -> str:
    """A guess is in capitals, so it cannot be taken for one of our words."""
    if row is None:
        return ""
    return "right" if row.correct else row.guess or "no answer"
