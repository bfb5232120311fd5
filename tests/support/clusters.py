"""A throwaway cluster on loopback."""

import socket
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from pymongo import MongoClient

from store.embedded.program import find_mongod

SHARDED_COLLECTIONS = ("games", "rooms")


@dataclass
class Cluster:
    folder: Path
    running: ExitStack
    uri: str = ""
    processes: dict[int, subprocess.Popen[bytes]] = field(default_factory=dict)  # by port
    shards: list[str] = field(default_factory=list)

    def launch(self, program: str, *options: str) -> str:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        if program == "mongod":
            (self.folder / str(port)).mkdir()
            options += ("--dbpath", str(self.folder / str(port)), "--wiredTigerCacheSizeGB", "0.5")
        command = [
            Path(find_mongod()).with_name(program),
            "--port",
            str(port),
            "--nounixsocket",
            *options,
        ]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        self.processes[port] = self.running.enter_context(process)
        self.running.callback(process.kill)
        return f"127.0.0.1:{port}"

    def replicate(self, name: str, size: int, *options: str) -> str:
        """Returns the set as `name/host,host`."""
        hosts = [self.launch("mongod", "--replSet", name, *options) for _ in range(size)]
        for host in hosts:
            with MongoClient(host, directConnection=True) as member:
                member.admin.command("ping")
        members = [{"_id": number, "host": host} for number, host in enumerate(hosts)]
        with MongoClient(hosts[0], directConnection=True) as first:
            settings = {"electionTimeoutMillis": 3000}
            first.admin.command(
                "replSetInitiate", {"_id": name, "members": members, "settings": settings}
            )
        with MongoClient(hosts, replicaSet=name, serverSelectionTimeoutMS=60_000) as whole:
            whole.admin.command("ping")
        return f"{name}/{','.join(hosts)}"


@contextmanager
def _cluster() -> Iterator[Cluster]:
    with TemporaryDirectory() as folder, ExitStack() as running:
        yield Cluster(Path(folder), running)


@contextmanager
def standalone(*options: str) -> Iterator[Cluster]:
    with _cluster() as cluster:
        cluster.uri = f"mongodb://{cluster.launch('mongod', *options)}/acrosswords"
        with MongoClient(cluster.uri, serverSelectionTimeoutMS=60_000) as client:
            client.admin.command("ping")
        yield cluster


@contextmanager
def replica_set() -> Iterator[Cluster]:
    with _cluster() as cluster:
        name, hosts = cluster.replicate("three", 3).split("/")
        cluster.uri = f"mongodb://{hosts}/acrosswords?replicaSet={name}"
        yield cluster


@contextmanager
def sharded() -> Iterator[Cluster]:
    with _cluster() as cluster:
        config = cluster.replicate("config", 1, "--configsvr")
        cluster.shards = [cluster.replicate(name, 1, "--shardsvr") for name in ("one", "two")]
        cluster.uri = f"mongodb://{cluster.launch('mongos', '--configdb', config)}/acrosswords"
        with MongoClient(cluster.uri, serverSelectionTimeoutMS=60_000) as router:
            for shard in cluster.shards:
                router.admin.command("addShard", shard)
            router.admin.command("enableSharding", "acrosswords")
            for name in SHARDED_COLLECTIONS:
                router.admin.command(
                    "shardCollection", f"acrosswords.{name}", key={"_id": "hashed"}
                )
        yield cluster
