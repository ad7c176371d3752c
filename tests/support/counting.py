"""The classic count plays, as a strategy."""

from tests.support import rows
from webapp.analysis.counter.plays import Play
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import CELLS, INSURANCE
from webapp.engine.round import Move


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
