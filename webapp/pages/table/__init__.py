"""The table: bets and moves."""

from contextlib import suppress

from flask import Blueprint, render_template, request, url_for

from webapp.casino.learning import coaching
from webapp.casino.people.progress import Coach, Settings
from webapp.casino.play import table
from webapp.casino.saved import check_step
from webapp.engine.errors import BadInput, in_field
from webapp.engine.legal import table_moves
from webapp.engine.money import CHIP, read_amount
from webapp.engine.round import read_move
from webapp.engine.view import view_game
from webapp.pages.table.coach import coach_panel
from webapp.pages.table.staging import STILL, stage
from webapp.site.context import db, stacked_cards
from webapp.site.fields import read_count
from webapp.site.forms import Done, form_get, form_post, sent_step
from webapp.site.templating import refusal
from webapp.site.visit import visit

blueprint = Blueprint("table", __name__)
CHIPS = [value * CHIP for value in (1, 5, 25, 100, 500)]


def _page(guess: int | None = None) -> str:
    game, purse = view_game(visit.game), visit.purse
    round, coach = game.round, coach_panel(game, visit.player)
    # The cards move only when they are news.
    is_repeat = bool(refusal() or request.args or "notice" in visit or coach.advice)
    return render_template(
        "table.html",
        game=game,
        purse=purse,
        round=round,
        coach=coach,
        guess=guess,
        player=visit.player,
        step=visit.step,
        staging=stage(round) if round and not is_repeat else STILL,
        buttons=table_moves(game.table.rules, round.phase) if round else (),
        chips=CHIPS,
        built=min(_built_bet(), purse.largest_bet) // CHIP or None,
    )


@blueprint.get("/table")
@form_get(_page)
def show() -> str:
    return _page(read_count(request.args))


@blueprint.post("/table")
@form_post(_page)
def play() -> Done:
    """The page's forms all post to its own address, so that a refusal leaves the player there."""
    forms = {"coach": _save_settings, "ask": _ask, "move": _move, "chip": _add_chip}
    return next((handle for field, handle in forms.items() if field in request.form), _deal)()


def _deal() -> Done:
    check_step(visit, sent_step())
    bet = _typed_bet() if visit.game.table.rules.has_bets else 0
    table.deal(db(), visit, sent_step(), bet, request.form.get("entropy", ""), stacked_cards())
    return Done(url_for("table.show"))


def _move() -> Done:
    check_step(visit, sent_step())
    table.make_move(db(), visit, sent_step(), read_move(request.form["move"]))
    return Done(url_for("table.show"))


def _ask() -> Done:
    coaching.open_advice(visit, sent_step())
    return Done(url_for("table.show"))


def _save_settings() -> Done:
    if request.form["coach"] not in list(Coach):
        raise BadInput(f"The coach’s setting is one of: {', '.join(Coach)}.")
    settings = Settings(Coach(request.form["coach"]), "counting" in request.form)
    coaching.save_settings(visit, settings)
    return Done(url_for("table.show", chips=_built_bet() // CHIP or None))


def _add_chip() -> Done:
    """A chip adds to a bet that was typed or tapped, and replaces one that was only offered."""
    chip, typed = request.form.get("chip", 0, type=int), request.form.get("bet", "").strip()
    is_offered = typed == str(visit.purse.next_bet // CHIP) and not _built_bet()
    so_far = _typed_bet() // CHIP if chip and typed and not is_offered else 0
    entropy = request.form.get("entropy") or None
    return Done(url_for("table.show", chips=so_far + chip, entropy=entropy))


def _typed_bet() -> int:
    with in_field("bet"):
        return read_amount(request.form.get("bet", ""))


def _built_bet() -> int:
    """Without JavaScript, the bet that chips have built so far travels in links and forms."""
    with suppress(BadInput):
        return read_amount(request.values.get("chips", ""))
    return 0
