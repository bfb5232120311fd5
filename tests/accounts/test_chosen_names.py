from tests.support.players import PASSWORD, refusal

RUDE = "Sh1t Head"


def test_an_offensive_name_is_refused_wherever_one_is_chosen(players):
    ada, guest = players.account("Ada"), players.guest()
    league = ada.post("/leagues", name="Scunthorpe").json
    path = f"/leagues/{league['id']}"
    bot = {"webhook_url": "http://127.0.0.1:1/", "games": ["boggle"]}
    replies = [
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
