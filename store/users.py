"""Guests and accounts. A guest is a user with no name, and only a guest has `expires_at`.

A change of name, a merge and a deletion are each noted here first, in one write, with the time at
which they are `due` to be seen through by the sweeper.

A ban moves the name into itself, so that nothing which shows names can show it. `name_key` stays.
"""

import re
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from pymongo.errors import DuplicateKeyError

from games.names import name_key
from store.records import document_of, record_from
from store.types import Collection, Document

_STAYING_GUEST = {"name": None, "merged_into": None, "deleted": None, "ban": None}
_IDENTITY = dict.fromkeys(("name", "name_key", "password_hash", "nickname", "is_host"), "")
_NO_TALLY = {"tally": False}  # see store.tallies


class NameTakenError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Ban:
    name: str
    reason: str
    at: datetime


@dataclass(frozen=True, slots=True)
class User:
    id: str
    created_at: datetime
    name: str | None = None
    password_hash: str | None = None
    bests: Mapping[str, int] = field(default_factory=dict)  # by mode
    nickname: str | None = None  # a guest's, which need not be unique
    merged_into: str | None = None
    deleted: bool = False
    due: datetime | None = None
    is_host: bool = False
    ban: Ban | None = None

    @property
    def account_name(self) -> str | None:
        """Even while it is banned, so only for the host's eyes."""
        return self.ban.name if self.ban else self.name

    @property
    def known_as(self) -> str | None:
        return self.name or self.nickname

    @property
    def is_leaving(self) -> bool:
        return self.deleted or self.merged_into is not None


class Users:
    def __init__(self, collection: Collection) -> None:
        self._users = collection

    def add_guest(self, now: datetime, expires_at: datetime) -> User:
        return self._add({"created_at": now, "expires_at": expires_at})

    def add_account(self, name: str, password_hash: str, now: datetime) -> User:
        return self._add({"created_at": now, **_credentials(name, password_hash)})

    def upgrade_guest(self, user_id: str, name: str, password_hash: str, due: datetime) -> bool:
        """False if the user is no longer a guest."""
        update = {
            "$set": {**_credentials(name, password_hash), "due": due},
            "$unset": {"expires_at": "", "nickname": ""},
        }
        return self._update({"_id": user_id, **_STAYING_GUEST}, update)

    def set_name(self, user_id: str, name: str, due: datetime) -> None:
        update = {"$set": {"name": name, "name_key": name_key(name), "due": due}}
        self._update({"_id": user_id, "name": {"$ne": None}}, update)

    def set_nickname(self, user_id: str, nickname: str) -> None:
        self._update({"_id": user_id, **_STAYING_GUEST}, {"$set": {"nickname": nickname}})

    def make_guest(self, user_id: str, expires_at: datetime, due: datetime) -> None:
        update = {"$unset": _IDENTITY, "$set": {"expires_at": expires_at, "due": due}}
        self._update({"_id": user_id}, update)

    def set_host(self, user_id: str, is_host: bool) -> None:
        self._update({"_id": user_id, "name": {"$ne": None}}, {"$set": {"is_host": is_host}})

    def set_ban(self, user: User, ban: Ban | None, due: datetime) -> None:
        """Unless the name has changed since the user was read."""
        if ban:
            update = {"$set": {"ban": document_of(ban), "due": due}, "$unset": {"name": ""}}
        else:
            update = {"$set": {"name": user.account_name, "due": due}, "$unset": {"ban": ""}}
        self._update({"_id": user.id, "name_key": name_key(user.account_name or "")}, update)

    def search(self, text: str, only_banned: bool, limit: int) -> list[User]:
        """Names that begin with the text, which the index finds at once; then any that hold it."""
        part = re.escape(name_key(text).replace("\0", ""))
        among = {"ban.at": {"$exists": True}} if only_banned else {}
        found: dict[str, Document] = {}
        for pattern in (f"^{part}", part):
            if len(found) < limit:
                users = self._users.find({"name_key": {"$regex": pattern}, **among})
                found |= {user["_id"]: user for user in users.sort("name_key").limit(limit)}
        return [record_from(User, user) for user in found.values()][:limit]

    def mark_merged(self, guest: str, into: str, due: datetime) -> None:
        update = {"$set": {"merged_into": into, "due": due}, "$unset": {"expires_at": ""}}
        self._update({"_id": guest, **_STAYING_GUEST}, update)

    def mark_deleted(self, user_id: str, due: datetime) -> None:
        update = {"$unset": _IDENTITY | {"ban": ""}, "$set": {"deleted": True, "due": due}}
        self._update({"_id": user_id}, update)

    def merged_into(self, account: str) -> list[User]:
        return [record_from(User, found) for found in self._users.find({"merged_into": account})]

    def redirect_merges(self, account: str, to: str) -> None:
        self._users.update_many({"merged_into": account}, {"$set": {"merged_into": to}})

    def due(self, now: datetime, limit: int) -> list[User]:
        return [record_from(User, f) for f in self._users.find({"due": {"$lte": now}}, limit=limit)]

    def mark_done(self, user: User) -> None:
        """Unless something else has been noted since."""
        self._update({"_id": user.id, "due": user.due}, {"$unset": {"due": ""}})

    def keep_guest(self, user_id: str, expires_at: datetime) -> None:
        self._users.update_one(
            {"_id": user_id, **_STAYING_GUEST}, {"$set": {"expires_at": expires_at}}
        )

    def expired(self, now: datetime, limit: int) -> list[str]:
        guests = self._users.find({"expires_at": {"$lte": now}}, ["_id"], limit=limit)
        return [found["_id"] for found in guests]

    def set_password(self, user_id: str, password_hash: str) -> None:
        self._users.update_one({"_id": user_id}, {"$set": {"password_hash": password_hash}})

    def get(self, user_id: str) -> User | None:
        return self._find({"_id": user_id})

    def named(self, name: str) -> User | None:
        return self._find({"name_key": name_key(name)})

    def by_id(self, ids: Iterable[str]) -> dict[str, User]:
        users = self._users.find({"_id": {"$in": list(ids)}}, _NO_TALLY)
        return {found["_id"]: record_from(User, found) for found in users}

    def offer_best(self, user_id: str, mode: str, score: int) -> None:
        self._users.update_one({"_id": user_id}, {"$max": {f"bests.{mode}": score}})

    def clear_bests(self, user_id: str) -> None:
        self._users.update_one({"_id": user_id}, {"$unset": {"bests": ""}})

    def remove(self, user_id: str) -> None:
        self._users.delete_one({"_id": user_id})

    def _add(self, fields: Document) -> User:
        document = {"_id": secrets.token_hex(12), **fields}
        try:
            self._users.insert_one(document)
        except DuplicateKeyError:
            raise NameTakenError from None
        return record_from(User, document)

    def _update(self, query: Document, update: Document) -> bool:
        try:
            return self._users.update_one(query, update).matched_count == 1
        except DuplicateKeyError:
            raise NameTakenError from None

    def _find(self, query: Document) -> User | None:
        found = self._users.find_one(query, _NO_TALLY)
        return record_from(User, found) if found else None


def _credentials(name: str, password_hash: str) -> Document:
    return {"name": name, "name_key": name_key(name), "password_hash": password_hash}
