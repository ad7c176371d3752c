"""Dealing and playing: pure functions from one round to the next."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from webapp.engine.cards import Card, Cards, read_cards
from webapp.engine.errors import IllegalMove
from webapp.engine.hands import Hand, Outcome
from webapp.engine.legal import is_done, is_free, legal_moves, objection
from webapp.engine.money import check_bets
from webapp.engine.payouts import natural_takes_all, won_at_once
from webapp.engine.round import DEALER, FIRST_HAND, LONE, Box, Move, Phase, Place, Round, Seat
from webapp.engine.rules import Aces, DealerDraws
from webapp.engine.settlement import pay_wagers, settle
from webapp.engine.tables import Table
from webapp.engine.wagers import check_side, insurance_on

T = TypeVar("T")
# Picks one of the legal moves for a hand against an upcard.
Strategy = Callable[[Hand, Card, tuple[Move, ...]], Move]


def deal(table: Table, cards: Cards, *seats: Seat) -> Round:
    """Put each seat's bets on its boxes, and deal. A table without bets ignores their amounts."""
    if sum([len(seat.bets) for seat in seats]) > table.most_boxes:
        raise IllegalMove(f"This table has no room for so many boxes. It has {table.most_boxes}.")
    if table.rules.has_bets:
        seats = tuple(map(_checked, seats))
    else:
        seats = tuple([replace(seat, bets=(0,) * len(seat.bets), side=None) for seat in seats])
    boxes = [
        Box(at, bet, (Hand(stake=bet),), (seat.side,) if seat.side else ())
        for at, seat in enumerate(seats)
        for bet in seat.bets
    ]
    if not boxes:
        raise IllegalMove("There is nobody to watch. Add a computer player in the settings.")
    round = Round(table, seats, tuple(boxes), Hand(), cards)
    each_box = [Place(box) for box in range(len(boxes))]
    hole_card = [DEALER] if table.rules.hole_card.is_dealt else []
    for place in (*each_box, DEALER, *each_box, *hole_card):
        round = _draw(round, place)
    if any(seat.side for seat in seats):
        # A side bet is paid at once, as far as the cards that lie face up decide it.
        round = pay_wagers(round, Hand((round.upcard,)))
    return _offer_insurance(round, from_box=0)


def _checked(seat: Seat) -> Seat:
    """The seat, if its bets are allowed. A side bet of nothing, or beside nothing, is dropped."""
    if seat.bets:
        check_bets(*seat.bets, chips=seat.budget)
    if seat.side and seat.side.stake and seat.bets:
        check_side(seat.side, *seat.bets, chips=seat.budget)
        return seat
    return replace(seat, side=None) if seat.side else seat


def play(round: Round, move: Move, seat: int = LONE) -> Round:
    """Make this seat's move for the hand in play."""
    if not round.is_over and round.box.seat != round.number_of(seat):
        raise IllegalMove("It is not your turn.")
    if reason := objection(round, move):
        raise IllegalMove(reason)
    mover = replace(round.seat, moves=(*round.seat.moves, move))
    seats = _swap(round.seats, round.box.seat, mover)
    latest = round.latest if mover.is_computer else ()
    return _apply(replace(round, seats=seats, latest=latest, phase=Phase.PLAY), move)


def play_computers(round: Round, strategy: Strategy | None) -> Round:
    """Play on for as long as it is a computer player's turn."""
    while not round.is_over and round.seat.is_computer:
        assert strategy, "computer players need a strategy"
        round = play(round, strategy(round.hand, round.upcard, legal_moves(round)), round.box.seat)
    return round


def _apply(round: Round, move: Move) -> Round:
    turn, hand, bet = round.turn, round.hand, round.box.bet
    match move:
        case Move.HIT:
            return _continue(_draw(round, turn))
        case Move.STAND:
            return _next_hand(round)
        case Move.DOUBLE:
            staked = hand.with_stake(bet, is_free(round.rules, hand, move))
            return _continue(_draw(_put(round, replace(staked, is_doubled=True)), turn))
        case Move.SPLIT:
            return _continue(_draw(_split(round), turn))
        case Move.SURRENDER:
            return _next_hand(_put(round, replace(hand, outcome=Outcome.SURRENDER)))
        case Move.INSURE:
            insured = replace(round.box, wagers=(*round.box.wagers, insurance_on(bet)))
            boxes = _swap(round.boxes, turn.box, insured)
            return _offer_insurance(replace(round, boxes=boxes), from_box=turn.box + 1)
        case Move.DECLINE:
            return _offer_insurance(round, from_box=turn.box + 1)
        case Move.ACE_1 | Move.ACE_11:
            return _continue(_put(round, hand.with_aces(1 if move is Move.ACE_1 else 11)))


