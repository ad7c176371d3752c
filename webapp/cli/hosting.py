"""The commands for whoever runs the site."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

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
    with _explaining():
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

    with _explaining():
        migrate(database_url(read_settings({})))
    click.echo("The database is up to date.")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the SQLite database to a new FILE. The site may be running."""
    from webapp.casino.store.backups import back_up

    with _explaining():
        back_up(_sqlite_file(instead="pg_dump"), file)
    click.echo(f"The database is copied to {file}. It holds secrets, so keep it private.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Put a backup in the SQLite database's place. Stop the site first."""
    from webapp.casino.store.backups import restore

    with _explaining():
        kept = restore(_sqlite_file(instead="pg_restore, or psql for a plain dump"), file)
    click.echo(f"{file} is restored." + (f" What it replaced is kept at {kept}." if kept else ""))


def _sqlite_file(instead: str) -> Path:
    from webapp.hosting.settings import database_url, read_settings

    url = database_url(read_settings({}))
    if url.drivername != "sqlite":
        raise click.ClickException(f"This command is for SQLite. For PostgreSQL, use {instead}.")
    return Path(str(url.database)).resolve()


@contextmanager
def _explaining() -> Iterator[None]:
    """Turn what a host can get wrong into a message."""
    import sqlite3

    from sqlalchemy.exc import DBAPIError

    from webapp.casino.store.backups import CannotCopy
    from webapp.casino.store.database import OtherSchema
    from webapp.hosting.settings import BadSetting

    try:
        yield
    except (BadSetting, CannotCopy, OtherSchema, OSError) as error:
        raise click.ClickException(str(error)) from None
    except (DBAPIError, sqlite3.Error) as error:
        cause = getattr(error, "orig", error)
        raise click.ClickException(f"Cannot use the database: {cause}") from None


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port, or set PORT."
        ) from None
