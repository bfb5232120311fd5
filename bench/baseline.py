"""A bare Flask route on our web server: one read, one indexed seek and one journaled update."""

from gevent import monkey

monkey.patch_all()

import random  # noqa: E402

import click  # noqa: E402
from flask import Flask, request  # noqa: E402

from cli.listeners import address_of, listen  # noqa: E402
from cli.web_server import WebServer  # noqa: E402
from store.connection import connect  # noqa: E402
from store.settings import StoreSettings  # noqa: E402


def create_app(_stopping: object) -> Flask:
    app, database = Flask(__name__), connect(StoreSettings().mongo_uri, patient=False)

    @app.get("/healthz")
    def health() -> dict[str, str]:
        return {}

    @app.post("/baseline/<name>")
    def guess(name: str) -> dict[str, str]:
        database.baseline.find_one({"_id": name})
        query = {
            "pack": "",
            "prefixes": "S",
            "difficulty": 1,
            "rand": {"$gte": random.random() * 0.9},
        }
        clues = list(database.baseline_clues.find(query, ["answer", "clue"]).sort("rand").limit(16))
        database.baseline.update_one(
            {"_id": name}, {"$set": request.json, "$inc": {"turn": 1}}, upsert=True
        )
        return {"clue": clues[0]["clue"]}

    return app


@click.command()
@click.option("--port", type=int)
@click.option("--workers", type=int)
def main(port: int, workers: int) -> None:
    listener = listen("127.0.0.1", port)
    click.echo(f"The baseline is at {address_of(listener)}")
    WebServer(create_app, listener, workers).run()


if __name__ == "__main__":
    main()
