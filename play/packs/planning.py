"""The rows of a game that asks only a pack's words, with bridges between them."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from random import Random

from games.chain.review import Attempt
from games.chain.row import Clue, Row
from games.errors import OutOfTurnError
from games.packs import knowledge
from games.packs.bridge_words import BridgeWords
from games.packs.staircase import lay_out
from play.context import Context
from play.packs.finding import PlayablePack
from store.assignments import Assignment
from store.pacing import give_way, paced

# Four times round the largest pack that a player can make.
_GAMES_LOOKED_BACK = 160


def rows_from(context: Context, pack: PlayablePack, player: str | None = None) -> list[Row]:
    """Up to a game's worth: what the player most needs, or with none given, any."""
    last = _last_attempts(context, pack, player)
    chosen = knowledge.most_needed(pack.clues(last.keys()), last, context.rng)
    return staircase(chosen, pack.has_word, context.rng)


def staircase(clues: Sequence[Clue], is_in_pack: Callable[[str], bool], rng: Random) -> list[Row]:
    if not clues:
        raise OutOfTurnError("no_clues", "This pack has no clues to play.")

    def after_giving_way(word: str) -> bool:
        """It is asked of every bridge that is tried."""
        give_way()
        return is_in_pack(word)

    return lay_out(clues, _bridge_words(), after_giving_way, rng)


def knowledge_of(context: Context, pack: PlayablePack, player: str | None) -> knowledge.Knowledge:
    last = _last_attempts(context, pack, player)
    met = [last[clue.id] for clue in pack.clues(last.keys()) if clue.id in last] if last else []
    return knowledge.knowledge(pack.size, met)


def knowledge_of_homework(
    context: Context, assignment: Assignment, player: str, name: str
) -> knowledge.Knowledge:
    """By name, since pupils who share a device are one player."""
    attempts = context.store.history.homework_attempts(
        player, _GAMES_LOOKED_BACK, assignment.id, name, assignment.created_at
    )
    return knowledge.knowledge(assignment.words, list(knowledge.last_attempts(attempts).values()))


def _last_attempts(context: Context, pack: PlayablePack, player: str | None) -> dict[int, Attempt]:
    history = context.store.history
    return knowledge.last_attempts(
        history.attempts(player, _GAMES_LOOKED_BACK, pack.id) if player else ()
    )


@cache
def _bridge_words() -> BridgeWords:
    lines = (files(__package__) / "bridge_words.txt").read_text().splitlines()
    return BridgeWords(word for line in paced(lines) if line[0] != "#" for word in line.split())
