"""Which hand a drill asks next, and how far a player has come."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from webapp.analysis.strategy.cells import INSURANCE, example_hands
from webapp.analysis.strategy.maxim import NEVER_INSURE, Maxim
from webapp.analysis.strategy.pitfalls import Pitfall
from webapp.casino.drills.repetition import Progress
from webapp.moves.prepared import Prepared

# A missed hand comes back after this many others.
GAP = 3
# In one drill, as a share and as a number. More than this, and the answers can be guessed.
MOST_OF_ONE_ANSWER = 0.4
MOST_HIGH_HANDS = 2
# While there are new hands, one question in so many is a hand that was last answered right.
_REVIEW_EVERY = 4
# A rule is met at its edges so many times first, and is learnt with so many of its hands right.
_EDGES_FIRST = _RIGHT_TO_LEARN = 2
# Insurance, and each rule that nobody is tempted to break, comes once so many hands have been met.
_BEFORE_THE_WEIGHTLESS = 25


def next_topic(
    pitfalls: Mapping[str, Pitfall],
    progress: Mapping[str, Progress],
    allowed: Sequence[str],
    asked: Sequence[str],
    length: int = 20,
) -> str:
    """The topic to follow those `asked` in this drill. docs/learning.md gives the order."""
    missed = [each for each in allowed if each in progress and progress[each].is_missed]
    if owed := [topic for topic in missed if topic not in asked]:
        return min(owed, key=lambda topic: progress[topic].due_at)
    # A cell that no two cards make, such as hard 20, comes only after it was missed in play.
    askable = [
        each for each in allowed if each in pitfalls or each in progress or each == INSURANCE
    ]
    rested = [topic for topic in askable if topic not in asked[-GAP:]] or askable
    topics = _for_variety(pitfalls, rested, asked, length) or rested
    new = [pitfalls[topic] for topic in topics if topic in pitfalls and topic not in progress]
    # In another game, the hands that the ordinary chart gets wrong come before any others.
    new = [pitfall for pitfall in new if pitfall.is_new] or new
    met = sorted(
        [topic for topic in topics if topic in progress],
        key=lambda topic: (progress[topic].level, progress[topic].due_at),
    )
    due = [topic for topic in met if progress[topic].is_due]

    answers_met = {pitfalls[topic].answer for topic in progress if topic in pitfalls}
    unmet_kinds = [pitfall for pitfall in new if pitfall.answer not in answers_met]
    if unmet_kinds and len(asked) > GAP * len(answers_met):
        return _most_needed(pitfalls, progress, unmet_kinds, asked)
    is_well_begun = len(progress) >= _BEFORE_THE_WEIGHTLESS
    if is_well_begun and (weightless := _weightless(pitfalls, progress, topics)):
        return weightless[0]
    is_time_to_review = len(asked) % _REVIEW_EVERY == 0 or not any(each.weight for each in new)
    if due and (progress[due[0]].is_missed or is_time_to_review):
        return due[0]
    if new:
        return _most_needed(pitfalls, progress, new, asked)
    return min(met, key=lambda topic: progress[topic].due_at)


def _weightless(
    pitfalls: Mapping[str, Pitfall], progress: Mapping[str, Progress], topics: Sequence[str]
) -> list[str]:
    """The new topics of rules that have not been met, and that no weight would ever bring up."""
    covered = {each.maxim for topic, each in pitfalls.items() if each.weight or topic in progress}
    new = [topic for topic in topics if topic not in progress]
    return [topic for topic in new if topic == INSURANCE or pitfalls[topic].maxim not in covered]


def _for_variety(
    pitfalls: Mapping[str, Pitfall], topics: Sequence[str], asked: Sequence[str], length: int
) -> list[str]:
    """The topics whose answer, or kind of hand, has not come too often in this drill.

    There are none if that rules out every ordinary hand, as it soon does with only hit and stand.
    """
    so_far = [pitfalls[topic] for topic in asked if topic in pitfalls]
    answers = Counter(pitfall.answer for pitfall in so_far)
    has_enough_high = sum(map(_is_high, so_far)) >= MOST_HIGH_HANDS

    def is_welcome(pitfall: Pitfall) -> bool:
        is_rare_enough = answers[pitfall.answer] < MOST_OF_ONE_ANSWER * length
        return is_rare_enough and not (has_enough_high and _is_high(pitfall))

    welcome = [topic for topic in topics if topic not in pitfalls or is_welcome(pitfalls[topic])]
    return welcome if pitfalls.keys() & welcome else []


def _is_high(pitfall: Pitfall) -> bool:
    hand = example_hands(pitfall.cell.row)[0]
    return hand.total >= 17 and not hand.is_soft


def _most_needed(
    pitfalls: Mapping[str, Pitfall],
    progress: Mapping[str, Progress],
    new: Sequence[Pitfall],
    asked: Sequence[str],
) -> str:
    """The weightiest new topic, allowing for how the player has done on its side of its rule."""
    met = [(pitfalls[topic], entry) for topic, entry in progress.items() if topic in pitfalls]
    of_rule = Counter(pitfall.maxim.id for pitfall, _ in met)
    tried = Counter(pitfall.side for pitfall, _ in met)
    missed = Counter(pitfall.side for pitfall, entry in met if entry.missed)
    unmet_edges = {p.maxim.id for t, p in pitfalls.items() if p.is_edge and t not in progress}
    last = pitfalls.get(asked[-1]) if asked else None

    def need(pitfall: Pitfall) -> tuple[bool, float]:
        rule, side = pitfall.maxim.id, pitfall.side
        must_wait = not pitfall.is_edge and rule in unmet_edges and of_rule[rule] < _EDGES_FIRST
        chance_of_a_miss = (missed[side] + 1) / (tried[side] + 2)
        # The same answer twice running would soon give itself away.
        variety = 0.3 if last and last.answer is pitfall.answer else 1
        return not must_wait, pitfall.weight * chance_of_a_miss * variety

    return max(new, key=need).cell.id


@dataclass(frozen=True)
class Standing:
    rules: int
    # The rules still to learn, the costliest first, each with its topics.
    to_learn: dict[Maxim, list[str]]

    @property
    def learnt(self) -> int:
        return self.rules - len(self.to_learn)


def standing(prepared: Prepared, progress: Mapping[str, Progress]) -> Standing:
    """Which of the table's rules the player has learnt.

    That takes two of a rule's hands right and none wrong. For a rule that nobody is tempted to
    break, one hand is enough.
    """
    pitfalls = prepared.pitfalls
    topics: dict[Maxim, list[str]] = {maxim: [] for maxim in prepared.maxims.taught}
    for topic, pitfall in pitfalls.items():
        topics[pitfall.maxim].append(topic)
    if NEVER_INSURE in topics:
        topics[NEVER_INSURE].append(INSURANCE)
    # A rule for hands so rare that no drill asks them cannot be learnt here.
    taught = [maxim for maxim in topics if topics[maxim]]

    def weights(maxim: Maxim) -> list[float]:
        return [pitfalls[topic].weight for topic in topics[maxim] if topic in pitfalls]

    def is_learnt(maxim: Maxim) -> bool:
        levels = [progress[topic].level for topic in topics[maxim] if topic in progress]
        needed = min(sum(map(bool, weights(maxim))), _RIGHT_TO_LEARN) or 1
        return all(levels) and len(levels) >= needed

    left = sorted([m for m in taught if not is_learnt(m)], key=lambda m: -sum(weights(m)))
    return Standing(len(taught), {maxim: topics[maxim] for maxim in left})
