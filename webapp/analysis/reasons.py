"""Advice in words, built from the figures of the hand itself."""

from webapp.analysis.advice import Advice
from webapp.analysis.exact import ten_share
from webapp.analysis.position import shoe_less
from webapp.engine.round import Move

DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}


def percent(chance: float) -> str:
    if 0 < chance < 0.005 or 0.995 <= chance < 1 - 1e-9:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{chance:.0%}"


def chips(hundredths: float) -> str:
    """An expected amount, which need not be a whole number of hundredths."""
    return "under 0.01" if 0 < hundredths < 0.5 else f"{hundredths / 100:,.2f}"


def signed(hundredths: float) -> str:
    return f"{hundredths / 100:+,.2f}".replace("-", "−") if round(hundredths) else "0.00"


def reason(advice: Advice) -> str:
    """Why the chart plays as it does here."""
    if advice.chart is Move.DECLINE:
        return (
            f"Insurance needs more than a third of the unseen cards to be ten-values, and "
            f"{ten_share(advice.position):.1%} are. The chart never takes it."
        )
    reasons = {
        Move.HIT: _for_hit,
        Move.STAND: _for_stand,
        Move.DOUBLE: _for_double,
        Move.SPLIT: _for_split,
        Move.SURRENDER: _for_surrender,
    }
    return reasons[advice.chart](advice)


def departure(advice: Advice, bet: int) -> str | None:
    """Where these very cards favour a move other than the chart's: which, and why."""
    if advice.best is advice.chart:
        return None
    unseen, full = advice.position.unseen, shoe_less(advice.position.table, ())
    gain = chips(bet * (advice.values[advice.best] - advice.values[advice.chart]))
    groups = {
        "ten-values": slice(9, 10),
        "twos to sixes": slice(1, 6),
        "sevens to nines": slice(6, 9),
    }
    shares = {
        name: (sum(unseen[cards]) / sum(unseen), sum(full[cards]) / sum(full))
        for name, cards in groups.items()
    }
    most_changed = max(shares, key=lambda name: abs(shares[name][0] - shares[name][1]))
    name = "ten-values" if advice.best is Move.INSURE else most_changed
    return (
        f"The cards already seen favour {DOING[advice.best]} instead, by {gain}: {name} are "
        f"{shares[name][0]:.1%} of what is unseen, against {shares[name][1]:.1%} of a full shoe."
    )


def thumb(advice: Advice, bet: int) -> str | None:
    move = advice.rule_of_thumb
    if move is None:
        return None
    cost = advice.cost(move)
    return f"{move}" + (f", which would cost {chips(bet * cost)} here." if cost else ".")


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
        f"{percent(advice.odds.dealer_busts)} of cases. You are the favourite, so bet more."
    )


def _for_split(advice: Advice) -> str:
    hand, values = advice.position.hand, advice.values
    card = "an ace" if hand.cards[0].is_ace else str(hand.cards[0].points)
    unsplit = max(value for move, value in values.items() if move is not Move.SPLIT)
    does = "win more" if unsplit > 0 else "lose less" if values[Move.SPLIT] < 0 else "do better"
    lead = "usually " if advice.best is not Move.SPLIT else ""
    return (
        f"Two hands that start from {card} {lead}{does} than one {hand.total}, even with a "
        f"second bet at stake. The {_dealer_busts(advice)}."
    )


def _for_surrender(advice: Advice) -> str:
    played = max(value for move, value in advice.values.items() if move is not Move.SURRENDER)
    return (
        f"The {_dealer_busts(advice)}, and a hit busts you in {percent(advice.odds.hit_busts)} of "
        f"cases. Played on, this hand loses {-played:.1%} of your bet on average; surrender, 50%."
    )
