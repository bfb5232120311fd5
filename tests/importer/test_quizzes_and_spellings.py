"""What a teacher pastes that is not quite a list: a quiz, two spellings, a doubtful first row."""

import pytest

from seed.candidates import Choices
from seed.playable import Skip
from seed.reading import read_pasted

QUIZ = [
    ("Which animal lives in a holt?", "otter"),
    ("What melts down a cone, if you are slow?", "ice cream"),
    ("The tree that grows from an acorn is the:", "oak"),
]
TAKEN = [(answer.upper().replace(" ", ""), question) for question, answer in QUIZ]
OPTIONS = "a) badger\nb) {a}\nc) John F. Kennedy"


def quiz(form):
    return "\n".join(form.format(n=n, q=q, a=a) for n, (q, a) in enumerate(QUIZ, 1))


def read(text):
    return list(read_pasted(text, Choices()).candidates)


def taken(text):
    return [(found.answer, found.clue) for found in read(text) if not found.skip]


@pytest.mark.parametrize(
    "form",
    [
        *(
            "{n}. {q}\n" + OPTIONS + "\n" + key
            for key in (
                *("Answer: b", "Answer: b) {a}\n", "Answer: {a}", "Ans - (B)", "Answer b"),
                *("Answer: b, {a}", "Answer: B {a}", "ANS: B PTS: 1", "Answer: b - a sure thing"),
            )
        ),
        "{q}\nA. badger\nB. {a}\nC. John D. Rockefeller\nD. hen\nANSWER: B\n",
        "**{n}. {q}**\n- (a) badger\n- (b) {a}\n**Correct answer:** b\nExplanation: It just is",
        "Question {n}\n{q}\n\ta)\tbadger\n\tb)\t{a}\nThe correct answer is B.",
        "### {n}. {q}\nA) badger\nB) {a} ✅\nAnswer: B",
        "{n}) {q}\na) badger b) {a} c) hen\nAnswer: b",
        "Q{n}: {q} A. badger B. {a} C. hen Answer: B",
        "{n}. {q}\nA. badger\tC. hen\nB. {a}\tD. elm\nAnswer: B",
    ],
)
def test_the_right_option_is_the_answer_to_its_question(dry_run, form):
    text = "Nature quiz\n" + quiz(form)
    assert taken(text) == TAKEN
    assert dry_run({"quiz.txt": text}).pairs == sorted(TAKEN)


def test_a_question_may_be_alone_or_wrapped_or_have_no_options():
    text = "1. Which animal\nlives in a holt?\na) badger\nb) otter\nAnswer: b"
    assert taken(text) == TAKEN[:1]
    assert taken(f"{text}\n2. {QUIZ[1][0]}\nAnswer: ice cream") == TAKEN[:2]


@pytest.mark.parametrize(
    ("question", "rest", "skip"),
    [
        ("Which of these can swim?", "a) otter\nb) oak\nAnswer: a", Skip.NEEDS_OPTIONS),
        ("Which animal is NOT a bird?", "a) otter\nb) hen\nAnswer: a", Skip.NEEDS_OPTIONS),
        ("What can an otter eat?", "a) fish\nb) All of the above\nAnswer: b", Skip.NEEDS_OPTIONS),
        ("Otters can swim well.", "a) True\nb) False\nAnswer: a", Skip.NEEDS_OPTIONS),
        ("What lives in a holt?", "a) otter\nb) hen\nAnswer: d", Skip.NO_KEY),
        ("What lives in a holt?", "a) otter\nb) hen", Skip.NO_KEY),
        ("In winter, what lives in a holt?", "a) otter\nb) hen, or cock", Skip.NO_KEY),
        ("Which is the largest?", "a) otter\nb) hen\nAnswer: a", Skip.NEEDS_OPTIONS),
        ("Which one is a mammal?", "a) otter\nb) hen\nAnswer: a", Skip.NEEDS_OPTIONS),
        ("Choose the correct word.", "a) their\nb) there\nAnswer: a", Skip.NEEDS_OPTIONS),
        ("What can swim?", "a) otter\nb) duck\nAnswer: a) and b)", Skip.NO_KEY),
        ("What can swim?", "a) otter\nb) duck\nAnswer: A. otter, B. duck", Skip.NO_KEY),
        ("What lives in a holt?", "a) hen\nb) otter\nAnswer: a) otter", Skip.NO_KEY),
        ("What lives in a holt?", "a) otter\nb) hen\nAnswer: b) The otter", Skip.NO_KEY),
        ("What can swim?", "a) otter\nb) duck\nAnswer: a) and b) are both right", Skip.NO_KEY),
        ("What can swim?", "a) otter\nb) duck\nAnswer: b and also a", Skip.NO_KEY),
        ("Who am I?", "a) I have a holt\nb) I swim\nAnswer: otter", Skip.NO_KEY),
    ],
)
def test_a_question_that_cannot_be_played_is_one_skipped_row(question, rest, skip):
    assert [(c.clue, c.skip) for c in read(f"1. {question}\n{rest}")] == [(question, skip)]


@pytest.mark.parametrize(
    "form",
    [
        "{n}. {q}\n1) badger\n2) {a}\n3) hen\nAnswer: 2",
        "{n}. {q}\n• badger\n• {a}\n• hen\nAnswer: {a}",
        "{q}\nbadger\n{a}\nhen\nCorrect answer: B",
        "{n}. {q}\na) {a}\nb) A long option, which goes\non below\nc) hen\nAnswer: c",
    ],
)
def test_a_quiz_that_cannot_be_read_gives_no_junk(form):
    assert taken(quiz(form)) == []


