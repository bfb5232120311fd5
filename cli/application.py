"""Put the web application together."""

import atexit
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import mkdtemp
from threading import Event

import click
from flask import Flask
from pydantic import ValidationError

from api import errors, metrics
from api.factory import create_app
from api.logs import log_as_json, log_requests
from api.settings import Settings
from play.bots.webhooks import Webhooks
from play.context import Context
from play.sweeper import start_chores
from play.word_lists import WORDS_SETTING, WordListError, load_lexicon
from seed.bank import ensure_bank, install_sample
from store.connection import connect, database_uri, in_memory, store_at
from store.migrations import migrate
from store.presence import announce_worker
from store.store import Store

_CAUSES = {
    "bool_parsing": "It must be on or off",
    "string_pattern_mismatch": "It must be a secret of 16 or more ASCII characters, with no spaces",
}
# The counts are files mapped into memory, and on a full disk a write to one would kill its worker.
_MEMORY_FOLDER = "/dev/shm"


def read_settings() -> Settings:
    try:
        if os.environ.get(WORDS_SETTING):
            load_lexicon()
        return Settings()
    except WordListError as error:
        raise click.ClickException(f"{WORDS_SETTING} is not usable. {error}") from None
    except ValidationError as error:
        fault = error.errors()[0]
        name = f"ACROSSWORDS_{fault['loc'][0]}".upper()
        cause = _CAUSES.get(fault["type"], fault["msg"])
        raise click.ClickException(f"{name} is not usable. {cause}.") from None


def prepare(settings: Settings, uri: str) -> Settings:
    """Migrate and seed, on a connection that is closed before any worker forks.

    The settings come back with their secret key, so that a worker can boot with the database away.
    """
    with store_at(uri) as store:
        if added := ensure_bank(store):
            click.echo(f"Added {len(added):,} built-in clues.", err=True)
        key = settings.secret_key or store.meta.secret_key()
        return settings.model_copy(update={"secret_key": key})


def worker_app(
    settings: Settings, uri: str | None, stopping: Event, standalone: bool | None = None
) -> Flask:
    """One worker's application on a prepared database, or with no URI on one in memory."""
    database = connect(uri, patient=False, standalone=standalone) if uri else in_memory()
    context = Context(Store(database), webhooks=Webhooks(settings.allow_private_webhooks))
    if uri is None:
        migrate(database)
        install_sample(context.store)
    start_chores(context, stopping)
    log_as_json()
    app = create_app(context, settings, database if uri else None, stopping)
    if settings.request_log:
        log_requests(app)
    if settings.metrics_token:
        metrics.install(app, settings.metrics_token, database)
    if settings.mongo_uri:
        announce_worker(database, stopping)
    elif uri:
        errors.watch_disk(app, settings.data_dir)
    return app


@contextmanager
def metrics_folder() -> Iterator[None]:
    """Where the workers that are forked in this block keep their counts."""
    parent = _MEMORY_FOLDER if os.access(_MEMORY_FOLDER, os.W_OK) else None
    folder, owner = mkdtemp(prefix="acrosswords-metrics-", dir=parent), os.getpid()
    os.environ[metrics.FOLDER_VARIABLE] = folder
    try:
        yield
    finally:
        # A worker leaves through this block too.
        if os.getpid() == owner:
            shutil.rmtree(folder, ignore_errors=True)


def hosted_app() -> Flask:
    """For another WSGI server, whose every worker prepares the database for itself."""
    settings, until_exit = read_settings(), ExitStack()
    if settings.metrics_token and not os.environ.get(metrics.FOLDER_VARIABLE):
        raise click.ClickException(
            f"Under another WSGI server, metrics need {metrics.FOLDER_VARIABLE}: an empty folder."
        )
    atexit.register(until_exit.close)
    uri = until_exit.enter_context(database_uri(settings))
    return worker_app(prepare(settings, uri), uri, Event())
