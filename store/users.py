"""Guests and accounts. A guest is a user with no name, and only a guest has `expires_at`."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from pymongo.errors import DuplicateKeyError

from games.names import name_key
from store.records import record_from
from store.types import Collection, Document


class NameTakenError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class User:
    id: str
    created_at: datetime
    name: str | None = None
    password_hash: str | None = None
    bests: Mapping[str, int] = field(default_factory=dict)  # by mode


class Users:
    def __init__(self, collection: Collection) -> None:
        self._users = collection

    def add_guest(self, now: datetime, expires_at: datetime) -> User:
        return self._add({"created_at": now, "expires_at": expires_at})

    def add_account(self, name: str, password_hash: str, now: datetime) -> User:
        return self._add({"created_at": now, **_credentials(name, password_hash)})

    def upgrade_guest(self, user_id: str, name: str, password_hash: str) -> User | None:
        """None if the user is no longer a guest."""
        update = {"$set": _credentials(name, password_hash), "$unset": {"expires_at": ""}}
        try:
            changed = self._users.update_one({"_id": user_id, "name": None}, update)
        except DuplicateKeyError:
            raise NameTakenError from None
        return self.get(user_id) if changed.matched_count else None

    def make_guest(self, user_id: str, expires_at: datetime) -> None:
        credentials = dict.fromkeys(("name", "name_key", "password_hash"), "")
        update = {"$unset": credentials, "$set": {"expires_at": expires_at}}
        self._users.update_one({"_id": user_id}, update)

    def keep_guest(self, user_id: str, expires_at: datetime) -> None:
        self._users.update_one({"_id": user_id, "name": None}, {"$set": {"expires_at": expires_at}})

    def expired(self, now: datetime, limit: int) -> list[str]:
        guests = self._users.find({"expires_at": {"$lte": now}}, ["_id"], limit=limit)
        return [found["_id"] for found in guests]

    def set_password(self, user_id: str, password_hash: str) -> None:
        self._users.update_one({"_id": user_id}, {"$set": {"password_hash": password_hash}})

    def get(self, user_id: str) -> User | None:
        return self._find({"_id": user_id})

    def named(self, name: str) -> User | None:
        return self._find({"name_key": name_key(name)})

    def names_of(self, ids: Iterable[str]) -> dict[str, str]:
        """Guests are left out."""
        users = self._users.find({"_id": {"$in": list(ids)}}, ["name"])
        return {found["_id"]: found["name"] for found in users if "name" in found}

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

    def _find(self, query: Document) -> User | None:
        found = self._users.find_one(query)
        return record_from(User, found) if found else None


def _credentials(name: str, password_hash: str) -> Document:
    return {"name": name, "name_key": name_key(name), "password_hash": password_hash}
