from random import Random

from games.chain.bank import ClueQuery, Join
from games.chain.dealer import Dealer
from games.chain.row import Row
from store.clue_document import NO_PACK, new_clue
from store.migrations import STEPS, migrate
from store.store import Store
from tests.support.together import together


def answers(index, query):
    return {clue.answer for page in index.pages(query, 0.5) for clue in page}


def test_every_difficulty_and_length_that_an_index_holds_is_found(database):
    store = Store(database)
    clues = [new_clue("ZA".ljust(n, "P"), f"Level {d}", d) for d in (1, 2, 3) for n in (3, 9, 15)]
    store.clues.add_imported(clues, NO_PACK)
    index = store.clue_indexes.classic()
    assert index.count(ClueQuery(Join(-2, "ZA"))) == 9
    for clue in clues:
        length = len(clue.answer)
        query = ClueQuery(Join(-2, "ZA"), (clue.difficulty,), length, length)
        assert answers(index, query) == {clue.answer}
    assert answers(index, ClueQuery(Join(-2, "ZA"), (2,), 4, 8)) == set()


def test_clues_imported_since_the_count_are_dealt_when_no_other_fits(database):
    store, pizza = Store(database), new_clue("PIZZA", "Pie", 1)
    store.clues.add_imported([pizza, new_clue("EDIT", "Revise", 1)], NO_PACK)
    index = store.clue_indexes.classic()
    assert index.count(ClueQuery(Join(-2, "ZA"))) == 0
    store.clues.add_imported([new_clue("ZAPPED", "Shocked", 1)], NO_PACK)
    assert Dealer(index, Random(1)).deal([Row(pizza)]).clue.answer == "ZAPPED"
    store.clue_indexes.recount_if_resized()
    assert index.count(ClueQuery(Join(-2, "ZA"))) == 1


def test_games_that_start_during_the_first_count_open_with_an_easy_clue(real_database, small_bank):
    store = Store(real_database)
    store.clues.add_imported(
        [new_clue(c.answer, c.text, c.difficulty) for c in small_bank], NO_PACK
    )
    index = store.clue_indexes.classic()
    first_rows = together(16, lambda seed: Dealer(index, Random(seed)).deal([]))
    assert {row.clue.difficulty for row in first_rows} == {1}


def test_only_a_players_latest_clues_are_avoided(guest, context, clock):
    games = []
    for _ in range(3):
        games.append(context.store.games.get(guest.finish("rw")["id"]))
        clock.advance(1)
    latest_first = [row.clue.id for stored in games for row in stored.game.rows][::-1]
    recent, player = context.store.history.recent_clues, games[0].player
    assert recent(player, most=4, games=3) == latest_first[:4]
    assert recent(player, most=100, games=2) == latest_first[:6]
    assert list(context.store.games.get(guest.start()["id"]).source.seen) == sorted(latest_first)


def test_a_game_in_play_in_format_2_keeps_its_seen_clues(guest, context, database, clock):
    met = {row.clue.id for row in context.store.games.get(guest.finish("rw")["id"]).game.rows}
    clock.advance(1)
    game = guest.start()
    as_it_was = {"$set": {"seen": list(met)}, "$unset": {"version": ""}}
    database.games.update_one({"_id": game["id"]}, as_it_was)
    context.store.meta.set_format_version(2)
    migrate(database)
    assert set(context.store.games.get(game["id"]).source.seen) == met
    assert context.store.meta.format_version() == len(STEPS)
    assert guest.play(game, "r")["turn"] == 1
