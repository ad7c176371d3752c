import json
import threading

import pytest
from click.testing import CliRunner

from tests.support.api import Client, error
from tests.support.visitor import Visitor
from webapp.analysis.strategy import charts, columns
from webapp.cli import main
from webapp.site import limits


def test_advice(api):
    answer = api.call("POST", "/advice", {"hand": ["10", "6"], "upcard": "k"}).json
    values = {"STAND": -0.540954, "HIT": -0.534676, "DOUBLE": -1.069351, "SURRENDER": -0.5}
    assert answer.pop("values") == pytest.approx(values, abs=1e-6)
    assert answer == {
        **{"table": "strip", "best": "SURRENDER", "chart": "SURRENDER"},
        **{"ruleOfThumb": "HIT", "approximate": False},
    }


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"hand": ["K", "Q", "2"]}, "hand: This hand is bust"),
        ({"hand": ["A", "T"], "table": "simple"}, "hand: A hand of 21"),
        ({"hand": ["7", "7", "7"]}, "hand: A hand of 21"),
        ({"hand": ["10"]}, "hand: "),
        ({"hand": [10, 6.5]}, "hand: "),
        ({"seen": ["jak"]}, "seen: "),
        ({"seen": ["A"] * 25}, "seen: That takes 25 aces"),
        ({"seen": [], "unseen": [4] * 10}, "seen: Give seen or unseen"),
        ({"hand": ["A"] * 5, "table": "single"}, "hand: That takes 5 aces"),
        ({"hand": ["A"] * 4, "upcard": "A", "table": "single"}, "upcard: That takes 5 aces"),
        ({"upcard": "12"}, "upcard: "),
        ({"table": "classroom"}, "table: "),
        ({"unseen": [1] * 10}, "unseen: At least 20"),
        ({"unseen": [4] * 9}, "unseen: "),
        ({"unseen": [-1] + [4] * 9}, "unseen: "),
        ({"unseen": [25] + [4] * 9}, "unseen: That takes 25 aces"),
        ({"unseen": [20] + [0] * 9}, "unseen: With only those"),
    ],
)
def test_an_impossible_position_names_the_cause(api, changes, message):
    response = api.call("POST", "/advice", {"hand": ["10", "6"], "upcard": "K"} | changes)
    assert error(response) == (400, "VALIDATION_ERROR")
    assert response.json["message"].startswith(message)


def test_chart(api):
    chart = api.call("GET", "/chart").json
    assert chart["houseEdgePercent"] == pytest.approx(
        {"optimal": 0.330268, "chart": 0.333216}, abs=1e-5
    )
    assert chart["hard"]["16"]["10"] == ["SURRENDER", "HIT"]
    assert [len(chart[kind]) for kind in ("hard", "soft", "pairs")] == [17, 9, 10]
    assert list(chart["pairs"]) == list(chart["soft"]["21"]) == [*map(str, range(2, 11)), "A"]
    assert error(api.call("GET", "/chart?table=classroom")) == (400, "VALIDATION_ERROR")


def test_nobody_waits_for_anothers_chart(make_app, monkeypatch):
    """A chart hangs. The lobby and a move still answer, and a full line refuses at once."""
    app = make_app(RATELIMIT_ENABLED=True)
    started, may_finish, gave_up = threading.Event(), threading.Event(), threading.Event()
    deals = columns.Deals

    def hang(rules, upcard, shoe):
        if rules.decks == 7:
            started.set()
            if not may_finish.wait(10):
                gave_up.set()
                may_finish.set()
        return deals(rules, upcard, shoe)

    monkeypatch.setattr(columns, "Deals", hang)
    monkeypatch.setattr(limits, "MOST_JOBS_IN_LINE", 1)
    charts.forget_all()
    thread = threading.Thread(target=Client(app).call, args=("GET", "/chart?table=7D SP2"))
    thread.start()
    assert started.wait(30)
    visitor = Visitor(app)
    assert "0.33%" in visitor.get("/").text(".edge")
    assert not charts._named_columns
    visitor.deal("10S 9H 10D 8C")
    assert visitor.play("stand").chips == "1010.00"
    assert not gave_up.is_set(), "the move waited for the chart"
    assert error(Client(app).call("GET", "/chart?table=5D")) == (429, "RATE_LIMITED")
    assert thread.is_alive()
    may_finish.set()
    thread.join()
    assert Client(app).call("GET", "/chart?table=5D").status_code == 200


def test_cards_may_be_numbers_or_have_suits_and_seen_takes_the_place_of_unseen(api):
    def values(**question):
        return api.call("POST", "/advice", question | {"table": "single"}).json["values"]

    by_counts = values(hand=["10", "6"], upcard="A", unseen=[3, 4, 4, 4, 2, 3, 4, 4, 4, 14])
    assert values(hand=[10, "6S"], upcard=11, seen=[5, "5h", "king"]) == by_counts


def test_a_chart_at_a_true_count_is_the_counter_s(api):
    def chart(query):
        return api.call("GET", f"/chart?{query}").json

    plain, high, low = chart(""), chart("trueCount=+5"), chart("trueCount=-2")
    assert "insure" not in plain
    assert (high["insure"], low["insure"], chart("trueCount=2")["insure"]) == (True, False, False)
    assert high["hard"]["16"]["10"] == ["SURRENDER", "STAND"]
    assert (high["pairs"]["10"]["6"], low["hard"]["15"]["10"]) == (["SPLIT", "STAND"], ["HIT"])
    assert chart("trueCount=5&plays=0") == plain | {"insure": False}
    assert chart("trueCount=13")["message"].startswith("trueCount")
    printed = CliRunner().invoke(main, ["chart", "--true-count", "-2", "--json"]).output
    assert json.loads(printed) == low
    assert "Take insurance" in CliRunner().invoke(main, ["chart", "--true-count", "+5"]).output
