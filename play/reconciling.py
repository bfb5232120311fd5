"""Make restored data agree with itself.

A backup reads one collection after another while play goes on. Users and games are believed, and
whatever follows from them is worked out again. Data that agrees already is left as it is.
"""

from dataclasses import replace
from datetime import date
from functools import partial

from games.chain.row import Row
from play import accounts, attempts, belongings, ranking, summit
from play.context import Context
from play.dealing import dealer_for
from play.rooms.presence import AWAY_AFTER
from store.game_document import StoredGame
from store.loose_ends import LooseEnds


def reconcile(context: Context, loose: LooseEnds) -> None:
    store = context.store
    loose.raise_the_counter()
    _close_classes_that_ended(context, loose)
    for user in loose.users():
        if user.is_leaving:
            accounts.see_through(context, user)
    for player in loose.missing_players():
        belongings.erase(context, player)
    loose.remove_calls_of_missing_bots()
    loose.remove_clues_of_missing_packs()
    for key in loose.pack_keys():
        store.packs.recount(key)
    for assignment in loose.missing_assignments():
        store.assignments.remove(assignment)
    for room, seat in loose.unwatched_seats():
        store.room_presence.extend(room, seat, context.now() + AWAY_AFTER)
    _reconcile_links(context, loose)
    _reconcile_chains(context, loose)
    for day in loose.days_with_free_turns():
        summit.drop_free_turns(context, date.fromisoformat(day))
    for user in loose.users():
        if user.account_name:
            belongings.refresh(context, user)
        else:  # a guest's seats keep the names that were given for them
            attempts.keep_the_earliest(context, user.id)
            ranking.rebuild(context, user)
    store.scores.recount_all()
    store.tallies.forget_all()


def _close_classes_that_ended(context: Context, loose: LooseEnds) -> None:
    """Or such a game would end a second time, and could replace its results with fewer."""
    for code in loose.classes_that_ended():
        context.store.rooms.remove(code)


def _reconcile_links(context: Context, loose: LooseEnds) -> None:
    games = context.store.games
    for link in loose.links():
        sent = games.get(link.game)
        # Its end may have come too late for the backup, and only a finished game is sent.
        if sent is None or not sent.game.is_over:
            loose.remove_link(link)
        elif sent.source.chain is None:
            games.set_chain(sent.id, link.chain)


def _reconcile_chains(context: Context, loose: LooseEnds) -> None:
    def dealt_on_from(stored: StoredGame) -> list[Row]:
        rows = [replace(row, hints=0) for row in stored.game.rows]
        return dealer_for(context, stored.source).complete(rows)

    stored_chains = set(loose.chains())
    for chain in loose.chains_needed() - stored_chains:
        if furthest := loose.furthest_on(chain):
            context.store.chains.ensure(chain, partial(dealt_on_from, furthest))
    for chain in stored_chains:
        attempts.release_chain(context, chain)
