"""The lists that people really have: other headings, no header, Anki, workbooks."""

import json

import pytest
from click.testing import CliRunner

from seed.candidates import Choices
from seed.command import seed
from seed.reading import read_clues, read_pasted
from tests.support import samples
from tests.support.workbooks import ods, xlsx

WORDS = [
    ("otter", "Swimmer with whiskers, and a holt"),
    ("ice cream", "Cold treat: it melts - quickly"),
    ("x-ray", "Picture of 1,000 well-hidden bones"),
    ("walnut", "Wrinkled kernel"),
]
TAKEN = [(answer.upper().replace(" ", "").replace("-", ""), clue) for answer, clue in WORDS]


def lines(form):
    return "\n".join(form.format(a=a, c=c, n=n) for n, (a, c) in enumerate(WORDS, 1))


def pasted(text, **choices):
    return [(c.answer, c.clue) for c in read_pasted(text, Choices(**choices)).candidates]


def from_file(content):
    reading = read_clues(content.encode() if isinstance(content, str) else content, "list.txt")
    return [(found.answer, found.clue) for found in reading.candidates if not found.skip]


def test_every_shared_file_reads_as_its_expected_file_says(test_data):
    found = sorted((test_data / "clue-files").glob("*.expected.json"))
    assert len(found) >= 19
    for path in found:
        expected, name = json.loads(path.read_text("utf-8")), str(path).partition(".expected")[0]
        result = CliRunner().invoke(seed, [name, "--dry-run", "--json"], catch_exceptions=False)
        taken = [[c["answer"], c["clue"]] for c in map(json.loads, result.stdout.splitlines())]
        assert taken == expected.get("clues", []), name
        assert expected.get("refused", "") in result.stderr, name


@pytest.mark.parametrize(
    "form",
    [
        *("{a}\t{c}", "{c}\t{a}", "{a}\t\t{c}", "{a}\t- {c}", "\t{a}\t{c}\t", "{a}\t{c}\n"),
        *("{a},{c}", "{a}, {c}", '{a},"{c}"', '"{a}", "{c}"', '"{c}",{a}', "{a};{c}", "{a}; {c}"),
        *("{a} - {c}", "{a} – {c}", "{a}—{c}", "{a}- {c}", "{a}: {c}", "{a} : {c}", "{a} = {c}"),
        *("{c} - {a}", "{c}: {a}", "{c}, {a}", "{a} | {c}", "| {a} | {c} |", "{a}    {c}"),
        *("{n}. {a} - {c}", "{n}) {a}: {c}", "({n}) {a}, {c}", "{n}.\t{a}\t{c}", "{n} {a} - {c}"),
        *("{n}\t{a}\t{c}", "{n}\t{a} - {c}", "{n},{a},{c}", "{n}.{a}: {c}", "{n}. {c} = {a}"),
        *("• {a}: {c}", "\uf0b7\t{a} – {c}", "- {a} - {c}", "* **{a}**: {c}", "{n}. **{a}:** {c}"),
        *("{a} (n.) - {c}", "{a} (noun): {c}", "{a}\tn.\t{c}", "{a}\t{c}\tunit1", "{a}\n{c}"),
        *("{a}\r\n{c}\r\n", "{a}\u00a0-\u00a0{c}", '{a}, "{c}"', "```\n{a}\t{c}\n```"),
        *("{a}/{c}", "{a} / {c}", "{n}. {c} ({a})", "{a} ({c})", "{a} (noun)—{c}", "{a} (n)- {c}"),
        *("{n}A\t{a}\t{c}", "{n}d {c} = {a}", "{n}-Across: {c} = {a}", '{n}D,{a},"{c}"'),
    ],
)
def test_pairs_need_no_header_however_they_are_typed(form):
    assert pasted(lines(form)) == TAKEN


@pytest.mark.parametrize("form", ["{a}\t{c}", "{c}\t{a}", '{a},"{c}"', "{n}. {a} - {c}"])
def test_a_file_of_pairs_imports_without_remark(dry_run, form):
    result = dry_run({"words.txt": lines(form)})
    assert (result.exit_code, result.pairs) == (0, sorted(TAKEN))
    assert "words.txt" not in result.stderr


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("Word - Definition", "{a} - {c}"),
        ("Meaning: Term", "{c}: {a}"),
        ("Word, Definition", "{a}, {c}"),
        ("Word\nDefinition", "{a}\n{c}"),
        ("Front\tBack", "{a}\t{c}"),
        ("| Word | Meaning |\n|---|:--|", "| {a} | {c} |"),
        ("Week 3\n\n#\tWord\tMeaning", "{n}.\t{a}\t{c}"),
        ("Word\tMeaning", "{n}. {a}\t{c}"),
    ],
)
def test_a_typed_header_is_no_row(header, form):
    assert pasted(f"{header}\n{lines(form)}") == TAKEN


