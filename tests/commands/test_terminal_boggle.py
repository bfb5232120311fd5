import json
import os
import pty
import subprocess
import sys

import pytest
from click.testing import CliRunner

from cli.application import read_settings
from cli.group import acrosswords
from play.word_lists import load_lexicon
from tests.support.processes import ACROSSWORDS, ROOT, run

BOARD = "oslc elai tant myse"


def test_solve_prints_json_or_paths_without_the_web_stack(tmp_path):
    (tmp_path / "words").write_text("Slate\nlate\nlate\nat\nzebra\n")
    solved = run(
        sys.executable,
        "-X",
        "importtime",
        *ACROSSWORDS[1:],
        "solve",
        BOARD,
        "--words",
        tmp_path / "words",
        "--json",
    )
    assert json.loads(solved.stdout) == {"words": ["slate", "late"], "score": 3}
    imported = {line.split()[-1] for line in solved.stderr.splitlines()}
    slow = {"chardet", "flask", "pymongo", "pydantic", "gevent", "rich"}
    assert "click" in imported and not imported & slow
    listed = run(
        *ACROSSWORDS, "solve", "at", "xx", "--words", tmp_path / "words", "--min-length", "2"
    )
    assert listed.stdout.splitlines() == ["at   1  a1 b1", "Words: 1, points: 1"]


@pytest.mark.parametrize("command", [["solve"], ["boggle", "--seconds", "1", "--board"]])
def test_a_word_list_s_encoding_is_told_and_can_be_overruled(tmp_path, command):
    (tmp_path / "words").write_bytes("élan\nmêlée\n".encode("cp850"))
    arguments = [*command, "el na", "--words", tmp_path / "words"]
    named = run(*ACROSSWORDS, *arguments, "--encoding", "cp850")
    assert "elan" in named.stdout and named.stderr == ""
    (tmp_path / "words").write_bytes("élan\nmêlée\ncrème brûlée\n".encode("cp1252"))
    guessed = run(*ACROSSWORDS, *arguments)
    assert "elan" in guessed.stdout
    assert "read as Windows-1252" in guessed.stderr and "--encoding" in guessed.stderr


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("hex", "'hex' is not a text encoding"), ("ascii", "line 2 is not valid")],
)
def test_an_encoding_that_cannot_be_right_is_refused(tmp_path, encoding, cause):
    (tmp_path / "words").write_bytes(b"sea\ncaf\xe9")
    options = ["--words", str(tmp_path / "words"), "--encoding", encoding]
    refused = CliRunner().invoke(acrosswords, ["solve", BOARD, *options])
    assert refused.exit_code == 1 and cause in refused.stderr


def test_a_host_is_told_how_its_word_list_was_read(tmp_path, monkeypatch, caplog):
    (tmp_path / "words").write_bytes("sea\nélan\n".encode("cp850"))
    monkeypatch.setenv("ACROSSWORDS_WORDS", str(tmp_path / "words"))
    read_settings()
    assert "ACROSSWORDS_WORDS_ENCODING" in caplog.text
    caplog.clear()
    monkeypatch.setenv("ACROSSWORDS_WORDS_ENCODING", "cp850")
    read_settings()
    assert caplog.text == "" and "elan" in load_lexicon()


def test_a_round_ends_on_time_in_the_middle_of_a_word():
    ours, theirs = pty.openpty()
    command = [*ACROSSWORDS, "boggle", "--board", BOARD, "--seconds", "1"]
    with subprocess.Popen(command, cwd=ROOT, stdin=theirs, stdout=theirs) as game:
        shown = b""
        while b" s > " not in shown:
            shown += os.read(ours, 4096)
        os.write(ours, b"slatx\x7fe\nslate zzz\nlat")
        while b"Best missed" not in shown:
            shown += os.read(ours, 4096)
    for end in (ours, theirs):
        os.close(end)
    assert game.returncode == 0
    for words in (
        b"1 s > lat",
        b"Time is up",
        b"not counted: lat",
        b"Words found: 1 of",
        b"Distinct guesses: 2",
        b"Score: 2",
    ):
        assert words in shown
