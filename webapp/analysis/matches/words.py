"""Why a last bet is good, in a player's words."""

from webapp.analysis.matches.last_bet import Weighed, Weighing
from webapp.engine.money import show

# A smaller gain in the chance is not worth telling.
_WORTH_TELLING = 0.015


def percent(chance: float) -> str:
    """It never rounds a chance to none, or to certainty."""
    if chance < 1e-9 or chance > 1 - 1e-9:
        return f"{abs(chance):.0%}"
    return "under 1%" if chance < 0.005 else "over 99%" if chance > 0.995 else f"{chance:.0%}"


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
    is_highest, is_left_ahead = chips + bet > if_they_win, chips - bet > if_they_lose
    they = "everyone" if others[1:] else "both of you"
    win, lose = ("wins", "loses") if others[1:] else ("win", "lose")
    if chips - bet > if_they_win:
        return "you stay ahead even if you lose and nobody else does"
    if is_highest and is_left_ahead:
        return f"you finish first if {they} {win}, and also if {they} {lose}"
    if is_highest:
        return f"you finish first if {they} {win}"
    if is_left_ahead:
        stays = "stay" if chips > max(other.chips for other in others) else "end up"
        return f"you {stays} ahead if {they} {lose}"
    if 2 * bet <= chips and chips + 2 * bet > if_they_win:
        return f"it takes a winning double or split to finish first if {they} {win}"
    if chips + bet > if_they_lose:
        return "you need to win while the leader does not"
    return "even a plain win is not enough to finish first"
