"""The other games' charts, advice, lessons and drills, beside the ordinary game's."""

from functools import reduce

import pytest

from tests.support.challenges import by_the_chart
from tests.support.counting import count
from tests.support.learning import answer_right
from webapp.analysis.advice import advise, typical
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import cell_named, example_hands
from webapp.analysis.strategy.pitfalls import pitfalls_of
from webapp.analysis.why import why
from webapp.casino.course.games import GAME_LESSONS
from webapp.casino.course.syllabus import deal_for
from webapp.casino.drills.repetition import topics_of
from webapp.engine.cards import read_cards
from webapp.engine.legal import legal_moves
from webapp.engine.play import deal, play
from webapp.engine.round import Move, Phase, Seat
from webapp.engine.tables import find_table
from webapp.moves.prepared import Prepared

GAMES = ["free-bet", "spanish", "strip 6CC"]


@pytest.mark.parametrize(
    ("table", "cell", "printed"),
    [
        ("spanish", "hard-13-6", "S4+H*H"),
        ("spanish", "hard-11-A", "D3+H"),
        ("spanish", "hard-17-A-doubled", "R"),
        ("free-bet", "hard-17-7", "S"),
        ("free-bet", "hard-17-7-free", "H"),
        ("strip 6CC", "hard-16-2", "S5+H"),
    ],
)
def test_the_chart_shows_the_cards_a_bonus_and_the_free_hand(visitor, table, cell, printed):
    assert visitor.get(f"/strategy?table={table}").text(f"#{cell}") == printed


@pytest.mark.parametrize(("table", "edge"), [("free-bet", "3.20%"), ("spanish", "1.86%")])
def test_the_chart_and_the_lesson_say_what_the_ordinary_chart_costs(visitor, table, edge):
    for path in (f"/strategy?table={table}", f"/learn/{table}"):
        assert edge in visitor.get(path).text("#ordinary")
    assert not visitor.get("/strategy?table=strip").one("#ordinary")


@pytest.mark.parametrize("name", GAMES)
def test_every_special_cell_has_advice_with_a_reason(name):
    table = find_table(name)
    chart = charts.chart(table.rules)
    cells = [cell for cell in chart.departures if example_hands(cell.row) and cell.row.number < 21]
    assert len(cells) > 10
    for cell in cells:
        advice = advise(typical(table, cell), chart)
        assert why(advice).endswith(".")
        assert advice.values[chart[cell].moves[0]] > max(advice.values.values()) - 0.05, cell


@pytest.mark.parametrize(
    ("query", "move", "reason"),
    [
        ("table=spanish&hand=6H+7H&upcard=6", "Hit", "bonus for a 6-7-8"),
        ("table=spanish&hand=6+5+2&upcard=K&stake=doubled", "Rescue", "both stakes at risk"),
        ("table=free-bet&hand=9+8&upcard=8&stake=free", "Hit", "free hand loses nothing"),
        ("table=free-bet&hand=5+4&upcard=K", "Double", "free"),
        ("table=free-bet&hand=9+A&upcard=6&stake=free", "Double", "That stake is your own"),
        ("table=spanish&hand=2+4+5&upcard=K", "Hit", "bonus, which a double would give up"),
        ("table=strip+5CC&hand=2+3+7&upcard=4", "Hit", "Two more cards"),
        ("table=strip+5CC&hand=2+3+4+6&upcard=6", "Hit", "Charlie"),
    ],
)
def test_the_calculator_gives_the_games_own_reason(visitor, query, move, reason):
    said = visitor.get(f"/calculator?{query}").text(".advice")
    assert said.startswith(move) and reason in said


def test_suits_count_in_the_api_where_they_are_given(api):
    def hit(*hand):
        body = {"table": "spanish", "hand": hand, "upcard": "6D"}
        return api.call("POST", "/advice", body).json["values"]["HIT"]

    assert hit("6", "7") == hit("6S", "7H") < hit("6H", "7H") < hit("6S", "7S")


def test_the_apis_chart_has_the_other_cases_in_fields_of_their_own(api):
    free, spanish = (api.call("GET", f"/chart?table={name}").json for name in GAMES[:2])
    assert (free["hard"]["17"]["7"], free["free"]["hard"]["17"]["7"]) == (["STAND"], ["HIT"])
    assert spanish["doubled"]["17"]["A"][0] == "SURRENDER"
    case = {"kind": "hard", "hand": "13", "upcard": "6", "free": False, "moves": ["HIT"]}
    assert case | {"cards": 4} in spanish["special"]


def test_a_charts_lesson_is_for_its_own_rules(visitor):
    page = visitor.get(visitor.get("/strategy?table=6D+5CC").one(".links-list a")["href"])
    assert "A hand of 5 cards" in page.text(".twists")
    assert "5 cards win" in visitor.submit("#start").text("textPath")


@pytest.mark.parametrize("slug", ["free-bet", "spanish", "charlie"])
def test_a_lesson_deals_hands_that_differ_and_can_be_finished(visitor, slug):
    visitor.get(f"/learn/{slug}")
    visitor.submit("#start")
    while visitor.page.one("#moves"):
        while visitor.page.legal:
            page = visitor.play(by_the_chart(GAME_LESSONS[slug].game)(visitor.page))
            assert not page.one("#correction")
        assert visitor.submit("#next").status == 200
    assert page.text(".corners p").startswith(f"Hand {GAME_LESSONS[slug].hands} of")


