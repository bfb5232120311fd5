"""One small puzzle of our own in every format, and the same clues as a list."""

import io
import json
import zipfile

from tests.support.puz_writer import write_puz

ROWS = ["COW", "ARE", "BET"]
ACROSS = {
    1: ("COW", "Source of the crème in a café"),
    4: ("ARE", "“We ___ not amused”"),
    5: ("BET", "It’s placed on a horse, hopefully"),
}
DOWN = {
    1: ("CAB", "Ride with a meter"),
    2: ("ORE", "Rock, to a smelter"),
    3: ("WET", "Like fresh paint"),
}
ENTRIES = [
    (number, direction, answer, clue)
    for direction, clues in (("across", ACROSS), ("down", DOWN))
    for number, (answer, clue) in clues.items()
]
PAIRS = sorted((answer, clue) for _, _, answer, clue in ENTRIES)


def puz(title="Tiny", **options):
    clues = [clue for *_, clue in sorted(ENTRIES)]
    return write_puz(ROWS, clues, title=title, author="AcrossWords", **options)


def ipuz(**changes):
    document = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Tiny",
        "author": "AcrossWords",
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 2, 3], [4, 0, 0], [5, 0, 0]],
        "solution": [list(row) for row in ROWS],
        "clues": {
            name: [[number, clue] for number, (_, clue) in clues.items()]
            for name, clues in (("Across", ACROSS), ("Down", DOWN))
        },
    }
    return json.dumps(document | changes, ensure_ascii=False, indent=1)


def xd():
    clues = (f"{way[0].upper()}{n}. {clue} ~ {answer}" for n, way, answer, clue in ENTRIES)
    return "\n".join(["Title: Tiny", "Author: AcrossWords", "", "", *ROWS, "", "", *clues, ""])


def across_text():
    sections = {
        "TITLE": ["Tiny"],
        "AUTHOR": ["AcrossWords"],
        "SIZE": ["3x3"],
        "GRID": ROWS,
        "ACROSS": [clue for _, clue in ACROSS.values()],
        "DOWN": [clue for _, clue in DOWN.values()],
    }
    body = (
        f"<{tag}>\n" + "".join(f"\t{line}\n" for line in lines) for tag, lines in sections.items()
    )
    return "<ACROSS PUZZLE>\n" + "".join(body)


def jpz():
    cells = "".join(
        f'<cell x="{x}" y="{y}" solution="{letter}"/>\n'
        for y, row in enumerate(ROWS, 1)
        for x, letter in enumerate(row, 1)
    )
    words = "".join(
        f'<word id="Across{n}" x="1-3" y="{n}"/><word id="Down{n}" x="{n}" y="1-3"/>\n'
        for n in (1, 2, 3)
    )
    lists = "".join(
        f"<clues><title><b>{name}</b></title>\n"
        + "".join(
            f'<clue word="{name}{place}" number="{number}">{clue}</clue>\n'
            for place, (number, (_, clue)) in enumerate(clues.items(), 1)
        )
        + "</clues>"
        for name, clues in (("Across", ACROSS), ("Down", DOWN))
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<crossword-compiler><rectangular-puzzle>'
        "<metadata><title>Tiny</title><creator>AcrossWords</creator></metadata>"
        f'<crossword><grid width="3" height="3">{cells}</grid>{words}{lists}</crossword>'
        "</rectangular-puzzle></crossword-compiler>"
    )


def clue_list():
    return "answer,clue\n" + "".join(f'{answer},"{clue}"\n' for answer, clue in PAIRS)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


TEXT_FORMATS = {"ipuz": ipuz, "xd": xd, "txt": across_text, "jpz": jpz}
