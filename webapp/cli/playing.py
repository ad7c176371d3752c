"""The commands for players. None needs a database."""

import re
from functools import partial

import click

from webapp.cli.parameters import json_option, read_with, refusing, table_option
from webapp.engine.cards import Cards, read_cards, write_cards
from webapp.engine.errors import BadInput, quoted
from webapp.engine.money import USUAL_BET, read_amount
from webapp.engine.shoe import Shoe, faces, read_entropy
from webapp.engine.tables import Table


def _read_hex(text: str) -> bytes:
    if not re.fullmatch(r"[0-9a-fA-F]{64}", text.strip()):
        raise BadInput(f"{quoted(text)} is not 64 hexadecimal digits.")
    return bytes.fromhex(text.strip())


@click.command()
@table_option
@click.option(
    "--chips",
    default="1000",
    show_default=True,
    metavar="N",
    callback=read_with(partial(read_amount, what="bankroll")),
    help="The chips to start with.",
)
@click.option(
    "--cards",
    default="",
    callback=read_with(read_cards),
    help='Stack the top of the first shoe, as in "AS 9H KD 8C".',
)
def play(table: Table, chips: int, cards: Cards) -> None:
    """Play in this terminal."""
    from webapp.terminal import classroom, lobby, sitting

    with refusing():
        Shoe(table.rules.decks, b"").shuffled(stacked=cards)
    if table.is_classroom:
        classroom.play_round(table, cards)
    else:
        lobby.show_lobby(sitting.Sitting(table, chips, cards))


@click.command()
@click.argument("hand", nargs=-1, required=True)
@click.option("--vs", "upcard", required=True, metavar="CARD", help="The dealer's upcard.")
@table_option
@json_option
def advise(hand: tuple[str, ...], upcard: str, table: Table, as_json: bool) -> None:
    """What each move is worth, as in: upcard advise 10 6 --vs K"""
    from webapp.analysis.advice import advise
    from webapp.analysis.notation import read_ranks, read_upcard
    from webapp.analysis.position import set_up
    from webapp.terminal.coach import show_advice
    from webapp.terminal.screen import Screen

    with refusing():
        advice = advise(set_up(table, read_ranks(" ".join(hand)), read_upcard(upcard)))
    if as_json:
        from webapp.api.coach import advice_answer

        _echo_json(advice_answer(advice))
    else:
        show_advice(Screen(), advice, USUAL_BET)


@click.command()
@table_option
@json_option
def chart(table: Table, as_json: bool) -> None:
    """The basic strategy chart and the house edge."""
    from webapp.analysis.position import check_table
    from webapp.analysis.strategy.charts import chart
    from webapp.terminal.coach import show_chart
    from webapp.terminal.screen import Screen

    with refusing():
        check_table(table)
    if as_json:
        from webapp.api.coach import chart_answer

        _echo_json(chart_answer(table, chart(table.rules)))
    else:
        show_chart(Screen(), table)


@click.command()
@click.option("--secret", required=True, metavar="HEX", callback=read_with(_read_hex))
@click.option("--commitment", required=True, metavar="HEX", callback=read_with(_read_hex))
@click.option("--decks", required=True, type=click.IntRange(1, 8))
@click.option(
    "--entropy",
    default="",
    callback=read_with(read_entropy),
    help="The text that went with the shoe's first bet.",
)
def verify(secret: bytes, commitment: bytes, decks: int, entropy: str) -> None:
    """Check a retired shoe's secret against its commitment, and print the shoe's order."""
    shoe = Shoe(decks, secret).shuffled(entropy)
    if shoe.commitment != commitment.hex():
        raise click.ClickException(f"Mismatch: this secret's commitment is {shoe.commitment}.")
    click.echo("The secret matches the commitment. The shoe's order was:", err=True)
    click.echo(write_cards(faces(shoe.order)))


def _echo_json(answer: object) -> None:
    import msgspec

    click.echo(msgspec.json.encode(answer).decode())
