"""POST /plan, and the command that prints the same."""

import json

import pytest
from click.testing import CliRunner

from tests.support.api import error
from webapp.cli import main

EVENING = {"bankroll": 500, "bet": 15, "rounds": 320}


def command(options):
    return CliRunner().invoke(main, ["plan", *options.split()])


def test_a_plan_is_in_chips_and_is_the_same_every_time(api):
    answer = api.call("POST", "/plan", EVENING).json
    assert answer == api.call("POST", "/plan", EVENING).json
    assert answer["round"] == pytest.approx(
        {"mean": -0.053, "sd": 17.11, "averageBet": 15}, abs=0.005
    )
    trip = {"broke": 0.116, "ahead": 0.472, "mean": -16.2, "p5": -495, "p50": -15, "p95": 487.5}
    assert answer["trip"] == pytest.approx(trip, rel=0.02)
    assert (answer["table"], answer["riskOfRuin"]) == ("strip", 1)


@pytest.mark.parametrize("bankroll", [15, 1007.5, 1e308])
def test_any_bankroll_is_accepted(api, bankroll):
    answer = api.call("POST", "/plan", EVENING | {"bankroll": bankroll, "hours": 4}).json
    assert 0 <= answer["trip"]["broke"] < 1
    assert answer["ignored"] == ["hours"]


@pytest.mark.parametrize(
    "change",
    [
        {"rounds": 10_001},
        {"rounds": 0},
        {"bankroll": 14},
        {"bet": 0},
        {"ramp": []},
        {"ramp": [1, 101]},
        {"plays": -1},
        {"table": "classroom"},
        {"neighbours": 2, "table": "single"},
    ],
)
def test_a_refusal_names_the_field(api, change):
    response = api.call("POST", "/plan", EVENING | change)
    assert error(response) == (400, "VALIDATION_ERROR")
    assert response.json["message"].startswith(next(iter(change)))


def test_the_command_prints_the_api_s_answer_or_words(api):
    options = "--bankroll 500 --bet 15 --hours 4"
    assert (
        json.loads(command(f"{options} --json").output) == api.call("POST", "/plan", EVENING).json
    )
    assert "4 hours is 83%" in command(f"{options} --table six-five").output
    refused = command("--bankroll 500 --bet 15 --hours 200")
    assert (refused.exit_code, "the most is 10,000" in refused.output) == (2, True)


def test_a_ramp_and_plays_turn_the_edge_and_the_counts_add_up_to_it(api):
    ramp = [1, 1, 4, 8, 12]
    body = {"bankroll": 10_000, "bet": 10, "rounds": 320, "ramp": ramp}
    without, answer = (api.call("POST", "/plan", body | {"plays": n}).json for n in (0, 20))
    assert 0 < without["round"]["mean"] < answer["round"]["mean"]
    assert 0 < answer["riskOfRuin"] < without["riskOfRuin"] < 1
    counts = answer["counts"]
    bets = [10 * ramp[min(max(each["trueCount"], 0), 4)] * each["frequency"] for each in counts]
    assert sum(each["frequency"] for each in counts) == pytest.approx(1)
    assert sum(bets) == pytest.approx(answer["round"]["averageBet"])
    mean = sum(bet * each["edge"] for bet, each in zip(bets, counts, strict=True))
    assert mean == pytest.approx(answer["round"]["mean"])
    options = "--bankroll 10k --bet 10 --hours 4 --ramp 1,1,4,8,12"
    assert json.loads(command(f"{options} --json").output) == without
    assert "Risk of ruin" in command(options).output


def test_a_continuous_shuffler_has_one_count(api):
    [count] = api.call("POST", "/plan", EVENING | {"table": "macau"}).json["counts"]
    assert count == pytest.approx({"trueCount": 0, "frequency": 1, "edge": -0.00165}, abs=1e-5)


@pytest.mark.parametrize("ramp", [[1], [1, 2, 12]])
def test_the_largest_bankroll_with_the_smallest_bet_cannot_go_broke(api, ramp):
    answer = api.call("POST", "/plan", EVENING | {"bankroll": 1.7e308, "bet": 1, "ramp": ramp})
    assert answer.json["trip"]["broke"] == 0


def test_a_ramp_in_chips_is_refused(api):
    trip = {"bankroll": 2000, "bet": 10, "rounds": 320, "ramp": [10, 10, 20, 40]}
    assert api.call("POST", "/plan", trip).json["message"].startswith("ramp: That ramp looks like")
