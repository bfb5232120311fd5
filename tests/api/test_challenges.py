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


def test_a_dailys_link_is_the_visitors_own_attempt_until_the_day_has_ended_everywhere(
    players, clock
):
    sender, early, late = players.guest(), players.account("early"), players.account("late")
    challenge = link(sender, sender.finish("r", mode="daily"))
    clock.set("2099-06-11T11:59:00Z")
    own = early.finish("rr", mode="challenge", challenge=challenge)
    assert (own["mode"], own["date"], len(own["rivals"])) == ("daily", "2099-06-10", 1)
    clock.advance(60)
    assert late.finish("rrr", mode="challenge", challenge=challenge)["mode"] == "challenge"
    board = late.get("/leaderboards", mode="daily", date="2099-06-10").json
    assert [line["name"] for line in board["top"]] == ["early"]


def test_a_dailys_link_compares_with_an_attempt_already_made(players):
    sender, bob = players.guest(), players.guest()
    earlier, sent = bob.finish("rr", mode="daily"), sender.finish("r", mode="daily")
    opened = bob.start(mode="challenge", challenge=link(sender, sent))
    assert (opened["id"], opened["rivals"][0]["score"]) == (earlier["id"], sent["score"])
    assert sender.look(sent)["rivals"][0]["score"] == earlier["score"]
