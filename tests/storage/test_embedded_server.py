"""The keeper, mostly with a script in mongod's place."""

import json
import resource
import subprocess
import sys

import pytest

from store import disk
from store.embedded import server
from store.embedded.folder import Folder
from store.embedded.server import embedded_server
from store.errors import StoreError
from tests.support.processes import ROOT, environment, wait_for

LISTEN = """
address = sys.argv[sys.argv.index("--bind_ip") + 1]
pathlib.Path(address).unlink(missing_ok=True)
listener = socket.create_server(address, family=socket.AF_UNIX)
while not (here / "crash").exists():
    time.sleep(0.02)
"""

DAMAGED = {
    "s": "E",
    "msg": "WiredTiger error message",
    "attr": {"message": {"thread": "1" * 300, "msg": "bad checksum", "error_str": "illegal value"}},
}


@pytest.fixture
def fake_mongod(tmp_path, monkeypatch):
    def install(body):
        (tmp_path / "mongod").write_text(
            f"#!{sys.executable} -S\n"
            "import json, os, pathlib, resource, signal, socket, sys, time\n"
            "here = pathlib.Path(__file__).parent\n"
            "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
            "print(file=open(here / 'launches', 'a'))\n" + body
        )
        (tmp_path / "mongod").chmod(0o700)
        monkeypatch.setenv("PATH", str(tmp_path))

    return install


def launches(tmp_path):
    return len((tmp_path / "launches").read_text())


@pytest.mark.parametrize(
    ("death", "cause"),
    [
        ("os.kill(os.getpid(), signal.SIGILL)", r"killed by SIGILL \(Illegal .*AVX[^(]*$"),
        ("sys.exit('libssl.so.3: not found')", r"status 1\. libssl.so.3: not found \(see "),
        (
            f"print({json.dumps(DAMAGED)!r}); sys.exit(14)",
            r"WiredTiger: illegal value: bad checksum \(see .* move \S+/db aside and restore",
        ),
        ("sys.exit(0)", r"exited with status 0\.$"),
    ],
)
def test_a_mongod_that_dies_at_once_is_given_up_with_its_cause(fake_mongod, tmp_path, death, cause):
    fake_mongod(death)
    with pytest.raises(StoreError, match=cause), embedded_server(tmp_path / "data"):
        pass
    assert launches(tmp_path) == 1


def test_a_running_server_gets_its_mongod_back_once_that_can_start_again(fake_mongod, tmp_path):
    fake_mongod("if (here / 'crash').exists(): sys.exit('no room')" + LISTEN + "sys.exit('panic')")
    folder = Folder(tmp_path / "data")
    with embedded_server(folder.root):
        (tmp_path / "crash").touch()
        wait_for(lambda: not folder.answers())
        with pytest.raises(StoreError, match="did not start"), embedded_server(folder.root):
            pass
        (tmp_path / "crash").unlink()
        wait_for(folder.answers)


def test_mongod_gets_neither_the_shells_limit_on_files_nor_its_rseq_setting(fake_mongod, tmp_path):
    seen = "[resource.getrlimit(resource.RLIMIT_NOFILE)[0], os.environ['GLIBC_TUNABLES']]"
    fake_mongod(f"(here / 'seen').write_text(json.dumps({seen}))" + LISTEN)
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    start = (
        f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, {hard}))\n"
        "from pathlib import Path; from store.embedded.server import embedded_server\n"
        f"with embedded_server(Path({str(tmp_path / 'data')!r})): pass"
    )
    env = environment() | {"GLIBC_TUNABLES": "glibc.pthread.rseq=0:glibc.malloc.check=0"}
    subprocess.run([sys.executable, "-c", start], env=env, cwd=ROOT, check=True)
    files, tunables = json.loads((tmp_path / "seen").read_text())
    assert files >= (10_240 if hard == resource.RLIM_INFINITY else min(hard, 10_240))
    assert tunables == "glibc.malloc.check=0:glibc.pthread.rseq=1"


def test_too_little_room_for_a_first_start_is_named_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(server, "free_bytes", lambda _: 450 * disk.MB)
    with (
        pytest.raises(StoreError, match="a first start needs 750 MB, and 450 MB are free"),
        embedded_server(tmp_path),
    ):
        pass
    assert not Folder(tmp_path).has_data()


def test_the_room_that_installing_mongod_takes_is_not_counted_on(tmp_path, monkeypatch):
    def install():
        monkeypatch.setattr(server, "free_bytes", lambda _: 550 * disk.MB)
        return "false"

    monkeypatch.setattr(server, "free_bytes", lambda _: 1040 * disk.MB)
    monkeypatch.setattr(server, "find_mongod", install)
    with (
        pytest.raises(StoreError, match="a first start needs 750 MB, and 550 MB are free"),
        embedded_server(tmp_path),
    ):
        pass
    assert not Folder(tmp_path).has_data()
