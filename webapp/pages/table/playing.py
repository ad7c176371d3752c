"""The table: bets and moves."""

from flask import Blueprint, render_template, request, url_for
from werkzeug.datastructures import MultiDict

from webapp.casino.counting import betting
from webapp.casino.people.bests import Best
from webapp.casino.people.players import Player
from webapp.casino.people.settings import Counting
from webapp.casino.saved import SavedGame, check_step, settings_of
from webapp.casino.store.database import now
from webapp.casino.table import actions, coaching
from webapp.engine.money import CHIP, largest_bet, read_bet, split_boxes
from webapp.engine.round import read_move
from webapp.engine.seating import MOST_NEIGHBOURS, MOST_OWN_BOXES, Seating
from webapp.engine.tables import Table
from webapp.engine.view import view_game
from webapp.engine.wagers import Wager, left_for_bets
from webapp.moves.prepared import Prepared
from webapp.pages.table.coach import coach_panel
from webapp.pages.table.settings import save_sheet, text_for_shuffle
from webapp.site import felt, spots
from webapp.site.bets import built_bet, carried, with_a_chip
from webapp.site.context import stacked_cards
from webapp.site.fields import read_count, read_number, read_side_fields
from webapp.site.forms import Done, form_get, form_post, sent_step
from webapp.site.preparing import prepare_for_a_move
from webapp.site.visit import this_visit, visit

blueprint = Blueprint("table", __name__)


def _page(guess: int | None = None) -> str:
    visit = this_visit()
    game, purse, player = view_game(visit.game), visit.purse, visit.player
    coach, settings = coach_panel(game, player), settings_of(visit).at(game.table)
    seating = actions.next_seating(visit)
    most, offered = largest_bet(purse.chips, seating.boxes), purse.next_bet(seating.boxes)
    built, is_betting = min(built_bet(), most), game.table.rules.has_bets and not game.in_round
    side = settings.side.beside(built or offered, most) if settings.side and is_betting else None
    return render_template(
        "table/page.html",
        felt=felt.of_game(
            game,
            seating,
            next_bet=(built or offered) if is_betting else 0,
            next_side=side,
            subject=coach.subject,
            was_refilled=purse.was_refilled,
            new_best=_new_best(player) if player else "",
            is_in_casino=settings.counting.is_in_casino and game.table.is_coached,
        ),
        game=game,
        purse=purse,
        round=game.round,
        coach=coach,
        guess=player.notes.guess if player and settings.counting.is_on else guess,
        player=player,
        settings=settings,
        counts_elsewhere=settings_of(visit).counting.is_on and not settings.counting.is_on,
        seating=seating,
        sitting=player and player.sitting.at(now()),
        entropy=text_for_shuffle(game.commitment),
        step=visit.step,
        most=most,
        offered=offered,
        side=side,
        boxes_in_menu=_boxes_to_choose_from(settings.counting, game.table, seating),
        built=built // CHIP or None,
        denominations=spots.DENOMINATIONS,
        most_seats=MOST_OWN_BOXES + MOST_NEIGHBOURS,
    )


def _boxes_to_choose_from(counting: Counting, table: Table, seating: Seating) -> int:
    """The most boxes in the bet form's menu. It is 0 unless a counter's ramp takes a second."""
    wanted = max(counting.ramp_with_boxes.boxes) if counting.is_on else 1
    if wanted <= 1:
        return 0
    return min(max(wanted, seating.boxes), table.most_boxes - seating.neighbours)


def _new_best(player: Player) -> str:
    match player.notes.best:
        case Best.RUN:
            return f"A new best: {player.bests.run:,} right moves in a row."
        case Best.CHIPS:
            return "A new best: your most chips yet."
        case Best.WIN:
            return "A new best: your biggest win."
    return ""


@blueprint.get("/table")
@form_get(_page)
def show() -> str:
    return _page(read_count(request.args))


@blueprint.post("/table")
@form_post(_page)
def play() -> Done:
    """The page's forms all post to its own address, so that a refusal leaves the player there."""
    forms = {
        "coach": _save_settings,
        "ask": _ask,
        "move": _move,
        "chip": _add_chip,
        "count": _check,
    }
    return next((handle for field, handle in forms.items() if field in request.form), _deal)()


def _deal() -> Done:
    visit, step, form = this_visit(), sent_step(), request.form
    check_step(step, visit.step)
    seating, bet, side = _stakes(form)
    entropy = form.get("entropy", "")
    actions.deal(visit, step, _prepared(visit), seating, bet, entropy, stacked_cards(), side)
    return Done(url_for("table.show"))


def _stakes(form: MultiDict[str, str]) -> tuple[Seating, int, Wager | None]:
    """Who is dealt in, and the bet and any side bet on each of the player's boxes."""
    if "watch" in form:
        return actions.next_seating(visit).sitting_out, visit.purse.last_bet, None
    boxes, typed = split_boxes(form.get("bet", ""))
    seating = actions.next_seating(visit, read_number(form, "boxes") if boxes is None else boxes)
    if not visit.game.table.rules.has_bets:
        return seating, 0, None
    side = read_side_fields(form)
    chips = left_for_bets(visit.purse.chips, side, seating.boxes)
    return seating, read_bet(typed, chips, seating.boxes), side


def _move() -> Done:
    visit = this_visit()
    actions.move(visit, sent_step(), _prepared(visit), read_move(request.form["move"]))
    return Done(url_for("table.show"))


def _prepared(saved: SavedGame) -> Prepared | None:
    table = saved.game.table
    return prepare_for_a_move(table, settings_of(saved).at(table).counting.plays_made)


def _ask() -> Done:
    coaching.open_advice(visit, sent_step())
    return Done(url_for("table.show"))


def _check() -> Done:
    betting.answer_check(visit, sent_step(), read_count(request.form) or 0)
    return Done(url_for("table.show", chips=built_bet() // CHIP or None, checked=1))


def _save_settings() -> Done:
    news = save_sheet()
    return Done(url_for("table.show", chips=built_bet() // CHIP or None), news)


def _add_chip() -> Done:
    boxes, purse = actions.next_seating(visit).boxes, visit.purse
    chips = with_a_chip(purse.next_bet(boxes), purse.chips, boxes)
    return Done(url_for("table.show", chips=chips, **carried()))
