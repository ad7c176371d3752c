"""A player's progress and bests, and their name, password, recovery code and logins."""

import re
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from flask import Blueprint, Response, current_app, render_template, request, url_for

from webapp.analysis.matches.rivals import LADDER
from webapp.casino import removal
from webapp.casino.challenges.dealing import HANDS
from webapp.casino.counting import path
from webapp.casino.course.syllabus import lessons_at
from webapp.casino.errors import Forbidden, OutOfDate, TooMany
from webapp.casino.overview import has_progress, overview
from webapp.casino.people import accounts, passwords, players
from webapp.casino.people.players import Player
from webapp.casino.store import limits
from webapp.engine.errors import BadInput, IllegalMove, in_field
from webapp.pages.course.standing import exam_standing
from webapp.site import clock, receipts, recovery_code
from webapp.site.context import db
from webapp.site.forms import Done, form_post
from webapp.site.limits import client_address, spend_for_good
from webapp.site.preparing import prepare
from webapp.site.visit import visit

blueprint = Blueprint("profile", __name__)
# A browser takes what begins with two slashes, or has a backslash, for another site.
_OWN_PATH = re.compile(r"/(?!/)[\w%+,./:=?&*~@!'()$;-]*", re.ASCII)


@blueprint.get("/profile")
def show() -> Response:
    page = render_template(
        "people/profile.html",
        player=visit.player,
        purse=visit.purse,
        way_back=_way_back(),
        would_lose_progress=_would_lose_progress(),
        shortest_password=passwords.SHORTEST,
        recovery_code=recovery_code.on_show(),
        **_progress(),
    )
    # Not even a refusal is kept, or Back would show the account after its owner has signed out.
    is_member = visit.player is not None and not visit.player.is_guest
    return Response(page, headers={"Cache-Control": "no-store"} if is_member else None)


def _progress() -> dict[str, Any]:
    """It needs a chart. The account's forms must open even when none can be had."""
    with suppress(TooMany):
        if visit.player:
            prepared = prepare(visit.table_to_study)
            return {
                "report": exam_standing().here,
                "overview": overview(db(), visit.player, prepared, clock.zone()),
                "lessons": lessons_at(prepare(visit.ordinary_table)),
                "counting_drills": path.TITLES,
                "counting_steps": path.STEPS,
                "ladder_steps": len(LADDER),
                "daily_hands": HANDS,
            }
    return {}


@blueprint.post("/profile")
@form_post(show, with_receipt=True)
def submit() -> Done:
    """Each of the page's forms names itself, and its function returns what to tell the player."""
    forms = {
        "rename": _rename,
        "add_password": _add_password,
        "change_password": _change_password,
        "new_code": _new_code,
        "code_saved": _code_saved,
        "recover": _recover,
        "sign_in": _sign_in,
        "sign_out": _sign_out,
        "delete_account": _delete_account,
    }
    if _field("form") not in forms:
        raise OutOfDate
    notice = forms[_field("form")]()
    way_back = _way_back() if _field("form") == "sign_in" else None
    return Done(way_back or url_for("profile.show"), notice)


def _way_back() -> str | None:
    """The page of this site from which the player came here, for them to go on after signing in."""
    came_from = _field("from") if request.method == "POST" else request.referrer or ""
    address = came_from.removeprefix(request.host_url.rstrip("/"))
    if not _OWN_PATH.fullmatch(address):
        return None
    route = unquote(address.partition("?")[0]).removeprefix(request.script_root)
    return address if current_app.url_map.bind("").test(route, "GET") else None


def _rename() -> str:
    _check_is_not_the_password(_field("name").strip())
    player = _take_name(visit.lock())
    visit.save(player)
    return f"You are now {player.name}."


def _check_is_not_the_password(name: str) -> None:
    player = visit.player
    if player and player.credential and len(name) >= passwords.SHORTEST and name != player.name:
        with in_field("name"):
            # The name is tried as their password, so it is a guess too.
            limits.NEW_NAMES.spend(db(), player.id.hex)
        db().commit()
        spellings = {name, name.lower(), name.capitalize()}
        if any(passwords.matches(player.credential, each) for each in spellings):
            raise BadInput("That is your password, and anyone can see your name.", "name")


