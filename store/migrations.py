"""Bring a database to this program's format.

Step N makes format N. A released step never changes: add another. A step may be cut short and
run again, so it must be safe to repeat.
"""

import re
from collections.abc import Callable, Sequence

from pymongo import UpdateOne

from store.batches import update_each
from store.errors import StoreError
from store.meta import Meta
from store.room_parts_migration import rooms_in_parts
from store.types import Database, Document

Step = Callable[[Database], None]


def _ascending(*fields: str) -> list[tuple[str, int]]:
    return [(field, 1) for field in fields]


def _first_indexes(database: Database) -> None:
    # `rand` before `length`, so that a seek from a random point needs no sort.
    for side in (["prefixes"], ["suffixes"], []):
        database.clues.create_index(_ascending("pack", *side, "difficulty", "rand", "length"))
    for field in ("label", "dealt", "alias"):
        database.clues.create_index(field, sparse=True)
    database.users.create_index("name_key", unique=True, sparse=True)
    database.users.create_index("expires_at", sparse=True)
    database.sessions.create_index("user")
    database.sessions.create_index("expires_at", expireAfterSeconds=0)
    database.games.create_index(_ascending("player", "started_at"))
    database.games.create_index("due", sparse=True)
    database.games.create_index("challenges", sparse=True)
    database.reports.create_index("clue")
    database.reports.create_index("player")
    database.challenges.create_index("sender")
    database.scores.create_index([("board", 1), ("score", -1), ("at", 1)])
    database.scores.create_index("player")
    database.score_counts.create_index("board")


def _rooms_and_bots(database: Database) -> None:
    database.rooms.create_index("due")
    database.rooms.create_index("users")
    database.room_challenges.create_index("sender")
    database.bots.create_index("owner")
    database.bots.create_index("games")
    database.bot_calls.create_index(_ascending("bot", "at", "_id"))
    database.bot_calls.create_index("at", expireAfterSeconds=7 * 24 * 3600)


def _packed_seen(database: Database) -> None:
    in_play = {"due": {"$exists": True}, "seen.0": {"$exists": True}}
    for game in database.games.find(in_play, ["seen"]):
        packed = b"".join(clue_id.to_bytes(8)[-4:] for clue_id in game["seen"])
        database.games.update_one({"_id": game["_id"]}, {"$set": {"seen": packed}})


def _rooms_by_last_save(database: Database) -> None:
    database.rooms.create_index("saved_at")


def _versioned_games(database: Database) -> None:
    """Format 4 kept only a part of each seen clue's id, so they are found again in the games."""
    for game in database.games.find({"due": {"$exists": True}, "version": None}):
        before = {"player": game["player"], "started_at": {"$lte": game["started_at"]}}
        earlier = database.games.find(before).sort("started_at", -1).limit(11)
        met = {row["clue_id"] for g in earlier for row in (*g["results"], g["current"]) if row}
        whole = (clue_id.to_bytes(8) for clue_id in sorted(met))
        seen = b"".join(packed for packed in whole if packed[-4:] in game.get("seen", b""))
        update = {"$set": {"seen": seen, "version": 0}, "$unset": {"session": ""}}
        database.games.update_one({"_id": game["_id"]}, update)


def _wordplay_indexes(database: Database) -> None:
    for side in (["prefixes"], ["suffixes"], []):
        keys = _ascending("wordplay", "pack", *side, "difficulty", "rand", "length")
        database.clues.create_index(keys, partialFilterExpression={"wordplay": True})


def _belongings(database: Database) -> None:
    """Make all that names a player findable, and clear what earlier deletions left behind."""
    for field in ("due", "merged_into"):
        database.users.create_index(field, sparse=True)
    for field in ("seats.user", "removed_users", "sent_by"):
        database.rooms.create_index(field)
    database.challenges.create_index("chain")
    for keys in (
        _ascending("chain", "player"),
        [("challenges", 1), ("score", -1), ("started_at", 1)],
    ):
        database.games.create_index(keys, partialFilterExpression={keys[0][0]: {"$exists": True}})
    if "challenges_1" in database.games.index_information():
        database.games.drop_index("challenges_1")
    chained = (
        UpdateOne({"_id": link["game"], "chain": None}, {"$set": {"chain": link["chain"]}})
        for link in database.challenges.find()
    )
    update_each(database.games, chained)
    for chain in database.chains.find({"_id": {"$regex": "^challenge:"}}, ["_id"]):
        used = {"chain": chain["_id"]}
        if not (
            database.challenges.find_one(used) or database.games.find_one(used | {"ended_at": None})
        ):
            database.chains.delete_one(chain)
    for room in database.rooms.find({"preset.name": {"$exists": True}}, ["preset"]):
        if sent := database.room_challenges.find_one({"preset": room["preset"]}):
            database.rooms.update_one({"_id": room["_id"]}, {"$set": {"sent_by": sent["sender"]}})


