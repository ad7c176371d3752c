"""What the planner adds for a counter: their wishes for a suggested ramp."""

from dataclasses import replace

from werkzeug.datastructures import MultiDict

from webapp.analysis.counter.ramp import Ramp
from webapp.analysis.risk.long_run import Wishes, suggest
from webapp.analysis.risk.plans import Plan
from webapp.analysis.risk.typed import read_percent
from webapp.analysis.risk.typed_ramps import read_spread
from webapp.engine.errors import BadInput, in_field
from webapp.engine.money import CHIP
from webapp.site.fields import read_switch

# The greatest risk of ruin that passes the step of the counter's path.
BEARABLE_RISK = 0.2
_USUAL_RISK, _USUAL_SPREAD = "5", "12"


def read_wishes(fields: MultiDict[str, str]) -> Wishes:
    with in_field("risk"):
        risk = read_percent(fields.get("risk", "").strip() or _USUAL_RISK, most=0.5, least=0.0001)
    spread, _ = read_spread(fields.get("spread", "").strip() or _USUAL_SPREAD, CHIP)
    ticks = [read_switch(fields, name, False) for name in ("sit_out", "two_boxes")]
    return Wishes(round(risk, 6), spread, *ticks)


def write_wishes(wishes: Wishes) -> dict[str, str]:
    ticks = {"sit_out": wishes.sits_out, "two_boxes": wishes.takes_two_boxes}
    fields = {"risk": f"{100 * wishes.risk:g}%", "spread": str(wishes.spread)}
    return fields | dict.fromkeys(filter(ticks.get, ticks), "on")


def covering(wishes: Wishes, ramp: Ramp) -> Wishes:
    """The wishes, changed to allow a typed ramp, which may be steeper or may sit out."""
    spread = max(wishes.spread, round(ramp.top.total))
    return replace(wishes, spread=spread, sits_out=ramp.sits_out, takes_two_boxes=2 in ramp.boxes)


def ramp_for(plan: Plan, wishes: Wishes) -> Ramp | None:
    """Suggest a ramp, or None if none within these wishes beats the game. This is heavy work."""
    return suggest(plan.counts, plan.units, wishes)


def with_room_for(wishes: Wishes, plan: Plan) -> Plan:
    """The plan, with no more neighbours than leave room for the boxes that are wished for."""
    room = plan.table.most_boxes - 1 - wishes.takes_two_boxes
    if wishes.sits_out and not plan.neighbours:
        raise BadInput("To sit out, you need another player at the table.", "neighbours")
    if room < wishes.sits_out:
        raise BadInput("This table has no room for a second box.", "two_boxes")
    return replace(plan, neighbours=min(plan.neighbours, room))
