"""A throwaway real database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from store.connection import store_at
from store.embedded.server import embedded_server
from store.store import Store


@contextmanager
def scratch_uri() -> Iterator[str]:
    with TemporaryDirectory() as folder, embedded_server(Path(folder)) as uri:
        yield uri


@contextmanager
def scratch_store() -> Iterator[Store]:
    with scratch_uri() as uri, store_at(uri) as store:
        yield store
