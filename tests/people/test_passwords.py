"""Passwords as people type them, and the recovery code for one that is lost."""

import runpy
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from werkzeug.security import generate_password_hash

from tests.people.test_profile import PASSWORD, send, sign_in
from tests.support import on_both_databases
from tests.support.visitor import Visitor
from webapp.casino.people import passwords

ACCENTED = "crème brûlée"
FORMS = ("NFC", "NFD")


@pytest.fixture
def code(visitor):
    """Ada's recovery code."""
    visitor.deal("AS 9H KD 8C")
    return send(visitor, "#add-password", name="Ada", password=PASSWORD).text("#recovery-code")


def recover(app, code, password="a new one", name="ada"):
    return send(Visitor(app), "#recover", name=name, code=code, password=password)


@on_both_databases
def test_a_recovery_code_replaces_a_lost_password_once(app, visitor, code):
    page = recover(app, code)
    assert (page.text("h1"), "1,015" in page.text(".figures")) == ("Ada", True)
    assert "password was changed" in visitor.get("/table").notice
    assert (sign_in(Visitor(app)).status, recover(app, code).status) == (403, 403)
    assert sign_in(Visitor(app), password="a new one").text("h1") == "Ada"
    assert recover(app, page.text("#recovery-code")).text("h1") == "Ada"


def test_the_code_may_be_typed_carelessly(app, code):
    typed = f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}."
    assert "this has 15" in recover(app, code[1:]).alert
    assert recover(app, code, password="short").status == 400
    assert recover(app, typed).text("h1") == "Ada"


def test_it_is_shown_until_it_is_saved_and_is_never_stored(app, visitor, code, sql):
    assert visitor.get("/profile").text("#recovery-code") == code
    stored = str(sql("SELECT * FROM players") + sql("SELECT * FROM logins"))
    assert (code in stored, code.replace("-", "") in stored) == (False, False)
    assert not sign_in(Visitor(app)).one("#recovery-code")
    assert not visitor.submit("#code-saved").one("#recovery-code")
    assert recover(app, code).text("h1") == "Ada"


def test_it_is_not_left_on_show(visitor, code, wait):
    wait(minutes=61)
    assert not visitor.get("/profile").one("#recovery-code")


@pytest.mark.parametrize("form", ["#new-code", "#change-password"])
def test_a_new_code_takes_the_password_and_ends_the_old_one(app, visitor, code, form):
    assert send(visitor, form, current="a wrong guess", password="a wrong guess").status == 403
    new = send(visitor, form, current=PASSWORD, password=PASSWORD).text("#recovery-code")
    assert (recover(app, code).status, recover(app, new).status) == (403, 200)


def test_a_repeated_recovery_ends_where_the_first_did(app, code):
    phone = Visitor(app)
    form = phone.get("/profile").form("#recover", name="Ada", code=code, password="a new one")
    again = phone.another_tab()
    assert (
        phone.post(*form).text("#recovery-code") == again.post(*form).text("#recovery-code") != ""
    )


def test_wrong_passwords_do_not_bar_the_way_back(app, code):
    assert [sign_in(Visitor(app), password="guess").status for _ in range(11)][-1] == 429
    recover(app, code)
    assert sign_in(Visitor(app), password="a new one").text("h1") == "Ada"


def test_an_account_with_no_code_is_offered_one_and_no_code_opens_it(app, visitor, code, sql):
    sql("UPDATE players SET recovery = NULL")
    assert visitor.get("/profile").one(".lead [href='#recovery']")
    assert recover(app, code).status == 403


def test_a_password_may_be_typed_in_any_unicode_form(app, visitor):
    send(visitor, "#add-password", name="Ada", password=unicodedata.normalize("NFD", ACCENTED))
    for typed in (unicodedata.normalize("NFC", ACCENTED), ACCENTED.replace("c", "\uff43")):
        assert sign_in(Visitor(app), password=typed).text("h1") == "Ada"


@pytest.mark.parametrize("stored", FORMS)
@pytest.mark.parametrize("typed", FORMS)
def test_so_may_one_with_an_older_hash_which_is_then_renewed(app, code, sql, stored, typed):
    older = generate_password_hash(unicodedata.normalize(stored, ACCENTED), "scrypt:128:8:1")
    sql("UPDATE players SET credential = :older", older=older)
    for form in (typed, *FORMS):
        assert sign_in(Visitor(app), password=unicodedata.normalize(form, ACCENTED)).status == 200
        assert sql("SELECT credential FROM players")[0][0].startswith(passwords.METHOD)


def test_of_two_sign_ins_that_both_renew_a_hash_neither_is_refused(app, code, sql, monkeypatch):
    def sign_in_meanwhile(password):
        monkeypatch.setattr(passwords, "hash_of", hash_of)
        with ThreadPoolExecutor() as pool:
            names.append(pool.submit(sign_in, Visitor(app)).result().text("h1"))
        return hash_of(password)

    hash_of, names = passwords.hash_of, []
    sql("UPDATE players SET credential = :h", h=generate_password_hash(PASSWORD, "scrypt:128:8:1"))
    monkeypatch.setattr(passwords, "hash_of", sign_in_meanwhile)
    names.append(sign_in(Visitor(app)).text("h1"))
    assert names == ["Ada", "Ada"]


def test_real_hashes_are_as_strong_as_owasp_asks():
    """The other tests use a quick method."""
    assert runpy.run_path(passwords.__file__)["hash_of"](PASSWORD).startswith("scrypt:32768:8:3$")


def test_a_password_and_its_name_cannot_be_the_same(app, visitor):
    page = send(visitor, "#add-password", name="Ada Lovelace", password="ada lovelace")
    assert "cannot be your password" in page.alert
    code = send(visitor, "#add-password", name="Ada Lovelace", password=PASSWORD).text("code")
    assert (
        send(visitor, "#change-password", current=PASSWORD, password="Ada Lovelace").status == 400
    )
    assert recover(app, code, "Ada Lovelace", name="Ada Lovelace").status == 400
    assert "is your password" in send(visitor, "#rename", name=PASSWORD.title()).alert
