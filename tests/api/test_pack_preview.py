import io


def upload(player, name, content, **fields):
    data = {"file": (io.BytesIO(content), name), **fields}
    return player.send("POST", "/packs/preview", data=data)


def test_a_file(guest):
    reply = upload(guest, "a.csv", b"word,clue\notter,Swimmer\notter,swimmer", swap="false")
    assert [row["answer"] for row in reply.json["clues"]] == ["OTTER"]
    assert [row["reason"] for row in reply.json["skipped"]] == ["it repeats line 2"]
