"""The strategy drill: twenty hands, with no chips at stake."""

import random
from collections.abc import Mapping
from dataclasses import replace

from webapp.analysis.advice import Advice, advise_by_chart
from webapp.analysis.position import set_up, shoe_less
from webapp.analysis.strategy.cells import CELLS, INSURANCE, HandKind, example_hands, label
from webapp.analysis.strategy.charts import Chart
from webapp.casino.learning import schedule
from webapp.casino.learning.schedule import Progress
from webapp.casino.learning.study import Drill, Question
from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction
from webapp.engine.cards import SUITS, Card, read_cards, write_cards
from webapp.engine.errors import IllegalMove
from webapp.engine.round import Move
from webapp.engine.tables import Table, find_table

# A missed hand comes back after this many others.
_GAP = 3


def advice_on(drill: Drill, question: Question) -> Advice:
    [upcard] = read_cards(question.upcard)
    position = set_up(find_table(drill.rules), read_cards(question.cards), upcard)
    if question.topic == INSURANCE:
        position = replace(position, legal=(Move.INSURE, Move.DECLINE))
    return advise_by_chart(position)


def start(
    db: Transaction, player: Player, table: Table, chart: Chart, kind: HandKind | None
) -> Player:
    before = player.study.drill
    drill = Drill(table.code, kind, before.step if before else 0)
    return _keep(player, _ask(drill, chart, schedule.load(db, player, chart)))


def answer(db: Transaction, player: Player, chart: Chart, advice: Advice, move: Move) -> Player:
    """Mark the open question, whose advice this is. After a wrong answer the drill waits."""
    drill = player.study.drill
    assert drill
    if move not in advice.values:
        raise IllegalMove(f"You cannot {move} with this hand.")
    progress, question = schedule.load(db, player, chart), drill.questions[-1]
    topic, is_right = question.topic, not advice.cost(move)
    progress[topic] = (
        schedule.passed(progress.get(topic), schedule.answer(chart, topic))
        if is_right
        else schedule.missed(question.cards)
    )
    schedule.save(db, player, topic, progress[topic])
    marked = replace(question, answer=move, is_right=is_right)
    drill = replace(drill, questions=(*drill.questions[:-1], marked))
    return _keep(player, _ask(drill, chart, progress) if is_right else drill)


def go_on(db: Transaction, player: Player, chart: Chart) -> Player:
    drill = player.study.drill
    assert drill
    return _keep(player, _ask(drill, chart, schedule.load(db, player, chart)))


def _keep(player: Player, drill: Drill) -> Player:
    return replace(player, study=replace(player.study, drill=replace(drill, step=drill.step + 1)))


def _ask(drill: Drill, chart: Chart, progress: Mapping[str, Progress]) -> Drill:
    if len(drill.questions) == drill.LENGTH:
        return replace(drill, is_over=True)
    table = find_table(drill.rules)
    allowed = schedule.topics_of(drill.kind, table.rules.insurance)
    recent = [question.topic for question in drill.questions[-_GAP:]]
    topic = schedule.next_topic(chart, progress, allowed, recent)
    return replace(drill, questions=(*drill.questions, _deal(table, topic, progress.get(topic))))


def _deal(table: Table, topic: str, progress: Progress | None) -> Question:
    """The very hand that was missed, where this shoe can deal it, or else any of the cell's."""
    cell = CELLS.get(topic) or CELLS["hard-19-A"]
    cards = [_any_face(card.points) for card in random.choice(example_hands(cell.row)).cards]
    if progress and not progress.box and topic != INSURANCE:
        missed = read_cards(progress.cards)
        if min(shoe_less(table, (*missed, _any_face(cell.upcard)))) >= 0:
            cards = list(missed)
    return Question(topic, write_cards(cards), str(_any_face(cell.upcard)))


def _any_face(points: int) -> Card:
    rank = random.choice(("10", "J", "Q", "K")) if points == 10 else label(points)
    return Card(rank, random.choice(list(SUITS)))
