"""A counter at the table, and the classic count plays as a strategy."""

from tests.support import rows
from webapp.analysis.counter.plays import Play
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import CELLS, INSURANCE
from webapp.engine.round import Move

# At two decks, a round of seven low cards and a seven. It leaves a true count of +3.
LOW_ROUND = "2S 2H 3S 3H 4S 5S 5H 7H", "hit hit stand"
ACE_UP = "9S AH 9D 8C"


def classic_plays(rules):
    """Each is made from its count up, and not below it, whatever the chart says."""
    chart, plays = charts.chart(rules), []
    for row in rows("reference/classic_plays.csv"):
        move, index = Move[row["move"]], int(row["from_true_count"])
        if move is Move.INSURE:
            plays.append(Play(INSURANCE, move, Move.DECLINE, index))
            continue
        topic = f"{row['kind']}-{row['hand']}-{row['upcard']}"
        entry = chart[CELLS[topic]]
        if move in entry.moves:
            plays.append(Play(topic, Move.HIT, move, index, is_from=False))
        elif move in entry.values:
            plays.append(Play(topic, move, entry.moves[-1], index))
    return plays


def count(visitor, table="downtown", **fields):
    visitor.sit(table)
    visitor.get("/count")
    return visitor.submit("#strategy", **{"strategy": "hi-lo", "ramp": "1 2 4 6"} | fields)


def after_the_low_round(visitor, cards, bet="30", **fields):
    count(visitor, **fields)
    visitor.deal(f"{LOW_ROUND[0]} {cards}", bet="5")
    visitor.play(LOW_ROUND[1])
    return visitor.deal(bet=bet)


def finish_the_shoe(visitor):
    while not visitor.finish().one("#shoe-report"):
        visitor.deal(bet="5")
    return visitor.get("/count/shoe")
