"""Rooms through the HTTP API."""

from play.rooms.chores import attend_due


class Table:
    def __init__(self, owner, game, *others, **options):
        self.owner = owner
        reply = owner.post("/rooms", game=game, options=options, name="Owner")
        assert reply.status_code == 201, reply.json
        self.code = reply.json["id"]
        self.path = f"/rooms/{self.code}"
        for other in others:
            assert self.post(other, "seats").status_code == 200

    @classmethod
    def at(cls, owner, code):
        """A room that exists already."""
        table = cls.__new__(cls)
        table.owner, table.code, table.path = owner, code, f"/rooms/{code}"
        return table

    def post(self, player, route, **body):
        return player.post(f"{self.path}/{route}", **body)

    def start(self):
        reply = self.post(self.owner, "start")
        assert reply.status_code == 200, reply.json
        return self

    def view(self, player=None):
        return (player or self.owner).get(self.path).json

    def move(self, player, **move):
        return self.post(player, "moves", **move)

    def unseat(self, player, seat):
        return player.send("DELETE", f"{self.path}/seats/{seat}")

    @property
    def stored(self):
        return self.owner.context.store.rooms.get(self.code)

    def run_chores(self):
        attend_due(self.owner.context, lambda job: job())

    def run_until_over(self, clock):
        """Jump from each thing that is due to the next. People let their clocks run out."""
        while self.stored.status == "playing" or self.stored.notices:
            clock.time = max(clock.time, self.stored.due)
            self.run_chores()
        return self.view()
