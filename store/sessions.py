"""Log-ins. A token works only while the session that it names is here."""

import secrets
from dataclasses import dataclass
from datetime import datetime

from store.records import document_of, record_from
from store.types import Collection


@dataclass(frozen=True, slots=True)
class Session:
    id: str
    user: str
    expires_at: datetime


class Sessions:
    def __init__(self, collection: Collection) -> None:
        self._sessions = collection

    def add(self, user: str, expires_at: datetime) -> Session:
        session = Session(secrets.token_hex(16), user, expires_at)
        self._sessions.insert_one(document_of(session))
        return session

    def get(self, session_id: str) -> Session | None:
        found = self._sessions.find_one({"_id": session_id})
        return record_from(Session, found) if found else None

    def of_user(self, user: str) -> list[Session]:
        return [record_from(Session, found) for found in self._sessions.find({"user": user})]

    def extend(self, session_id: str, expires_at: datetime) -> None:
        self._sessions.update_one({"_id": session_id}, {"$set": {"expires_at": expires_at}})

    def remove_all(self, user: str) -> None:
        self._sessions.delete_many({"user": user})

    def remove(self, session_id: str) -> None:
        self._sessions.delete_one({"_id": session_id})
