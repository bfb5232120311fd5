"""The built-in bank."""

from hashlib import sha256
from pathlib import Path

from games.chain.row import Clue
from store.clue_document import new_clue
from store.store import Store

BANK_FOLDER = Path(__file__).parent / "clues"


def read_bank(folder: Path = BANK_FOLDER) -> list[Clue]:
    """Plain tab-separated lines under a header, with no quoting."""
    lines = (line for file in _files(folder) for line in file.read_text("utf-8").splitlines()[1:])
    fields = (line.split("\t") for line in lines if line)
    return [new_clue(answer, text, int(difficulty)) for answer, text, difficulty in fields]


def install_bank(store: Store, folder: Path = BANK_FOLDER) -> list[Clue]:
    """Make the database's built-in clues match the folder's. Returns the ones that are new."""
    with store.meta.lock("bank"):
        added = store.clues.replace_bank(read_bank(folder))
        store.meta.note_bank(bank_digest(folder))
    return added


def ensure_bank(store: Store, folder: Path = BANK_FOLDER) -> list[Clue]:
    """Install a bank that this database has never had, so an old program cannot undo a new one."""
    return [] if store.meta.has_had_bank(bank_digest(folder)) else install_bank(store, folder)


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.tsv"))


def bank_digest(folder: Path = BANK_FOLDER) -> str:
    return sha256(b"".join(file.read_bytes() for file in _files(folder))).hexdigest()
