"""The frontend: one page, which carries its link's preview, and static files."""

import mimetypes
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.resources import files
from pathlib import Path
from threading import Lock

from apiflask import APIBlueprint
from flask import Flask, Response, abort, redirect, render_template, request, send_from_directory
from flask.typing import ResponseReturnValue
from flask_compress import Compress

from api.guides import guide
from api.previews import leagues, links, packs, picture, qr
from api.wiring import context
from play.context import Context
from play.errors import NotFoundError
from play.off_the_loop import off_the_loop
from play.rooms.members import is_code
from store.errors import DATABASE_AWAY

FRONTEND = Path(__file__).resolve().parent.parent / "frontend"
# Addresses that the page's own router handles.
_SCREENS = (
    *("/", "/daily", "/practice", "/boards", "/profile", "/account", "/settings"),
    *("/game/<_id>", "/rooms", "/solver", "/bots"),
    *("/summit", "/leagues", "/packs", "/packs/<_id>"),
    *("/h/<_id>/results", "/class/<_id>", "/host", "/host/<_id>"),
)
# Screens whose addresses people send to each other.
_LINKS: dict[str, Callable[[Context, str], links.Preview]] = {
    "c": links.of_challenge,
    "b": links.of_sent_board,
    "room": links.of_room,
    "league": leagues.of_league,
    "p": packs.of_pack,
    "h": packs.of_homework,
}
_LINK = f"/<any({', '.join(_LINKS)}):screen>/<link_id>"
_PICTURE_SECONDS = 3600
_LARGE_BYTES = 200_000  # only the files of /docs, which take up to 0.1 s and 12 MB to pack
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
    pages = APIBlueprint("pages", __name__, template_folder=str(FRONTEND), enable_openapi=False)
    for rule in _SCREENS:
        pages.add_url_rule(rule, view_func=_screen)
    for rule in (_LINK, f"{_LINK}/play"):
        pages.add_url_rule(rule, view_func=_linked_screen)
    for rule in ("/picture.png", f"{_LINK}/picture.png"):
        pages.add_url_rule(rule, view_func=_picture)
    pages.add_url_rule("/<string(length=6):code>", view_func=_short_room_link)
    pages.add_url_rule("/qr.svg", view_func=_qr_code)
    pages.add_url_rule("/guide/<name>", view_func=guide)
    pages.add_url_rule("/docs", "docs", partial(send_from_directory, FRONTEND, "docs/index.html"))
    for number, (rule, folder) in enumerate(_FOLDERS.items()):
        pages.add_url_rule(rule, f"folder_{number}", partial(send_from_directory, str(folder)))
    for extension, kind in _TYPES.items():
        mimetypes.add_type(kind, extension)
    # Brotli at this level packs our files a tenth smaller than the default, Zstandard.
    app.config.update(
        COMPRESS_REGISTER=False, COMPRESS_ALGORITHM=["br", "gzip"], COMPRESS_BR_LEVEL=5
    )
    compress, one_at_a_time = Compress(app), Lock()

    @pages.after_request
    def pack(response: Response) -> Response:
        if response.status_code != 200:
            return response
        # A weak tag outlasts the packing, so Flask can answer 304 before it reads the file.
        if tag := response.get_etag()[0]:
            response.set_etag(tag, weak=True)
        # Flask-Compress would not gzip a stream.
        response.make_sequence()
        if (response.content_length or 0) > _LARGE_BYTES:
            with one_at_a_time:
                return off_the_loop(lambda: compress.after_request(response))
        return compress.after_request(response)

    app.register_blueprint(pages)


def not_found() -> Response:
    """The page itself, whose router says that nothing is here."""
    return Response(_page(), 404)


def _screen(_id: str = "") -> Response:
    return _revalidated(_page())


def _linked_screen(screen: str, link_id: str) -> Response:
    # Without its preview the page still opens, and says what is the matter.
    with suppress(NotFoundError, *DATABASE_AWAY):
        return _revalidated(_page(_LINKS[screen](context(), link_id), f"{screen}/{link_id}/"))
    return _screen()


def _short_room_link(code: str) -> ResponseReturnValue:
    """For a class that copies it from a projector."""
    return redirect(f"/room/{code.upper()}") if is_code(code.upper()) else abort(404)


def _picture(screen: str = "", link_id: str = "") -> Response:
    preview = _LINKS[screen](context(), link_id) if screen else links.SITE
    draw = partial(picture.png, preview.picture, request.args.get("colours") == "safe")
    response = Response(off_the_loop(draw), mimetype="image/png")
    response.cache_control.max_age = _PICTURE_SECONDS
    return response


def _qr_code() -> Response:
    drawing = qr.svg(request.host_url.rstrip("/"), request.args.get("path", ""))
    response = Response(drawing, mimetype="image/svg+xml")
    response.cache_control.max_age = _PICTURE_SECONDS
    return response


def _page(preview: links.Preview = links.SITE, folder: str = "") -> str:
    url = f"{request.url_root}{folder}picture.png"
    return render_template(
        "index.html", preview=preview, picture_url=url, picture_size=picture.SIZE
    )


def _revalidated(page: str) -> Response:
    response = Response(page, headers={"Cache-Control": "no-cache"})
    response.add_etag()
    response.make_conditional(request)
    return response
