"""What a guess saves because `api/auth.py` remembers the signatures that it has checked."""

import sys
from statistics import mean

import psutil

from bench import guess_cost
from bench.filling import copy_bank_for_baseline
from bench.harness import scratch_uri
from store.connection import database_at
from tests.support.processes import Server, environment

_FORGETFUL = """
from gevent import monkey
monkey.patch_all()
import api.auth, cli
api.auth._verified_claims = api.auth._verified_claims.__wrapped__
cli.main()
"""
_ROUNDS = 3


def main() -> None:
    with scratch_uri() as uri, database_at(uri) as database:
        env = environment(mongo_uri=uri)
        with Server(env, workers=1):  # installs the bank
            copy_bank_for_baseline(database)
        mongod = psutil.Process(database.client.admin.command("serverStatus")["pid"])
        forgetful = (sys.executable, "-c", _FORGETFUL, "serve")
        gains = [
            guess_cost.measure(env, mongod, command=forgetful).ratio
            / guess_cost.measure(env, mongod).ratio
            for _ in range(_ROUNDS)
        ]
    rounds = ", ".join(f"{gain - 1:+.0%}" for gain in gains)
    print(f"A guess that checks its signature each time: {mean(gains) - 1:+.0%} ({rounds})")


if __name__ == "__main__":
    main()
