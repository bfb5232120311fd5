"""An author's bots. Statuses and empty bodies follow the published protocol."""

from apiflask import APIBlueprint
from flask import Response, request

from api import auth
from api.schemas.bots import ActivityOut, BotChangeIn, BotIn, BotOut, BotsOut, CallOut
from api.wiring import context
from play.bots import calls, registry, seating
from store.bots import Bot

_CALLS_SHOWN = 30

blueprint = APIBlueprint("bots", __name__)


@blueprint.post("/bots")
@blueprint.auth_required(auth.player)
@blueprint.input(BotIn)
@blueprint.output(BotOut, 201)
@blueprint.doc(responses=[409])
def register_bot(json_data: BotIn) -> BotOut:
    """Register a bot."""
    return BotOut.model_validate(
        registry.register(context(), auth.current_player(), **dict(json_data))
    )


@blueprint.get("/bots")
@blueprint.auth_required(auth.player)
@blueprint.output(BotsOut)
def list_bots() -> BotsOut:
    """The caller's bots, by id."""
    return BotsOut(
        bots=list(map(BotOut.model_validate, context().store.bots.of_owner(auth.current_player())))
    )


@blueprint.get("/bots/<bot_id>")
@blueprint.auth_required(auth.player)
@blueprint.output(BotOut)
def get_bot(bot_id: str) -> BotOut:
    """One of the caller's bots."""
    return BotOut.model_validate(_own(bot_id))


@blueprint.route("/bots/<bot_id>", methods=["PUT", "PATCH"])
@blueprint.auth_required(auth.player)
@blueprint.input(BotChangeIn)
@blueprint.output({}, 200)
@blueprint.doc(responses=[403])
def update_bot(bot_id: str, json_data: BotChangeIn) -> Response:
    """Change a bot. Fields that are left out keep their values."""
    bot = _own(bot_id, forbid=request.method == "PUT")
    registry.update(context(), bot, **json_data.model_dump(exclude_none=True))
    return Response()


@blueprint.delete("/bots/<bot_id>")
@blueprint.auth_required(auth.player)
@blueprint.output({}, 204)
@blueprint.doc(responses=[403])
def remove_bot(bot_id: str) -> None:
    """Remove a bot. House bots take any seats that it holds."""
    context().store.bots.remove(_own(bot_id, forbid=True).id)


@blueprint.get("/bots/<bot_id>/activity")
@blueprint.auth_required(auth.player)
@blueprint.output(ActivityOut)
def get_activity(bot_id: str) -> ActivityOut:
    """A bot's health, results and latest calls."""
    return _activity(_own(bot_id))


@blueprint.post("/bots/<bot_id>/check")
@blueprint.auth_required(auth.player)
@blueprint.output(ActivityOut)
@blueprint.doc(responses=[429])
def check_bot(bot_id: str) -> ActivityOut:
    """Make a health check now."""
    calls.check_health(context(), _own(bot_id))
    return _activity(_own(bot_id))


def _own(bot_id: str, forbid: bool = False) -> Bot:
    return registry.own_bot(context(), auth.current_player(), bot_id, forbid=forbid)


def _activity(bot: Bot) -> ActivityOut:
    return ActivityOut(
        healthy=bot.healthy and bot.turn_failed_at is None,
        turn_failed_at=bot.turn_failed_at,
        checked_at=bot.checked_at,
        played=bot.played,
        won=bot.won,
        seats=len(seating.held_places(context(), bot)),
        calls=list(map(CallOut.model_validate, context().store.bots.calls(bot.id, _CALLS_SHOWN))),
    )
