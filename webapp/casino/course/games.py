"""The lessons on the other games. Each deals the hands that the ordinary chart gets wrong there."""

import random
from collections.abc import Iterable

from webapp.analysis.strategy.pitfalls import Pitfall, one_for_each_rule
from webapp.casino.course.syllabus import EVERY_MOVE, Deal, Lesson, deal_for
from webapp.engine.tables import Table, find_table
from webapp.moves.prepared import Prepared

GAME_LESSONS = {
    lesson.slug: lesson
    for lesson in (
        Lesson("free-bet", "Free Bet", EVERY_MOVE, hands=8, game="free-bet"),
        Lesson("spanish", "Spanish 21", EVERY_MOVE, hands=10, game="spanish"),
        Lesson("charlie", "Charlie", EVERY_MOVE, hands=6, game="strip 6CC"),
    )
}


def lesson_for(table: Table) -> Lesson:
    """The lesson on the game that this table's twists come from."""
    twists = set(table.twists.split())
    sharing = (each for each in GAME_LESSONS.values() if twists & set(_twists_in(each)))
    return next(sharing, GAME_LESSONS["charlie"])


def _twists_in(lesson: Lesson) -> list[str]:
    return find_table(lesson.game).twists.split()


def table_for(lesson: Lesson, own: Table) -> Table:
    """The player's own table if it deals this lesson's game, and otherwise the lesson's."""
    return own if own.twists and lesson_for(own) is lesson else find_table(lesson.game)


def changes_in(lesson: Lesson, prepared: Prepared) -> list[Pitfall]:
    """One hand for each of its maxims, in the order in which those are read."""
    about = {pitfall.maxim: pitfall for pitfall in _new_hands(lesson, prepared)}
    return [about[maxim] for maxim in prepared.maxims.all if maxim in about]


def deals_in(lesson: Lesson, prepared: Prepared) -> list[Deal]:
    hands = _new_hands(lesson, prepared)
    return [deal_for(prepared.table, each.cell.id) for each in random.sample(hands, len(hands))]


def _new_hands(lesson: Lesson, prepared: Prepared) -> list[Pitfall]:
    """The costliest rules' hands, with one at least for each kind of special hand."""
    new = [pitfall for pitfall in prepared.pitfalls.values() if pitfall.is_new]
    by_weight = _weightiest_first(one_for_each_rule(_weightiest_first(new)))
    # Of each kind the last one stays, which is the weightiest.
    kinds = {tuple(map(bool, each.cell.row.case)): each for each in reversed(by_weight)}
    return list(dict.fromkeys([*kinds.values(), *by_weight]))[: lesson.hands]


def _weightiest_first(pitfalls: Iterable[Pitfall]) -> list[Pitfall]:
    return sorted(pitfalls, key=lambda pitfall: -pitfall.weight)
