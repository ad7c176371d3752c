"""The strategy drill: a run of hands, with no chips at stake."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import INSURANCE, HandKind
from webapp.analysis.strategy.pitfalls import pitfalls_of
from webapp.casino.drills import choosing, questions, repetition
from webapp.casino.drills.repetition import Progress
from webapp.casino.errors import OutOfDate
from webapp.casino.people.players import Player
from webapp.casino.people.progress import Drill, Question
from webapp.casino.review import mistakes
from webapp.casino.saved import SavedGame
from webapp.casino.store.database import Transaction, now
from webapp.engine.round import Move
from webapp.engine.tables import Table, find_table


def start(
    db: Transaction,
    saved: SavedGame,
    table: Table,
    kind: HandKind | None,
    focus: Sequence[str] = (),
) -> None:
    """With topics to focus on, it begins with the first, and keeps to their rules."""
    chart, _ = charts.chart(table.rules), pitfalls_of(table.rules)
    player = saved.lock()
    drill = Drill(table.code, kind, player.drill.step if player.drill else 0, focus=tuple(focus))
    save(saved, player, _ask(db, player, drill, repetition.load(db, player, chart)))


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
    marking = questions.mark(questions.position_of(question, drill.rules), move)
    player = saved.lock()
    open_drill(saved, step)
    progress = repetition.load(db, player, chart)
    marked = questions.answered(question, marking)
    progress[question.topic] = repetition.record(db, player, progress, marked, marking.advice.chart)
    drill = replace(drill, questions=(*drill.questions[:-1], marked))
    save(saved, player, _ask(db, player, drill, progress) if marked.is_right else drill)


def go_on(db: Transaction, saved: SavedGame, step: int | None) -> None:
    chart = charts.chart(find_table(open_drill(saved, step).rules).rules)
    player = saved.lock()
    progress = repetition.load(db, player, chart)
    save(saved, player, _ask(db, player, open_drill(saved, step), progress))


def save(saved: SavedGame, player: Player, drill: Drill) -> None:
    saved.save(replace(player, drill=replace(drill, step=drill.step + 1, saved_at=now())))


def _ask(db: Transaction, player: Player, drill: Drill, progress: Mapping[str, Progress]) -> Drill:
    if len(drill.questions) == drill.length:
        return replace(drill, is_over=True)
    asked, rules = [question.topic for question in drill.questions], find_table(drill.rules).rules
    if drill.focus and not asked:
        topic = drill.focus[0]
    else:
        topic = choosing.next_topic(rules, progress, _allowed(drill), asked, drill.length)
    question = _deal(db, player, topic, progress.get(topic))
    return replace(drill, questions=(*drill.questions, question))


def _allowed(drill: Drill) -> list[str]:
    rules = find_table(drill.rules).rules
    pitfalls, topics = pitfalls_of(rules), repetition.topics_of(drill.kind, rules.insurance)
    if not drill.focus:
        return topics
    # Whole rows show both sides of a rule. Insurance comes among the other hands against an ace.
    focus = [pitfalls[topic] for topic in drill.focus if topic in pitfalls]
    rows = {row for pitfall in focus for row in (pitfall.cell.row, *pitfall.maxim.rows)}
    cells = [pitfalls[topic].cell for topic in topics if topic in pitfalls]
    within = [cell.id for cell in cells if (cell.row in rows if rows else cell.upcard == 1)]
    return within + [INSURANCE] * (INSURANCE in drill.focus)


def _deal(db: Transaction, player: Player, topic: str, progress: Progress | None) -> Question:
    """A missed hand comes back with its cards and rules, and one from the table as it happened."""
    if progress is None or progress.level:
        return questions.any_hand_of(topic)
    mistake = mistakes.latest(db, player, topic)
    if (
        mistake
        and mistake.decision.cards == progress.cards
        and (progress.rules is None or find_table(progress.rules) == mistake.table)
    ):
        return questions.as_it_happened(mistake)
    return replace(questions.any_hand_of(topic, progress.cards), rules=progress.rules)
