import time
from datetime import UTC, datetime

import pytest

from tests.support import on_both_databases
from tests.support.visitor import Visitor
from webapp.analysis.risk.luck import share_less_lucky

WIN = "AS 9H KD 8C"
# Standing on 11 against a 6 costs 0.833491 of the bet on a full six-deck shoe.
ELEVEN = "6S 6H 5D 10C 10S"


def figures(page):
    review = page.one("#review")
    return tuple(review[f"data-{name}"] for name in ("net", "expected", "cost", "luck"))


def play(visitor, cards, moves="", bet="10", times=1):
    for _ in range(times):
        visitor.deal(cards, bet)
        visitor.play(moves)


def test_a_newcomer_is_told_what_to_do(visitor):
    page = visitor.get("/review")
    assert figures(page) == ("0.00",) * 4
    assert page.one("#review a")["href"] == "/table"


@on_both_databases
def test_the_result_is_split_into_the_edge_the_mistakes_and_luck(visitor):
    play(visitor, ELEVEN, "stand", "100")
    visitor.sit("six-five")
    play(visitor, "6S 6H 5D 10C 10S 2S", "double", "200")
    page = visitor.get("/review")
    # The edges are 0.3332% and 2.0044%, and only first bets count.
    assert figures(page) == ("500.00", "-4.34", "83.35", "587.69")
    assert "you won 500 chips" in page.text(".story")
    assert "Accuracy: 50%" in page.text()
    assert page.cards(".mistake-card") == "6S 5D 6H"
    assert "You chose to stand. Better: double. One card makes" in page.text(".mistake-card")
    assert [a["title"] for a in page.all(".chart a")] == [
        "hard 11 against 6: 1 mistake, costing 83.35"
    ]


def test_luck_is_what_the_cards_gave_beyond_the_value_of_the_moves(visitor):
    """The same mistake on the same cards, once with a dealer who busts and once with 21."""

    def luck(dealer_draws):
        player = Visitor(visitor.app)
        play(player, f"6S 6H 5D 10C {dealer_draws}", "stand", "100")
        return figures(player.get("/review"))[3]

    assert (luck("10S"), luck("5S")) == ("183.68", "-16.32")


@pytest.mark.parametrize(
    ("zone", "shown", "today"),
    [
        ("Asia/Tokyo", "2 Mar 2027, 08:30", "30.00"),
        ("America/Los_Angeles", "1 Mar 2027, 15:30", "30.00"),
        ("Europe/London", "1 Mar 2027, 23:30", "15.00"),
        ("../nowhere", "1 Mar 2027, 23:30 UTC", "15.00"),
    ],
)
def test_times_and_today_are_in_the_players_zone(visitor, monkeypatch, wait, zone, shown, today):
    monkeypatch.setattr(time, "time", datetime(2027, 3, 1, 23, 30, tzinfo=UTC).timestamp)
    visitor.client.set_cookie("zone", zone)
    play(visitor, f"{WIN} {WIN}")
    assert visitor.get("/history").text(".rounds small").endswith(shown)
    assert "2027-03-01T23:30:00+00:00" in visitor.get("/history.csv").html
    wait(hours=1)
    play(visitor, None)
    assert figures(visitor.get("/review?span=today"))[0] == today


def test_a_round_counts_once_it_is_over(visitor):
    play(visitor, "6S 6H 5D 10C 2S", "hit")
    assert figures(visitor.get("/review")) == ("0.00",) * 4


@on_both_databases
def test_the_three_spans(visitor, wait):
    visitor.sit("simple")
    play(visitor, "10S 9H 10D 8C 10H", "hit", "100")
    play(visitor, WIN, times=98)
    wait(days=1)
    assert "today" in visitor.get("/review?span=today").text("#review")
    play(visitor, ELEVEN, "stand", times=2)
    pages = {span: visitor.get(f"/review{span}") for span in ("", "?span=today", "?span=all")}
    assert [figures(page)[0] for page in pages.values()] == ["1490.00", "20.00", "1390.00"]
    assert [page.text(".chart a") for page in pages.values()] == ["2", "2", "2 1"]
    worst = [page.one(".mistakes .capital").contents[0] for page in pages.values()]
    assert worst == ["hard 11 against 6", "hard 11 against 6", "a pair of 10s against 9"]


@on_both_databases
def test_accuracy_is_ranked_from_100_unaided_decisions(app):
    def decide(mistakes):
        visitor = Visitor(app)
        visitor.sit("simple")
        # Seven right hits, then a right stand.
        play(visitor, "2S 9H 2D 8C 2H 2C 3S 3H AS AD AH", "hit " * 7 + "stand", "1", times=12)
        play(visitor, ELEVEN, "stand", "1", times=mistakes)
        play(visitor, "10S 9H 10D 8C", "stand", "1", times=3 - mistakes)
        visitor.deal(bet="1")
        visitor.submit("#ask")
        visitor.play("stand")
        assert "have made 99" in visitor.get("/leaderboard?kind=accuracy").text("#my-position")
        play(visitor, "10S 9H 10D 8C", "stand", "1")
        return visitor

    careless = decide(mistakes=2)
    decide(mistakes=0)
    page = careless.get("/leaderboard?kind=accuracy")
    assert page.text("tbody b") == "100.0% 98.0%"
    assert page.text("tbody td:last-child") == "96.3% 93.0%"
    assert "number 2" in page.text("#my-position")
    assert (
        careless.get(page.one("#my-position a")["href"].partition("#")[0]).text("#me b") == "98.0%"
    )


@on_both_databases
def test_the_review_leads_with_the_costliest_rule_and_every_mistake_can_be_reached(visitor):
    visitor.sit("simple")
    play(visitor, "10S 9H 10D 8C 10H", "hit", "5")
    play(visitor, ELEVEN, "stand", "1", times=30)
    page = visitor.get("/review?span=all")
    assert page.text("#fix h2") == "11 or less: hit."
    assert "30 mistakes here cost you" in page.text("#fix")
    page, costs = visitor.get(page.one("#all-mistakes")["href"]), []
    assert "span=all" in page.one("[rel=next]")["href"]
    for each in (page, visitor.get(page.one("[rel=next]")["href"])):
        costs += [float(cost.contents[-1]) for cost in each.all(".mistakes b")]
    assert (len(costs), costs) == (31, sorted(costs, reverse=True))


def test_luck_without_a_swing_is_ordinary():
    assert share_less_lucky(100, swing=0) == 0.5
    assert share_less_lucky(100, swing=100) == pytest.approx(0.8413, abs=1e-4)
