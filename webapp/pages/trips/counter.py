"""What the planner adds for a counter: a suggested ramp, and the long run."""

from dataclasses import dataclass, replace

from werkzeug.datastructures import MultiDict

from webapp.analysis.counter.hilo import MOST_UNITS, Ramp
from webapp.analysis.risk.long_run import suggest
from webapp.analysis.risk.plans import Plan
from webapp.engine.errors import BadInput
from webapp.site.fields import read_number

# The risks of ruin to choose from, in percent.
RISKS = (1, 2, 5, 10, 20)
_USUAL_RISK, _USUAL_SPREAD = 5, 12


@dataclass(frozen=True)
class Wishes:
    """The most that a counter will risk, in percent, and bet, in units."""

    risk: int
    spread: int

    @property
    def bearable_risk(self) -> int:
        """The most that passes the step of the counter's path."""
        return min(self.risk, RISKS[-1])

    def ramp_for(self, plan: Plan) -> Ramp | None:
        """None if the game cannot be beaten with this spread. This is heavy work."""
        return suggest(plan.counts, plan.units, self.spread, self.risk / 100)

    def covering(self, plan: Plan) -> "Wishes":
        """A ramp that was typed may be steeper than the spread."""
        return replace(self, spread=max(self.spread, round(max(plan.ramp))))


def read_wishes(fields: MultiDict[str, str]) -> Wishes:
    risk, spread = (
        read_number(fields, "risk", "percent"),
        read_number(fields, "spread", "whole units"),
    )
    wishes = Wishes(
        _USUAL_RISK if risk is None else risk, _USUAL_SPREAD if spread is None else spread
    )
    if not 1 <= wishes.risk <= 50:
        raise BadInput("Choose a risk of 1 to 50 percent.", "risk")
    if not 1 <= wishes.spread <= MOST_UNITS:
        raise BadInput(f"The greatest spread is 1 to {MOST_UNITS} units.", "spread")
    return wishes
