"""Advice and charts. `upcard advise --json` and `upcard chart --json` print the same answers."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from webapp import gate
from webapp.analysis.advice import Advice, advise
from webapp.analysis.counter.hilo import HIGHEST_COUNT
from webapp.analysis.counter.plays import USUAL_PLAYS, Play, chart_at, insures
from webapp.analysis.position import check_ordinary, check_table, set_up, set_up_after
from webapp.analysis.strategy.cells import (
    DOUBLED,
    FREE,
    ROWS,
    UPCARDS,
    USUAL,
    Case,
    Cell,
    HandKind,
    Row,
    label,
)
from webapp.analysis.strategy.charts import Chart
from webapp.api.fields import read_cards_in, read_table
from webapp.api.routing import route
from webapp.api.schemas import Action, Ignored, Plays, Schema, TableName
from webapp.engine.cards import DECK
from webapp.engine.errors import BadInput
from webapp.engine.hands import Unit
from webapp.engine.shoe import LARGEST_SHOE, MOST_DECKS
from webapp.engine.tables import Table
from webapp.site.preparing import prepare

_RANKS = "A, 2 to 10, T, J, Q or K, with or without a suit"
_MOST_TENS = MOST_DECKS * DECK.counts[-1]
TypedCard = str | Annotated[int, Meta(ge=1, le=11)]
Moves = dict[str, dict[str, list[Action]]]


class AdviceRequest(Schema):
    hand: Annotated[
        list[TypedCard],
        Meta(
            description=f"2 to 21 cards, each a string or a number: {_RANKS}",
            min_length=2,
            max_length=21,
            examples=[["10", "6"]],
        ),
    ]
    upcard: Annotated[TypedCard, Meta(description=f"a card: {_RANKS}", examples=["K"])]
    table: TableName = "strip"
    unseen: Annotated[
        Annotated[
            list[Annotated[int, Meta(ge=0, le=_MOST_TENS)]], Meta(min_length=10, max_length=10)
        ]
        | None,
        Meta(description="ten counts of unseen cards: aces, twos … nines, ten-values"),
    ] = None
    seen: Annotated[
        Annotated[list[TypedCard], Meta(max_length=len(LARGEST_SHOE))] | None,
        Meta(description="a list of the other cards that have left the shoe, in place of unseen"),
    ] = None
    free: Annotated[bool, Meta(description="true for a hand that was split for free")] = False
    doubled: Annotated[bool, Meta(description="true for a hand that may now be rescued")] = False


class Answer(Schema):
    """Advice on one hand."""

    table: Annotated[str, Meta(description="the table's name or, if it has none, its shorthand")]
    values: Annotated[dict[Action, float], Meta(description="expected result per unit bet")]
    best: Annotated[Action, Meta(description="the move with the highest value")]
    chart: Annotated[Action, Meta(description="basic strategy's move")]
    rule_of_thumb: Annotated[Action, Meta(description="a beginner's rule; it is sometimes wrong")]
    approximate: Annotated[bool, Meta(description="whether the unseen cards could run out")]
    ignored: Ignored = UNSET


class ChartQuery(Schema):
    table: TableName = "strip"
    true_count: Annotated[
        Annotated[int, Meta(ge=-HIGHEST_COUNT, le=HIGHEST_COUNT)] | UnsetType,
        Meta(description=f"an integer from -{HIGHEST_COUNT} to {HIGHEST_COUNT}, for a counter"),
    ] = UNSET
    plays: Plays = USUAL_PLAYS


class FreeHands(Schema):
    """The chart for two-card hands that were split for free."""

    hard: Moves
    soft: Moves
    pairs: Moves


class SpecialHand(Schema):
    """A hand that is not played as its cell says."""

    kind: HandKind
    hand: str
    upcard: str
    free: bool
    moves: list[Action]
    cards: Annotated[int | UnsetType, Meta(description="so many cards or more")] = UNSET
    bonus: Annotated[
        Literal["any", "suited", "spades"] | UnsetType,
        Meta(description="two cards of a 6-7-8 or a 7-7-7, in these suits or better"),
    ] = UNSET


class ChartAnswer(Schema):
    """A chart, by the hand and then the upcard. In each cell, make the first legal move."""

    table: str
    house_edge_percent: dict[Literal["optimal", "chart"], float]
    hard: Moves
    soft: Moves
    pairs: Moves
    insure: Annotated[bool | UnsetType, Meta(description="only with trueCount")] = UNSET
    free: FreeHands | UnsetType = UNSET
    doubled: Annotated[
        Moves | UnsetType, Meta(description="after a double, by total; 16 stands for less too")
    ] = UNSET
    special: Annotated[
        list[SpecialHand] | UnsetType, Meta(description="the first that fits overrules its cell")
    ] = UNSET
    ignored: Ignored = UNSET


@route("POST", "/advice", errors=(429,))
def get_advice(body: AdviceRequest) -> Answer:
    """The exact value of each legal move, given that the peek found no natural."""
    table = read_table(body.table)
    cards = read_cards_in("hand", body.hand)
    [upcard] = read_cards_in("upcard", [body.upcard])
    stake = Unit(is_free=body.free, is_doubled=body.doubled)
    if body.seen is None:
        position = set_up(table, cards, upcard, body.unseen, stake=stake)
    elif body.unseen is None:
        seen = read_cards_in("seen", body.seen)
        position = set_up_after(table, cards, upcard, seen, stake=stake)
    else:
        raise BadInput("Give seen or unseen, and not both.", "seen")
    chart = prepare(table).chart
    with gate.short_line:
        return advice_answer(advise(position, chart))


@route("GET", "/chart", errors=(429,))
def get_chart(query: ChartQuery) -> ChartAnswer:
    """The basic strategy chart and the house edge for a table, or a counter's chart."""
    table = check_table(read_table(query.table))
    if query.true_count is UNSET:
        return chart_answer(table, prepare(table).chart)
    prepared = prepare(check_ordinary(table), query.plays or None)
    return chart_answer(table, prepared.chart, prepared.plays or (), query.true_count)


