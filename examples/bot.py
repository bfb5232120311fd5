"""A Penguins bot that needs only Python. Run it with: python examples/bot.py [PORT]"""

import json
import random
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]
Cell = tuple[int, int]
DIRECTIONS = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)]


def place(board: dict[Cell, Json]) -> Json:
    """The end of any row or column is on the outer edge."""
    ends = [
        f(c for c in board if c[i] == cell[i]) for cell in board for i in (0, 1) for f in (min, max)
    ]
    x, y = random.choice([cell for cell in ends if not board[cell]["amount"]])
    return {"x": x, "y": y}


def split(board: dict[Cell, Json], colour: str) -> Json:
    """Send half of the biggest stack that can move along its longest line."""
    empty = {cell for cell, stack in board.items() if not stack["amount"]}
    moves = []
    for (x, y), stack in board.items():
        for dx, dy in DIRECTIONS if stack["color"] == colour and stack["amount"] > 1 else []:
            far = 0
            while (x + (far + 1) * dx, y + (far + 1) * dy) in empty:
                far += 1
            if far:
                moves.append((stack["amount"], far, x, y, x + far * dx, y + far * dy))
    amount, _, *cells = max(moves)
    names = ["origin_x", "origin_y", "target_x", "target_y"]
    return {**dict(zip(names, cells, strict=True)), "target_amount": amount // 2}


def answer(event: Json) -> Json:
    if event["event_name"] not in ("to_place", "to_split"):
        return {}  # pick, kick and game_over need only a 200
    board = {(p["x"], p["y"]): p["stack"] for p in event["game_data"]["pastures"]}
    me = next(p for p in event["game_config"]["players"] if p["id"] == event["player_id"])
    return place(board) if event["event_name"] == "to_place" else split(board, me["color"])


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.reply({})  # the health check

    def do_POST(self) -> None:
        self.reply(answer(json.loads(self.rfile.read(int(self.headers["Content-Length"])))))

    def reply(self, body: Json) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 9000), Handler)
    print(f"The bot is at http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
