import json

import pytest

from puz_parser import PuzzleError, parse
from seed.locked import open_locked


def readings(test_data):
    found = sorted((test_data / "puzzles").rglob("*.json"))
    assert len(found) >= 49
    for path in found:
        yield path.stem, path.with_suffix("").read_bytes(), json.loads(path.read_text("utf-8"))


def test_every_file_reads_as_its_json_says(test_data):
    for name, data, expected in readings(test_data):
        if "error" in expected:
            with pytest.raises(PuzzleError):
                parse(data)
        else:
            expected.pop("key", None)
            assert parse(data).as_json() == expected, name


def test_only_files_with_wrong_checksums_are_warned_about(test_data):
    readable = (
        (name, data) for name, data, expected in readings(test_data) if "error" not in expected
    )
    warned = {name for name, data in readable if parse(data).warnings}
    assert warned == {"hobbyistspam.puz", "plus-symbol-rebus.puz"}


def test_locked_files_open_with_their_true_keys(test_data):
    locked = [
        (data, expected["key"]) for _, data, expected in readings(test_data) if "key" in expected
    ]
    assert (
        [open_locked(data).key for data, _ in locked] == [key for _, key in locked] == [3285, 7844]
    )
