"""Advice and charts as text. Importing this loads NumPy, so the game does so only when asked."""

from rich.text import Text

from webapp.analysis import reasons
from webapp.analysis.advice import Advice, advise
from webapp.analysis.counter.plays import Play, chart_at, insures, signed_count
from webapp.analysis.notation import write_ranks
from webapp.analysis.position import Position, position_at
from webapp.analysis.strategy import charts, printing
from webapp.analysis.strategy.cells import ROWS, UPCARDS, Cell, HandKind, label
from webapp.analysis.strategy.maxim import Family
from webapp.analysis.strategy.maxims import maxims_of
from webapp.engine.cards import Cards
from webapp.engine.money import show
from webapp.engine.tables import Table
from webapp.engine.view import GameView
from webapp.terminal.screen import Screen

_BAR = 16
_COLOURS = {
    "H": "black on white",
    "S": "black on yellow",
    "D": "black on green",
    "P": "black on cyan",
    "R": "black on magenta",
}


def ask_the_coach(screen: Screen, game: GameView, chart: charts.Chart) -> None:
    assert game.round
    show_advice(screen, advise(position_at(game.round, game.seen), chart), game.round.box.bet)


def show_question(screen: Screen, position: Position, seen: Cards) -> None:
    """What was understood of a hand that was typed."""
    hand = " ".join(card.rank for card in position.hand.cards)
    also = f" Also seen: {write_ranks(seen)}." if seen else ""
    screen.say(f"{hand} against {position.upcard.rank}, at {position.table.code}.{also}", "dim")


def show_advice(screen: Screen, advice: Advice, bet: int, by_the_cards: bool = False) -> None:
    """The answer is the chart's move or, `by_the_cards`, the best one."""
    answer = advice.by_the_cards if by_the_cards else advice
    screen.say(Text.assemble((f"{reasons.headline(answer)} ", "bold"), reasons.reason(answer)))
    if answer.best is answer.chart:
        _show_values(screen, advice, bet)
    if further := list(filter(None, (reasons.departure(advice, bet), reasons.thumb(advice, bet)))):
        screen.say(f"More detail: {' '.join(further)}", "dim")


def _show_values(screen: Screen, advice: Advice, bet: int) -> None:
    rough = ", roughly" if advice.position.is_approximate else ""
    screen.say(f"Average result for a bet of {show(bet)}{rough}:")
    largest = max(map(abs, advice.values.values())) or 1
    for move in advice.ranked:
        value = advice.values[move]
        bar = "█" * round(_BAR * abs(value) / largest)
        loss, gain = (bar, "") if value < 0 else ("", bar)
        figures = f"  {advice.name(move):<10}{reasons.signed_chips(bet * value):>11} "
        screen.say(Text.assemble(figures, (f"{loss:>{_BAR}}", "red"), "│", (gain, "green")))


def show_chart(
    screen: Screen, table: Table, plays: tuple[Play, ...] = (), true_count: int | None = None
) -> None:
    chart, used = charts.chart(table.rules), set()
    moves = chart_at(plays, chart, true_count or 0)
    title = (
        "Basic strategy"
        if true_count is None
        else f"Hi-Lo at true count {signed_count(true_count)}"
    )
    screen.say(f"{title}: {table.title} ({table.code})", "bold")
    for kind in HandKind:
        screen.say(f"\n{kind.title():<6}" + "".join(f" {label(up):<3}" for up in UPCARDS), "bold")
        for row in [row for row in ROWS if row.kind is kind]:
            codes = [printing.code(moves[Cell(row, upcard)]) for upcard in UPCARDS]
            used.update(codes)
            screen.say(Text.assemble(f"{row.heading:<6}", *map(_coloured, codes)))
    screen.say()
    for code in filter(used.__contains__, printing.LEGEND):
        screen.say(Text.assemble(_coloured(code), f" {printing.LEGEND[code]}"))
    if cases := maxims_of(table.rules).of(Family.CASES):
        screen.say("\nSpecial hands. The first that fits comes before the chart.", "bold")
        for maxim in cases:
            screen.say(f"  {maxim.text}")
    if true_count is not None:
        screen.say(f"\n{'Take' if insures(plays, true_count) else 'Decline'} insurance.")
        screen.say(f"Of your {len(plays)} count plays, these apply now:")
        for play in [play for play in plays if play.is_on(true_count)]:
            screen.say(f"  {play.name.capitalize()}: {play.move} {play.when}{play.proviso}")
        return
    screen.say(
        f"\nHouse edge: {chart.edge:.3%} with this chart, {chart.optimal_edge:.3%} with the best "
        "play for each hand."
    )
    if table.twists:
        edge = charts.edge_by_the_ordinary_chart(table.rules)
        screen.say(f"With the chart of ordinary blackjack, it would be {edge:.3%}.")


def _coloured(code: str) -> tuple[str, str]:
    return f" {code:<3}", _COLOURS[code[0]]
