"""Rounds for tests of the engine: stacked by hand, or drawn by Hypothesis."""

from hypothesis import strategies as st

from webapp.engine import seat as seats
from webapp.engine.cards import DECK, read_cards
from webapp.engine.legal import legal_moves
from webapp.engine.money import CHIP
from webapp.engine.play import deal, play
from webapp.engine.round import Move
from webapp.engine.shoe import MOST_CARDS_IN_A_ROUND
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
# Few ranks make for many splits, soft hands and naturals.
stacks = st.lists(st.sampled_from([c for c in DECK if c.rank in ("A", "8", "K")]), unique=True)


@st.composite
def sittings(draw):
    """Every change in a few rounds at one seat, with the chips that it began with."""
    chips = draw(st.integers(1, 60)) * CHIP
    seat, changes = seats.new_seat(draw(tables), draw(secrets), chips), []
    for _ in range(draw(st.integers(1, 8))):
        bet = draw(st.integers(1, seat.largest_bet // CHIP)) * CHIP
        changes.append(seats.bet(seat, bet, draw(secrets), stacked=tuple(draw(stacks))))
        while (seat := changes[-1].seat).in_round:
            assert len(seat.round.moves) < MOST_CARDS_IN_A_ROUND, "every round ends"
            move = draw(st.sampled_from(legal_moves(seat.round)[::-1]))
            changes.append(seats.move(seat, move, bytes(32)))
    return chips, changes
