"""For load balancers and monitors."""

from typing import Literal

from apiflask import APIBlueprint

from api.schemas.common import Out
from api.wiring import context

blueprint = APIBlueprint("health", __name__)


class HealthOut(Out):
    status: Literal["ok"]


@blueprint.get("/healthz")
@blueprint.output(HealthOut)
@blueprint.doc(responses=[503])
def check_health() -> HealthOut:
    """200 when the database answers, else 503."""
    context().store.meta.ping()
    return HealthOut(status="ok")
