import json

import pytest
from click.testing import CliRunner

from seed.command import seed


@pytest.fixture
def dry_run(tmp_path):
    """Write the files, run `seed --dry-run --json` on their folder, and return what it did."""

    def run(files, *options):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        result = CliRunner().invoke(
            seed, [str(tmp_path), "--dry-run", "--json", *options], catch_exceptions=False
        )
        result.clues = [json.loads(line) for line in result.stdout.splitlines()]
        result.pairs = sorted((clue["answer"], clue["clue"]) for clue in result.clues)
        return result

    return run
