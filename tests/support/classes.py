"""A class game through the HTTP API."""

from tests.support.rooms import Table


class Classroom(Table):
    def __init__(self, host, *pupils, **options):
        super().__init__(host, "class", **options)
        for number, pupil in enumerate(pupils):
            assert self.post(pupil, "seats", name=f"Pupil {number}").status_code == 200

    def state(self, player=None):
        return self.view(player)["state"]

    @property
    def row(self):
        lesson = self.stored.state.shared
        return lesson.rows[lesson.turn]

    def say(self, pupil, word):
        return self.move(pupil, turn=self.stored.state.shared.turn, guess=word)

    def right(self, pupil):
        return self.say(pupil, self.row.clue.answer)

    def wrong(self, pupil):
        return self.say(pupil, self.row.pattern.replace("_", "Q"))

    def next(self, **body):
        reply = self.post(self.owner, "next", **body)
        assert reply.status_code == 200, reply.json
        return reply.json["state"]

    def configure(self, **settings):
        return self.owner.send("PATCH", self.path, json=settings)

    def names(self):
        return [seat["name"] for seat in self.view()["seats"]]


def play_a_class(host, pupil):
    """One row, to its end."""
    room = Classroom(host, pupil, rows=1).start()
    room.right(pupil)
    return room
