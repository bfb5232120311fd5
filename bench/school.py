"""A school behind one address signs up and logs in all at once, with rate limits on."""

import asyncio
import time
from collections import Counter
from tempfile import TemporaryDirectory

import click

from bench.client import Connection
from tests.support.processes import Server, environment


async def arrive(url: str, number: int, waits: list[float]) -> str:
    connection, account = Connection(url), {"name": f"pupil {number}", "password": "long enough"}
    try:
        for path in ("/api/v1/users", "/api/v1/sessions"):
            sent = time.perf_counter()
            await connection.post(path, **account)
            waits.append(time.perf_counter() - sent)
    except ValueError as refusal:
        return str(refusal)[:20]
    return "logged in"


@click.command()
@click.option("--pupils", default=300)
def main(pupils: int) -> None:
    async def school(url: str) -> None:
        waits, started = list[float](), time.perf_counter()
        outcomes = await asyncio.gather(*(arrive(url, n, waits) for n in range(pupils)))
        print(dict(Counter(outcomes)), f"in {time.perf_counter() - started:.0f} s")
        print(f"The longest wait for one reply was {max(waits):.0f} s")

    with TemporaryDirectory() as folder, Server(environment(data_dir=folder)) as server:
        asyncio.run(school(server.url))


if __name__ == "__main__":
    main()
