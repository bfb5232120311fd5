"""The largest bodies, full of what costs most to parse and to refuse."""

import socket
from urllib.parse import urlsplit

from api.request import MOST_VALUES
from bench.routes.site import Site, UnexpectedReplyError

_MEGABYTE = 2**20
_LAST = "Connection: close\r\n\r\n"


def run(site: Site) -> None:
    owner = site.account("junk")
    site.ids["pack_id"] = "none"
    for route, field, size in (
        ("POST /solve", "word_list", 4 * _MEGABYTE),
        ("POST /packs/check", "clues", 4 * _MEGABYTE),
        ("POST /packs", "clues", 4 * _MEGABYTE),
        ("PUT /packs/{pack_id}", "clues", 4 * _MEGABYTE),
        ("POST /packs/preview", "text", 2 * _MEGABYTE),
        ("POST /games", "mode", 16 * 1024),
    ):
        bodies = [f'{{"{field}":{value}}}'.encode() for value in _junk(size - 100)]
        with site.measuring(f"{route}  {len(bodies)} kinds of junk, {size // 1024:,} kB each"):
            for body in bodies:
                site.send(route, owner, body, expect=400)
    too_large = {"file": ("a.csv", b"a" * 6 * _MEGABYTE)}
    site.case("POST /packs/preview", "a file of 6 MB", owner, expect=413, files=too_large)
    site.case("POST /games", "50 MB", owner, b" " * 50 * _MEGABYTE, 413)
    chunked = "POST /api/v1/solve HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n"
    with site.measuring("POST /solve  a body sent in 200,000 chunks"):
        _send_raw(site, f"{chunked}{_LAST}" + "1\r\n \r\n" * 200_000 + "0\r\n\r\n", replies=1)
    page = "GET / HTTP/1.1\r\nHost: a\r\n"
    with site.measuring("GET //  500 requests sent together"):
        _send_raw(site, f"{page}\r\n" * 499 + page + _LAST, replies=500)


def _send_raw(site: Site, requests: str, replies: int) -> None:
    address = urlsplit(site.url)
    with socket.create_connection((address.hostname, address.port), 120) as connection:
        connection.sendall(requests.encode())
        answered = connection.makefile("rb").read().count(b"HTTP/1.1 ")
    if answered != replies:
        raise UnexpectedReplyError(f"{answered} of {replies} raw requests were answered")


def _junk(size: int) -> list[str]:
    def many(item: str, most: int = size) -> str:
        return f"[{','.join([item] * min(size // (len(item.encode()) + 1), most))}]"

    wrong_row = f'{{"answer":1,"clue":1,"also":{many("1", 20)},"source":{{"title":1,"date":1}}}}'
    keys = ",".join(f'"{n:030}":0' for n in range(min(size // 40, MOST_VALUES // 2 - 10)))
    return [
        *map(many, ("[]", "{}", "1", '"😀"', '"\\","', "9" * 4000, "0." + "9" * 300)),
        many("{}", MOST_VALUES // 2 - 10),
        many("1", MOST_VALUES - 10),
        many(wrong_row, 2000),
        f'[{{"answer":"a","clue":"b","also":{many("1", MOST_VALUES - 20)}}}]',
        f"{{{keys}}}",
        "[" * (size // 2),
        '["😀' + ",\\\\" * (size // 3 - 5) + '"]',
    ]
