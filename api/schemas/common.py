"""Pieces that several resources share."""

from datetime import date
from functools import cache
from http import HTTPStatus
from typing import Annotated, Any
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BaseModel, Field

from api.wiring import context
from games.chain import days


class ErrorOut(BaseModel):
    error: str = Field(description="A sentence for a person.")
    code: str = Field(description="A stable name for a program.")


class Out(BaseModel, from_attributes=True):
    """A reply, which can be filled from any object that has its fields."""


def _known_zone(name: str) -> str:
    if name not in _zone_names():
        raise ValueError('"tz" must be an IANA time zone, such as Europe/Paris.')
    return name


_zone_names = cache(available_timezones)


class InZone(BaseModel):
    tz: Annotated[str, Field(max_length=64), AfterValidator(_known_zone)] = Field(
        default="UTC", description="The player's IANA time zone, which decides their date."
    )

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.tz)

    @property
    def today(self) -> date:
        return days.today(context().now(), self.zone)


def also_answers(status: int, body: type[BaseModel], when: str, *errors: int) -> dict[Any, Any]:
    """For `doc(responses=...)`: a second status with the route's usual body, and its errors."""

    def reply(description: str, schema: str) -> dict[str, Any]:
        reference = {"$ref": f"#/components/schemas/{schema}"}
        return {"description": description, "content": {"application/json": {"schema": reference}}}

    failures = {error: reply(HTTPStatus(error).phrase, "HTTPError") for error in errors}
    return {status: reply(when, body.__name__), **failures}
