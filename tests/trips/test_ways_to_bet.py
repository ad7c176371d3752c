"""Systems, side bets, ramps and payouts in the planner, and rehearsals that follow them."""

import json
import re
from decimal import Decimal
from urllib.parse import urlencode

import pytest
from click.testing import CliRunner

from tests.support import live
from webapp.analysis.risk.one_round import shoe_edge
from webapp.analysis.risk.ramps import by_count
from webapp.cli import main
from webapp.engine.tables import DEFAULT_TABLE

EVENING = {"bankroll": 500, "bet": 15, "rounds": 320}


def test_the_planner_asks_before_it_answers(visitor):
    page = visitor.get("/planner")
    assert not page.all("#forecast, .story, .plot, details[open]")
    address, fields = page.form("#plan", bankroll="1000")
    assert "1,000 chips last 4 hours" in visitor.get(f"{address}?{urlencode(fields)}").text(
        ".story"
    )


def test_the_first_answer_asks_what_blackjack_pays_and_keeps_the_rest_folded(visitor):
    page = visitor.get("/planner?hours=4")
    assert "At 6 to 5, this trip costs 78 chips on average, not 16." in page.text("#payout")
    assert "Six to five 83% −92 chips" in page.text("#changes")
    assert not page.all("#systems, #score, .ramp, #ways[open]")

    page = visitor.get(page.one("#payout a:not([aria-current])")["href"])
    assert (page.text("#average"), page.text("#other-payout")) == (
        "78 chips a trip",
        "costs 16 chips",
    )
    assert "table=strip&" in page.one("#payout a:not([aria-current])")["href"]


@pytest.mark.parametrize("query", ["table=simple", "table=strip+7:5", "plays=20", "system=paroli"])
def test_the_other_payout_s_figure_is_always_there(visitor, query):
    assert "chips" in visitor.get(f"/planner?{query}").text("#other-payout")


def test_a_counter_s_other_figure_is_that_of_the_other_table(visitor):
    page = visitor.get("/planner?bankroll=100k&bet=100&plays=0")
    other = visitor.get(page.one("#payout a:not([aria-current])")["href"])
    estimate = int(page.text("#other-payout").split()[1])
    assert -estimate == pytest.approx(float(other.one("#forecast")["data-win"]), rel=0.03)


def test_the_lobby_says_that_the_default_table_is_a_good_one(visitor):
    assert "6 to 5" in visitor.get("/").text(".tile[data-cloth=strip]")


def test_systems_stand_beside_a_flat_bet(visitor):
    page = visitor.get("/planner?bankroll=5000&bet=10&hours=1&system=martingale&limit=1280")
    assert page.text("#systems thead") == "Flat Martingale Paroli"
    ahead, _, _, bad, average = (
        row.get_text(" ").split()[-3:] for row in page.all("#systems tbody tr")
    )
    assert (ahead[1], bad[1], average) == ("77%", "−2,830", ["−3", "−13", "−5"])
    assert "Both systems lose more on average" in page.text("#systems")


@pytest.mark.parametrize(
    ("fields", "options"),
    [
        ({"system": "martingale", "limit": 500}, "--system Martingale --limit $500"),
        ({"side": "21+3", "sideStake": 10}, "--side 21+3 --side-stake 10"),
        ({"ramp": [0, 1, 4], "boxes": [1, 1, 2], "neighbours": 3}, "--ramp 0,1,2x4 --neighbours 3"),
        (
            {"ramp": [1, 4], "boxes": [1, 2], "neighbours": 3},
            "--ramp 1,4 --boxes 1,2 --neighbours 3",
        ),
    ],
)
def test_the_api_the_command_and_the_page_agree(api, visitor, fields, options):
    answer = api.call("POST", "/plan", EVENING | fields).json
    command = ["plan", *f"--bankroll 500 --bet 15 --hours 4 {options}".split()]
    assert json.loads(CliRunner().invoke(main, [*command, "--json"]).output) == answer
    lasts = f"is {1 - answer['trip']['broke']:.0%}. Nine"
    assert lasts in " ".join(CliRunner().invoke(main, command).output.split())
    query = options.replace("--side-", "--side_").replace(" --", "&").replace(" ", "=")
    assert lasts in visitor.get(f"/planner?{query[2:]}").text()


