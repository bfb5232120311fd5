"""The `serve` command."""

import os
from contextlib import ExitStack

import click

from api.metrics import forget_worker
from cli.application import metrics_folder, prepare, read_settings, worker_app
from cli.listeners import address_of, listen
from cli.web_server import WebServer
from store.connection import database_uri, is_standalone_at
from store.errors import NoServerError, StoreError

_MOST_WORKERS_BY_DEFAULT = 4


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others in.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--workers", type=click.IntRange(1, 256), help="[default: one a core, up to 4]")
def serve(host: str, port: int, workers: int | None) -> None:
    """Serve the game, with its own MongoDB unless ACROSSWORDS_MONGO_URI names another."""
    settings, listener = read_settings(), listen(host, port)
    workers = workers or min(os.cpu_count() or 1, _MOST_WORKERS_BY_DEFAULT)
    with ExitStack() as running:
        uri: str | None
        try:
            # A stack of its own, so that a fault in preparing passes through `database_uri`.
            with ExitStack() as starting:
                uri = starting.enter_context(database_uri(settings))
                settings = prepare(settings, uri)
                # Asked here, since a worker must be able to boot with the database away.
                standalone = is_standalone_at(uri)
                running.push(starting.pop_all())
        except NoServerError as error:
            warning = f"WARNING: {error}\nWARNING: Running in memory. NOTHING WILL BE SAVED."
            click.secho(warning, fg="red", bold=True, err=True)
            uri, standalone, workers = None, True, 1
        except StoreError as error:
            raise click.ClickException(str(error)) from error
        if uri and not settings.mongo_uri:
            click.echo(f"Data is kept in {settings.data_dir}")
        click.echo(f"AcrossWords is at {address_of(listener)} (Ctrl-C stops it)")
        server = WebServer(
            lambda stopping: worker_app(settings, uri, stopping, standalone), listener, workers
        )
        if settings.metrics_token:
            running.enter_context(metrics_folder())
            server.after_each_worker(forget_worker)
        server.run()
