"""Rehearsing a planned trip. It touches no chips, history or ranking, and gives no advice.

As in the forecast, every double and split is covered, and less than one bet is broke.
"""

import math
from collections import Counter
from dataclasses import dataclass, field, replace
from operator import itemgetter

from webapp.analysis.counter.calls import Placed
from webapp.analysis.counter.hilo import count_of
from webapp.analysis.counter.plays import Play
from webapp.analysis.counter.ramp import FLAT, Entry, Ramp
from webapp.analysis.risk.plans import Plan
from webapp.analysis.risk.systems import System
from webapp.analysis.risk.trips import most_to_bet
from webapp.analysis.strategy.maxim import Maxim, read_maxim
from webapp.casino import activities
from webapp.casino.activities import Activity
from webapp.casino.drills import repetition
from webapp.casino.errors import OutOfDate
from webapp.casino.saved import SavedGame
from webapp.chance import new_secret
from webapp.engine.cards import Cards
from webapp.engine.errors import IllegalMove
from webapp.engine.game import Change, Game, new_game
from webapp.engine.money import MAX_BET
from webapp.engine.record import Record, read_game, write_game, write_round
from webapp.engine.round import Move
from webapp.engine.seating import Seating
from webapp.engine.tables import find_table
from webapp.engine.view import view_game
from webapp.engine.wagers import Wager
from webapp.moves.grades import Grade
from webapp.moves.played import make_move
from webapp.moves.prepared import Prepared

_MOST_POINTS = 160


@dataclass(frozen=True, slots=True)
class Habit:
    """The mistakes against one rule: where the last was made, how many, and their cost."""

    topic: str
    times: int = 0
    cost: float = 0.0
    # The rule, if it is a count play and no maxim.
    play: Play | None = None


@dataclass(frozen=True)
class Rehearsal(Activity):
    KIND = "rehearsal"

    bankroll: int
    bet: int
    rounds: int
    neighbours: int
    # The planner's number of other players, which sets the pace.
    crowd: int
    game_record: Record
    round_record: Record | None = None
    played: int = 0
    net: int = 0
    # The net result after some of the rounds, by their number. The best and the worst are there.
    path: tuple[tuple[int, int], ...] = ()
    decisions: int = 0
    # By the id of the rule that they went against.
    habits: dict[str, Habit] = field(default_factory=dict)
    has_left: bool = False
    # The planner's, for the way back to it. The rehearsal's own forecast has none.
    planned_mistakes: float = 0.0
    # The plan's way to bet, and the units that its system bets next.
    ramp: tuple[float, ...] = FLAT.units
    boxes: tuple[int, ...] = ()
    plays: int = 0
    system: System | None = None
    limit: int | None = None
    side: Wager | None = None
    units: int = 1
    # What has been bet in all at each true count, unless the plan is a flat bet.
    bets_by_count: tuple[tuple[int, int], ...] = ()

    @classmethod
    def of(cls, plan: Plan, crowd: int) -> "Rehearsal":
        game = write_game(new_game(plan.table, new_secret()))
        return cls(
            bankroll=plan.bankroll,
            bet=plan.bet,
            rounds=plan.rounds,
            neighbours=plan.neighbours,
            crowd=crowd,
            game_record=game,
            planned_mistakes=plan.mistakes,
            ramp=plan.ramp.units,
            boxes=plan.ramp.boxes,
            plays=plan.plays,
            system=plan.system,
            limit=plan.top_bet if plan.system else None,
            side=plan.side,
        )

    @property
    def plan(self) -> Plan:
        table = find_table(self.game_record["rules"])
        return Plan(
            table,
            self.bankroll,
            self.bet,
            self.rounds,
            self.neighbours,
            ramp=Ramp.of(self.ramp, self.boxes),
            plays=self.plays,
            system=self.system,
            limit=self.limit,
            side=self.side,
        )

    def is_of(self, plan: Plan) -> bool:
        """Whether it rehearses this plan, in all that a rehearsal keeps of one."""
        return self.plan == Rehearsal.of(plan, self.crowd).plan

    @property
    def game(self) -> Game:
        return read_game(self.game_record, self.round_record)

    @property
    def units_left(self) -> float:
        return (self.bankroll + self.net) / self.bet

    @property
    def true_count(self) -> int:
        return count_of(view_game(self.game).seen).true

    @property
    def next_bet(self) -> Placed:
        """As in the forecast, a raised bet is at most half of what is left."""
        entry = Entry(self.units) if self.system else self.plan.ramp.at(self.true_count)
        if entry.total > (most := most_to_bet(self.units_left)):
            boxes = min(entry.boxes, most)
            entry = Entry(most / boxes, boxes)
        return Placed(min(entry.bet(self.bet), MAX_BET), entry.boxes)

    @property
    def bets(self) -> dict[int, int]:
        """What has been bet in all, by the true count. A flat bet's count is taken as 0."""
        return dict(self.bets_by_count) if self.plan.varies else {0: self.played * self.bet}

    @property
    def is_broke(self) -> bool:
        return self.bankroll + self.net < self.bet

    @property
    def has_rounds_left(self) -> bool:
        return self.played < self.rounds and not self.is_broke

    @property
    def is_open(self) -> bool:
        return not self.has_left

    @property
    def can_go_on(self) -> bool:
        return self.has_rounds_left or self.is_open

    @property
    def cost(self) -> float:
        return sum(habit.cost for habit in self.habits.values())

    @property
    def costliest_habits(self) -> list[tuple[Maxim | Play, Habit]]:
        habits = [(habit.play or read_maxim(id), habit) for id, habit in self.habits.items()]
        return sorted(habits, key=lambda pair: -pair[1].cost)


