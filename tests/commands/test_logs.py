import socket

import pytest
import requests

from store.connection import database_at
from tests.support.processes import Server, environment, wait_for


def test_requests_are_logged_as_json_and_credentials_never_are(served_uri):
    with Server(environment(mongo_uri=served_uri), workers=1) as server:
        token = server.call("POST", "/users", name="logged", password="my password").json()["token"]
        server.call("GET", "/me", token).raise_for_status()
        room = requests.get(f"{server.url}/create", timeout=30).json()
        key, address = room["player_id"], ("127.0.0.1", int(server.url.rpartition(":")[2]))
        for malformed in (
            f"GET /info?nick=Ann Lee&player_id={key} HTTP/1.1",
            f"GET /info?player_id={key}",
            f"GET /info HTTP/1.1\r\nAuthorization Bearer {token}",
        ):
            with socket.create_connection(address, timeout=30) as connection:
                connection.sendall(f"{malformed}\r\n\r\n".encode())
                assert b" 400 " in connection.recv(100)
        requests.get(f"{server.url}/info", room, timeout=30)
        [line] = wait_for(lambda: [line for line in server.log if line.get("route") == "/info"])
        assert {"method": "GET", "status": 200, "client": "127.0.0.1"}.items() <= line.items()
        assert [line["level"] for line in server.log].count("warning") == 3
        assert not any(s in server.output for s in (token, "my password", key, room["game_id"]))


def test_an_export_whose_player_is_deleted_fails_and_logs_no_traceback(served_uri):
    with (
        Server(environment(mongo_uri=served_uri), workers=1) as server,
        database_at(served_uri) as db,
    ):
        token = server.call("POST", "/guests").json()["token"]
        game = server.call("POST", "/games", token, mode="practice").json()
        # More than the sockets hold, so the export is still being written when its player goes.
        model = db.games.find_one({"_id": game["id"]})
        model["current"]["clue"] = "x" * 200_000
        db.games.insert_many(model | {"_id": f"long{n}"} for n in range(100))
        headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"}
        url = f"{server.url}/api/v1/me/export.json"
        with requests.get(url, headers=headers, stream=True, timeout=30) as export:
            server.call("DELETE", "/me", token).raise_for_status()
            with pytest.raises(requests.exceptions.ChunkedEncodingError):
                list(export.iter_content(2**20))
        assert "A download was broken off" in server.output
        assert "Traceback" not in server.output
