"""What every form post has in common: its answer, its refusal, and being sent twice."""

import re
from functools import partial

import pytest
from flask import session

from tests.support import on_both_databases
from tests.support.servers import at_once
from tests.support.visitor import Page, Visitor
from webapp.casino.store.schema import settings
from webapp.site.context import db

PREFER = {"Prefer": "return=representation"}
PASSWORD = "correct horse"


def prefer(visitor, selector, **fields):
    status, headers, text = visitor.request("POST", *visitor.page.form(selector, **fields), PREFER)
    visitor.page = Page(status, text)
    return status, headers.get("Content-Location")


def without_tokens(page):
    return re.sub(r'csrf_token" value="[^"]*"', "", page.html)


@pytest.mark.parametrize(
    ("path", "form", "fields", "location"),
    [
        ("/table", "#bet", {"bet": "$25"}, "/table"),
        ("/table", "#bet", {"chip": "25"}, "/table?chips=25"),
        ("/table", "#settings", {"coach": "off"}, "/table"),
        ("/", "#sit", {"table": "single"}, "/table"),
        ("/drills", "#drill", {"kind": "soft"}, "/drills/strategy"),
    ],
)
def test_a_browser_may_prefer_the_page_to_the_redirect(visitor, path, form, fields, location):
    visitor.get(path)
    assert prefer(visitor, form, **fields) == (200, location)
    assert without_tokens(visitor.page) == without_tokens(visitor.get(location))


def test_with_that_preference_refusals_are_unchanged_and_a_notice_is_shown_once(visitor):
    old = visitor.get("/table")
    assert prefer(visitor, "#bet", bet="lots") == (400, None)
    visitor.deal("10S 9H 6D 8C")
    visitor.page = old
    assert prefer(visitor, "#bet") == (200, "/table")
    assert "out of date" in visitor.page.notice
    assert not visitor.get("/table").notice


def test_a_preferred_page_that_redirects_is_followed(visitor):
    _, fields = visitor.get("/table").form("#bet")
    status, headers, _ = visitor.request("POST", "/drills/strategy", fields, PREFER)
    assert (status, headers["Content-Location"]) == (200, "/drills")


@pytest.fixture
def ada(visitor):
    visitor.get("/profile")
    visitor.submit("#add-password", name="Ada", password=PASSWORD)
    return visitor


@pytest.fixture
def guest(app, ada):
    guest = Visitor(app)
    guest.deal("AS 9H KD 8C")
    return guest


REPEATS = pytest.mark.parametrize(
    ("who", "form", "fields", "name", "notice"),
    [
        ("ada", "#change-password", {"current": PASSWORD}, "Ada", "password is changed"),
        ("ada", "#delete-account", {}, "Welcome", "is deleted"),
        ("ada", "#sign-out", {}, "Welcome", "You are signed out."),
        ("guest", "#delete-account", {}, "Welcome", "is deleted"),
        ("guest", "#sign-in", {"name": "Ada"}, "Ada", "Welcome back"),
        ("guest", "#add-password", {"name": "Bo"}, "Bo", "progress is safe"),
    ],
)


@REPEATS
@pytest.mark.parametrize("first_answer", ["dropped", "followed"])
def test_a_repeated_form_ends_where_one_would(
    request, who, form, fields, name, notice, first_answer
):
    visitor = request.getfixturevalue(who)
    sent = visitor.get("/profile").form(form, password=PASSWORD, confirm="yes", **fields)
    (visitor.another_tab() if first_answer == "dropped" else visitor).post(*sent)
    page = visitor.post(*sent)
    assert (page.text("h1"), notice in page.notice, page.alert) == (name, True, "")


@REPEATS
@on_both_databases
def test_so_do_racing_ones(request, database_url, who, form, fields, name, notice):
    visitor = request.getfixturevalue(who)
    sent = visitor.get("/profile").form(form, password=PASSWORD, confirm="yes", **fields)
    tabs = [visitor.another_tab() for _ in range(3)]
    answers = at_once([partial(tab.request, "POST", *sent) for tab in tabs])
    assert [(status, headers["Location"]) for status, headers, _ in answers] == [
        (303, "/profile")
    ] * 3
    pages = [tab.get("/profile") for tab in tabs]
    assert ({page.text("h1") for page in pages}, notice in pages[0].notice) == ({name}, True)


@pytest.mark.parametrize("what_differs", ["the form", "the time", "the password"])
def test_an_old_cookie_gets_in_only_with_the_same_form_and_soon(ada, wait, what_differs):
    thief = ada.another_tab()
    action, fields = ada.get("/profile").form(
        "#change-password", current=PASSWORD, password="a" * 8
    )
    ada.post(action, fields)
    if what_differs == "the form":
        fields["password"] = "b" * 8
    elif what_differs == "the time":
        wait(minutes=6)
    else:
        owner = Visitor(ada.app)
        owner.get("/profile")
        owner.submit("#sign-in", name="Ada", password="a" * 8)
        owner.submit("#change-password", current="a" * 8, password="c" * 8)
    thief.post(action, fields)
    assert thief.get("/profile").text("h1") == "Welcome"


