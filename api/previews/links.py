"""The preview of each kind of link. It tells no more than the link's page tells a stranger."""

from dataclasses import dataclass

from api.previews.picture import Picture, Step, Verdict
from games.chain.game import Result
from games.summit.puzzle import number_of
from games.summit.views import climb_view
from play import challenges
from play.context import Context
from play.errors import NotFoundError
from play.rooms import sent_boards
from store.game_document import StoredGame

# PIZZA, ZAP, APRON, ONSET, ETCH and CHAIN.
_SAMPLE = (
    *(Step(0, 5), Step(3, 3, -2), Step(4, 5, -2)),
    *(Step(7, 5, -2), Step(10, 4, -2), Step(12, 5, -2)),
)
_ROOM_TITLES = {"class": "Class game", "race": "Chain race", "wordsearch": "Word search"}


@dataclass(frozen=True, slots=True)
class Preview:
    title: str
    description: str
    picture: Picture


SITE = Preview(
    "AcrossWords",
    "A timed word game: every answer overlaps the last.",
    Picture("A timed word game", "Play", ("Every answer", "overlaps the last."), _SAMPLE),
)


def link_path(screen: str, link_id: str) -> str:
    """Chat apps take a last - or _ for punctuation, so such an id gets a word after it."""
    return f"/{screen}/{link_id}" if link_id[-1].isalnum() else f"/{screen}/{link_id}/play"


def of_challenge(context: Context, link_id: str) -> Preview:
    sent = challenges.invitation(context, link_id, context.now().date()).sent
    sender = context.store.users.get(sent.player)
    name = (sender and sender.known_as) or "A friend"
    game, kicker = sent.game, _game_name(sent)
    right = f"{game.right_answers} of {game.turn} right"
    steps = tuple(
        Step(r.row.col, len(r.row.clue.answer), r.row.overlap, _verdict(r)) for r in game.results
    )
    if game.climb:
        return _of_summit(context, sent, name, steps[:-1])
    return Preview(
        f"{name} challenges you to beat {game.score:,}",
        f"{kicker} · {right}. Play the same chain of crossword clues, with no sign-up.",
        Picture(kicker, f"{game.score:,}", (f"points, {right}", "Can you beat it?"), steps),
    )


def of_sent_board(context: Context, link_id: str) -> Preview:
    sent = sent_boards.find(context, link_id)
    title, size = _room_title(sent.game), sent.options.get("size", 4)
    lines = ("points on this board", "Can you beat it?")
    return Preview(
        f"{sent.name} challenges you to beat {sent.score:,}",
        f"Play the same {title} board, with no sign-up.",
        Picture(title, f"{sent.score:,}", lines, (Step(0, size),) * size),
    )


def of_room(context: Context, code: str) -> Preview:
    """Only what stays true: a chat app keeps a preview while the seats change."""
    room = context.store.rooms.get(code.upper())
    if room is None or room.status == "closed":
        raise NotFoundError("room_not_found", "There is no such room.")
    title = _room_title(room.game)
    return Preview(
        f"{title}: join room {room.code}",
        "Take a seat and play with friends, with no sign-up.",
        Picture(title, room.code, ("Take a seat in this room.",), _SAMPLE),
    )


def _of_summit(context: Context, sent: StoredGame, name: str, steps: tuple[Step, ...]) -> Preview:
    shown = climb_view(sent.game, context.now())
    title = f"Summit {number_of(sent.day)}{' · Replay' if sent.replay else ''}"
    minutes, seconds = divmod(shown.total_ms // 1000, 60)
    time, medal = f"{minutes}:{seconds:02}", shown.medal or "no medal"
    return Preview(
        f"{title}: {shown.riddle.clue} ({shown.riddle.length})",
        f"{name} got {medal} in {time}. Climb the clues to solve the riddle, with no sign-up.",
        Picture(title, time, (medal.capitalize(), "Can you solve the riddle?"), steps),
    )


def _room_title(game: str) -> str:
    return _ROOM_TITLES.get(game, game.capitalize())


def _game_name(stored: StoredGame) -> str:
    parts = (
        stored.mode.capitalize(),
        stored.mode == "daily" and f"{stored.day.day} {stored.day:%b %Y}",
        stored.source.pack and "From a pack",
        stored.replay and "Replay",
    )
    return " · ".join(part for part in parts if part)


def _verdict(result: Result) -> Verdict:
    return "right" if result.correct else "passed" if result.guess is None else "wrong"
