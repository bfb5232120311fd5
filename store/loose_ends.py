"""Where the collections of a backup disagree, since each was read at another moment.

These read whole collections, so they are for a restore and never for a request.
"""

import re
from collections.abc import Iterator

from games.classroom.report import report_id
from store.challenges import Challenge
from store.clue_document import NO_PACK, RIDDLES
from store.game_document import StoredGame, stored_game
from store.pacing import chunks
from store.records import record_from
from store.types import Collection, Database, Document
from store.users import User

# Looked for in every collection, so that a new one that keeps to these names is covered.
_PLAYER_FIELDS = (
    *("player", "user", "owner", "sender", "host", "sent_by", "removed", "removed_users"),
    *("seats.user", "members.player", "pupils.user", "weeks.winners"),
    *("removed_seats.user", "last_game.seats.user"),
)
_PLAYER_ID = re.compile("[0-9a-f]{24}")
# Where the ids from `Meta.next_number` are kept: in any collection, and in two of their own.
_NUMBER_FIELDS = ("number", "seat", "seats.id", "notices.event.player_id", "notices.event.game_id")
_MORE_NUMBER_FIELDS = {"bots": ("_id", "places.seat", "counted"), "room_presence": ("_id",)}
# Other games name a chain only to tell first attempts from replays.
_STORED_CHAINS = {"$regex": "^(daily|challenge):"}
_PAGE = 1000


class LooseEnds:
    def __init__(self, database: Database) -> None:
        self._database = database

    def users(self) -> Iterator[User]:
        return (record_from(User, found) for found in _paged(self._database.users))

    def missing_players(self) -> set[str]:
        """Those whom some document names, but who are not among the users."""
        missing: set[str] = set()
        for name in self._database.list_collection_names():
            values = _values(self._database[name], _PLAYER_FIELDS)
            ids = (v for v in values if isinstance(v, str) and _PLAYER_ID.fullmatch(v))
            for page in map(set, chunks(ids, _PAGE)):
                known = self._database.users.find({"_id": {"$in": list(page)}}, ["_id"])
                missing |= page - {found["_id"] for found in known}
        return missing

    def links(self) -> Iterator[Challenge]:
        return (record_from(Challenge, found) for found in _paged(self._database.challenges))

    def remove_link(self, link: Challenge) -> None:
        self._database.challenges.delete_one({"_id": link.id})

    def chains(self) -> list[str]:
        return [found["_id"] for found in self._database.chains.find({}, ["_id"])]

    def chains_needed(self) -> set[str]:
        """By a link, by a game in play, or so that a daily stays the same for everyone."""
        stored = {"chain": _STORED_CHAINS}
        still_dealt = stored | {"$or": [{"ended_at": None}, {"mode": "daily"}]}
        games = self._database.games.find(still_dealt, ["chain"])
        links = self._database.challenges.find(stored, ["chain"])
        return {found["chain"] for cursor in (games, links) for found in cursor}

    def furthest_on(self, chain: str) -> StoredGame | None:
        found = self._database.games.find_one({"chain": chain}, sort=[("turn", -1)])
        return stored_game(found) if found else None

    def days_with_free_turns(self) -> list[str]:
        days = self._database.summits.find({"free.0": {"$exists": True}}, ["_id"])
        return [found["_id"] for found in days]

    def remove_calls_of_missing_bots(self) -> None:
        calls = self._database.bot_calls
        for bot in calls.distinct("bot"):
            if not self._database.bots.find_one({"_id": bot}, ["_id"]):
                calls.delete_many({"bot": bot})

    def remove_clues_of_missing_packs(self) -> None:
        """A pack is stored before its clues and read after them, so it was being removed."""
        clues = self._database.clues
        for pack in set(clues.distinct("pack")) - {NO_PACK, RIDDLES}:
            if not self._database.packs.find_one({"_id": pack}, ["_id"]):
                clues.delete_many({"pack": pack})

    def missing_assignments(self) -> list[str]:
        """Those that games are handed to, but that were being removed."""
        named, assignments = self._database.games.distinct("handed_to"), self._database.assignments
        return [each for each in named if not assignments.find_one({"_id": each}, ["_id"])]

    def classes_that_ended(self) -> list[str]:
        """The codes of rooms that were read before their game's end, whose results came after."""
        rooms = self._database.rooms.find({"status": {"$in": ["lobby", "playing"]}}, ["number"])
        reports = self._database.class_reports
        return [
            room["_id"]
            for room in rooms
            if reports.find_one({"_id": report_id(room["_id"], room["number"])}, ["_id"])
        ]

    def unwatched_seats(self) -> Iterator[tuple[str, int]]:
        """With their rooms: people's seats that, with no entry, would never be found to be away."""
        for room in self._database.rooms.find({}, ["seats"]):
            for seat in room["seats"]:
                is_here = seat["user"] and not (seat["left"] or seat.get("away"))
                if is_here and not self._database.room_presence.find_one({"_id": seat["id"]}):
                    yield room["_id"], seat["id"]

    def pack_keys(self) -> list[str]:
        return [found["_id"] for found in self._database.packs.find({}, ["_id"])]

    def raise_the_counter(self) -> None:
        """So that no id of a seat, room or bot is given twice."""
        places = [(name, _NUMBER_FIELDS) for name in self._database.list_collection_names()]
        numbers = (
            value
            for name, fields in (*places, *_MORE_NUMBER_FIELDS.items())
            for value in _values(self._database[name], fields)
            if isinstance(value, int)
        )
        if highest := max(numbers, default=0):
            raised = {"$max": {"last": highest}}
            self._database.meta.update_one({"_id": "numbers"}, raised, upsert=True)


def _paged(collection: Collection) -> Iterator[Document]:
    """With no cursor, which would time out under a slow reader."""
    after: Document = {}
    while page := list(collection.find(after).sort("_id").limit(_PAGE)):
        yield from page
        after = {"_id": {"$gt": page[-1]["_id"]}}


def _values(collection: Collection, fields: tuple[str, ...]) -> Iterator[object]:
    for found in collection.find({}, {"_id": False} | dict.fromkeys(fields, True)):
        yield from _leaves(found)


def _leaves(value: object) -> Iterator[object]:
    if isinstance(value, (dict, list)):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _leaves(part)
    else:
        yield value
