import csv
import io

import pytest

from games.chain.row import Clue
from seed.clue_list import write_list
from tests.support import samples


def saved(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"])
def test_a_list_reads_as_a_spreadsheet_saved_it(dry_run, separator, encoding):
    body = [["", clue, "x", answer.lower()] for answer, clue in samples.PAIRS]
    rows = [
        ["Week 3: clues, answers", "", "", ""],
        [""] * 4,
        ["", " CLUE ", "Notes", "Word"],
        *body,
        [""] * 4,
    ]
    result = dry_run({"list.csv": saved(rows, separator).encode(encoding)})
    assert (result.exit_code, result.pairs) == (0, samples.PAIRS)


@pytest.mark.parametrize(
    ("clue", "encoding"),
    [
        ("Zażółć gęślą jaźń", "cp1250"),
        ("Домашнее животное, которое ловит мышей и любит молоко", "cp1251"),
        ("Κατοικίδιο ζώο που πιάνει ποντίκια", "cp1253"),
        ("家里养的动物喜欢捉老鼠", "gbk"),
        ("家で飼う動物で、ねずみを捕る", "cp932"),
        ("집에서 기르는 동물", "cp949"),
        ("Herr Müller", "mac_roman"),
        ("Wait — there is more", "mac_roman"),
        ("Curaçao’s “neighbour” – Aruba", "cp1252"),
    ],
)
def test_other_code_pages_are_not_misread(dry_run, clue, encoding):
    result = dry_run({"list.csv": f"answer;clue\nCAT;{clue}\n".encode(encoding)})
    assert result.pairs == [("CAT", clue)]
    assert "not Unicode, so read as" in result.stderr and "--encoding" in result.stderr


@pytest.mark.parametrize(
    ("clue", "encoding"), [("Café au lait, à la française", "cp850"), ("Like Beneš", "cp1252")]
)
def test_an_ambiguous_list_imports_with_a_warning_and_can_be_overruled(dry_run, clue, encoding):
    files = {"list.csv": f"answer;clue\nCAT;{clue}\n".encode(encoding), "a.png": b"\x89PNG\0\x81"}
    guessed, named = dry_run(files), dry_run(files, "--encoding", encoding)
    assert len(guessed.pairs) == 1 and "read as" in guessed.stderr
    assert (named.exit_code, named.pairs) == (0, [("CAT", clue)])
    assert "read as" not in named.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_first_accent_far_down_a_list_is_read(dry_run, encoding):
    text = "answer,clue,notes\n" + f"CAT,Pet,{'so on ' * 100}\n" * 1000 + "CZECH,Like Beneš\n"
    result = dry_run({"list.csv": text.encode(encoding)})
    assert result.pairs == [("CAT", "Pet"), ("CZECH", "Like Beneš")]
    assert ("read as" in result.stderr) == (encoding == "cp1252")


@pytest.mark.parametrize("name", ["klingon", "base64", "rot13", "punycode", "undefined", ""])
def test_only_a_text_encoding_may_be_named(dry_run, name):
    result = dry_run({"list.csv": samples.clue_list()}, "--encoding", name)
    assert result.exit_code == 2 and f"'{name}' is not a text encoding" in result.stderr


@pytest.mark.parametrize(("mark", "options"), [("\ufeff", []), ("", ["--encoding", "utf-8"])])
def test_a_stray_byte_in_utf_8_costs_only_its_own_row(dry_run, mark, options):
    good = f"{mark}answer,clue\nCREAM,Crème\n".encode()
    result = dry_run({"list.txt": good + b"TEA,Caf\xe9 order\nCAT,Pet"}, *options)
    assert result.pairs == [("CAT", "Pet"), ("CREAM", "Crème")]
    assert "line 3 is not valid utf-8" in result.stderr and "line 3 skipped" in result.stderr


@pytest.mark.parametrize("marked", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_is_obeyed_beside_a_file_that_needs_its_encoding_named(dry_run, marked):
    files = {
        "excel.csv": "answer,clue\nCREAM,Crème\n".encode(marked),
        "dos.csv": "answer,clue\nTEA,Café order\n".encode("cp850"),
    }
    result = dry_run(files, "--encoding", "cp850")
    assert (result.exit_code, result.pairs) == (0, [("CREAM", "Crème"), ("TEA", "Café order")])


@pytest.mark.parametrize("encoding", ["ascii", "utf-16-be"])
def test_a_short_list_may_end_in_ctrl_z(dry_run, encoding):
    result = dry_run({"list.csv": "answer,clue\r\nCAT,Pet\r\n\x1a".encode(encoding)})
    assert result.pairs == [("CAT", "Pet")] and "warning" not in result.stderr


def test_a_windows_list_keeps_a_letter_that_latin_1_lacks(dry_run):
    text = samples.clue_list() + "CZECH,Like Beneš\n"
    result = dry_run({"list.csv": text.encode("cp1252")})
    assert result.pairs == sorted([*samples.PAIRS, ("CZECH", "Like Beneš")])


def test_a_quoted_cell_may_hold_lines_and_quotes(dry_run):
    text = "sep=;\n" + saved([["answer", "clue"], ["JAWS", 'Film with "bite";\nfrom 1975']], ";")
    assert dry_run({"a.csv": text}).pairs == [("JAWS", 'Film with "bite"; from 1975')]


@pytest.mark.parametrize("separator", [",", "\t"])
def test_quotes_typed_as_punctuation_swallow_nothing(dry_run, separator):
    pairs = [("INCH", '" on a ruler'), ("OVEN", "Hot box"), ("SHARK", '"Jaws" villain')]
    text = "\n".join(separator.join(row) for row in [("answer", "clue"), *pairs])
    assert dry_run({"a.txt": text}).pairs == pairs


def test_an_unquoted_separator_is_named_rather_than_cutting_the_clue(dry_run):
    result = dry_run({"a.csv": "answer,clue\nOAK,Tree, mighty one\nELM,Shade tree\n"})
    assert result.pairs == [("ELM", "Shade tree")]
    assert "line 2 skipped: the row has more cells" in result.stderr


def test_difficulty_is_the_column_else_how_common_the_answer_is(dry_run):
    lines = ["AAA;a;3", "BBB;b;2,0", "CCC;c;Easy", "DDD;d;7", "HOUSE;e;", "OTTER;f", "QUOKKA;g;"]
    result = dry_run({"a.csv": "\n".join(["answer;clue;difficulty", *lines])})
    found = {clue["answer"]: clue["difficulty"] for clue in result.clues}
    assert found == {"AAA": 3, "BBB": 2, "CCC": 1, "HOUSE": 1, "OTTER": 2, "QUOKKA": 3}
    assert "line 5 skipped: the difficulty is not" in result.stderr


@pytest.mark.parametrize(
    "header", ["Word,Clue text,Difficulty (1-3)", "ANSWER*,Clue:,difficulty_level"]
)
@pytest.mark.parametrize("three", ["3", "3.00E+00", "\uff13"])
def test_headings_and_numbers_may_be_written_other_ways(dry_run, header, three):
    (clue,) = dry_run({"a.csv": f"{header}\nHOUSE,Home,{three}\n"}).clues
    assert (clue["clue"], clue["difficulty"]) == ("Home", 3)


@pytest.mark.parametrize(
    ("row", "clue"),
    [
        ('ALAS\t"Oh no!"', '"Oh no!"'),
        ('ALAS\t"""Oh no!"""', '"Oh no!"'),
        ('ALAS\t"Sadly, in verse"', "Sadly, in verse"),
        ('"ALAS"\t"Word of woe"', "Word of woe"),
    ],
)
def test_a_spoken_clue_keeps_its_quotes_in_an_unquoted_tsv(dry_run, row, clue):
    result = dry_run({"a.tsv": f"answer\tclue\n{row}\nOVEN\tHot box\n"})
    assert result.pairs == [("ALAS", clue), ("OVEN", "Hot box")]


@pytest.mark.parametrize("separator", [",", "\t"])
def test_an_export_reads_back_the_same(dry_run, separator):
    texts = ['"Oh no!"', "&amp; in HTML", "+ sign", "<b> makes it", "R&B, say", "x<y"]
    file = io.StringIO()
    write_list([Clue(0, "WORD", text, 1) for text in texts], file, separator)
    assert dry_run({"a.csv": file.getvalue()}).pairs == [("WORD", text) for text in texts]


@pytest.mark.parametrize("between", [" ", ",", ", ", ";", " / ", "|", "\n", " or ", " & "])
def test_other_answers_may_be_separated_in_any_usual_way(dry_run, between):
    also = between.join(["rancid", "Fœtid", "PUTRID", "rancid"])
    rows = [["Answer", "Clue", "Also accept", "Wordplay?"], ["putrid", "Rotten", also, "TRUE"]]
    result = dry_run({"a.csv": saved(rows)})
    assert [(c["also"], c["wordplay"]) for c in result.clues] == [(["RANCID", "FOETID"], True)]
    assert "line" not in result.stderr


def test_another_answer_may_be_two_words(dry_run):
    text = "answer,clue,also\nice cream,Cold treat,ice lolly / snow-cone\nCAT,Pet,n/a"
    assert [c["also"] for c in dry_run({"a.csv": text}).clues] == [["ICELOLLY", "SNOWCONE"], []]


def test_a_cell_that_cannot_be_used_is_named_and_its_clue_still_imports(dry_run):
    result = dry_run({"a.csv": "answer,clue,also,wordplay\nTIRE,Wheel ring,tyres tyre t1re,maybe"})
    assert [(c["also"], c["wordplay"]) for c in result.clues] == [(["TYRE"], False)]
    assert "line 2: left out of `also`: TYRES is not 4 letters long" in result.stderr
    assert "'T1RE' is not made of" in result.stderr and "`wordplay` is 'maybe'" in result.stderr


def test_a_clue_given_twice_keeps_both_lists(dry_run):
    result = dry_run({"a.csv": "answer,clue,also\nCAT,Pet,dog\nCAT,Pet,rat"})
    assert [clue["also"] for clue in result.clues] == [["DOG", "RAT"]]
