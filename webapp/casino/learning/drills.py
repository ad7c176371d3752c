"""The strategy drill: twenty hands, with no chips at stake."""

import random
from collections.abc import Mapping
from dataclasses import replace

from webapp.analysis.advice import Advice, advise_by_chart
from webapp.analysis.position import set_up, shoe_less
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import CELLS, INSURANCE, HandKind, example_hands, label
from webapp.analysis.strategy.charts import Chart
from webapp.casino.errors import OutOfDate
from webapp.casino.learning import repetition
from webapp.casino.learning.repetition import Progress
from webapp.casino.people.players import Player
from webapp.casino.people.progress import Drill, Question
from webapp.casino.saved import SavedGame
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


def start(db: Transaction, saved: SavedGame, table: Table, kind: HandKind | None) -> None:
    chart = charts.chart(table.rules)
    player = saved.lock()
    drill = Drill(table.code, kind, player.drill.step if player.drill else 0)
    _save(saved, player, _ask(drill, chart, repetition.load(db, player, chart)))


def open_drill(saved: SavedGame, step: int | None) -> Drill:
    """The player's drill, if it is still at this step."""
    drill = saved.player.drill if saved.player else None
    if drill is None or drill.is_over or drill.step != step:
        raise OutOfDate
    return drill


def answer(db: Transaction, saved: SavedGame, step: int | None, move: Move) -> None:
    """Mark the open question. After a wrong answer, the drill waits for `go_on`."""
    drill = open_drill(saved, step)
    question, chart = drill.questions[-1], charts.chart(find_table(drill.rules).rules)
    advice = advice_on(drill, question)
    if move not in advice.values:
        raise IllegalMove(f"You cannot {move} with this hand.")
    player = saved.lock()
    open_drill(saved, step)
    progress = repetition.load(db, player, chart)
    topic, is_right = question.topic, not advice.cost(move)
    progress[topic] = (
        repetition.passed(progress.get(topic), repetition.answer(chart, topic))
        if is_right
        else repetition.missed(question.cards)
    )
    repetition.save(db, player, topic, progress[topic])
    marked = replace(question, answer=move, is_right=is_right)
    drill = replace(drill, questions=(*drill.questions[:-1], marked))
    _save(saved, player, _ask(drill, chart, progress) if is_right else drill)


def go_on(db: Transaction, saved: SavedGame, step: int | None) -> None:
    chart = charts.chart(find_table(open_drill(saved, step).rules).rules)
    player = saved.lock()
    _save(saved, player, _ask(open_drill(saved, step), chart, repetition.load(db, player, chart)))


def _save(saved: SavedGame, player: Player, drill: Drill) -> None:
    saved.save(replace(player, drill=replace(drill, step=drill.step + 1)))


def _ask(drill: Drill, chart: Chart, progress: Mapping[str, Progress]) -> Drill:
    if len(drill.questions) == drill.LENGTH:
        return replace(drill, is_over=True)
    table = find_table(drill.rules)
    allowed = repetition.topics_of(drill.kind, table.rules.insurance)
    recent = [question.topic for question in drill.questions[-_GAP:]]
    topic = repetition.next_topic(chart, progress, allowed, recent)
    return replace(drill, questions=(*drill.questions, _deal(table, topic, progress.get(topic))))


def _deal(table: Table, topic: str, progress: Progress | None) -> Question:
    """The very hand that was missed, where this shoe can deal it, or else any of the cell's."""
    cell = CELLS.get(topic) or CELLS["hard-19-A"]
    cards = [_any_face(card.points) for card in random.choice(example_hands(cell.row)).cards]
    if progress and not progress.level and topic != INSURANCE:
        missed = read_cards(progress.cards)
        if min(shoe_less(table, (*missed, _any_face(cell.upcard)))) >= 0:
            cards = list(missed)
    return Question(topic, write_cards(cards), str(_any_face(cell.upcard)))


def _any_face(points: int) -> Card:
    rank = random.choice(("10", "J", "Q", "K")) if points == 10 else label(points)
    return Card(rank, random.choice(list(SUITS)))
