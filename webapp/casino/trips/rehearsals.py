"""Rehearsing a planned trip. It touches no chips, history or ranking, and gives no advice.

As in the forecast, every double and split is covered, and less than one bet is broke.
"""

import math
from dataclasses import dataclass, field, replace
from operator import itemgetter

from webapp.analysis.grading import Decision, grade
from webapp.analysis.risk.plans import Plan
from webapp.analysis.strategy import charts
from webapp.casino.drills import repetition
from webapp.casino.errors import OutOfDate
from webapp.casino.people.rows import PlayerRow, Stepped
from webapp.casino.saved import SavedGame
from webapp.casino.store import schema
from webapp.casino.store.database import Transaction
from webapp.chance import new_secret
from webapp.engine.cards import Cards
from webapp.engine.errors import IllegalMove
from webapp.engine.game import Change, Game, new_game
from webapp.engine.purse import Purse
from webapp.engine.record import Record, read_seat, write_round, write_seat
from webapp.engine.round import Move
from webapp.engine.seating import Seating
from webapp.engine.tables import find_table
from webapp.engine.view import view_game

_MOST_POINTS = 160


@dataclass(frozen=True, slots=True)
class Habit:
    """The mistakes against one rule: where the last was made, how many, and their cost."""

    topic: str
    times: int = 0
    cost: float = 0.0


@dataclass(frozen=True, slots=True)
class Rehearsal:
    """These field names are a stored format."""

    bankroll: int
    bet: int
    rounds: int
    neighbours: int
    # The planner's number of other players, which sets the pace.
    crowd: int
    seat: Record
    round: Record | None = None
    played: int = 0
    net: int = 0
    # The net result after some of the rounds, by their number. The best and the worst are there.
    path: tuple[tuple[int, int], ...] = ()
    decisions: int = 0
    # By the sentence that they went against.
    habits: dict[str, Habit] = field(default_factory=dict)
    has_left: bool = False
    # The planner's, for the way back to it. The rehearsal's own forecast has none.
    planned_mistakes: float = 0.0

    @property
    def plan(self) -> Plan:
        table = find_table(self.seat["rules"])
        return Plan(table, self.bankroll, self.bet, self.rounds, self.neighbours)

    def is_of(self, plan: Plan) -> bool:
        return self.plan == Plan(plan.table, plan.bankroll, plan.bet, plan.rounds, plan.neighbours)

    @property
    def game(self) -> Game:
        return read_seat(self.seat, self.round)[0]

    @property
    def is_broke(self) -> bool:
        return self.bankroll + self.net < self.bet

    @property
    def has_rounds_left(self) -> bool:
        return self.played < self.rounds and not self.is_broke

    @property
    def can_go_on(self) -> bool:
        return self.has_rounds_left or not self.has_left

    @property
    def cost(self) -> float:
        return sum(habit.cost for habit in self.habits.values())


@dataclass(frozen=True, slots=True)
class Rehearsing(Stepped):
    latest: Rehearsal | None = None


row = PlayerRow(schema.rehearsals, Rehearsing)


def start(db: Transaction, saved: SavedGame, plan: Plan, crowd: int, replaces: int | None) -> None:
    """Begin an evening, or go on with the same one, even if it was ended early.

    A rehearsal with rounds played is given up only if `replaces` is its present step.
    """
    seat = write_seat(new_game(plan.table, new_secret()), Purse())
    new = Rehearsal(plan.bankroll, plan.bet, plan.rounds, plan.neighbours, crowd, seat)
    new = replace(new, planned_mistakes=plan.mistakes)
    player = saved.lock()
    state = row.load(db, player)
    old = state.latest
    if old and replaces != state.step:
        if old.is_of(plan) and old.can_go_on:
            new = replace(old, has_left=False)
        elif old.played:
            raise OutOfDate
    if new == old:
        return
    row.save(db, player, replace(state, latest=new))


def open_rehearsal(db: Transaction, saved: SavedGame, step: int | None) -> Rehearsal:
    rehearsal = row.load_at(db, saved.player, step).latest
    if rehearsal is None or rehearsal.has_left:
        raise OutOfDate
    return rehearsal


def deal(
    db: Transaction, saved: SavedGame, step: int | None, rehearsal: Rehearsal, stacked: Cards = ()
) -> None:
    if not rehearsal.has_rounds_left:
        raise IllegalMove("The evening is over.")
    seating = Seating(1, rehearsal.neighbours)
    change = rehearsal.game.deal(
        rehearsal.bet, None, new_secret(), "", stacked, seating, charts.by_the_chart
    )
    _save(db, saved, step, _after(rehearsal, change))


def move(
    db: Transaction, saved: SavedGame, step: int | None, rehearsal: Rehearsal, move: Move
) -> None:
    game = rehearsal.game
    change = game.move(move, new_secret(), charts.by_the_chart)
    decision = grade(view_game(game), move)
    _save(db, saved, step, _after(_graded(rehearsal, decision), change))
    if decision.cost:
        missed = repetition.missed(decision.cards, game.table.code)
        repetition.save(db, saved.lock(), decision.topic, missed)


def leave(db: Transaction, saved: SavedGame, step: int | None, rehearsal: Rehearsal) -> None:
    if rehearsal.game.in_round:
        raise IllegalMove("Finish this round before you leave.")
    _save(db, saved, step, replace(rehearsal, has_left=True))


def _graded(rehearsal: Rehearsal, decision: Decision) -> Rehearsal:
    habits = dict(rehearsal.habits)
    if decision.cost:
        old = habits.get(decision.rule, Habit(decision.topic))
        habits[decision.rule] = Habit(decision.topic, old.times + 1, old.cost + decision.cost)
    return replace(rehearsal, decisions=rehearsal.decisions + 1, habits=habits)


def _after(rehearsal: Rehearsal, change: Change) -> Rehearsal:
    assert change.game.round
    seat, round = write_seat(change.game, Purse()), write_round(change.game.round)
    if not change.finished:
        return replace(rehearsal, seat=seat, round=round)
    played, net = rehearsal.played + 1, rehearsal.net + change.finished.net
    points, gap = (*rehearsal.path, (played, net)), math.ceil(rehearsal.rounds / _MOST_POINTS)
    extremes = min(points, key=itemgetter(1)), max(points, key=itemgetter(1))
    path = tuple(point for point in points if point[0] % gap == 0 or point in extremes)
    return replace(rehearsal, seat=seat, round=round, played=played, net=net, path=path)


def _save(db: Transaction, saved: SavedGame, step: int | None, rehearsal: Rehearsal) -> None:
    player = saved.lock()
    row.save(db, player, replace(row.load_at(db, player, step), latest=rehearsal))
