"""The static frontend, compressed and revalidated by ETag."""

import gzip
import mimetypes
from functools import lru_cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from apiflask import APIBlueprint
from flask import Response, abort, request
from werkzeug.security import safe_join

FRONTEND = Path(__file__).resolve().parent.parent / "frontend"
# Addresses that the page's own router handles.
_SCREENS = (
    *("/", "/daily", "/practice", "/boards", "/profile", "/account", "/settings"),
    *("/game/<_id>", "/c/<_id>", "/rooms", "/room/<_id>", "/b/<_id>", "/solver", "/bots"),
)
# Some systems' own tables lack these, or have them wrong.
_TYPES = {".js": "text/javascript", ".ttf": "font/ttf", ".webmanifest": "application/manifest+json"}

blueprint = APIBlueprint("pages", __name__, enable_openapi=False)


def _screen(_id: str = "") -> Response:
    return _send(FRONTEND, "index.html")


def not_found() -> Response:
    """The page itself, whose router says that nothing is here."""
    return Response((FRONTEND / "index.html").read_bytes(), 404, mimetype="text/html")


for _path in _SCREENS:
    blueprint.add_url_rule(_path, view_func=_screen)


@blueprint.get("/static/<path:name>")
def asset(name: str) -> Response:
    return _send(FRONTEND, name)


@blueprint.get("/<any('service-worker.js', 'manifest.webmanifest'):name>")
def root_asset(name: str) -> Response:
    """A service worker can serve only addresses below its own."""
    return _send(FRONTEND, name)


@blueprint.get("/fonts/<name>")
def font(name: str) -> Response:
    return _send(_folder_of("font_rhd") / "files", name)


@blueprint.get("/docs")
def api_docs() -> Response:
    return _send(FRONTEND, "docs/index.html")


@blueprint.get("/docs/<name>")
def api_docs_asset(name: str) -> Response:
    """The package's own page has an inline script, which our policy forbids."""
    return _send(_folder_of("flask_swagger_ui") / "dist", name)


def _send(folder: Path, name: str) -> Response:
    path = Path(safe_join(str(folder), name) or folder)
    try:
        plain, packed, tag = _read(path, path.stat().st_mtime_ns)
    except (OSError, ValueError):
        abort(404)
    response = Response(plain, mimetype=_TYPES.get(path.suffix) or mimetypes.guess_type(name)[0])
    if request.accept_encodings["gzip"] and len(packed) < len(plain):
        response.set_data(packed)
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    response.cache_control.no_cache = True
    response.set_etag(tag, weak=True)
    response.make_conditional(request)
    return response


@lru_cache(maxsize=256)
def _read(path: Path, _modified: int) -> tuple[bytes, bytes, str]:
    data = path.read_bytes()
    return data, gzip.compress(data), sha256(data).hexdigest()[:16]


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        abort(404)
    return Path(spec.origin).parent
