"""Every error leaves as {"error": a sentence, "code": a stable name}."""

import logging
from collections.abc import Mapping
from pathlib import Path

from apiflask import APIFlask, HTTPError
from flask import Response, current_app, jsonify, request
from werkzeug.exceptions import HTTPException

from api import pages
from games.errors import IllegalMoveError, InvalidRequestError, OutOfTurnError, RefusalError
from play.errors import ForbiddenError, NotFoundError, UnauthenticatedError
from seed.confinement import BusyError
from store.disk import full_disk_at, is_disk_full
from store.errors import DATABASE_AWAY, DatabaseRefusal, describe

_STATUS_OF = {
    InvalidRequestError: 400,
    UnauthenticatedError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    OutOfTurnError: 409,
    IllegalMoveError: 422,
}
_HTTP_ERRORS = {
    404: ("not_found", "There is nothing at this address."),
    405: ("method_not_allowed", "This address does not take that method."),
    413: ("too_large", "The request's body is too large."),
    500: ("server_error", "Something went wrong on our side."),
}
_RETRY_SECONDS = "2"
_DATA_FOLDER = "acrosswords.data_folder"

log = logging.getLogger(__name__)


class TooManyRequestsError(Exception):
    def __init__(self, message: str, wait_seconds: int) -> None:
        super().__init__(message)
        self.wait_seconds = wait_seconds


def install(app: APIFlask) -> None:
    app.register_error_handler(TooManyRequestsError, _too_many)
    app.register_error_handler(BusyError, _busy)
    app.register_error_handler(RefusalError, _refusal)
    app.register_error_handler(HTTPError, _invalid_request)
    app.register_error_handler(HTTPException, _http_error)
    for fault in DATABASE_AWAY:
        app.register_error_handler(fault, _database_away)
    app.register_error_handler(DatabaseRefusal, _database_refusal)


def watch_disk(app: APIFlask, folder: Path) -> None:
    """The embedded server dies on a full disk, so only a look at its folder tells the cause."""
    app.extensions[_DATA_FOLDER] = folder


def error_reply(
    status: int, code: str, message: str, headers: Mapping[str, str] | None = None
) -> Response:
    response = jsonify(error=message, code=code)
    response.status_code = status
    response.headers.update(headers or {})
    return response


def _refusal(error: RefusalError) -> Response:
    status = next(status for kind, status in _STATUS_OF.items() if isinstance(error, kind))
    challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return error_reply(status, error.code, str(error), challenge)


def _too_many(error: TooManyRequestsError) -> Response:
    return error_reply(429, "rate_limited", str(error), {"Retry-After": str(error.wait_seconds)})


def _busy(_: BusyError) -> Response:
    message = "The server is busy with other lists and boards. Try again in 5 seconds."
    return error_reply(429, "busy", message, {"Retry-After": "5"})


def _invalid_request(error: HTTPError) -> Response:
    """APIFlask's detail is {location: {field: [complaints]}}."""
    sentences = [
        _sentence(field, complaints[0])
        for fields in error.detail.values()
        for field, complaints in fields.items()
    ]
    return error_reply(error.status_code, "invalid_request", " ".join(sentences[:3]))


def _sentence(field: str, complaint: str) -> str:
    if complaint.startswith(own_words := "Value error, "):
        return complaint.removeprefix(own_words)
    return f'"{field}": {complaint[0].lower()}{complaint[1:]}.'


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if (
        status == 404
        and "text/html" in request.headers.get("Accept", "")
        and not request.path.startswith("/api/")
    ):
        return pages.not_found()
    code, message = _HTTP_ERRORS.get(status, ("invalid_request", error.description or error.name))
    headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
    return error_reply(status, code, message, headers)


def _database_refusal(error: DatabaseRefusal) -> Response:
    if not is_disk_full(error):
        raise error
    return _disk_full(describe(error))


def _disk_full(cause: str) -> Response:
    log.error("%s %s: %s", request.method, request.url_rule, cause)
    message = "The server's disk is full, so nothing can be saved. Its host needs to make room."
    return error_reply(503, "disk_full", message, {"Retry-After": _RETRY_SECONDS})


def _database_away(error: Exception) -> Response:
    folder = current_app.extensions.get(_DATA_FOLDER)
    if full := folder and full_disk_at(folder):
        return _disk_full(full)
    log.warning(
        "%s %s: the database is away (%s)", request.method, request.url_rule, type(error).__name__
    )
    message = "The database is not answering. Try again in a moment."
    return error_reply(503, "database_unavailable", message, {"Retry-After": _RETRY_SECONDS})
