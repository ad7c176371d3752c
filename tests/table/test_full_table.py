"""Several boxes, neighbours, the settings sheet, and what the felt says."""

import csv
import json
import re

import pytest

from tests.support import on_both_databases
from tests.support.visitor import Visitor
from webapp.analysis.strategy.charts import NAMED_EDGES

# A neighbour stands on 19. The player's boxes hold 11 and 20, against 6.
THREE_BOXES = "10S 5H KS 6C 9D 6D QS 10C 9S 2H"


def seats(page):
    return tuple(
        page.one(f"#settings [name={n}]:checked")["value"] for n in ("boxes", "neighbours")
    )


@pytest.fixture
def finished(visitor):
    visitor.sit("strip", neighbours=1)
    visitor.deal(THREE_BOXES, boxes=2)
    visitor.play("double stand")
    return visitor


def test_hands_name_their_box_and_the_one_in_play(visitor):
    visitor.sit("strip", neighbours=1)
    page = visitor.deal("10S 9H 8S 6C 9D KH 8D 10C 3S", boxes=2)
    assert (page.cards(".neighbour"), page.chips) == ("10S 9D", "980.00")
    assert page.text(".neighbour") == "Computer 1 , total 19"
    hands = visitor.play("stand split").all(".hand")
    assert [(hand["data-box"], hand.has_attr("aria-current")) for hand in hands] == [
        ("0", False),
        ("1", True),
        ("1", False),
    ]


@on_both_databases
def test_the_number_of_boxes_is_remembered(finished):
    action, fields = finished.page.form("#bet")
    del fields["boxes"]
    assert len(finished.post(action, fields).all(".hand")) == 2


def test_remembered_numbers_are_reduced_and_asking_for_more_is_refused(visitor):
    visitor.get("/table")
    assert seats(visitor.submit("#settings", boxes=3, neighbours=4)) == ("3", "4")
    visitor.get("/")
    assert seats(visitor.submit("#tables", table="downtown")) == ("3", "2")
    assert "room for 2 boxes" in visitor.sit("single", neighbours=2).alert
    assert seats(visitor.sit("single", neighbours=1)) == ("1", "1")
    assert "room for 2 boxes" in visitor.deal(boxes=2).alert
    refused = visitor.submit("#settings", boxes=2, pace="fast")
    assert refused.one(".settings[open] [role=alert]")
    assert refused.one("[name=pace]:checked")["value"] == "fast"
    assert seats(visitor.sit("single")) == ("1", "0")
    assert "one box" in visitor.sit("classroom", neighbours=1).alert


@pytest.mark.parametrize("boxes", ["0", "4", "-1", "two", "1.5"])
def test_other_numbers_of_boxes_are_refused(visitor, boxes):
    page = visitor.deal(boxes=boxes)
    assert (page.status, "boxes" in page.alert, page.remaining) == (400, True, 312)


def test_all_is_shared_and_a_poor_player_is_offered_fewer_boxes(visitor):
    assert visitor.deal("10S 10H 10D KC 9S 9H 9D KD", "all", boxes=3).chips == "1.00"
    page = visitor.play("stand stand stand")
    assert page.one("#outcome")["data-net"] == "-999.00"
    assert (page.form("#bet")[1]["boxes"], page.form("#bet")[1]["bet"]) == ("1", "1")


def test_the_history_and_its_csv_show_each_hands_stake_and_payout(finished):
    page = finished.get("/history")
    assert page.text(".money") == "Staked 20 (doubled), paid back 40 Staked 10, paid back 20"
    assert page.cards(".others") == "10S 9D"
    [row] = csv.DictReader(finished.get("/history.csv").html.splitlines())
    assert list(row.items())[13:] == [
        ("commitment", row["commitment"]),
        ("boxes", "2"),
        ("neighbours", "1"),
        ("staked", "30.00"),
        ("paid_back", "60.00"),
        ("hand_stakes", "20.00 | 10.00"),
        ("hand_paid_back", "40.00 | 20.00"),
        ("neighbour_cards", "10S 9D"),
        ("side_bet", ""),
        ("side_stakes", ""),
        ("side_paid_back", ""),
        ("hand_free_stakes", "0.00 | 0.00"),
    ]
    assert (row["bet"], row["moves"]) == ("10.00", "double stand")


def test_the_review_expects_the_edge_on_every_box(finished):
    expected = finished.get("/review").one("#review")["data-expected"]
    assert float(expected) == round(-20 * NAMED_EDGES["strip"], 2)
    assert "0 mistakes in 2 decisions" in finished.page.text()