def test_a_header_that_could_be_a_pair_is_left_out_with_a_warning(dry_run):
    result = dry_run({"opposites.txt": "front\tback\n" + lines("{a}\t{c}")})
    assert result.pairs == sorted(TAKEN)
    assert "line 1, 'front, back', was taken for the header" in result.stderr


def test_each_line_may_have_its_own_mark():
    text = "otter - Swimmer\nbadger: Striped digger\nwalnut\tKernel\nhen, Layer\nOAK Mighty tree"
    assert [answer for answer, _ in pasted(text)] == ["OTTER", "BADGER", "WALNUT", "HEN", "OAK"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("otter,River swimmer;hen,Egg layer;", [("OTTER", "River swimmer"), ("HEN", "Egg layer")]),
        ("otter, a sleek, playful swimmer", [("OTTER", "a sleek, playful swimmer")]),
        ("1 - one\n2 - two\n3 - three", [("ONE", "1"), ("TWO", "2"), ("THREE", "3")]),
        ("1\tone\n2\ttwo", [("ONE", "1"), ("TWO", "2")]),
        ("term\tPart of a year\nhen\tLayer", [("TERM", "Part of a year"), ("HEN", "Layer")]),
        ("cat\t猫\nhen\t母鸡", [("CAT", "猫"), ("HEN", "母鸡")]),
        ("Feline,CAT\nDessert,ICE CREAM", [("CAT", "Feline"), ("ICECREAM", "Dessert")]),
        ('hen\t"Lays\neggs"\noak\tBig tree', [("HEN", "Lays eggs"), ("OAK", "Big tree")]),
        (
            "hen\tIt lays eggs\noak\t\n\tNo word for it yet",
            [("HEN", "It lays eggs"), ("OAK", ""), ("", "No word for it yet")],
        ),
    ],
)
def test_lists_that_could_be_mistaken(text, rows):
    assert pasted(text) == rows


@pytest.mark.parametrize(
    "text",
    [
        *("cat\nice cream\nhen\nx-ray", "1. cat\n2. ice cream\n3. hen\n4. x-ray"),
        *("cat, ice cream, hen, x-ray", "1 cat\n2 ice cream\n3 hen\n4 x-ray"),
        *("Spelling words\ncat\nice cream\nhen\nx-ray", "cat\tice cream\then\tx-ray"),
    ],
)
def test_words_alone_are_rows_with_no_clue(text):
    assert pasted(text) == [("CAT", ""), ("ICECREAM", ""), ("HEN", ""), ("XRAY", "")]


def test_an_unclear_order_is_said_and_can_be_swapped(dry_run):
    files = {"french.txt": "chien\tdog\nchat\tcat\n"}
    guessed, swapped = dry_run(files), dry_run(files, "--swap")
    assert guessed.pairs == [("CHAT", "cat"), ("CHIEN", "dog")]
    assert "'chien' was taken as the answer to 'dog'" in guessed.stderr
    assert "--swap" in guessed.stderr
    assert swapped.pairs == [("CAT", "chat"), ("DOG", "chien")] and "warning" not in swapped.stderr


