"""The previews of a pack's link and of homework's."""

from api.previews.links import SITE, Preview
from api.previews.picture import Picture
from play.context import Context
from play.packs import assignments, finding


def of_pack(context: Context, pack_id: str) -> Preview:
    pack = finding.find(context, pack_id)
    return Preview(
        f"Play “{pack.name}”",
        f"{_words(pack.size)} in a staircase of clues, with no sign-up.",
        Picture("A pack", _words(pack.size), ("How many do you know?",), SITE.picture.steps),
    )


def of_homework(context: Context, assignment_id: str) -> Preview:
    assignment = assignments.find(context, assignment_id)
    words = _words(assignment.words)
    return Preview(
        f"Homework: {assignment.title}",
        f"{words}, with no clock and no sign-up.",
        Picture("Homework", words, ("Give your name and begin.",), SITE.picture.steps),
    )


def _words(count: int) -> str:
    return "1 word" if count == 1 else f"{count:,} words"
