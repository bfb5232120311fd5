"""All that a player owns. Merging, renaming, exporting and deleting each go down this one list.

Every step is safe to repeat, so the sweeper finishes what a crash cut short. A collection that
names a player belongs here, and a test fails if one is missing.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from games.rooms import identity
from games.rooms.catalog import room_games
from games.rooms.game import RuleContext
from games.rooms.model import Room
from play import attempts, ranking
from play.context import Context
from play.leagues import owning as leagues
from play.rooms import class_reports
from play.rooms.changes import RoomNotFoundError, update_room
from store.users import User

_UNNAMED = "Guest"


@dataclass(frozen=True, slots=True)
class Belonging:
    """Each function takes the context and a user's id."""

    collections: tuple[str, ...]
    export: Callable[[Context, str], Iterable[object]] | None
    move: Callable[[Context, str, str], object]  # from a guest to an account
    erase: Callable[[Context, str], object]
    # Make it agree with the user as they now are: after a new name, and after a merge.
    refresh: Callable[[Context, User], object] = lambda context, user: None


def merge(context: Context, guest: str, account: User) -> None:
    for belonging in BELONGINGS.values():
        belonging.move(context, guest, account.id)
    refresh(context, account)
    context.store.tallies.forget(account.id)


def refresh(context: Context, user: User) -> None:
    for belonging in BELONGINGS.values():
        belonging.refresh(context, user)


def export(context: Context, user: str) -> Iterator[tuple[str, Iterable[object]]]:
    return ((name, b.export(context, user)) for name, b in BELONGINGS.items() if b.export)


def erase(context: Context, user: str) -> None:
    for belonging in BELONGINGS.values():
        belonging.erase(context, user)


def _end_sessions_if_banned(context: Context, user: User) -> None:
    if user.ban:
        context.store.sessions.remove_all(user.id)


def _in_rooms(context: Context, user: str, rule: Callable[[Room, RuleContext], Room]) -> None:
    def if_it_differs(room: Room, ctx: RuleContext) -> Room:
        return room if (changed := rule(room, ctx)) == room else changed

    for room in context.store.rooms.naming(user):
        with suppress(RoomNotFoundError):
            update_room(context, room.code, if_it_differs, is_chore=True)


def _refresh_rooms(context: Context, user: User) -> None:
    if user.ban:
        _in_rooms(context, user.id, lambda room, ctx: identity.show_out(room, user.id, ctx))
        return
    name, is_guest = user.name or _UNNAMED, user.name is None
    _in_rooms(context, user.id, lambda room, _: identity.rename(room, user.id, name, is_guest))


def _seats(context: Context, user: str) -> Iterator[object]:
    for room in context.store.rooms.naming(user):
        scores = {standing.seat: standing.score for standing in room.standings}
        for seat in (seat for seat in room.seats if seat.user == user):
            yield {
                "id": room.code,
                "game": room.game,
                "name": seat.name,
                "score": scores.get(seat.id),
            }


def _rename_on_sent_boards(context: Context, user: User) -> None:
    name = user.name or _UNNAMED
    for link, sent in context.store.room_challenges.of_sender(user.id):
        if sent.name != name:
            preset, _ = room_games()[sent.game].with_sender_named(sent.preset, None, name)
            context.store.room_challenges.revise(link, replace(sent, name=name, preset=preset))


def _sent_boards(context: Context, user: str) -> Iterator[object]:
    for link, sent in context.store.room_challenges.of_sender(user):
        yield {"id": link, "game": sent.game, "name": sent.name, "score": sent.score}


def _reports(context: Context, user: str) -> Iterator[object]:
    for r in context.store.reports.by_player(user):
        about = {"answer": r.answer, "clue": r.text}
        yield {**about, "reason": r.reason, "note": r.note, "guess": r.guess, "at": r.at}


def _erase_links(context: Context, user: str) -> None:
    for chain in context.store.history.chains(user).keys() | {
        link.chain for link in context.store.challenges.of_sender(user)
    }:
        attempts.release_chain(context, chain, leaving=user)
    context.store.challenges.remove_player(user)


def _erase_user(context: Context, user: str) -> None:
    for guest in context.store.users.merged_into(user):
        erase(context, guest.id)
    context.store.users.remove(user)