@pytest.mark.parametrize(
    "header",
    [
        *("term,x,meaning", "Answer,x,Question", "WORD,x,HINT", "answerText,x,clue_text"),
        *("correct-answer,Clue #,ClueText", "Vocabulary Word,x,Definitions", "word,hint,question"),
        *("Word/Phrase,clueType,Definition (in English)", "solution,word,clue", "word,term,def"),
        *("ï»¿word,x,clue", "Terminology,x,Definition"),
    ],
)
def test_columns_go_by_many_names(header):
    assert from_file(f"{header}\notter,other,Swimmer\n") == [("OTTER", "Swimmer")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("answer,difficulty\notter,2\n", "no clue column, which is headed `clue`, `definition`"),
        ("word,notes\notter,Learn it by Friday\n", "no clue column"),
        ("Word\notter\n", "no clue column"),
        ("clue;level\nRiver swimmer;2\n", "no answer column, which is headed `answer`, `word`"),
        ("otter\nbadger\nwalnut\n", "words but no clues"),
        ("answer,clue\n,\n", "a header but no rows"),
        ("\n \n,,\n", "there is nothing in it"),
        ('{"dimensions": {"cols": 3}, "entries": []}', "not a puzzle in .puz, .ipuz"),
        ("answer,clue\n" + "," * 300_000, "line may be at most 100 kB"),
        ("answer,clue" + "\n" * 2_000_001, "at most 2,000,000 lines"),
        (samples.zipped({"a.csv": "\n" * 500_000}), "mostly padding"),
        (samples.zipped({f"{n}.csv": "\n" * 60_000 for n in range(6)}), "mostly padding"),
        (samples.zipped({"word/document.xml": ""}), "a Word document; copy its list"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_names_its_cause(dry_run, content, cause):
    result = dry_run({"a.csv": content})
    assert (result.exit_code, result.clues) == (1, [])
    assert cause in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        "These are my puzzles. Enjoy them, and\ntell me what you think of the grids.\nThanks, Ann",
        "Title: My puzzles\nAuthor: Ann Setter\nLicense: Free to share",
        "12:01:07 started\n12:01:09 stopped",
    ],
)
def test_a_text_file_that_is_no_list_is_named_and_is_no_failure(dry_run, text):
    result = dry_run({"notes.txt": text, "a.puz": samples.puz()})
    assert (result.exit_code, result.pairs) == (0, samples.PAIRS)
    assert "notes.txt: ignored: not a puzzle that we read, nor a clue list" in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        "#separator:Semicolon\n#html:true\n<b>otter</b>;River<br>swimmer [sound:otter.mp3]\n",
        "#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
        "a7Gh\tBasic\tAnimals\totter\tRiver swimmer\twild life\n",
        '#separator:comma\n#html:true\n"<div class=""q"">River swimmer</div>",OTTER\n',
        "#separator:pipe\n#columns:Meaning|Word\nRiver swimmer|otter\n",
        "otter\t<div>River&nbsp;swimmer</div>\n",
        "#html:true\notter\t<style>p {top: 0}</style><table><td>River</td><td>swimmer</table><hr>",
        "#separator:tab,,\n#html:true,,\n#tags column:1,,\nwild,otter,River <b>swimmer</b>\n",
    ],
)
def test_an_anki_export_is_read_as_its_first_lines_say(text):
    assert from_file(text) == [("OTTER", "River swimmer")]


def test_a_table_in_a_folders_read_me_is_no_list(dry_run):
    table = "| File | Holds |\n|---|---|\n| monday.puz | An easy one to start with |\n"
    result = dry_run({"README.md": table, "a.puz": samples.puz()})
    assert (result.exit_code, result.pairs) == (0, samples.PAIRS)
    assert "README.md: ignored: a list with no header" in result.stderr


def test_anki_cloze_notes_and_plain_notes():
    cloze = "#html:true\nAn {{c1::otter::animal}} lives in a {{c2::holt}}\t\n"
    assert from_file(cloze) == [("OTTER", "An ___ lives in a holt")]
    twice = "#html:true\nOne {{c1::otter}} met another {{c1::otter}}\t\n"
    assert from_file(twice) == [("OTTER", "One ___ met another ___")]
    assert from_file("#html:false\nbold\t<b>This</b> is so\n") == [("BOLD", "<b>This</b> is so")]


@pytest.mark.parametrize(
    ("cell", "clue"),
    [
        *((text, text) for text in ("x < y", "a <b> tag", "The <br> tag", "R&B", "<img src=x>")),
        *((text, text) for text in ("snake_case_name", "__init__", "c_t or d_g", "_ppl_", "_ a _")),
        ("<i>Jaws</i> &amp; _Moby-Dick_", "Jaws & Moby-Dick"),
        ("VoilÃ\u00a0", "Voilà"),
        ("â€œCafÃ©â€\x9d order", "“Café” order"),
        ("CafÃƒÂ© order", "Café order"),
        *((text, text) for text in ("NÃO, in São Paulo", "Ça va – “très” bien")),
    ],
)
def test_a_cell_is_text_unless_it_is_plainly_markup_or_garbled(cell, clue):
    assert from_file(f"answer\tclue\napple\t{cell}\n") == [("APPLE", clue)]


