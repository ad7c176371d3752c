"""What a simulated learner's mistakes still cost after 100 drill hands: ours, and random ones."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from statistics import fmean, stdev

from scripts.bench.solver import decisions_by_the_chart
from webapp.analysis.advice import Advice, advise
from webapp.analysis.position import Position
from webapp.analysis.strategy.charts import chart, topic_of
from webapp.analysis.strategy.pitfalls import pitfalls_of
from webapp.casino.drills import choosing, repetition
from webapp.casino.drills.repetition import Progress
from webapp.engine.round import Move
from webapp.engine.tables import DEFAULT_TABLE as TABLE
from webapp.moves.prepared import Prepared
from webapp.moves.questions import any_hand_of

ROUNDS, LEARNERS, DRILLS, HANDS_IN_A_DRILL = 20_000, 100, 5, 20
# The chance of forgetting a correction, with each later hand. Recalling one cuts it to a quarter.
FORGETTING = 0.005
CHART = chart(TABLE.rules)


@dataclass
class Learner:
    """Imitates the dealer, but for the very cells on which it remembers being corrected."""

    chance: random.Random
    # By topic: the move that it was told, and its chance of forgetting that.
    memory: dict[str, tuple[Move, float]] = field(default_factory=dict)

    def move(self, position: Position) -> Move:
        held = self.memory.get(topic_of(position))
        if held and held[0] in position.legal:
            return held[0]
        dealers = Move.HIT if position.hand.total < 17 else Move.STAND
        return dealers if dealers in position.legal else CHART.move_at(position)

    def is_asked(self, topic: str) -> bool:
        """Answer, hear the correction, and say whether the answer was right."""
        position = any_hand_of(TABLE, topic).position
        right, kept = CHART.move_at(position), self.memory.items()
        self.memory = {each: held for each, held in kept if self.chance.random() > held[1]}
        was_right = self.move(position) is right
        if not was_right or topic in self.memory:
            self.memory[topic] = right, self.memory[topic][1] / 4 if was_right else FORGETTING
        return was_right


def decisions_in_play() -> list[Advice]:
    """Every decision of so many rounds, played by the chart."""
    rounds = islice(decisions_by_the_chart(seed=0), ROUNDS)
    return [advise(position, CHART) for decisions in rounds for position in decisions]


def our_drills(learner: Learner) -> None:
    progress: dict[str, Progress] = {}
    allowed = repetition.topics_of(Prepared.of(TABLE))
    for _ in range(DRILLS):
        asked: list[str] = []
        for _ in range(HANDS_IN_A_DRILL):
            topic = choosing.next_topic(pitfalls_of(TABLE.rules), progress, allowed, asked)
            asked.append(topic)
            passed = repetition.passed(progress.get(topic), repetition.answer(CHART, topic))
            missed = repetition.missed(any_hand_of(TABLE, topic))
            progress[topic] = passed if learner.is_asked(topic) else missed


def hands_as_dealt(learner: Learner) -> None:
    topics, shares = zip(
        *[(t, p.frequency) for t, p in pitfalls_of(TABLE.rules).items()], strict=True
    )
    for topic in learner.chance.choices(topics, shares, k=DRILLS * HANDS_IN_A_DRILL):
        learner.is_asked(topic)


def any_cells(learner: Learner) -> None:
    for topic in learner.chance.choices(
        list(pitfalls_of(TABLE.rules)), k=DRILLS * HANDS_IN_A_DRILL
    ):
        learner.is_asked(topic)


def main() -> None:
    decisions = decisions_in_play()

    def costs_after(teach: Callable[[Learner], None], learners: int = LEARNERS) -> list[float]:
        costs = []
        for seed in range(learners):
            teach(learner := Learner(random.Random(seed)))
            lost = sum(advice.cost(learner.move(advice.position)) for advice in decisions)
            costs.append(100 * lost / ROUNDS)
        return costs

    print(f"Bets lost to mistakes in 100 rounds at {TABLE.name}, after 100 hands")
    print(f"  {'no practice':<28}{costs_after(lambda _: None, 1)[0]:.2f}")
    ours = fmean(costs_after(our_drills))
    print(f"  {'our drills':<28}{ours:.2f}")
    for name, teach in (("random hands, as dealt", hands_as_dealt), ("random cells", any_cells)):
        costs = costs_after(teach)
        error = stdev(costs) / len(costs) ** 0.5
        print(f"  {name:<28}{fmean(costs):.2f} ± {error:.2f}, ours {ours / fmean(costs):.0%}")


if __name__ == "__main__":
    main()