def test_a_side_bet_adds_its_price_to_each_round(api):
    plain, with_it = (
        api.call("POST", "/plan", EVENING | fields).json for fields in ({}, {"side": "ladies"})
    )
    assert plain["round"]["mean"] - with_it["round"]["mean"] == pytest.approx(5 * 0.24708906)
    assert with_it["trip"]["broke"] > plain["trip"]["broke"] + 0.3


def test_score_and_n0_by_those_names(api, visitor):
    body = {"bankroll": 5000, "bet": 25, "rounds": 500, "neighbours": 3, "ramp": [0, 1, 2, 4, 8]}
    answer = api.call("POST", "/plan", body).json
    assert answer["n0"] == pytest.approx((answer["round"]["sd"] / answer["round"]["mean"]) ** 2)
    page = visitor.get(
        "/planner?bankroll=200+units&bet=25&hours=500+hands&ramp=0+1+2+4+8&risk=0.25%25"
    )
    assert page.text("#score").startswith(f"{1e6 / answer['n0']:.1f} chips")
    assert ("SCORE" in page.text(), "N0" in page.text()) == (True, True)
    assert "For a 0.25% risk" in page.text("#forecast")
    assert page.form("#plan")[1].items() >= {("bankroll", "5000"), ("hours", "6.25")}


def test_a_suggested_ramp_that_sits_out_and_takes_two_boxes_goes_to_the_table(visitor):
    page = visitor.get(
        "/planner?bankroll=20k&spread=$10-$120&suggest=1&plays=0&sit_out=on&two_boxes=on"
    )
    boxes = [box["value"] for box in page.all("#plan [name=ramp]")]
    assert (boxes[0], boxes[-1], page.form("#plan")[1]["bet"]) == ("0", "2x6", "10")
    assert visitor.submit("#adopt").all("#bet select[name=boxes], #bet [name=watch]")[1]


@pytest.mark.parametrize(
    ("fields", "query", "field"),
    [
        ({"ramp": [0, 1]}, "ramp=0+1&neighbours=0", "neighbours"),
        ({"ramp": [0, 0], "neighbours": 1}, "ramp=0+0", "ramp"),
        ({"system": "labouchere"}, "system=labouchere", "system"),
        ({"system": "paroli", "limit": 10}, "system=paroli&limit=10", "limit"),
        ({"system": "paroli", "side": "pairs"}, "system=paroli&side=pairs", "side"),
        ({"side": "pairs", "sideStake": 16}, "side=pairs&side_stake=16", "side_stake"),
    ],
)
def test_a_refusal_names_its_field(api, visitor, fields, query, field):
    answer = api.call("POST", "/plan", EVENING | fields)
    named = answer.json["message"].split(":")[0]
    assert (answer.status_code, named) == (400, field.replace("_s", "S"))
    page = visitor.get(f"/planner?{query}")
    assert (page.status, page.one("[aria-invalid]")["name"]) == (400, field)


def rehearse(visitor, query, cards):
    visitor.app.config["STACKED_CARDS"] = cards
    visitor.get(f"/planner?bet=10&{query}")
    return visitor.submit("#rehearse")


@pytest.mark.parametrize(
    ("query", "results", "bets"),
    [
        ("system=martingale&limit=50", "LPLLLW", "10 20 20 40 10 20"),
        ("system=martingale&bankroll=100", "LLL", "10 20 10"),
        ("system=paroli", "WWWWL", "10 20 40 10 20"),
    ],
)
def test_a_rehearsal_follows_a_system(visitor, query, results, bets):
    rehearse(visitor, f"neighbours=0&{query}", live.stood_rounds(1, results))
    made = []
    for _ in results:
        made.append(visitor.submit("#next").text(".stake b"))
        visitor.play("stand")
    assert made == bets.split()
    report = visitor.submit("#next", leave="1").one("#report")
    net, expected, luck = (Decimal(report[f"data-{name}"]) for name in ("net", "expected", "luck"))
    assert net == expected + luck
    edge = shoe_edge(DEFAULT_TABLE.rules)
    assert float(expected) == pytest.approx(edge * sum(map(int, made)), abs=0.005)


