"""Rounds for tests of the engine: stacked by hand, or drawn by Hypothesis."""

from hypothesis import strategies as st

from webapp.engine.cards import DECK, read_cards
from webapp.engine.game import new_game
from webapp.engine.legal import legal_moves
from webapp.engine.money import CHIP
from webapp.engine.play import deal, play
from webapp.engine.purse import Purse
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
    """The chips that a player began with, and each change in a few rounds with its purse."""
    chips = draw(st.integers(1, 60)) * CHIP
    game, purse, steps = new_game(draw(tables), draw(secrets)), Purse(chips), []
    for _ in range(draw(st.integers(1, 8))):
        bet = draw(st.integers(1, purse.largest_bet // CHIP)) * CHIP
        change = game.deal(bet, purse.chips, draw(secrets), stacked=tuple(draw(stacks)))
        while True:
            game, purse = change.game, purse.after(change)
            steps.append((change, purse))
            if not game.in_round:
                break
            assert len(game.round.moves) < MOST_CARDS_IN_A_ROUND, "every round ends"
            change = game.move(draw(st.sampled_from(legal_moves(game.round)[::-1])), bytes(32))
    return chips, steps
