"""What templates may use."""

import re
import secrets
from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any

from flask import Flask, g, request, templating
from flask_wtf.csrf import generate_csrf
from jinja2.ext import Extension
from jinja2.runtime import Macro
from markupsafe import Markup, escape

from webapp.analysis import costs, reasons
from webapp.analysis.risk import words
from webapp.analysis.side_prices import usual_price
from webapp.analysis.strategy import cells
from webapp.casino.course.games import lesson_for
from webapp.casino.saved import settings_of
from webapp.engine import at_a_glance, money
from webapp.engine.cards import read_cards
from webapp.engine.errors import Refusal
from webapp.engine.shoe import behind_the_cut
from webapp.engine.side_bets import SIDE_BETS
from webapp.engine.stakes import LEAST_BET, MOST_BET
from webapp.engine.tables import TABLES
from webapp.site import clock, spots, staging
from webapp.site.navigation import navigation
from webapp.site.qr import qr_code
from webapp.site.visit import visit


class Environment(templating.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's own ChainMap is copied at each include and import, and that is slow."""
        return {**self.globals, **(d or {})}


class Unindent(Extension):
    """Indentation is for whoever reads a template, and is not sent to every browser."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


def register(app: Flask) -> None:
    environment = app.jinja_env
    environment.add_extension(Unindent)
    # Every template is kept. Jinja's own cache would take a lock at each include and import.
    environment.cache = {}
    environment.trim_blocks = environment.lstrip_blocks = True
    # Only what many templates share. What one feature needs, its own views pass.
    environment.filters.update(cards=read_cards, chips=money.show, moment=clock.moment)
    for wording in (count, many, share, money.exact, money.signed, spots.trend):
        app.add_template_filter(wording)
    environment.filters.update(on_beat=staging.on_beat, reveal=staging.reveal)
    for helper in (cached, drawn, csrf_field, csrf_token, new_nonce, navigation, qr_code):
        app.add_template_global(helper)
    for message in (refusal, take_notice, take_refusal):
        app.add_template_global(message)
    environment.globals.update(
        CHIP=money.CHIP,
        LIVE_BETS=f"{money.show(LEAST_BET)} to {money.show(MOST_BET)}",
        SIDE_BETS=SIDE_BETS,
        SIDE_MENU={"none": "None"} | {name: bet.title for name, bet in SIDE_BETS.items()},
        TABLES=TABLES,
        TALLEST_STACK=spots.TALLEST_STACK,
        behind_the_cut=behind_the_cut,
        cells=cells,
        costs=costs,
        felt_print=at_a_glance.felt_print,
        game_lesson=lambda table: lesson_for(table).slug,
        highlights=at_a_glance.highlights,
        odds=at_a_glance.odds,
        ordinary_table=lambda: visit.ordinary_table,
        own_settings=lambda: settings_of(visit),
        own_table=lambda: visit.table_to_study,
        reasons=reasons,
        trip_words=words,
        usual_price=usual_price,
    )
    # Flask offers the session to every template, and the session holds the hole card.
    del environment.globals["session"]


def cached(*key: Hashable, caller: Callable[[], str]) -> str:
    """`{% call cached(name, …) %}` draws its body once for each key, to spare the table's CPU.

    The key must hold everything that the body depends on.
    """
    kept = _fragment(request.script_root, *key)
    if not kept:
        kept.append(caller())
    return kept[0]


def drawn(macro: Macro, *arguments: Hashable) -> str:
    """The same for a macro that depends on its arguments alone."""
    return _drawing(request.script_root, macro, *arguments)


@lru_cache(maxsize=8192)
def _drawing(script_root: str, macro: Macro, *arguments: Hashable) -> str:
    return macro(*arguments)


@lru_cache(maxsize=1024)
def _fragment(*key: Hashable) -> list[str]:
    return []


def csrf_token() -> str:
    return str(g.get("csrf_token") or generate_csrf())


def csrf_field() -> Markup:
    return Markup(f'<input type="hidden" name="csrf_token" value="{escape(csrf_token())}">')


def new_nonce() -> str:
    """It tells a form that is sent twice from the same form on a later page."""
    return secrets.token_hex(8)


def refusal(*fields: str) -> Refusal | None:
    """The refusal that this page shows, if there is one and it is about one of these fields."""
    found: Refusal | None = g.get("refusal")
    return found if found and (not fields or found.field in fields) else None


def take_refusal(*fields: str) -> Refusal | None:
    """The same, for whatever shows it. Once it is taken, nothing else on the page gets it."""
    found = None if "refusal_is_taken" in g else refusal(*fields)
    if found:
        g.refusal_is_taken = True
    return found


def take_notice() -> str | None:
    notice: str | None = visit.pop("notice") if "notice" in visit else None
    return notice


def count(number: int, signed: bool = False) -> str:
    return (money.signed if signed else money.show)(number * money.CHIP)


def many(number: int, one: str, several: str = "") -> str:
    """`1 deck`, `2 decks`. Give `several` where an s is not enough."""
    return f"{count(number)} {one if number == 1 else several or one + 's'}"


def share(fraction: float, decimals: int = 0) -> str:
    return f"{fraction:.{decimals}%}".replace("-", "−")