def start(saved: SavedGame, plan: Plan, crowd: int, replaces: int | None) -> None:
    """Begin an evening, or go on with the same one, even if it was ended early.

    A rehearsal with rounds played is given up only if `replaces` is its present step.
    """
    new, player = Rehearsal.of(plan, crowd), saved.lock()
    old = activities.find(saved.db, player, Rehearsal)
    if old and replaces != old.step:
        if old.is_of(plan) and old.can_go_on:
            new = replace(old, has_left=False)
        elif old.played:
            raise OutOfDate
    if new != old:
        activities.put(saved.db, player, new)


def deal(saved: SavedGame, rehearsal: Rehearsal, prepared: Prepared, stacked: Cards) -> None:
    if not rehearsal.has_rounds_left:
        raise IllegalMove("The evening is over.")
    bet, boxes = rehearsal.next_bet
    seats = Seating(boxes, rehearsal.neighbours).seats(bet or rehearsal.bet, side=rehearsal.side)
    change = rehearsal.game.deal(seats, new_secret(), "", stacked, prepared.chart.move)
    if rehearsal.plan.varies:
        bets = Counter(rehearsal.bets) + Counter({rehearsal.true_count: bet * boxes})
        rehearsal = replace(rehearsal, bets_by_count=tuple(bets.items()))
    activities.save(saved, _after(rehearsal, change))


def move(saved: SavedGame, rehearsal: Rehearsal, prepared: Prepared, move: Move) -> None:
    game = rehearsal.game
    round, grade = make_move(game.round_in_play, move, prepared, game.shoe.discards)
    assert grade
    rehearsal = _after(_graded(rehearsal, grade), game.go_on(round, new_secret()))
    player = activities.save(saved, rehearsal)
    if grade.is_wrong:
        repetition.record(saved.db, player, grade)


def leave(saved: SavedGame, rehearsal: Rehearsal) -> None:
    if rehearsal.game.in_round:
        raise IllegalMove("Finish this round before you leave.")
    activities.save(saved, replace(rehearsal, has_left=True))


def _graded(rehearsal: Rehearsal, grade: Grade) -> Rehearsal:
    habits = dict(rehearsal.habits)
    if grade.is_wrong:
        old, cost = habits.get(grade.rule_id, Habit(grade.topic)), (grade.call or grade).cost
        play = grade.overruling.play if grade.overruling else None
        habits[grade.rule_id] = Habit(grade.topic, old.times + 1, old.cost + cost, play)
    return replace(rehearsal, decisions=rehearsal.decisions + 1, habits=habits)


def _thinned(points: tuple[tuple[int, int], ...], rounds: int) -> tuple[tuple[int, int], ...]:
    """The points of a path that are worth storing: evenly spaced ones, the best and the worst."""
    gap = math.ceil(rounds / _MOST_POINTS)
    extremes = min(points, key=itemgetter(1)), max(points, key=itemgetter(1))
    return tuple(point for point in points if point[0] % gap == 0 or point in extremes)


def _after(rehearsal: Rehearsal, change: Change) -> Rehearsal:
    game, round = write_game(change.game), write_round(change.game.round_in_play)
    rehearsal = replace(rehearsal, game_record=game, round_record=round)
    if not change.finished:
        return rehearsal
    played, net = rehearsal.played + 1, rehearsal.net + change.finished.part().net
    path = _thinned((*rehearsal.path, (played, net)), rehearsal.rounds)
    rehearsal = replace(rehearsal, played=played, net=net, path=path)
    if system := rehearsal.system:
        result, limit = change.finished.part().result, rehearsal.plan.top_bet / rehearsal.bet
        units = system.next_bet(rehearsal.units, result, limit, rehearsal.units_left)
        return replace(rehearsal, units=units)
    return rehearsal
