"""Guests and accounts. A guest is a user with no name."""

import secrets
from dataclasses import dataclass
from datetime import datetime

from pymongo.errors import DuplicateKeyError

from games.names import name_key
from store.types import Collection, Document


class NameTakenError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class User:
    id: str
    name: str | None
    password_hash: str | None
    best: int


class Users:
    def __init__(self, collection: Collection) -> None:
        self._users = collection

    def add_guest(self, now: datetime) -> User:
        return self._add({"created_at": now})

    def add_account(self, name: str, password_hash: str, now: datetime) -> User:
        return self._add({"created_at": now, **_credentials(name, password_hash)})

    def upgrade_guest(self, user_id: str, name: str, password_hash: str) -> User | None:
        """None if the user is no longer a guest."""
        try:
            changed = self._users.update_one(
                {"_id": user_id, "name": None}, {"$set": _credentials(name, password_hash)}
            )
        except DuplicateKeyError:
            raise NameTakenError from None
        return self.get(user_id) if changed.matched_count else None

    def get(self, user_id: str) -> User | None:
        return self._find({"_id": user_id})

    def named(self, name: str) -> User | None:
        return self._find({"name_key": name_key(name)})

    def offer_best(self, user_id: str, score: int) -> None:
        self._users.update_one({"_id": user_id}, {"$max": {"best": score}})

    def _add(self, fields: Document) -> User:
        document = {"_id": secrets.token_hex(12), **fields}
        try:
            self._users.insert_one(document)
        except DuplicateKeyError:
            raise NameTakenError from None
        return _user(document)

    def _find(self, query: Document) -> User | None:
        found = self._users.find_one(query)
        return _user(found) if found else None


def _credentials(name: str, password_hash: str) -> Document:
    return {"name": name, "name_key": name_key(name), "password_hash": password_hash}


def _user(found: Document) -> User:
    return User(found["_id"], found.get("name"), found.get("password_hash"), found.get("best", 0))
