"""Each test breaks something under load, then checks every acknowledged move."""

import json

import pytest
import requests
from pymongo import MongoClient

from bench.clusters import replica_set, sharded
from tests.support.load import Load
from tests.support.processes import Server, environment, wait_for

pytestmark = pytest.mark.usefixtures("mongod")


def test_a_killed_worker_a_killed_mongod_and_a_stopped_one_lose_nothing(tmp_path):
    with Server(environment(data_dir=tmp_path, rate_limits="off")) as server:

        def mongod():
            return next(process for process in server.family() if process.name() == "mongod")

        with Load([server.url]) as load:
            keeper = mongod().parent()
            next(
                p for p in server.family() if p.ppid() == server.process.pid and p != keeper
            ).kill()
            load.wait_for_moves()
            mongod().kill()
            load.wait_for_moves()

            stopped = mongod()
            stopped.suspend()
            try:
                # Each of these waits out the two-second limit at least once: ten seconds in all.
                replies = [requests.get(f"{server.url}/healthz", timeout=30) for _ in range(5)]
            finally:
                stopped.resume()
            assert {(r.status_code, r.headers["Retry-After"]) for r in replies} == {(503, "2")}
            load.wait_for_moves()
        assert load.refusals
        load.check()

        secrets = [
            *requests.get(f"{server.url}/create").json().values(),
            *(t for _, t in load.acknowledged),
        ]
        requests.get(
            f"{server.url}/info",
            dict(zip(("code", "game_id", "nick", "player_id"), secrets, strict=False)),
        )
        wait_for(lambda: '"route": "/info"' in server.output)
        logged = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
        assert {"method": "GET", "route": "/info", "status": 200}.items() <= next(
            line for line in logged if line.get("route") == "/info"
        ).items()
        assert not any(secret in server.output for secret in secrets)


def test_killing_a_replica_sets_primary_loses_nothing():
    with replica_set() as cluster:
        env = environment(mongo_uri=cluster.uri, rate_limits="off")
        with Server(env, workers=1) as one, Server(env, workers=1) as two:
            with Load([one.url, two.url]) as load, MongoClient(cluster.uri) as client:
                client.admin.command("ping")
                cluster.processes[client.primary[1]].kill()
                load.wait_for_moves()
            load.check()


def test_on_two_shards_games_spread_out_and_each_ones_moves_go_to_one():
    with sharded() as cluster:
        env = environment(mongo_uri=cluster.uri, rate_limits="off")
        shards = [
            MongoClient(shard.split("/")[1], directConnection=True) for shard in cluster.shards
        ]
        with Server(env, workers=1) as one, Server(env, workers=1) as two, shards[0], shards[1]:
            for shard in shards:
                shard.acrosswords.command("profile", 2)
            with Load([one.url, two.url], players=16) as load:
                pass
            load.check()
            games = [game for game, _ in load.acknowledged]
            named = [
                str(list(shard.acrosswords.system.profile.find({"ns": "acrosswords.games"})))
                for shard in shards
            ]
            touched = [[game in log for log in named] for game in games]
            assert {tuple(pair) for pair in touched} - {(False, False)} == {
                (True, False),
                (False, True),
            }

            game, token = next(iter(load.acknowledged))
            load.call("POST", f"/games/{game}/end", token)
            room = load.call("POST", "/rooms", token, game="boggle")["id"]
            assert load.call("POST", f"/rooms/{room}/start", token)["status"] == "playing"
            wait_for(lambda: load.call("GET", f"/games/{game}", token)["status"] == "over")
        assert "Traceback" not in one.output + two.output
