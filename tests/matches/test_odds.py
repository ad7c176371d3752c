"""The chance of finishing first, and the weighing of a last bet."""

import random

import numpy as np
import pytest

from tests.support import rows
from tests.support.api import error
from webapp import gate
from webapp.analysis.matches import words
from webapp.analysis.matches.last_bet import Bettor, Weighed, Weighing, weigh
from webapp.analysis.matches.odds import Stack, odds_at
from webapp.analysis.matches.ways import every_bet
from webapp.analysis.strategy import charts
from webapp.engine.money import CHIP
from webapp.engine.play import deal, play_computers
from webapp.engine.round import Seat
from webapp.engine.tables import DEFAULT_TABLE, find_table

STRIP = DEFAULT_TABLE.rules


def ask(app, seats, **fields):
    body = {"seats": [{"chips": chips, "bet": bet} for chips, bet in seats]} | fields
    return app.test_client().post("/match/odds", json=body)


def bettors(*seats):
    """Each is its chips, its bet, and any id of a rival."""
    return tuple(
        Bettor(at, chips * CHIP, bet * CHIP, 100 * CHIP, 0, *rival)
        for at, (chips, bet, *rival) in enumerate(seats)
    )


@pytest.mark.parametrize("case", rows("reference/last_round.csv"), ids=lambda case: case["bets"])
def test_the_api_agrees_with_an_independent_simulation(app, case):
    seats = zip(map(int, case["chips"].split()), map(int, case["bets"].split()), strict=True)
    answer = ask(app, seats, table=case["table"])
    assert answer.json["first"] == pytest.approx(list(map(float, case["first"].split())), abs=0.001)
    assert sum(answer.json["first"]) == pytest.approx(1) and "Set-Cookie" not in answer.headers


@pytest.mark.parametrize("name", ["european", "macau", "free-bet", "spanish", "strip 5CC"])
@pytest.mark.parametrize("bets_covered", [1, 2])
def test_a_short_seats_results_agree_with_real_play(name, bets_covered):
    table, chance, times = find_table(name), random.Random(1), 6000
    shoe, move = list(table.rules.deck * table.rules.decks), charts.chart(table.rules).move
    seat = Seat((CHIP,), bets_covered * CHIP, is_computer=True)
    played = [deal(table, tuple(chance.sample(shoe, 30)), seat) for _ in range(times)]
    nets = np.array([play_computers(round, move).part().net / CHIP for round in played])
    odds = odds_at(table.rules)
    for net, expected in zip(odds.nets, odds.given[bets_covered - 1] @ odds.cases, strict=True):
        assert abs(np.mean(nets == net) - expected) <= 4 * np.sqrt(expected / times) + 1e-12


@pytest.mark.parametrize("seats", range(2, 8))
def test_equal_seats_share_first_place_equally(seats):
    chances = odds_at(STRIP).of_each([Stack(1000 * CHIP, 100 * CHIP)] * seats)
    assert chances == pytest.approx([1 / seats] * seats)


def test_weighing_all_bets_at_once_is_the_same_as_one_by_one():
    odds, others = odds_at(STRIP), [Stack(105_000, 10_000), Stack(99_750, 50_000)]
    bets = every_bet(100_000)
    singly = [odds.of_each([Stack(100_000, bet), *others])[0] for bet in bets[::7]]
    assert odds.of_bets(100_000, bets, others)[::7] == pytest.approx(singly)


@pytest.mark.parametrize(
    ("seats", "fields", "cause"),
    [
        ([(1000, 10)], {}, "seats: Expected a list of 2 to 7"),
        ([(1000, 10)] * 8, {}, "seats: Expected a list of 2 to 7"),
        ([(1000, 10), (90, 100)], {}, "seats: Seat 1 bets more"),
        ([(1000.009, 10), (90, 10)], {}, "seats: Seat 0 has chips with more than two"),
        ([(1000, 10), (90, 0)], {}, "seats"),
        ([(1000, 10), (1e30, 10)], {}, "seats"),
        ([(1000, 10.5), (90, 10)], {}, "seats"),
        ([(1000, 10)] * 2, {"table": "classroom"}, "table: A classroom"),
    ],
)
def test_the_api_refuses_an_impossible_round(app, seats, fields, cause):
    answer = ask(app, seats, **fields)
    assert error(answer) == (400, "VALIDATION_ERROR") and answer.json["message"].startswith(cause)


