"""What the planner is asked, as its form and its address give it."""

from dataclasses import dataclass, replace
from urllib.parse import urlencode

from flask import url_for
from werkzeug.datastructures import MultiDict

from webapp.analysis.costs import ROUNDS_AN_HOUR_BESIDE, USUAL_NEIGHBOURS
from webapp.analysis.counter.ramp import FLAT, USUAL_RAMP, Ramp
from webapp.analysis.position import check_ordinary, check_table
from webapp.analysis.risk.changes import thumb_cost
from webapp.analysis.risk.plans import MOST_MISTAKES, Plan
from webapp.analysis.risk.systems import read_system
from webapp.analysis.risk.typed import read_bankroll, read_limit, read_percent, read_rounds
from webapp.analysis.risk.typed_ramps import Bets, read_spread, write_ramp
from webapp.engine.errors import BadInput, in_field
from webapp.engine.money import CHIP, read_amount
from webapp.engine.seating import MOST_NEIGHBOURS
from webapp.engine.shorthand import write_shorthand
from webapp.engine.tables import Table, choose_table
from webapp.engine.wagers import side_asked_for
from webapp.site.fields import read_number, read_plays, read_ramp_fields, read_table
from webapp.site.preparing import prepare
from webapp.site.visit import visit

DEFAULTS = {"bankroll": "500", "bet": "15", "hours": "4", "neighbours": str(USUAL_NEIGHBOURS)}
# The value of `mistakes` that stands for those of the rule of thumb. Any other is a percentage.
THUMB = "thumb"


@dataclass(frozen=True)
class PlanRequest:
    plan: Plan
    # How many others sit there. It sets the pace, even where our tables have no room for so many.
    crowd: int
    # Whether it is asked with a ramp, even a flat one.
    is_counter: bool = False

    @property
    def rounds_an_hour(self) -> int:
        return ROUNDS_AN_HOUR_BESIDE[self.crowd]

    @property
    def hours(self) -> float:
        return self.plan.rounds / self.rounds_an_hour

    @property
    def address(self) -> str:
        return f"{url_for('planner.show')}?{urlencode(self.fields)}"

    @property
    def fields(self) -> dict[str, str]:
        """The fields that ask this very question of anyone."""
        plan = self.plan
        is_thumb = plan.mistakes and plan.mistakes == thumb_cost(plan.table)
        fields = {
            "table": plan.table.name,
            "bankroll": str(plan.bankroll // CHIP),
            "bet": str(plan.bet // CHIP),
            "hours": f"{round(self.hours, 3):g}",
            "neighbours": str(self.crowd),
            "mistakes": THUMB if is_thumb else as_percent(plan.mistakes),
        }
        if plan.system:
            fields |= {"system": plan.system, "limit": str(plan.top_bet // CHIP)}
        if plan.side:
            fields |= {"side": plan.side.kind, "side_stake": str(plan.side.stake // CHIP)}
        counting = {"ramp": write_ramp(plan.ramp, plan.bet), "plays": str(plan.plays)}
        return fields | counting if self.is_counter else fields

    def about(self, plan: Plan) -> "PlanRequest":
        return replace(self, plan=plan)

    def at(self, table: Table) -> "PlanRequest":
        return self.about(replace(self.plan, table=table))


def as_percent(share: float) -> str:
    return f"{round(100 * min(share, MOST_MISTAKES), 2):g}"


def neighbours_seated(crowd: int, table: Table, ramp: Ramp) -> int:
    """How many of the crowd fit beside the ramp's boxes. A ramp that sits out keeps one."""
    room = table.most_boxes - max(ramp.boxes)
    return min(crowd, max(room, 1 if ramp.sits_out else 0))


def read_plan_request(sent: MultiDict[str, str], own_mistakes: float = 0.0) -> PlanRequest:
    """Read the planner's fields, each with a default, and get the table's chart ready."""
    fields = DEFAULTS | {"mistakes": as_percent(own_mistakes)} | sent.to_dict()
    table = _shuffled(_table(sent), fields.get("shuffle", ""))
    ramp, bet = _bets(sent, fields["bet"])
    bankroll = read_bankroll(fields["bankroll"], bet)
    crowd = read_number(MultiDict(fields), "neighbours") or 0
    if crowd > MOST_NEIGHBOURS:
        raise BadInput(f"Choose 0 to {MOST_NEIGHBOURS} other players.", "neighbours")
    side = fields.get("side")
    plan = Plan(
        table,
        bankroll,
        bet,
        rounds=read_rounds(fields["hours"], ROUNDS_AN_HOUR_BESIDE[crowd]),
        neighbours=neighbours_seated(crowd, table, ramp),
        ramp=ramp,
        plays=read_plays(sent),
        system=read_system(fields.get("system", "")),
        limit=read_limit(fields.get("limit", "")),
        side=side_asked_for(side, fields.get("side_stake", ""), bet) if side else None,
    )
    prepare(table)
    with in_field("mistakes"):
        typed = fields["mistakes"] or "0"
        cost = thumb_cost(table) if typed == THUMB else read_percent(typed, MOST_MISTAKES)
    return PlanRequest(replace(plan, mistakes=cost), crowd, is_for_a_counter(sent))


def _table(sent: MultiDict[str, str]) -> Table:
    """The table asked for. Typed rules replace the menu's, and so any fault lies with them."""
    is_counter = is_for_a_counter(sent)
    check = check_ordinary if is_counter else check_table
    if typed := sent.get("rules", "").strip():
        with in_field("rules", overrides=True):
            return check(choose_table(typed))
    return check(read_table(sent) or (visit.ordinary_table if is_counter else visit.table_to_study))


def _bets(sent: MultiDict[str, str], typed_bet: str) -> Bets:
    """The ramp and its unit. A ramp in chips sets the unit, as does a suggestion's spread."""
    with in_field("bet"):
        unit = read_amount(typed_bet)
    if not is_for_a_counter(sent):
        return Bets(FLAT, unit)
    if sent.get("suggest") and sent.get("spread", "").strip():
        _, unit = read_spread(sent["spread"], unit)
    bets = read_ramp_fields(sent, Bets(USUAL_RAMP, unit))
    # A ramp that is about to be replaced must not decide who has room at the table.
    return Bets(FLAT, bets.unit) if "suggest" in sent else bets


def is_for_a_counter(sent: MultiDict[str, str]) -> bool:
    return "ramp" in sent or "plays" in sent


@in_field("shuffle")
def _shuffled(table: Table, token: str) -> Table:
    """The table with another penetration, if one is chosen."""
    if not token:
        return table
    if not table.shorthand:
        raise BadInput(f"{table.title} has fixed rules. Choose another table.")
    usual = write_shorthand(table.rules.as_usually_cut)
    return choose_table(f"{usual} {token}")
