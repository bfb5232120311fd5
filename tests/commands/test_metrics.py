import sys

import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.support.processes import ACROSSWORDS, Server, environment, run, wait_for

TOKEN = "a-long-enough-secret"


def scrape(server):
    reply = requests.get(f"{server.url}/metrics", headers={"Authorization": f"Bearer {TOKEN}"})
    return {
        (sample.name.removeprefix("acrosswords_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(reply.text)
        for sample in family.samples
    }


def test_metrics_add_up_over_workers_by_route_and_only_for_the_token(mongod, full_database):
    env = environment(mongo_uri=f"{mongod}/{full_database.name}", metrics_token=TOKEN)
    with Server(env) as server:
        token = server.call("POST", "/guests").json()["token"]
        for sent in ("", "Bearer é", f"Bearer {token}"):
            reply = requests.get(f"{server.url}/metrics", headers={"Authorization": sent})
            assert (reply.status_code, "acrosswords_" in reply.text) == (401, False)
        wait_for(lambda: scrape(server)["workers",] == 2)
        for number in range(20):
            server.call("GET", f"/games/secret{number}", token)
        server.call("BREW", "/secret")
        code = server.call("POST", "/rooms", token, game="boggle").json()["id"]
        events = f"{server.url}/api/v1/rooms/{code}/events"
        with requests.get(events, headers={"Authorization": f"Bearer {token}"}, stream=True):
            assert scrape(server)["open_streams",] == 1
            for worker in server.family():
                worker.kill()
        wait_for(lambda: len(server.family()) == 2 and server.output.count("SIGKILL") == 2)
        wait_for(lambda: scrape(server)["workers",] == 2)
        seen = scrape(server)
    assert seen["requests_total", "GET", "/api/v1/games/<game_id>", "404"] == 20
    assert seen["request_duration_seconds_count", "GET", "/api/v1/games/<game_id>"] == 20
    assert seen["request_duration_seconds_count", "other", "unmatched"] == 1
    assert (seen["open_streams",], seen["database_up",]) == (0, 1)
    assert seen["database_free_bytes",] > 0
    assert "secret" not in str(seen)


def test_metrics_are_off_and_not_even_imported_unless_a_good_token_is_set(real_database, mongod):
    script = (
        "import sys; from threading import Event; from cli import application, serve\n"
        "app = application.worker_app(application.read_settings(), sys.argv[1], Event())\n"
        "print(app.test_client().get('/metrics').status_code, 'prometheus_client' in sys.modules)"
    )
    assert run(sys.executable, "-c", script, f"{mongod}/reused").stdout == "404 False\n"
    refused = run(*ACROSSWORDS, "serve", env=environment(metrics_token="on"))
    assert "ACROSSWORDS_METRICS_TOKEN is not usable. It must be a secret" in refused.stderr
