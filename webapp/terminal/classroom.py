"""One classroom round, in the plain format of the course. Programs compare it line for line."""

from contextlib import suppress

from webapp.chance import new_secret
from webapp.engine.cards import RANKS, SUITS, Card, Cards
from webapp.engine.hands import Hand
from webapp.engine.play import deal
from webapp.engine.round import DEALER, Move, Phase, Result, Round, Seat
from webapp.engine.shoe import Shoe
from webapp.engine.tables import Table
from webapp.engine.view import RoundView, view_round
from webapp.moves.played import make_move
from webapp.terminal.screen import Leave, read_line

_RULE = "=" * 12
_VERDICTS = {Result.WIN: "PLAYER WINS!", Result.LOSS: "DEALER WINS!", Result.PUSH: "PUSH"}


def play_round(table: Table, stacked: Cards) -> None:
    shoe = Shoe.of(table.rules, new_secret()).shuffled(stacked=stacked)
    with suppress(Leave, KeyboardInterrupt):
        round = _open(deal(table, shoe.upcoming(), Seat(bets=(0,))))
        while not round.is_over:
            move = _ask("Draw another card? (Y/N):", {"y": Move.HIT, "n": Move.STAND})
            round = _hit(round) if move is Move.HIT else make_move(round, move).round
        _close(view_round(round))


def _open(round: Round) -> Round:
    view = view_round(round)
    print("Starting the round...", _RULE, sep="\n")
    _show_hand("Player", view.hand)
    _show_hand("Dealer", view.dealer)
    if round.phase is Phase.ACE:
        round = _fix_aces(round)
        print(f"Player score: {round.hand.total}", _RULE, sep="\n")
    return round


def _hit(round: Round) -> Round:
    round = make_move(round, Move.HIT).round
    print(_RULE, f"Player: {_name(round.hand.cards[-1])}", sep="\n")
    round = _fix_aces(round)
    view = view_round(round)
    print(f"Player score after card: {view.hand.total}", _RULE, sep="\n")
    if DEALER in view.latest:
        print(f"Dealer: {_name(view.dealer.cards[-1])}")
        print(f"Dealer score after card: {view.dealer.total}", _RULE, sep="\n")
    return round


def _close(view: RoundView) -> None:
    assert view.result
    if view.hand.is_natural or view.dealer.is_natural:
        print("BLACKJACK!")
    elif view.hand.is_bust:
        print("PLAYER BUST! End of the round")
    print(_VERDICTS[view.result])
    print(f"Player score: {view.hand.total}, Dealer score: {view.dealer.total}")


def _fix_aces(round: Round) -> Round:
    while round.phase is Phase.ACE:
        move = _ask("Count the ace as 1 or 11?", {"1": Move.ACE_1, "11": Move.ACE_11})
        round = make_move(round, move).round
    return round


def _show_hand(who: str, hand: Hand) -> None:
    for card in hand.cards:
        print(f"{who}: {_name(card)}")
    print(f"{who} score: {hand.total}", _RULE, sep="\n")


def _ask(question: str, moves: dict[str, Move]) -> Move:
    while True:
        print(question, flush=True)
        if move := moves.get(read_line().lower()):
            return move


def _name(card: Card) -> str:
    rank = card.rank if card.rank.isdigit() else RANKS[card.rank]
    return f"{SUITS[card.suit].removesuffix('s').title()} {rank}"
