"""The `upcard` command. Each subcommand imports what it needs, so the others start without it."""

import re
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import click

from webapp.engine.cards import Cards, read_cards, write_cards
from webapp.engine.errors import BadInput, quoted
from webapp.engine.money import USUAL_BET, read_amount
from webapp.engine.shoe import Shoe, faces, read_entropy
from webapp.engine.tables import TABLES, Table, find_table


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise click.BadParameter(str(error)) from None


def _read_with(read: Callable[[str], Any]) -> Callable[[Any, Any, str], Any]:
    """A Click callback that parses a parameter with one of the engine's readers."""

    def callback(_context: Any, _parameter: Any, text: str) -> Any:
        with _refusing():
            return read(text)

    return callback


def _read_hex(text: str) -> bytes:
    if not re.fullmatch(r"[0-9a-fA-F]{64}", text.strip()):
        raise BadInput(f"{quoted(text)} is not 64 hexadecimal digits.")
    return bytes.fromhex(text.strip())


_table_option = click.option(
    "--table",
    default="strip",
    show_default=True,
    callback=_read_with(find_table),
    help=f'One of {", ".join(TABLES)}; or rules, such as "2D H17 DAS".',
)
_json_option = click.option("--json", "as_json", is_flag=True, help="Print what the API answers.")


@click.group()
@click.version_option(package_name="upcard")
def main() -> None:
    """Play and learn blackjack."""


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others in.")
@click.option(
    "--port", type=click.IntRange(1, 65535), default=8080, envvar="PORT", show_default=True
)
def serve(host: str, port: int) -> None:
    """Run the site."""
    from webapp import create_app
    from webapp.settings import database_url

    _check_free(host, port)
    with _starting():
        app = create_app()
    url = database_url(app.config)
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    click.echo(f"Data: {url.database if url.drivername == 'sqlite' else 'PostgreSQL'}")
    click.echo(f"Upcard is at http://{address} (Ctrl-C stops it)")
    from webapp import server

    server.serve(app, address)


@main.command()
@_table_option
@click.option(
    "--chips",
    default="1000",
    show_default=True,
    metavar="N",
    callback=_read_with(partial(read_amount, what="bankroll")),
    help="The chips to start with.",
)
@click.option(
    "--cards",
    default="",
    callback=_read_with(read_cards),
    help='Stack the top of the first shoe, as in "AS 9H KD 8C".',
)
def play(table: Table, chips: int, cards: Cards) -> None:
    """Play in this terminal."""
    from webapp.terminal import classroom, lobby, sitting

    with _refusing():
        Shoe(table.rules.decks, b"").shuffled(stacked=cards)
    if table.rules.for_chips:
        lobby.enter(sitting.Sitting(table, chips, cards))
    else:
        classroom.play_round(table, cards)


@main.command()
@click.argument("hand", nargs=-1, required=True)
@click.option("--vs", "upcard", required=True, metavar="CARD", help="The dealer's upcard.")
@_table_option
@_json_option
def advise(hand: tuple[str, ...], upcard: str, table: Table, as_json: bool) -> None:
    """What each move is worth, as in: upcard advise 10 6 --vs K"""
    from webapp.analysis.advice import advise
    from webapp.analysis.notation import read_ranks, read_upcard
    from webapp.analysis.position import set_up
    from webapp.terminal.coach import show_advice
    from webapp.terminal.screen import Screen

    with _refusing():
        advice = advise(set_up(table, read_ranks(" ".join(hand)), read_upcard(upcard)))
    if as_json:
        from webapp.api.coach import advice_answer

        _echo_json(advice_answer(advice))
    else:
        show_advice(Screen(), advice, USUAL_BET)


@main.command()
@_table_option
@_json_option
def chart(table: Table, as_json: bool) -> None:
    """The basic strategy chart and the house edge."""
    from webapp.analysis.charts import chart
    from webapp.analysis.position import check_table
    from webapp.terminal.coach import show_chart
    from webapp.terminal.screen import Screen

    with _refusing():
        check_table(table)
    if as_json:
        from webapp.api.coach import chart_answer

        _echo_json(chart_answer(table, chart(table.rules)))
    else:
        show_chart(Screen(), table)


@main.command()
@click.option("--secret", required=True, metavar="HEX", callback=_read_with(_read_hex))
@click.option("--commitment", required=True, metavar="HEX", callback=_read_with(_read_hex))
@click.option("--decks", required=True, type=click.IntRange(1, 8))
@click.option(
    "--entropy",
    default="",
    callback=_read_with(read_entropy),
    help="The text that went with the shoe's first bet.",
)
def verify(secret: bytes, commitment: bytes, decks: int, entropy: str) -> None:
    """Check a retired shoe's secret against its commitment, and print the shoe's order."""
    shoe = Shoe(decks, secret).shuffled(entropy)
    if shoe.commitment != commitment.hex():
        raise click.ClickException(f"Mismatch: this secret's commitment is {shoe.commitment}.")
    click.echo("The secret matches the commitment. The shoe's order was:", err=True)
    click.echo(write_cards(faces(shoe.order)))


@main.command()
def migrate() -> None:
    """Create or upgrade the database."""
    from webapp.casino.database import Database
    from webapp.casino.migrate import migrate
    from webapp.settings import database_url, read_settings

    with _starting():
        migrate(Database(database_url(read_settings({}))))
    click.echo("The database is up to date.")


@contextmanager
def _starting() -> Iterator[None]:
    """Turn what a host can get wrong into a message."""
    from alembic.util import CommandError
    from sqlalchemy.exc import DBAPIError

    from webapp.settings import BadSetting

    try:
        yield
    except BadSetting as error:
        raise click.ClickException(str(error)) from None
    except DBAPIError as error:
        raise click.ClickException(f"Cannot use the database: {error.orig}") from None
    except CommandError as error:
        raise click.ClickException(f"This database needs a newer Upcard. {error}") from None


def _echo_json(answer: object) -> None:
    import msgspec

    click.echo(msgspec.json.encode(answer).decode())


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port, or set PORT."
        ) from None
