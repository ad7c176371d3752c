"""The daily ten. Its forms name their day, so that midnight cannot move them to another."""

from datetime import date
from typing import Any

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.casino.challenges import attempts, daily, friends
from webapp.casino.challenges.attempts import Attempt
from webapp.casino.challenges.challenge import Challenge
from webapp.casino.errors import OutOfDate
from webapp.pages.challenges import friend, playing
from webapp.site import clock
from webapp.site.context import db
from webapp.site.forms import Done, back_to, form_post
from webapp.site.paging import Pager
from webapp.site.preparing import prepare
from webapp.site.visit import visit

blueprint = Blueprint("daily", __name__, url_prefix="/daily")
PAGER = Pager(30)


@blueprint.get("")
def home() -> str:
    day, ten, attempt = daily.current(db(), visit.player, clock.today())
    return _begun(day, ten, attempt) or playing.render("challenges/daily.html", **_around(day))


@blueprint.get("/past")
def past() -> str:
    dailies = daily.results_of(db(), visit.player, clock.zone())
    days, has_more = PAGER.cut(sorted(dailies.costs, reverse=True)[PAGER.offset :])
    return playing.render(
        "challenges/daily_list.html",
        dailies=dailies,
        days=days,
        has_more=has_more,
        pager=PAGER,
        in_words=clock.day,
        table_on=daily.table_on,
    )


@blueprint.get("/<day>")
def on_day(day: str) -> ResponseReturnValue:
    """Only today's can be begun, so an earlier day shows only to those who played it."""
    ten = daily.find(db(), _read_day(day))
    page = _begun(_read_day(day), ten, attempts.load(db(), visit.player, ten))
    return page or redirect(url_for("daily.home"), 303)


def _begun(day: date, ten: Challenge | None, attempt: Attempt) -> str | None:
    """The felt or the result, if the player has either."""
    if ten and attempt.is_open and daily.is_open(day, clock.today()):
        name = "Yesterday’s ten" if day < clock.today() else "The daily ten"
        return playing.hand(name, ten, attempt, url_for("daily.play", day=day))
    if ten is None or attempt.score is None:
        return None
    return playing.result(
        "challenges/daily_result.html",
        ten,
        attempt,
        crowd=daily.crowd_beside(db(), ten, attempt.score),
        bands=daily.COST_BANDS,
        own_band=daily.band_of(attempt.score.cost),
        **_around(day),
    )


def _around(day: date) -> dict[str, Any]:
    """What the page shows both before the ten and after it."""
    return {
        "day": day,
        "in_words": clock.day,
        "zone": clock.zone(),
        "today": clock.today(),
        "table": daily.table_on(day),
        "tomorrows_table": daily.table_on(clock.today() + daily.ONE_DAY),
        "seconds_left": clock.seconds_to_midnight(),
        "dailies": daily.results_of(db(), visit.player, clock.zone()),
        "has_challenges": bool(friends.latest(db(), visit.player, most=1)),
    }


@blueprint.post("")
@form_post(home)
def start() -> Done:
    """The page's other form makes a challenge for friends."""
    if "day" not in request.form:
        return friend.make()
    day = clock.today()
    if request.form["day"] != day.isoformat():
        return Done(url_for("daily.home"), "A new day has begun, with a new ten.")
    daily.begin(visit, day, prepare(daily.table_on(day)))
    return Done(url_for("daily.home"))


@blueprint.post("/<day>")
@form_post(on_day, if_out_of_date=back_to("daily.on_day", "daily ten"))
def play(day: str) -> Done:
    ten = daily.find(db(), _read_day(day))
    if ten is None or not daily.is_open(_read_day(day), clock.today()):
        raise OutOfDate
    playing.play(ten)
    is_todays = _read_day(day) == clock.today()
    return Done(url_for("daily.home") if is_todays else url_for("daily.on_day", day=day))


def _read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        abort(404)
