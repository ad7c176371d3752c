"""A careless learner answers every activity to its end, at every named table."""

import random
import re

import pytest

from tests.support.challenges import make_challenge
from tests.support.visitor import Page
from webapp.casino.counting.exercises import Kind
from webapp.casino.course.syllabus import lessons_at
from webapp.engine.tables import DEFAULT_TABLE, TABLES
from webapp.moves.prepared import Prepared

ONWARD = re.compile(r'<form id="(moves|answer|pad|next)".*?</form>', re.DOTALL)


@pytest.fixture(params=TABLES.values(), ids=TABLES)
def table(request, visitor, monkeypatch):
    """Where the visitor has sat down. The shoes too are the same in each run."""
    monkeypatch.setattr("secrets.token_bytes", lambda size=32: random.randbytes(size))
    visitor.sit(request.param.name)
    return request.param if request.param.is_coached else DEFAULT_TABLE


def send(visitor, form, **fields):
    """Post the form. Of the next page it parses only the way onward, if there is one, for speed."""
    prefer = {"Prefer": "return=representation"}
    status, _, text = visitor.request("POST", *visitor.page.form(form, **fields), headers=prefer)
    assert status == 200, Page(status, text).text()
    onward = ONWARD.search(text)
    visitor.page = Page(status, onward[0] if onward else text)
    return onward and f"#{onward[1]}"


def walk(visitor, path, start, ends_with, **fields):
    visitor.get(path)
    form, steps = send(visitor, start, **fields), 0
    while form and (steps := steps + 1) < 400:
        buttons = visitor.page.all("button[name]:not([disabled])")
        chosen = {each["name"]: each["value"] for each in random.sample(buttons, len(buttons))}
        form = send(visitor, form, **chosen)
    assert (steps > 0, bool(visitor.page.one(ends_with))) == (True, True), visitor.page.text()


@pytest.mark.slow
def test_the_course_and_the_drills(visitor, table):
    for lesson in lessons_at(Prepared.of(table)):
        walk(visitor, f"/learn/{lesson.slug}", "#start", "#start")
    for kind in ("all", "hard", "soft", "pairs"):
        walk(visitor, "/drills", "#drill", "#score", kind=kind)
    walk(visitor, "/learn/exam", "#start", "#result")
    walk(visitor, "/learn/exam", ".practise", "#score")


@pytest.mark.slow
def test_counting_a_challenge_and_a_rehearsal(visitor, table):
    for kind in Kind:
        walk(visitor, f"/count/{kind}", "#start", "#score")
    walk(visitor, "/count", "#drill", "#score", kind="plays")
    walk(visitor, make_challenge(visitor, table.name), "#start", "#score")
    walk(visitor, "/planner?hours=0.1", "#rehearse", "#report")
