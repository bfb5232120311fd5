import csv
import io

from play import accounts, ranking
from tests.support.players import refusal


def lines(player, **query):
    return [
        (line["rank"], line["name"]) for line in player.get("/leaderboards", **query).json["top"]
    ]


def test_a_board_has_one_line_a_player_and_equal_scores_share_a_rank(players, clock):
    for name, moves in (("ann", "rrr"), ("bob", "rr"), ("cy", "rr"), ("di", "r")):
        clock.advance(1)
        last = players.account(name)
        last.finish(moves, mode="daily")
    players.guest().finish("rrrrr", mode="daily")
    assert lines(last, mode="daily") == [(1, "ann"), (2, "bob"), (2, "cy"), (4, "di")]
    board = last.get("/leaderboards", mode="daily", limit=2).json
    assert [line["percentile"] for line in board["top"]] == [100, 33]
    assert (board["players"], board["you"]["rank"], board["you"]["percentile"]) == (4, 4, 0)


def test_day_week_and_all_time_each_keep_the_best(players, clock):
    ann, scores = players.account("ann"), []
    for day, moves in (("06-07", "r" * 9), ("06-08", "r" * 4), ("06-09", "r"), ("06-09", "w")):
        clock.set(f"2099-{day}T12:00Z")  # the 8th is a Monday
        scores.append(ann.finish(moves)["score"])
    boards = [ann.get("/leaderboards", period=period).json for period in ("all", "week", "day")]
    assert [(board["you"]["score"], board["players"]) for board in boards] == [
        (s, 1) for s in scores[:3]
    ]


def test_signing_up_ranks_the_games_played_as_a_guest(guest):
    guest.finish("rr")
    assert lines(guest) == []
    assert lines(guest.sign_up("ann")) == [(1, "ann")]


def test_a_struck_score_gives_way_to_the_next_best(players, context):
    ann = players.account("ann")
    modest, cheated = ann.finish("r"), ann.finish("r" * 9)
    ranking.strike(context, context.store.games.get(cheated["id"]))
    board = ann.get("/leaderboards", period="all").json
    assert (board["players"], board["you"]["score"]) == (1, modest["score"])
    assert ann.get("/me").json["user"]["bests"] == {"classic": modest["score"]}


def test_a_removed_name_leaves_the_boards_but_keeps_its_games(players, context):
    rude = players.account("rude")
    game = rude.finish("r")
    accounts.remove_name(context, context.store.users.named("rude"))
    assert rude.get("/leaderboards").json.items() >= {"players": 0, "top": [], "you": None}.items()
    assert rude.look(game)["score"] == game["score"]
    assert lines(rude.sign_up("polite")) == [(1, "polite")]


def test_the_recap_gives_the_share_of_players_who_solved_each_row(players):
    for moves in ("rr", "rw"):
        players.guest().finish(moves, mode="daily")
    solved = players.guest().finish("pw", mode="daily")["solved"]
    assert solved == [
        {"plays": 3, "solved": 2},
        {"plays": 3, "solved": 1},
        {"plays": 0, "solved": 0},
    ]


def test_the_profile_adds_up_the_games_and_history_comes_in_pages(guest, clock):
    games = []
    for moves in ("rw", "rp", "rr"):
        clock.advance(1)
        games.append(guest.finish(moves))
    profile = guest.get("/me/profile").json
    assert (profile["games"], profile["accuracy"][0]) == (
        3,
        {"difficulty": 1, "played": 6, "right": 4},
    )
    assert [game["score"] for game in profile["scores"]] == [game["score"] for game in games]
    first = guest.get("/me/games", limit=2).json
    second = guest.get("/me/games", limit=2, before=first["next"]).json
    assert [game["id"] for game in first["games"] + second["games"]] == [
        game["id"] for game in games[::-1]
    ]
    assert second["next"] is None


def test_exports_hold_every_row_and_no_formula(players):
    player = players.account('=HYPERLINK("x")')
    game = player.finish("rw")
    exported = player.get("/me/export.json").json
    assert exported["games"][0]["rows"] == game["rows"]
    assert "password" not in str(exported["user"])
    rows = list(csv.DictReader(io.StringIO(player.get("/me/export.csv").data.decode("utf-8-sig"))))
    assert [row["answer"] for row in rows] == [row["answer"] for row in game["rows"]]
    assert rows[0]["player"] == '\'=HYPERLINK("x")'


def test_only_a_revealed_row_can_be_reported_and_a_player_counts_once(guest, context):
    game = guest.play(guest.start(), "w")
    path = f"/games/{game['id']}/reports"
    assert refusal(guest.post(path, turn=1)) == (409, "row_not_played")
    for reason in ("wrong", "ambiguous"):
        assert guest.post(path, turn=0, reason=reason).status_code == 204
    assert [(r.reason, r.guess) for r in context.store.reports.all()] == [
        ("ambiguous", game["result"]["guess"])
    ]
