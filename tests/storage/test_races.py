from collections import Counter

from play import accounts
from store.connection import connect
from store.meta import Meta
from store.migrations import migrate
from store.scores import Line
from tests.support.players import PASSWORD, wrong_word
from tests.support.together import together


def test_32_simultaneous_guesses_for_one_turn_score_once(guest):
    game = guest.start()
    answer = guest.answer_to(game)
    replies = together(32, lambda _: guest.guess(game, answer))
    assert {reply.status_code for reply in replies} == {200}
    assert all(reply.json == replies[0].json for reply in replies)
    after = guest.look(game)
    assert (after["turn"], after["score"], after["remaining_ms"]) == (1, 6 * len(answer), 74_000)


def test_of_simultaneous_different_guesses_one_stands(guest):
    game = guest.start()
    words = [guest.answer_to(game), wrong_word(game)]
    replies = together(32, lambda n: guest.guess(game, words[n % 2]))
    assert Counter(reply.status_code for reply in replies) == {200: 16, 409: 16}
    assert len(guest.look(game)["rows"]) == 1


def test_simultaneous_looks_record_a_game_once(players, clock):
    ann = players.account("ann")
    game = ann.play(ann.start(), "r")
    clock.advance(200)
    together(16, lambda _: ann.look(game))
    assert ann.look(game)["solved"][0] == {"plays": 1, "solved": 1}
    assert ann.get("/leaderboards").json["players"] == 1


def test_simultaneous_starts_make_one_daily_attempt_on_one_chain(players):
    pair = [players.guest(), players.guest()]
    games = together(8, lambda n: pair[n % 2].start(mode="daily"))
    assert len({game["id"] for game in games}) == 2
    assert len({game["current"]["clue"] for game in games}) == 1


def test_simultaneous_sign_ups_make_one_account(context):
    results = together(
        8, lambda n: accounts.sign_up(context, ["ann", "ANN"][n % 2], PASSWORD, None)
    )
    assert len({user.id for user, _ in results}) == sum(is_new for _, is_new in results) == 1


def test_score_counts_match_the_lines_after_simultaneous_offers(context, clock):
    scores = context.store.scores

    def climb(number):
        for score in range(90, 110 + number % 8 // 4):
            scores.offer("board", Line(f"player {number % 8}", score, "game", clock.now()))

    together(16, climb)
    assert +scores.counts("board") == {109: 4, 110: 4}


def test_workers_that_start_together_migrate_once_and_share_a_secret(real_uri):
    ran = []
    steps = [lambda database: ran.append(1), lambda database: ran.append(2)]

    def start(_):
        database = connect(real_uri)
        with database.client:
            migrate(database, steps)
            return Meta(database.meta).format_version(), Meta(database.meta).secret_key()

    ((version, _),) = set(together(8, start))
    assert (version, ran) == (2, [1, 2])
