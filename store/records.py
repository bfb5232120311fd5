"""A dataclass as a document, and back.

A field that a document lacks takes its default, and one that the class lacks is passed over. So a
new field with a default needs no migration, and no other code.
"""

from collections.abc import Callable
from datetime import date, timedelta
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from store.types import Document

Record = TypeVar("Record")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def record_from(kind: type[Record], found: Document) -> Record:
    record: Record = _adapter(kind).validate_python({"id": found.get("_id"), **found})
    return record


def document_of(record: object) -> Document:
    document: Document = _storable(_adapter(type(record)).dump_python(record))
    if "id" in document:
        document["_id"] = document.pop("id")
    return document


def _storable(value: Any) -> Any:
    """BSON has no set, plain date or duration."""
    if isinstance(value, dict):
        return {name: _storable(part) for name, part in value.items()}
    if isinstance(value, (list, tuple, frozenset)):
        return list(map(_storable, value))
    if isinstance(value, timedelta):
        return value.total_seconds()
    return value.isoformat() if type(value) is date else value
