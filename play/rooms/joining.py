"""Taking a seat. All who arrive at a worker during one write are seated together by the next, so
a whole class at once makes a few writes, and at most one for each worker is ever in conflict."""

from concurrent.futures import Future

from games.errors import RefusalError
from games.rooms import lobby
from games.rooms.game import RuleContext
from games.rooms.model import Room, Seat
from play.context import Context
from play.rooms import board_attempts, presence
from play.rooms.changes import update_room
from play.rooms.queues import queue_for


def join(context: Context, code: str, seat: Seat) -> Room:
    presence.expect(context, code, seat)
    queue, outcome = queue_for(context, code), Future[Room]()
    queue.newcomers.append((seat, outcome))
    with queue.seating:
        if not outcome.done():
            waiting = [queue.newcomers.pop(0) for _ in range(len(queue.newcomers))]
            _seat_all(context, code, waiting)
    room = outcome.result()
    kept = room.seat_of(seat.user)
    return presence.report_in(context, room, kept) if kept and kept.id != seat.id else room


def _seat_all(context: Context, code: str, waiting: list[tuple[Seat, Future[Room]]]) -> None:
    refusals: dict[int, RefusalError] = {}

    def rule(room: Room, ctx: RuleContext) -> Room:
        refusals.clear()
        for seat, _ in waiting:
            try:
                joined = lobby.join(room, seat, ctx)
                if joined is not room:
                    board_attempts.claim(context, joined, joined.seats[-1])
                room = joined
            except RefusalError as refusal:
                refusals[seat.id] = refusal
            ctx.yield_cpu()
        return room

    try:
        room = update_room(context, code, rule)
    except BaseException as error:
        # Each of them raises it, the caller too.
        for _, outcome in waiting:
            outcome.set_exception(error)
        return
    for seat, outcome in waiting:
        if seat.id in refusals:
            outcome.set_exception(refusals[seat.id])
        else:
            outcome.set_result(room)
