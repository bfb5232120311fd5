"""What the host's page sends and is shown."""

import datetime as dt
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field

from api.schemas.common import Out
from api.schemas.packs import ClueOut
from play.complaining import LONGEST_NOTE, tidy_note
from play.hosting import clues
from seed.other_answers import MOST_OTHER_ANSWERS
from store.clue_edits import ClueRecord
from store.complaints import Kind
from store.users import User

_Word = Annotated[str, Field(max_length=100)]


def _given(reason: str) -> str:
    if not reason:
        raise ValueError("Give a reason: its owner will read it.")
    return reason


Note = Annotated[str, Field(max_length=LONGEST_NOTE), AfterValidator(tidy_note)]


class BanIn(BaseModel):
    reason: Note = Field(default="", description="The player reads it when they try to log in.")


class TakedownIn(BaseModel):
    reason: Annotated[Note, AfterValidator(_given)]


class FixIn(BaseModel):
    """What is left out stays as it is."""

    clue: str | None = Field(default=None, max_length=2000)
    answer: _Word | None = None
    difficulty: int | None = Field(default=None, strict=True, ge=1, le=3)
    also: list[_Word] = Field(default=[], max_length=MOST_OTHER_ANSWERS)
    not_also: list[_Word] = Field(default=[], max_length=MOST_OTHER_ANSWERS)


class BanOut(Out):
    reason: str
    at: dt.datetime


class PlayerOut(Out):
    id: str
    name: str | None = Field(description="An account's name, or a guest's nickname.")
    guest: bool
    host: bool
    since: dt.datetime
    ban: BanOut | None

    @classmethod
    def of(cls, user: User) -> Self:
        return cls(
            id=user.id,
            name=user.account_name or user.nickname,
            guest=user.account_name is None,
            host=user.is_host,
            since=user.created_at,
            ban=BanOut.model_validate(user.ban) if user.ban else None,
        )


class HostClueOut(ClueOut):
    id: str
    in_play: bool
    plays: int
    solved: int

    @classmethod
    def of_record(cls, record: ClueRecord) -> Self:
        return cls(
            **dict(ClueOut.of(record.clue)),
            id=clues.written_id(record),
            in_play=record.in_play,
            plays=record.plays,
            solved=record.solved,
        )


class MendedOut(Out):
    clue: HostClueOut
    chains: int = Field(description="Dailies and links in which it was replaced.")
    dealt_again: list[dt.date] = Field(description="Summits that no one had started.")
    given_free: list[dt.date] = Field(description="Summits in which its turn is now free.")
    games_waiting: int = Field(
        description="Games of those Summits that the server has yet to give the turn and re-rank."
    )

    @classmethod
    def of(cls, mended: clues.Mended) -> Self:
        done = mended.withdrawal
        return cls(
            clue=HostClueOut.of_record(mended.record),
            chains=done.chains,
            dealt_again=done.dealt_again,
            given_free=done.given_free,
            games_waiting=done.games_waiting,
        )


class ReportOut(Out):
    reason: str
    note: str
    guess: str | None = None
    at: dt.datetime


class _ReportedOut(Out):
    count: int
    latest: list[ReportOut]


class ReportedClueOut(_ReportedOut):
    clue: HostClueOut


class ReportedPackOut(_ReportedOut):
    id: str
    kind: Kind
    title: str
    owner: PlayerOut
    words: int
    changed_at: dt.datetime
    with_pack: bool = Field(description="Taking it down takes a player's pack and its homework.")


class ReportedNameOut(_ReportedOut):
    player: PlayerOut


class TakedownOut(Out):
    id: str
    title: str
    reason: str
    at: dt.datetime


class ReportsOut(Out):
    packs: list[ReportedPackOut]
    names: list[ReportedNameOut]
    clues: list[ReportedClueOut]
    taken_down: list[TakedownOut]
    most: int = Field(description="No list is longer. More appear as these are dealt with.")


class WordsOut(Out):
    clues: list[ClueOut]


class ClosedOut(Out):
    closed: int = Field(description="How many reports.")
