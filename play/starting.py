"""Starting a classic or practice game, and what every mode's start has in common."""

import secrets
from dataclasses import dataclass
from datetime import date, timedelta
from hashlib import sha256
from typing import NamedTuple

from games.chain import game as rules
from games.chain.row import ROWS, Clue
from games.errors import OutOfTurnError
from play import solo
from play.context import Context
from play.dealing import NoCluesError, next_row
from play.errors import NotFoundError
from store.clue_ids import ClueIds
from store.games import Mode, StoredGame, Supply

FIRST_LOOK = timedelta(seconds=90)
_GAMES_WITHOUT_REPEATS = 10
_GAMES_REVIEWED = 50


class Started(NamedTuple):
    stored: StoredGame
    is_new: bool


@dataclass(frozen=True, slots=True)
class Plan:
    player: str
    mode: Mode
    day: date
    supply: Supply
    timed: bool = True
    rankable: bool = False
    replay: bool = False
    challenge: str | None = None


def start_classic(context: Context, player: str, day: date, pack: str | None) -> Started:
    supply = Supply(pack=_pack_name(context, pack), seen=_seen(context, player))
    return begin(context, Plan(player, "classic", day, supply, rankable=pack is None))


def start_practice(
    context: Context, player: str, day: date, pack: str | None, difficulty: int | None, missed: bool
) -> Started:
    review = missed_clues(context, player) if missed else ()
    if missed and not review:
        raise OutOfTurnError("nothing_missed", "You have no missed clues to go over.")
    supply = Supply(
        pack=_pack_name(context, pack),
        difficulty=difficulty,
        review=review,
        seen=_seen(context, player, but=review),
    )
    return begin(context, Plan(player, "practice", day, supply, timed=False))


def missed_clues(context: Context, player: str) -> tuple[Clue, ...]:
    """Clues that the player did not solve unaided when they last met them, as they now read."""
    solved: dict[int, bool] = {}
    for stored in context.store.history.games(player, _GAMES_REVIEWED):
        for result in stored.game.results:
            solved.setdefault(result.row.clue.id, result.correct and not result.row.hints)
    missed = [clue_id for clue_id, was_solved in solved.items() if not was_solved][:ROWS]
    records = context.store.clue_edits.by_id(missed).values()
    return tuple(record.clue for record in records if record.in_play)


def single_attempt_id(player: str, occasion: str) -> str:
    """The same every time, so that the database itself refuses a second first attempt."""
    return sha256(f"{player}|{occasion}".encode()).hexdigest()[:24]


def begin(context: Context, plan: Plan, game_id: str | None = None) -> Started:
    """Start the game, or return the one that has this id already."""
    first = next_row(context, plan.supply, [])
    if first is None:
        raise NoCluesError
    now = context.now()
    stored = StoredGame(
        id=game_id or secrets.token_hex(12),
        player=plan.player,
        mode=plan.mode,
        day=plan.day,
        game=rules.start(first, now, plan.timed),
        supply=plan.supply,
        rankable=plan.rankable,
        replay=plan.replay,
        challenges=(plan.challenge,) if plan.challenge else (),
    )
    if context.store.games.add(stored, due=now + FIRST_LOOK):
        return Started(stored, is_new=True)
    if plan.challenge:
        context.store.games.answer_challenge(stored.id, plan.challenge)
    return Started(solo.look(context, plan.player, stored.id), is_new=False)


def _seen(context: Context, player: str, but: tuple[Clue, ...] = ()) -> ClueIds:
    recent = context.store.history.recent_clues(player, _GAMES_WITHOUT_REPEATS)
    return ClueIds.of(recent - {clue.id for clue in but})


def _pack_name(context: Context, asked_for: str | None) -> str | None:
    if asked_for is None:
        return None
    pack = context.store.packs.named(asked_for)
    if pack is None:
        raise NotFoundError("pack_not_found", "There is no pack of that name.")
    return pack.name
