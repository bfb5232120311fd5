"""A host, and what a host does."""

from play.hosting import complaints


def make_host(players, name="Hosta"):
    host = players.account(name)
    host.context.store.users.set_host(host.user["id"], True)
    return host


def take_down(context, pack, reason="Not for this site."):
    complaints.take_down(context, complaints.work_with_id(context, pack["id"]), reason)


def play_at(player, clock, seconds, answers=6, **options):
    """A finished game in which each right answer took so long."""
    game = player.start(**options)
    while game["current"] and game["turn"] < answers:
        clock.advance(seconds)
        game = player.play(game, "r")
    return player.post(f"/games/{game['id']}/end").json