@pytest.mark.slow
@pytest.mark.parametrize("name", [*GAMES, "free-bet 7CC", "FREE SP2 5CC"])
def test_every_special_hand_can_be_dealt_and_its_answer_is_legal(name):
    prepared = Prepared.of(table := find_table(name))
    for cell in [cell for cell in prepared.chart.cases if cell.id in topics_of(prepared)]:
        dealt = deal_for(table, cell.id)
        round = deal(table, read_cards(dealt.cards), Seat((100,)))
        round = play(round, Move.DECLINE) if round.phase is Phase.INSURANCE else round
        round = reduce(play, dealt.opening, round)
        assert prepared.chart.cell_of(round.hand, round.upcard) == cell
        assert prepared.chart[cell].moves[0] in legal_moves(round), cell


def test_one_spanish_deck_has_a_plan_and_a_side_bet_that_wins_is_said_to(visitor):
    assert visitor.get("/planner?table=1D+SPANISH").one("#average")
    page = visitor.get("/side-bets?table=spanish")
    assert "costs you up to" in page.text(".story") and "in your favour" in page.text("#prices")


@pytest.mark.parametrize("name", GAMES)
def test_drills_start_with_the_hands_that_differ(visitor, sql, name):
    visitor.sit(name)
    visitor.get("/drills")
    visitor.submit("#drill")
    answer_right(visitor, 5)
    table = find_table(name)
    topics = [
        topic.removeprefix(f"{table.twists}:") for (topic,) in sql("SELECT topic FROM topics")
    ]
    assert len(topics) == 5 and all(cell_named(topic) for topic in topics)
    assert all(pitfalls_of(table.rules)[topic].is_new for topic in topics)


def test_a_mistake_in_another_game_leaves_the_ordinary_charts_progress_alone(visitor):
    visitor.sit("strip")
    visitor.get("/drills")
    visitor.submit("#drill")
    answer_right(visitor, 20)
    before = str(visitor.get("/drills").one(".chart"))
    visitor.sit("spanish")
    visitor.deal("KS 4H 2D 9C")
    assert "hit" in visitor.play("stand").text(".remark").lower()
    assert visitor.get("/drills").one(".chart .missed")
    visitor.sit("strip")
    assert str(visitor.get("/drills").one(".chart")) == before


def test_the_exam_and_counting_stay_with_the_ordinary_game_and_say_so(visitor, api):
    count(visitor)
    assert not visitor.sit("spanish").one("#count")
    assert not visitor.deal("KS 4H 2D 9C").one("#bet-remark")
    for path in ("/learn/exam", "/count"):
        assert "is for ordinary blackjack" in visitor.get(path).text()
    assert "for ordinary blackjack" in visitor.get("/planner?table=spanish&plays=20").alert
    assert api.call("GET", "/chart?table=free-bet&trueCount=2").status_code == 400


@pytest.mark.parametrize(("table", "cost"), [("free-bet", 49), ("spanish", 37)])
def test_a_flat_trip_costs_the_games_edge(visitor, table, cost):
    page = visitor.get(f"/planner?table={table}&bankroll=5000")
    assert float(page.text("#average").split()[0]) == pytest.approx(cost, abs=2)


@pytest.mark.parametrize(("typed", "meant"), [("soft 18", "7 A"), ("A 7", "7 A"), ("K 4", "4 K")])
def test_a_free_hand_is_read_in_the_order_that_is_possible(visitor, typed, meant):
    asked = "/calculator?table=free-bet&upcard=6&stake=free&hand="
    first, second = (visitor.get(asked + hand).text(".advice") for hand in (typed, meant))
    assert first == second != ""


@pytest.mark.parametrize(
    ("table", "upcard", "can_lose"),
    [("ENHC", "A", True), ("ENHC", "9", False), ("PEEK", "A", False)],
)
def test_the_coach_says_where_a_charlie_can_still_lose(visitor, table, upcard, can_lose):
    text = visitor.get(f"/calculator?table=5CC+{table}&hand=2+3+2+4&upcard={upcard}").text()
    assert "make a Charlie, which wins" in text
    assert ("unless the dealer makes blackjack" in text) == can_lose


def test_a_lesson_names_the_change_where_a_rule_has_only_narrowed(visitor):
    assert "New here: hit with soft 13 against 5." in visitor.get("/learn/charlie").text(".sayings")


def test_a_trip_on_two_boxes_is_refused_as_that_and_not_as_counting(api):
    trip = {"table": "free-bet", "bankroll": 500, "bet": 15, "rounds": 100, "boxes": [2]}
    assert "boxes: A trip on two boxes" in api.call("POST", "/plan", trip).text


@pytest.mark.parametrize(
    ("table", "stakes"), [("strip", []), ("free-bet", ["", "free"]), ("spanish", ["", "doubled"])]
)
def test_the_calculator_asks_from_the_start_about_the_stakes_of_that_game(visitor, table, stakes):
    options = visitor.get(f"/calculator?table={table}").all("[name=stake] option")
    assert [option["value"] for option in options] == stakes
