import json
import ssl
import subprocess
import sys

import pytest
import requests
import trustme

from examples.bot import answer
from games.wordsearch.grid import lines_spelling
from play.dictionary import default_dictionary
from seed.bank import bank_digest
from tests.support.processes import ACROSSWORDS, ROOT, Server, environment, run, wait_for
from tests.support.together import together
from tests.support.webhook import FakeBot


@pytest.fixture
def env(mongod, database, context):
    """The database holds a small bank, and is marked so that the server leaves it so."""
    context.store.meta.note_bank(bank_digest())
    return environment(
        mongo_uri=f"{mongod}/{database.name}", allow_private_webhooks="on", rate_limits="off"
    )


@pytest.fixture
def example_bot():
    with subprocess.Popen(
        [sys.executable, "examples/bot.py", "0"],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as process:
        yield process.stdout.readline().split()[-1]
        process.kill()


def test_two_servers_share_a_room_that_outlives_both(env):
    with Server(env, workers=1) as one, Server(env, workers=1) as two:
        ann = requests.get(f"{one.url}/create").json()
        stream = requests.get(
            f"{one.url}/api/v1/rooms/{ann['code']}/events", stream=True, timeout=30
        )
        rooms = (
            json.loads(line[6:]) for line in stream.iter_lines(None) if line.startswith(b'data: {"')
        )
        assert len(next(rooms)["seats"]) == 1
        requests.get(f"{two.url}/join", {"game_id": ann["game_id"]})
        assert len(next(rooms)["seats"]) == 2

        grid = [row.lower() for row in requests.get(f"{two.url}/start", ann).json()["grid"]]
        words = sorted(
            {
                line.word
                for line in lines_spelling(grid, default_dictionary().lexicon)
                if len(line.word) > 2
            }
        )
        plays = together(
            20,
            lambda n: requests.get(
                f"{(one, two)[n % 2].url}/play", ann | {"word": words[n]}
            ).json(),
        )
        assert sum(play["success"] for play in plays) == 1
    assert "Traceback" not in one.output + two.output
    with Server(env, workers=1) as restarted:
        info = requests.get(f"{restarted.url}/info", ann).json()
        assert (len(info["words_done"]), info["turn_seq"][1]) == (1, ann["nick"])


def test_the_example_bot_and_an_https_bot_play_a_whole_game_through_the_server(
    env, example_bot, tmp_path
):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    secure = FakeBot(tls)
    with Server(env | {"SSL_CERT_FILE": str(tmp_path / "ca.pem")}) as server:
        token = server.call("POST", "/guests").json()["token"]
        room = f"/rooms/{server.call('POST', '/rooms', token, game='penguins').json()['id']}"
        bots = [
            server.call("POST", "/bots", token, name="Bot", webhook_url=url).json()
            for url in (example_bot, secure.url)
        ]
        assert all(
            "ai_player_id" in server.call("POST", f"{room}/ai_players", token).json() for _ in bots
        )
        server.call("POST", f"{room}/start", token)

        def play_on():
            view = server.call("GET", room, token).json()
            if view["state"]["to_move"] == view["you"]:
                config = {
                    "players": [
                        {"id": seat["id"], "color": seat["colour"]} for seat in view["seats"]
                    ]
                }
                name = "to_place" if view["state"]["places"] else "to_split"
                event = {
                    "event_name": name,
                    "player_id": view["you"],
                    "game_config": config,
                    "game_data": view["state"],
                }
                server.call("POST", f"{room}/moves", token, **answer(event)).raise_for_status()
            return "game_over" in secure.names

        wait_for(play_on, seconds=120)
        for bot in bots:
            calls = server.call("GET", f"/bots/{bot['id']}/activity", token).json()["calls"]
            assert len(calls) > 3 and not any(call["fault"] for call in calls)
    secure.close()


def test_bot_check_passes_the_example_and_explains_faults(example_bot):
    good = run(*ACROSSWORDS, "bot", "check", example_bot, "--seed", "1")
    assert (good.returncode, "0 faults" in good.stdout, "game_over" in good.stdout) == (
        0,
        True,
        True,
    )
    bad = run(*ACROSSWORDS, "bot", "check", example_bot, "--game", "boggle")
    assert (bad.returncode, '"words": Field required' in bad.stdout) == (1, True)
