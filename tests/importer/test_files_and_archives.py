import pytest

from seed import sources
from tests.support import samples
from tests.support.puz_writer import write_puz


def test_a_clue_is_printed_with_its_prefixes_and_suffixes(dry_run):
    assert dry_run({"a.csv": "answer,clue,difficulty\nPizza,Sliced pie,2"}).clues == [
        {
            "answer": "PIZZA",
            "clue": "Sliced pie",
            "difficulty": 2,
            "prefixes": ["P", "PI", "PIZ"],
            "suffixes": ["A", "ZA", "ZZA"],
            "wordplay": False,
            "also": [],
        }
    ]


def test_formats_are_known_by_content_and_repeats_count_as_known(dry_run):
    files = {f"{name}.puz": write() for name, write in samples.TEXT_FORMATS.items()}
    result = dry_run(files | {"deep/er/puz.xd": samples.puz(), "list.dat": samples.clue_list()})
    assert (result.exit_code, result.pairs) == (0, samples.PAIRS)
    assert "6 added, 30 already known, 0 skipped" in result.stderr


def test_one_bad_file_is_named_and_the_others_still_load(dry_run):
    result = dry_run({"a.puz": samples.puz()[:60], "b.puz": samples.puz(), "README.md": "Hello"})
    assert (result.exit_code, result.pairs) == (1, samples.PAIRS)
    assert "a.puz: error: the file ends inside its grid" in result.stderr
    assert "1 read, 1 failed, 1 ignored" in result.stderr


def test_a_folder_with_nothing_to_import_says_so(dry_run):
    result = dry_run({"README.md": "Hello"})
    assert result.exit_code == 1
    assert "No puzzle or clue list" in result.stderr


def test_a_folder_that_links_to_itself_is_read_once(dry_run, tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path)
    assert "1 read, 0 failed" in dry_run({"a.puz": samples.puz()}).stderr


def test_a_puzzle_with_no_solution_is_skipped_with_that_reason(dry_run):
    result = dry_run({"a.ipuz": samples.ipuz(solution=None)})
    assert (result.exit_code, result.clues) == (0, [])
    assert "6  the puzzle has no solution" in result.stderr


def test_a_locked_puzzle_is_opened(dry_run):
    assert dry_run({"a.puz": samples.puz(key=4827)}).pairs == samples.PAIRS


def test_a_locked_puzzle_that_gives_no_words_is_refused(dry_run):
    result = dry_run({"a.puz": write_puz(["QZXJ", "VKWF", "GBHP", "MDYC"], key=4827)})
    assert (result.exit_code, result.clues) == (1, [])
    assert "no key turns it into words" in result.stderr


def nested(depth):
    data = samples.zipped({"a.jpz": samples.zipped({"inner": samples.jpz()})})
    for _ in range(depth - 1):
        data = samples.zipped({"more.zip": data})
    return data


def test_archives_may_nest_three_deep(dry_run):
    assert dry_run({"a.zip": nested(3)}).pairs == samples.PAIRS
    assert "nested more than 3 deep" in dry_run({"a.zip": nested(4)}).stderr


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("MAX_ARCHIVE_FILES", 1, "holds over 1 files"),
        ("MAX_ARCHIVE_BYTES", 2**20, "unpacks to over 1 MB"),
        ("MAX_FILE_BYTES", 2**20, "more than the limit of 1 MB"),
    ],
)
def test_an_archive_over_a_limit_is_refused_unread(dry_run, monkeypatch, limit, value, cause):
    monkeypatch.setattr(sources, limit, value)
    big = samples.clue_list() + "\n" * 2**20
    result = dry_run({"a.zip": samples.zipped({"a.csv": big, "b.csv": big})})
    assert (result.exit_code, result.clues) == (1, [])
    assert cause in result.stderr


def test_a_zipped_jpz_is_not_taken_for_a_workbook(dry_run):
    assert dry_run({"a.jpz": samples.zipped({"content.xml": samples.jpz()})}).pairs == samples.PAIRS


def test_html_left_in_an_xd_clue_is_removed(dry_run):
    assert dry_run({"a.xd": samples.xd().replace("meter", "<i>meter</i>")}).pairs == samples.PAIRS


def test_an_old_workbook_is_refused_with_the_way_out(dry_run):
    assert "save it as CSV" in dry_run({"a.xls": b"\xd0\xcf\x11\xe0\xa1\xb1"}).stderr


def test_a_workbook_is_refused_with_the_way_out(dry_run):
    assert "save it as CSV" in dry_run({"a.xlsx": samples.zipped({"xl/workbook.xml": ""})}).stderr


@pytest.mark.parametrize(
    ("title", "name", "difficulty"),
    [
        ("Gazette, Monday, April 6, 2015 ", "a", 1),
        ("Gazette, Fri, Jan 8, 2016", "a", 3),
        ("Gazette, Sun, Feb 24, 2008\u00a0Black Friday", "a", 2),
        ("03/06/10 SATURDAY STUMPER", "a", 3),
        ('December 8, 2005 - "Soup"', "a", 2),
        ("Club xword, 6 22 11", "a", 2),
        ("Saturday puzzle", "a", 3),
        ("", "gaz100306", 3),
        ("", "2016-1-9-Gazette", 3),
        ("", "GAZ_Feb0416", 2),
        ("", "mini-167-122223", 3),
        ("THEMELESS SATURDAY #875", "gaz100306", 1),
        ("Themeless Saturday #875, Jan 9, 2016", "a", 1),
        ("Fun in the Sun", "a", 1),
    ],
)
def test_difficulty_is_the_weekday_else_how_common_the_answer_is(dry_run, title, name, difficulty):
    clues = dry_run({f"{name}.puz": samples.puz(title)}).clues
    assert next(clue for clue in clues if clue["answer"] == "ARE")["difficulty"] == difficulty


def test_a_date_field_gives_the_weekday_and_the_flag_overrides_it(dry_run):
    files = {"a.ipuz": samples.ipuz(date="01/09/2016")}
    assert {clue["difficulty"] for clue in dry_run(files).clues} == {3}
    assert {clue["difficulty"] for clue in dry_run(files, "--difficulty", "2").clues} == {2}