def test_the_api_says_what_a_seat_needs(app):
    answer = app.test_client().post("/match/odds", json={"seats": [{"chips": 10}] * 2})
    assert (
        answer.json["message"].startswith("seats: Expected") and "`bet`" in answer.json["message"]
    )


def test_chips_that_were_added_up_as_floats_tie_with_their_sum(app):
    seats = [(1000.1 + 0.2, 10), (1000.3, 10)]
    assert ask(app, seats).json["first"] == pytest.approx([0.5, 0.5])


def test_the_last_to_bet_is_told_the_chance_and_a_better_bet():
    weighing = weigh(STRIP, bettors((1005, 100), (1000, 100)), 1)
    assert len(weighing.chances) == 491 and weighing.chances[200 * CHIP] == pytest.approx(
        0.4438, abs=0.001
    )
    assert words.headline(weighing).startswith("Your last bet of 100 gave you a 29% chance. ")
    assert weighing.best.chance == pytest.approx(max(weighing.chances.values()), abs=0.002)
    assert words.reason(weighing) == (
        "With 80, you finish first if everyone loses (920 against 905). "
        "With 100, you fall behind in that case (900 against 905)."
    )


@pytest.mark.parametrize(
    ("own", "other", "said"),
    [
        (
            (1400, 200),
            (1000, 500),
            "first if everyone beats the dealer, and also if everyone loses",
        ),
        ((1000, 10), (1000, 10), "share first place if everyone beats the dealer, and also if"),
        ((1100, 150), (1000, 50), "beats the dealer, and share first place if everyone loses."),
        ((1000, 150), (1100, 50), "share first place if everyone beats the dealer (1,150 against"),
        ((1100, 10), (1000, 500), "you finish first if everyone loses (1,090 against 500)."),
        ((1000, 100), (1100, 50), "you finish first if you double and everyone beats the dealer."),
        ((1270, 100), (1445, 150), "first if you win and the others lose (1,370 against 1,295)."),
        ((1000, 50), (1100, 50), "you share first place if you win and the others lose"),
        ((1000, 40), (1100, 50), "you need more than a plain win."),
    ],
)
def test_the_reason_tells_a_tie_from_a_win_and_a_defeat(own, other, said):
    own, other = (Stack(chips * CHIP, bet * CHIP) for chips, bet in (own, other))
    weighed = Weighed(own, 0.5, (other,))
    assert said in words.reason(Weighing({}, weighed, weighed))


def test_the_reason_says_what_a_worse_bet_gives_away():
    reason = words.reason(weigh(STRIP, bettors((1000, 200), (1150, 500)), 1))
    assert reason.endswith("loses. With 500, you fall behind if everyone loses (650 against 800).")


def test_a_person_is_expected_to_answer_well_and_a_rival_to_keep_its_habit():
    against_a_person = weigh(STRIP, bettors((1100, 10), (1000, 0)), 0)
    against_penny = weigh(STRIP, bettors((1100, 10), (1000, 0, "penny")), 0)
    assert against_a_person.made.others[0].bet > 110 * CHIP and against_a_person.made.chance < 0.6
    assert against_penny.made.others[0].bet == 10 * CHIP and against_penny.made.chance > 0.999
    assert "stay ahead even if you lose" in words.reason(against_penny)


def test_seven_seats_are_weighed_in_pieces_that_pass_the_gate(monkeypatch):
    odds_at(STRIP)
    weigh.cache_clear()
    pieces, piece = [], gate.piece
    monkeypatch.setattr(gate, "piece", lambda: pieces.append(1) or piece())
    weighing = weigh(STRIP, bettors(*[(1300 - 70 * at, 0) for at in range(7)]), 0)
    assert len(pieces) == 7 * len(weighing.chances) + 1


@pytest.mark.parametrize(
    ("chance", "said"),
    [
        (0, "no chance"),
        (0.001, "a chance of under 1%"),
        (0.08, "an 8% chance"),
        (0.18, "an 18% chance"),
        (0.999, "a chance of over 99%"),
        (1, "a 100% chance"),
    ],
)
def test_a_chance_in_words(chance, said):
    assert words.a_chance(chance) == said