def test_a_garbled_answer_is_mended_and_pasted_markup_is_text():
    assert pasted("crÃ¨me\t<b>Rich</b> &amp; _thick_") == [("CREME", "<b>Rich</b> &amp; _thick_")]


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_workbook_gives_its_lists_and_names_its_other_sheets(dry_run, write):
    sheets = {
        "About": [["Teacher", "Mrs Ann Setter"], ["Room", "The one by the stairs"]],
        "Week 1": [["Animals"], ["Term", "Meaning", "Difficulty"], ["otter", '"Sleek" one', 3]],
        "Week 2": [["Clue", "Answer"], [144, "gross"], ["Too short", "ox"]],
    }
    result = dry_run({"words.zip": samples.zipped({"book": write(sheets)})})
    assert result.pairs == [("GROSS", "144"), ("OTTER", '"Sleek" one')]
    assert result.clues[0]["difficulty"] == 3
    assert "left out: 'About'" in result.stderr and "line 3 skipped" in result.stderr


def test_a_workbook_needs_no_header_and_keeps_its_hidden_sheets():
    sheets = {"A": [["", *pair] for pair in WORDS], "B": [["hen", "Lays eggs"]]}
    assert from_file(xlsx(sheets, hidden=["B"])) == TAKEN


def test_a_workbook_with_a_far_off_cell_takes_no_memory_of_ours(dry_run):
    corners = '<row><c r="A1"><v>1</v></c></row><row><c r="XFD1048576"><v>1</v></c></row>'
    result = dry_run({"a.xlsx": xlsx({"A": corners}), "b.puz": samples.puz()})
    assert result.pairs == samples.PAIRS and "a cell far from the rest" in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        lines("Q: {c}\nA: {a}\n"),
        lines("Q{n}. {c}\nA{n}. {a}"),
        lines("{n}. **Word:** {a}\n   **Definition:** {c}\n   **Example:** I saw one"),
        lines("Question {n}: {c}\nHint: Think hard\nAnswer: {a}\nExplanation: It just is"),
        lines("Q: {c}\nA. badger\nB. {a}\nAnswer: {a}"),
        lines("{a} /ˈɒtə/ - {c}"),
        lines("{a} [ˈɒtə] (n.)\t{c}"),
        "Word\tDefinition 1\tDefinition 2\n" + lines("{a}\t{c}\tAnother"),
        "Palabra\tDefinición\n" + lines("{a}\t{c}"),
        "Spelling word\tWhat it means\n" + lines("{a}\t{c}"),
        "Word\tWord class\tStudent-friendly definition\n" + lines("{a}\tnoun\t{c}"),
        "Term\tDefinition in your own words\n" + lines("{a}\t{c}"),
        "#separator:tab\n#columns:Word\tSound\tDefinition\n" + lines("{a}\t/x/\t{c}"),
    ],
)
def test_labels_and_headings_do_not_become_clues(text):
    assert pasted(text) == from_file(text) == TAKEN


def test_a_labelled_word_without_its_clue_shifts_no_other():
    text = "Word: badger\n" + lines("Word: {a}\nClue: {c}")
    assert pasted(text) == [("BADGER", ""), *TAKEN]


@pytest.mark.parametrize("form", ["{n}. {c}? {a}", "{c}? {a}", "Q: {c}? A: {a}"])
def test_an_answer_may_follow_its_question(form):
    assert pasted(lines(form)) == from_file(lines(form)) == [(a, f"{c}?") for a, c in TAKEN]


def test_options_are_not_answers():
    assert not any(a == "BADGER" and c for a, c in pasted(lines("Q: {c}\nA. badger\nB. {a}")))


def test_a_glossary_may_define_the_labels():
    assert pasted("word: Unit of speech\nclue: Help in solving") == [
        ("WORD", "Unit of speech"),
        ("CLUE", "Help in solving"),
    ]


@pytest.mark.parametrize(
    "top", ["Science: Unit 4 words", "Name: _____ Date: _____\nWeek 3", "Spellings - Week 3"]
)
def test_a_worksheets_top_is_left_out_and_named(top):
    text = f"{top}\n" + lines("{a}: {c}")
    assert pasted(text) == TAKEN
    assert f"line 1, {top.splitlines()[0]!r}, was taken" in read_pasted(text, Choices()).warnings[0]


def test_a_first_clue_may_speak_of_a_school_year():
    assert pasted("senior: Year 12\n" + lines("{a}: {c}"))[0] == ("SENIOR", "Year 12")


def test_rows_above_what_passes_for_a_header_are_named():
    reading = read_pasted("big,large\nsmall,little\nterm,description\notter,Swimmer", Choices())
    assert reading.warnings == (
        "line 1, 'big,large', was taken for a title and left out, with 1 more like it",
    )


