"""The commands for whoever runs the site."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager

import click


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others in.")
@click.option(
    "--port", type=click.IntRange(1, 65535), default=8080, envvar="PORT", show_default=True
)
def serve(host: str, port: int) -> None:
    """Run the site."""
    from webapp import create_app
    from webapp.hosting.settings import database_url

    _check_free(host, port)
    with _starting():
        app = create_app()
    url = database_url(app.config)
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    click.echo(f"Data: {url.database if url.drivername == 'sqlite' else 'PostgreSQL'}")
    click.echo(f"Upcard is at http://{address} (Ctrl-C stops it)")
    # Imported only now, since it reads settings that have just been checked.
    from webapp.hosting import server

    server.serve(app, address)


@click.command()
def migrate() -> None:
    """Create or upgrade the database."""
    from webapp.casino.store.migrate import migrate
    from webapp.hosting.settings import database_url, read_settings

    with _starting():
        migrate(database_url(read_settings({})))
    click.echo("The database is up to date.")


@contextmanager
def _starting() -> Iterator[None]:
    """Turn what a host can get wrong into a message."""
    from alembic.util import CommandError
    from sqlalchemy.exc import DBAPIError

    from webapp.hosting.settings import BadSetting

    try:
        yield
    except BadSetting as error:
        raise click.ClickException(str(error)) from None
    except DBAPIError as error:
        raise click.ClickException(f"Cannot use the database: {error.orig}") from None
    except CommandError as error:
        raise click.ClickException(f"This database needs a newer Upcard. {error}") from None


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port, or set PORT."
        ) from None
