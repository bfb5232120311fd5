"""What a chat app finds at a link."""

from dataclasses import replace
from html.parser import HTMLParser
from io import BytesIO

import pytest
from PIL import Image
from pymongo.errors import ServerSelectionTimeoutError

from api.previews.links import link_path
from tests.support.players import refusal
from tests.support.rooms import Table

GREEN, BLUE, RED = (47, 148, 87), (39, 116, 208), (208, 69, 58)


class Page(HTMLParser):
    def __init__(self, app, path):
        super().__init__()
        self.client, self.tags, self.graph = app.test_client(), [], {}
        reply = self.client.get(path)
        assert reply.status_code == 200
        self.text = reply.text
        self.feed(self.text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        if name := dict(attrs).get("property"):
            self.graph[name.removeprefix("og:")] = dict(attrs)["content"]

    def colours(self, query=""):
        picture = Image.open(BytesIO(self.client.get(self.graph["image"] + query).data))
        assert picture.size == (int(self.graph["image:width"]), int(self.graph["image:height"]))
        return {colour for _, colour in picture.getcolors(100_000)}


def link_to(player, game):
    return player.post(f"/games/{game['id']}/challenge").json["path"]


def test_a_challenge_shows_its_score_and_staircase_but_no_answer(app, players):
    ann = players.account("Ann")
    game = ann.finish("rwrp")
    page = Page(app, link_to(ann, game))
    assert page.graph["title"] == f"Ann challenges you to beat {game['score']}"
    assert page.graph["description"].startswith("Classic · 2 of 4 right.")
    assert page.graph["image"].startswith("http://localhost/c/")
    assert not any(row["answer"] in page.text or row["clue"] in page.text for row in game["rows"])
    assert page.colours() >= {GREEN, RED}
    assert page.colours("?colours=safe") & {GREEN, RED, BLUE} == {BLUE}


@pytest.mark.parametrize(("moves", "has_green"), [("", False), ("r" * 45, True)], ids=["0", "45"])
def test_a_game_of_any_length_has_a_picture(app, guest, moves, has_green):
    assert (GREEN in Page(app, link_to(guest, guest.finish(moves))).colours()) == has_green


def test_a_replay_says_so(app, guest):
    guest.finish("r", mode="daily")
    page = Page(app, link_to(guest, guest.finish("r", mode="daily")))
    assert "Replay" in page.graph["description"]


def test_a_name_stays_text(app, players):
    name = '"><script>{{7*7}}</script>'
    ann = players.account(name)
    page = Page(app, link_to(ann, ann.finish("r")))
    assert page.graph["title"].startswith(name)
    assert page.tags == Page(app, "/").tags


def test_a_room_and_its_sent_board_have_previews(app, guest, clock):
    table = Table(guest, "boggle")
    room = Page(app, f"/room/{table.code.lower()}")
    assert room.graph["title"] == f"Boggle: join room {table.code}"
    table.start().run_until_over(clock)
    board = Page(app, table.post(guest, "challenge").json["path"])
    assert board.graph["title"] == "Owner challenges you to beat 0"
    assert len(room.colours()) > 2 < len(board.colours())


@pytest.mark.parametrize("screen", ["c", "b", "room"])
def test_a_dead_link_gets_the_plain_page(app, screen):
    page = Page(app, f"/{screen}/gone")
    assert (page.graph["title"], len(page.colours()) > 2) == ("AcrossWords", True)
    assert refusal(page.client.get(f"/{screen}/gone/picture.png"))[0] == 404


def test_a_link_opens_while_the_database_is_away(app, context, monkeypatch):
    def away(_):
        raise ServerSelectionTimeoutError("gone")

    monkeypatch.setattr(context.store.challenges, "get", away)
    assert Page(app, "/c/anything").graph["title"] == "AcrossWords"


@pytest.mark.parametrize("link_id", ["abc-", "abc_", "abc9"])
def test_a_link_ends_in_a_letter_or_digit_and_its_bare_id_still_works(app, context, guest, link_id):
    issued = guest.post(f"/games/{guest.finish('r')['id']}/challenge").json["id"]
    context.store.challenges.add(replace(context.store.challenges.get(issued), id=link_id))
    path = link_path("c", link_id)
    assert path[-1].isalnum()
    for address in (path, f"/c/{link_id}"):
        assert Page(app, address).graph["title"].startswith("A friend challenges you")
