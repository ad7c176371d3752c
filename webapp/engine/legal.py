"""Which moves are legal, and why the others are not. "May I?" and "do it" share this one check."""

from dataclasses import replace

from webapp.engine.hands import Hand
from webapp.engine.money import show
from webapp.engine.payouts import won_at_once
from webapp.engine.round import Move, Phase, Round
from webapp.engine.rules import Doubling, Rules, Surrender

INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)
_MOVES_OF = {
    Phase.INSURANCE: INSURANCE_MOVES,
    Phase.ACE: (Move.ACE_1, Move.ACE_11),
    Phase.PLAY: (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER),
    Phase.OVER: (),
}
_WAITING_FOR = {
    Phase.INSURANCE: "Take or decline insurance first.",
    Phase.ACE: "Count the ace as 1 or 11 first.",
    Phase.OVER: "This round is over.",
}
_ONE_CARD_ONLY = "A split ace gets one card only."
_AFTER_A_DOUBLE = "After a double you can only stand, or rescue the second stake."


def legal_moves(round: Round) -> tuple[Move, ...]:
    return tuple([move for move in _MOVES_OF[round.phase] if objection(round, move) is None])


def unaffordable_moves(round: Round) -> tuple[Move, ...]:
    """The moves that only a lack of chips forbids."""
    if round.covers(round.box.bet):
        return ()
    legal = legal_moves(round)
    unlimited = replace(round, seats=tuple(replace(seat, budget=None) for seat in round.seats))
    return tuple([move for move in legal_moves(unlimited) if move not in legal])


def table_moves(rules: Rules, phase: Phase = Phase.PLAY) -> tuple[Move, ...]:
    """The moves that this table ever allows in this phase."""
    return tuple([move for move in _MOVES_OF[phase] if _table_has(rules, move)])


def is_free(rules: Rules, hand: Hand, move: Move) -> bool:
    """Whether the house puts up the stake for this double or split."""
    if not rules.free_bets or len(hand.cards) != 2:
        return False
    if move is Move.SPLIT:
        return hand.is_pair and hand.cards[0].points != 10
    return move is Move.DOUBLE and 9 <= hand.total <= 11


def is_done(rules: Rules, hand: Hand) -> bool:
    """Whether a hand has no decision left."""
    if hand.is_bust or (hand.is_doubled and not rules.rescue):
        return True
    return (hand.total == 21 and rules.stands_at_21) or won_at_once(rules, hand) is not None


def name_of(move: Move, hand: Hand) -> str:
    """What players call a move. To surrender a doubled hand is a rescue."""
    return "rescue" if move is Move.SURRENDER and hand.is_doubled else move.value


def objection(round: Round, move: Move) -> str | None:
    """The reason why this move is illegal now, or None."""
    if move not in _MOVES_OF[round.phase]:
        if round.phase in _WAITING_FOR:
            return _WAITING_FOR[round.phase]
        if move in _MOVES_OF[Phase.ACE]:
            return "There is no ace to choose a value for."
        return "Insurance is not on offer now."
    if not _table_has(round.rules, move):
        return f"You cannot {move} at this table."
    if round.phase is Phase.PLAY and round.hand.is_doubled:
        return None if move in (Move.STAND, Move.SURRENDER) else _AFTER_A_DOUBLE
    match move:
        case Move.HIT if round.hand.is_split_ace and not round.rules.hit_split_aces:
            return _ONE_CARD_ONLY
        case Move.DOUBLE:
            return _against_double(round) or _against_stake(round, move)
        case Move.SPLIT:
            return _against_split(round) or _against_stake(round, move)
        case Move.SURRENDER:
            return _against_surrender(round)
    return None


def _table_has(rules: Rules, move: Move) -> bool:
    match move:
        case Move.DOUBLE:
            return rules.doubling is not Doubling.NEVER
        case Move.SPLIT:
            return rules.most_hands > 1
        case Move.SURRENDER:
            return rules.surrender is not Surrender.NONE or rules.rescue
    return True


def _against_double(round: Round) -> str | None:
    hand, rules = round.hand, round.rules
    if len(hand.cards) > 2 and not rules.doubles_any_hand:
        return "You can double only on a hand’s first two cards."
    if hand.is_split_ace and not rules.doubles_any_hand:
        return "A split ace cannot be doubled." if rules.hit_split_aces else _ONE_CARD_ONLY
    if hand.is_split and not rules.double_after_split:
        return "This table does not allow a double after a split."
    if not rules.doubling.allows(hand.total):
        totals = "9, 10" if rules.doubling is Doubling.NINE_TO_ELEVEN else "10"
        return f"This table allows a double only on hard {totals} or 11."
    return None


def _against_split(round: Round) -> str | None:
    if not round.hand.is_pair:
        return "You can split only two cards of equal value."
    if len(round.box.hands) >= round.rules.most_hands:
        return f"This table allows at most {round.rules.most_hands} hands."
    if round.hand.is_split_ace and not round.rules.resplit_aces:
        return "This table does not allow aces to be split again."
    return None


def _against_surrender(round: Round) -> str | None:
    if round.rules.surrender is Surrender.NONE:
        return "You can give up only a doubled hand at this table."
    if round.hand.is_split or len(round.hand.cards) > 2:
        or_rescue = ", or after a double" * round.rules.rescue
        return f"You can surrender only on the two cards that you were dealt{or_rescue}."
    if round.rules.surrender is Surrender.EARLY_BUT_NOT_ACE and round.upcard.is_ace:
        return "This table does not allow surrender against an ace."
    return None


def _against_stake(round: Round, move: Move) -> str | None:
    if round.covers(round.box.bet) or is_free(round.rules, round.hand, move):
        return None
    return f"To {move} takes another {show(round.box.bet)}, and you do not have enough chips."