def advice_answer(advice: Advice) -> Answer:
    assert advice.rule_of_thumb, "a described position is never one of insurance"
    return Answer(
        table=advice.position.table.name,
        values={move.name: value for move, value in advice.values.items()},
        best=advice.best.name,
        chart=advice.chart.name,
        rule_of_thumb=advice.rule_of_thumb.name,
        approximate=advice.position.is_approximate,
    )


def chart_answer(
    table: Table, chart: Chart, plays: tuple[Play, ...] = (), true_count: int | None = None
) -> ChartAnswer:
    moves, cases = chart_at(plays, chart, true_count or 0), set(chart.cases)

    def names(cell: Cell) -> list[Action]:
        return [move.name for move in (chart[cell].moves if cell in cases else moves[cell.usual])]

    def section(kind: HandKind, case: Case = USUAL, rows: Iterable[Row] = ROWS) -> Moves:
        rows = [row._replace(case=case) for row in rows if row.kind is kind]
        return {row.key: {label(up): names(Cell(row, up)) for up in UPCARDS} for row in rows}

    doubled = section(HandKind.HARD, DOUBLED, chart.doubled_rows)
    has_free_hands = any(cell.row.case.is_free for cell in cases)
    special = [cell for cell in reversed(chart.cases) if cell.row.case.cards or cell.row.case.bonus]

    return ChartAnswer(
        table.name,
        {"optimal": 100 * chart.optimal_edge, "chart": 100 * chart.edge},
        hard=section(HandKind.HARD),
        soft=section(HandKind.SOFT),
        pairs=section(HandKind.PAIRS),
        insure=UNSET if true_count is None else insures(plays, true_count),
        free=FreeHands(*[section(kind, FREE) for kind in HandKind]) if has_free_hands else UNSET,
        doubled=doubled or UNSET,
        special=[_special(cell, names(cell)) for cell in special] or UNSET,
    )


def _special(cell: Cell, moves: list[Action]) -> SpecialHand:
    (kind, _, case), key = cell.row, cell.row.key
    hand = SpecialHand(kind, key, cell.upcard_label, case.is_free, moves, case.cards or UNSET)
    hand.bonus = (UNSET, "any", "suited", "spades")[case.bonus]
    return hand