def _split(round: Round) -> Round:
    """Part the pair in play. Its second card, and the box's later hands, move one to the right."""
    turn, latest = round.turn, list(round.latest)
    second_card = max((at for at, place in enumerate(latest) if place == turn), default=None)
    for at, place in enumerate(latest):
        if at == second_card or (place.box == turn.box and place.hand > turn.hand):
            latest[at] = Place(place.box, place.hand + 1)
    pair, is_on_the_house = round.hand, is_free(round.rules, round.hand, Move.SPLIT)
    first = replace(pair, cards=pair.cards[:1], is_split=True)
    second = Hand(pair.cards[1:], is_split=True).with_stake(round.box.bet, is_on_the_house)
    return _put(replace(round, latest=tuple(latest)), first, second)


def _offer_insurance(round: Round, from_box: int) -> Round:
    """Ask the next box that can insure. After the last, the dealer peeks."""
    if round.rules.insurance and round.upcard.is_ace:
        for box in range(from_box, len(round.boxes)):
            offer = replace(round, phase=Phase.INSURANCE, turn=Place(box))
            if offer.covers(insurance_on(offer.box.bet).stake):
                return offer
    round = replace(round, turn=FIRST_HAND)
    return _finish(round) if round.dealer.is_natural else _continue(round)


def _continue(round: Round) -> Round:
    """Carry the hand in play on to its next decision."""
    rules, hand = round.rules, round.hand
    if hand.is_natural:
        return _next_hand(round)
    if rules.aces is Aces.CHOSEN and hand.open_aces:
        if hand.is_soft:
            return replace(round, phase=Phase.ACE)
        round = _put(round, hand.with_aces(1, hand.open_aces))
    if won := won_at_once(rules, hand):
        return _next_hand(_put(round, replace(hand, outcome=won)))
    if is_done(rules, hand):
        return _next_hand(round)
    if hand.is_split_ace and legal_moves(round) == (Move.STAND,):
        return _next_hand(round)
    has_hit = len(hand.cards) > 2
    if rules.dealer_draws is DealerDraws.AFTER_EACH_HIT and has_hit and _dealer_must_draw(round):
        return _draw(round, DEALER)
    return round


def _next_hand(round: Round) -> Round:
    box, hand = round.turn
    if hand + 1 < len(round.box.hands):
        # A split hand gets its second card when its turn comes.
        turn = Place(box, hand + 1)
        return _continue(_draw(replace(round, turn=turn), turn))
    if box + 1 < len(round.boxes):
        return _continue(replace(round, turn=Place(box + 1)))
    return _finish(round)


def _finish(round: Round) -> Round:
    contested = any(hand.faces_the_dealer for box in round.boxes for hand in box.hands)
    if len(round.dealer.cards) == 1 and (contested or _dealer_natural_matters(round)):
        round = _draw(round, DEALER)
    if contested and round.rules.dealer_draws is DealerDraws.AT_THE_END:
        while _dealer_must_draw(round):
            round = _draw(round, DEALER)
    return settle(round)


def _dealer_natural_matters(round: Round) -> bool:
    """Whether it would decide a wager, beat or push a hand that has won, or return a stake."""
    returns_stakes = not natural_takes_all(round.rules)
    hands = [hand for box in round.boxes for hand in box.hands]
    natural = Hand((round.upcard, *read_cards("KS" if round.upcard.is_ace else "AS")))
    return natural.is_natural and (
        pay_wagers(round, natural) != round
        or any(hand.is_natural or won_at_once(round.rules, hand) for hand in hands)
        or any(returns_stakes and box.on_hands > box.bet for box in round.boxes)
    )


def _dealer_must_draw(round: Round) -> bool:
    dealer = round.dealer
    return dealer.total < 17 or (dealer.total == 17 and dealer.is_soft and round.rules.hits_soft_17)


def _draw(round: Round, to: Place) -> Round:
    card = round.upcoming[0]
    hand = (round.dealer if to == DEALER else round.boxes[to.box].hands[to.hand]).with_card(card)
    if card.is_ace and round.rules.aces is Aces.ELEVEN:
        hand = hand.with_aces(11)
    return replace(
        round,
        dealer=hand if to == DEALER else round.dealer,
        boxes=round.boxes if to == DEALER else _boxes_with(round, to, hand),
        upcoming=round.upcoming[1:],
        drawn=(*round.drawn, card),
        latest=(*round.latest, to),
    )


def _put(round: Round, *hands: Hand) -> Round:
    """Put these hands in the place of the one in play."""
    return replace(round, boxes=_boxes_with(round, round.turn, *hands))


def _boxes_with(round: Round, place: Place, *hands: Hand) -> tuple[Box, ...]:
    box = round.boxes[place.box]
    return _swap(round.boxes, place.box, replace(box, hands=_swap(box.hands, place.hand, *hands)))


def _swap(items: tuple[T, ...], index: int, *others: T) -> tuple[T, ...]:
    return (*items[:index], *others, *items[index + 1 :])
