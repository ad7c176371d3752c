import json
import re

import pytest
from flask import render_template_string

from scripts.draw_cards import STATIC, drawings
from tests.support.games import played
from tests.support.visitor import Visitor
from webapp.engine.cards import DECK, read_cards
from webapp.engine.game import Game
from webapp.engine.record import write_game
from webapp.engine.round import DEALER, Place
from webapp.engine.shoe import Shoe
from webapp.engine.tables import find_table
from webapp.engine.view import view_round
from webapp.site.staging import stage


def test_a_dealt_table_shows_cards_totals_and_the_shoe(visitor):
    page = visitor.deal("AS 9H 6D 8C")
    assert (page.cards("#dealer"), page.cards(".hand")) == ("9H hidden", "AS 6D")
    assert page.one(".hand img")["alt"] == "Ace of spades"
    assert (page.text(".hand .total"), page.one("#dealer")["data-total"]) == ("7 / 17", "9")
    assert (page.chips, page.remaining) == ("990.00", 308)
    for image in page.all("img"):
        with visitor.client.get(image["src"]) as response:
            assert response.mimetype == "image/svg+xml"
            assert "immutable" in response.headers["Cache-Control"]


def test_the_card_images_are_those_that_the_script_draws():
    assert len(list((STATIC / "cards").iterdir())) == 53
    assert {name: (STATIC / name).read_text() for name in drawings()} == drawings()


def test_the_last_bet_is_offered_again_as_far_as_the_chips_allow(visitor):
    visitor.deal("10S 10H 8D 9C 10D 10C 8H 9S", "400")
    assert visitor.play("stand").one("[name=bet]")["value"] == "400"
    visitor.submit("#bet")
    assert visitor.play("stand").one("[name=bet]")["value"] == "200"


def test_chips_add_up_without_javascript(visitor):
    page = visitor.get("/table")
    for chip in (25, 25, 5):
        page = visitor.submit("#bet", chip=page.one(f"[data-chip='{chip}']")["value"])
    assert page.one("[name=bet]")["value"] == "55"


@pytest.mark.parametrize(
    ("typed", "chip", "bet"), [("$25", 5, "30"), ("", 5, "5"), ("99", 0, "10")]
)
def test_a_chip_adds_to_what_was_typed(visitor, typed, chip, bet):
    visitor.get("/table")
    assert visitor.submit("#bet", bet=typed, chip=chip).one("[name=bet]")["value"] == bet


def test_the_shoes_last_card_can_be_dealt_with_the_counting_aid_on(visitor, sql):
    last_cards = [DECK.index(card) for card in read_cards("6H 6S 7D")]
    order = [number for number in range(52) if number not in last_cards] + last_cards
    visitor.sit("1D ENHC")
    visitor.submit("#settings", counting="on")
    game = Game(find_table("1D ENHC"), Shoe(1, bytes(32), "", tuple(order), dealt=49))
    sql("UPDATE players SET game = :game", game=json.dumps(write_game(game)))
    page = visitor.deal()
    assert (page.cards(".hand"), page.remaining) == ("6H 7D", 0)
    # The next card comes from the reshuffled discards, so only those on the table still count.
    assert page.text("#count b") == "+2 +2"
    assert visitor.submit("#ask").one(".advice")


def test_a_refill_is_announced_and_adds_to_what_is_left(visitor):
    visitor.deal("AS 9H KD 8C 10S 10H 8D 9C", "1")
    visitor.deal(bet="1001")
    page = visitor.play("stand")
    assert (page.chips, page.one("#outcome")["data-net"]) == ("1000.50", "-1001.00")
    assert "refill" in page.notice
    assert page.one("[name=bet]")["value"] == "10"


def test_a_spent_shoe_is_announced_and_the_table_describes_the_next(visitor, sql):
    first = visitor.sit("single").commitment
    while visitor.page.commitment == first:
        assert visitor.page.remaining >= 26
        assert "shuffled" not in visitor.page.notice
        visitor.deal(bet="1")
        visitor.finish()
    assert (visitor.page.remaining, "shuffled" in visitor.page.notice) == (52, True)
    [(cards,)] = sql("SELECT cards FROM shoes")
    assert len(cards.split()) > 26


def test_entropy_counts_only_with_the_first_bet_of_a_shoe(visitor, sql):
    assert "64" in visitor.deal("AS 9H KD 8C", entropy="x" * 65).alert
    assert "control" in visitor.deal(entropy="a\0b").alert
    visitor.deal(entropy="Zoë ♠")
    assert visitor.deal(entropy="x" * 65).status == 200
    visitor.finish()
    visitor.sit("downtown")
    assert sql("SELECT entropy FROM shoes") == [("Zoë ♠",)]


def test_an_unknown_move_is_named(visitor):
    before = visitor.deal("10S 9H 6D 8C")
    page = visitor.submit("#moves", move="<b>fold")
    assert (page.status, page.table) == (400, before.table)
    assert "“<b>fold” is not a move" in page.alert


@pytest.mark.parametrize("upcard", ["AH", "KH", "6H"])
def test_nothing_sent_depends_on_unseen_cards(app, upcard):
    def everything_sent(unseen):
        visitor = Visitor(app)
        visitor.deal(f"10S {upcard} 6D {unseen}")
        ask = visitor.page.form("#ask")
        sent = [visitor.request("GET", path) for path in ("/", "/table", "/fair", "/history.csv")]
        sent.append(visitor.request("POST", *ask, {"Prefer": "return=representation"}))
        assert 'class="advice"' in sent[-1][2]
        return re.sub(r'csrf_token" value="[^"]*"|[0-9a-f]{64}|Content-Length[^)]*', "", str(sent))

    # With an ace up, even a natural stays hidden until insurance is settled.
    assert everything_sent("9C 2S") == everything_sent("KC 5D" if upcard == "AH" else "3C KD")


def test_templates_cannot_reach_the_session(app):
    with app.test_request_context():
        assert render_template_string("{{ session is defined }}") == "False"


def test_the_hole_card_turns_before_the_dealer_draws_and_the_result_comes_last():
    staging = stage(view_round(played("strip", "6S 6H 5D 2C 9S 3H KH", "double")))
    assert staging.cards == {(Place(0), 2): 0, (DEALER, 2): 4, (DEALER, 3): 6}
    assert (staging.turn, staging.result) == (2, 8)
