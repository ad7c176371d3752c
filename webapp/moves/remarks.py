"""The coach's one line on a move in a round."""

from webapp.analysis import reasons
from webapp.analysis.strategy.cells import INSURANCE, topic_name
from webapp.analysis.strategy.maxim import read_maxim
from webapp.engine.legal import INSURANCE_MOVES
from webapp.engine.round import Move
from webapp.engine.view import RoundView
from webapp.moves.grades import Grade

_COST_NOTHING = "although with these cards it cost nothing"


def remark(grade: Grade, round: RoundView) -> str:
    if grade.call and grade.call.play:
        hand = f"{grade.call.play.name.capitalize()}. " if len(round.places) > 1 else ""
        return f"{_judgement(grade, round)} {hand}{grade.call.says}"
    return _judgement(grade, round) + reasons.short_of_chips(grade.with_more_chips)


def on_a_mistake(grade: Grade) -> str:
    """The line on a mistake, for after the round. It names the hand, which has since changed."""
    hand = "" if grade.topic == INSURANCE else f" with {topic_name(grade.topic)}"
    return _mistake(grade, _doing(grade) + hand)


def _mistake(grade: Grade, doing: str) -> str:
    cost = reasons.chips(grade.cost)
    return f"{doing} was {grade.severity.value}, costing {cost} chips. {_correction(grade)}"


def _judgement(grade: Grade, round: RoundView) -> str:
    doing = _doing(grade)
    if (call := grade.call) and grade.move is not call.right:
        if not call.is_miss:
            return f"{doing} was a close call, not a mistake."
        cost = f"costing {reasons.chips(call.cost)} chips" if call.cost else _COST_NOTHING
        better = "" if call.play else f" {_correction(grade)}"
        return f"{doing} was a mistake, {cost}.{better}"
    if grade.is_mistake:
        return _mistake(grade, doing)
    if grade.beats_the_rule:
        return f"{doing} was right: with these cards, it is at least as good as the chart."
    if grade.move is Move.DECLINE and round.dealer.is_natural:
        return f"{doing} was right, although insurance would have paid this time."
    if _has_lost(grade, round):
        return f"{doing} was right, although it lost this time."
    return f"{doing} was right."


def _doing(grade: Grade) -> str:
    question = grade.question
    is_natural_insured = grade.move in INSURANCE_MOVES and question.hand.is_natural
    if is_natural_insured and question.table.rules.offers_even_money:
        return f"{'Taking' if grade.move is Move.INSURE else 'Declining'} even money"
    return reasons.doing(grade.move, question.hand).capitalize()


def _correction(grade: Grade) -> str:
    return f"Better: {grade.name(grade.better)}. “{read_maxim(grade.maxim).text}”"


def _has_lost(grade: Grade, round: RoundView) -> bool:
    """Whether the hand that made the move has lost. A split is judged by both of its hands."""
    if grade.move in (Move.SURRENDER, *INSURANCE_MOVES):
        return False
    box, first = grade.place
    hands = round.boxes[box].hands[first : first + (2 if grade.move is Move.SPLIT else 1)]
    if round.is_over:
        return sum(hand.net for hand in hands) < 0
    return all(hand.is_bust for hand in hands)
