"""Whether a pack or homework is taken down or its maker banned, in one query: each guess asks."""

from store.types import Collection, Database, Document


class Withheld:
    def __init__(self, database: Database) -> None:
        self._packs = database.own_packs
        self._assignments = database.assignments

    def has_pack(self, pack_id: str) -> bool:
        return _is_withheld(self._packs, pack_id)

    def has_assignment(self, assignment_id: str) -> bool:
        return _is_withheld(self._assignments, assignment_id)


def _is_withheld(works: Collection, work_id: str) -> bool:
    pipeline: list[Document] = [
        {"$match": {"_id": work_id}},
        # A facet gives a document even if the work is deleted, which does not end its takedown.
        {"$facet": {"work": [{"$project": {"owner": 1, "pack_id": 1}}]}},
        {"$unwind": {"path": "$work", "preserveNullAndEmptyArrays": True}},
        {"$addFields": {"id": {"$literal": work_id}}},
        _joined("users", "work.owner", "owners"),
        _joined("takedowns", "id", "down"),
        _joined("takedowns", "work.pack_id", "pack_down"),
        {"$project": {"owners.ban": 1, "down._id": 1, "pack_down._id": 1}},
    ]
    (found,) = works.aggregate(pipeline)
    is_banned = any(owner.get("ban") for owner in found["owners"])
    return bool(is_banned or found["down"] or found["pack_down"])


def _joined(collection: str, field: str, name: str) -> Document:
    return {"$lookup": {"from": collection, "localField": field, "foreignField": "_id", "as": name}}