@pytest.mark.parametrize("table", ["downtown", "macau", "1D ENHC"])
def test_the_fairness_check_follows_a_full_table(visitor, table):
    first = visitor.sit(table, neighbours=1).commitment
    while visitor.page.commitment == first:
        visitor.deal(bet="1", boxes=1 if table.startswith("1D") else 3)
        visitor.finish()
    assert "dealt cards match" in visitor.get("/fair").text(".shoe")


def test_the_count_and_the_advice_use_the_neighbours_cards(visitor):
    visitor.sit("single", neighbours=1)
    visitor.submit("#settings", counting="on")
    page = visitor.deal("2S 10H AC 3D 9D 9C")
    assert page.text("#count b").startswith("0 ")
    assert "31.9% are" in visitor.submit("#ask").text(".advice")


@pytest.mark.parametrize("upcard", ["AH", "KH", "6H"])
def test_no_unseen_card_leaks_with_neighbours(app, upcard):
    def everything_sent(hole_card, rest):
        visitor = Visitor(app)
        visitor.sit("strip", neighbours=2)
        # The first neighbour draws the 9, once insurance is settled.
        page = visitor.deal(f"5S 10C 10S 9S {upcard} 6S KC 6D 9D {hole_card} 9H {rest}", boxes=2)
        sent = page.html + visitor.submit("#ask").html + visitor.get("/history.csv").html
        return re.sub(r'csrf_token" value="[^"]*"|[0-9a-f]{64}', "", sent)

    assert everything_sent("9C", "2S") == everything_sent("KD" if upcard == "AH" else "3C", "QD")


def test_the_sittings_result_adds_up_until_a_break_or_another_table(visitor, wait):
    assert not visitor.get("/table").one("#sitting")
    visitor.deal("AS 9H KD 8C " * 4)
    assert visitor.deal().text("#sitting b") == "+30"
    wait(hours=2)
    assert visitor.deal().text("#sitting b") == "+15"
    assert not visitor.sit("downtown").one("#sitting")


def test_sound_and_pace_are_remembered(visitor):
    assert visitor.get("/table").one("main.steady[data-sound]")
    visitor.submit("#settings", sound="off", pace="slow")
    assert visitor.another_tab().get("/table").one("main.slow:not([data-sound])")
    assert visitor.submit("#settings", pace="warp").status == 400


def test_text_from_the_sheet_shuffles_one_shoe_only(visitor, sql):
    visitor.sit("macau")
    visitor.submit("#settings", entropy="lucky seven")
    visitor.deal("10S 6H 10D 10C 2S")
    assert visitor.play("stand").form("#bet")[1]["entropy"] == ""
    assert sql("SELECT entropy FROM shoes") == [("lucky seven",)]


def test_a_move_that_the_chips_forbid_says_so_and_so_does_the_coach(visitor):
    page = visitor.deal("6S 6H 5D 10C 10S 2H", "600")
    assert "takes another 600" in page.text("#why-not-double")
    assert "equal value" in page.text("#why-not-split")
    assert "With enough chips, the chart would double." in visitor.submit("#ask").text(".advice")
    assert "was right. With enough chips, the chart would double" in visitor.play("hit").text()


def test_insurance_that_the_chips_forbid_says_so(visitor):
    page = visitor.deal("10S AH 5D 9C 2S", "800")
    assert page.text(".hint") == "No insurance: it takes 400, and you had too few chips."
    assert not visitor.play("hit").one(".hint")


@pytest.mark.parametrize(("table", "label"), [("strip", "Even money"), ("six-five", "Insure")])
def test_insurance_with_a_natural_is_even_money_where_it_is_even(visitor, table, label):
    visitor.sit(table)
    assert visitor.deal("AS AH KD 9C").text("[value=insure]") == label
    assert ("Even money" in visitor.play("insure").text("#outcome")) == (table == "strip")


def test_it_is_clear_which_ace_is_asked_about(visitor):
    visitor.sit("classroom-aces")
    page = visitor.deal("AS 9H AD 8C", bet=None)
    assert (page.cards(".asked"), "ace of spades" in page.text(".prompt")) == ("AS", True)
    page = visitor.play("ace_1")
    assert (page.cards(".asked"), "ace of diamonds" in page.text(".prompt")) == ("AD", True)
    assert visitor.play("ace_11").text(".mark") == "counts 1 counts 11"


