"""One word for one thing, names for what a screen reader meets, and refusals that stay short."""

import re
from urllib.parse import urlencode

import pytest

from tests.support import TESTS
from tests.support.visitor import Visitor

OTHER_WORDS = re.compile(r"(?i)\b(miss(es|ed)?|bots?|neighbours?|rivals?)\b")
LONG_TEXTS = ["x" * 180, "9" * 180, "5x" + "q" * 170, "no " * 60, "1-" * 90, "9" * 90 + "x5"]


def test_no_template_has_another_word_for_a_mistake_or_a_computer_player():
    for path in (TESTS.parent / "templates").rglob("*.html"):
        without_code = re.sub(r"(?s)\{[{%#].*?[}%#]\}", "", path.read_text(encoding="utf-8"))
        assert not OTHER_WORDS.findall(re.sub(r"(?s)<.*?>", "", without_code)), path


@pytest.mark.parametrize("table", ["strip", "spanish", "free-bet"])
def test_each_link_of_a_chart_has_a_name_of_its_own(visitor, table):
    names = [link["aria-label"] for link in visitor.get(f"/strategy?table={table}").all(".chart a")]
    assert len(set(names)) == len(names) >= 270


def test_a_link_s_name_has_the_hand_the_move_and_the_small_print(visitor):
    link = visitor.get("/strategy?table=strip&plays=20").one("#hard-12-3")
    assert link["aria-label"] == "Hard 12 against 3: hit. By the count: stand from +2"


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/", "#sit"),
        ("/table", "#bet"),
        ("/table", "#settings"),
        ("/friends", "#host"),
        ("/friends", "#enter"),
        ("/count", "#strategy"),
        ("/profile", "#sign-in"),
        ("/calculator?hand=10+6&upcard=K", ".banner"),
        ("/strategy", "#rules"),
        ("/planner?system=martingale&side=pairs&limit=500", "#plan"),
        ("/planner?plays=0", "#plan"),
        ("/side-bets", "#stakes"),
        ("/match/lesson", "#bet"),
    ],
)
def test_a_refusal_quotes_only_a_short_piece_of_what_was_typed(app, path, form):
    refusals = []
    for name in Visitor(app).get(path).form(form)[1].keys() - {"csrf_token", "step", "shown"}:
        for text in LONG_TEXTS:
            visitor = Visitor(app)
            action, fields = visitor.get(path).form(form, **{name: text})
            if "csrf_token" in fields:
                page = visitor.post(action, fields)
            else:
                page = visitor.get(f"{action.partition('#')[0]}?{urlencode(fields)}")
            refusals += [(name, page.alert)] * (page.status >= 400)
    assert refusals
    assert not [(name, alert) for name, alert in refusals if re.search(r"\S{45}|(no ){12}", alert)]
