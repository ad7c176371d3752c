"""A ramp in the planner, and taken from there to the table."""

import pytest

from tests.support.counting import count


def test_a_risk_that_is_too_high_passes_no_step(visitor):
    page = visitor.get("/planner?bankroll=500&bet=15&plays=20")
    assert int(page.text("#ruin").partition("%")[0]) > 50
    assert page.one("#too-risky")
    assert (
        "200 chips are too few" in visitor.another_tab().get("/planner?bankroll=200&plays=0").text()
    )
    visitor.submit("#adopt")
    assert not visitor.get("/count").one("#path .done")


def test_a_planned_ramp_is_taken_to_the_table_at_its_unit_and_keeps_the_conditions(visitor):
    assert count(visitor, casino="on", bet="3").one("#bet [name=bet]")["value"] == "3"
    assert not visitor.get("/count").one("#path .done")
    visitor.get("/planner?bankroll=200k&bet=200&plays=20")
    page = visitor.submit("#adopt")
    assert "your smallest bet is 200" in page.text("main.casino .remark")
    assert "1,000 chips do not cover this ramp’s top bet of 2,000" in page.notice
    assert "Choose your bets" in visitor.get("/count").text("#path .done")


def test_the_planner_s_long_run_agrees_with_the_api(visitor, api):
    page = visitor.get(
        "/planner?bankroll=8k&bet=10&ramp=1&ramp=&ramp=4&ramp=8,5&plays=20&shuffle=PEN85"
    )
    body = {"bankroll": 8000, "bet": 10, "rounds": 320, "neighbours": 3, "plays": 20}
    answer = api.call("POST", "/plan", body | {"ramp": [1, 1, 4, 8.5], "table": "strip PEN85"}).json
    win = float(page.one("#forecast")["data-win"])
    assert win == pytest.approx(80 * answer["round"]["mean"], abs=0.005)
    assert page.text("#ruin").startswith(f"{answer['riskOfRuin']:.0%}")
    assert float(visitor.get(page.one("#share")["href"]).one("#forecast")["data-win"]) == win
    assert "10, 10, 40, 85 chips" in visitor.submit("#adopt").text("#settings")
    assert "85%" in visitor.page.text(".about")


@pytest.mark.parametrize(
    ("query", "says"),
    [
        ("table=six-five&ramp=1+2+8", "cannot be beaten"),
        ("table=macau&suggest=1", "nothing to count"),
        ("ramp=1+2+8&mistakes=3", "Without them, this game can be beaten"),
        ("table=six-five&mistakes=3", "cannot be beaten"),
        ("ramp=1&spread=1", "cannot be beaten with a flat bet"),
        ("ramp=1", "a better one would win"),
        ("suggest=1&bankroll=20000&spread=8", "Betting 15 to 120"),
        ("suggest=1&bankroll=500", "no ramp that keeps your risk to 5%"),
    ],
)
def test_the_planner_says_plainly_what_a_ramp_can_do(visitor, query, says):
    assert says in visitor.get(f"/planner?plays=20&{query}").text("#forecast")


def test_a_ramp_s_half_chips_are_rounded_up_at_the_table_and_the_planner_says_so(visitor):
    assert "rounded" not in visitor.get("/planner?bet=10&ramp=1+1.5+2.5").text("#adopt")
    assert "rounded" in visitor.get("/planner?bet=5&ramp=1+1.5+2.5").text("#adopt")
    assert "Bets of 5, 8, 13 chips" in visitor.submit("#adopt").text("#settings")


def test_a_planned_ramp_brings_its_crowd_and_waits_for_a_round_elsewhere(visitor):
    plan = "/planner?table=downtown&plays=0&neighbours=2"
    visitor.deal("10S 9H 10D 8C")
    assert visitor.get(plan).one("#adopt button:disabled + p a")["href"] == "/table"
    visitor.get("/table")
    visitor.play("stand")
    assert not visitor.get(plan).one("#adopt button:disabled")
    assert len(visitor.submit("#adopt").all(".neighbours .spot")) == 2
    assert "Play on to the cut card" in visitor.get("/count/shoe").text()


def test_the_most_units_stay_as_typed_beside_a_steeper_ramp(visitor):
    assert visitor.get("/planner?ramp=1+10&spread=4").one("[name=spread]")["value"] == "4"
