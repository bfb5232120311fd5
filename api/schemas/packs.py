"""Packs and homework."""

from datetime import UTC, datetime
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from api.schemas.accounts import Name
from api.schemas.common import Out
from games.chain.row import Bridge, Clue, Credit
from games.chain.views import Status
from play.packs.finding import MOST_CLUES
from seed.other_answers import MOST_OTHER_ANSWERS
from seed.playable import spelling_of
from seed.typed_rows import judge_row
from store.assignments import AssignmentChanges
from store.own_packs import OwnPack

# Far more than can be played, so that a row which is too long is told why.
_Text = Annotated[str, Field(max_length=2000)]
_Detail = Annotated[str, Field(max_length=300)]
_Key = Annotated[
    str | None,
    Field(max_length=64, description="Any random text. With it, sending twice makes only one."),
]
_TakenDown = Annotated[str | None, Field(description="The host's reason, if it is taken down.")]
_Title = Annotated[Name, Field(description="1 to 40 characters in any script.")]


def _title_alone(source: Any) -> Any:
    return {"title": source} if isinstance(source, str) else source


def _in_utc(due: datetime) -> datetime:
    if not 2000 <= due.year < 3000:
        raise ValueError('"due" must lie between the years 2000 and 2999.')
    return due.astimezone(UTC) if due.tzinfo else due.replace(tzinfo=UTC)


_Due = Annotated[datetime, AfterValidator(_in_utc)]


class SourceIn(BaseModel):
    title: _Detail = ""
    author: _Detail = ""
    date: _Detail = ""
    number: _Detail = ""


class ClueIn(BaseModel):
    answer: _Text
    spelling: _Detail | None = Field(default=None, description="Ignored unless it is the answer's.")
    clue: _Text
    difficulty: int | None = Field(
        default=None, strict=True, ge=1, le=3, description="By default, how rare the answer is."
    )
    also: list[_Detail] | None = Field(default=None, max_length=MOST_OTHER_ANSWERS)
    source: Annotated[SourceIn | None, BeforeValidator(_title_alone)] = None

    def judged(self) -> tuple[Clue, str | None]:
        source = Credit(**dict(self.source)) if self.source else None
        written = spelling_of(self.answer, self.spelling or "") or self.answer
        return judge_row(written, self.clue, self.difficulty, self.also or (), source)


class CluesIn(BaseModel):
    clues: list[ClueIn] = Field(max_length=MOST_CLUES, fail_fast=True)


class _PackIn(BaseModel):
    name: _Title
    clues: list[ClueIn] = Field(min_length=1, max_length=MOST_CLUES, fail_fast=True)


class NewPackIn(_PackIn):
    key: _Key = None


class PackChangeIn(_PackIn):
    version: int | None = Field(
        default=None, strict=True, ge=0, le=2**31, description="The one that was edited."
    )


class ClueOut(Out):
    answer: str
    spelling: str | None = Field(description="As written, if it has accents or several words.")
    clue: str
    difficulty: int
    also: list[str]
    source: Credit | None

    @classmethod
    def of(cls, clue: Clue) -> Self:
        return cls(
            answer=clue.answer,
            spelling=clue.spelling,
            clue=clue.text,
            difficulty=clue.difficulty,
            also=list(clue.also),
            source=clue.source,
        )


class OwnPackOut(Out):
    id: str
    name: str
    path: str
    clues: list[ClueOut]
    version: int

    @classmethod
    def without_clues(cls, pack: OwnPack) -> Self:
        path = pack_path(pack.id)
        return cls(id=pack.id, name=pack.name, path=path, clues=[], version=pack.version)


class PackOut(Out):
    id: str
    name: str
    clues: int
    path: str


class PacksOut(Out):
    packs: list[PackOut]
    making: bool = Field(description="Whether the host lets players make packs.")


class KnowledgeOut(Out):
    known: int = Field(description="Clues that the caller last answered rightly, with no hint.")
    missed: int
    unmet: int


class CoverOut(KnowledgeOut, PackOut):
    listed: bool
    yours: bool
    by: str | None


class CheckedRowOut(Out):
    answer: str = Field(description="As it would be played.")
    reason: str | None = Field(description="Why the row would not be kept.")


class StepOut(Out):
    answer: str
    col: int
    overlap: int
    bridges: list[Bridge]


class CheckOut(Out):
    rows: list[CheckedRowOut]
    staircase: list[StepOut] = Field(description="One that the first good rows could make.")


class AssignmentIn(BaseModel):
    title: _Title | None = None
    due: _Due | None = Field(
        default=None, description="UTC unless it has an offset. Later work is taken, and marked."
    )
    key: _Key = None


class AssignmentChangeIn(BaseModel):
    title: _Title | None = None
    due: _Due | None = Field(default=None, description="Null clears it. Left out, it stays.")

    def changes(self) -> AssignmentChanges:
        changes: AssignmentChanges = {"title": self.title} if self.title else {}
        if "due" in self.model_fields_set:
            changes["due"] = self.due
        return changes


class ChangedAssignmentOut(Out):
    title: str
    due: datetime | None


class AssignmentLinkOut(Out):
    id: str
    path: str


class OwnAssignmentOut(AssignmentLinkOut):
    title: str
    pack: str
    pack_id: str
    due: datetime | None
    created_at: datetime
    words: int
    takers: int
    taken_down: _TakenDown


class PackHeadingOut(PackOut):
    changed_at: datetime
    taken_down: _TakenDown


class MyPacksOut(Out):
    packs: list[PackHeadingOut]
    assignments: list[OwnAssignmentOut]


class PupilIn(BaseModel):
    name: Name | None = Field(default=None, description="As in one of the caller's `attempts`.")


class AttemptOut(Out):
    game: str
    name: str
    status: Status
    turn: int
    right: int
    finished_at: datetime | None
    late: bool
    listed: bool = Field(description="False once the owner has removed it from the results.")


class AssignmentOut(Out):
    id: str
    title: str
    by: str | None
    words: int
    due: datetime | None
    is_late: bool = Field(description="It is past due.")
    is_full: bool
    yours: bool = Field(description="The caller set it.")
    attempt: AttemptOut | None = Field(description="The caller's first.")
    attempts: list[AttemptOut] = Field(description="The first of each name, with `by_name`.")
    knowledge: KnowledgeOut | None = Field(description="With `name`: after that pupil's practice.")


def pack_path(pack_id: str) -> str:
    return f"/p/{pack_id}"


def assignment_path(assignment_id: str) -> str:
    return f"/h/{assignment_id}"
