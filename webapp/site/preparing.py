"""Getting a table's strategy ready, at the edge of a request and before anything is written.

The first time for a table, that is heavy work, and other players need the connection meanwhile.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from webapp import gate
from webapp.analysis.counter import indices
from webapp.analysis.matches.odds import Odds, odds_at
from webapp.analysis.position import check_ordinary
from webapp.analysis.strategy import charts
from webapp.casino.store import limits
from webapp.engine.tables import Table
from webapp.moves.prepared import Prepared
from webapp.site.context import db
from webapp.site.limits import heavy_job


def prepare(table: Table, plays: int | None = None) -> Prepared:
    """The table's strategy, with so many count plays. New work is limited, and waits in line."""
    if plays is not None:
        check_ordinary(table)
    db().let_go()
    if not charts.is_at_hand(table.rules):
        with heavy_job(table, limits.CHARTS):
            charts.chart(table.rules)
    if plays is not None and not indices.is_cached(table.rules):
        with heavy_job(("plays", table), limits.CHARTS), gate.long_line:
            indices.indices(table.rules)
    return Prepared.of(table, plays)


def prepare_for_a_move(table: Table, plays: int | None) -> Prepared | None:
    """The same for a hand with chips at stake, which is never refused and waits in no line.

    It is None at a table that has no chart.
    """
    if not table.is_coached:
        return None
    if plays is not None or table.twists or not charts.is_cached(table.rules):
        db().let_go()
    return Prepared.of(table, plays)


def ordinary_edge(table: Table) -> float | None:
    """For a prepared table of another game: the house edge for one who plays the ordinary chart."""
    if not table.twists:
        return None
    with gate.short_line:
        return charts.edge_by_the_ordinary_chart(table.rules)


def prepare_odds(table: Table) -> Odds:
    """The table's results in a match's last round."""
    prepare(table)
    with gate.short_line:
        return odds_at(table.rules)


def prepare_for_rivals(table: Table) -> None:
    """All that a live table's rivals need to bet and play. Like a move, it waits in no line."""
    db().let_go()
    odds_at(table.rules)


@contextmanager
def planning(table: Table) -> Iterator[None]:
    """Prepare the table, and hold the gate's long line while trips there are worked out."""
    prepare(table)
    # No forecast is kept, so equal plans share no work: each is a job of its own.
    with heavy_job(object(), limits.PLANS), gate.long_line:
        yield
