"""The app factory."""

from importlib.metadata import PackageNotFoundError, version
from threading import Event

from apiflask import APIFlask
from werkzeug.middleware.proxy_fix import ProxyFix

from api import auth, durability, errors, headers, limits, openapi, pages
from api.large_bodies import LargeBodies
from api.request import JsonRequest
from api.routes import (
    accounts,
    assignments,
    boards,
    bots,
    challenges,
    classes,
    complaints,
    games,
    health,
    host_players,
    host_reports,
    host_site,
    leagues,
    me,
    own_packs,
    pack_preview,
    packs,
    rooms,
    sent_boards,
    solver,
    summits,
    word_search,
)
from api.schemas.common import ErrorOut
from api.settings import Settings
from api.wiring import EXTENSION, LARGE_BODIES, SETTINGS, TURNS, WATCHER
from play.context import Context
from play.rooms.watching import Watcher
from seed.confinement import Turns
from store.types import Database

MAX_BODY_BYTES = 16 * 1024
_RESOURCES = (
    *(accounts, assignments, boards, bots, challenges, classes, games, leagues, me),
    *(own_packs, pack_preview, packs, rooms, sent_boards, solver, summits),
    *(complaints, host_players, host_reports, host_site),
)


def create_app(
    context: Context,
    settings: Settings,
    shared: Database | None = None,
    stopping: Event | None = None,
) -> APIFlask:
    """Rate limits are counted in `shared`, for all workers together; else in memory.

    Setting `stopping` ends the live streams.
    """
    app = APIFlask(
        __name__,
        title="AcrossWords",
        version=_version(),
        docs_path=None,
        static_folder=None,  # type: ignore[arg-type]  # Flask allows it; APIFlask's hint does not
    )
    app.request_class = JsonRequest
    app.extensions[EXTENSION] = context
    app.extensions[SETTINGS] = settings
    app.extensions[LARGE_BODIES] = LargeBodies()
    app.extensions[TURNS] = Turns()
    app.extensions[WATCHER] = Watcher(context, stopping or Event())
    app.config.update(
        MAX_CONTENT_LENGTH=MAX_BODY_BYTES,
        OPENAPI_VERSION="3.1.0",
        VALIDATION_ERROR_STATUS_CODE=400,
        HTTP_ERROR_SCHEMA=ErrorOut.model_json_schema(),
    )
    for resource in _RESOURCES:
        app.register_blueprint(resource.blueprint, url_prefix="/api/v1")
    app.register_blueprint(word_search.blueprint)
    app.register_blueprint(health.blueprint)
    pages.install(app)
    if proxies := settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1)  # type: ignore[method-assign]
    openapi.install(app)
    if settings.rate_limits:
        limits.install(app, shared)
    auth.install(app, settings.secret_key or context.store.meta.secret_key())
    errors.install(app)
    headers.install(app)
    durability.install(app)
    return app


def _version() -> str:
    try:
        return version("acrosswords")
    except PackageNotFoundError:
        return "unpackaged"
