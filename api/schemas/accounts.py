"""Users and their credentials."""

from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field, StrictBool

from api.schemas.common import Out
from games.names import LONGEST_NAME, clean_name
from play.passwords import LONGEST_PASSWORD, SHORTEST_PASSWORD
from store.users import User


def _long_enough(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise ValueError(f"A password needs at least {SHORTEST_PASSWORD} characters.")
    return password


# Room for spaces and loose accents that tidying will remove.
TypedName = Annotated[str, Field(max_length=5 * LONGEST_NAME)]
Name = Annotated[
    TypedName,
    AfterValidator(clean_name),
    Field(description=f"1 to {LONGEST_NAME} characters in any script, unique whatever the case."),
]
Password = Annotated[str, Field(max_length=LONGEST_PASSWORD)]
NewPassword = Annotated[
    Password,
    AfterValidator(_long_enough),
    Field(json_schema_extra={"minLength": SHORTEST_PASSWORD}),
]


class _Arriving(BaseModel):
    keep_guest: StrictBool | None = Field(
        default=None,
        description="With a guest's token or cookie: bring all that they did into the account. "
        "Left out, a new account does so and a log-in does not.",
    )


class SignUpIn(_Arriving):
    name: Name
    password: NewPassword


class LogInIn(_Arriving):
    name: TypedName
    password: Password


class PasswordChangeIn(BaseModel):
    password: Password
    new_password: NewPassword


class RenameIn(BaseModel):
    name: Name


class DeleteIn(BaseModel):
    password: Password = Field(default="", description="A guest needs none.")


class UserOut(Out):
    id: str
    name: str | None
    guest: bool
    host: bool = Field(description="They may use the routes under /host.")
    nickname: str | None = Field(description="What a guest is called in challenges.")
    bests: dict[str, int] = Field(description="Best scores by mode, of games that can be ranked.")

    @classmethod
    def of(cls, user: User) -> Self:
        return cls(
            id=user.id,
            name=user.name,
            guest=user.name is None,
            host=user.is_host,
            nickname=user.nickname,
            bests=dict(user.bests),
        )


class SessionOut(Out):
    token: str
    user: UserOut


class LogInOut(SessionOut):
    kept_guest: bool = Field(description="All that a guest did is now this user's.")
