"""Deadlines, bots' turns and notices. Any worker may do them, and a restart loses none."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from games.rooms import bot_turns, turns
from games.rooms.events import game_event
from games.rooms.game import Kit, Strength
from games.rooms.model import Notice, Room, Seat
from play.bots import calls
from play.context import Context
from play.rooms.changes import RoomNotFoundError, kit_for, transact

_ROOMS_A_ROUND = 100

Job = Callable[[], None]


def attend_due(context: Context, run: Callable[[Job], object]) -> None:
    """`run` should not wait for a job, or one slow bot would hold up every room."""
    for code in context.store.rooms.due(context.now(), _ROOMS_A_ROUND):
        run(partial(attend, context, code, run))


def attend(context: Context, code: str, run: Callable[[Job], object]) -> None:
    def claim(room: Room, kit: Kit) -> tuple[Room, tuple[list[Seat], list[Notice]]]:
        room, seats, notices = bot_turns.claim(room, kit)
        return room, (seats, notices)

    with suppress(RoomNotFoundError):
        room, (seats, notices) = transact(context, code, claim)
        if room.status == "closed" and not room.notices:
            context.store.rooms.remove(code)
        for notice in notices:
            run(partial(_deliver, context, code, notice))
        for seat in seats:
            if seat.strength:
                run(partial(_house_turn, context, room, seat, seat.strength))
            else:
                run(partial(_webhook_turn, context, room, seat))


def _house_turn(context: Context, room: Room, seat: Seat, strength: Strength) -> None:
    move = room.rules.house_move(room.state, seat.id, strength, kit_for(context))
    _take_turn(
        context, room, seat, lambda room, seat, kit: (turns.play(room, seat.id, move, kit)[0], None)
    )


def _webhook_turn(context: Context, room: Room, seat: Seat) -> None:
    bot = context.store.bots.get(seat.bot or 0)
    if bot is None:
        _take_turn(context, room, seat, lambda *args: (bot_turns.hand_to_house(*args), None))
        return
    event = game_event(room.rules.bot_event(room.state), room, seat, kit_for(context))
    reply = context.webhooks.send(bot.webhook_url, bot.secret, event)
    move, fault = reply.move()

    def play(room: Room, seat: Seat, kit: Kit) -> tuple[Room, str | None]:
        return bot_turns.play_reply(room, seat, move, fault, kit)

    calls.record(context, bot, event, reply, _take_turn(context, room, seat, play))


def _take_turn(
    context: Context,
    claimed_in: Room,
    claimed: Seat,
    play: Callable[[Room, Seat, Kit], tuple[Room, str | None]],
) -> str | None:
    """Returns why the bot's move was not played, if it was not."""

    def rule(room: Room, kit: Kit) -> tuple[Room, str | None]:
        seat = bot_turns.awaited(room, claimed) if room.number == claimed_in.number else None
        return play(room, seat, kit) if seat else (room, "The turn was over when the reply came.")

    try:
        return transact(context, claimed_in.code, rule)[1]
    except RoomNotFoundError:
        return None


def _deliver(context: Context, code: str, notice: Notice) -> None:
    event = notice.event
    if bot := context.store.bots.get(event["bot_id"]):
        if event["event_name"] == "game_over":
            context.store.bots.count_game(bot.id, event["player_id"], notice.won)
        calls.notify(context, bot, event)
    with suppress(RoomNotFoundError):
        transact(context, code, lambda room, _: (bot_turns.delivered(room, notice), None))
