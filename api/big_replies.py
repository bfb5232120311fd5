"""JSON replies with a long list in them, encoded an item at a time."""

from collections.abc import Iterable, Iterator

from flask import Response
from pydantic import BaseModel

from store.pacing import paced


def json_pieces(head: BaseModel, **lists: Iterable[BaseModel]) -> Iterator[str]:
    """`head`, with the given items in place of those fields."""
    yield (opening := head.model_dump_json(exclude=set(lists), by_alias=True).removesuffix("}"))
    for place, (name, items) in enumerate(lists.items()):
        yield ("," if place or opening != "{" else "") + f'"{name}":['
        for number, item in enumerate(paced(items)):
            yield ("," if number else "") + item.model_dump_json(by_alias=True)
        yield "]"
    yield "}"


def big_reply(head: BaseModel, status: int = 200, **lists: Iterable[BaseModel]) -> Response:
    """For lists of a bounded size. Unlike a stream it is whole before it is sent, or an error."""
    body = b"".join(piece.encode() for piece in json_pieces(head, **lists))
    return Response(body, status, mimetype="application/json")