@pytest.mark.parametrize("times", [1, 30])
@pytest.mark.parametrize("form", ["{a}\n{c}", "{a}\n{c}\n"])
def test_a_title_does_not_shift_a_line_for_each_cell(form, times):
    text = "Nature words\n\n" + "\n".join([lines(form)] * times)
    assert from_file(text) == TAKEN * times


def test_lists_side_by_side_are_all_read():
    rows = [["Word", "Clue", "", "Word", "Clue"], [*WORDS[0], "", *WORDS[1]], WORDS[2]]
    assert from_file(xlsx({"Words": [*rows, ["", "", "", *WORDS[3]]]})) == TAKEN


@pytest.mark.parametrize(
    "header",
    [
        *(
            "Science term\tDefinition",
            "Word of the week\tWhat does it mean?",
            "Word\tClue sentence",
        ),
        *("Word to guess\tClue for pupils", "Term name\tMeaning of the term"),
    ],
)
def test_a_header_in_a_teachers_own_words_is_no_row_and_is_named(header):
    text = f"Nature\n{header}\n" + lines("{a}\t{c}")
    assert pasted(text) == from_file(text) == TAKEN
    assert read_pasted(text, Choices()).warnings == (
        f"line 2, {header!r}, was taken for the header",
    )


@pytest.mark.parametrize(
    "row", [("solution", "Explanation of a mystery"), ("question", "It needs answers")]
)
def test_a_first_row_may_speak_of_answers_and_clues(row):
    assert pasted("\t".join(row) + "\n" + lines("{a}\t{c}")) == [(row[0].upper(), row[1]), *TAKEN]


@pytest.mark.parametrize(
    ("header", "key"),
    [
        (
            "Question - max 120 characters\tAnswer 1 - max 75 characters\t"
            "Answer 2 - max 75 characters\tCorrect answer(s) - choose at least one",
            "2",
        ),
        ("Question\tOption A\tOption B\tCorrect answer", "b"),
        ("Question\tA\tB\tAnswer", "B"),
    ],
)
def test_a_quiz_may_give_its_answer_as_an_options_number_or_letter(header, key):
    assert from_file(f"{header}\n" + lines("{c}\tbadger\t{a}\t" + key)) == TAKEN


@pytest.mark.parametrize("mark", ["\t", " - "])
@pytest.mark.parametrize(
    "clue",
    [
        "Land at a\nriver mouth",
        "Land where a river meets the\nsea",
        "Land that is low\nand wet, like a marsh",
        "Land that builds up at\nthe mouth of a river",
        "1. River mouth\n2. Greek letter\n3. Change",
    ],
)
def test_a_clue_may_run_on_to_the_next_line(mark, clue):
    text = f"delta{mark}{clue}\n" + lines("{a}" + mark + "{c}")
    assert pasted(text) == from_file(text) == [("DELTA", clue.replace("\n", " ")), *TAKEN]
    said = [found.warnings for found in read_pasted(text, Choices()).candidates if found.warnings]
    assert said == [(f"its clue was read as running on: {' '.join(clue.split())!r}",)]


@pytest.mark.parametrize("line", ["badger", "the moon", "Harder words for the top set"])
def test_a_line_on_its_own_does_not_join_a_finished_clue(line):
    assert (
        pasted(f"stool\tThing to sit on\n{line}\n" + lines("{a}\t{c}"))[0][1] == "Thing to sit on"
    )


@pytest.mark.parametrize("form", ["{a}\t{c}", "{a} - {c}", "{c}\t{a}"])
@pytest.mark.parametrize("answer", ["colour/hue", "colour / hue", "colour (US color)"])
def test_an_answer_with_an_aside_is_skipped_and_does_not_turn_its_list_round(form, answer):
    rows = [(answer, "Red or blue"), ("grey/ashen", "Dull shade"), ("otter", "River swimmer")]
    text = "\n".join(form.format(a=a, c=c) for a, c in rows)
    found = [(c.written, c.clue, bool(c.skip)) for c in read_pasted(text, Choices()).candidates]
    assert found == [(a, c, a != "otter") for a, c in rows]
    assert from_file(text) == [("OTTER", "River swimmer")]


@pytest.mark.parametrize("form", ["{n}. {c}\nAnswer: {a}\n", "{c}\nA: {a}"])
def test_a_quiz_may_label_only_its_answers(form):
    assert pasted(lines(form)) == from_file(lines(form)) == TAKEN
    assert pasted(f"Friday quiz\n{lines(form)}") == [("", "Friday quiz"), *TAKEN]
