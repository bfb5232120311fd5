import zipfile
from contextlib import suppress

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from puz_parser import PuzzleError, parse
from puz_parser.__main__ import main
from tests.support import samples

SAMPLES = [samples.puz(), samples.zipped({"a.xml": samples.jpz()})]
SAMPLES += [write().encode() for write in samples.TEXT_FORMATS.values()]


def entries(data):
    return [entry[:4] for entry in parse(data.encode() if isinstance(data, str) else data).entries]


@pytest.mark.parametrize("name", samples.TEXT_FORMATS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_line_ends_and_unicode_forms_make_no_difference(name, line_end, encoding):
    data = samples.TEXT_FORMATS[name]().replace("\n", line_end).encode(encoding)
    assert entries(data) == samples.ENTRIES
    assert (parse(data).title, parse(data).width, parse(data).height) == ("Tiny", 3, 3)
    assert parse(data).warnings == ()


@pytest.mark.parametrize("name", samples.TEXT_FORMATS)
def test_a_windows_puzzle_is_read_and_says_as_what(name):
    puzzle = parse(samples.TEXT_FORMATS[name]().replace("Tiny", "Beneš").encode("cp1252"))
    assert (puzzle.title, [entry[:4] for entry in puzzle.entries]) == ("Beneš", samples.ENTRIES)
    assert "read as Windows-1252" in puzzle.warnings[0]


@pytest.mark.parametrize("name", samples.TEXT_FORMATS)
def test_a_named_encoding_is_believed(name):
    puzzle = parse(samples.TEXT_FORMATS[name]().encode("mac_roman"), encoding="mac_roman")
    assert ([entry[:4] for entry in puzzle.entries], puzzle.warnings) == (samples.ENTRIES, ())


def test_a_puz_keeps_its_own_rule_whatever_encoding_is_named():
    assert parse(samples.puz("Beneš", encoding="cp1252"), encoding="cp1251").title == "Beneš"


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Śląsk", "iso-8859-2"),
        ("Кот", "koi8-r"),
        ("Œuf à 5 €", "ISO-8859-15"),
        ("Γάτα", "ISO-8859-7"),
    ],
)
def test_a_zipped_jpz_is_read_as_it_declares(title, encoding):
    text = samples.jpz().replace("Tiny", title).replace("UTF-8", encoding)
    data = samples.zipped({"a.xml": text.encode(encoding, "xmlcharrefreplace")})
    assert (parse(data).title, parse(data).warnings) == (title, ())


@pytest.mark.parametrize(
    ("declared", "saved"), [("ISO-8859-1", "cp1252"), ("latin1", "cp1252"), ("ISO-8859-7", "utf-8")]
)
def test_a_jpz_that_was_saved_again_under_its_old_declaration_is_read(declared, saved):
    text = samples.jpz().replace("Tiny", "Beneš’s").replace("UTF-8", declared)
    assert parse(text.encode(saved)).title == "Beneš’s"


def test_the_command_tells_its_guess_and_takes_an_encoding(tmp_path):
    (tmp_path / "a.xd").write_bytes(samples.xd().encode("cp1252"))

    def run(*options):
        return CliRunner().invoke(main, [str(tmp_path / "a.xd"), *options])

    assert "read as Windows-1252" in run().stderr and "--encoding" in run().stderr
    assert "crčme" in run("--encoding", "cp1250").stdout
    assert run("--encoding", "cp1250").stderr == ""
    assert "line 10 is not valid utf-8" in run("--encoding", "utf-8").stderr


@given(st.sampled_from(SAMPLES), st.integers(0, 2000), st.integers(0, 20), st.binary(max_size=8))
def test_damaged_files_give_a_puzzle_or_our_error(sample, start, cut, filler):
    start %= len(sample)
    with suppress(PuzzleError):
        assert parse(sample[:start] + filler + sample[start + cut :]).entries


def test_a_zipped_jpz_may_hold_macos_litter():
    data = samples.zipped({"__MACOSX/._a.xml": "junk", "any name": samples.jpz()})
    assert entries(data) == samples.ENTRIES


def test_jpz_may_use_html_names_for_characters():
    assert entries(samples.jpz().replace("é", "&eacute;")) == samples.ENTRIES


def test_a_zipped_jpz_may_hold_pictures():
    data = samples.zipped({"a.png": b"\x89PNG", "b.xml": "<other/>", "puzzle": samples.jpz()})
    assert entries(data) == samples.ENTRIES