def _nameless_bot_calls(database: Database) -> None:
    name = re.compile(r'("nickname": |"sender": \{"name": )"(?:[^"\\]|\\.)*"?')

    def nameless(call: Document) -> UpdateOne:
        request = name.sub(r'\1"(a name)"', call["request"])
        return UpdateOne({"_id": call["_id"]}, {"$set": {"request": request}})

    calls = database.bot_calls.find({"request": {"$regex": "nickname"}}, ["request"])
    update_each(database.bot_calls, map(nameless, calls))


def _reports_with_their_clues(database: Database) -> None:
    for report in database.reports.find({"answer": None}, ["clue"]):
        if clue := database.clues.find_one({"_id": report["clue"]}):
            wording = {"answer": clue["answer"], "text": clue["clue"]}
            database.reports.update_one({"_id": report["_id"]}, {"$set": wording})


def _dealt_clues_findable(database: Database) -> None:
    database.chains.create_index("rows.clue_id")
    database.summits.create_index("clue_ids")


def _summit_results(database: Database) -> None:
    keys = _ascending("mode", "rankable", "day", "struck", "score", "total_ms")
    database.games.create_index(keys, partialFilterExpression={"mode": "summit"})


def _leagues(database: Database) -> None:
    for field in ("members.player", "removed", "weeks.winners"):
        database.leagues.create_index(field)
    ranked_summits = {"mode": "summit", "rankable": True}
    database.games.create_index(_ascending("player", "day"), partialFilterExpression=ranked_summits)


def _packs_and_homework(database: Database) -> None:
    database.own_packs.create_index(_ascending("owner", "changed_at"))
    database.assignments.create_index(_ascending("owner", "created_at"))
    for keys in (("handed_to", "started_at"), ("pack_id", "player", "started_at")):
        only_these = {keys[0]: {"$exists": True}}
        database.games.create_index(_ascending(*keys), partialFilterExpression=only_these)


def _moderation(database: Database) -> None:
    database.complaints.create_index(_ascending("kind", "about", "at"))
    for field in ("player", "owner"):
        database.complaints.create_index(field)
    database.takedowns.create_index("owner")
    database.held_names.create_index("until", expireAfterSeconds=0)
    database.users.create_index("ban.at", sparse=True)
    database.games.create_index(_ascending("started_at", "player"))


def _former_seats(database: Database) -> None:
    for field in ("removed_seats.user", "last_game.seats.user"):
        database.rooms.create_index(field, sparse=True)


def _class_reports(database: Database) -> None:
    database.class_reports.create_index(_ascending("owner", "started_at"))
    database.class_reports.create_index("pupils.user")


def _profiles(database: Database) -> None:
    database.games.create_index(_ascending("player", "mode", "replay", "started_at"))
    database.games.create_index(_ascending("player", "recorded_at"))


def _board_attempts(database: Database) -> None:
    database.board_attempts.create_index("player")
    database.board_attempts.create_index([("links", 1), ("score", -1), ("number", 1)])


def _summits_due(database: Database) -> None:
    database.summits.create_index("due", sparse=True)


STEPS: tuple[Step, ...] = (
    _first_indexes,
    _rooms_and_bots,
    _packed_seen,
    _rooms_by_last_save,
    _versioned_games,
    _wordplay_indexes,
    _belongings,
    _nameless_bot_calls,
    _reports_with_their_clues,
    _dealt_clues_findable,
    _summit_results,
    _leagues,
    _packs_and_homework,
    rooms_in_parts,
    _moderation,
    _former_seats,
    _class_reports,
    _profiles,
    _board_attempts,
    _summits_due,
)


def migrate(database: Database, steps: Sequence[Step] = STEPS) -> None:
    meta = Meta(database.meta)
    if _checked_version(meta, len(steps)) == len(steps):
        return
    with meta.lock("migrations"):
        # Read again: another worker may have done the work while we waited.
        for version in range(_checked_version(meta, len(steps)), len(steps)):
            steps[version](database)
            meta.set_format_version(version + 1)


def _checked_version(meta: Meta, newest_known: int) -> int:
    version = meta.format_version()
    if version > newest_known:
        raise StoreError(
            f"This database is in format {version}, from a newer AcrossWords; this program reads "
            f"formats up to {newest_known}. Upgrade AcrossWords. Nothing was changed."
        )
    return version
