"""A league is one document. Every change raises its version."""

from collections.abc import Callable
from dataclasses import replace

from pymongo.errors import DuplicateKeyError

from games.leagues.league import MOST_MEMBERS, League, Member
from games.names import name_key
from store.batches import in_batches
from store.records import document_of, record_from
from store.types import Collection, Document


class Leagues:
    def __init__(self, collection: Collection) -> None:
        self._leagues = collection

    def add(self, league: League) -> bool:
        """False if its id is taken."""
        try:
            self._leagues.insert_one(_document(league))
        except DuplicateKeyError:
            return False
        return True

    def get(self, league_id: str) -> League | None:
        found = self._leagues.find_one({"_id": league_id})
        return record_from(League, found) if found else None

    def admit(self, league: League, newcomer: Member) -> bool:
        """False if they may no longer join. It asks for no version, so a crowd never retries."""
        member = _member_document(newcomer)
        still_open = {
            "_id": league.id,
            "key": league.key,
            "removed": {"$ne": newcomer.player},
            "members.player": {"$ne": newcomer.player},
            "members.name_key": {"$ne": member["name_key"]},
            f"members.{MOST_MEMBERS - 1}": {"$exists": False},
        }
        update = {"$push": {"members": member}, "$inc": {"version": 1}}
        return self._leagues.update_one(still_open, update).matched_count == 1

    def update(self, league_id: str, rule: Callable[[League], League]) -> League | None:
        """Load, apply the rule and save; again on a conflict. A league with no members goes."""
        while league := self.get(league_id):
            if (changed := rule(league)) == league:
                return league
            unchanged = {"_id": league.id, "version": league.version}
            saved = replace(changed, version=league.version + 1)
            if not saved.members:
                if self._leagues.delete_one(unchanged).deleted_count:
                    return saved
            elif self._leagues.replace_one(unchanged, _document(saved)).matched_count:
                return saved
        return None

    def of_member(self, player: str) -> list[League]:
        return self._find({"members.player": player})

    def count_of_member(self, player: str) -> int:
        return self._leagues.count_documents({"members.player": player})

    def naming(self, player: str) -> list[League]:
        """Also those that the player was removed from, or won a week of and left."""
        fields = ("members.player", "removed", "weeks.winners")
        return self._find({"$or": [{field: player} for field in fields]})

    def _find(self, query: Document) -> list[League]:
        return [record_from(League, found) for found in in_batches(self._leagues.find(query), 20)]


def _document(league: League) -> Document:
    return document_of(league) | {"members": list(map(_member_document, league.members))}


def _member_document(member: Member) -> Document:
    document = document_of(member)
    return {"id": document.pop("_id"), **document, "name_key": name_key(member.name)}
