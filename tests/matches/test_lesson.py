"""The lesson on the last round."""

import re

import pytest

from webapp.pages.matches.lesson import POSITIONS


def bet(visitor, position, typed):
    return visitor.get(f"/match/lesson?position={position}&bet={typed}")


def test_the_lesson_asks_before_it_tells_and_leads_on_to_a_match(visitor, sql):
    assert "/match/lesson" not in visitor.get("/learn").html
    address = visitor.get("/match").one("main [href*=lesson]")["href"]
    for _ in POSITIONS:
        page = visitor.get(address)
        assert not page.one("#last-bet, #moral")
        page = bet(visitor, page.form("#bet")[1]["position"], "$100")
        assert page.text("#last-bet").startswith("Your last bet of 100 gave you")
        address = page.one("#next")["href"]
    assert address == "/match" and not sql("SELECT 1 FROM logins")


@pytest.mark.parametrize(
    ("position", "by_the_moral", "against_it"),
    [(1, 200, 100), (2, 100, 500), (3, 300, 500), (3, 300, 20), (4, 460, 400)],
)
def test_each_moral_is_borne_out(visitor, position, by_the_moral, against_it):
    good, bad = (
        [
            int(figure)
            for figure in re.findall(r"(\d+)%", bet(visitor, position, each).text(".verdict"))
        ]
        for each in (by_the_moral, against_it)
    )
    best = bad[1]
    assert good[0] >= best - 5 and bad[0] <= best - 10


@pytest.mark.parametrize("typed", ["5", "501", "ten", ""])
def test_a_bet_that_is_not_allowed_says_why(visitor, typed):
    page = bet(visitor, 2, typed)
    assert page.status == 400 and page.one("#bet [aria-invalid]") and "big" in page.text("h1")
