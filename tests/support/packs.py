"""A teacher's packs, through the API."""

PLANTS = {
    "ROOT": "It holds a plant in the soil",
    "TULIP": "Cup-shaped spring flower",
    "POLLEN": "Yellow dust that bees carry",
    "XYLEM": "Tubes that lift water",
    "SEEDLING": "A very young plant",
    "CHLOROPHYLL": "Green pigment",
}


def rows_of(words):
    return [{"answer": answer, "clue": clue} for answer, clue in words.items()]


def numbered(count):
    """So many made-up words, each with its own clue."""
    letters = "BCDFGHKLMN"
    return {f"PA{''.join(letters[int(d)] for d in f'{n:04}')}O": f"Word {n}" for n in range(count)}


def make_pack(owner, words=PLANTS, name="Plants", **more):
    reply = owner.post("/packs", name=name, clues=rows_of(words), **more)
    assert reply.status_code == 201, reply.json
    return reply.json


def set_homework(owner, pack, **more):
    reply = owner.post(f"/packs/{pack['id']}/assignments", **more)
    assert reply.status_code == 201, reply.json
    return reply.json


def take(pupil, homework, name, moves=""):
    game = pupil.start(mode="assignment", assignment=homework["id"], name=name)
    return pupil.play(game, moves)
