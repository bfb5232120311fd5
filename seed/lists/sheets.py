"""Print the sheets of the workbook on standard input as JSON: each name with its rows as TSV.

This runs confined, since the library makes room for every cell up to the furthest one used.
"""

import csv
import io
import json
import sys
from collections.abc import Sequence

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from seed.confinement import confine_this_process


def _sheets(data: bytes) -> dict[str, str]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    return {
        sheet.name: _as_text(book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False))
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    }


def _as_text(rows: Sequence[Sequence[object]]) -> str:
    """A line a row, so that line numbers are the sheet's own."""
    # A stray cell may lie a million empty rows down.
    table = [list(map(_as_shown, row)) if row.count("") < len(row) else () for row in rows]
    if all(sum(map(bool, row)) < 2 for row in table if row):
        return "\n".join(map("".join, table))
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows(table)
    return text.getvalue()


def _as_shown(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return str(cell).replace("\n", " ").replace("\r", " ").replace("\t", " ")


if __name__ == "__main__":
    confine_this_process()
    try:
        print(json.dumps(_sheets(sys.stdin.buffer.read())))
    except CalamineError as error:
        print(json.dumps(str(error)[:100]))
