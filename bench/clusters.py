"""A throwaway cluster on loopback: `python -m bench.clusters replica-set|sharded`."""

import time

import click

from tests.support.clusters import replica_set, sharded


@click.command()
@click.argument("kind", type=click.Choice(["replica-set", "sharded"]))
def main(kind: str) -> None:
    with replica_set() if kind == "replica-set" else sharded() as cluster:
        print(
            f"export ACROSSWORDS_MONGO_URI='{cluster.uri}'    # Ctrl-C stops and deletes it",
            flush=True,
        )
        time.sleep(24 * 3600)


if __name__ == "__main__":
    main()
