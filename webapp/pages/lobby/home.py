"""The home page, with its ways in and its tables, and the rules of the player's table."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, render_template, request, url_for

from webapp.analysis.counter.plays import USUAL_PLAYS
from webapp.analysis.matches.rivals import LADDER
from webapp.analysis.strategy.charts import NAMED_EDGES
from webapp.casino.challenges import dealing
from webapp.casino.counting import path
from webapp.casino.drills import count_plays
from webapp.casino.errors import TooMany
from webapp.casino.overview import Overview, has_progress, overview
from webapp.casino.people.players import Player
from webapp.casino.table import actions
from webapp.engine.at_a_glance import highlights
from webapp.engine.errors import BadInput
from webapp.engine.rulebook import rulebook
from webapp.engine.seating import MOST_NEIGHBOURS
from webapp.engine.shorthand import CHOICES
from webapp.engine.tables import DEFAULT_TABLE, Table
from webapp.engine.view import view_game
from webapp.pages.live.ways_back import ways_back
from webapp.pages.lobby.left_off import next_steps
from webapp.site import clock
from webapp.site.context import db
from webapp.site.fields import edits, read_number, read_table
from webapp.site.forms import Done, form_get, form_post
from webapp.site.preparing import prepare
from webapp.site.visit import visit

blueprint = Blueprint("lobby", __name__)


@blueprint.get("/")
def show() -> str:
    game, returning = view_game(visit.game), {}
    # This page must open even when no chart can be had: it is the way to another table.
    with suppress(TooMany):
        returning = _for_one_who_returns()
    menu_rules = (game.table if game.table.shorthand else DEFAULT_TABLE).rules
    return render_template(
        "lobby/page.html",
        game=game,
        player=visit.player,
        menu_rules=menu_rules,
        menu_tokens=[("rule", choice.selected(menu_rules)) for choice in CHOICES],
        rule_choices=CHOICES,
        most_neighbours=MOST_NEIGHBOURS,
        edges=NAMED_EDGES,
        **returning,
    )


def _for_one_who_returns() -> dict[str, Any]:
    if visit.player is None or not has_progress(visit):
        return {}
    prepared = prepare(visit.table_to_study)
    found = overview(db(), visit.player, prepared, clock.zone())
    friends, alone = ways_back()
    return {
        "overview": found,
        "friends_table": next(iter(friends), None),
        "own_match": next(iter(alone), None),
        "ladder": LADDER,
        "next_steps": next_steps(visit.player, found, prepared, friends[:1] + alone[:1]),
        "daily_hands": dealing.HANDS,
        "is_behind": found.day < clock.today(),
        "plays_due": 0 if found.due else _plays_due(visit.player, found, prepared.table),
    }


def _plays_due(player: Player, found: Overview, table: Table) -> int:
    """Finding a table's count plays can take a second, so only counters wait for it."""
    counting = player.settings.counting
    if table.twists or not (counting.is_on or path.PLAYS in found.path.bests):
        return 0
    return count_plays.due(db(), player, prepare(table, counting.plays or USUAL_PLAYS))


@blueprint.post("/")
@form_post(show)
def sit() -> Done:
    form, changed = request.form, edits(request.form)
    typed = read_table(form)
    if typed and "rule" in changed and typed != read_table(form, "rule"):
        raise BadInput(
            "You have both chosen rules above and typed some. Clear one of them.", "table"
        )
    table = typed or read_table(form, "rule") or visit.game.table
    # The tables' buttons bring the player's neighbours along, and so does a menu left as it was.
    keeps = "keep_neighbours" in form or ("neighbours" in form and "neighbours" not in changed)
    neighbours = None if keeps else read_number(form, "neighbours") or 0
    if table.is_coached:
        # A move is never refused, so the work is counted against the limits here.
        prepare(table)
    actions.sit(visit, table, neighbours)
    return Done(url_for("table.show"), _as_understood(table))


def _as_understood(table: Table) -> str | None:
    """Rules that were typed in the player's own words are read back to them."""
    typed = request.form.get("table", "")
    exact_names = ("", table.name.lower(), table.title.lower(), table.code.lower())
    if typed.strip().lower() in exact_names:
        return None
    return f"Understood as {table.code}: {'. '.join(highlights(table.rules, brief=True))}."


@blueprint.get("/rules")
@form_get(lambda: _rules_of(visit.game.table))
def rules() -> str:
    return _rules_of(read_table(request.args) or visit.game.table)


def _rules_of(table: Table) -> str:
    return render_template(
        "lobby/rules.html",
        table=table,
        is_own=table == visit.game.table,
        sections=rulebook(table.rules),
    )
