"""Rounds for tests of the engine: stacked by hand, or drawn by Hypothesis."""

from hypothesis import strategies as st

from webapp.engine.cards import read_cards
from webapp.engine.money import CHIP
from webapp.engine.play import deal, play
from webapp.engine.round import Move
from webapp.engine.shorthand import CHOICES
from webapp.engine.tables import TABLES, find_table


def played(table, cards, moves="", bet=10, chips=1000):
    round = deal(find_table(table), bet * CHIP, read_cards(cards), chips and chips * CHIP)
    for move in moves.split():
        round = play(round, Move(move))
    return round


shorthands = (
    st.tuples(*(st.sampled_from(list(choice.tokens)) for choice in CHOICES))
    .filter(lambda tokens: not {"LS", "ENHC"} <= set(tokens))
    .map(" ".join)
)
tables = st.sampled_from(list(TABLES.values())) | shorthands.map(find_table)
secrets = st.binary(min_size=32, max_size=32)
