"""Nothing that a browser or a server does draws twice, pays twice or undoes a loss."""

import pytest
import sqlalchemy as sa

from tests.support import on_both_databases
from tests.support.servers import at_once
from tests.support.visitor import Visitor
from webapp.casino.people import players
from webapp.pages.counting import home as count_page


def test_the_round_is_in_the_session_and_the_cookie_is_only_an_id(visitor, sql):
    visitor.get("/table")
    cookie = visitor.client.get_cookie("upcard").value
    visitor.deal("10S 9H 6D 8C")
    with visitor.client.session_transaction() as session:
        assert session["round"]["cards"] == "10S 9H 6D 8C"
    assert visitor.client.get_cookie("upcard").value == cookie
    assert cookie not in str(sql("SELECT * FROM logins"))


def test_looking_around_creates_no_player_and_the_first_commitment_holds(visitor, sql):
    visitor.get("/rules")
    assert not sql("SELECT id FROM logins")
    visitor.get("/")
    commitment = visitor.get("/table").commitment
    assert not sql("SELECT id FROM players")
    assert visitor.deal("10S 9H 6D 8C").commitment == commitment
    assert len(sql("SELECT id FROM players")) == 1


@on_both_databases
def test_every_old_form_changes_nothing(visitor, sql):
    forms = [visitor.get("/table").form("#bet")]
    forms.append(visitor.deal("5S 10H 6D 9C 2S").form("#moves", move="hit"))
    forms.append(visitor.play("hit").form("#moves", move="stand"))
    after = visitor.play("stand")
    for action, fields in [*forms, (forms[0][0], forms[0][1] | {"bet": "nonsense"})]:
        page = visitor.post(action, fields)
        assert (page.status, page.table) == (200, after.table)
        assert "out of date" in page.notice
    assert not visitor.get("/table").notice
    assert sql("SELECT number, net, chips FROM rounds") == [(1, -1000, 99000)]


def test_a_bet_form_from_another_table_is_out_of_date(visitor):
    form = visitor.sit("downtown").form("#bet")
    visitor.sit("single")
    assert "out of date" in visitor.post(*form).notice


@on_both_databases
def test_a_hand_resumes_after_a_restart_and_a_month(visitor, make_app, wait):
    before = visitor.deal("10S 9H 10D 8C")
    wait(days=35)
    returning = Visitor(make_app())
    returning.client.set_cookie("upcard", visitor.client.get_cookie("upcard").value)
    assert returning.get("/table").table == before.table
    assert returning.post(*before.form("#moves", move="stand")).chips == "1010.00"


@pytest.mark.parametrize("path", ["/count/tray", "/learn/exam"])
def test_any_action_keeps_a_login_alive(visitor, wait, sql, path):
    visitor.deal("AS 9H KD 8C")
    [(before,)] = sql("SELECT expires_at FROM logins")
    wait(days=20)
    visitor.get(path)
    visitor.submit("#start")
    [(after,)] = sql("SELECT expires_at FROM logins")
    assert round((after - before) / 86_400) == 20


def test_a_login_without_a_player_expires_soon(visitor, wait):
    form = visitor.get("/table").form("#bet")
    wait(days=3)
    assert "expired" in visitor.post(*form).text("h1")


def test_an_expired_form_is_mended_by_opening_the_page_and_not_by_a_reload(visitor, wait):
    form = visitor.get("/table").form("#bet")
    wait(days=3)
    visitor.post(*form)
    assert "Open the page again" in visitor.post(*form).text("main")
    visitor.get("/table")
    assert visitor.submit("#bet").cards(".own")


@on_both_databases
@pytest.mark.parametrize(
    ("fault", "status"), [(RuntimeError(), 500), (sa.exc.OperationalError("", {}, OSError()), 503)]
)
def test_a_failure_at_the_last_write_leaves_nothing_behind(
    visitor, sql, monkeypatch, fault, status
):
    def fail(*_, **__):
        raise fault

    before = visitor.deal("10S 9H 10D 8C")
    with monkeypatch.context() as patch:
        patch.setattr(players, "save", fail)
        page = visitor.play("stand")
    assert (page.status, bool(page.alert)) == (status, True)
    assert (visitor.get("/table").table, sql("SELECT * FROM rounds")) == (before.table, [])
    assert visitor.play("stand").chips == "1010.00"


def test_a_form_works_even_if_the_first_page_that_a_visitor_saw_was_a_refusal(visitor):
    assert visitor.get("/table?count=x").status == 400
    assert visitor.submit("#bet").status == 200


@pytest.fixture
def meanwhile(monkeypatch):
    """Have this done in the middle of the next request to /count, once that has read its player."""

    def arrange(action, before="planning"):
        def interrupted(*arguments):
            monkeypatch.setattr(count_page, before, usual)
            at_once([action])
            return usual(*arguments)

        usual = getattr(count_page, before)
        monkeypatch.setattr(count_page, before, interrupted)

    return arrange


@on_both_databases
def test_a_page_that_takes_a_notice_keeps_what_another_tab_stored_meanwhile(visitor, meanwhile):
    visitor.request("POST", *visitor.get("/profile").form("#rename", name="Ada"))
    other = visitor.another_tab()

    def add_a_password():
        other.get("/profile")
        other.submit("#add-password", password="correct horse")

    meanwhile(add_a_password)
    assert visitor.get("/count").notice == "You are now Ada."
    page = visitor.get("/profile")
    assert (page.text("#recovery-code"), page.notice) == (other.page.text("#recovery-code"), "")
    assert page.one("#recovery-code")


def test_a_counter_s_form_keeps_what_another_tab_saved_meanwhile(visitor, meanwhile):
    visitor.sit("strip")
    other = visitor.another_tab()
    visitor.get("/count")
    other.get("/count")
    meanwhile(lambda: other.submit("#strategy", ramp="1 2", bet="25"), before="prepare")
    visitor.submit("#strategy", ramp="1 2", plays="6")
    _, fields = visitor.get("/count").form("#strategy")
    assert (fields["bet"], fields["plays"]) == ("25", "6")
