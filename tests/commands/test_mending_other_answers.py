import re

import pytest


@pytest.fixture
def import_list(command, tmp_path):
    def run(also="", wordplay=""):
        text = f"answer,clue,wordplay,also\nTIRE,Rubber ring on a wheel,{wordplay},{also}\n"
        (tmp_path / "a.csv").write_text(text)
        return command("seed", tmp_path / "a.csv", "--pack", "One")

    return run


@pytest.fixture
def clue_id(command, import_list):
    import_list()
    return re.search(r"\b[0-9a-f]{16}\b", command("clues", "find", "ring on a wheel"))[0]


@pytest.fixture
def record(context, clue_id):
    return lambda: context.store.clue_edits.by_id([int(clue_id, 16)])[int(clue_id, 16)]


def is_right(player, word):
    game = player.start(pack="One")
    result = player.guess(game, word).json["result"]
    player.post(f"/games/{game['id']}/end")
    assert result["answer"] == "TIRE"
    return result["correct"]


def test_the_host_sees_what_players_agree_on_and_accepts_it(command, players, clue_id, record):
    ann, bob, cy = (players.guest() for _ in range(3))
    for player, word in [(ann, "tyre"), (ann, "tyre"), (bob, "tyre"), (bob, "tube")]:
        assert not is_right(player, word)
    assert "No wrong guess has been made by 3 players" in command("clues", "wrong-guesses")
    is_right(cy, "tyre")
    (line,) = command("clues", "wrong-guesses").splitlines()[1:]
    assert (line.split()[0], line.split()[-2:]) == (clue_id, ["TYRE", "3"])

    command("clues", "fix", clue_id, "--also", "tyre")
    assert record().dealt == 5 and is_right(cy, "tyre")
    assert "TYRE" in command("clues", "find", "TIRE")
    assert "No wrong guess" in command("clues", "wrong-guesses")
    command("clues", "fix", clue_id, "--not-also", "tyre")
    assert not is_right(cy, "tyre")
    command("clues", "dismiss", clue_id)
    assert "No wrong guess" in command("clues", "wrong-guesses", "--min-players", 1)


def test_wrong_guesses_are_bounded_nameless_and_safe_to_note_again(context, database, record):
    for player in range(150):
        for _ in range(2):
            context.store.clues.note_wrong_guess(record().clue, "TYRE", f"player{player}")
    stored = database.clues.find_one({"_id": record().clue.id})
    assert len(set(stored["wrong"])) == len(stored["wrong"]) == 100
    assert "player" not in str(stored)


def test_guesses_at_an_old_wording_do_not_count_against_the_new(command, guest, clue_id):
    is_right(guest, "tube")
    game = guest.guess(guest.start(pack="One"), "tyre").json
    command("clues", "fix", clue_id, "--clue", "Grow weary")
    guest.post(f"/games/{game['id']}/end")
    assert "No wrong guess" in command("clues", "wrong-guesses", "--min-players", 1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--also", "tyres"], "TYRES is not 4 letters long"),
        (["--also", "t1re"], "'T1RE' is not made of the letters"),
        (["--also", "tire"], "the answer itself"),
        (["--not-also", "tube"], "not among the other answers"),
        (["--answer", "wheel", "--also", "tyre"], "TYRE is not 5 letters long"),
    ],
)
def test_a_word_that_cannot_be_listed_changes_nothing(command, clue_id, record, options, cause):
    before = record()
    assert cause in command("clues", "fix", clue_id, "--clue", "Ring", *options, status=1)
    assert record() == before


def test_a_new_wording_keeps_the_list_and_a_new_answer_drops_it(command, clue_id, record):
    command("clues", "fix", clue_id, "--also", "tyre", "--also", "tube")
    command("clues", "fix", clue_id, "--clue", "Rubber ring")
    assert record().clue.also == ("TYRE", "TUBE")
    said = command("clues", "fix", clue_id, "--answer", "tyre", "--also", "tire")
    assert "Dropped with the old answer: TUBE." in said
    assert record().clue.also == ("TIRE",)


def test_importing_again_adds_to_a_list_and_respects_the_hosts_removals(
    command, import_list, clue_id, record
):
    assert "0 added, 1 already known" in import_list("tyre tube", "yes")
    command("clues", "fix", clue_id, "--not-also", "tube")
    import_list("tube hoop")
    assert (record().clue.also, record().clue.wordplay) == (("TYRE", "HOOP"), True)


@pytest.mark.parametrize("name", ["out.csv", "out.tsv"])
def test_an_export_reads_back_with_its_lists(command, import_list, context, tmp_path, name):
    import_list("tyre/tube", "x")
    command("packs", "export", "One", tmp_path / name)
    command("seed", tmp_path / name, "--pack", "Two")
    (clue,) = context.store.packs.clues_of(context.store.packs.named("Two"))
    assert (clue.answer, clue.wordplay, clue.also) == ("TIRE", True, ("TYRE", "TUBE"))
