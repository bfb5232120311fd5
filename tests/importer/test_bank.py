"""What a program can check of the built-in bank. Fairness is checked by blind solving."""

import re
from collections import Counter, defaultdict

import snowballstemmer

from games.chain.joins import can_follow
from play.dictionary import expletive_counts
from seed.bank import BANK_FOLDER
from seed.commonness import is_word
from seed.playable import clean_clue, why_unplayable


def words_of(clue):
    return re.findall(r"[^\W_]+", re.sub(r"\(\d wds\.\)", "", clue.text).lower())


def share(bank, test):
    return sum(map(test, bank)) / len(bank)


def test_the_bank_is_large(bank):
    assert len(bank) >= 20_000
    assert len({clue.answer for clue in bank}) >= 12_000


def test_files_are_split_by_first_letter_and_sorted():
    for file in BANK_FOLDER.iterdir():
        header, *lines = file.read_text("utf-8").splitlines()
        assert header == "answer\tclue\tdifficulty"
        assert lines == sorted(lines)
        form = re.compile(rf"{file.stem.upper()}[A-Z]{{2,9}}\t[^\t]{{4,70}}\t[123]")
        assert [line for line in lines if not form.fullmatch(line)] == []


def test_every_clue_would_pass_the_importer_unchanged(bank):
    assert [
        c for c in bank if why_unplayable(c.answer, c.text) or clean_clue(c.text) != c.text
    ] == []


def test_no_wording_is_used_twice(bank):
    wordings = Counter(" ".join(re.findall(r"\w+", clue.text.lower())) for clue in bank)
    assert [wording for wording, count in wordings.items() if count > 1] == []


def test_no_clue_holds_its_answer_or_its_root(bank):
    stem = snowballstemmer.stemmer("english").stemWord
    stems = {word: stem(word) for word in {word for clue in bank for word in words_of(clue)}}

    def gives_away(clue):
        answer = clue.answer.lower()
        root = stem(answer)
        return any(answer in w or (len(w) > 2 and stems[w] == root) for w in words_of(clue))

    assert list(filter(gives_away, bank)) == []


def test_nothing_is_on_the_offensive_list(bank):
    listed = {word for word, count in expletive_counts().items() if count >= 3}
    assert [clue for clue in bank if listed & {clue.answer.lower(), *words_of(clue)}] == []


def test_the_mix_is_as_planned(bank):
    for difficulty, planned in ((1, 0.45), (2, 0.35), (3, 0.20)):
        assert abs(share(bank, lambda c, d=difficulty: c.difficulty == d) - planned) < 0.03
    assert abs(share(bank, lambda clue: len(clue.answer) <= 5) - 0.45) < 0.03
    assert abs(share(bank, lambda clue: len(clue.answer) in (6, 7)) - 0.40) < 0.03
    assert share(bank, lambda clue: "___" in clue.text) <= 0.12
    assert share(bank, lambda clue: clue.answer[-1] == "S" and is_word(clue.answer[:-1])) <= 0.08


def test_every_answer_has_successors(bank):
    answers = {clue.answer for clue in bank}
    starting, ending = defaultdict(list), defaultdict(list)
    for answer in answers:
        starting[answer[0]].append(answer)
        ending[answer[-1]].append(answer)

    def has_several(a):
        following = (
            b for side in (starting[a[-1]], ending[a[0]]) for b in side if can_follow(a, b)
        )
        return len(list(zip(range(5), following, strict=False))) == 5

    assert [answer for answer in answers if not has_several(answer)] == []
