"""What a pasted list or a file would put in a pack."""

from typing import Annotated, cast

from apiflask import APIBlueprint
from flask import Response, request
from pydantic import AfterValidator, BaseModel, Field
from werkzeug.exceptions import RequestEntityTooLarge

from api import auth
from api.big_replies import big_reply
from api.errors import error_reply
from api.request import JsonRequest
from api.routes.own_packs import refuse_if_making_is_off
from api.schemas.common import Out
from api.wiring import turns
from games.chain.row import Credit
from games.errors import InvalidRequestError
from puz_parser.encoding import checked_encoding
from puz_parser.limits import MEGABYTE
from seed.commonness import difficulty_of
from seed.preview import process
from seed.preview.rows import Preview, PreviewRow

MAX_FILE_BYTES = 5 * MEGABYTE
MAX_JSON_BYTES = 2 * MEGABYTE  # parsed by the server itself
_FORM_BYTES = 16 * 1024  # around the file

UPLOAD = {
    "type": "object",
    "required": ["file"],
    "properties": {
        "file": {"type": "string", "format": "binary", "description": "At most 5 MB."},
        "swap": {"type": "boolean"},
        "encoding": {"type": "string", "description": "Of a text file that is not Unicode."},
    },
}

blueprint = APIBlueprint("pack_preview", __name__, tag="Packs")


def _known_encoding(name: str | None) -> str | None:
    return checked_encoding(name) if name else None


class PreviewIn(BaseModel):
    text: str | None = Field(default=None, examples=["otter - River swimmer"])
    swap: bool = Field(default=False, description="Take a list's two columns the other way round.")
    encoding: Annotated[str | None, Field(max_length=40), AfterValidator(_known_encoding)] = Field(
        default=None, description="For a file only."
    )


class TakenRowOut(Out):
    answer: str
    spelling: str | None = Field(description="As written, if it has accents or several words.")
    clue: str
    difficulty: int
    source: Credit | None
    also: list[str]
    line: int | None = Field(description="In a list.")


class SkippedRowOut(Out):
    answer: str = Field(description="As it was written.")
    clue: str
    reason: str
    line: int | None
    source: Credit | None


class PreviewOut(Out):
    clues: list[TakenRowOut]
    skipped: list[SkippedRowOut]
    warnings: list[str]
    title: str | None = Field(description="A puzzle's, to suggest as the pack's name.")
    can_swap: bool
    encoding: str | None = Field(description="Guessed or given; null for Unicode.")


@blueprint.before_request
def _make_room_for_an_upload() -> None:
    refuse_if_making_is_off()
    cast(JsonRequest, request).takes_upload = True
    most = MAX_FILE_BYTES + _FORM_BYTES if _is_upload() else MAX_JSON_BYTES
    request.max_content_length = most
    # A body that states no length is cut at the limit.
    if len(request.get_data()) >= most:
        raise RequestEntityTooLarge


@blueprint.errorhandler(RequestEntityTooLarge)
def _too_large(_: Exception) -> Response:
    what, most = ("A file", MAX_FILE_BYTES) if _is_upload() else ("Pasted text", MAX_JSON_BYTES)
    return error_reply(413, "too_large", f"{what} may be at most {most // MEGABYTE} MB.")


@blueprint.post("/packs/preview")
@blueprint.auth_required(auth.player)
@blueprint.input(PreviewIn)
@blueprint.output(PreviewOut)
@blueprint.doc(responses=[403, 413, 422, 429])
def preview_pack(json_data: PreviewIn) -> Response:
    """Read a pasted list, or any file that the importer reads. Nothing is stored."""
    refuse_if_making_is_off()
    preview = _read(json_data)
    head = PreviewOut(
        clues=[],
        skipped=[],
        warnings=preview.warnings,
        title=preview.title,
        can_swap=preview.can_swap,
        encoding=preview.encoding,
    )
    return big_reply(
        head,
        clues=(_taken(row) for row in preview.rows if not row.reason),
        skipped=(SkippedRowOut.model_validate(row) for row in preview.rows if row.reason),
    )


def _is_upload() -> bool:
    return request.mimetype == "multipart/form-data"


def _read(asked: PreviewIn) -> Preview:
    file = request.files.get("file") if _is_upload() else None
    if file is not None:
        if len(data := file.read()) > MAX_FILE_BYTES:
            raise RequestEntityTooLarge
        name = (file.filename or "file")[-200:]
        return process.preview(turns(), data, name, asked.encoding, asked.swap)
    if asked.text is None:
        raise InvalidRequestError("invalid_request", 'Send a multipart "file", or JSON "text".')
    text = asked.text.encode(errors="replace")
    return process.preview(turns(), text, "", "utf-8", asked.swap)


def _taken(row: PreviewRow) -> TakenRowOut:
    return TakenRowOut(
        answer=row.answer,
        spelling=row.spelling,
        clue=row.clue,
        difficulty=row.difficulty or difficulty_of(row.answer),
        source=row.source,
        also=list(row.also),
        line=row.line,
    )
