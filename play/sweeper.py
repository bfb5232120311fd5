"""Background chores. Every worker does them, and each is claimed or safe to repeat."""

from contextlib import suppress
from datetime import timedelta
from threading import Event

from games.chain import game as rules
from play import accounts, solo
from play.background import every, soon
from play.context import Context
from play.hosting import activity
from play.rooms.chores import attend_due
from play.sessions import SESSION_LIFE
from play.summit import finish_free_turns
from play.summit_days import set_coming_days
from store.game_document import StoredGame

IDLE_PRACTICE = timedelta(days=7)
_SWEEP_SECONDS, _ROOM_SECONDS = 5, 0.2
_NEW_CLUES_SECONDS, _RECOUNT_SECONDS = 60, 3600
_SUMMIT_SECONDS, _FREE_TURNS_SECONDS = 60, 2
_LEASE = timedelta(seconds=60)
# A guess that arrived in time may be waiting out a failover.
_PATIENCE = timedelta(seconds=30)
_USERS_A_SWEEP = 100


def sweep(context: Context) -> None:
    now = context.now()
    while stored := context.store.games.claim_due(now, until=now + _LEASE):
        _look_at(context, stored)
    for user in context.store.users.due(now, _USERS_A_SWEEP):
        accounts.see_through(context, user)
    for guest in context.store.users.expired(now, _USERS_A_SWEEP):
        # A teacher's results must outlast a pupil who never comes back.
        if context.store.assignments.has_taken_any(guest):
            context.store.users.keep_guest(guest, now + SESSION_LIFE)
        else:
            accounts.erase(context, guest)


def start_chores(context: Context, until: Event) -> None:
    every(_SWEEP_SECONDS, lambda: sweep(context), until)
    # Apart from the sweep, since it may take minutes.
    every(_FREE_TURNS_SECONDS, lambda: finish_free_turns(context), until)
    every(_ROOM_SECONDS, lambda: attend_due(context, soon), until)
    indexes = context.store.clue_indexes
    soon(indexes.recount)
    every(_NEW_CLUES_SECONDS, indexes.recount_if_resized, until)
    every(_RECOUNT_SECONDS, indexes.recount, until)
    every(_RECOUNT_SECONDS, lambda: activity.recent_days(context), until)
    soon(lambda: set_coming_days(context))
    every(_SUMMIT_SECONDS, lambda: set_coming_days(context), until)


def _look_at(context: Context, stored: StoredGame) -> None:
    if context.store.users.get(stored.player) is None:
        # It was begun just as its player was being deleted.
        accounts.erase(context, stored.player)
        return
    game = stored.game
    if game.clock.deadline:
        abandoned_at = game.clock.deadline + _PATIENCE
    elif stored.handed_to:  # homework waits for as long as it is set
        abandoned_at = context.now() + IDLE_PRACTICE
    else:
        last_move = game.results[-1].at if game.results else game.clock.started_at
        abandoned_at = last_move + IDLE_PRACTICE
    if game.is_over or abandoned_at <= context.now():
        end = rules.expire if game.clock.is_timed else solo.stop
        with suppress(solo.GameNotFoundError):  # just merged or deleted
            solo.settled(context, stored.player, stored.id, end)
    else:
        context.store.games.postpone(stored.id, abandoned_at)
