"""One Summit that is always the same. Its tiles are E, I, S, T, D, T, R, N and Y."""

from dataclasses import replace
from itertools import accumulate

from games.chain.row import Row
from games.summit.puzzle import Puzzle
from store.clue_document import RIDDLES, new_clue

_RIDDLE = new_clue("DENTISTRY", "Profession where everyone knows the drill?", 2, RIDDLES)
_FIRST, *_REST = (
    replace(new_clue(answer, text, difficulty), wordplay=text.endswith("?"))
    for answer, text, difficulty in (
        ("LEI", "Garland in Hawaii", 1),
        ("EXILE", "Banish from the homeland", 1),
        ("LESSON", "Half an hour with the piano teacher", 1),
        ("SONNET", "Poem of fourteen lines", 1),
        ("EDISON", "Inventor who held the first record?", 2),
        ("ONSET", "Beginning, as of winter", 2),
        ("DRAGON", "Beast that Saint George fought", 2),
        ("TUNDRA", "Treeless Arctic plain", 2),
        ("DRAFTY", "Like a castle that puts on airs?", 3),
    )
)

DENTISTRY = Puzzle(
    riddle=replace(_RIDDLE, wordplay=True),
    rows=tuple(accumulate(_REST, Row.followed_by, initial=Row(_FIRST))),
    rings=(1, 2, 2, 5, 1, 4, 1, 2, 5),
    pars_ms=(8000,) * 9 + (18000,),
)


def climb(player, clock, seconds, moves="r" * 10, **options):
    """Each turn takes so many seconds."""
    game = player.start(mode="summit", **options)
    for move in moves:
        clock.advance(seconds)
        game = player.play(game, move)
    return player.look(game)
