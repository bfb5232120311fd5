"""Reported packs, homework and names, and taking a pack or homework down."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar

from games.chain.row import Clue
from play import complaining
from play.context import Context
from play.errors import NotFoundError
from play.packs.withholding import digest_of
from store.complaints import Complaint, Kind
from store.takedowns import Takedown
from store.users import User

Thing = TypeVar("Thing")
LATEST_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Work:
    """A player's pack, or homework, which keeps its own copy of the words."""

    kind: Kind
    id: str
    title: str
    owner: User
    words: int
    changed_at: datetime
    pack_id: str | None  # the player's pack that it is, or was set from; None for the host's


@dataclass(frozen=True, slots=True)
class Reported(Generic[Thing]):
    thing: Thing
    count: int
    latest: list[Complaint]


def reported_works(context: Context, limit: int) -> list[Reported[Work]]:
    """The most reported first."""

    def if_public(work_id: str) -> Work | None:
        work = _work(context, work_id)
        if work is None or work.owner.ban:
            return None
        return None if context.store.takedowns.of_any((work.id, work.pack_id or "")) else work

    return _reported(context, ("pack", "homework"), if_public, limit)


def reported_names(context: Context, limit: int) -> list[Reported[User]]:
    def if_still_so_named(about: str) -> User | None:
        user = context.store.users.get(about.partition("-")[2])
        return user if user and complaining.name_id(user) == about else None

    return _reported(context, ("name",), if_still_so_named, limit)


def work_with_id(context: Context, work_id: str) -> Work:
    if work_id.isascii() and (work := _work(context, work_id)):
        return work
    raise NotFoundError("pack_not_found", "That pack or homework has been deleted.")


def words_of(context: Context, work_id: str) -> Sequence[Clue]:
    if pack := context.store.own_packs.get(work_id):
        return pack.clues
    homework = context.store.assignments.get(work_id)
    return [row.clue for row in homework.rows] if homework else ()


def take_down(context: Context, work: Work, reason: str) -> None:
    """A player's pack goes with all its homework, whichever of them was reported."""
    target = work.pack_id or work.id
    pack = context.store.own_packs.get(target)
    title = pack.name if pack else work.title
    words = digest_of(pack.clues if pack else words_of(context, work.id))
    takedown = Takedown(target, work.owner.id, title, reason, context.now(), words)
    context.store.takedowns.put(takedown)
    dismiss_work(context, work)


def put_back(context: Context, work_id: str) -> None:
    """Homework brings back the pack that it went down with. What is deleted can be put back too."""
    work = _work(context, work_id) if work_id.isascii() else None
    target = (work and work.pack_id) or work_id
    if not (target.isascii() and context.store.takedowns.of_any([target])):
        raise NotFoundError("not_taken_down", "That is not taken down.")
    context.store.takedowns.remove(target)


def dismiss_work(context: Context, work: Work) -> int:
    return context.store.complaints.dismiss(work.kind, work.id)


def dismiss_name(context: Context, user: User) -> int:
    return context.store.complaints.dismiss("name", complaining.name_id(user) or "")


def _reported(
    context: Context, kinds: tuple[Kind, ...], find: Callable[[str], Thing | None], limit: int
) -> list[Reported[Thing]]:
    """Reports of what players can no longer see are closed on the way."""
    complaints = context.store.complaints
    while True:
        groups, reported = complaints.most_reported(kinds, limit), []
        for kind, about, count in groups:
            if thing := find(about):
                latest = complaints.latest(kind, about, LATEST_SHOWN)
                reported.append(Reported(thing, count, latest))
            else:
                complaints.dismiss(kind, about)
        if len(reported) == len(groups):
            return reported


def _work(context: Context, work_id: str) -> Work | None:
    store = context.store
    if (pack := store.own_packs.heading(work_id)) and (owner := store.users.get(pack.owner)):
        return Work("pack", pack.id, pack.name, owner, pack.size, pack.changed_at, pack.id)
    if (set_ := store.assignments.get(work_id)) and (owner := store.users.get(set_.owner)):
        pack_id = None if set_.is_of_a_listed_pack else set_.pack_id
        return Work("homework", set_.id, set_.title, owner, set_.words, set_.created_at, pack_id)
    return None
