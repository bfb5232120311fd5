"""The built-in bank."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from games.chain.row import Clue
from store.clue_document import NO_PACK, RIDDLES, new_clue
from store.store import Store

BANK_FOLDER = Path(__file__).parent / "clues"
_RIDDLES_FILE = "riddles.tsv"
_SAMPLE_STEP = 5


def read_bank(folder: Path = BANK_FOLDER) -> list[Clue]:
    """The clues that are dealt."""
    return [clue for file in _files(folder) if file.name != _RIDDLES_FILE for clue in _read(file)]


def read_riddles(folder: Path = BANK_FOLDER) -> list[Clue]:
    """Only Summit deals them."""
    file = folder / _RIDDLES_FILE
    return _read(file, RIDDLES) if file.exists() else []


def install_bank(store: Store, folder: Path = BANK_FOLDER) -> list[Clue]:
    """Make the database's clues and riddles match the folder's. Returns the ones that are new."""
    with store.meta.lock("bank"):
        added = store.clues.replace_bank(read_bank(folder))
        added += store.clues.replace_bank(read_riddles(folder), RIDDLES)
        store.meta.note_bank(bank_digest(folder))
    return added


def ensure_bank(store: Store, folder: Path = BANK_FOLDER) -> list[Clue]:
    """Install a bank that this database has never had, so an old program cannot undo a new one."""
    return [] if store.meta.has_had_bank(bank_digest(folder)) else install_bank(store, folder)


def install_sample(store: Store) -> None:
    """For the stand-in that lives in memory, whose reads slow with the square of their size."""
    store.clues.replace_bank(read_bank()[::_SAMPLE_STEP])
    store.clues.replace_bank(read_riddles(), RIDDLES)


def _read(file: Path, pack: str = NO_PACK) -> list[Clue]:
    """Plain tab-separated lines under a header, with no quoting."""
    lines = file.read_text("utf-8").splitlines()[1:]
    return [_clue(pack, *line.split("\t")) for line in lines if line]


def _clue(
    pack: str, answer: str, text: str, difficulty: str, wordplay: str = "", also: str = ""
) -> Clue:
    plain = new_clue(answer, text, int(difficulty), pack)
    return replace(plain, wordplay=wordplay == "yes", also=tuple(also.split()))


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.tsv"))


def bank_digest(folder: Path = BANK_FOLDER) -> str:
    return sha256(
        b"".join(file.name.encode() + file.read_bytes() for file in _files(folder))
    ).hexdigest()
