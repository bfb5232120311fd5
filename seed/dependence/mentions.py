"""Clues that speak of their puzzle, its markings or its theme."""

import re

_PARTS = r"(?:clue|answer|entry|entrie|letter|square|word|pair|cell|row|column|box|boxe)s?"
_SEEN = (
    r"(?:note|notepad|blurb|(?:special\ )?instruction|preamble|circle|diagram|grid|title"
    r"|theme|shading|(?:circled|shaded|gr[ae]y|highlighted)\ \w+)s?"
)
_ANYWHERE = rf"""
      (?<!^)(?<!^in\ )this\ (?:puzzle|crossword)\b  # "This puzzle has 81 squares" is SUDOKU
    | this\ (?:puzzle|crossword)['’]s | today['’]s\ (?:puzzle|crossword)\b
    | (?:today|the\ puzzle)['’]s\ (?:theme|title|grid)\b
    | (?:starred|asterisked|circled|themed?)\ (?:clue|answer|entry|entrie|letter|square)s?\b
    | (?:^|(?<=[\[(])|(?<=[,;:.–—-]\ ))see\ (?:the\ )?{_SEEN}(?:\ above|\ below)?\.?\ ?(?:[\])]|$)
    | see\ (?:the\ )?(?:note|notepad|blurb|instructions)s?\ ?(?:[\])]|$)
    | (?:previous|preceding|next|following)\ clue\b
    | (?:hint|clue|key)\ to\ the\ (?:theme|circles)$
"""
# In a list these are about maps, fractions, sums and stories.
_IN_A_PUZZLE = rf"""
      (?:this|the|today['’]s)\ (?:puzzle|grid|crossword)\b(?<!off\ the\ grid)(?<!_\ the\ grid)
    | this\ (?:clue|answer|entry|diagram|theme)\b(?!\ (?:park|song|tune))
    | (?:starred|asterisked|circled|shaded|highlighted|italici[sz]ed|themed?|thematic)\ {_PARTS}\b
    | unclued\b | (?:answers|entries)\ here\b
    | (?:sets?|groups?)\ of\ circles$(?<!^set\ of\ circles)(?<!^group\ of\ circles)
    | (?:letters|words?)\ in\ circles\b
    | (?:gr[ae]y|tinted|ringed)\ (?:squares|entries|answers)\b
    | (?:shaded|circled)\ (?:areas|spaces)\b(?<!^shaded\ areas)
    | (?:completed|finished)\ (?:grid|diagram|puzzle)\b
    | (?:previous|preceding|next|following)\ (?:answer|entry)\b
    | (?:the|these)\ (?:\w+\ sets\ of\ )?circles\b(?!\ (?:of|under|around|on|in|that|you)\b)
    | (?:in|of|from)\ the\ diagram\b(?!\ of)
    | (?:to|of|with|for|in|fits?|reveals?)\ (?:the|our)\ theme(?:$|[,.;:)\]]|\ here)
    | (?:puzzle|grid)(?:['’]s)?\ theme\b
    | the\ (?:\w+\ )?long(?:est)?\ (?:across\ |down\ )?(?:answers|entries)\b
    | theme\ (?:hint|revealer)\b
"""
# Trying only at a word that could begin one of them makes this several times quicker.
_START = r"(?x) \b (?=[acefghiklmnoprstuw])"
_FORMS = {
    False: re.compile(f"{_START} (?:{_ANYWHERE})"),
    True: re.compile(f"{_START} (?:{_ANYWHERE} | {_IN_A_PUZZLE})"),
}


def mentions_puzzle(clue: str, is_in_puzzle: bool) -> bool:
    return bool(_FORMS[is_in_puzzle].search(clue.lower()))
