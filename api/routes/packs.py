"""Finding a pack to play."""

from apiflask import APIBlueprint

from api import auth
from api.schemas.packs import CoverOut, PackOut, PacksOut, pack_path
from api.wiring import context, settings
from play import accounts
from play.packs import finding, planning

blueprint = APIBlueprint("packs", __name__)


@blueprint.get("/packs")
@blueprint.output(PacksOut)
def list_packs() -> PacksOut:
    """The host's packs. Those that players make are unlisted."""
    packs = [
        PackOut(id=pack.id, name=pack.name, clues=pack.clues, path=pack_path(pack.id))
        for pack in context().store.packs.all()
    ]
    return PacksOut(packs=packs, making=settings().pack_making)


@blueprint.get("/packs/<pack_id>/cover")
@blueprint.output(CoverOut)
@blueprint.doc(responses=[401])
def get_pack_cover(pack_id: str) -> CoverOut:
    """What a pack's link offers, and how much of it the caller knows. It needs no token."""
    player, pack = auth.optional_player(), finding.find(context(), pack_id)
    return CoverOut(
        id=pack.id,
        name=pack.name,
        clues=pack.size,
        path=pack_path(pack.id),
        listed=pack.owner is None,
        yours=player is not None and pack.owner == player,
        by=accounts.name_of(context(), pack.owner),
        **planning.knowledge_of(context(), pack, player)._asdict(),
    )
