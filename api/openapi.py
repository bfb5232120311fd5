"""What the routes' own declarations leave out of the OpenAPI document."""

import json
import re
from functools import cache
from threading import Lock
from typing import Any

from apiflask import APIFlask
from flask import Response, current_app

from api import auth, limits
from api.routes import pack_preview
from play.off_the_loop import off_the_loop

_ERROR = {"application/json": {"schema": {"$ref": "#/components/schemas/HTTPError"}}}


def install(app: APIFlask) -> None:
    app.spec_processor(_complete)
    view, first_use = app.view_functions["openapi.spec"], Lock()

    @cache
    def encoded() -> bytes:
        return off_the_loop(lambda: app.make_response(app.ensure_sync(view)()).get_data())

    def document() -> Response:
        """It takes 0.2 s to make, and never changes."""
        with first_use:
            return Response(encoded(), mimetype="application/json")

    app.view_functions["openapi.spec"] = document


def _complete(document: Any) -> Any:
    names: set[str] = set()
    for rule in current_app.url_map.iter_rules():
        for method, operation in _operations(document, rule.rule):
            if method.upper() in (rule.methods or ()):
                name = rule.endpoint.partition(".")[2]
                operation["operationId"] = f"{name}_alias" if name in names else name
                names.add(name)
                _complete_operation(operation, rule.endpoint)
    del document["components"]["schemas"]["ValidationError"]  # the same as HTTPError
    # APIFlask knows an empty body only with 204, but the bot protocol wants one with 200.
    for method in ("put", "patch"):
        document["paths"]["/api/v1/bots/{bot_id}"][method]["responses"]["200"].pop("content", None)
    preview = document["paths"]["/api/v1/packs/preview"]["post"]
    preview["requestBody"]["content"]["multipart/form-data"] = {"schema": pack_preview.UPLOAD}
    # It also copies a model for each that holds it, as Outer.Inner. A client wants one class.
    return json.loads(re.sub(r'(?<=["/])[A-Z]\w+\.(?=[A-Z]\w+")', "", json.dumps(document)))


def _operations(document: Any, rule: str) -> list[tuple[str, Any]]:
    return sorted(document["paths"].get(re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule), {}).items())


def _complete_operation(operation: Any, endpoint: str) -> None:
    responses = operation["responses"]
    if limits.is_limited(endpoint):
        responses.setdefault("429", {"description": "Too Many Requests", "content": _ERROR})
    responses.setdefault("503", {"description": "The database is away", "content": _ERROR})
    if "400" in responses:
        responses["400"]["content"] = _ERROR
    if "requestBody" in operation:
        responses.setdefault("413", {"description": "Too large", "content": _ERROR})
    if "401" in responses:
        operation.setdefault("security", [{}, {auth.player.name: []}])
