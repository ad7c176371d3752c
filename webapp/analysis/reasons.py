"""Advice in words, built from the figures of the hand itself."""

from dataclasses import replace
from enum import Enum
from fractions import Fraction

from webapp.analysis.advice import Advice, recommend
from webapp.analysis.position import Counts, shoe_less
from webapp.analysis.solver.exact import move_values, ten_share
from webapp.analysis.strategy.cells import example_hands, row_of
from webapp.engine.money import in_words
from webapp.engine.payouts import natural_takes_all
from webapp.engine.round import Move
from webapp.engine.wagers import INSURANCE_PAYS

DOING = {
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
    """By the share of the bet that a move gives up."""
    return Severity.SLIP if cost < 0.02 else Severity.MISTAKE if cost < 0.1 else Severity.BLUNDER


def percent(chance: float) -> str:
    if 0 < chance < 0.005 or 0.995 <= chance < 1 - 1e-9:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{chance:.0%}"


def chips(hundredths: float) -> str:
    """An expected amount, which need not be a whole number of hundredths."""
    return "under 0.01" if 0 < hundredths < 0.5 else f"{hundredths / 100:,.2f}"


def signed(hundredths: float) -> str:
    return f"{hundredths / 100:+,.2f}".replace("-", "−") if round(hundredths) else "0.00"


def headline(advice: Advice) -> str:
    return f"{advice.chart.capitalize()}."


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
    for hand in (position.hand, *example_hands(row_of(position.hand))):
        unseen = shoe_less(position.table, (*hand.cards, position.upcard))
        usual = recommend(replace(position, hand=hand, unseen=unseen), advice.chart)
        if usual.best is usual.chart:
            text = _reason(usual)
            which = "From a full shoe" if hand is position.hand else f"With a typical {hand.total}"
            return f"{which}, {text[0].lower()}{text[1:]}"
    return "The chart goes by your total alone, and has one move for all such hands."


def _reason(advice: Advice) -> str:
    if advice.chart in (Move.INSURE, Move.DECLINE):
        position = advice.position
        never = "" if advice.by_the_count else " The chart never takes it."
        is_even = position.hand.is_natural and position.table.rules.offers_even_money
        return "Even money is insurance by another name. " * is_even + (
            f"Insurance needs more than {in_words(Fraction(1, INSURANCE_PAYS + 1))} of the unseen "
            f"cards to be ten-values, and {ten_share(position):.1%} are.{never}"
        )
    reasons = {
        Move.HIT: _for_hit,
        Move.STAND: _for_stand,
        Move.DOUBLE: _for_double,
        Move.SPLIT: _for_split,
        Move.SURRENDER: _for_surrender,
    }
    text = reasons[advice.chart](advice)
    if advice.ranked[:2] == [advice.chart, Move.SPLIT] and advice.chart is not Move.SURRENDER:
        text += " Splitting would stake twice as much, and do worse."
    return text


def short_of_chips(move: Move | None) -> str:
    """A sentence to append, if the chart's first choice took more chips than there were."""
    return f" With enough chips, the chart would {move}." if move else ""


def departure(advice: Advice, bet: int) -> str | None:
    """Where these very cards favour a move other than the chart's: which, and why."""
    if advice.best is advice.chart:
        return None
    gain = chips(bet * (advice.values[advice.best] - advice.values[advice.chart]))
    if advice.by_the_count:
        return f"The count is a guide. These very cards favour {DOING[advice.best]}, by {gain}."
    return (
        f"The chart says {advice.chart}, whatever has been dealt. These very cards favour "
        f"{DOING[advice.best]}, by {gain}: {_cause(advice)}."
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
        return "the chart goes by your total alone, and the cards that make it up tip this one"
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


def _wins_standing(advice: Advice) -> float:
    odds, total = advice.odds, advice.position.hand.total
    return odds.dealer_busts + sum(p for final, p in odds.dealer_totals.items() if final < total)


def _makes(advice: Advice, at_least: int) -> str:
    return percent(
        sum(p for total, p in advice.odds.next_totals.items() if at_least <= total <= 21)
    )


def _dealer_busts(advice: Advice) -> str:
    return f"dealer busts {percent(advice.odds.dealer_busts)} of the time"


def _for_hit(advice: Advice) -> str:
    total, busts = advice.position.hand.total, advice.odds.hit_busts
    when = "when the dealer busts, " if total <= 17 else ""
    standing = f"Standing on {total} wins only {when}{percent(_wins_standing(advice))} of the time."
    is_close = advice.values.get(Move.DOUBLE, -2) > advice.values[Move.HIT] - 0.1
    if not busts and advice.ranked[:2] == [Move.HIT, Move.DOUBLE] and (is_close or total < 12):
        enough = "not quite enough" if is_close else "not enough"
        is_at_risk = advice.odds.dealer_natural and natural_takes_all(advice.position.table.rules)
        return (
            f"No card can bust you, and the {_dealer_busts(advice)}. That is {enough} for "
            "a double, which stakes twice as much and stops at one card."
            + (" Here a dealer blackjack would take both stakes." if is_at_risk else "")
        )
    if total < 12:
        return f"{standing} No card can bust you, so a hit risks nothing."
    risk = f"busts you {percent(busts)} of the time, but" if busts else "cannot bust you, and"
    target = max(total + 1, 17)
    return f"{standing} A hit {risk} {_makes(advice, target)} of hits make {target} to 21."


def _for_stand(advice: Advice) -> str:
    total, busts = advice.position.hand.total, advice.odds.hit_busts
    if Move.HIT not in advice.position.legal:
        return f"This split ace may draw no card, and the {_dealer_busts(advice)}."
    if total < 17:
        return (
            f"The {_dealer_busts(advice)}. A hit would bust you first {percent(busts)} of the "
            "time, so leave the risk to the dealer."
        )
    wins, pushes = percent(_wins_standing(advice)), percent(advice.odds.dealer_totals[total])
    hit = f"bust you {percent(busts)}" if busts else f"improve it only {_makes(advice, total + 1)}"
    return (
        f"Your {total} wins {wins} of rounds, and pushes {pushes}. A hit would {hit} of the time."
    )


def _for_double(advice: Advice) -> str:
    return (
        f"One card makes 18 or better {_makes(advice, 18)} of the time, and the dealer busts in "
        f"{percent(advice.odds.dealer_busts)} of cases, which is worth a second stake."
    )


def _for_split(advice: Advice) -> str:
    hand, values = advice.position.hand, advice.values
    card = "an ace" if hand.cards[0].is_ace else str(hand.cards[0].points)
    unsplit = max(value for move, value in values.items() if move is not Move.SPLIT)
    does = "win more" if unsplit > 0 else "lose less" if values[Move.SPLIT] < 0 else "do better"
    return (
        f"Two hands that start from {card} {does} than one {hand.total}, even with a "
        f"second bet at stake. The {_dealer_busts(advice)}."
    )


def _for_surrender(advice: Advice) -> str:
    next_best = next(move for move in advice.ranked if move is not Move.SURRENDER)
    played, odds = advice.values[next_best], advice.odds
    playing = "Splitting, the best way to play on," if next_best is Move.SPLIT else "Playing on"
    danger = (
        f"makes blackjack in {percent(odds.dealer_natural)}"
        if odds.dealer_natural
        else f"a hit busts you in {percent(odds.hit_busts)}"
    )
    return (
        f"The {_dealer_busts(advice)}, and {danger} of cases. {playing} "
        f"{'loses' if played < 0 else 'wins'} {abs(played):.1%} of your bet on average, and giving "
        f"up loses {-advice.values[Move.SURRENDER]:.0%}."
    )
