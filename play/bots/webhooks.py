"""Calling a bot: signed, with one time limit for the whole call, and never redirected.

HTTP libraries limit each read, so a reply that drips would hold them for ever; and they look the
name up again after we have checked it. So this speaks through http.client on a socket of its own.
"""

import json
import secrets
import socket
import ssl
import threading
import time
from base64 import b64encode
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256
from http.client import HTTPConnection, HTTPException
from typing import TypeVar

from standardwebhooks import Webhook

from games.rooms.game import Json
from play.bots.addresses import (
    AddressError,
    Resolver,
    Target,
    check_public,
    parse_url,
    system_resolver,
)
from play.bots.faults import explain

TIME_LIMIT_SECONDS = 5.0
MAX_REPLY_BYTES = 64 * 1024

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Reply:
    status: int | None = None
    text: str = ""
    fault: str | None = None  # why the call itself failed
    ms: int = 0
    is_cut: bool = False  # which matters only in a move

    def move(self) -> tuple[object, str | None]:
        """The JSON in the reply, or else why there is none."""
        if self.fault:
            return None, self.fault
        if self.is_cut:
            return None, f"The reply is over {MAX_REPLY_BYTES // 1024} kB."
        try:
            return json.loads(self.text), None
        except (ValueError, RecursionError):
            return None, "The reply is not JSON." if self.text.strip() else "The reply is empty."


def new_secret() -> str:
    return f"whsec_{b64encode(secrets.token_bytes(24)).decode()}"


def checked_secret(secret: str) -> str:
    try:
        Webhook(secret)
    except (ValueError, RuntimeError):
        raise ValueError(
            "A secret is whsec_ followed by base64, as the bots page shows it."
        ) from None
    return secret


@dataclass(frozen=True, slots=True)
class Webhooks:
    allow_private: bool = False
    resolve: Resolver = system_resolver
    time_limit: float = TIME_LIMIT_SECONDS

    def vet(self, url: str) -> None:
        """Raises AddressError. A name that does not resolve yet passes: every call checks again."""
        host = parse_url(url).host
        if not self.allow_private:
            check_public(self._in_time(lambda: self._addresses_if_any(host)) or [])

    def ping(self, url: str) -> Reply:
        return self._call(url, None, {})

    def send(self, url: str, secret: str, event: Json, turn: int | None = None) -> Reply:
        """`turn` tells apart the events that ask one seat for a move."""
        body, now = json.dumps(event), datetime.now(UTC)
        message_id = _message_id(secret, event, turn)
        headers = {
            "Content-Type": "application/json",
            "webhook-id": message_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": Webhook(secret).sign(message_id, now, body),
        }
        return self._call(url, body.encode(), headers)

    def _call(self, url: str, body: bytes | None, headers: dict[str, str]) -> Reply:
        started, lines = time.monotonic(), list[socket.socket]()

        def exchange() -> Reply:
            try:
                target = parse_url(url)
                # TLS takes over the socket object, so the plug is pulled on a duplicate.
                with self._connect(target, started + self.time_limit) as line, line.dup() as plug:
                    lines.append(plug)
                    return _exchange(line, target, body, headers)
            except TimeoutError:
                return late
            except AddressError as error:
                return Reply(fault=str(error))
            except (OSError, HTTPException, ValueError) as error:
                return Reply(fault=explain(error))

        late = Reply(fault=f"There was no whole reply within {self.time_limit:g} s.")
        reply = self._in_time(exchange) or late
        for line in lines:
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)
        return replace(reply, ms=round((time.monotonic() - started) * 1000))

    def _connect(self, target: Target, give_up: float) -> socket.socket:
        addresses = self.resolve(target.host)
        if not self.allow_private:
            check_public(addresses)
        failure: OSError = TimeoutError()
        for tried, address in enumerate(addresses):
            if (left := give_up - time.monotonic()) > 0:
                # A silent address, often an IPv6 one, must leave time for the others.
                share = left if tried == len(addresses) - 1 else left / 2
                try:
                    line = socket.create_connection((address, target.port), timeout=share)
                except OSError as error:
                    failure = error
                else:
                    line.settimeout(left)
                    return line
        raise failure

    def _addresses_if_any(self, host: str) -> list[str]:
        try:
            return self.resolve(host)
        except (OSError, ValueError):
            return []

    def _in_time(self, work: Callable[[], T]) -> T | None:
        results: list[T] = []
        thread = threading.Thread(target=lambda: results.append(work()), daemon=True)
        thread.start()
        thread.join(self.time_limit)
        return results[0] if results else None


def _message_id(secret: str, event: Json, turn: int | None) -> str:
    """Not made from the body, whose clocks, rivals and names move on before it is sent again."""
    identity = [secret, turn, *map(event.get, ("event_name", "game_id", "player_id"))]
    return f"msg_{sha256(json.dumps(identity).encode()).hexdigest()[:24]}"


def _exchange(
    line: socket.socket, target: Target, body: bytes | None, headers: dict[str, str]
) -> Reply:
    with closing(HTTPConnection(target.host, target.port)) as connection:
        connection.default_port = 443 if target.is_secure else 80
        connection.sock = (
            _tls().wrap_socket(line, server_hostname=target.host) if target.is_secure else line
        )
        headers = {"User-Agent": "AcrossWords", "Connection": "close", **headers}
        connection.request("POST" if body else "GET", target.path, body, headers)
        with connection.getresponse() as response:
            status, data = response.status, response.read(MAX_REPLY_BYTES + 1)
    text = data[:MAX_REPLY_BYTES].decode("utf-8-sig", "replace")
    if status not in (200, 204):
        hint = " Redirects are not followed." if 300 <= status < 400 else ""
        return Reply(status, text, f"The status was {status}, not 200 or 204.{hint}")
    return Reply(status, text, is_cut=len(data) > MAX_REPLY_BYTES)


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
