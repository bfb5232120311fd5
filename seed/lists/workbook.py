"""Excel and OpenDocument workbooks."""

import json
from dataclasses import replace
from itertools import chain

from puz_parser.puzzle import PuzzleError
from seed.confinement import TooCostlyError, run_confined
from seed.lists.reader import read_list
from seed.lists.rows import ClueList

OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_WAY_OUT = "save it as CSV and import that"


def read_workbook(data: bytes) -> ClueList:
    """Every sheet with a header; or if none has one, every sheet of pairs."""
    sheets = {name: text for name, text in _sheets(data).items() if text.strip()}
    lists, faults = {}, []
    for name, text in sheets.items():
        try:
            lists[name] = read_list(text, separator="\t" if "\t" in text else None)
        except PuzzleError as error:
            faults.append(str(error))
    if not lists:
        raise PuzzleError(faults[0] if faults else "the workbook is empty")
    best = max(map(_standing, lists.values()))
    taken = {name: listed for name, listed in lists.items() if _standing(listed) == best}
    warnings = [warning for listed in taken.values() for warning in listed.warnings]
    if len(taken) > 1:
        warnings.append(f"these sheets were read as one list: {_names(list(taken))}")
    if left_out := [name for name in sheets if name not in taken]:
        warnings.append(
            f"these sheets have no header or no rows, so were left out: {_names(left_out)}"
        )
    return replace(
        next(iter(taken.values())),
        rows=chain.from_iterable(listed.rows for listed in taken.values()),
        is_order_unsure=any(listed.is_order_unsure for listed in taken.values()),
        warnings=tuple(dict.fromkeys(warnings)),
    )


def _sheets(data: bytes) -> dict[str, str]:
    try:
        sheets: dict[str, str] | str = json.loads(run_confined("seed.lists.sheets", data))
    except TooCostlyError:
        raise PuzzleError(f"the workbook is too large or too damaged to read; {_WAY_OUT}") from None
    if isinstance(sheets, str) and sheets.startswith("Cell limit exceeded"):
        raise PuzzleError("a sheet has a cell far from the rest; copy its list into a new workbook")
    if isinstance(sheets, str):
        raise PuzzleError(f"this is not a workbook that can be read ({sheets}); {_WAY_OUT}")
    return sheets


def _standing(listed: ClueList) -> tuple[bool, bool]:
    return not listed.lacks, listed.has_header


def _names(sheets: list[str]) -> str:
    return ", ".join(repr(name[:40]) for name in sheets[:20])
