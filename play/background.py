"""Work that no request waits for. Under gevent these threads are greenlets."""

import logging
import threading
from collections.abc import Callable

from store.errors import DATABASE_AWAY

log = logging.getLogger(__name__)


def soon(job: Callable[[], object]) -> None:
    threading.Thread(target=_carefully, args=(job,), daemon=True).start()


def every(seconds: float, job: Callable[[], object], until: threading.Event) -> None:
    def repeat() -> None:
        while not until.wait(seconds):
            _carefully(job)

    threading.Thread(target=repeat, daemon=True).start()


def _carefully(job: Callable[[], object]) -> None:
    try:
        job()
    except DATABASE_AWAY:
        log.warning("Background work cannot reach the database.")
    except Exception:
        log.exception("Background work failed.")
