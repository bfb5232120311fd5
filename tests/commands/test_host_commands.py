import re

from tests.support import samples
from tests.support.players import PASSWORD
from tests.support.processes import ROOT


def id_in(output):
    return re.search(r"\b[0-9a-f]{16}\b", output)[0]


def test_importing_twice_adds_nothing(command, database):
    example = ROOT / "examples" / "starter.puz"
    assert "10 added, 0 already known" in command("seed", example)
    assert "0 added, 10 already known" in command("seed", example)
    expected = {"length": 5, "prefixes": ["O", "OP", "OPE"], "suffixes": ["A", "RA", "ERA"]}
    assert database.clues.find_one({"answer": "OPERA"}).items() >= expected.items()


def test_a_pack_is_listed_exported_and_removed(command, tmp_path):
    source, exported = tmp_path / "in.csv", tmp_path / "out.csv"
    source.write_text(samples.clue_list() + "SUM,=1+1 gives one\n", "utf-8")
    command("seed", source, "--pack", "[b]Year 5")
    assert re.search(r"\[b\]Year 5 +7", command("packs", "list"))
    assert "[b]Year 5" in command("clues", "find", "SUM")
    command("packs", "export", "[B]YEAR 5", exported)
    assert "'=1+1" in exported.read_text("utf-8")
    assert "0 added, 7 already known" in command("seed", exported, "--pack", "[b]year 5")
    command("packs", "remove", "[b]Year 5", typed="n\n", status=1)
    command("packs", "remove", "[b]Year 5", "--yes")
    assert "no pack named" in command("packs", "export", "[b]Year 5", status=1)
    assert "7 added" in command("seed", source, "--pack", "[b]Year 5")


def test_a_reported_clue_is_fixed_then_retired_with_no_restart(command, guest, tmp_path):
    (tmp_path / "a.csv").write_text("answer,clue\nOTTER,River dog\n")
    command("seed", tmp_path / "a.csv", "--pack", "One")
    game = guest.finish("w", pack="One")
    guest.post(f"/games/{game['id']}/reports", turn=0, reason="wrong", note="Not a dog\x1b[2J")
    reports = command("clues", "reports")
    assert "wrong (guessed QQQQQ): Not a dog\\x1b[2J" in reports

    assert "refers to another" in command(
        "clues", "fix", id_in(reports), "--clue", "See 7-Down", status=1
    )
    command("clues", "fix", id_in(reports), "--clue", "River weasel")
    assert guest.start(pack="One")["current"]["clue"] == "River weasel"
    assert guest.look(game)["rows"][0]["clue"] == "River dog"
    assert "No clue has been reported" in command("clues", "reports")

    command("clues", "retire", id_in(command("clues", "find", "weasel")))
    assert guest.start(pack="One")["current"]["clue"] != "River weasel"
    command("clues", "restore", id_in(reports))
    assert guest.start(pack="One")["current"]["clue"] == "River weasel"


def test_regrading_shows_its_changes_first(command, context, small_bank):
    tough, seldom, fine = [clue for clue in small_bank if clue.difficulty == 1][:3]
    for game in range(30):
        missed = [tough.id, seldom.id] if game < 29 else [tough.id]
        context.store.clues.count_plays(str(game), solved=[fine.id], missed=missed, cut_off=[])
    assert command("clues", "least-solved").splitlines()[1].split()[1] == tough.answer

    def difficulties():
        records = context.store.clue_edits.by_id(clue.id for clue in (tough, seldom, fine))
        return [records[clue.id].clue.difficulty for clue in (tough, seldom, fine)]

    assert tough.answer in command("clues", "regrade", typed="n\n", status=1)
    assert tough.answer in command("clues", "regrade", "--dry-run")
    assert difficulties() == [1, 1, 1]
    command("clues", "regrade", typed="y\n")
    assert difficulties() == [3, 1, 1]


def test_the_host_resets_a_password(command, players):
    ann = players.account("ann")
    password = command("users", "reset-password", "ANN").split()[-1]
    assert ann.get("/me").status_code == 401
    replies = [ann.post("/sessions", name="ann", password=tried) for tried in (PASSWORD, password)]
    assert [reply.status_code for reply in replies] == [401, 200]
    assert "No account is named" in command("users", "reset-password", "bob", status=1)


def test_the_host_strikes_a_score_removes_a_name_and_deletes_an_account(command, players):
    games = {name: players.account(name).finish("rr") for name in ("ann", "bob", "cy", "di")}
    assert games["ann"]["id"] in command("scores", "list")
    command("scores", "strike", games["ann"]["id"], "--yes")
    command("users", "remove-name", "bob", "--yes")
    command("users", "delete", "cy", "--yes")
    assert [line["name"] for line in players.stranger().get("/leaderboards").json["top"]] == ["di"]
