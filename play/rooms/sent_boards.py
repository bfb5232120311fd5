"""A finished board as a link that a friend can play against, once."""

from base64 import urlsafe_b64encode
from dataclasses import replace
from hashlib import sha256

from games.errors import OutOfTurnError
from games.rooms import last_game
from games.rooms.model import Room, Seat
from play.context import Context
from play.errors import NotFoundError
from play.rooms import board_attempts, members, presence
from play.rooms.board_attempts import AlreadyPlayedError, board_key
from play.rooms.changes import rule_context
from store.board_attempts import BoardAttempt
from store.room_challenges import RoomChallenge


def issue(context: Context, code: str, user: str) -> str:
    """The same game always gives the same link, also from the lobby of its rematch."""
    latest = presence.visit(context, code, user)
    members.seat_in(latest, user)
    if (room := last_game.as_it_ended(latest, user)) is None:
        raise OutOfTurnError("game_not_over", "Finish the game before you send it to a friend.")
    seat = members.seat_in(room, user)
    preset = room.rules.challenge(room.state, seat.id, seat.name)
    score = next(standing.score for standing in room.standings if standing.seat == seat.id)
    digest = sha256(f"{room.uuid}|{room.number}|{user}".encode()).digest()
    link = urlsafe_b64encode(digest[:9]).decode()
    # All who were there have seen its words.
    board_attempts.keep_results(context, room, preset, rule_context(context))
    sent = RoomChallenge(user, seat.name, score, room.game, room.options, preset, room.number)
    context.store.room_challenges.put(link, sent)
    return link


def find(context: Context, link: str) -> RoomChallenge:
    found = context.store.room_challenges.get(link)
    if found is None:
        raise NotFoundError("challenge_not_found", "This challenge does not exist any more.")
    return found


def take_up(context: Context, link: str, seat: Seat) -> Room:
    """A room on the board. Whoever has one already gets that room, for as long as it lasts."""
    sent, user = find(context, link), seat.user or ""
    if not (user == sent.sender or attempt_at(context, sent, user)):
        preset = sent.preset | {"score": sent.score, "link": link}
        room = members.create(context, sent.game, sent.options, seat, replace(sent, preset=preset))
        try:
            board_attempts.claim(context, room, seat)
        except AlreadyPlayedError:
            context.store.rooms.remove(room.code)
        else:
            return room
    attempt = answer(context, link, user)
    if attempt and (held := seated_room(context, attempt)):
        return presence.visit(context, held.code, user)
    raise AlreadyPlayedError


def answer(context: Context, link: str, user: str) -> BoardAttempt | None:
    """Whoever has played the board, by any road, is now among this link's takers."""
    sent = find(context, link)
    if (attempt := attempt_at(context, sent, user)) and user != sent.sender:
        context.store.board_attempts.answer(attempt, link)
    return attempt


def attempt_at(context: Context, sent: RoomChallenge, user: str) -> BoardAttempt | None:
    attempt = context.store.board_attempts.get(board_key(sent.game, sent.preset), user)
    return attempt if attempt and board_attempts.is_spent(context, attempt) else None


def seated_room(context: Context, attempt: BoardAttempt) -> Room | None:
    room = board_attempts.room_of(context, attempt)
    return room if room and room.seat_of(attempt.player) else None
