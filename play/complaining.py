"""Telling the host of another player's pack, homework or name."""

from typing import NamedTuple

from games.errors import OutOfTurnError
from games.names import salvage_name
from play.context import Context
from play.errors import NotFoundError
from play.packs import assignments, finding
from store.complaints import Complaint, Kind
from store.held_names import name_digest
from store.users import User

LONGEST_NOTE = 300


class Subject(NamedTuple):
    kind: Kind
    about: str
    owner: str


def tidy_note(text: str) -> str:
    """A player's note or the host's reason, as one line."""
    return salvage_name(" ".join(text.split()))


def complain(context: Context, player: str, subject: Subject, reason: str, note: str) -> None:
    """A second report of the same thing replaces the first."""
    if subject.owner == player:
        raise OutOfTurnError("your_own", "That is your own, so you can change it yourself.")
    context.store.complaints.put(Complaint(*subject, player, reason, note, context.now()))


def pack(context: Context, pack_id: str) -> Subject:
    found = finding.find(context, pack_id)
    if found.owner is None:
        message = "This pack is the host's own. Report a clue from the end of a game."
        raise OutOfTurnError("the_hosts_pack", message)
    return Subject("pack", found.id, found.owner)


def homework(context: Context, assignment_id: str) -> Subject:
    found = assignments.find(context, assignment_id)
    return Subject("homework", found.id, found.owner)


def account_name(context: Context, name: str) -> Subject:
    return _name_of(context.store.users.named(name))


def senders_name(context: Context, challenge_id: str) -> Subject:
    """A guest's nickname is not unique, so it is found by the link that shows it."""
    link = context.store.challenges.get(challenge_id) if challenge_id.isascii() else None
    return _name_of(context.store.users.get(link.sender) if link else None)


def name_id(user: User) -> str | None:
    """It changes with the name, so that reports of an old name do not stick to a new one."""
    return user.known_as and f"{name_digest(user.known_as)}-{user.id}"


def _name_of(user: User | None) -> Subject:
    if user and (about := name_id(user)):
        return Subject("name", about, user.id)
    raise NotFoundError("player_not_found", "No one goes by that name any more.")
