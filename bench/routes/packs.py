"""The largest packs, from a list to a class's results."""

import json
from random import Random
from string import ascii_uppercase
from typing import Any

from api.routes.own_packs import MAX_BODY_BYTES
from bench.routes.copies import copy_game, play_out
from bench.routes.site import PASSWORD, Player, Site
from play.packs.assignments import MOST_ASSIGNMENTS
from play.packs.finding import MOST_CLUES
from play.packs.homework import MOST_TAKERS
from play.packs.making import MOST_PACKS
from seed.other_answers import MOST_OTHER_ANSWERS
from seed.playable import LONGEST_CLUE
from tests.support.workbooks import xlsx

_TEACHERS = _PUPILS = 30
_FULL_PACKS = 10  # the rest of an account's are small, since each is read by itself


def run(site: Site) -> None:
    teacher, rows = site.account("teacher"), longest_rows()
    _preview(site, teacher, rows)
    size = len(json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode())
    has = f"{MOST_CLUES:,} of the longest clues, {size / 2**20:.1f} of {MAX_BODY_BYTES >> 20} MB"
    pack = {"name": "Longest", "clues": rows}
    site.case("POST /packs/check", has, teacher, {"clues": rows})
    site.at_once(8, "POST /packs/check", has, teacher, {"clues": rows})
    overlong = [{"answer": "é" * 300, "clue": "1 Across, " * 140}] * MOST_CLUES
    site.case("POST /packs/check", "rows too long to play", teacher, {"clues": overlong})
    site.ids["pack_id"] = site.case("POST /packs", has, teacher, pack)["id"]
    site.case("PUT /packs/{pack_id}", has, teacher, pack)
    for tail in ("", "/clues.csv"):
        site.case(f"GET /packs/{{pack_id}}{tail}", has, teacher)
        site.at_once(10, f"GET /packs/{{pack_id}}{tail}", has, teacher)
    site.at_once(_PUPILS, "POST /games", has, teacher, {"pack": site.ids["pack_id"]})
    site.case("GET //p/{pack_id}", has)
    _play(site, teacher)
    _homework(site, teacher)
    _full_account(site, teacher)


def longest_rows() -> list[dict[str, Any]]:
    """An emoji in each text makes Python keep all of it at four bytes a character."""
    rng = Random(1)

    def word() -> str:
        return "".join(rng.choices(ascii_uppercase, k=15))

    def text(number: int) -> str:
        return f"😀 {number} {'seed or leaf, ' * 30}"[: LONGEST_CLUE - 1] + "x"

    return [
        {
            "answer": word(),
            "clue": text(n),
            "also": [word() for _ in range(MOST_OTHER_ANSWERS)],
            "source": dict.fromkeys(("title", "author", "date", "number"), text(n)),
        }
        for n in range(MOST_CLUES)
    ]


def _preview(site: Site, teacher: Player, rows: list[dict[str, Any]]) -> None:
    pasted = "\n".join(f"{row['answer']}\t{row['clue']}" for row in rows)
    site.case("POST /packs/preview", f"{MOST_CLUES:,} pasted rows", teacher, {"text": pasted})
    short = {"text": "\n".join(pasted.split("\n")[:30])}
    site.at_once(_TEACHERS, "POST /packs/preview", "lists of 30 words", teacher, short)
    table = [
        ("answer", "clue", "also"),
        *((r["answer"], r["clue"], " ".join(r["also"])) for r in rows),
    ]
    overlong = "answer\tclue\n" + f"{'a' * 500}\t😀{'b ' * 990}\n" * MOST_CLUES
    for note, file, status in (
        ("a workbook", ("a.xlsx", xlsx({"A": table})), 200),
        ("5 MB of rows too long to play", ("a.tsv", overlong.encode()), 200),
        ("4.9 MB of line ends", ("a.csv", b"\r\n" * 2_450_000), 422),
    ):
        site.case("POST /packs/preview", note, teacher, expect=status, files={"file": file})


def _play(site: Site, player: Player) -> None:
    dealt = {"mode": "practice", "pack": site.ids["pack_id"]}
    site.ids["game_id"] = site.case("POST /games", "that pack, no bridges", player, dealt)["id"]
    with site.measuring("POST /games/{game_id}/guesses  that pack, no bridges"):
        for turn in range(3):
            site.send("POST /games/{game_id}/guesses", player, {"turn": turn, "pass": True})
    site.send("POST /games/{game_id}/end", player)
    site.case("POST /games/{game_id}/challenge", "that pack", player)
    bridged = dealt | {"bridges": "given"}
    with site.measuring("POST /games  that pack with bridges, played to its end"):
        model = play_out(site, player, site.send("POST /games", player, bridged), right=False)
    copy_game(site, model, [{}] * 160)
    site.case("POST /games", "that pack with bridges, after 160 games", player, bridged)
    site.case("POST /games", "its missed words", player, dealt | {"missed_in": model["_id"]})
    site.case("GET /packs/{pack_id}/cover", "after 160 games", player)
    site.case("GET /packs")


def _homework(site: Site, teacher: Player) -> None:
    made = site.case("POST /packs/{pack_id}/assignments", "that pack", teacher, {})
    site.ids["assignment_id"] = made["id"]
    device = site.guest()
    take = {"mode": "assignment", "assignment": made["id"], "by_name": True}
    model = play_out(site, device, site.send("POST /games", device, take | {"name": "Ann"}))
    pupils = (f"pupil {n} ".ljust(40, "é") for n in range(MOST_TAKERS - 2))
    copy_game(
        site,
        model,
        (
            {"homework": model["homework"] | {"name": name}, "chain": f"{model['chain']}{name}"}
            for name in pupils
        ),
    )
    has = f"{MOST_TAKERS:,} takers"
    site.case("POST /games", f"the last of {has}, on one device", device, take | {"name": "Zed"})
    ann = {"name": "Ann"}
    site.case("GET /assignments/{assignment_id}", f"{has}, on one device", device, params=ann)
    for tail in ("results", "results.csv"):
        site.case(f"GET /assignments/{{assignment_id}}/{tail}", has, teacher)
    site.case("PATCH /assignments/{assignment_id}", has, teacher, {"due": "2099-07-01T08:00:00Z"})
    site.ids["taker_id"] = model["_id"]
    site.case("DELETE /assignments/{assignment_id}/takers/{taker_id}", has, teacher)


def _full_account(site: Site, teacher: Player) -> None:
    packs, assignments = site.database.own_packs, site.database.assignments
    pack, homework = packs.find_one({"owner": teacher.id}), assignments.find_one()
    small = pack | {"clues": pack["clues"][:50], "size": 50}
    for n in range(1, MOST_PACKS):
        packs.insert_one((pack if n < _FULL_PACKS else small) | {"_id": f"copy{n}"})
    assignments.insert_many(homework | {"_id": f"copy{n}"} for n in range(2, MOST_ASSIGNMENTS))
    site.case("POST /packs/{pack_id}/assignments", f"the {MOST_ASSIGNMENTS:,}th", teacher, {})
    has = f"{MOST_PACKS} packs and {MOST_ASSIGNMENTS:,} assignments"
    site.case("GET /me/packs", has, teacher)
    site.case("GET /me/export.json", f"{has}, 160 of their games", teacher)
    site.case("DELETE /assignments/{assignment_id}", f"{MOST_TAKERS:,} takers", teacher)
    site.case("DELETE /packs/{pack_id}", "", teacher)
    site.case("DELETE /me", has, teacher, {"password": PASSWORD})
