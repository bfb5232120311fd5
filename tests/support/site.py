"""The app on a loopback port, for a browser.

A page is some 75 files, and asking the app for each on a new connection was most of the cost of
opening it. So the app is asked once, and its reply is repeated on connections that stay open.
"""

from threading import Thread

from werkzeug.serving import ThreadedWSGIServer, WSGIRequestHandler

_FILE_FOLDERS = ("/static/", "/fonts/")
_replies = {}  # by path and Accept-Encoding


class Site(ThreadedWSGIServer):
    def __init__(self, app):
        super().__init__("127.0.0.1", 0, app, _Handler)
        self.url = f"http://127.0.0.1:{self.port}"
        # Otherwise every request goes to the app, and the browser keeps only what the app allows.
        self.repeats_files = True
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def file(self, path, encodings):
        """The app's headers and body, or None if it has no such file."""
        if (path, encodings) not in _replies:
            asked = self.app.test_client().get(path, headers={"Accept-Encoding": encodings})
            with asked as reply:
                if reply.status_code != 200:
                    return None
                reply.headers["Cache-Control"] = "max-age=3600"
                del reply.headers["Date"]
                _replies[path, encodings] = list(reply.headers), reply.data
        return _replies[path, encodings]


class _Handler(WSGIRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):  # noqa: N802  # the name that http.server calls
        is_file = self.server.repeats_files and self.path.startswith(_FILE_FOLDERS)
        found = is_file and self.server.file(self.path, self.headers.get("Accept-Encoding", ""))
        if not found:
            self.run_wsgi()
            return
        headers, body = found
        self.send_response(200)
        for header in headers:
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def make_environ(self):
        """As under gunicorn, a stream can tell that its tab was closed."""
        return super().make_environ() | {"gunicorn.socket": self.connection}

    def log_request(self, *_):
        pass