@pytest.mark.parametrize("first_request", ["GET", "POST"])
@pytest.mark.parametrize(
    ("form", "cause"), [("#change-password", "was changed"), ("#delete-account", "was deleted")]
)
def test_a_device_that_was_signed_out_is_told_so_once(ada, wait, form, cause, first_request):
    phone = Visitor(ada.app)
    phone.get("/profile")
    phone.submit("#sign-in", name="Ada", password=PASSWORD)
    phone.get("/table")
    ada.submit(form, current=PASSWORD, password=PASSWORD, confirm="yes")
    wait(days=30)
    page = phone.get_through("/drills/strategy") if first_request == "GET" else phone.submit("#bet")
    assert ("signed out" in page.notice, cause in page.notice) == (True, True)
    assert "Sign in" in page.text(".masthead")
    assert not phone.get("/table").notice


def test_a_members_refused_profile_is_not_kept_for_back_to_show(ada):
    form = ada.get("/profile").form("#change-password", current="wrong")
    assert ada.request("POST", *form)[1]["Cache-Control"] == "no-store"


def test_a_taken_name_adds_no_password(guest):
    guest.get("/profile")
    page = guest.submit("#add-password", name="ada", password=PASSWORD)
    assert (page.status, page.one("#add-password [aria-invalid]")["value"]) == (409, "ada")
    assert guest.get("/profile").one("#add-password")


@pytest.mark.parametrize(
    ("path", "form", "fields", "at_fault"),
    [
        ("/table", "#bet", {"bet": "5000"}, "bet"),
        ("/table", "#bet", {"bet": "lots", "chip": "5"}, "bet"),
        ("/table", "#settings", {"entropy": "x" * 65}, "entropy"),
        ("/", "#sit", {"table": "LS ENHC"}, "table"),
        ("/", "#sit", {"rule": ["LS", "ENHC"]}, "rule"),
        ("/", "#sit", {"rule": ["1D", "PEN80"]}, "rule"),
        ("/", "#sit", {"rule": ["8D", "H17"], "table": "downtown"}, "table"),
        ("/profile", "#recover", {"name": "nobody", "code": "x"}, "code"),
        ("/profile", "#rename", {"name": " "}, "name"),
        ("/profile", "#add-password", {"password": "short"}, "password"),
        ("/profile", "#sign-in", {"name": "nobody"}, "password"),
    ],
)
def test_a_refused_post_marks_its_field_and_no_other(visitor, path, form, fields, at_fault):
    visitor.get(path)
    page = visitor.submit(form, **fields)
    [field] = page.all("[aria-invalid]")
    assert (field["name"], field.find_parent("form")["id"]) == (at_fault, form[1:])
    assert (field.has_attr("autofocus"), len(page.all("[role=alert]"))) == (True, 1)


@pytest.mark.parametrize(
    ("address", "at_fault"),
    [
        ("/calculator?hand=K+x&upcard=2", "hand"),
        ("/calculator?hand=K+2&upcard=x", "upcard"),
        ("/calculator?hand=K+2&upcard=2&seen=99x5", "seen"),
        ("/calculator?hand=K+2&upcard=2&table=classroom", "table"),
        ("/calculator?hand=K+2&upcard=2&bet=0", "bet"),
        ("/calculator?hand=K+2&upcard=2&hands=4&table=simple", "hands"),
        ("/strategy?bet=lots", "bet"),
        ("/drills/true-count?count=x", "count"),
        ("/drills/running-count?shown=20&count=x", "count"),
    ],
)
def test_so_does_a_refused_query(visitor, address, at_fault):
    page = visitor.get(address)
    assert [field["name"] for field in page.all("[aria-invalid]")] == [at_fault]
    assert len(page.all("form [role=alert]")) == len(page.all("[role=alert]")) == 1


def test_a_round_that_is_written_without_the_lock_raises(visitor):
    visitor.deal("10S 9H 6D 8C")
    with pytest.raises(RuntimeError, match="lost"), visitor.client.session_transaction() as stored:
        stored["round"] = None


@pytest.mark.parametrize(
    "write",
    [
        lambda: session.update(round={}),
        lambda: db().insert_new(settings, {"name": "", "value": ""}),
    ],
)
def test_a_view_that_writes_outside_a_form_post_fails(app, visitor, write):
    app.add_url_rule("/careless", "careless", lambda: str(write()))
    assert visitor.get("/careless").status == 500
