"""Free Bet, Spanish 21 and Charlie, wherever a round is played. cases/games.csv has the payouts."""

import csv
import re

import pytest
from click.testing import CliRunner

from tests.support import each_case, on_both_databases
from tests.support.live import chips, gather
from tests.terminal.test_game import play
from webapp.analysis.matches.odds import odds_at
from webapp.cli import main
from webapp.engine.money import signed
from webapp.engine.tables import find_table

FREE_SPLIT = "9S 6H 9D 10C 2H AS KS 7D"


def test_they_are_folded_away_in_the_lobby(visitor):
    page = visitor.get("/")
    assert [each["value"] for each in page.all("#other-games button")] == ["free-bet", "spanish"]
    assert not page.one("#other-games[open]")


def test_a_game_that_is_not_dealt_is_told_apart_with_a_warning(visitor):
    page = visitor.sit("Pontoon")
    assert page.status == 400 and "dealer wins ties" in page.alert
    assert "Our charts are not for that game" in page.alert


@on_both_databases
def test_a_free_stake_is_a_token_that_takes_no_chips_and_is_in_the_history(visitor):
    visitor.sit("free-bet")
    assert "Free split" in visitor.deal(FREE_SPLIT).text("#moves")
    page = visitor.play("split double")
    assert (page.text(".token"), page.chips) == ("Free Free", "990.00")
    assert visitor.play("stand").chips == "1030.00"
    [row] = csv.DictReader(visitor.get("/history.csv").html.splitlines())
    assert (row["staked"], row["hand_free_stakes"]) == ("10.00", "10.00 | 10.00")


def test_a_rescue_goes_by_its_name(visitor):
    visitor.sit("spanish")
    visitor.deal("6S KH 5D QC 2H")
    page = visitor.play("double")
    assert (page.legal, "Rescue" in page.text("#moves")) == (["stand", "surrender"], True)
    page = visitor.play("surrender")
    assert page.text("#outcome .headline") == "You rescue −10"
    assert "Rescuing was right" in page.text(".remark")


def test_the_history_tells_a_rescue_from_a_surrender_that_follows_a_double(visitor):
    visitor.sit("spanish")
    visitor.deal("6S KS 6D KH 5D 6H 5C QC QS 2H", boxes=3)
    visitor.play("double surrender double surrender")
    assert "Moves: double, surrender, double, rescue." in visitor.get("/history").text()


def test_a_bonus_is_announced(visitor):
    visitor.sit("spanish")
    visitor.deal("6H KH 7H QC 8H")
    assert visitor.play("hit").text("#outcome") == "Bonus! +20 A 6-7-8 in one suit pays 2 to 1."


@pytest.mark.parametrize(
    ("table", "lettering", "rule"),
    [
        ("free-bet", "Dealer 22 pushes", "Free bets"),
        ("spanish", "Your 21 always wins", "Rescue"),
        ("strip 6CC", "6 cards win", "Charlie"),
    ],
)
def test_the_felt_and_the_rules_page_follow(visitor, table, lettering, rule):
    assert lettering not in visitor.sit("strip").text("textPath")
    assert rule not in visitor.get("/rules").text("h2")
    assert lettering in visitor.sit(table).text("textPath")
    assert rule in visitor.get("/rules").text("h2")


@on_both_databases
def test_a_spanish_shoe_can_be_checked(visitor):
    visitor.sit("spanish")
    assert "288" in visitor.get("/fair").text()
    visitor.deal()
    dealt = visitor.finish().cards(":is(#dealer, .hand)").split()
    visitor.sit("strip")
    command = re.search(r"upcard (verify .*)", visitor.get("/fair").text("pre"))[1]
    checked = CliRunner().invoke(main, command)
    shoe = re.findall(r"\b(?:10|[2-9JQKA])[SHDC]\b", checked.output)
    assert (checked.exit_code, len(shoe), sorted(shoe[: len(dealt)])) == (0, 288, sorted(dealt))
    assert not [card for card in shoe if card.startswith("10")]


@each_case("games.csv")
def test_in_the_terminal(case):
    answers = ",".join(["play", case["bet"], *case["moves"].split()])
    output = play(answers, "--table", case["table"], "--cards", case["cards"])
    assert f"Net: {signed(100 * int(case['net']))} " in output


def test_the_terminals_chart_lists_the_special_hands():
    output = CliRunner().invoke(main, "chart --table free-bet").output
    assert "With a free hand: hit hard 17 against 7–9 or an ace." in output


