"""Where a clue came from, and taking a puzzle out again."""

import csv
import io
import json

import pytest

from games.chain.row import Credit, Row
from store.clue_document import new_clue
from tests.support import samples
from tests.support.chains import lines_up

ONLY_IN_TINY = "Like fresh paint"


@pytest.fixture
def seed(command, tmp_path):
    def run(name, text, *options):
        (tmp_path / name).write_text(text, "utf-8")
        return command("seed", tmp_path / name, *options)

    return run


@pytest.fixture
def remove(command):
    def run(title):
        puzzle_id = command("puzzles", "list", title).splitlines()[1].split()[0]
        return command("puzzles", "remove", puzzle_id, "--yes")

    return run


@pytest.fixture
def record(context):
    def of(answer, pack=""):
        id_ = new_clue(answer, dict(samples.PAIRS)[answer], 1, pack).id
        return context.store.clue_edits.by_id([id_])[id_]

    return of


def test_a_source_is_printed_found_dealt_and_exported(command, seed, guest):
    printed = seed("a.ipuz", samples.ipuz(date="01/09/2016"), "--pack", "Farm", "--json")
    credit = {"title": "Tiny", "author": "AcrossWords", "date": "2016-01-09"}
    assert json.loads(printed.splitlines()[0])["source"] == credit | {"number": "1-Across"}
    assert "Tiny, AcrossWords, 2016-01-09, 3-Down" in command("clues", "find", ONLY_IN_TINY)
    row = guest.finish("r", mode="practice", pack="Farm")["rows"][0]
    number = next(f"{n}-{way.title()}" for n, way, a, _ in samples.ENTRIES if a == row["answer"])
    assert row["source"] == credit | {"number": number}
    header, first, *_ = csv.reader(io.StringIO(guest.get("/me/export.csv").text))
    assert header[-4:] == ["source_title", "source_author", "source_date", "source_number"]
    assert first[-4:] == [*credit.values(), number]


def test_an_export_reads_back_with_its_sources(command, seed, remove, record):
    seed("a.ipuz", samples.ipuz(title="=Tiny, too"), "--pack", "Farm")
    seed("a.csv", command("packs", "export", "Farm"), "--pack", "Copy")
    assert record("WET", "copy").clue.source == Credit("=Tiny, too", "AcrossWords", "", "3-Down")
    assert "6 clues taken out" in remove("Copy")
    assert record("WET", "farm").in_play


def test_a_stored_clue_gains_its_source_and_stays_for_its_list(seed, remove, record):
    seed("a.csv", f"answer,clue\nwet,{ONLY_IN_TINY}")
    assert "5 added, 1 already known" in seed("a.ipuz", samples.ipuz())
    assert record("WET").clue.source.number == "3-Down"
    assert "Kept 1 clue" in remove("Tiny")
    assert (record("WET").in_play, record("WET").clue.source) == (True, None)


def test_a_clue_from_before_sources_were_kept_can_be_removed(seed, remove, record, database):
    seed("a.ipuz", samples.ipuz())
    database.clues.update_many({}, {"$unset": {"sources": ""}})
    assert "0 added, 6 already known" in seed("a.xd", samples.xd())
    assert "6 clues taken out" in remove("Tiny")


@pytest.mark.parametrize("together", [True, False])
def test_a_shared_clue_passes_to_the_other_puzzle(
    command, seed, remove, record, tmp_path, together
):
    other = samples.ipuz(title="Other", clues={"Across": [[1, samples.ACROSS[1][1]]]})
    for name, text in (("a.ipuz", samples.ipuz()), ("a.xd", samples.xd()), ("b.ipuz", other)):
        (tmp_path / name).write_text(text, "utf-8") if together else seed(name, text)
    command("seed", tmp_path)
    assert len(command("puzzles", "list").splitlines()) == 3  # one puzzle in two formats
    assert "5 clues taken out" in remove("Tiny")
    assert (record("COW").in_play, record("COW").clue.source.title) == (True, "Other")
    assert "No clue matches" in command("clues", "find", ONLY_IN_TINY)
    remove("Other")
    assert not record("COW").in_play and "No puzzle has been" in command("puzzles", "list")


def test_the_banks_own_clue_is_neither_credited_nor_removed(context, small_bank, seed, remove):
    cab = new_clue("CAB", dict(samples.PAIRS)["CAB"], 1)
    context.store.clues.replace_bank([*small_bank, cab])
    seed("a.ipuz", samples.ipuz())
    assert cab in context.store.clues.built_in()
    assert "Kept 1 clue" in remove("Tiny")
    assert cab in context.store.clues.built_in()


def test_a_pack_is_recounted_and_an_import_brings_back_all_but_the_retired(
    context, command, seed, remove, record
):
    seed("a.ipuz", samples.ipuz(title=""), "--pack", "Farm")
    command("clues", "retire", f"{record('WET', 'farm').clue.id:016x}")
    remove("(a.ipuz)")
    assert context.store.packs.named("Farm").clues == 0
    assert "5 added" in seed("a.ipuz", samples.ipuz(title=""), "--pack", "Farm")
    assert context.store.packs.named("Farm").clues == 5


def test_its_clues_leave_the_chains_that_were_dealt(context, small_bank, seed, remove, record):
    seed("a.ipuz", samples.ipuz())
    wet = Row(record("WET").clue)
    after = next(clue for clue in small_bank if clue.answer.startswith("T"))
    context.store.chains.ensure("link", lambda: [wet, wet.followed_by(after)])
    assert "in 1 chain" in remove("Tiny")
    rows = context.store.chains.rows("link")
    assert all(map(lines_up, rows, rows[1:])) and wet.clue.id not in [row.clue.id for row in rows]


def test_removing_asks_first_and_needs_a_real_id(command, seed, record):
    seed("a.ipuz", samples.ipuz())
    puzzle_id = command("puzzles", "list").splitlines()[1].split()[0]
    assert "Remove Tiny and its 6 clues?" in command(
        "puzzles", "remove", puzzle_id, typed="n", status=1
    )
    assert record("WET").in_play
    assert "puzzles list" in command("puzzles", "remove", "Tiny", status=1)