def test_a_key_that_begins_with_an_initial_is_not_a_letter():
    text = "1. Who wrote of Narnia?\na) C. S. Lewis\nb) Tolkien\nc) Dahl\nAnswer: C. S. Lewis"
    assert taken(text) == [("CSLEWIS", "Who wrote of Narnia?")]


@pytest.mark.parametrize(
    "question", ["What swims (for vitamin D) in rivers?", "Deep in a holt there\nlives what?"]
)
def test_a_question_is_taken_whole(question):
    (found,) = read(f"{question}\na) otter\nb) hen\nAnswer: a")
    assert (found.clue, bool(found.warnings)) == (question.replace("\n", " "), "\n" in question)


def test_plain_entries_among_a_quiz_are_taken_but_not_its_remarks():
    text = quiz("{n}. {q}\n" + OPTIONS + "\nAnswer: b\nExplanation - It just is")
    more = "heron - Wading bird\n4. Who digs a sett? badger"
    plain = [("HERON", "Wading bird"), ("BADGER", "Who digs a sett?")]
    assert taken(f"{text}\n{more}") == TAKEN + plain


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Science quiz - Year 5", "Spelling test - Friday"),
        ("Section A - Animals", "Round two - Plants"),
        ("Name - ________", "Date - Monday"),
        ("Hint - Think of rivers", "Note - Spelling counts"),
        ("Are you ready? Good luck!", "How did you do? Well done"),
    ],
)
def test_the_headings_of_a_quiz_are_not_entries(before, after):
    text = quiz("{n}. {q}\n" + OPTIONS + "\nAnswer: b")
    assert taken(f"{before}\n{text}\n{after}") == TAKEN


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("1. Solve all these clues\na) River swimmer (otter)\nb) Egg layer (hen)", "OTTER HEN"),
        ("1. Try all of them\na) Who has a holt? otter\nb) Who lays eggs? hen", "OTTER HEN"),
        ("Can you learn them?\na) otter - It swims\nb) hen - Egg layer\nc) elm", "OTTER HEN"),
        ("1. otter - It is a) wet and b) furry\n2. hen - It is a) dry and b) not", "OTTER HEN"),
        ("What has a holt? a) otter b) hen\totter\nWho lays eggs? a) hen b) ox\then", "OTTER HEN"),
        ("correct - Not wrong\nanswer - A reply\nhen - Egg layer", "CORRECT ANSWER HEN"),
        ("KEY WORD,Pupil definition,Example\notter,It swims,Tarka\nhen,Layer,Penny", "OTTER HEN"),
    ],
)
def test_a_list_that_only_looks_like_a_quiz_is_read_as_a_list(text, answers):
    assert [answer for answer, _ in taken(text)] == answers.split()


def test_a_glossary_keeps_its_letters_and_its_own_answer():
    words = "a) answer - A reply\nb) otter - River swimmer\nc) hen - Egg layer"
    assert len(taken(f"Can you learn all these?\n{words}")) == 3
    assert read("otter: River swimmer\nAnswer: b")[1].skip == Skip.QUIZ_KEY


@pytest.mark.parametrize("form", ["{a}\t{c}", "{a} - {c}", "{c}\t{a}", "word,clue\n{a},{c}"])
@pytest.mark.parametrize(
    ("cell", "answer", "also", "said"),
    [
        ("grey / gray", "GREY", ("GRAY",), "GREY, and GRAY is right too"),
        ("tyre/tire (n.)", "TYRE", ("TIRE",), "TYRE, and TIRE is right too"),
        (
            "colour/color",
            "COLOUR",
            (),
            "COLOUR; COLOR does not fit its 6 squares, so it is left out",
        ),
        ("centre/center", "CENTRE", ("CENTER",), "CENTRE, and CENTER is right too"),
        ("café/cafe", "CAFE", (), "CAFE"),
    ],
)
def test_of_two_spellings_the_first_is_the_answer(form, cell, answer, also, said):
    (found,) = read(form.format(a=cell, c="It has two ways to be spelled"))
    assert (found.answer, found.also, found.skip) == (answer, also, None)
    assert found.warnings == (f"{cell!r} was taken as {said}",)


def test_a_second_spelling_joins_the_also_column():
    assert read("word,clue,also\ngrey/gray,Dull,drab")[0].also == ("GRAY", "DRAB")


@pytest.mark.parametrize(
    "cell",
    [
        *(
            "and/or",
            "he/she/it",
            "km/h",
            "input/output",
            "sing/sang/sung",
            "colour/color blind",
            "/",
        ),
        *("maximum/minimum", "mitosis/meiosis", "their/there"),
    ],
)
def test_any_other_slash_is_skipped(cell):
    (found,) = read(f"word\tclue\n{cell}\tSome clue")
    assert (found.written, found.skip) == (cell, Skip.SLASH)


@pytest.mark.parametrize(
    ("first", "is_a_row"),
    [
        ("root word, Basic meaning", True),
        ("ROOT WORD, Basic meaning", True),
        ("Root word, Basic meaning", False),
        ("science term, simple explanation for pupils", False),
        ("science term, Definition", False),
    ],
)
def test_a_first_row_that_could_be_a_header_goes_by_its_case_and_is_named(first, is_a_row):
    text = f"{first}\nprefix, It comes before\nsuffix, It comes after"
    assert taken(text)[:-2] == ([("ROOTWORD", "Basic meaning")] if is_a_row else [])
    warning = read_pasted(text, Choices()).warnings[0]
    assert warning.endswith("not a header" if is_a_row else "taken for the header")
