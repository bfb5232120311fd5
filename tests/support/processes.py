"""The real commands, as real processes."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryFile

import psutil
import requests

ROOT = Path(__file__).resolve().parents[2]
ACROSSWORDS = [sys.executable, "-c", "import cli; cli.main()"]


def environment(**settings):
    return os.environ | {
        f"ACROSSWORDS_{name.upper()}": str(value) for name, value in settings.items()
    }


def run(*command, env=None):
    return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=120)


def wait_for(condition, seconds=60):
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, "gave up waiting"
        time.sleep(0.05)
    return result


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Server:
    """`acrosswords serve` on a free loopback port."""

    def __init__(self, env, workers=2, port=0, command=(*ACROSSWORDS, "serve"), cwd=ROOT):
        self._log = TemporaryFile()  # noqa: SIM115  # it lasts as long as the server
        arguments = [*command, "--port", str(port), "--workers", str(workers)]
        self.process = subprocess.Popen(
            arguments, env=env, cwd=cwd, stdout=self._log, stderr=self._log
        )
        self.url = wait_for(self._address, seconds=180)
        assert requests.get(f"{self.url}/healthz", timeout=60).ok

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(60)

    @property
    def output(self):
        return os.pread(self._log.fileno(), 1 << 24, 0).decode()

    @property
    def log(self):
        lines = self.output.splitlines(keepends=True)
        return [json.loads(line) for line in lines if line.startswith("{") and line.endswith("\n")]

    def family(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def call(self, method, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = f"{self.url}/api/v1{path}"
        return requests.request(method, url, json=body or None, headers=headers, timeout=60)

    def _address(self):
        assert self.process.poll() is None, self.output
        found = re.search(r"is at (http://\S+)", self.output)
        return found and found[1]
