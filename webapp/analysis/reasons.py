"""Advice in words, built from the figures of the hand itself."""

from dataclasses import replace
from enum import Enum
from fractions import Fraction

from webapp.analysis.advice import Advice, recommend
from webapp.analysis.position import Counts, shoe_less
from webapp.analysis.solver.exact import move_values, ten_share
from webapp.analysis.solver.payoffs import payoffs_of
from webapp.analysis.strategy.cells import example_hands, row_of
from webapp.analysis.why import why
from webapp.engine.hands import Hand
from webapp.engine.legal import INSURANCE_MOVES, name_of
from webapp.engine.money import in_words
from webapp.engine.round import Move
from webapp.engine.wagers import INSURANCE_PAYS

_DOING = {
    "rescue": "rescuing",
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}
# Indices into a count of cards.
_GROUPS = {
    "ten-values": range(9, 10),
    "twos and threes": range(1, 3),
    "fours to sixes": range(3, 6),
    "sevens to nines": range(6, 9),
    "aces": range(1),
}


class Severity(Enum):
    SLIP = "a small mistake"
    MISTAKE = "a mistake"
    BLUNDER = "a big mistake"


def severity(cost: float) -> Severity:
    """How bad a mistake is, by the share of the bet that it gives up."""
    return Severity.SLIP if cost < 0.02 else Severity.MISTAKE if cost < 0.1 else Severity.BLUNDER


def doing(move: Move, hand: Hand) -> str:
    return _DOING[name_of(move, hand)]


def chips(hundredths: float) -> str:
    """An expected amount, which need not be a whole number of hundredths."""
    return "under 0.01" if 0 < hundredths < 0.5 else f"{hundredths / 100:,.2f}"


def signed_chips(hundredths: float) -> str:
    """An expected gain or loss, always to two decimal places: `+0.44`, `−5.00`."""
    return f"{hundredths / 100:+,.2f}".replace("-", "−") if round(hundredths) else "0.00"


def headline(advice: Advice) -> str:
    return f"{advice.name(advice.chart).capitalize()}."


def reason(advice: Advice) -> str:
    """Why the coach plays as it does here."""
    text = _reason(advice) if advice.best is advice.chart else _usual_reason(advice)
    return f"{advice.by_the_count} {text}{short_of_chips(advice.with_more_chips)}".lstrip()


def _usual_reason(advice: Advice) -> str:
    """The reason from a full shoe, for this hand or else for a typical one of its total.

    It is for when these very cards favour another move, and would argue against the advice.
    """
    position = advice.position
    if advice.by_the_count:
        return "That is the best move on average at this count."
    own = position.hand
    # Where the number of cards counts, two of them say nothing of a longer hand.
    is_alike = len(own.cards) == 2 or not payoffs_of(position.table.rules).size_matters
    examples = example_hands(row_of(own)) if is_alike else []
    others = [replace(own, cards=each.cards) for each in examples]
    for hand in (own, *others):
        unseen = shoe_less(position.table, (*hand.cards, position.upcard))
        usual = recommend(replace(position, hand=hand, unseen=unseen, gone=()), advice.chart)
        if usual.best is usual.chart:
            text = _reason(usual)
            which = "From a full shoe" if hand is position.hand else f"With a typical {hand.total}"
            return f"{which}, {text[0].lower()}{text[1:]}"
    return "The chart goes by your total alone, and has one move for all such hands."


def _reason(advice: Advice) -> str:
    return _about_insurance(advice) if advice.chart in INSURANCE_MOVES else why(advice)


def _about_insurance(advice: Advice) -> str:
    position, needed = advice.position, in_words(Fraction(1, INSURANCE_PAYS + 1))
    is_even_money = position.hand.is_natural and position.table.rules.offers_even_money
    even_money = "Even money is the same as insurance. " if is_even_money else ""
    never = "" if advice.by_the_count else " The chart never takes it."
    return (
        f"{even_money}Insurance needs more than {needed} of the unseen cards to be ten-values, "
        f"and {ten_share(position):.1%} are.{never}"
    )


def short_of_chips(move: Move | None) -> str:
    """A sentence to append, if the chart's first choice took more chips than there were."""
    return f" With enough chips, the chart would {move}." if move else ""


def departure(advice: Advice, bet: int) -> str | None:
    """Where these very cards favour a move other than the chart's: which, and why."""
    if advice.best is advice.chart:
        return None
    gain = chips(bet * (advice.values[advice.best] - advice.values[advice.chart]))
    best = doing(advice.best, advice.position.hand)
    if advice.by_the_count:
        return f"The count is a guide. These very cards favour {best}, by {gain}."
    return (
        f"The chart says {advice.name(advice.chart)}, whatever has been dealt. These very cards "
        f"favour {best}, by {gain}: {_cause(advice)}."
    )


def _cause(advice: Advice) -> str:
    """Name the cards whose surplus or lack does most to put the best move ahead."""
    position = advice.position
    unseen, full = position.unseen, shoe_less(position.table, ())

    def lead(cards: Counts) -> float:
        values = move_values(replace(position, unseen=cards))
        return values[advice.best] - values[advice.chart]

    def restored(group: range) -> Counts:
        others = [card for card in range(10) if card not in group]
        scale = sum(unseen[card] for card in others) / sum(full[card] for card in others)
        return tuple(max(round(full[c] * scale), 1) if c in group else unseen[c] for c in range(10))

    if lead(shoe_less(position.table, (*position.hand.cards, position.upcard))) > 0:
        return "the chart sees only your total, and here the cards that make it up matter"
    leads = {name: lead(restored(group)) for name, group in _GROUPS.items()}
    name = min(leads, key=leads.__getitem__)
    now, usual = (
        f"{sum(cards[c] for c in _GROUPS[name]) / sum(cards):.1%}" for cards in (unseen, full)
    )
    if now == usual or leads[name] >= advice.values[advice.best] - advice.values[advice.chart]:
        return "it is a close call, and no one kind of card decides it"
    return f"{name} are {now} of what is unseen, against {usual} of a full shoe"


def thumb(advice: Advice, bet: int) -> str | None:
    move = advice.rule_of_thumb
    if move is None:
        return None
    cost = advice.cost(move)
    ending = f", which would cost {chips(bet * cost)} here." if cost else "."
    return f"A rule of thumb, for beginners: {move}{ending}"
