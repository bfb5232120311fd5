"""Which of a class's wrong guesses may be put on a projector."""

from collections import Counter
from difflib import SequenceMatcher

from games.classroom.lesson import WrongGuess
from games.rooms.game import RuleContext
from games.words.dictionary import SHORTEST_WORD

# How like the answer a guess must be to count as a misspelling of it, from 0 to 1.
_MISSPELT_FROM = 0.7


def is_offensive(guess: str, answer: str, ctx: RuleContext) -> bool:
    """Stricter than for a name, since a rude word is padded to fit and hiding one costs little."""
    words, word = ctx.words(), guess.lower()
    if word in words.offensive or ctx.is_offensive_name(word):
        return True
    if word in words.lexicon:
        return False
    ends = range(SHORTEST_WORD, len(word) + 1)
    inside = (word[start:end] for end in ends for start in range(end - SHORTEST_WORD + 1))
    return any(part in words.offensive and part not in answer.lower() for part in inside)


def commonest(harmless: Counter[str], answer: str, ctx: RuleContext) -> WrongGuess | None:
    """One pupil alone can put up a familiar word or a misspelling, but not a message."""
    for guess, times in sorted(harmless.items(), key=lambda pair: (-pair[1], pair[0])):
        is_misspelling = SequenceMatcher(None, guess, answer).ratio() >= _MISSPELT_FROM
        if times > 1 or is_misspelling or ctx.words().is_common(guess.lower()):
            return WrongGuess(guess, times)
    return None
