"""A player's name, password and logins."""

from collections.abc import Callable

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.casino.people import accounts, logins, players
from webapp.casino.people.names import read_name
from webapp.casino.people.players import Player
from webapp.engine.errors import IllegalMove, Refusal
from webapp.engine.view import view_seat
from webapp.site.actions import go_to, refuse
from webapp.site.throttle import client_address, count_password_attempt
from webapp.site.visit import OutOfDate, visit
from webapp.site.web import db

blueprint = Blueprint("profile", __name__)
# Each of the page's forms names itself, and its function returns what to tell the player.
_FORMS: dict[str, Callable[[], str]] = {}


def _form(handle: Callable[[], str]) -> Callable[[], str]:
    _FORMS[handle.__name__] = handle
    return handle


@blueprint.get("/profile")
def show(alert: str | None = None) -> str:
    return render_template(
        "profile.html",
        alert=alert,
        player=visit.player,
        seat=view_seat(visit.seat),
        refills=visit.seat.refills,
        would_lose_progress=_would_lose_progress(),
        shortest_password=accounts.SHORTEST_PASSWORD,
    )


@blueprint.post("/profile")
def submit() -> ResponseReturnValue:
    try:
        return go_to("profile.show", _FORMS.get(_field("form"), _unknown)())
    except Refusal as refusal:
        return refuse(show, refusal)


@_form
def rename() -> str:
    name = read_name(_field("name"))
    visit.lock()
    players.rename(db(), visit.enrol(), name)
    return f"You are now {name}."


@_form
def add_password() -> str:
    count_password_attempt()
    credential = accounts.hash_password(_field("password"))
    visit.lock()
    player = visit.enrol()
    if not player.is_guest:
        return "You already have a password. Nothing was changed."
    players.set_credential(db(), player, credential)
    return f"Your progress is safe. On any device, sign in as {player.name}."


@_form
def change_password() -> str:
    player = _authenticate(_me().name, _field("current"))
    credential = accounts.hash_password(_field("password"))
    players.set_credential(db(), accounts.lock_unchanged(db(), player), credential)
    logins.delete_all(db(), player)
    visit.restart(player)
    return "Your password is changed, and your other devices are signed out."


@_form
def sign_in() -> str:
    _check_leaving()
    player = accounts.lock_unchanged(db(), _authenticate(_field("name"), _field("password")))
    visit.restart(player)
    return f"Welcome back, {player.name}."


@_form
def sign_out() -> str:
    _check_leaving()
    visit.restart(None)
    return "You are signed out."


@_form
def delete_account() -> str:
    player = _me()
    if not _field("confirm"):
        raise IllegalMove("Tick the box to confirm that you want everything deleted.")
    if not player.is_guest:
        player = _authenticate(player.name, _field("password"))
    players.delete(db(), accounts.lock_unchanged(db(), player))
    visit.restart(None)
    return "Your player is deleted, with its chips and history."


def _unknown() -> str:
    raise OutOfDate


def _field(name: str) -> str:
    return request.form.get(name, "")


def _me() -> Player:
    if visit.player is None:
        raise OutOfDate
    return visit.player


def _authenticate(name: str, password: str) -> Player:
    count_password_attempt()
    return accounts.authenticate(db(), name, password, client_address())


def _would_lose_progress() -> bool:
    player = visit.player
    if player is None or not player.is_guest:
        return False
    return bool(player.tally.rounds or player.study.drill or visit.seat.in_round)


def _check_leaving() -> None:
    if _would_lose_progress() and not _field("confirm"):
        raise IllegalMove(
            "Your guest’s chips and history would be left behind for good. "
            "Add a password to keep them, or tick the box to go on."
        )
