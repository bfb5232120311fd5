"""Time `POST /packs/preview` on a running server, in under a minute: `-m bench.previewing URL`.

Beside each kind of upload it gives the slowest reply to `/healthz` meanwhile.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import requests

from seed.bank import read_bank
from tests.support import samples
from tests.support.workbooks import xlsx

_TRIES = 5


def main(url: str) -> None:
    token = requests.post(f"{url}/api/v1/guests", timeout=10).json()["token"]
    pairs = [(clue.answer.lower(), clue.text) for clue in read_bank()[::7][:2000]]
    lines = [f"{answer} - {clue}" for answer, clue in pairs]
    uploads = {
        "30 pasted words": {"json": {"text": "\n".join(lines[:30])}},
        "2,000 pasted words": {"json": {"text": "\n".join(lines)}},
        "a workbook of 2,000": {"files": {"file": ("a.xlsx", xlsx({"A": pairs}))}},
        "a .puz": {"files": {"file": ("a.puz", samples.puz())}},
        "4.9 MB of commas": {"files": {"file": ("a.csv", b"," * 4_900_000)}},
        "6 MB": {"files": {"file": ("a.csv", b"a" * 6_000_000)}},
    }

    def timed(method: str, path: str, **body: object) -> tuple[float, int]:
        started, headers = time.perf_counter(), {"Authorization": f"Bearer {token}"}
        reply = requests.request(method, url + path, headers=headers, timeout=60, **body)
        return time.perf_counter() - started, reply.status_code

    with ThreadPoolExecutor(max_workers=1) as sender:
        for name, body in uploads.items():
            sent = [
                sender.submit(timed, "POST", "/api/v1/packs/preview", **body) for _ in range(_TRIES)
            ]
            waits = [timed("GET", "/healthz")[0]]
            while not sent[-1].done():
                time.sleep(0.02)
                waits.append(timed("GET", "/healthz")[0])
            seconds, statuses = zip(*(each.result() for each in sent), strict=True)
            print(
                f"{name}: {set(statuses)} in {median(seconds):.2f} s; "
                f"others waited at most {max(waits) * 1000:.0f} ms"
            )


if __name__ == "__main__":
    main(sys.argv[1].rstrip("/"))
