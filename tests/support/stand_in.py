"""Which tests run on mongomock as well as on mongod.

The rules are the same on both, so the second run asks only whether the stand-in understands the
store's queries. A quarter of the tests run there, with those below for the queries that they miss.
"""

from zlib import crc32

_ONE_IN = 4
_ALWAYS = {
    "test_a_bot_is_registered_listed_changed_and_removed",
    "test_a_bot_plays_two_seats_of_a_game_by_the_protocol",
    "test_a_finished_board_is_sent_to_a_friend_and_outlives_its_room",
    "test_a_log_in_that_is_overtaken_by_a_new_password_is_refused",
    "test_a_packs_clues_are_dealt_only_in_its_own_unranked_games",
    "test_a_stream_sees_a_change_made_by_a_machine_whose_clock_is_slow",
    "test_an_idle_room_expires",
    "test_deleting_an_account_leaves_nothing_of_it",
    "test_everyone_on_a_daily_is_judged_by_the_list_that_it_was_dealt_with",
    "test_health_follows_the_database",
    "test_it_is_right_for_counts_exports_rivals_and_a_friend",
    "test_log_in_and_sign_up_share_a_limit_on_failures_at_one_name",
    "test_only_a_revealed_row_can_be_reported_and_a_player_counts_once",
    "test_practice_that_is_left_for_a_week_is_ended",
    "test_the_next_to_join_takes_over_and_the_last_to_leave_ends_it",
}


def repeats_outside_the_sample(items):
    """A test that runs on mongomock alone is never among them."""
    on_mongod = {item.function for item in items if _database(item) == "mongod"}
    return [
        item
        for item in items
        if _database(item) == "mongomock" and item.function in on_mongod and not _is_sampled(item)
    ]


def _database(item):
    return item.callspec.params.get("database") if hasattr(item, "callspec") else None


def _is_sampled(item):
    """By its name, so that adding a test moves no other in or out."""
    name = item.originalname
    return (
        name in _ALWAYS
        or item.get_closest_marker("on_mongomock") is not None
        or crc32(name.encode()) % _ONE_IN == 0
    )
