"""Put the web application together."""

import atexit
import os
from contextlib import ExitStack
from threading import Event

import click
from flask import Flask
from pydantic import ValidationError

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
from store.store import Store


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
        cause = "It must be on or off" if fault["type"] == "bool_parsing" else fault["msg"]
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


def worker_app(settings: Settings, uri: str | None, stopping: Event) -> Flask:
    """One worker's application on a prepared database, or with no URI on one in memory."""
    database = connect(uri, patient=False) if uri else in_memory()
    context = Context(Store(database), webhooks=Webhooks(settings.allow_private_webhooks))
    if uri is None:
        migrate(database)
        install_sample(context.store)
    start_chores(context, stopping)
    log_as_json()
    app = create_app(context, settings, database if uri else None, stopping)
    if settings.request_log:
        log_requests(app)
    return app


def hosted_app() -> Flask:
    """For another WSGI server, whose every worker prepares the database for itself."""
    settings, until_exit = read_settings(), ExitStack()
    atexit.register(until_exit.close)
    uri = until_exit.enter_context(database_uri(settings))
    return worker_app(prepare(settings, uri), uri, Event())
