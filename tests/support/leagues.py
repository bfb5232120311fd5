"""A league, and the Summits that fill its table, all through the API."""

import datetime as dt
from zoneinfo import ZoneInfo

from tests.support.summits import DENTISTRY

# On each of its ten turns. Par is 90 s.
_SECONDS_A_TURN = {"gold": 2, "silver": 12, "bronze": 24, None: 1}


def begin_summit(player, clock, tz="UTC", date=None):
    day = dt.date.fromisoformat(date) if date else clock.now().astimezone(ZoneInfo(tz)).date()
    player.context.store.summits.put(day, DENTISTRY)
    return player.start(mode="summit", tz=tz, date=day.isoformat())


def finish_summit(player, game, think=lambda: None, solves_riddle=True):
    for turn, row in enumerate(DENTISTRY.turns):
        think()
        gives_up = turn == len(DENTISTRY.rows) and not solves_riddle
        game = (player.skip(game) if gives_up else player.guess(game, row.clue.answer)).json
    return player.look(game)


def climb(player, clock, medal, **options):
    """Play a whole Summit at the pace that wins this medal."""
    game = begin_summit(player, clock, **options)
    game = finish_summit(player, game, lambda: clock.advance(_SECONDS_A_TURN[medal]), bool(medal))
    assert game["medal"] == medal
    return game


class Club:
    def __init__(self, founder, name="The Smiths", nickname="Ann", **others):
        reply = founder.post("/leagues", name=name, nickname=nickname)
        assert reply.status_code == 201, reply.json
        self.founder, self.path = founder, f"/leagues/{reply.json['id']}"
        self.door, self.page = f"/league-links/{reply.json['link']}", reply.json["path"]
        for nickname, player in others.items():
            assert self.join(player, nickname).status_code == 201

    def join(self, player, nickname=None, **more):
        return player.post(self.door, nickname=nickname, **more)

    def read(self, player=None, **query):
        reply = (player or self.founder).get(self.path, **query)
        assert reply.status_code == 200, reply.json
        return reply.json

    def names(self, player=None):
        return [line["name"] for line in self.read(player)["table"]]

    def points(self, player=None, **query):
        return {line["name"]: line["points"] for line in self.read(player, **query)["table"]}

    def winners(self, player=None, **query):
        return {w["monday"]: w["winners"] for w in self.read(player, **query)["past_weeks"]}

    def leave(self, player):
        return player.send("DELETE", f"{self.path}/me")

    def remove(self, player, by=None):
        member = self.read(player)["you"]["id"]
        return (by or self.founder).send("DELETE", f"{self.path}/members/{member}")