def test_a_side_bet_that_favours_the_player_is_not_called_a_cost(visitor):
    assert "You keep 1.7% of it" in play("q", "--table", "spanish", "--side", "pairs")
    visitor.sit("spanish")
    visitor.deal("KS 9H QD 8C", bet="100", side="pairs", side_stake="100")
    visitor.play("stand")
    assert "side bets win 1.74 on average" in visitor.get("/review").text(".story")


def test_by_api(api):
    game = api.new_game(FREE_SPLIT, table="free-bet", bet=10).json
    for action in ("SPLIT", "DOUBLE", "STAND"):
        game = api.play(game, action).json
    assert ([hand["free"] for hand in game["hands"]], game["net"]) == ([10, 10], 30)


def test_at_a_live_table(app):
    ann, bob = gather(app, cards="9S 10S 6H 9D KD 10C 2H AS KS 7D", table="free-bet")
    ann.bet(10), bob.bet(50)
    ann.play("split double")
    assert [token.text for token in bob.look().all(".hand .token")] == ["+ Free", "Free"]
    ann.play("stand")
    assert chips(bob.play("stand")) == {"Ann": 1030, "Bob": 1050}


def test_a_seat_with_one_bet_left_can_still_win_free_stakes_in_a_match():
    free, usual = (odds_at(find_table(name).rules) for name in ("free-bet", "strip"))
    for odds, can_win_two in ((free, True), (usual, False)):
        chances = odds.given[0] @ odds.cases
        assert (chances[odds.nets >= 2].sum() > 0.01) == can_win_two
        assert chances[odds.nets < -1].sum() == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("strip free bet", "The Strip and Free Bet are two tables"),
        ("Spanish 21, downtown", "Downtown and Spanish 21 are two tables"),
        ("6D free doubles", "only doubles free, or only splits, is not supported"),
        ("free split", "only doubles free, or only splits, is not supported"),
    ],
)
def test_a_mix_that_is_no_game_is_refused_with_its_true_cause(visitor, typed, cause):
    assert cause in visitor.sit(typed).alert


def test_choosing_spanish_21_from_the_menus_lets_split_aces_be_hit(visitor):
    page = visitor.sit(["6D", "S17", "DAS", "NHSA", "SPANISH"])
    assert (page.alert, page.remaining) == ("", 288)


@pytest.mark.parametrize(
    ("table", "sentence"),
    [
        ("spanish", "Split aces may be hit and doubled"),
        ("spanish NDAS", "Split aces may be hit but not doubled"),
        ("spanish D10", "Split aces may be hit but not doubled"),
        ("free-bet D10", "when you double a two-card hard 10 or 11"),
    ],
)
def test_the_rules_page_follows_a_game_s_other_rules(visitor, table, sentence):
    visitor.sit(table)
    assert sentence in visitor.get("/rules").text()


def test_a_live_table_names_any_game_but_the_ordinary_one(app):
    spanish, strip = (gather(app, table=table)[1].look() for table in ("spanish", "strip"))
    assert (spanish.text(".other-game"), strip.one(".other-game")) == ("Spanish 21", None)


def test_the_terminal_s_hint_calls_a_rescue_by_its_name():
    output = play("p,10,d,h,s,q", "--table", "spanish", "--cards", "6S QH 5D KC 2H")
    assert "Type S to stand, R to rescue" in " ".join(output.split())


def test_a_live_table_tells_of_a_bonus_at_once_and_leads_to_the_game_s_rules(app):
    ann, bob = gather(app, cards="6H 5D 9H 7H 4C KC 8H 2C", table="spanish")
    ann.bet(10), bob.bet(10)
    assert ann.play("hit").text("#news") == "A 6-7-8 in one suit pays 2 to 1."
    assert bob.play("double").text("#news") == ""
    rules = ann.who.get(ann.look().one("#about-the-game a")["href"])
    assert rules.text("h1") == "Spanish 21: how to play"
    assert "rescue" in rules.text().lower()
    assert "is not" in ann.who.get("/rules?table=nowhere").alert


def test_a_free_hand_that_wins_beside_another_is_one_more(visitor):
    visitor.sit("free-bet")
    visitor.deal("9S 7H 9D KC 10S 10D")
    page = visitor.play("split stand stand")
    assert "One hand won, one more won (free)." in page.text("#outcome")
