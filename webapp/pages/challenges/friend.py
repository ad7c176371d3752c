"""A challenge for friends. Its address is its only key."""

import re

from flask import Blueprint, Response, request, url_for

from webapp.casino.challenges import attempts, challenge, friends
from webapp.casino.challenges.challenge import DAYS_PLAYED, DAYS_UNPLAYED, Challenge
from webapp.casino.challenges.dealing import HANDS
from webapp.casino.errors import NoSuchChallenge
from webapp.casino.store import limits
from webapp.engine.errors import BadInput
from webapp.pages.challenges import playing
from webapp.site import cookies, errors
from webapp.site.context import db
from webapp.site.fields import read_table
from webapp.site.forms import Done, back_to, form_post
from webapp.site.limits import spend, spend_for_good
from webapp.site.paging import Pager
from webapp.site.preparing import prepare
from webapp.site.templating import new_nonce
from webapp.site.visit import visit

blueprint = Blueprint("friend", __name__, url_prefix="/challenge")
# A link that is pasted from a message may bring its sentence's punctuation along.
_ID = re.compile(r"([0-9a-f]{32})\W*")
PAGER = Pager(20)
_HOW_LONG_THEY_LAST = (
    f"A challenge lasts {DAYS_PLAYED} days from its last player, "
    f"or {DAYS_UNPLAYED} if nobody plays it."
)


@blueprint.get("")
def listing() -> str:
    challenges, has_more = PAGER.cut(friends.latest(db(), visit.player, PAGER.limit, PAGER.offset))
    return playing.render(
        "challenges/friends_list.html",
        challenges=challenges,
        has_more=has_more,
        pager=PAGER,
        how_long_they_last=_HOW_LONG_THEY_LAST,
    )


def make() -> Done:
    """The id follows from the form's nonce, so that a double tap makes one challenge."""
    table = read_table(request.form) or visit.table_to_study
    if not table.is_coached:
        raise BadInput(
            "A challenge needs a casino table. The classroom ones have no chart.", "table"
        )
    form = ascii((visit.sid, table.code, request.form.get("nonce") or new_nonce()))
    id = cookies.derive("challenge", form)[:16].hex()
    if challenge.find(db(), id) is None:
        spend_for_good(limits.CHALLENGES_FROM_ADDRESS)
        friends.make(visit, id, prepare(table))
        spend(limits.CHALLENGES, visit.lock().id.hex)
    return Done(url_for("friend.show", id=id))


@blueprint.get("/<id>")
def show(id: str) -> str:
    ten = _find(id)
    attempt = attempts.load(db(), visit.player, ten)
    if attempt.is_open:
        return playing.hand("Challenge", ten, attempt, url_for("friend.play", id=ten.id))
    entrants = friends.entrants(db(), ten, visit.player)
    if attempt.is_forfeited:
        return playing.render("challenges/friends_scores.html", challenge=ten, entrants=entrants)
    if attempt.score is None:
        return playing.render(
            "challenges/invitation.html",
            challenge=ten,
            finishers=sorted(each.name for each in entrants if each.attempt.score),
            player=visit.player,
            # Only its maker has an attempt before beginning.
            is_maker=attempt.step > 0,
            nickname=friends.last_nickname(db(), visit.player) or visit.get("nickname", ""),
        )
    partings = [friends.partings(attempt, entrants, hand) for hand in range(HANDS)]
    return playing.result(
        "challenges/friends_result.html", ten, attempt, entrants=entrants, partings=partings
    )


@blueprint.post("/<id>")
@form_post(show, if_out_of_date=back_to("friend.show", "challenge"))
def play(id: str) -> Done:
    ten = _find(id)
    if "step" in request.form:
        playing.play(ten)
    elif "forfeit" in request.form:
        friends.forfeit(visit, ten)
    else:
        friends.begin(visit, ten, request.form.get("name", ""))
    return Done(url_for("friend.show", id=ten.id))


def _find(typed: str) -> Challenge:
    id = _ID.fullmatch(typed.lower())
    found = challenge.find(db(), id[1]) if id else None
    if found is None:
        raise NoSuchChallenge
    return found


@blueprint.app_errorhandler(NoSuchChallenge)
def _gone(_: NoSuchChallenge) -> Response:
    text = f"Check that you have the whole link. {_HOW_LONG_THEY_LAST}"
    return errors.page(404, "No such challenge", text, ("Play today’s ten", "daily.home"))
