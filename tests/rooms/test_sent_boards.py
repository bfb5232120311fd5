"""A sent Boggle board behaves as a chain challenge does."""

from dataclasses import replace

import pytest

from store.board_attempts import BoardAttempts
from tests.support.players import PASSWORD, refusal
from tests.support.rooms import Table
from tests.support.together import together

PLAYED = (409, "already_played")


class SentBoard:
    """Its sender found the first two of `words`, and each other player the first."""

    def __init__(self, sender, *others, **options):
        self.table = table = Table(sender, "boggle", *others, **options).start()
        known = sender.context.words()
        self.words = sorted(table.stored.state.shared.round.possible(known), key=len)[-5:]
        for other in others:
            table.move(other, words=self.words[:1], done=True)
        over = table.move(sender, words=self.words[:2], done=True).json
        self.score = next(s["score"] for s in over["standings"] if s["seat"] == over["you"])
        self.link = table.post(sender, "challenge").json["id"]
        self.path = f"/room-challenges/{self.link}"

    def open(self, friend, name="Friend"):
        return friend.post("/rooms", challenge=self.link, name=name)

    def start(self, friend, name="Friend"):
        return Table.at(friend, self.open(friend, name).json["id"]).start()

    def play(self, friend, count, name="Friend"):
        table = self.start(friend, name)
        table.move(friend, words=self.words[:count], done=True)
        return table

    def takers(self):
        takers = self.table.owner.get(f"{self.path}/takers").json["takers"]
        return [(taker["name"], taker["score"] is not None and taker["words"]) for taker in takers]


@pytest.fixture
def sent(players):
    return SentBoard(players.guest())


@pytest.mark.on_mongomock
def test_the_sender_sees_every_taker_best_first_after_all_rooms_are_gone(sent, players, clock):
    ann, bob, cy = (players.guest() for _ in range(3))
    sent.play(ann, 1, "Ann")
    sent.start(bob, "Bob").move(bob, words=sent.words[:3])
    assert sent.takers() == [("Ann", sent.words[:1]), ("Bob", False)]
    clock.advance(61)
    sent.table.run_chores()
    assert sent.takers() == [("Bob", sent.words[:3]), ("Ann", sent.words[:1])]
    clock.advance(days=2)
    sent.table.run_chores()
    (listed,) = sent.table.owner.get("/room-challenges").json["boards"]
    assert (listed["id"], listed["takers"], listed["best"]["name"]) == (sent.link, 2, "Bob")
    assert ann.get(sent.path).json["attempt"]["words"] == sent.words[:1]
    assert refusal(cy.get(f"{sent.path}/takers")) == (403, "not_sender")
    assert cy.get(sent.path).json["attempt"] is None


def test_the_link_gives_a_player_their_one_room_and_never_another(sent, guest):
    table = sent.play(guest, 1)
    again = sent.open(guest).json
    assert (again["id"], again["status"]) == (table.code, "over")
    table.post(guest, "rematch")
    assert refusal(sent.open(guest)) == PLAYED
    assert sent.takers() == [("Friend", sent.words[:1])]


def test_leaving_spends_the_attempt_only_once_the_board_was_seen(sent, guest):
    lobby = sent.open(guest).json
    Table.at(guest, lobby["id"]).unseat(guest, lobby["you"])
    table = sent.start(guest)
    table.move(guest, words=sent.words[:2])
    table.unseat(guest, table.view()["you"])
    assert refusal(sent.open(guest)) == PLAYED
    assert guest.get(sent.path).json["attempt"]["score"] == sent.score


def test_no_one_who_has_seen_the_words_plays_by_another_road(players):
    roommate, friend, late = (players.guest() for _ in range(3))
    sent = SentBoard(players.guest(), roommate)
    sender, played = sent.table.owner, sent.play(friend, 1)
    sent.table.post(sender, "rematch")
    forwarded = played.post(friend, "challenge").json["id"]
    lobby = Table.at(late, sent.open(late).json["id"])
    for player in (sender, roommate):
        assert refusal(sent.open(player)) == PLAYED
        assert refusal(player.post("/rooms", challenge=forwarded)) == PLAYED
    for player in (sender, roommate, friend):
        assert refusal(lobby.post(player, "seats")) == PLAYED
    assert [name for name, _ in sent.takers()] == ["Guest", "Friend", "Friend"]
    assert sent.table.post(sender, "challenge").json["id"] == sent.link


def test_two_taps_at_once_make_one_room(sent, guest):
    assert len(set(together(4, lambda _: sent.open(guest).json["id"]))) == 1
    assert len(guest.get("/rooms").json["rooms"]) == 1


@pytest.mark.parametrize("rivals", [0, 2])
def test_in_dynamic_the_score_to_beat_stands_and_the_same_words_tie(players, rivals):
    sent = SentBoard(players.guest(), *(players.guest() for _ in range(rivals)), scoring="dynamic")
    for count, outcome in ((0, -1), (2, 0), (3, 1)):
        friend = players.guest()
        over = sent.play(friend, count).view()
        state, score = over["state"], over["standings"][0]["score"]
        assert friend.get(sent.path).json["score"] == sent.score
        assert state["results"]["sender"]["score"] == sent.score
        assert (score > sent.score) - (score < sent.score) == outcome
        own = [word for word in state["results"]["words"] if word["finders"]]
        assert sum(w["points"] for w in own) == sum(w["points"] for w in state["found"]) == score


def test_a_link_stored_by_the_last_release_keeps_its_score_and_bars_its_sender(players, database):
    sent = SentBoard(players.guest(), scoring="dynamic")
    newer = dict.fromkeys(("number", "preset.score", "preset.rivals"), "")
    database.room_challenges.update_one({}, {"$unset": newer})
    database.board_attempts.delete_many({})
    assert refusal(sent.open(sent.table.owner)) == PLAYED
    assert sent.play(players.guest(), 0).view()["state"]["results"]["sender"]["score"] == sent.score
    assert sent.takers() == [("Friend", [])]


def test_a_room_that_was_stored_with_no_fixed_score_is_played_to_its_end(sent, guest, context):
    table = Table.at(guest, sent.open(guest).json["id"])
    older = {key: table.stored.preset[key] for key in ("round", "name", "sheet")}
    context.store.rooms.save(replace(table.stored, preset=older))
    over = table.start().move(guest, words=sent.words[:1], done=True).json
    assert over["state"]["results"]["sender"]["score"] == sent.score


def test_a_result_that_a_crash_kept_back_arrives_when_its_room_closes(
    sent, guest, clock, monkeypatch
):
    with monkeypatch.context() as crash:
        crash.setattr(BoardAttempts, "finish", lambda *_: 1 / 0)
        assert sent.play(guest, 1).view()["status"] == "over"
    clock.advance(days=2)
    sent.table.run_chores()
    assert sent.takers() == [("Friend", sent.words[:1])]


def test_when_a_guest_logs_in_the_earlier_attempt_counts(sent, players, guest):
    sent.play(guest, 1)
    sent.play(players.account("Ann"), 3)
    assert (
        guest.post("/sessions", name="Ann", password=PASSWORD, keep_guest=True).status_code == 200
    )
    assert sent.takers() == [("Ann", sent.words[:1])]
