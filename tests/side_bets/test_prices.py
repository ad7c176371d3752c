"""A side bet's price, by the API and on its page."""

from itertools import permutations
from statistics import fmean

import pytest

from tests.support import rows
from tests.support.api import error
from webapp.analysis.side_prices import price
from webapp.engine.cards import DECK, read_cards
from webapp.engine.hands import Hand
from webapp.engine.rules import Rules
from webapp.engine.side_bets import SIDE_BETS
from webapp.engine.wagers import Wager


@pytest.mark.parametrize(
    "row", rows("reference/side_bets.csv"), ids=lambda row: row["house_edge_pct"]
)
def test_edges_match_the_reference_to_six_places(api, visitor, row):
    body = {"side": row["side"], "table": f"{row['decks']}D", "seen": row["seen"].split()}
    answer = api.call("POST", "/side-bet", body | {"pays": [*map(int, row["pays"].split())]}).json
    assert f"{answer['houseEdgePercent']:.6f}" == row["house_edge_pct"]
    returned = sum(line["chance"] * (line["pays"] + 1) for line in answer["lines"])
    assert 100 * (1 - returned) == pytest.approx(answer["houseEdgePercent"])

    page = visitor.get(
        "/side-bets?side={side}&table={decks}D&pays={pays}&seen={seen}".format(**row)
    )
    assert page.one(f"[data-side='{row['side']}']")["data-edge"] == row["house_edge_pct"]


@pytest.mark.parametrize("bet", SIDE_BETS.values(), ids=SIDE_BETS)
def test_the_price_is_what_the_table_pays_over_every_order_of_a_small_shoe(bet):
    left, seen = read_cards("QH QH KH AH JH 9H QD QS AS"), list(DECK * 2)
    for card in left:
        seen.remove(card)
    nets = [
        Wager(bet.name, 1).settled(cards[:2], Hand(cards[2:])).net
        for cards in permutations(left, 4)
    ]
    found = price(bet, Rules(decks=2), bet.pays, tuple(seen))
    assert found.edge == pytest.approx(-fmean(nets))
    assert found.variance == pytest.approx(fmean(net**2 for net in nets) - found.edge**2)


def test_a_line_that_the_shoe_cannot_deal_is_not_listed_and_needs_no_pay(api):
    answer = api.call("POST", "/side-bet", {"side": "pairs", "table": "single", "pays": [20, 7]})
    assert [(line["name"], line["pays"]) for line in answer.json["lines"]] == [
        ("Coloured pair", 20),
        ("Mixed pair", 7),
    ]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"side": "royal match"}, "side: “royal match” is not a side bet"),
        ({"pays": [25, 12]}, "pays: Perfect Pairs has 3 lines, not 2"),
        ({"pays": [25, 12, 0]}, "pays: Expected"),
        ({"seen": ["Q"]}, "seen: A side bet depends on suits"),
        ({"seen": ["QH", "QH"], "table": "single"}, "seen: That takes the queen of hearts 2 times"),
        ({"seen": [*map(str, DECK[3:])], "table": "single"}, "seen: At least 4 cards"),
        ({"table": "classroom"}, "table: "),
    ],
)
def test_a_refusal_names_its_field(api, body, cause):
    answer = api.call("POST", "/side-bet", {"side": "pairs"} | body)
    assert (error(answer)[0], answer.json["message"].startswith(cause)) == (400, True)


def test_the_page_leads_with_the_cost_an_hour_beside_the_main_bet_s(visitor):
    page = visitor.get("/side-bets?bet=25&side_stake=5")
    story = "A side bet of 5 costs you 18 to 99 chips an hour. Your main bet of 25 costs 7 chips."
    assert page.text(".story") == story
    assert page.text("#prices tr") == "Your main bet 7 Perfect Pairs 24 21+3 18 Lucky Ladies 99"


@pytest.mark.parametrize(
    "pays", ["9", "9 to 1", "9,9,9,9,9", "9:1 9:1 9:1 9:1 10 for 1", "&pays=&pays=9&pays=9&pays=9"]
)
def test_a_real_felt_s_pay_table_as_people_type_it(visitor, pays):
    page = visitor.get(f"/side-bets?side=21+3&pays={pays}")
    assert page.one("[data-side='21+3']")["data-edge"] == "3.238572"


def test_a_mistyped_line_is_marked_and_the_others_are_kept(visitor):
    page = visitor.get("/side-bets?side=pairs&pays=30&pays=ten&pays=5&table=downtown")
    assert (page.status, page.one("[aria-invalid]")["value"]) == (400, "ten")
    assert [box["value"] for box in page.all("[name=pays_pairs]")] == ["30", "ten", "5"]
    assert page.one("[name=table] [selected]")["value"] == "downtown"


@pytest.mark.parametrize(("table", "edges"), [("strip", "6.1% 4.6%"), ("six-five", "4.1% 3.7%")])
def test_the_lesson_quotes_the_prices_at_the_player_s_table(visitor, table, edges):
    visitor.sit(table)
    text = visitor.get("/learn/choosing-a-table").text()
    assert "{} of Perfect Pairs, {} of 21+3".format(*edges.split()) in text


@pytest.mark.parametrize("pays", ["1000,125,19,9,4", "1,000, 125, 19, 9, 4", "1000/125/19/9/4"])
def test_a_pay_table_as_one_list(visitor, pays):
    usual, typed = (visitor.get(f"/side-bets?side=ladies{more}") for more in ("", f"&pays={pays}"))
    assert (
        typed.one("[data-side=ladies]")["data-edge"] == usual.one("[data-side=ladies]")["data-edge"]
    )


def test_an_upside_down_pay_table_is_refused(visitor):
    assert "upside down" in visitor.get("/side-bets?side=pairs&pays=6,12,25").alert


def test_the_way_to_the_planner_keeps_the_stakes(visitor):
    link = visitor.get("/side-bets?side=ladies&bet=25&side_stake=3").one("a[href*='/planner?']")
    assert link["href"] == "/planner?table=strip&side=ladies&bet=25&side_stake=3"


def test_the_way_to_the_planner_stakes_no_more_than_the_main_bet(visitor):
    link = visitor.get("/side-bets?bet=5&side_stake=10").one("a[href*='/planner?']")
    assert visitor.get(link["href"]).status == 200


@pytest.mark.parametrize("pays", ["25-1", "25/1", "25:1"])
def test_one_figure_of_odds_is_no_list_of_two(visitor, pays):
    page = visitor.get(f"/side-bets?table=single&side=pairs&pays={pays}")
    assert page.text("[data-side=pairs] .pay-table td:last-child") == "25 to 1 25 to 1"
