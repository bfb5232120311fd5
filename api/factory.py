"""The app factory."""

from importlib.metadata import PackageNotFoundError, version

from apiflask import APIFlask

from api import auth, errors, headers, limits, pages
from api.request import JsonRequest
from api.routes import accounts, boards, challenges, games, health, me, packs
from api.schemas.common import ErrorOut
from api.settings import Settings
from api.wiring import EXTENSION
from play.context import Context
from store.types import Database

MAX_BODY_BYTES = 16 * 1024
_RESOURCES = (accounts, boards, challenges, games, me, packs)


def create_app(context: Context, settings: Settings, shared: Database | None = None) -> APIFlask:
    """Rate limits are counted in `shared`, for all workers together; else in memory."""
    app = APIFlask(
        __name__,
        title="AcrossWords",
        version=_version(),
        docs_path=None,
        static_folder=None,  # type: ignore[arg-type]  # Flask allows it; APIFlask's hint does not
    )
    app.request_class = JsonRequest
    app.extensions[EXTENSION] = context
    app.config.update(
        SECRET_KEY=settings.secret_key or context.store.meta.secret_key(),
        MAX_CONTENT_LENGTH=MAX_BODY_BYTES,
        OPENAPI_VERSION="3.1.0",
        VALIDATION_ERROR_STATUS_CODE=400,
        VALIDATION_ERROR_SCHEMA=ErrorOut.model_json_schema(),
        HTTP_ERROR_SCHEMA=ErrorOut.model_json_schema(),
    )
    for resource in _RESOURCES:
        app.register_blueprint(resource.blueprint, url_prefix="/api/v1")
    app.register_blueprint(health.blueprint)
    app.register_blueprint(pages.blueprint)
    auth.install(app)
    errors.install(app)
    headers.install(app)
    if settings.rate_limits:
        limits.install(app, shared)
    return app


def _version() -> str:
    try:
        return version("acrosswords")
    except PackageNotFoundError:
        return "unpackaged"
