"""The solo modes, as requests and replies name them."""

from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import create_model, model_validator

from api.schemas.common import InZone
from play.modes import BOARD_MODES, MODES

if TYPE_CHECKING:
    ModeName = str
    BoardMode = str
else:
    ModeName, BoardMode = Literal[*MODES], Literal[*BOARD_MODES]


class NewGame(InZone):
    mode: ModeName = "classic"

    @model_validator(mode="after")
    def _options_fit_the_mode(self) -> Self:
        for option, value in self:
            takers = [name for name, mode in MODES.items() if option in mode.options.model_fields]
            is_set = value is not False and value != type(self).model_fields[option].default
            if takers and is_set and self.mode not in takers:
                raise ValueError(f'"{option}" goes only with the mode {" or ".join(takers)}.')
        return self


# Last first, since one mode's options may extend an earlier one's.
_OPTIONS: Any = dict.fromkeys(mode.options for mode in reversed(MODES.values()))
NewGameIn: type[NewGame] = create_model("NewGameIn", __base__=(NewGame, *_OPTIONS))