# In order: sessions first, so that nothing new is made meanwhile; games before the scores that
# come from them; and last the user, who holds the note that there is work to finish.
BELONGINGS = {
    "sessions": Belonging(
        ("sessions",),
        export=lambda c, user: ({"until": s.expires_at} for s in c.store.sessions.of_user(user)),
        # Never handed on: whoever else holds a guest's token must not gain an account.
        move=lambda c, guest, _: c.store.sessions.remove_all(guest),
        erase=lambda c, user: c.store.sessions.remove_all(user),
        refresh=_end_sessions_if_banned,
    ),
    "sent_boards": Belonging(
        ("room_challenges",),
        export=_sent_boards,
        move=lambda c, guest, to: c.store.room_challenges.move_player(guest, to),
        erase=lambda c, user: c.store.room_challenges.remove_player(user),
        refresh=_rename_on_sent_boards,
    ),
    "rooms": Belonging(
        ("rooms",),
        export=_seats,
        move=lambda c, guest, to: _in_rooms(
            c, guest, lambda r, ctx: identity.hand_over(r, guest, to, ctx)
        ),
        erase=lambda c, user: _in_rooms(
            c, user, lambda room, ctx: identity.forget(room, user, ctx)
        ),
        refresh=_refresh_rooms,
    ),
    # After the rooms, since a class that is closed in mid-game leaves its results.
    "classes": Belonging(
        ("class_reports",),
        export=class_reports.export,
        move=lambda c, guest, to: c.store.class_reports.move_player(guest, to),
        erase=lambda c, user: c.store.class_reports.remove_player(user, identity.FORMER_PLAYER),
        refresh=class_reports.refresh,
    ),
    # After the rooms too.
    "boards_played": Belonging(
        ("board_attempts",),
        export=lambda c, user: (
            {"room": a.room, "name": a.name, "score": a.score, "words": a.words}
            for a in c.store.board_attempts.of_player(user)
        ),
        move=lambda c, guest, to: c.store.board_attempts.move_player(guest, to),
        erase=lambda c, user: c.store.board_attempts.remove_player(user),
        refresh=lambda c, user: c.store.board_attempts.rename(user.id, user.name or _UNNAMED),
    ),
    "leagues": Belonging(
        ("leagues",),
        export=leagues.export,
        move=leagues.move,
        erase=leagues.erase,
        refresh=leagues.refresh,
    ),
    "bots": Belonging(
        ("bots", "bot_calls"),
        export=lambda c, user: c.store.bots.of_owner(user),
        move=lambda c, guest, to: c.store.bots.move_player(guest, to),
        erase=lambda c, user: c.store.bots.remove_player(user),
    ),
    "packs": Belonging(
        ("own_packs",),
        export=lambda c, user: c.store.own_packs.of_owner(user),
        move=lambda c, guest, to: c.store.own_packs.move_player(guest, to),
        erase=lambda c, user: c.store.own_packs.remove_player(user),
    ),
    "assignments": Belonging(
        ("assignments",),
        export=lambda c, user: (
            {"id": a.id, "title": a.title, "pack": a.pack, "due": a.due}
            for a in c.store.assignments.headings_of(user)
        ),
        move=lambda c, guest, to: c.store.assignments.move_player(guest, to),
        erase=lambda c, user: c.store.assignments.remove_player(user),
    ),
    "reports": Belonging(
        ("reports",),
        export=_reports,
        move=lambda c, guest, to: c.store.reports.move_player(guest, to),
        erase=lambda c, user: c.store.reports.remove_player(user),
    ),
    "complaints": Belonging(
        ("complaints",),
        export=lambda c, user: (
            {"about": r.kind, "reason": r.reason, "note": r.note, "at": r.at}
            for r in c.store.complaints.by_player(user)
        ),
        move=lambda c, guest, to: c.store.complaints.move_player(guest, to),
        erase=lambda c, user: c.store.complaints.remove_player(user),
    ),
    "takedowns": Belonging(
        ("takedowns",),
        export=lambda c, user: (
            {"id": t.id, "title": t.title, "reason": t.reason, "at": t.at}
            for t in c.store.takedowns.of_owner(user)
        ),
        move=lambda c, guest, to: c.store.takedowns.move_player(guest, to),
        erase=lambda c, user: c.store.takedowns.remove_player(user),
    ),
    "links": Belonging(
        ("challenges", "chains"),
        export=lambda c, user: (
            {"id": s.id, "game": s.game} for s in c.store.challenges.of_sender(user)
        ),
        move=lambda c, guest, to: c.store.challenges.move_player(guest, to),
        erase=_erase_links,
    ),
    "games": Belonging(
        ("games",),
        export=lambda c, user: c.store.history.games(user),
        move=lambda c, guest, to: c.store.games.move_player(guest, to),
        erase=lambda c, user: c.store.games.remove_player(user),
        refresh=lambda c, user: attempts.keep_the_earliest(c, user.id),
    ),
    "scores": Belonging(
        ("scores",),
        export=lambda c, user: (
            {"board": board, "score": line.shown_score, "game": line.game}
            for board, line in c.store.scores.lines_of(user).items()
        ),
        move=lambda c, guest, _: c.store.scores.remove_player(guest),
        erase=lambda c, user: c.store.scores.remove_player(user),
        refresh=ranking.rebuild,
    ),
    "user": Belonging(
        ("users",),
        export=None,  # it heads the export
        move=lambda c, guest, to: c.store.users.redirect_merges(guest, to),
        erase=_erase_user,
    ),
}
