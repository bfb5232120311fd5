from datetime import date

import pytest

DAY = date(2026, 10, 5)


@pytest.fixture
def small_bank(medium_bank):
    return medium_bank


def test_coming_days_are_listed_as_players_will_get_them(command, summit, guest):
    listed = command("summit", "list", "--from", DAY, "--days", 2).splitlines()
    shown = command("summit", "show", DAY)
    game = guest.start(mode="summit", date=str(DAY))
    assert len(listed) == 3 and "Mon 2026-10-05" in listed[1]
    assert game["riddle"]["clue"] in listed[1] and game["current"]["clue"] in shown
    assert shown.startswith("Summit 5, Monday 2026-10-05")


def test_a_day_is_dealt_again_until_someone_starts_it(command, summit, context, guest):
    context.store.summits.put(DAY, summit)
    command("summit", "redeal", DAY, typed="n\n", status=1)
    assert context.store.summits.get(DAY) == summit
    assert "DENTISTRY" in command("summit", "redeal", DAY, "--keep-riddle", "--yes")
    assert context.store.summits.get(DAY).rows != summit.rows
    assert "DENTISTRY" not in command("summit", "redeal", DAY, "--yes")
    guest.start(mode="summit", date=str(DAY))
    assert "Someone has started" in command("summit", "redeal", DAY, "--yes", status=1)


def test_a_day_out_of_range_is_refused(command):
    for day in ("2026-09-30", "9999-12-31"):
        assert "Give a day from 2026-10-01" in command("summit", "list", "--from", day, status=1)
