"""One Summit that is always the same, with tiles EISTDTRNY, and measures of any other."""

from dataclasses import replace
from itertools import accumulate, pairwise

from games.chain.row import Row
from games.summit.puzzle import Puzzle
from store.clue_document import RIDDLES, new_clue
from tests.support.chains import is_in_band, lines_up, long_share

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


def faults_of(puzzle):
    """The names of the rules of setting that it breaks."""
    rows, answer = puzzle.rows, puzzle.riddle.answer
    first, last = rows[0], rows[-1]
    tiles = "".join(row.clue.answer[ring] for row, ring in zip(rows, puzzle.rings, strict=True))
    wording = [f"{row.clue.answer} {row.clue.text}".upper().replace(" ", "") for row in rows]
    kept = {
        "riddle": 8 <= len(answer) <= 12 and puzzle.riddle.wordplay,
        "tiles": sorted(tiles) == sorted(answer) and answer not in (tiles, tiles[::-1]),
        "hidden rings": all(r.pattern[at] == "_" for r, at in zip(rows, puzzle.rings, strict=True)),
        "joins": (first.col, first.overlap) == (0, 0) and all(map(lines_up, rows, rows[1:])),
        "band": all(map(is_in_band, rows)),
        "two hidden letters": all(row.pattern.count("_") >= 2 for row in rows),
        "long overlaps": long_share(rows) >= 0.5,
        "no repeat": len({row.clue.answer for row in puzzle.turns}) == len(puzzle.turns),
        "easy opening": first.clue.difficulty == 1 and len(first.clue.answer) <= 5,
        "ramp": all(a.clue.difficulty <= b.clue.difficulty for a, b in pairwise(rows)),
        "flourish": last.clue.wordplay and len(last.clue.answer) >= 7,
        "wordplay": sum(row.clue.wordplay for row in rows) >= 2,
        "no spoiler": not any(answer in text for text in wording),
        "par": len(puzzle.pars_ms) == len(puzzle.turns) and min(puzzle.pars_ms) > 0,
    }
    return [name for name, is_kept in kept.items() if not is_kept]


def soonest_return(puzzles, things_of):
    """The fewest days between two of {day: puzzle} that share a thing, or None."""
    last_seen, gaps = {}, []
    for day in sorted(puzzles):
        for thing in things_of(puzzles[day]):
            if thing in last_seen:
                gaps.append((day - last_seen[thing]).days)
            last_seen[thing] = day
    return min(gaps, default=None)


def riddle_of(puzzle):
    return [puzzle.riddle.id]


def clues_of(puzzle):
    return [row.clue.id for row in puzzle.rows]
