"""Why a call failed, in words that tell a bot's author where to look."""

import socket
import ssl
from http.client import HTTPException

# The first match wins: some of these are kinds of later ones.
_CAUSES: tuple[tuple[type[Exception], str], ...] = (
    (socket.gaierror, "The host name was not found."),
    (ConnectionRefusedError, "Nothing is listening at that address. Is the bot running?"),
    (ConnectionError, "The bot hung up without a whole reply. Did its handler crash?"),
    (ssl.SSLCertVerificationError, "The bot's certificate is not trusted."),
    (ssl.SSLError, "TLS failed. Should the address begin with http://?"),
    (HTTPException, "The reply is not valid HTTP."),
)


def explain(error: Exception) -> str:
    cause = next((text for kind, text in _CAUSES if isinstance(error, kind)), "The call failed.")
    return f"{cause} ({type(error).__name__}: {str(error)[:200]!r})"
