"""Rounds for tests of the engine: stacked by hand, or drawn by Hypothesis."""

from hypothesis import strategies as st

from webapp.engine.cards import DECK, read_cards
from webapp.engine.game import new_game
from webapp.engine.legal import legal_moves
from webapp.engine.money import CHIP, largest_bet
from webapp.engine.play import deal, play, play_computers
from webapp.engine.purse import Purse
from webapp.engine.round import Move, Seat
from webapp.engine.seating import Seating
from webapp.engine.shorthand import CHOICES, TWISTS
from webapp.engine.side_bets import SIDE_BETS
from webapp.engine.tables import TABLES, find_table
from webapp.engine.wagers import Wager


def played(table, cards, moves="", bet=10, chips=1000):
    round = deal(find_table(table), read_cards(cards), Seat((bet * CHIP,), chips and chips * CHIP))
    for move in moves.split():
        round = play(round, Move(move))
    return round


def _can_go_together(tokens):
    return not set(tokens) & ({"ES", "ES10"} if "PEEK" in tokens else {"LS"})


def _with_a_game(tokens, game):
    """Free Bet and Spanish 21 need a peek, and Spanish split aces may always be hit."""
    barred = {"ENHC", "OBO", "ES", "ES10"} if {"FREE", "SPANISH"} & {*game.split()} else set()
    barred |= {"NHSA"} if game == "SPANISH" else set()
    return " ".join([token for token in tokens if token not in barred] + [game])


def after_move(game, move, secret=bytes(32)):
    return game.go_on(play_computers(play(game.round, move), boldly), secret)


def boldly(hand, upcard, legal):
    """A strategy that needs no chart, and uses up as many cards as it can."""
    wanted = [Move.SPLIT, Move.DOUBLE if hand.total == 11 else Move.HIT] if hand.total < 19 else []
    return next(move for move in (*wanted, Move.STAND, Move.DECLINE) if move in legal)


_choices = [st.sampled_from(list(choice.tokens)) for choice in CHOICES if choice not in TWISTS]
_games = st.sampled_from(["5CC", "7CC", "P22", "FREE", "FREE P22", "FREE P22 6CC", "SPANISH"])
shorthands = st.builds(
    _with_a_game, st.tuples(*_choices).filter(_can_go_together), st.just("") | _games
)
seatings = st.builds(Seating, st.integers(1, 3), st.integers(0, 4))
tables = st.sampled_from(list(TABLES.values())) | shorthands.map(find_table)
sides = st.none() | st.builds(Wager, st.sampled_from(list(SIDE_BETS)), st.just(3 * CHIP))
secrets = st.binary(min_size=32, max_size=32)
# Few ranks make for many splits, soft hands and naturals.
stacks = st.lists(st.sampled_from([c for c in DECK if c.rank in ("A", "8", "K")]), unique=True)


@st.composite
def sittings(draw):
    """The chips that a player began with, and each change in a few rounds with its purse."""
    chips = draw(st.integers(1, 60)) * CHIP
    game, purse, steps = new_game(draw(tables), draw(secrets)), Purse(chips), []
    for _ in range(draw(st.integers(1, 8))):
        seating = purse.affords(draw(seatings).fitted_to(game.table))
        bet = draw(st.integers(1, largest_bet(purse.chips, seating.boxes) // CHIP)) * CHIP
        stacked = tuple(draw(stacks))
        side = draw(sides)
        side = side and side.beside(bet, largest_bet(purse.chips, seating.boxes))
        is_watching = seating.neighbours and draw(st.integers(0, 9)) == 9
        seats = (seating.sitting_out if is_watching else seating).seats(bet, purse.chips, side)
        change = game.deal(seats, draw(secrets), "", stacked, boldly)
        while True:
            game, purse = change.game, purse.after(change.game.round)
            steps.append((change, purse))
            if not game.in_round:
                break
            assert len(game.round.seat.moves) < 101 * seating.boxes, "every round ends"
            assert not game.round.seat.is_computer, "a round never waits for a neighbour"
            move = draw(st.sampled_from(legal_moves(game.round)[::-1]))
            change = after_move(game, move)
    return chips, steps
