"""The planner's menus. Each maps a field's values to their words."""

from webapp.analysis.costs import ROUNDS_AN_HOUR_BESIDE
from webapp.analysis.risk.systems import System
from webapp.casino.review.recent import RecentPlay
from webapp.engine.at_a_glance import odds
from webapp.engine.rules import deepest_cut
from webapp.engine.shorthand import CHOICE_OF
from webapp.engine.side_bets import SIDE_BETS
from webapp.engine.tables import TABLES, Table
from webapp.pages.trips.plan_request import THUMB, as_percent

Menu = dict[str, str]
_CROWDS = ("Just you", "One other player", "Two others", "Three others", "A full table")


def menus(
    own: Table, asked: Table | None, recent: RecentPlay | None, is_counter: bool
) -> dict[str, Menu]:
    """Each field's menu. `own` is the player's table, and `asked` the one in the question."""
    paces = zip(_CROWDS, ROUNDS_AN_HOUR_BESIDE, strict=True)
    return {
        "table": table_menu(own, asked or own, is_ordinary=is_counter),
        "shuffle": _shuffles(asked),
        "neighbours": {
            str(others): f"{words}: {pace} rounds an hour"
            for others, (words, pace) in enumerate(paces)
        },
        "mistakes": _ways_to_play(recent, is_counter),
        "system": {"": "None"} | {system.value: system.title() for system in System},
        "side": {"": "None"} | {name: bet.title for name, bet in SIDE_BETS.items()},
    }


def table_menu(*also: Table, is_ordinary: bool = False) -> Menu:
    """The named tables that have a chart, and these."""
    tables = [*(table for table in TABLES.values() if table.is_coached), *also]
    return {table.name: _in_brief(table) for table in tables if not (is_ordinary and table.twists)}


def _in_brief(table: Table) -> str:
    decks, pays = table.rules.decks, odds(table.rules).replace(" to ", ":")
    brief = f"{table.title} ({decks} deck{'s' * (decks > 1)}, pays {pays})"
    return brief if table.is_named else f"{table.title}: {table.name}"


def _shuffles(table: Table | None) -> Menu:
    choice = CHOICE_OF["CSM"]
    words = dict(choice.tokens.values()).get(table.rules.penetration) if table else None
    as_it_is = f": {words.lower()}" if words else ""
    usual = {
        token: text
        for token, (depth, text) in choice.tokens.items()
        if token not in choice.rarely
        and (not table or depth <= deepest_cut(table.rules.decks, table.rules.deck))
    }
    return {"": f"As at the table{as_it_is}"} | usual


def _ways_to_play(recent: RecentPlay | None, is_counter: bool) -> Menu:
    ways = {
        "0": "With no mistakes" if is_counter else "By the chart, with no mistakes",
        THUMB: "By a beginner’s rule of thumb",
    }
    if recent:
        ways.setdefault(as_percent(recent.cost), f"As in my last {recent.rounds} rounds")
    return ways
