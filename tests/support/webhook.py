"""A bot on loopback whose behaviour a test can set."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from examples.bot import answer


class FakeBot:
    """`respond(handler, event)` returns JSON to send, or None if it has replied itself."""

    def __init__(self, tls=None):
        self.events, self.requests, self.health = [], [], 200
        self.respond = lambda handler, event: answer(event)
        bot = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send(bot.health, b"")

            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                bot.requests.append((body, dict(self.headers)))
                bot.events.append(event := json.loads(body))
                is_turn = event["event_name"].startswith("to_")
                if (reply := bot.respond(self, event) if is_turn else {}) is not None:
                    self.send(200, json.dumps(reply).encode())

            def send(self, status, body, **headers):
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self._server.request_queue_size = 64
        self._server.server_bind()
        self._server.server_activate()
        self._server.handle_error = lambda *_: None
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}/hook"
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def names(self):
        return [event["event_name"] for event in self.events]

    def close(self):
        self._server.shutdown()
        self._server.server_close()
