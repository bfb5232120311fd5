from tests.support.hosting import play_at
from tests.support.packs import make_pack, set_homework
from tests.support.players import PASSWORD, refusal


def test_a_host_is_made_and_unmade_while_the_server_runs(command, players):
    ann = players.account("Ann")
    command("users", "make-host", "ann")
    assert ann.get("/host/site").json["database"]["free_bytes"] > 0
    assert "is a host" in command("users", "ban", "ann", "--yes", status=1)
    command("users", "unmake-host", "ann")
    assert refusal(ann.get("/host/site")) == (403, "not_host")


def test_an_account_is_renamed_banned_found_and_let_back(command, players):
    ann = players.account("Ann")
    command("users", "rename", "ann", "Anna", "--yes")
    command("users", "ban", "anna", typed="n\n", status=1)
    assert ann.get("/me").json["user"]["name"] == "Anna"
    command("users", "ban", "anna", "--reason", "Spam", "--yes")
    assert "Spam" in command("users", "find", "--banned")
    assert "Lift the ban" in command("users", "make-host", "anna", status=1)
    assert refusal(ann.post("/sessions", name="Anna", password=PASSWORD)) == (403, "banned")
    command("users", "unban", "anna")
    ann.log_in("Anna")


def test_scores_list_gives_durations_and_marks_a_script(command, players, clock):
    for name, seconds in (("Person", 4), ("Script", 0.1)):
        play_at(players.account(name), clock, seconds)
    _, *lines, rule = command("scores", "list").splitlines()
    person, script = sorted(lines, key=lambda line: "Script" in line)
    assert ("24.0 s" in person, "TOO QUICK" in person) == (True, False)
    assert ("0.6 s" in script, "TOO QUICK" in script) == (True, True)
    assert rule.startswith("A game is too quick when")


def test_a_players_pack_is_read_taken_down_by_its_link_and_put_back(command, players):
    pack, guest = make_pack(players.account("Bob")), players.guest()
    cover, link = f"/packs/{pack['id']}/cover", f"https://words.example.org{pack['path']}"
    guest.post(f"/packs/{pack['id']}/reports", reason="spam", note="Adverts")
    assert "spam: Adverts" in command("packs", "reports")
    assert "XYLEM" in command("packs", "read", pack["id"])
    assert "Closed 1 report" in command("packs", "dismiss", link)
    assert "Give a reason" in command("packs", "take-down", link, "--reason", " ", status=1)
    assert "at most 300" in command("packs", "take-down", link, "--reason", "x" * 301, status=2)
    command("packs", "take-down", link, "--reason", "Spam", "--yes")
    assert refusal(guest.get(cover)) == (404, "taken_down")
    assert pack["id"] in command("packs", "taken-down")
    command("packs", "put-back", pack["id"])
    assert guest.get(cover).status_code == 200


def test_homework_goes_down_with_its_pack_and_comes_back_by_the_same_link(command, players):
    owner = players.account("Bob")
    homework = set_homework(owner, make_pack(owner), title="Week 1")
    said = command("packs", "take-down", homework["path"], "--reason", "Spam", typed="y\n")
    assert "Take down Week 1, its pack and all other homework from that pack?" in said
    command("packs", "put-back", homework["path"])
    assert players.guest().get(f"/assignments/{homework['id']}").status_code == 200
    assert "not taken down" in command("packs", "put-back", homework["path"], status=1)


def test_a_reported_name_is_listed_until_it_is_dismissed(command, players):
    players.account("Bob")
    players.guest().post("/name-reports", name="Bob", reason="impersonation")
    assert "impersonation" in command("users", "reports")
    command("users", "dismiss", "bob")
    assert "No name" in command("users", "reports")
