"""Each test breaks something under load, then checks every acknowledged move."""

import pytest
import requests
from pymongo import MongoClient

from store.connection import database_at
from store.embedded.server import embedded_server
from tests.support.banks import install_instead_of_the_bank
from tests.support.clusters import replica_set, sharded
from tests.support.load import Load
from tests.support.processes import Server, environment, is_gone, wait_for

pytestmark = pytest.mark.usefixtures("mongod")


@pytest.fixture(scope="module")
def server(tmp_path_factory, medium_bank):
    folder = tmp_path_factory.mktemp("data")
    with embedded_server(folder) as uri:
        install_instead_of_the_bank(uri, medium_bank)
    with Server(environment(data_dir=folder, rate_limits="off")) as server:
        yield server


def mongod_of(server):
    return next(process for process in server.family() if process.name() == "mongod")


def workers_of(server):
    keeper = mongod_of(server).parent()
    return [p for p in server.family() if p.ppid() == server.process.pid and p != keeper]


def w_of(uri):
    with database_at(uri) as database:
        return database.write_concern.document["w"]


def test_killing_a_worker_loses_nothing(server):
    with Load([server.url]) as load:
        workers_of(server)[0].kill()
        load.wait_for_moves()
    load.check()


def test_killing_the_embedded_mongod_loses_nothing(server):
    with Load([server.url]) as load:
        mongod_of(server).kill()
        load.wait_for_moves()
    load.check()


def test_a_database_that_stops_for_ten_seconds_means_503s_and_loses_nothing(server):
    with Load([server.url]) as load:
        mongod = mongod_of(server)
        mongod.suspend()
        try:
            (worker := workers_of(server)[0]).kill()  # its replacement boots with no database
            wait_for(lambda: is_gone(worker))
            # Each of these waits out the two-second limit at least once.
            replies = [requests.get(f"{server.url}/healthz", timeout=15) for _ in range(5)]
        finally:
            mongod.resume()
        assert {(r.status_code, r.headers["Retry-After"]) for r in replies} == {(503, "2")}
        load.wait_for_moves()
    assert load.refusals
    load.check()
    assert len(workers_of(server)) == 2


def test_killing_a_replica_sets_primary_loses_nothing(medium_bank):
    with replica_set() as cluster:
        install_instead_of_the_bank(cluster.uri, medium_bank)
        assert (
            w_of(cluster.uri) == w_of(f"mongodb://127.0.0.1:{min(cluster.processes)}") == "majority"
        )
        env = environment(mongo_uri=cluster.uri, rate_limits="off")
        with Server(env, workers=1) as one, Server(env, workers=1) as two:
            with Load([one.url, two.url]) as load, MongoClient(cluster.uri) as client:
                client.admin.command("ping")
                cluster.processes[client.primary[1]].kill()
                load.wait_for_moves()
            load.check()


def test_on_two_shards_games_spread_out_and_each_ones_moves_go_to_one(medium_bank):
    with sharded() as cluster:
        install_instead_of_the_bank(cluster.uri, medium_bank)
        assert w_of(cluster.uri) == "majority"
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
