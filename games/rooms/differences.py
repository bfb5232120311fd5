"""What changed between two JSON values, as new values by dotted path."""

from collections.abc import Iterator
from typing import Any

Change = tuple[str, Any]


def changed_fields(old: dict[str, Any], new: dict[str, Any], prefix: str = "") -> Iterator[Change]:
    """Of the fields that `new` has. Setting each path in turn makes `old` agree with it."""
    for name, value in new.items():
        if name not in old:
            yield f"{prefix}{name}", value
        elif old[name] is not value and old[name] != value:
            yield from _changes(old[name], value, f"{prefix}{name}")


def _changes(old: Any, new: Any, path: str) -> Iterator[Change]:
    """A list may grow, by an index past its end. Whatever has lost something is sent whole."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        inner = list(changed_fields(old, new, f"{path}."))
    elif isinstance(old, list) and isinstance(new, list) and 0 < len(old) <= len(new):
        inner = [
            change
            for index, (was, now) in enumerate(zip(old, new, strict=False))
            if was is not now and was != now
            for change in _changes(was, now, f"{path}.{index}")
        ]
        inner += ((f"{path}.{index}", new[index]) for index in range(len(old), len(new)))
    else:
        yield path, new
        return
    # When most of an object has changed, its fields' paths would outweigh it.
    is_mostly_new = isinstance(new, dict) and len(inner) > max(len(new) // 2, 3) and _is_flat(new)
    yield from [(path, new)] if is_mostly_new else inner


def _is_flat(value: dict[str, Any]) -> bool:
    return not any(isinstance(field, (dict, list)) and field for field in value.values())
