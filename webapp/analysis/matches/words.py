"""Why a last bet is good, in a player's words."""

from typing import NamedTuple

from webapp.analysis import why
from webapp.analysis.matches.last_bet import Weighed, Weighing
from webapp.engine.money import show

# A smaller gain in the chance is not worth telling.
_WORTH_TELLING = 0.015
_RARER = "the rarer results, such as a push, a blackjack or a double"


def percent(chance: float) -> str:
    """A chance as a percentage. One that is only a rounding error counts as 0."""
    return why.percent(chance if chance > 1e-9 else 0)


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
        return f"{gave} No other bet was clearly better."
    return f"{gave} {show(best.own.bet)} would have given {percent(best.chance)}."


class _Case(NamedTuple):
    """One way for the round to go, and the chips that it leaves."""

    words: str
    own: int
    best_other: int

    @property
    def place(self) -> str:
        """How the seat finishes, in words. It is empty if the seat is beaten."""
        if self.own == self.best_other:
            return "share first place"
        return "finish first" if self.own > self.best_other else ""

    @property
    def told(self) -> str:
        return self.told_with(f"if {self.words}")

    def told_with(self, condition: str) -> str:
        chips = f"{show(self.own)} against {show(self.best_other)}"
        return f"you {self.place or 'fall behind'} {condition} ({chips})"


def reason(weighing: Weighing) -> str:
    made, best = weighing.made, weighing.best
    if best.chance < _WORTH_TELLING:
        return "The leader is too far ahead for one bet to matter much."
    if made is None or was_best(weighing):
        shown = made or best
        return f"With {show(shown.own.bet)}, {_what_it_does(shown)}."
    merit = _what_it_does(best)
    better = f"With {show(best.own.bet)}, {merit}."
    for with_best, with_made in zip(_cases(best), _cases(made), strict=True):
        if with_best.own > with_best.best_other and with_made.own <= with_made.best_other:
            is_named = merit == with_best.told
            worse = with_made.told_with("in that case") if is_named else with_made.told
            return f"{better} With {show(made.own.bet)}, {worse}."
    return f"{better} It does better than {show(made.own.bet)} after {_RARER}."


def _cases(weighed: Weighed) -> tuple[_Case, _Case, _Case]:
    """The main ways for the round to go. Against one dealer, most often all win or all lose."""
    (chips, bet), others = weighed.own, weighed.others
    if_they_win = max(other.chips + other.bet for other in others)
    if_they_lose = max(other.chips - other.bet for other in others)
    return (
        _Case("everyone beats the dealer", chips + bet, if_they_win),
        _Case("everyone loses", chips - bet, if_they_lose),
        _Case("you win and the others lose", chips + bet, if_they_lose),
    )


def _what_it_does(weighed: Weighed) -> str:
    (chips, bet), (all_win, all_lose, alone) = weighed.own, _cases(weighed)
    if all_lose.own > all_win.best_other:
        return "you stay ahead even if you lose and nobody else does"
    if all_win.place and all_lose.place:
        also = "also" if all_win.place == all_lose.place else all_lose.place
        return f"you {all_win.place} if {all_win.words}, and {also} if {all_lose.words}"
    if all_win.place or all_lose.place:
        return (all_win if all_win.place else all_lose).told
    if 2 * bet <= chips and chips + 2 * bet > all_win.best_other:
        return "you finish first if you double and everyone beats the dealer"
    return alone.told if alone.place else "you need more than a plain win"
