"""What the routes' own declarations leave out of the OpenAPI document."""

from typing import Any

_ERROR = {"application/json": {"schema": {"$ref": "#/components/schemas/HTTPError"}}}


def complete(document: Any) -> Any:
    for methods in document["paths"].values():
        for operation in methods.values():
            responses = operation["responses"]
            responses.setdefault("503", {"description": "The database is away", "content": _ERROR})
            if "requestBody" in operation:
                responses.setdefault("413", {"description": "Too large", "content": _ERROR})
    # APIFlask knows an empty body only with 204, but the bot protocol wants one with 200.
    for method in ("put", "patch"):
        document["paths"]["/api/v1/bots/{bot_id}"][method]["responses"]["200"].pop("content", None)
    return document