@pytest.mark.parametrize(
    ("written", "read"),
    [("AT&T & co.", "AT&T & co."), ("R&B; &star;", "R&B; ☆"), ("a\x0bb &amp; &#233;", "a b & é")],
)
def test_jpz_text_that_xml_forbids_is_read(written, read):
    assert entries(samples.jpz().replace("Like fresh paint", written))[-1][3] == read


def test_an_arrowword_has_its_clues_in_the_grid():
    cell = '<cell x="4" y="1" type="clue"><clue word="Down3">Not dry</clue></cell></grid>'
    head, _, rest = samples.jpz().replace("</grid>", cell).partition("<clues>")
    assert entries(head + rest.rpartition("</clues>")[2]) == [(0, "down", "WET", "Not dry")]


def test_ipuz_numbers_may_have_a_point():
    assert (
        entries(samples.ipuz(puzzle=[[1.0, 2.0, 3.0], [4.0, 0.0, 0], [5, 0, 0]])) == samples.ENTRIES
    )


def test_a_loosely_typed_xd_clue_is_not_lost():
    assert entries(samples.xd().replace("A1. ", "A1.").replace("D2.", "d2.")) == samples.ENTRIES


def test_an_ipuz_list_may_be_null():
    assert entries(samples.ipuz(clues={"Across": [[1, "x"]], "Down": None}))[0][2] == "COW"


@pytest.mark.parametrize("space", ["\t", "\u00a0"])
def test_xd_may_be_spaced_otherwise(space):
    text = samples.xd().replace(" ~ ", f"{space}~{space}").replace(". ", f".{space}")
    assert entries(text) == samples.ENTRIES


def test_a_draft_clue_in_xd_notes_is_not_an_entry():
    assert entries(samples.xd() + "\n\nFirst draft:\nA1. Mooer ~ COW\n") == samples.ENTRIES


def test_an_ipuz_answer_may_run_on_into_another_entry():
    continued = {"number": 1, "clue": "x", "continued": [{"direction": "Down", "number": 3}]}
    clues = {"Across": [continued, {"number": "4-5", "clue": "y"}]}
    assert [entry[2] for entry in entries(samples.ipuz(clues=clues))] == ["COWWET", "AREBET"]


def test_ipuz_clues_may_be_bare_strings():
    found = entries(samples.ipuz(clues={"Down": ["a", "b", "c"]}))
    assert found == [(1, "down", "CAB", "a"), (2, "down", "ORE", "b"), (3, "down", "WET", "c")]


def test_an_ipuz_bar_ends_an_answer_from_either_side():
    bars = [[1, {"cell": 2, "style": {"barred": "R"}}, 3], [4, 0, {"style": "bar"}], [5, 0, 0]]
    data = samples.ipuz(puzzle=bars, styles={"bar": {"barred": "L"}})
    assert [entry[2] for entry in entries(data)[:3]] == ["CO", "AR", "BET"]


def test_xd_comments_markup_hints_and_notes_are_not_clues():
    text = samples.xd().replace("a meter ~ CAB", "a {/meter/} ~ C|AB\nD1 ^Hint: yellow")
    assert (
        entries(f"<!-- A9. No ~ NO -->\n{text}\n\nA1. is a note, not a clue\n") == samples.ENTRIES
    )


ENTITY = '<!DOCTYPE a [<!ENTITY e "boom">]><crossword-compiler>'
OUTSIDE = '<!DOCTYPE a [<!ENTITY e SYSTEM "secret.txt">]><crossword-compiler>'
REFUSED = {
    "never expanded": samples.jpz().replace("<crossword-compiler>", ENTITY).replace("Tiny", "&e;"),
    "declares entities": samples.jpz().replace("<crossword-compiler>", OUTSIDE),
    "nested more than 50": samples.jpz().replace("Tiny", "<i>" * 5000 + "</i>" * 5000),
    "nested too deeply": '{"ipuz": ' + "[" * 100_000,
    "at most 5 MB": " " * 6_000_000,
    "limit of 5 MB": samples.zipped({"a.xml": " " * 6_000_000}),
    "compression method": samples.zipped({"a.xml": samples.jpz()}, zipfile.ZIP_BZIP2),
    "1 to 255": samples.ipuz(dimensions={"width": 10**9, "height": 3}),
    "not a crossword": samples.ipuz(kind=["http://ipuz.org/sudoku#1"]),
    "2 down clues for 3": samples.across_text().replace("\tRide with a meter\n", ""),
    "empty": b"",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(PuzzleError, match=cause):
        entries(REFUSED[cause])
