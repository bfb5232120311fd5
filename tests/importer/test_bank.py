"""What a program can check of the built-in bank. Fairness is checked by blind solving."""

import json
import re
from collections import Counter, defaultdict

import pytest
import snowballstemmer
from click.testing import CliRunner

from games.chain.joins import can_follow
from play.dictionary import expletive_counts
from seed.bank import BANK_FOLDER, read_riddles
from seed.command import seed
from seed.commonness import is_word
from seed.playable import clean_clue, why_unplayable


@pytest.fixture(scope="module")
def riddles():
    return read_riddles()


@pytest.fixture(scope="module")
def written(bank, riddles):
    return bank + riddles


def words_of(clue):
    return re.findall(r"[^\W_]+", re.sub(r"\((\d wds|hyph)\.\)", "", clue.text).lower())


def share(bank, test):
    return sum(map(test, bank)) / len(bank)


def test_the_bank_is_large(bank):
    assert len(bank) >= 20_000
    assert len({clue.answer for clue in bank}) >= 12_000


def test_files_are_split_by_first_letter_and_sorted():
    for file in BANK_FOLDER.iterdir():
        header, *lines = file.read_text("utf-8").splitlines()
        assert header == "answer\tclue\tdifficulty\twordplay\talso"
        assert lines == sorted(lines)
        answer = "[A-Z]{8,12}" if file.stem == "riddles" else file.stem.upper() + "[A-Z]{2,9}"
        form = re.compile(answer + r"\t[^\t]{4,70}\t[123]\t(yes)?\t([A-Z]+( [A-Z]+)*)?")
        assert [line for line in lines if not form.fullmatch(line)] == []


def test_every_clue_would_pass_the_importer_unchanged(written):
    assert [
        c for c in written if why_unplayable(c.answer, c.text) or clean_clue(c.text) != c.text
    ] == []


def test_no_wording_is_used_twice(written):
    wordings = Counter(" ".join(re.findall(r"\w+", clue.text.lower())) for clue in written)
    assert [wording for wording, count in wordings.items() if count > 1] == []


def test_no_clue_holds_its_answer_or_its_root(written):
    stem = snowballstemmer.stemmer("english").stemWord
    stems = {word: stem(word) for word in {word for clue in written for word in words_of(clue)}}

    def gives_away(clue):
        answer = clue.answer.lower()
        root = stem(answer)
        return any(answer in w or (len(w) > 2 and stems[w] == root) for w in words_of(clue))

    assert list(filter(gives_away, written)) == []


def test_nothing_is_on_the_offensive_list(written):
    listed = {word for word, count in expletive_counts().items() if count >= 3}
    assert [
        c for c in written if listed & {*map(str.lower, (c.answer, *c.also)), *words_of(c)}
    ] == []


def test_other_right_answers_are_other_words_of_the_same_length(written):
    listing = [clue for clue in written if clue.also]
    assert len(listing) >= 100
    assert [c for c in listing if {len(word) for word in c.also} != {len(c.answer)}] == []
    assert [c for c in listing if len({c.answer, *c.also}) <= len(c.also)] == []


def test_there_is_wordplay_at_every_difficulty(bank):
    levels = Counter(clue.difficulty for clue in bank if clue.wordplay)
    assert min(levels[difficulty] for difficulty in (1, 2, 3)) >= 300


def test_riddles_are_wordplay_for_distinct_answers_and_stay_out_of_the_bank(bank, riddles):
    assert len({riddle.answer for riddle in riddles}) == len(riddles) >= 1100
    assert sum(len(riddle.answer) > 10 for riddle in riddles) >= 200
    assert all(riddle.wordplay for riddle in riddles)
    assert not {riddle.id for riddle in riddles} & {clue.id for clue in bank}


def test_no_riddle_retells_a_joke_that_is_dealt(bank, riddles):
    stem = snowballstemmer.stemmer("english").stemWord
    small = {"that", "with", "your", "where", "what", "from", "when", "have", "their", "which"}

    def gist(clue):
        return {stem(word) for word in words_of(clue) if len(word) > 3 and word not in small}

    gists = {riddle.answer: gist(riddle) for riddle in riddles}
    jokes = [clue for clue in bank if clue.wordplay and clue.answer in gists]
    assert [clue for clue in jokes if len(gist(clue) & gists[clue.answer]) > 1] == []


def test_seed_prints_every_column_and_marks_the_riddles(bank, riddles):
    printed = CliRunner().invoke(seed, ["--dry-run", "--json"]).stdout.splitlines()
    assert [
        (line["clue"], line["wordplay"], tuple(line["also"]), line.get("finale"))
        for line in map(json.loads, printed)
    ] == [
        (clue.text, clue.wordplay, clue.also, finale)
        for clues, finale in ((bank, None), (riddles, True))
        for clue in clues
    ]


def test_the_mix_is_as_planned(bank):
    for difficulty, planned in ((1, 0.45), (2, 0.35), (3, 0.20)):
        assert abs(share(bank, lambda c, d=difficulty: c.difficulty == d) - planned) < 0.03
    assert abs(share(bank, lambda clue: len(clue.answer) <= 5) - 0.45) < 0.03
    assert abs(share(bank, lambda clue: len(clue.answer) in (6, 7)) - 0.40) < 0.03
    assert share(bank, lambda clue: "rhym" in clue.text.lower()) <= 0.0025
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
