from random import Random

from games.chain.bank import Join, Wish
from games.chain.dealer import Dealer
from games.chain.row import Row
from store.clue_document import NO_PACK, new_clue
from store.migrations import STEPS, migrate
from store.store import Store


def answers(shelf, wish):
    return {clue.answer for page in shelf.pages(wish, 0.5) for clue in page}


def test_every_difficulty_and_length_that_a_shelf_holds_is_found(database):
    store = Store(database)
    clues = [new_clue("ZA".ljust(n, "P"), f"Level {d}", d) for d in (1, 2, 3) for n in (3, 9, 15)]
    store.clues.add_imported(clues, NO_PACK)
    shelf = store.shelves.classic()
    assert shelf.count(Join(-2, "ZA")) == 9
    for clue in clues:
        length = len(clue.answer)
        wish = Wish(Join(-2, "ZA"), (clue.difficulty,), length, length)
        assert answers(shelf, wish) == {clue.answer}
    assert answers(shelf, Wish(Join(-2, "ZA"), (2,), 4, 8)) == set()


def test_clues_imported_since_the_count_are_dealt_when_no_other_fits(database):
    store, pizza = Store(database), new_clue("PIZZA", "Pie", 1)
    store.clues.add_imported([pizza, new_clue("EDIT", "Revise", 1)], NO_PACK)
    shelf = store.shelves.classic()
    assert shelf.count(Join(-2, "ZA")) == 0
    store.clues.add_imported([new_clue("ZAPPED", "Shocked", 1)], NO_PACK)
    assert Dealer(shelf, Random(1)).deal([Row(pizza)]).clue.answer == "ZAPPED"
    store.shelves.recount_if_resized()
    assert shelf.count(Join(-2, "ZA")) == 1


def test_a_game_in_play_in_format_2_keeps_its_seen_clues(guest, context, database, clock):
    met = {row.clue.id for row in context.store.games.get(guest.finish("rw")["id"]).game.rows}
    clock.advance(1)
    game = guest.start()
    database.games.update_one({"_id": game["id"]}, {"$unset": {"version": ""}})
    context.store.meta.set_format_version(2)
    migrate(database)
    assert set(context.store.games.get(game["id"]).source.seen) == met
    assert context.store.meta.format_version() == len(STEPS)
    assert guest.play(game, "r")["turn"] == 1
