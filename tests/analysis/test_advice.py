import json
import re
from dataclasses import replace

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import played, sittings
from webapp.analysis import reasons
from webapp.analysis.advice import advise, advise_cell, rule_of_thumb
from webapp.analysis.notation import read_card, read_ranks
from webapp.analysis.position import position_at, set_up, shoe_less
from webapp.analysis.solver.exact import move_values, odds
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import CELLS
from webapp.cli import main
from webapp.engine.errors import BadInput
from webapp.engine.game import Game
from webapp.engine.round import Move
from webapp.engine.shoe import Shoe
from webapp.engine.tables import find_table
from webapp.engine.view import view_game


def position(hand, upcard, table="strip", unseen=None, hands=1):
    return set_up(find_table(table), read_ranks(hand), read_card(upcard), unseen, hands)


def advised(position):
    return advise(position, charts.chart_for(position))


def chart_move(position):
    return charts.chart_for(position).move_at(position)


def at_table(table, cards, moves="", **options):
    round = played(table, cards, moves, **options)
    view = view_game(Game(round.table, Shoe(round.rules.decks, b""), round=round))
    return position_at(view.round, view.seen)


@pytest.mark.parametrize(
    ("hand", "upcard", "move"),
    [
        *[("10 7", "A", "stand"), ("A 6", "9", "stand"), ("10 7", "2", "stand")],
        *[("6 4", "2", "double"), ("6 5", "6", "double"), ("2 3 6", "6", "hit")],
        *[("5 4", "6", "hit"), ("2 2", "2", "hit")],
        *[("10 2", "2", "stand"), ("10 6", "6", "stand"), ("A 2", "5", "stand")],
        *[("10 6", "7", "hit"), ("6 5", "7", "hit"), ("10 2", "A", "hit")],
    ],
)
def test_each_clause_of_the_rule_of_thumb(hand, upcard, move):
    assert rule_of_thumb(position(hand, upcard)) == move


def test_the_rule_of_thumb_shows_its_cost_only_where_it_is_worse():
    worse, same = (reasons.thumb(advised(position(hand, "2")), 1000) for hand in ("10 2", "10 3"))
    assert worse.endswith("rule of thumb, for beginners: stand, which would cost 0.44 here.")
    assert same.endswith("for beginners: stand.")


@pytest.mark.parametrize(
    ("table", "hand", "upcard", "seen", "says", "never_says"),
    [
        ("strip", "10 2", "4", "", "the cards that make it up", "of a full shoe"),
        ("single", "10 2", "3", "4x5 4x4", "fours to sixes are 9.8%", "Stand."),
        ("single", "10 3", "4", "10x10", "ten-values are 12.8%", "Hit."),
        ("single", "5 6", "K", "10x10", "Double. From a full shoe, one card", "worth it"),
        ("1D LS", "10 6", "K", "14x10 4x9 4x8 4x7 3x6", "Playing on loses 50.7%", "on wins"),
        ("2D LS", "9 6", "10", "12x10", "Surrender. From a full shoe,", "40.8%"),
        ("strip", "2 J 4", "10", "", "Hit. With a typical 16, standing", "Stand."),
        ("single", "10 3", "4", "14x10", "Stand. From a full shoe, the dealer busts 40%", "Hit."),
        ("strip", "5 6", "A", "", "not quite enough for a double", "Standing"),
        ("european", "5 6", "K", "", "blackjack would take both stakes", "Standing"),
        ("macau", "8 8", "K", "", "Splitting, the best way to play on, loses", "Splitting would"),
        ("strip", "9 9", "7", "", "Splitting would", "favour"),
    ],
)
def test_the_words_fit_the_figures(table, hand, upcard, seen, says, never_says):
    unseen = shoe_less(find_table(table), read_ranks(f"{hand} {upcard} {seen}"))
    advice = advised(position(hand, upcard, table, unseen))
    words = f"{reasons.headline(advice)} {reasons.reason(advice)} {reasons.departure(advice, 1000)}"
    assert says in words
    assert never_says not in words


@settings(max_examples=60)
@given(
    st.sampled_from(["9 6", "10 6", "10 5", "10 2", "6 5", "8 8", "9 9", "A 7", "4 4 8", "A 2"]),
    st.sampled_from(["2", "4", "6", "9", "10", "A"]),
    st.sampled_from(["", "20x10", "6x2 6x3 5x4 6x5 6x6", "5x7 5x8 5x9 5xA"]),
)
def test_a_reason_quotes_these_cards_figures_only_where_they_bear_it_out(hand, upcard, seen):
    unseen = shoe_less(find_table("2D LS"), read_ranks(f"{hand} {upcard} {seen}"))
    advice = advised(position(hand, upcard, "2D LS", unseen))
    reason = reasons.reason(advice)
    assert reason.startswith(("From a full", "With a typical")) == (advice.best is not advice.chart)
    for loss in re.findall(r"(?:loses|wins) ([\d.]+)% of your bet on average, and giving", reason):
        assert float(loss) >= 50


