import io

import pytest

from api.factory import create_app
from api.settings import Settings
from seed import confinement
from seed.preview.reading import read_upload
from store.connection import in_memory
from store.migrations import migrate
from tests.support import samples
from tests.support.players import Players, refusal
from tests.support.workbooks import xlsx


@pytest.fixture
def database():
    """Nothing is stored, so one database will do."""
    database = in_memory()
    migrate(database)
    return database


def upload(player, name, content, **fields):
    data = {"file": (io.BytesIO(content), name), **fields}
    return player.send("POST", "/packs/preview", data=data)


def test_a_pasted_list_comes_back_row_by_row_with_the_reasons(guest):
    clue = "x < y, and a <b> tag"
    text = f"1. house - {clue}\n2. R&B - Music with a lot of soul\n3. hen\n4. House - {clue}"
    reply = guest.post("/packs/preview", text=text).json
    assert reply.pop("clues") == [
        {
            "answer": "HOUSE",
            "spelling": None,
            "clue": clue,
            "difficulty": 1,
            "source": None,
            "also": [],
            "line": 1,
        }
    ]
    assert [(row["line"], row["answer"], row["reason"]) for row in reply.pop("skipped")] == [
        (2, "R&B", "the answer has characters other than A to Z"),
        (3, "hen", "there is no clue"),
        (4, "HOUSE", "it repeats line 1"),
    ]
    assert reply == {"warnings": [], "title": None, "can_swap": True, "encoding": None}


def test_a_puzzle_suggests_its_title_and_credits_its_clues(guest):
    reply = upload(guest, "a.ipuz", samples.ipuz(date="01/09/2016").encode()).json
    assert sorted((row["answer"], row["clue"]) for row in reply["clues"]) == samples.PAIRS
    credit = {"title": "Tiny", "author": "AcrossWords", "date": "2016-01-09", "number": "1-Across"}
    assert (reply["clues"][0]["source"], reply["clues"][0]["line"]) == (credit, None)
    assert (reply["title"], reply["can_swap"]) == ("Tiny", False)


def test_a_files_encoding_and_order_can_be_overruled(guest):
    reply = upload(guest, "a.txt", "café\tcoffee".encode("cp850"), encoding="cp850", swap="true")
    assert [(row["answer"], row["clue"]) for row in reply.json["clues"]] == [("COFFEE", "café")]
    assert (reply.json["encoding"], reply.json["warnings"]) == ("cp850", [])


def test_a_workbook_is_read_too(guest):
    reply = upload(guest, "a.xlsx", xlsx({"A": [["word", "hint"], ["hen", "Layer"]]}))
    assert [(row["answer"], row["line"]) for row in reply.json["clues"]] == [("HEN", 2)]


def test_guesses_are_said_in_the_pages_words():
    preview = read_upload("café\tcoffee\nthé\ttea".encode("cp1252"), "a.txt", None, False)
    assert preview.encoding and len(preview.warnings) == 2
    assert "Swap columns" in preview.warnings[1] and "--" not in "".join(preview.warnings)


def test_an_archive_gives_what_it_can_and_names_the_rest():
    data = samples.zipped({"a.puz": samples.puz(), "b.puz": samples.puz()[:60]})
    preview = read_upload(data, "all.zip", None, False)
    assert len(preview.rows) == 6
    assert preview.warnings == ["b.puz could not be read: the file ends inside its grid."]


def test_too_many_rows_are_refused_and_never_cut():
    assert len(read_upload(b"hen\tLays eggs\n" * 2000, "", None, False).rows) == 2000
    refused = read_upload(b"hen\tLays eggs\n" * 2001, "", None, False)
    assert "2,001 rows" in refused.message and "at most 2,000" in refused.message


def test_what_cannot_be_read_is_refused_with_the_cause(guest, players):
    broken = upload(guest, "a.puz", samples.puz()[:60])
    assert refusal(broken) == (422, "unreadable") and "inside its grid" in broken.json["error"]
    assert refusal(guest.post("/packs/preview")) == (400, "invalid_request")
    assert "not a text encoding" in upload(guest, "a", b"a", encoding="rot13").json["error"]
    assert players.stranger().post("/packs/preview", text="hen").status_code == 401


@pytest.mark.parametrize("over", [1, 100_000])
def test_a_file_over_five_megabytes_is_refused_unread(guest, over):
    reply = upload(guest, "a.csv", b"a" * (5 * 2**20 + over))
    assert (reply.status_code, reply.json["error"]) == (413, "A file may be at most 5 MB.")


def test_a_reader_that_runs_out_of_time_is_stopped(guest, monkeypatch):
    monkeypatch.setattr(confinement, "WALL_SECONDS", 0.001)
    assert refusal(guest.post("/packs/preview", text="hen")) == (422, "too_costly")


def test_an_upload_that_gets_no_turn_is_told_to_try_again(context, monkeypatch):
    monkeypatch.setattr(confinement, "AT_ONCE", 0)
    monkeypatch.setattr(confinement, "WAIT_SECONDS", 0)
    guest = Players(create_app(context, Settings(rate_limits=False)), context).guest()
    reply = guest.post("/packs/preview", text="hen")
    assert refusal(reply) == (429, "busy") and reply.headers["Retry-After"]


def test_the_host_can_turn_it_off(context):
    closed = Players(create_app(context, Settings(rate_limits=False, pack_making=False)), context)
    assert refusal(closed.guest().post("/packs/preview", text="hen")) == (403, "packs_off")
