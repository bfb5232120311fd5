"""The door to the host's routes."""

from apiflask import APIBlueprint

from api import auth
from play.hosting import players


def host_blueprint(name: str, import_name: str) -> APIBlueprint:
    """Every route on it refuses anyone but a host, before it reads anything of the request."""
    blueprint = APIBlueprint(name, import_name, tag="Host")

    @blueprint.before_request
    @blueprint.auth_required(auth.player)
    def require_host() -> None:
        players.require_host(auth.current_user())

    return blueprint