def test_a_ramp_s_rehearsal_expects_what_its_bets_were_worth_at_their_counts(visitor):
    rehearse(visitor, "neighbours=0&ramp=1-12&bankroll=10000", live.stood_rounds(1, "P"))
    visitor.submit("#next")
    visitor.play("stand")
    edge = by_count(DEFAULT_TABLE.rules, 1).edge_at(0)
    report = visitor.submit("#next", leave="1")
    assert float(report.one("#report")["data-expected"]) == round(10 * edge, 2) < 0


@pytest.mark.parametrize(("bankroll", "rounds"), [(15, 1), (25, 1), (15, 2)])
def test_two_boxes_that_the_chips_do_not_cover_are_planned_as_one(api, bankroll, rounds):
    trip = {"bankroll": bankroll, "bet": 10, "rounds": rounds, "neighbours": 1}
    one, two = (api.call("POST", "/plan", trip | more).json for more in ({}, {"boxes": [2]}))
    assert two["trip"]["broke"] == pytest.approx(one["trip"]["broke"], abs=0.005)


def test_systems_with_the_same_average_are_not_said_to_lose_less(visitor):
    page = visitor.get("/planner?system=martingale&hours=1+hand")
    assert "about the same" in page.text("#systems")


def test_a_rehearsal_follows_a_ramp_that_sits_out(visitor):
    query = "table=downtown&neighbours=1&ramp=0+1+2x3&plays=20"
    page = rehearse(visitor, query, "2S 5H 3S 3H 2D 5S 2H 7H 10S 10H 10D 9C 10C 9D 9H 8C")
    assert page.text("#next") == "True count 0: you sit out. Watch"
    assert visitor.submit("#next").text("#next") == "True count +3: you bet 2x30. Deal"
    assert visitor.submit("#next").text(".hand .stake b") == "30 30"
    visitor.finish()
    assert "In 2 rounds" in visitor.submit("#next", leave="1").text(".story")


def test_a_rehearsal_places_the_side_bet_and_reports_its_price_apart(visitor):
    rehearse(visitor, "neighbours=0&side=pairs&side_stake=10", "9H 10C 9H 7D")
    assert visitor.submit("#next").chips == "740.00"
    visitor.play("stand")
    assert visitor.submit("#next", leave="1").text("#side-bets").startswith("−0.61")


def test_a_side_bet_that_favours_the_player_is_said_to(visitor):
    said = visitor.get("/planner?table=spanish&side=pairs").text()
    assert re.search(
        r"You keep \d\.\d% of the side bet.* The house keeps 0\.\d\d% of your main", said
    )


def test_no_table_is_called_better_where_the_side_bet_makes_it_worse(visitor):
    assert "A better table" in visitor.get("/planner?table=spanish").text("#changes")
    assert "A better table" not in visitor.get("/planner?table=spanish&side=pairs").text("#changes")


def test_a_limit_that_stops_every_raise_is_named(visitor):
    assert "no room to double" in visitor.get("/planner?system=martingale&limit=20").text(
        "#systems"
    )


def test_the_way_to_the_prices_keeps_the_side_bet(visitor):
    link = visitor.get("/planner?side=ladies&side_stake=10").one("main a[href^='/side-bets']")
    assert link["href"] == "/side-bets?table=strip&bet=15&side=ladies&side_stake=10"


def test_typed_rules_that_a_counter_cannot_use_are_the_marked_box(visitor):
    page = visitor.get("/planner?table=strip&ramp=1-12&rules=Spanish+21")
    assert [box["name"] for box in page.all("[aria-invalid]")] == ["rules"]


def test_the_command_names_the_option_that_a_ramp_needs():
    result = CliRunner().invoke(main, "plan --bankroll 9000 --bet 25 --hours 4 --ramp 0,1,2x4")
    assert "'--neighbours': A ramp that sits out" in result.output


@pytest.mark.parametrize(
    "query", ["table=single&ramp=1+2x4&sit_out=on", "table=strip&neighbours=0&ramp=0+1+4"]
)
def test_the_ramp_that_a_suggestion_replaces_does_not_stand_in_its_way(visitor, query):
    assert visitor.get(f"/planner?bankroll=5000&plays=0&suggest=1&{query}").one("#suggested")


@pytest.mark.parametrize(
    ("query", "cause"), [("hours=2.5+hands", "of rounds"), ("bankroll=62.5+units", "of units")]
)
def test_a_part_of_a_round_or_a_unit_is_refused_as_that(visitor, query, cause):
    assert f"is not a whole number {cause}" in visitor.get(f"/planner?{query}").alert
