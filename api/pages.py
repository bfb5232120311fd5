"""The static frontend. Flask sends its files, and Flask-Compress packs them."""

import mimetypes
from functools import partial
from importlib.resources import files
from pathlib import Path

from apiflask import APIBlueprint
from flask import Flask, Response, send_from_directory
from flask_compress import Compress

FRONTEND = Path(__file__).resolve().parent.parent / "frontend"
# Addresses that the page's own router handles.
_SCREENS = (
    *("/", "/daily", "/practice", "/boards", "/profile", "/account", "/settings"),
    *("/game/<_id>", "/c/<_id>", "/rooms", "/room/<_id>", "/b/<_id>", "/solver", "/bots"),
)
_FOLDERS = {
    "/static/<path:path>": FRONTEND,
    # A service worker can serve only addresses below its own.
    "/<any('service-worker.js', 'manifest.webmanifest'):path>": FRONTEND,
    "/fonts/<path>": files("font_rhd") / "files",
    # Not the package's own page: it has an inline script, which our policy forbids.
    "/docs/<path>": files("flask_swagger_ui") / "dist",
}
# Some systems' own tables lack these, or have them wrong.
_TYPES = {".js": "text/javascript", ".ttf": "font/ttf", ".webmanifest": "application/manifest+json"}


def install(app: Flask) -> None:
    pages = APIBlueprint("pages", __name__, enable_openapi=False)
    for rule in _SCREENS:
        pages.add_url_rule(rule, view_func=_screen)
    pages.add_url_rule("/docs", "docs", partial(send_from_directory, FRONTEND, "docs/index.html"))
    for number, (rule, folder) in enumerate(_FOLDERS.items()):
        pages.add_url_rule(rule, f"folder_{number}", partial(send_from_directory, str(folder)))
    for extension, kind in _TYPES.items():
        mimetypes.add_type(kind, extension)
    app.config["COMPRESS_REGISTER"] = False
    compress = Compress(app)

    @pages.after_request
    def pack(response: Response) -> Response:
        if response.status_code != 200:
            return response
        # Flask-Compress would not gzip a stream, nor revalidate it.
        response.make_sequence()
        return compress.after_request(response)

    app.register_blueprint(pages)


def not_found() -> Response:
    """The page itself, whose router says that nothing is here."""
    return Response((FRONTEND / "index.html").read_bytes(), 404, mimetype="text/html")


def _screen(_id: str = "") -> Response:
    return send_from_directory(FRONTEND, "index.html")
