"""The commands for players. None needs a database."""

import re
from functools import partial

import click

from webapp.analysis.counter.hilo import HIGHEST_COUNT
from webapp.cli.parameters import (
    echo_json,
    json_option,
    read_with,
    refusing,
    side_option,
    side_stake_option,
    table_option,
)
from webapp.engine.cards import DECK, RANKS, Cards, read_cards, write_cards
from webapp.engine.errors import BadInput, quoted
from webapp.engine.money import USUAL_BET, read_amount
from webapp.engine.seating import MOST_NEIGHBOURS, MOST_OWN_BOXES, Seating
from webapp.engine.shoe import MOST_DECKS, Shoe, faces, read_entropy
from webapp.engine.tables import Table
from webapp.engine.wagers import side_asked_for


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
@click.option("--boxes", default=1, type=click.IntRange(1, MOST_OWN_BOXES), help="Boxes to play.")
@click.option(
    "--neighbours", default=0, type=click.IntRange(0, MOST_NEIGHBOURS), help="Computer players."
)
@side_option
@side_stake_option
def play(
    table: Table, chips: int, cards: Cards, boxes: int, neighbours: int, side: str, side_stake: str
) -> None:
    """Play in this terminal."""
    from webapp.terminal import classroom, lobby, sitting

    seating = Seating(boxes, neighbours)
    with refusing():
        seating.check(table)
        wager = side_asked_for(side, side_stake)
        Shoe.of(table.rules, b"").shuffled(stacked=cards)
    if table.is_classroom:
        classroom.play_round(table, cards)
    else:
        lobby.show_lobby(sitting.Sitting(table, chips, cards, seating, wager))


@click.command()
@click.argument("hand", nargs=-1, required=True)
@click.option("--vs", "upcard", required=True, metavar="CARD", help="The dealer's upcard.")
@click.option("--seen", default="", metavar="CARDS", help='Other cards seen, as in "4x5 K".')
@click.option("--free", is_flag=True, help="The hand was split for free, as in Free Bet.")
@click.option("--doubled", is_flag=True, help="The hand has been doubled, as in Spanish 21.")
@table_option
@json_option
def advise(
    hand: tuple[str, ...],
    upcard: str,
    seen: str,
    table: Table,
    as_json: bool,
    free: bool,
    doubled: bool,
) -> None:
    """What each move is worth, as in: upcard advise 10 6 --vs K"""
    from webapp.analysis.advice import advise
    from webapp.analysis.notation import read_hand, read_ranks, read_upcard
    from webapp.analysis.position import set_up_after
    from webapp.analysis.strategy.charts import chart_for
    from webapp.engine.hands import Unit
    from webapp.terminal.coach import show_advice, show_question
    from webapp.terminal.screen import Screen

    stake = Unit(is_free=free, is_doubled=doubled)
    with refusing():
        cards, others = read_hand(" ".join(hand)), read_ranks(seen)
        position = set_up_after(table, cards, read_upcard(upcard), others, stake=stake)
    advice = advise(position, chart_for(position))
    if as_json:
        from webapp.api.coach import advice_answer

        echo_json(advice_answer(advice))
    else:
        screen = Screen()
        show_question(screen, position, others)
        show_advice(screen, advice, USUAL_BET, by_the_cards=True)


@click.command()
@table_option
@click.option(
    "--true-count",
    type=click.IntRange(-HIGHEST_COUNT, HIGHEST_COUNT),
    help="The chart as a Hi-Lo counter plays it there.",
)
@click.option(
    "--plays", default=20, show_default=True, type=click.IntRange(0), help="Count plays made."
)
@json_option
def chart(table: Table, true_count: int | None, plays: int, as_json: bool) -> None:
    """The basic strategy chart and the house edge."""
    from webapp.analysis.counter.indices import first_plays
    from webapp.analysis.position import check_ordinary, check_table
    from webapp.analysis.strategy.charts import chart
    from webapp.terminal.coach import show_chart
    from webapp.terminal.screen import Screen

    with refusing():
        (check_table if true_count is None else check_ordinary)(table)
    made = () if true_count is None else first_plays(table.rules, plays)
    if as_json:
        from webapp.api.coach import chart_answer

        echo_json(chart_answer(table, chart(table.rules), made, true_count))
    else:
        show_chart(Screen(), table, made, true_count)


@click.command()
@click.option("--secret", required=True, metavar="HEX", callback=read_with(_read_hex))
@click.option("--commitment", required=True, metavar="HEX", callback=read_with(_read_hex))
@click.option("--decks", required=True, type=click.IntRange(1, MOST_DECKS))
@click.option(
    "--entropy",
    default="",
    callback=read_with(read_entropy),
    help="The text that went with the shoe's first bet.",
)
@click.option(
    "--without",
    type=click.Choice(list(RANKS)),
    help="The rank that each deck lacks: 10, for Spanish 21.",
)
def verify(secret: bytes, commitment: bytes, decks: int, entropy: str, without: str | None) -> None:
    """Check a retired shoe's secret against its commitment, and print the shoe's order."""
    shoe = Shoe(decks, secret, deck=DECK.without(without or "")).shuffled(entropy)
    if shoe.commitment != commitment.hex():
        raise click.ClickException(f"Mismatch: this secret's commitment is {shoe.commitment}.")
    click.echo("The secret matches the commitment. The shoe's order was:", err=True)
    click.echo(write_cards(faces(shoe.order)))
