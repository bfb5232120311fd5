import json
import os
import pty
import subprocess
import sys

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
    assert "click" in imported and not imported & {"flask", "pymongo", "pydantic", "gevent", "rich"}
    listed = run(
        *ACROSSWORDS, "solve", "at", "xx", "--words", tmp_path / "words", "--min-length", "2"
    )
    assert listed.stdout.splitlines() == ["at   1  a1 b1", "Words: 1, points: 1"]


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
        b"Words found: 1 of",
        b"Distinct guesses: 2",
        b"Score: 2",
    ):
        assert words in shown
