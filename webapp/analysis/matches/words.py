"""Why a last bet is good, in a player's words."""

from webapp.analysis import reasons
from webapp.analysis.matches.last_bet import Weighed, Weighing
from webapp.engine.money import show

# A smaller gain in the chance is not worth telling.
_WORTH_TELLING = 0.015
_FIRST = "finish first"


def percent(chance: float) -> str:
    """What is left of an impossibility after rounding errors counts as none."""
    return reasons.percent(chance if chance > 1e-9 else 0)


def a_chance(chance: float) -> str:
    """As in "a 29% chance" or "an 80% chance"."""
    figure = percent(chance)
    if not figure[0].isdigit():
        return f"a chance of {figure}"
    if figure == "0%":
        return "no chance"
    return f"{'an' if figure[0] == '8' or figure in ('11%', '18%') else 'a'} {figure} chance"


def was_best(weighing: Weighing) -> bool:
    assert weighing.made
    return weighing.best.chance - weighing.made.chance < _WORTH_TELLING


def headline(weighing: Weighing) -> str:
    made, best = weighing.made, weighing.best
    if made is None:
        return f"A bet of {show(best.own.bet)} gives you {a_chance(best.chance)} to finish first."
    gave = f"Your last bet of {show(made.own.bet)} gave you {a_chance(made.chance)}."
    if was_best(weighing):
        return f"{gave} No bet would have done clearly better."
    return f"{gave} {show(best.own.bet)} would have given {percent(best.chance)}."


def reason(weighing: Weighing) -> str:
    made, best = weighing.made, weighing.best
    if best.chance < _WORTH_TELLING:
        return "The leader is too far ahead for one bet to matter much."
    if made is None or was_best(weighing):
        shown = made or best
        return f"With {show(shown.own.bet)}, {_what_it_does(shown)}."
    better, worse = _what_it_does(best), _what_it_does(made)
    if better == worse:
        rarer = "gains in the rarer results, such as a push, a blackjack or a double"
        return f"With either bet, {better}. {show(best.own.bet)} {rarer}."
    return f"With {show(best.own.bet)}, {better}. With {show(made.own.bet)}, {worse}."


def _what_it_does(weighed: Weighed) -> str:
    """Everyone plays against one dealer's hand, so most often all win or all lose."""
    (chips, bet), others = weighed.own, weighed.others
    if_they_win = max(other.chips + other.bet for other in others)
    if_they_lose = max(other.chips - other.bet for other in others)
    all_win = "everyone wins" if others[1:] else "both of you win"
    all_lose = "everyone loses" if others[1:] else "both of you lose"
    winning, losing = _place(chips + bet, if_they_win), _place(chips - bet, if_they_lose)
    if chips - bet > if_they_win:
        return "you stay ahead even if you lose and nobody else does"
    if winning and losing:
        also = "also" if winning == losing else losing
        return f"you {winning} if {all_win}, and {also} if {all_lose}"
    if winning:
        return f"you {winning} if {all_win}"
    if losing == _FIRST and chips > max(other.chips for other in others):
        return f"you stay ahead if {all_lose}"
    if losing:
        return f"you {losing} if {all_lose}"
    if 2 * bet <= chips and chips + 2 * bet > if_they_win:
        return f"a plain win is not enough if {all_win}, but a winning double is"
    if place := _place(chips + bet, if_they_lose):
        return f"you {place} if you win and {'the others lose' if others[1:] else 'they lose'}"
    return "a plain win is never enough"


def _place(own: int, best_other: int) -> str:
    return _FIRST if own > best_other else "share first place" if own == best_other else ""