def test_the_chart_falls_back_to_the_first_legal_move():
    assert chart_move(position("A 7", "4")) is Move.DOUBLE
    assert chart_move(position("A 3 4", "4")) is Move.STAND
    assert chart_move(at_table("strip", "8S KH 8D 9C", bet=1000)) is Move.SURRENDER
    assert chart_move(at_table("6D RSA", "AS 6H AD 9C AH", "split")) is Move.SPLIT


def test_a_better_move_than_the_charts_is_named_and_costs_nothing():
    advice = advised(position("4 5 7", "10"))
    assert (advice.chart, advice.best, advice.cost(Move.STAND)) == (Move.HIT, Move.STAND, 0)
    assert "favour standing" in reasons.departure(advice, 1000)


def test_insurance_is_worth_its_share_of_tens():
    values = move_values(at_table("single", "5S AH 6D 9C"))
    assert values == {Move.INSURE: pytest.approx(1.5 * 16 / 49 - 0.5), Move.DECLINE: 0}


def test_inside_a_split_only_the_remaining_splits_count():
    inside = at_table("strip", "8S 6H 8D 9C 8H 8C", "split split")
    alone = position("8 8", "6", "6D LS SP2", inside.unseen)
    assert move_values(inside)[Move.SPLIT] == pytest.approx(move_values(alone)[Move.SPLIT])


def test_the_odds_allow_for_the_peek():
    # The hole card is no ten, so each of the 16 tens is one of the 48 cards that can come next.
    assert odds(position("7 5", "A", "single")).hit_busts == pytest.approx(16 / 48)
    assert odds(position("7 5", "A", "1D ENHC")).hit_busts == pytest.approx(16 / 49)


def test_a_shoe_that_could_run_out_gets_its_discards_back():
    assert position("2 3", "2", "8D", [20] + [0] * 9).is_approximate
    assert not position("10 9", "9", "8D", [20] + [0] * 9).is_approximate


@settings(max_examples=25)
@given(sittings())
def test_every_decision_in_play_has_sound_advice(sitting):
    for game in [view_game(change.game) for change, _ in sitting[1]]:
        if game.in_round and game.table.is_coached:
            advice = advised(position_at(game.round, game.seen))
            assert tuple(advice.values) == game.round.legal
            assert all(-8 <= value <= 8 for value in advice.values.values())
            assert sum(advice.odds.next_totals.values()) == pytest.approx(1)
            assert "%" in reasons.reason(advice)
            assert bool(reasons.departure(advice, 100)) == (advice.best is not advice.chart)


@pytest.mark.parametrize("table", ["strip", "european", "simple"])
def test_every_cell_opens_to_its_own_move(table):
    table = find_table(table)
    for cell in CELLS.values():
        if cell.row.number != 21:
            advice = advise_cell(table, charts.chart(table.rules), cell)
            assert advice.chart is advice.best is charts.chart(table.rules)[cell].moves[0]
            assert "%" in reasons.reason(advice)


def test_the_chart_cache_is_bounded_and_keeps_the_named_tables():
    rules, strip = find_table("1D SP2").rules, find_table("strip").rules
    named, other = charts.column(strip, 10), charts.column(rules, 10)
    assert charts.column(rules, 10) is other
    for pays in range(charts.MOST_CHARTS):
        charts.column(replace(rules, most_hands=1, natural_pays=pays), 10)
    assert (charts.column(strip, 10) is named, charts.column(rules, 10) is other) == (True, False)


@pytest.mark.parametrize("typed", ["A 7", "a,7", "A7", "ace seven", "AS 7h", "A♠ + 7♥", "1xA 7"])
def test_a_hand_may_be_typed_in_many_ways(typed):
    assert [card.rank for card in read_ranks(typed)] == ["A", "7"]


@pytest.mark.parametrize("typed", ["1", "11", "16", "Z", "10 6 x"])
def test_what_is_no_card_is_refused(typed):
    with pytest.raises(BadInput, match="not a card"):
        read_ranks(typed)


def test_the_commands_print_what_the_api_answers(api):
    def printed(command):
        return json.loads(CliRunner().invoke(main, command.split()).stdout)

    question = {"hand": ["10", "6"], "upcard": "K", "table": "downtown"}
    assert (
        printed("advise 10 6 --vs K --table downtown --json")
        == api.call("POST", "/advice", question).json
    )
    assert printed("chart --json") == api.call("GET", "/chart").json


@pytest.mark.parametrize(
    ("command", "status", "says"),
    [
        ("advise 10 6 --vs K", 0, "Surrender. The dealer busts 23%"),
        ("chart", 0, "House edge: 0.333%"),
        ("advise 10 10 5 --vs K", 2, "bust"),
        ("chart --table classroom", 2, "classroom"),
    ],
)
def test_the_commands_as_text(command, status, says):
    result = CliRunner().invoke(main, command.split())
    assert (result.exit_code, says in result.output) == (status, True)


def test_the_terminal_game_asks_the_dealer():
    result = CliRunner().invoke(main, ["play", "--cards", "6S 6H 5D 9C"], input="p\n10\nA\n")
    assert "Double. One card makes" in result.output
