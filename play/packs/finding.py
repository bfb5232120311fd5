"""Any pack that can be played: one that the host lists, or one that a player made."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice

from games.chain.bank import ClueQuery, Join
from games.chain.row import Clue
from play.context import Context
from play.errors import NotFoundError
from play.packs.withholding import refuse_if_withheld
from store.own_packs import OwnPack
from store.packs import Pack

MOST_CLUES = 2000


class PackNotFoundError(NotFoundError):
    def __init__(self) -> None:
        super().__init__("pack_not_found", "There is no such pack. It may have been deleted.")


@dataclass(frozen=True, slots=True)
class PlayablePack:
    id: str
    name: str
    size: int
    owner: str | None  # None for one of the host's
    # All its clues; of a host's pack too large for that, a sample and those with the given ids.
    clues: Callable[[Collection[int]], Sequence[Clue]]
    has_word: Callable[[str], bool]


def find(context: Context, name_or_id: str) -> PlayablePack:
    store = context.store
    if listed := store.packs.named(name_or_id):
        return _listed(context, listed)
    if name_or_id.isascii() and (own := store.own_packs.get(name_or_id)):
        refuse_if_withheld(context, own.owner, own.id)
        return _own(own)
    for listed in store.packs.all():
        if listed.id == name_or_id:
            return _listed(context, listed)
    raise PackNotFoundError


def _own(pack: OwnPack) -> PlayablePack:
    return PlayablePack(
        pack.id,
        pack.name,
        pack.size,
        pack.owner,
        clues=lambda _: pack.clues,
        has_word=pack.words.__contains__,
    )


def _listed(context: Context, pack: Pack) -> PlayablePack:
    index = context.store.clue_indexes.pack(pack.key)

    def found(query: ClueQuery, start: float) -> chain[Clue]:
        return chain.from_iterable(index.pages(query, start))

    @cache
    def sample() -> list[Clue]:
        return list(islice(found(ClueQuery(), context.rng.random()), MOST_CLUES))

    def clues(wanted: Collection[int]) -> list[Clue]:
        by_id = {clue.id: clue for clue in sample()}
        if len(by_id) == MOST_CLUES:
            more = context.store.clue_edits.by_id(id_ for id_ in wanted if id_ not in by_id)
            by_id |= {id_: record.clue for id_, record in more.items() if record.in_play}
        return list(by_id.values())

    @cache
    def in_sample() -> Callable[[str], bool]:
        return among(sample())

    @cache
    def has_word(word: str) -> bool:
        if len(sample()) < MOST_CLUES:
            return in_sample()(word)
        alike = ClueQuery(Join(-3, word[:3]), shortest=len(word), longest=len(word))
        return any(clue.answer == word for clue in found(alike, 0))

    return PlayablePack(pack.id, pack.name, pack.clues, None, clues, has_word)


def among(clues: Sequence[Clue]) -> Callable[[str], bool]:
    return {word for clue in clues for word in (clue.answer, *clue.also)}.__contains__
