"""Whole commands as real processes, with the real embedded server."""

import json
import re
import shutil
import signal
import socket
import subprocess
import sys
import zipfile
from collections import Counter

import pytest

from store.connection import connect
from store.meta import Meta
from tests.support import samples
from tests.support.processes import ACROSSWORDS, ROOT, Server, environment, is_gone, run, wait_for

pytestmark = pytest.mark.usefixtures("mongod")


def test_accounts_and_games_outlive_kill_9_and_a_clean_stop(tmp_path):
    # Too long a path for a socket, too.
    env = environment(data_dir=tmp_path / ("long " * 25))
    with Server(env) as server:
        token = server.call("POST", "/users", name="ann", password="12345678").json()["token"]
        game = server.call("POST", "/games", token, mode="practice").json()
        assert "10 added" in run(*ACROSSWORDS, "seed", "examples/starter.puz", env=env).stdout
        path = f"/games/{game['id']}"
        server.call("POST", f"{path}/guesses", token, turn=0, **{"pass": True}).raise_for_status()
        for process in server.family():
            process.kill()
        server.process.kill()

    for stop in (signal.SIGKILL, signal.SIGINT, signal.SIGTERM):
        with Server(env) as server:
            assert server.call("GET", path, token).json()["turn"] == 1
            assert server.call("POST", "/sessions", name="ann", password="12345678").ok
            family = server.family()
            assert "mongod" in [process.name() for process in family]
            server.process.send_signal(stop)
            server.process.wait(60)
            if stop == signal.SIGKILL:
                wait_for(lambda family=family: all(map(is_gone, family)))
            assert all(map(is_gone, family))
            assert "Traceback" not in server.output


def test_an_older_program_refuses_a_newer_database(real_uri):
    database = connect(real_uri)
    with database.client:
        Meta(database.meta).set_format_version(99)
        for command in (["serve", "--port", "0"], ["seed"]):
            result = run(*ACROSSWORDS, *command, env=environment(mongo_uri=real_uri))
            assert (result.returncode, "format 99, from a newer" in result.stderr) == (1, True)
        assert database.list_collection_names() == ["meta"]


def test_with_no_mongod_it_runs_in_memory_but_never_over_existing_data(tmp_path):
    (tmp_path / "not a folder").touch()
    env = environment(data_dir=tmp_path / "data") | {
        "PATH": "",
        "XDG_CACHE_HOME": str(tmp_path / "not a folder"),
    }
    env["HOME"] = env["XDG_CACHE_HOME"]
    with Server(env) as server:
        assert "NOTHING WILL BE SAVED" in server.output
        assert server.call("POST", "/games", server.call("POST", "/guests").json()["token"]).ok
        assert len(server.family()) == 1
    (tmp_path / "data" / "db" / "WiredTiger").touch()
    result = run(*ACROSSWORDS, "serve", "--port", "0", env=env)
    assert (result.returncode, "needs it" in result.stderr) == (1, True)


def test_a_busy_port_and_bad_settings_are_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        cases = {
            "is in use": (port, {}),
            "ACROSSWORDS_RATE_LIMITS is not usable": ("0", {"rate_limits": "maybe"}),
            "ACROSSWORDS_MONGO_URI is not usable": ("0", {"mongo_uri": "localhost"}),
        }
        for cause, (port_asked, settings) in cases.items():
            env = environment(data_dir=tmp_path, **settings)
            result = run(sys.executable, "app.py", "--port", port_asked, env=env)
            assert (result.returncode, cause in result.stderr, "Traceback" in result.stderr) == (
                1,
                True,
                False,
            )


def test_an_import_that_is_killed_and_run_again_ends_with_the_same_clues(real_uri, tmp_path):
    # Each clue comes twice, at two difficulties, and the first must win.
    rows = (f"WORD,Wording {n % 20_000},{1 + n // 20_000}\n" for n in range(40_000))
    (tmp_path / "a.csv").write_text("answer,clue,difficulty\n" + "".join(rows))
    command, env = [sys.executable, "-m", "seed", tmp_path], environment(mongo_uri=real_uri)
    database = connect(real_uri)
    with database.client:
        with subprocess.Popen(command, env=env, cwd=ROOT) as importer:
            wait_for(database.clues.find_one)
            importer.kill()
        assert database.clues.count_documents({}) < 20_000
        assert run(*command, env=env).returncode == 0
        assert (
            database.clues.count_documents({"difficulty": 1})
            == database.clues.count_documents({})
            == 20_000
        )


def test_the_parser_prints_json_or_one_line_of_refusal(tmp_path):
    (tmp_path / "good").write_bytes(samples.puz())
    (tmp_path / "bad").write_bytes(b"hello")
    good = run(sys.executable, "-m", "puz_parser", tmp_path / "good")
    assert [
        tuple(entry.values()) for entry in json.loads(good.stdout)["entries"]
    ] == samples.ENTRIES
    for name in ("bad", "missing"):
        bad = run(sys.executable, "-m", "puz_parser", tmp_path / name)
        assert (bad.returncode, bad.stdout, len(bad.stderr.splitlines())) == (1, "", 1)


def test_the_wheel_serves_the_game_outside_the_checkout(tmp_path, served_uri):
    source = shutil.copytree(
        ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "node_modules")
    )
    built = run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, source)
    assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
        shipped = [
            path for pattern in ("frontend/**/*.*", "seed/clues/*") for path in source.glob(pattern)
        ]
        assert {str(path.relative_to(source)) for path in shipped} <= set(wheel.namelist())
    (tmp_path / "app.py").write_text("raise SystemExit('someone else’s app')", "utf-8")
    env = environment(mongo_uri=served_uri) | {"PYTHONPATH": str(tmp_path / "installed")}
    launch = [sys.executable, "-P", "-c", "import cli; print(cli.__file__); cli.main()", "serve"]
    with Server(env, command=launch, cwd=tmp_path) as server:
        assert str(tmp_path / "installed") in server.output
        assert server.call("POST", "/games", server.call("POST", "/guests").json()["token"]).ok


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux shares connections out")
def test_workers_share_the_connections_but_not_their_port(served_uri):
    env = environment(mongo_uri=served_uri)
    with Server(env) as server:
        server.process.send_signal(signal.SIGTTOU)  # to gunicorn: one worker fewer
        for _ in range(60):
            server.call("GET", "/packs").raise_for_status()
        wait_for(lambda: server.output.count("/api/v1/packs") == 60)
        served = Counter(re.findall(r'"pid": (\d+).*/api/v1/packs', server.output))
        # By chance, fewer than 10 of 60 would come once in 30 million runs.
        assert len(served) == 2 and min(served.values()) >= 10
        second = run(*ACROSSWORDS, "serve", "--port", server.url.rpartition(":")[2], env=env)
        assert (second.returncode, "is in use" in second.stderr) == (1, True)
