from dataclasses import replace

import pytest

from games.chain.bank import ClueQuery
from seed.bank import ensure_bank
from store.clue_document import new_clue
from store.reports import Report
from store.store import Store

OAK, ELM, ASH = (
    new_clue("OAK", "Acorn tree", 1),
    new_clue("ELM", "Shade tree", 1),
    new_clue("ASH", "Bat tree", 1),
)


@pytest.fixture
def store(real_database):
    """What is in memory starts empty, so it never meets a newer bank."""
    return Store(real_database)


@pytest.fixture
def start_with(store, tmp_path):
    def start(*clues):
        lines = [("answer", "clue", "difficulty", "wordplay", "also")] + [
            (c.answer, c.text, str(c.difficulty), "yes" * c.wordplay, " ".join(c.also))
            for c in clues
        ]
        (tmp_path / "a.tsv").write_text("\n".join(map("\t".join, lines)))
        return ensure_bank(store, tmp_path)

    return start


def dealt(store):
    pages = store.clue_indexes.classic().pages(ClueQuery(), 0)
    return {(clue.answer, clue.text, clue.difficulty) for page in pages for clue in page}


def test_a_newer_bank_adds_regrades_and_withdraws_but_keeps_imports_and_counts(store, start_with):
    start_with(OAK, ELM)
    store.clues.add_imported([new_clue("FIR", "Cone tree", 2)], "")
    store.clues.count_plays("game", solved=[OAK.id], missed=[ELM.id], cut_off=[])
    assert start_with(new_clue("OAK", "Acorn tree", 3), ASH) == [ASH]
    assert dealt(store) == {
        ("OAK", "Acorn tree", 3),
        ("ASH", "Bat tree", 1),
        ("FIR", "Cone tree", 2),
    }
    records = store.clue_edits.by_id([OAK.id, ELM.id])
    assert (records[OAK.id].solved, records[ELM.id].dealt) == (1, 1)


def test_a_newer_bank_changes_wordplay_and_other_answers_but_not_of_a_reworded_clue(
    store, start_with
):
    start_with(OAK, replace(ELM, wordplay=True, also=("FIG",)), ASH)
    store.clues.count_plays("game", solved=[OAK.id], missed=[], cut_off=[])
    store.clue_edits.reword(ASH.id, "ASPEN", "Trembling tree")
    oak, ash = (replace(clue, wordplay=True, also=("FIR", "YEW")) for clue in (OAK, ASH))
    assert start_with(oak, ELM, ash) == []
    records = store.clue_edits.by_id([OAK.id, ELM.id, ASH.id])
    assert (records[OAK.id].clue, records[OAK.id].solved) == (oak, 1)
    assert records[ELM.id].clue == ELM
    assert records[ASH.id].clue == replace(ASH, answer="ASPEN", text="Trembling tree")


def test_an_older_program_does_not_bring_its_bank_back(store, start_with):
    for bank in ([OAK], [ELM], [OAK]):
        start_with(*bank)
    assert dealt(store) == {("ELM", "Shade tree", 1)}


def test_a_clue_that_the_host_also_imported_outlives_the_bank(store, start_with):
    start_with(OAK)
    assert store.clues.add_imported([OAK], "") == []
    start_with(ELM)
    assert ("OAK", "Acorn tree", 1) in dealt(store)


def test_the_hosts_decisions_outlive_a_newer_bank_and_a_new_import(store, start_with):
    start_with(OAK, ELM, ASH)
    store.clue_edits.reword(OAK.id, "OAK", "Mighty tree")
    store.clue_edits.retire(ELM.id)
    store.clue_edits.grade(ASH.id, 3)
    start_with(*(new_clue(clue.answer, clue.text, 2) for clue in (OAK, ELM, ASH)))
    store.clues.add_imported([OAK, ELM, new_clue("OAK", "Mighty tree", 1)], "")
    assert dealt(store) == {("OAK", "Mighty tree", 2), ("ASH", "Bat tree", 3)}


def test_the_hosts_own_wording_stays_when_the_bank_drops_the_clue_that_it_mended(store, start_with):
    start_with(OAK, ELM)
    for clue in (OAK, ELM):
        store.clue_edits.reword(clue.id, clue.answer, f"My {clue.text}")
    store.clue_edits.retire(ELM.id)
    start_with(ASH)
    assert dealt(store) == {("OAK", "My Acorn tree", 1), ("ASH", "Bat tree", 1)}


def test_a_changed_bank_keeps_the_counts_reports_and_fixes_of_its_unchanged_clues(
    store, start_with, clock
):
    start_with(OAK, ELM)
    store.clues.count_plays("game", solved=[OAK.id], missed=[], cut_off=[])
    store.clues.note_wrong_guess(OAK, "FIR", "ann")
    store.reports.put(report := Report(OAK.id, "ann", "wrong", "", "FIR", clock.now()))
    store.clue_edits.grade(OAK.id, 3)
    store.clue_edits.add_also(OAK.id, "YEW")
    start_with(replace(OAK, wordplay=True), new_clue("ELM", "Tree on a street", 1), ASH)
    ((record, guesses),) = store.clue_edits.wrongly_guessed(1)
    assert record.clue == replace(OAK, difficulty=3, wordplay=True, also=("YEW",))
    assert (record.dealt, record.solved, guesses) == (1, 1, {"FIR": 1})
    assert store.reports.all() == [report]


def test_the_hosts_other_answers_and_a_newer_banks_both_apply(store, start_with):
    store.clues.add_imported([replace(OAK, also=("BOX",))], "")
    start_with(replace(OAK, also=("FIR", "FIG")))
    store.clue_edits.remove_also(OAK.id, "FIR")
    store.clue_edits.add_also(OAK.id, "YEW")
    start_with(replace(OAK, also=("FIR", "BAY")))
    assert store.clue_edits.by_id([OAK.id])[OAK.id].clue.also == ("BAY", "BOX", "YEW")


def test_a_list_imported_again_reaches_a_reworded_clue_but_not_one_with_a_new_answer(store):
    store.clues.add_imported([OAK, ELM], "")
    store.clue_edits.reword(OAK.id, "OAK", "Mighty tree")
    store.clue_edits.reword(ELM.id, "BEECH", "Shade tree")
    again = (new_clue("OAK", "Mighty tree", 1), ELM)
    assert store.clues.add_imported([replace(clue, also=("YEW",)) for clue in again], "") == []
    records = store.clue_edits.by_id([OAK.id, ELM.id])
    assert (records[OAK.id].clue.also, records[ELM.id].clue.also) == (("YEW",), ())