def test_the_cut_card_is_seen_before_the_shuffle(visitor):
    visitor.sit("single", neighbours=1)
    while not visitor.page.one(".cut-card"):
        assert visitor.page.remaining >= 26
        visitor.play(visitor.page.legal[-1]) if visitor.page.legal else visitor.deal(bet="1")
    assert visitor.finish().one(".riffle")


def test_it_can_be_installed_and_shared(visitor):
    page = visitor.get("/table")
    with visitor.client.get(page.one("[rel=manifest]")["href"]) as response:
        assert response.mimetype == "application/manifest+json"
        icons = [f"/static/{icon['src']}" for icon in json.loads(response.data)["icons"]]
    picture = page.one("[property='og:image']")["content"]
    assert picture.startswith("http://localhost/")
    assert page.one("[property='og:title']")["content"].startswith("The Strip")
    for address in (*icons, picture, page.one("[rel=apple-touch-icon]")["href"]):
        with visitor.client.get(address) as response:
            assert response.mimetype in ("image/png", "image/jpeg")


def test_new_seats_in_mid_round_do_not_hide_its_result_and_between_rounds_clear_the_felt(visitor):
    visitor.deal("10S 9H KD 8C")
    visitor.submit("#settings", boxes=2)
    assert visitor.play("stand").one("#outcome")["data-net"] == "10.00"
    page = visitor.submit("#settings", boxes=3)
    assert (page.one("#outcome"), len(page.all(".ring"))) == (None, 3)


def test_lost_insurance_is_announced_at_once(visitor):
    visitor.deal("10S AH 9D 5C")
    assert visitor.play("insure").text(".hint") == "No dealer blackjack: insurance loses 5."


def test_even_money_on_two_boxes(visitor):
    assert "Even money on box 1?" in visitor.deal("AS AD AH KS KD KC", boxes=2).text(".prompt")
    assert visitor.play("insure insure").text(".headline") == "Even money +20"


def next_seats(page):
    return int(page.one("#bet [name=boxes]")["value"]), len(page.all(".neighbours > *"))


@pytest.mark.parametrize(("table", "fitted"), [("classroom", (1, 0)), ("single", (2, 0))])
def test_a_small_table_does_not_drop_the_chosen_seats_for_good(visitor, table, fitted):
    visitor.sit("strip", neighbours=2)
    visitor.submit("#settings", boxes=3)
    visitor.get("/")
    assert next_seats(visitor.submit("#tables", table=table)) == fitted
    visitor.submit("#settings", pace="fast")
    visitor.deal("10S 10H 10D 9C 9S 9H", bet="1")
    visitor.finish()
    visitor.get("/")
    assert next_seats(visitor.submit("#sit", table="strip", neighbours="2")) == (3, 2)


def test_nor_does_running_out_of_chips(visitor):
    visitor.get("/table")
    visitor.submit("#settings", boxes=3)
    visitor.deal("10S 10H 10D 10C 7S 7H 7D KC 9S 9C 8S KD", bet="333")
    assert next_seats(visitor.finish()) == (1, 0)
    visitor.deal(bet="1")
    assert (visitor.finish().chips, next_seats(visitor.page)) == ("1000.00", (3, 0))


def test_an_older_tab_saves_only_what_was_changed_in_it(visitor):
    older = visitor.get("/table").form("#settings", pace="fast")
    visitor.submit("#settings", sound="off", counting="on", neighbours=2, entropy="mine")
    page = visitor.post(*older)
    assert page.one("main.fast:not([data-sound]) #count")
    assert (next_seats(page), page.one("#bet [name=entropy]")["value"]) == ((1, 2), "mine")


@pytest.mark.parametrize(
    ("cards", "moves", "headline"),
    [
        ("10S AH 10D 7C", "insure stand", "You win +5"),
        ("10S AH 8D 7C", "insure stand", "You lose overall −5"),
        ("10S 10H AH 10D 8D 7C", "insure insure stand stand", "You break even"),
        ("10S 10H 10C AH 10D 8D 8H 7C", "insure " * 3 + "stand " * 3, "You lose overall −5"),
    ],
)
def test_the_headline_agrees_with_the_amount_beside_it(visitor, cards, moves, headline):
    visitor.deal(cards, boxes=moves.count("insure"))
    assert visitor.play(moves).text(".headline") == headline
    assert headline.startswith(visitor.get("/history").text(".rounds strong"))
