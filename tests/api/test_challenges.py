from tests.support.players import refusal


def link(player, game):
    return player.post(f"/games/{game['id']}/challenge").json["id"]


def test_a_friend_plays_the_same_chain_and_may_go_further(players, clock):
    ann, friend = players.account("ann"), players.guest()
    game = ann.start()
    clock.advance(4)
    sent = ann.post(f"/games/{ann.play(game, 'rw')['id']}/end").json
    taken = friend.start(mode="challenge", challenge=link(ann, sent))
    (ghost,) = taken["rivals"]
    assert (ghost["name"], ghost["sender"], ghost["score"]) == ("ann", True, sent["score"])
    assert [(row["correct"], row["time_ms"]) for row in ghost["rows"]] == [(True, 4000), (False, 0)]
    assert sent["rows"][0]["answer"] not in str(taken)

    rows = friend.look(friend.play(taken, "r" * 50))["rows"]
    assert [row["clue"] for row in rows[:3]] == [
        row["clue"] for row in [*sent["rows"], sent["unanswered"]]
    ]
    (rival,) = ann.look(sent)["rivals"]
    assert (rival["name"], rival["sender"], rival["status"], len(rival["rows"])) == (
        None,
        False,
        "over",
        50,
    )


def test_a_link_is_for_finished_games_and_stays_the_same(guest):
    assert refusal(guest.post(f"/games/{guest.start()['id']}/challenge")) == (409, "game_not_over")
    game = guest.finish("r")
    assert link(guest, game) == link(guest, game)
    assert refusal(guest.get("/challenges/nonsense")) == (404, "challenge_not_found")


def test_a_challenge_has_one_unranked_attempt(players):
    sender, bob = players.guest(), players.account("bob")
    sent = sender.finish("r")
    challenge = link(sender, sent)
    assert players.stranger().get(f"/challenges/{challenge}").json["score"] == sent["score"]
    taken = bob.finish("rr", mode="challenge", challenge=challenge)
    assert bob.start(mode="challenge", challenge=challenge)["id"] == taken["id"]
    assert bob.get(f"/challenges/{challenge}").json["game"] == taken["id"]
    assert sender.start(mode="challenge", challenge=challenge)["id"] == sent["id"]
    assert bob.get("/leaderboards").json["top"] == []


def test_a_practice_link_has_no_clock_and_no_used_hints(players):
    sender = players.guest()
    game = sender.start(mode="practice")
    sender.post(f"/games/{game['id']}/hints", turn=0)
    sender.post(f"/games/{game['id']}/end")
    taken = players.guest().start(mode="challenge", challenge=link(sender, game))
    assert (taken["remaining_ms"], taken["current"]) == (None, game["current"])


def test_a_dailys_link_is_the_visitors_own_attempt_unless_that_day_is_past_for_them(players, clock):
    sender, early, late = players.guest(), players.account("early"), players.account("late")
    challenge = link(sender, sender.finish("r", mode="daily"))
    clock.set("2099-06-11T03:00:00Z")
    own = early.finish("rr", mode="challenge", challenge=challenge, tz="America/New_York")
    assert (own["mode"], own["date"], len(own["rivals"])) == ("daily", "2099-06-10", 1)
    assert late.get(f"/challenges/{challenge}", tz="Europe/Paris").json["daily"] is None
    missed = late.finish("rrr", mode="challenge", challenge=challenge, tz="Europe/Paris")
    assert (missed["mode"], late.get("/dailies").json["streak"]["longest"]) == ("challenge", 0)
    board = late.get("/leaderboards", mode="daily", date="2099-06-10").json
    assert [line["name"] for line in board["top"]] == ["early"]


def test_a_link_from_a_day_ahead_never_lowers_a_streak(players, guest, clock):
    for _ in range(3):
        guest.finish("r", mode="daily")
        clock.advance(days=1)
    ahead = players.guest()
    challenge = link(ahead, ahead.finish("r", mode="daily", tz="Pacific/Kiritimati"))
    assert guest.finish("r", mode="challenge", challenge=challenge)["date"] == "2099-06-14"
    assert guest.get("/dailies").json["streak"]["current"] == 3
    guest.finish("r", mode="daily")
    clock.advance(days=1)
    assert guest.get("/dailies").json["streak"]["current"] == 5


def test_a_result_that_is_shared_back_gives_the_comparison_and_no_new_attempt(players):
    ann, bob, cy = (players.account(name) for name in ("ann", "bob", "cy"))
    sent = ann.finish("r")
    taken = bob.finish("rr", mode="challenge", challenge=link(ann, sent))
    third = cy.finish("rrr", mode="challenge", challenge=link(bob, taken))
    for player, own, friend in ((ann, sent, "cy"), (bob, taken, "cy")):
        assert player.get(f"/challenges/{link(cy, third)}").json["game"] == own["id"]
        opened = player.start(mode="challenge", challenge=link(cy, third))
        assert (opened["id"], opened["rivals"][0]["name"]) == (own["id"], friend)


def test_an_archive_daily_that_was_played_is_not_played_afresh_from_a_link(players, guest):
    sender, options = players.guest(), {"mode": "daily", "date": "2099-06-01"}
    own = guest.finish("r", **options)
    challenge = link(sender, sender.finish("rr", **options))
    assert guest.start(mode="challenge", challenge=challenge)["id"] == own["id"]


def test_an_invitation_says_that_its_score_is_from_a_replay(guest):
    games = [guest.finish("r", mode="daily") for _ in range(2)]
    assert [guest.get(f"/challenges/{link(guest, g)}").json["replay"] for g in games] == [
        False,
        True,
    ]


def test_the_sender_is_shown_every_taker_by_nickname_best_first(players, guest, monkeypatch):
    for module in ("play.rivals", "api.schemas.games"):
        monkeypatch.setattr(f"{module}.TAKERS_A_PAGE", 2)
    sent = guest.finish("r")
    for name, moves in (("Bo", "r"), ("Cy", "rrr"), ("Di", "rr")):
        taker = players.guest()
        taker.send("PATCH", "/me", json={"name": name})
        taker.finish(moves, mode="challenge", challenge=link(guest, sent))
    pages = [guest.look(sent), guest.get(f"/games/{sent['id']}/rivals", page=1).json]
    assert [[rival["name"] for rival in page["rivals"]] for page in pages] == [["Cy", "Di"], ["Bo"]]
    assert [(page["takers"], page["more_rivals"]) for page in pages] == [(3, True), (3, False)]


def test_a_dailys_link_compares_with_an_attempt_already_made(players):
    sender, bob = players.guest(), players.guest()
    earlier, sent = bob.finish("rr", mode="daily"), sender.finish("r", mode="daily")
    opened = bob.start(mode="challenge", challenge=link(sender, sent))
    assert (opened["id"], opened["rivals"][0]["score"]) == (earlier["id"], sent["score"])
    assert sender.look(sent)["rivals"][0]["score"] == earlier["score"]
