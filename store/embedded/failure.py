"""Why mongod did not start, in words for the host."""

import json
import signal
from contextlib import suppress

from store.disk import full_disk_at
from store.embedded.folder import Folder
from store.types import Document

_LONGEST_COMPLAINT = 300
_STORAGE_ENGINE = "WiredTiger"
_LIKELY_CAUSES = {
    signal.SIGILL: (
        "This processor lacks an instruction that MongoDB needs: AVX on x86, ARMv8.2 on Arm. "
        "In a virtual machine, pass the host's processor through. "
        "Otherwise set ACROSSWORDS_MONGO_URI to a server elsewhere."
    ),
    signal.SIGKILL: "The system may have run out of memory.",
}


def explain(folder: Folder, status: int) -> str:
    """`status` is as subprocess gives it: negative for a signal."""
    if status < 0:
        number = -status
        name = {s.value: s.name for s in signal.Signals}.get(number, f"signal {number}")
        end = f"it was killed by {name} ({signal.strsignal(number)})."
    else:
        end = f"it exited with status {status}."
    likely = next((cause for sent, cause in _LIKELY_CAUSES.items() if sent == -status), None)
    complaint, full = _complaint(folder), full_disk_at(folder.root)
    logged = complaint and f"{complaint} (see {folder.log})"
    if complaint.startswith(_STORAGE_ENGINE) and not full:
        logged += f". If its files are damaged, move {folder.db} aside and restore a backup."
    return " ".join(filter(None, (end, likely, full, logged)))


def _complaint(folder: Folder) -> str:
    """The log's first error, else its last line that is not JSON, as from the system's loader."""
    complaint = ""
    with suppress(OSError):
        for line in folder.log.read_text(errors="replace").splitlines():
            try:
                entry = json.loads(line)
            except ValueError:
                complaint = line or complaint
            else:
                if isinstance(entry, dict) and entry.get("s") in ("E", "F"):
                    return _in_words(entry)[:_LONGEST_COMPLAINT]
    return complaint[:_LONGEST_COMPLAINT]


def _in_words(entry: Document) -> str:
    match entry.get("attr", ""):
        # The storage engine gives its cause last, after a long list of times and threads.
        case {"message": {"msg": what, "error_str": why}}:
            return f"{_STORAGE_ENGINE}: {why}: {what}"
        case details:
            return f"{entry['msg']} {details}"
