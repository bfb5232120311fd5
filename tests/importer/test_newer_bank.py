from dataclasses import replace

import pytest

from games.chain.bank import ClueQuery
from seed.bank import ensure_bank
from store.clue_document import new_clue
from store.store import Store

OAK, ELM, ASH = (
    new_clue("OAK", "Acorn tree", 1),
    new_clue("ELM", "Shade tree", 1),
    new_clue("ASH", "Bat tree", 1),
)


@pytest.fixture
def store(database):
    return Store(database)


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
