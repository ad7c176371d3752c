"""Dealing and playing: pure functions from one round to the next."""

from dataclasses import replace

from webapp.engine.cards import Cards
from webapp.engine.errors import IllegalMove
from webapp.engine.hands import Hand, Outcome
from webapp.engine.legal import legal_moves, objection
from webapp.engine.money import check_bet
from webapp.engine.round import DEALER, Move, Phase, Round
from webapp.engine.rules import Aces, DealerDraws, HoleCard
from webapp.engine.settlement import settle
from webapp.engine.tables import Table


def deal(table: Table, bet: int, cards: Cards, chips: int | None = None) -> Round:
    """Take the stake and deal from `cards`. A table without chips ignores the bet."""
    rules = table.rules
    if rules.for_chips:
        check_bet(bet, chips)
    else:
        bet = 0
    round = _stake(Round(table, bet, chips, cards, (Hand(stake=bet),), Hand()), bet)
    round = _draw(_draw(_draw(round, 0), DEALER), 0)
    if rules.hole_card is not HoleCard.NONE:
        round = _draw(round, DEALER)
    if rules.insurance and round.dealer.cards[0].is_ace and round.covers(bet // 2):
        return replace(round, phase=Phase.INSURANCE)
    return _open(round)


def play(round: Round, move: Move) -> Round:
    if reason := objection(round, move):
        raise IllegalMove(reason)
    round = replace(round, moves=(*round.moves, move), latest=(), phase=Phase.PLAY)
    hand, bet = round.hand, round.bet
    match move:
        case Move.HIT:
            return _continue(_draw(round, round.active))
        case Move.STAND:
            return _next_hand(round)
        case Move.DOUBLE:
            round = _put(_stake(round, bet), replace(hand, stake=2 * bet, is_doubled=True))
            return _next_hand(_draw(round, round.active))
        case Move.SPLIT:
            halves = [Hand((card,), bet, is_split=True) for card in hand.cards]
            return _continue(_draw(_put(_stake(round, bet), *halves), round.active))
        case Move.SURRENDER:
            return _finish(_put(round, replace(hand, outcome=Outcome.SURRENDER)))
        case Move.INSURE:
            return _open(replace(_stake(round, bet // 2), insurance=bet // 2))
        case Move.DECLINE:
            return _open(round)
        case Move.ACE_1 | Move.ACE_11:
            return _continue(_put(round, hand.with_aces(1 if move is Move.ACE_1 else 11)))


def _open(round: Round) -> Round:
    """The dealer peeks, and a natural on either side ends the round."""
    if round.hand.is_natural or round.dealer.is_natural:
        return _finish(round)
    return _continue(round)


def _continue(round: Round) -> Round:
    """Carry the hand in play on to the player's next decision."""
    rules, hand = round.rules, round.hand
    if rules.aces is Aces.CHOSEN and hand.open_aces:
        if hand.is_soft:
            return replace(round, phase=Phase.ACE)
        round = _put(round, hand.with_aces(1, hand.open_aces))
    if hand.is_bust or (hand.total == 21 and rules.stands_at_21):
        return _next_hand(round)
    if hand.is_split_ace and Move.SPLIT not in legal_moves(round):
        return _next_hand(round)
    has_hit = len(hand.cards) > 2
    if rules.dealer_draws is DealerDraws.AFTER_EACH_HIT and has_hit and _dealer_must_draw(round):
        return _draw(round, DEALER)
    return round


def _next_hand(round: Round) -> Round:
    following = round.active + 1
    if following == len(round.hands):
        return _finish(round)
    return _continue(_draw(replace(round, active=following), following))


def _finish(round: Round) -> Round:
    contested = any(not (h.is_bust or h.is_natural or h.outcome) for h in round.hands)
    if len(round.dealer.cards) == 1 and (contested or _dealer_natural_matters(round)):
        round = _draw(round, DEALER)
    if contested and round.rules.dealer_draws is DealerDraws.AT_THE_END:
        while _dealer_must_draw(round):
            round = _draw(round, DEALER)
    return settle(round)


def _dealer_natural_matters(round: Round) -> bool:
    could_be_one = round.dealer.cards[0].points in (1, 10)
    return round.insurance > 0 or (round.hand.is_natural and could_be_one)


def _dealer_must_draw(round: Round) -> bool:
    dealer = round.dealer
    return dealer.total < 17 or (dealer.total == 17 and dealer.is_soft and round.rules.hits_soft_17)


def _draw(round: Round, to: int) -> Round:
    card = round.upcoming[0]
    hand = (round.dealer if to == DEALER else round.hands[to]).with_card(card)
    if card.is_ace and round.rules.aces is Aces.ELEVEN:
        hand = hand.with_aces(11)
    return replace(
        round,
        dealer=hand if to == DEALER else round.dealer,
        hands=tuple([hand if index == to else other for index, other in enumerate(round.hands)]),
        upcoming=round.upcoming[1:],
        drawn=(*round.drawn, card),
        latest=(*round.latest, to),
    )


def _put(round: Round, *hands: Hand) -> Round:
    """Put these hands in the place of the one in play."""
    before, after = round.hands[: round.active], round.hands[round.active + 1 :]
    return replace(round, hands=(*before, *hands, *after))


def _stake(round: Round, amount: int) -> Round:
    return round if round.chips is None else replace(round, chips=round.chips - amount)
