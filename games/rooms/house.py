"""The pace of house bots. No person who has finished is kept waiting by one."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from games.rooms.game import AnyGame, RuleContext, SideBySide, Strength
from games.rooms.model import Room


def thinking_time(rules: AnyGame, strength: Strength, ctx: RuleContext) -> timedelta:
    seconds = rules.house_seconds[strength] * ctx.rng.uniform(0.6, 1.4)
    return timedelta(milliseconds=round(seconds * 1000))


def should_hurry(room: Room) -> bool:
    """In a game taken in turns a bot gains nothing by speed, so it need not keep up appearances."""
    if isinstance(room.state, SideBySide):
        return False
    return all(room.rules.has_finished(room.state, s.id) for s in room.present if s.user)


def can_play_out(room: Room) -> bool:
    """Whether a game played side by side waits for no one but house bots, if for them."""
    if room.status != "playing" or not isinstance(room.state, SideBySide):
        return False
    return room.rules.to_move(room.state).keys() <= {s.id for s in room.seats if s.strength}


def played_out(room: Room, ctx: RuleContext) -> Any:
    """The state once each bot has played on at its usual pace, on a clock that only it sees."""
    rules, state = room.rules, room.state
    for seat in room.present:
        if not seat.strength:
            continue
        own, at = state.only(seat.id), seat.due or ctx.now
        while rules.to_move(own):
            deadline = rules.deadline(own)
            if deadline and deadline <= at:
                own = rules.at_deadline(own, replace(ctx, now=at))
            else:
                then = replace(ctx, now=at)
                move = rules.house_move(own, seat.id, seat.strength, then)
                own = rules.apply(own, seat.id, rules.move_type.model_validate(move), then)[0]
                at += thinking_time(rules, seat.strength, ctx)
            ctx.yield_cpu()
        state = state.with_part(seat.id, own.parts[seat.id])
    return state
