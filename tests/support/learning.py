"""Answering drills, lessons and the exam through their hooks."""

from webapp.analysis.position import set_up
from webapp.analysis.strategy import charts
from webapp.engine.cards import read_cards
from webapp.engine.hands import Hand, Unit
from webapp.engine.round import Move
from webapp.engine.tables import find_table


def right_move(page, table, hand, upcard):
    legal = tuple(Move(b["value"]) for b in page.all("button[name=move]:not([disabled])"))
    is_free = bool(page.one(".hand[aria-current] .token:not(.beside)"))
    is_doubled = bool(page.one(".hand[aria-current] .doubled"))
    held = Hand(hand, is_split=is_free, is_doubled=is_doubled, free=int(is_free))
    return charts.chart(find_table(table).rules).move(held, upcard, legal).value


def asked(page):
    """The topic that the page asks about, and the chart's move."""
    question = page.one("#question")
    table, hand = question["data-table"], read_cards(question["data-hand"])
    [upcard] = read_cards(question["data-upcard"])
    move = right_move(page, table, hand, upcard)
    if move == "decline":
        return "insurance", move
    stake = Unit(*[question.get("data-stake") == each for each in ("free", "doubled")])
    return charts.topic_of(set_up(find_table(table), hand, upcard, stake=stake)), move


def answer_right(visitor, times=1):
    topics = []
    for _ in range(times):
        topic, move = asked(visitor.page)
        topics.append(topic)
        assert not visitor.submit("#answer", move=move).one("#correction")
    return topics