def _add_password() -> str:
    spend_for_good(limits.PASSWORD_ATTEMPTS)
    name = _field("name").strip() or (visit.player.name if visit.player else "")
    credential = passwords.hash_new(_field("password"), name)
    player = visit.lock()
    if not player.is_guest:
        raise IllegalMove("You already have a password. Nothing was changed.")
    if _field("name").strip():
        player = _take_name(player)
    visit.save(players.set_credential(db(), player, credential))
    recovery_code.issue()
    return f"Your progress is safe. On any device, sign in as {player.name}."


def _change_password() -> str:
    """Whoever knew the old password could have made a recovery code, so that changes too."""
    _confirm_password("current")
    credential = passwords.hash_new(_field("password"), _me().name)
    player = accounts.change_password(db(), visit.lock(), credential)
    visit.switch(player, receipts.next_cookie())
    recovery_code.issue()
    return "Your password is changed, and your other devices are signed out."


def _new_code() -> str:
    _confirm_password("password")
    recovery_code.issue()
    return "Here is your new recovery code."


def _code_saved() -> str:
    _me()
    recovery_code.put_away()
    return "Your recovery code is hidden now. Keep your copy safe."


def _recover() -> str:
    _check_leaving()
    spend_for_good(limits.PASSWORD_ATTEMPTS)
    name, code, password = _field("name"), _field("code"), _field("password")
    player = accounts.recover(db(), name, code, password, client_address())
    visit.switch(player, receipts.next_cookie())
    recovery_code.issue()
    return f"Welcome back, {player.name}. Your new password is set."


def _sign_in() -> str:
    _check_leaving()
    player = _authenticate()
    visit.switch(player, receipts.next_cookie())
    return f"Welcome back, {player.name}."


def _sign_out() -> str:
    _me()
    _check_leaving()
    visit.switch(None, receipts.next_cookie())
    return "You are signed out."


def _delete_account() -> str:
    player = _me()
    if not _field("confirm"):
        raise IllegalMove("Please confirm that you want everything deleted.", "confirm")
    if not player.is_guest:
        _confirm_password("password")
    if visit.lock().credential != player.credential:
        raise OutOfDate
    # A guest is deleted on leaving.
    if not player.is_guest:
        removal.delete_account(db(), player)
    visit.switch(None, receipts.next_cookie())
    return "Your player is deleted, with its chips and history."


@in_field("name")
def _take_name(player: Player) -> Player:
    return players.rename(db(), player, _field("name"))


def _field(name: str) -> str:
    return request.form.get(name, "")


def _me() -> Player:
    if visit.player is None:
        raise OutOfDate
    return visit.player


@in_field("password")
def _authenticate() -> Player:
    spend_for_good(limits.PASSWORD_ATTEMPTS)
    members = accounts.members_named(db(), _field("name"))
    player = accounts.authenticate(db(), members, _field("password"), client_address())
    if player and passwords.is_outdated(player.credential or ""):
        # Another sign-in may renew it first, so the password is checked against whichever stands.
        players.renew_credential(db(), player, passwords.hash_of(_field("password")))
        db().commit()
        members = accounts.members_named(db(), _field("name"))
        player = accounts.authenticate(db(), members, _field("password"), client_address())
    return accounts.lock_unchanged(db(), player)


def _confirm_password(field: str) -> None:
    with in_field(field):
        spend_for_good(limits.PASSWORD_ATTEMPTS)
        if not accounts.authenticate(db(), [_me()], _field(field), client_address()):
            raise Forbidden("That is not your password.")


def _would_lose_progress() -> bool:
    return visit.player is not None and visit.player.is_guest and has_progress(visit)


def _check_leaving() -> None:
    if _would_lose_progress() and not _field("confirm"):
        raise IllegalMove(
            "Your guest’s chips and progress would be lost. "
            "Add a password to keep them, or confirm that you want to go on.",
            "confirm",
        )
