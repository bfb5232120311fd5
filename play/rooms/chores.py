"""Deadlines, bots' turns and notices. Any worker may do them, and a restart loses none."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from games.errors import OutOfTurnError
from games.rooms import bot_turns, turns
from games.rooms.events import game_event
from games.rooms.game import RuleContext, Strength
from games.rooms.model import Notice, Room, Seat
from play.bots import calls
from play.context import Context
from play.rooms import presence
from play.rooms.changes import RoomNotFoundError, rule_context, update_room, update_seat

_ROOMS_A_ROUND = 100

Job = Callable[[], None]


class _TurnPassedError(OutOfTurnError):
    def __init__(self) -> None:
        super().__init__("turn_passed", "The turn that was claimed is over.")


def attend_due(context: Context, run: Callable[[Job], object]) -> None:
    """`run` should not wait for a job, or one slow bot would hold up every room."""
    for code in context.store.rooms.due(context.now(), _ROOMS_A_ROUND):
        run(partial(attend, context, code, run))
    presence.mark_absent(context)


def attend(context: Context, code: str, run: Callable[[Job], object]) -> None:
    seats: list[Seat] = []
    notices: list[Notice] = []

    def claim(room: Room, ctx: RuleContext) -> Room:
        nonlocal seats, notices
        room, seats, notices = bot_turns.claim(room, ctx)
        return room

    with suppress(RoomNotFoundError):
        room = update_room(context, code, claim, is_chore=True)
        if room.status == "closed" and not room.notices:
            context.store.rooms.remove(code)
        elif not (seats or notices):
            context.store.rooms.postpone(room)
        for notice in notices:
            run(partial(_deliver, context, code, notice))
        for seat in seats:
            if seat.strength:
                run(partial(_house_turn, context, room, seat, seat.strength))
            else:
                run(partial(_webhook_turn, context, room, seat))


def _house_turn(context: Context, room: Room, seat: Seat, strength: Strength) -> None:
    move = room.rules.house_move(room.state, seat.id, strength, rule_context(context))
    _take_turn(context, room, seat, lambda room, seat, ctx: turns.play(room, seat.id, move, ctx)[0])


def _webhook_turn(context: Context, room: Room, seat: Seat) -> None:
    bot = context.store.bots.get(seat.bot or 0)
    if bot is None:
        _take_turn(context, room, seat, bot_turns.hand_to_house)
        return
    event = game_event(room.rules.bot_event(room.state), room, seat, rule_context(context))
    reply = context.webhooks.send(bot.webhook_url, bot.secret, event, seat.turn)
    fault: str | None = None

    def play(room: Room, seat: Seat, ctx: RuleContext) -> Room:
        nonlocal fault
        room, fault = bot_turns.play_reply(room, seat, *reply.move(), ctx)
        return room

    if _take_turn(context, room, seat, play):
        calls.note_turn(context, bot, failed=fault is not None)
    elif fault := reply.fault:
        calls.note_turn(context, bot, failed=True)
    else:
        fault = "The turn was over when the reply came."
    calls.record(context, bot, event, reply, fault)


def _take_turn(
    context: Context,
    claimed_in: Room,
    claimed: Seat,
    play: Callable[[Room, Seat, RuleContext], Room],
) -> bool:
    """False if the turn that was claimed has passed."""

    def whose(room: Room) -> Seat:
        if room.number == claimed_in.number and (seat := bot_turns.awaited(room, claimed)):
            return seat
        raise _TurnPassedError

    try:
        update_seat(context, claimed_in.code, whose, play)
    except (_TurnPassedError, RoomNotFoundError):
        return False
    return True


def _deliver(context: Context, code: str, notice: Notice) -> None:
    event = notice.event
    if bot := context.store.bots.get(event["bot_id"]):
        if event["event_name"] == "game_over":
            context.store.bots.count_game(bot.id, event["player_id"], notice.won)
        calls.notify(context, bot, event)
        context.store.bots.release(bot.id, [event["player_id"]])
    with suppress(RoomNotFoundError):
        update_room(context, code, lambda room, _: bot_turns.delivered(room, notice), is_chore=True)
