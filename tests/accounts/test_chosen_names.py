from tests.support.packs import make_pack, set_homework
from tests.support.players import PASSWORD, refusal
from tests.support.rooms import Table

RUDE = "Sh1t Head"


def test_an_offensive_name_is_refused_wherever_one_is_chosen(players):
    ada, guest = players.account("Ada"), players.guest()
    league = ada.post("/leagues", name="Scunthorpe").json
    path = f"/leagues/{league['id']}"
    bot = {"webhook_url": "http://127.0.0.1:1/", "games": ["boggle"]}
    homework = set_homework(ada, make_pack(ada))
    replies = [
        guest.post("/rooms", game="race", name=RUDE),
        Table(ada, "race").post(guest, "seats", name=RUDE),
        guest.post("/games", mode="assignment", assignment=homework["id"], name=RUDE),
        guest.post("/users", name=RUDE, password=PASSWORD),
        guest.send("PATCH", "/me", json={"name": RUDE}),
        ada.send("PATCH", "/me", json={"name": RUDE}),
        ada.post("/leagues", name=RUDE),
        ada.post("/leagues", name="Friends", nickname=RUDE),
        ada.send("PATCH", path, json={"name": RUDE}),
        ada.send("PATCH", f"{path}/me", json={"nickname": RUDE}),
        ada.post("/bots", name=RUDE, **bot),
    ]
    assert [refusal(reply) for reply in replies] == [(400, "offensive_name")] * len(replies)


def test_someone_who_already_has_such_a_name_logs_in_and_joins_in(players, context, clock):
    user = players.account("Ada").user
    context.store.users.set_name(user["id"], RUDE, clock.now())
    player = players.stranger()
    player.log_in(RUDE)
    player.log_in(RUDE, path="/users")
    assert player.post("/leagues", name="Friends", nickname=RUDE).status_code == 201


def test_the_published_routes_replace_an_offensive_nick_however_long(app):
    def nick_given(nick):
        return app.test_client().get("/create", query_string={"nick": nick}).json["nick"]

    padding = "Ada " * 20
    assert nick_given(padding + "Scunthorpe") == padding + "Scunthorpe"
    for nick in (RUDE, padding + RUDE):
        assert "Sh1t" not in nick_given(nick)
