import re

import pytest

from tests.support import on_both_databases
from tests.support.visitor import Visitor
from webapp.casino.store.schema import metadata

PASSWORD = "correct horse"
WIN = "AS 9H KD 8C"


def send(visitor, form, **fields):
    visitor.get("/profile")
    return visitor.submit(form, **fields)


def sign_in(visitor, name="Ada", password=PASSWORD, **fields):
    return send(visitor, "#sign-in", name=name, password=password, **fields)


@pytest.fixture
def ada(visitor):
    """A player with a password, one win, and a hand in play."""
    visitor.deal(f"{WIN} 10S 9D 10D 8H")
    visitor.deal()
    send(visitor, "#rename", name="Ada")
    send(visitor, "#add-password", password=PASSWORD)
    return visitor


def test_a_guest_gets_a_name_and_may_change_it(visitor):
    visitor.deal(WIN)
    assert re.fullmatch(r"[A-Z]\w+ [A-Z]\w+ \d+", visitor.get("/profile").text("h1"))
    assert send(visitor, "#rename", name=" <b>Zoë</b> ").text("h1") == "<b>Zoë</b>"
    assert "<b>Zoë</b>" in visitor.get("/leaderboard").text("tbody")


@on_both_databases
def test_a_taken_name_is_refused_and_kept_in_the_form(ada, app, sql):
    page = send(Visitor(app), "#rename", name="ADA")
    assert (page.status, page.one("#rename [name=name]")["value"]) == (409, "ADA")
    assert ("taken" in page.alert, page.text("h1")) == (True, "Welcome")
    assert len(sql("SELECT id FROM players")) == 1


@on_both_databases
def test_the_same_round_waits_on_another_device(ada, app, sql):
    phone = Visitor(app)
    phone.get("/profile")
    before = phone.client.get_cookie("upcard").value
    sign_in(phone, " ada ")
    assert phone.client.get_cookie("upcard").value != before
    assert phone.get("/table").table == ada.get("/table").table
    assert phone.play("stand").chips == "1025.00"
    assert "out of date" in ada.submit("#moves", move="hit").notice
    assert sql("SELECT credential FROM players")[0][0].startswith("scrypt:")


def test_a_guest_with_progress_is_warned_and_brings_no_round_along(ada, app):
    guest = Visitor(app)
    guest.deal("2S 3S 4S 5S")
    assert "would be lost" in sign_in(guest).alert
    assert "would be lost" in send(guest, "#sign-out").alert
    assert sign_in(guest, confirm="yes").text("h1") == "Ada"
    assert guest.get("/table").cards(".hand") == "10S 10D"


def test_signing_out_ends_the_login_and_dodges_nothing(ada, app):
    copy = Visitor(app)
    copy.client.set_cookie("upcard", ada.client.get_cookie("upcard").value)
    send(ada, "#sign-out")
    assert ada.get("/table").chips == copy.get("/table").chips == "1000.00"
    sign_in(ada)
    assert ada.get("/table").cards(".hand") == "10S 10D"


@on_both_databases
def test_changing_the_password_ends_other_logins(ada, app):
    phone = Visitor(app)
    sign_in(phone)
    assert send(ada, "#change-password", current="wrong", password="a new one").status == 403
    assert "8 to" in send(ada, "#change-password", current=PASSWORD, password="short").alert
    assert send(ada, "#change-password", current=PASSWORD, password="a new one").text("h1") == "Ada"
    assert phone.get("/profile").text("h1") != "Ada"
    assert sign_in(phone).status == 403
    assert sign_in(phone, password="a new one").text("h1") == "Ada"


def test_the_form_that_adds_a_password_cannot_replace_one(visitor, app):
    send(visitor, "#rename", name="Ada")
    action, fields = visitor.page.form("#add-password", password=PASSWORD)
    visitor.post(action, fields)
    visitor.post(action, fields | {"password": "someone else's"})
    assert sign_in(Visitor(app)).text("h1") == "Ada"


@on_both_databases
def test_wrong_guesses_are_limited_across_processes(ada, make_app, wait):
    guessers = [Visitor(make_app()), Visitor(make_app())]
    assert [sign_in(guessers[n % 2], password="guess").status for n in range(10)] == [403] * 10
    page = sign_in(guessers[0])
    assert (page.status, "15 minutes" in page.alert) == (429, True)
    elsewhere = Visitor(ada.app)
    elsewhere.client.environ_base["REMOTE_ADDR"] = "127.0.0.2"
    assert sign_in(elsewhere).text("h1") == "Ada"
    wait(minutes=16)
    assert sign_in(guessers[0]).text("h1") == "Ada"


@on_both_databases
@pytest.mark.parametrize("name", ["nobody", "", "a\0b"])
def test_an_unknown_name_cannot_sign_in(visitor, name):
    assert sign_in(visitor, name).status == 403


@on_both_databases
def test_deleting_the_account_removes_all_of_its_data(ada, sql):
    ada.get("/table")
    ada.play("hit")
    ada.finish()
    ada.sit("downtown")
    assert send(ada, "#delete-account", password=PASSWORD).status == 409
    assert send(ada, "#delete-account", password="wrong", confirm="yes").status == 403
    assert "deleted" in send(ada, "#delete-account", password=PASSWORD, confirm="yes").notice
    owned = [table.name for table in metadata.tables.values() if "player_id" in table.c]
    assert not [name for name in owned if sql(f"SELECT 1 FROM {name} WHERE player_id IS NOT NULL")]
    assert not sql("SELECT 1 FROM players")


def test_a_form_from_before_signing_in_or_out_is_out_of_date(ada, app):
    phone = Visitor(app)
    bet = phone.get("/table").form("#bet")
    sign_in(phone)
    assert "out of date" in phone.post(*bet).notice
    move = phone.page.form("#moves", move="stand")
    send(phone, "#sign-out")
    assert "out of date" in phone.post(*move).notice
    assert ada.get("/table").legal


def test_a_new_name_brings_no_new_guesses(ada):
    for _ in range(10):
        send(ada, "#change-password", current="guess", password="a new one")
    send(ada, "#rename", name="Ada II")
    assert send(ada, "#change-password", current="guess", password="a new one").status == 429


def test_drill_progress_counts_as_progress(visitor):
    visitor.get("/drills")
    visitor.submit("#drill", kind="all")
    assert "would be lost" in send(visitor, "#sign-out").alert


@on_both_databases
def test_a_name_is_signed_in_to_as_it_is_shown_and_cannot_be_imitated(visitor, app):
    page = send(visitor, "#add-password", name="Jo  Smith", password=PASSWORD)
    assert page.one("h1").text == "Jo Smith"
    assert send(Visitor(app), "#rename", name="Jo Smi\u200bth").status == 409
    for typed in ("Jo Smith", "jo  smith"):
        assert sign_in(Visitor(app), typed).text("h1") == "Jo Smith"
