"""Headers that keep browsers careful."""

from flask import Flask, Response, request

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def install(app: Flask) -> None:
    app.after_request(_add_headers)


def _add_headers(response: Response) -> Response:
    headers = response.headers
    headers.add("X-Content-Type-Options", "nosniff")
    headers.setdefault("Cache-Control", "no-store")
    # With `nosniff`, a browser runs nothing and follows nothing in JSON.
    if headers.get("Content-Type") != "application/json":
        headers.add("Content-Security-Policy", _POLICY)
        headers.add("Referrer-Policy", "same-origin")
    # Not by a setting: one server may be reached both through TLS and plainly on its own network.
    if request.is_secure:
        headers.setlist("Set-Cookie", [f"{c}; Secure" for c in headers.getlist("Set-Cookie")])
    return response
