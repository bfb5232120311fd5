"""The packs that the host has imported."""

from apiflask import APIBlueprint

from api.schemas.common import Out
from api.wiring import context

blueprint = APIBlueprint("packs", __name__)


class PackOut(Out):
    name: str
    clues: int


class PacksOut(Out):
    packs: list[PackOut]


@blueprint.get("/packs")
@blueprint.output(PacksOut)
def list_packs() -> PacksOut:
    """Packs that a classic or practice game can be dealt from."""
    return PacksOut(packs=[PackOut.model_validate(pack) for pack in context().store.packs.all()])
