"""A counter at the table: the coach under Hi-Lo, casino conditions, the report and the review."""

import pytest

from tests.support import on_both_databases
from webapp.analysis.counter.hilo import running_count
from webapp.engine.cards import read_cards

# At two decks, a round of seven low cards and a seven. It leaves a true count of +3.
LOW_ROUND = "2S 2H 3S 3H 4S 5S 5H 7H", "hit hit stand"
ACE_UP = "9S AH 9D 8C"


def count(visitor, table="downtown", **fields):
    visitor.sit(table)
    visitor.get("/count")
    return visitor.submit("#strategy", **{"strategy": "hi-lo", "ramp": "1 2 4 6"} | fields)


def after_the_low_round(visitor, cards, bet="30", **fields):
    count(visitor, **fields)
    visitor.deal(f"{LOW_ROUND[0]} {cards}", bet="5")
    visitor.play(LOW_ROUND[1])
    return visitor.deal(bet=bet)


def finish_the_shoe(visitor):
    while not visitor.finish().one("#shoe-report"):
        visitor.deal(bet="5")
    return visitor.get("/count/shoe")


def test_a_beginner_s_table_shows_none_of_it(visitor):
    page = visitor.deal(ACE_UP)
    assert not page.one("[name=strategy], [name=casino], .aid, #bet-remark")


def test_the_coach_insures_by_the_count_and_calls_declining_a_miss(visitor):
    page = after_the_low_round(visitor, ACE_UP)
    assert page.text("#bet-remark") == "True count +3: your bet of 30 was right."
    advice = visitor.submit("#ask").text(".advice")
    assert advice.startswith("Insure. True count +3: insure from +2.")
    assert "never" not in advice
    remark = visitor.play("decline").text(".remark")
    assert remark.startswith("Declining was a miss, costing 0.48 chips. True count +3: insure from")
    assert visitor.get("/table?why").text(".advice").startswith("Insure. True count +3")


def test_a_bet_off_the_ramp_is_a_miss(visitor):
    page = after_the_low_round(visitor, ACE_UP, bet="5")
    assert page.text("#bet-remark") == "True count +3: your ramp bets 30, so 5 was a miss."


def test_with_no_plays_the_strategy_is_the_chart(visitor):
    after_the_low_round(visitor, ACE_UP, plays="0")
    assert visitor.play("decline").text(".remark").startswith("Declining was right.")


def test_a_miss_that_no_play_decides_quotes_the_chart_s_rule(visitor):
    count(visitor, "strip")
    visitor.deal("10S AH 5D 8C", bet="5")
    remark = visitor.play("decline stand").text(".remark")
    assert "Standing was a miss" in remark
    assert "Better: hit." in remark


def test_the_strategy_s_move_is_no_mistake_even_where_the_very_cards_disagree(visitor, sql):
    # The true count is 0, which says stand. With a 6 gone, a hit is a little better.
    count(visitor, "6D S17 DAS")
    visitor.deal("6S 10H 4D 8C 6D", bet="500")
    page = visitor.play("hit stand")
    assert page.text(".remark").startswith("Standing was right, although it lost this time. True")
    review = visitor.get("/review")
    assert float(review.one("#review")["data-cost"]) > 0
    assert "no mistakes" in review.text(".story")
    assert sql("SELECT count(*) FROM mistakes") == [(0,)]


def test_the_review_keeps_its_hooks_and_shows_counting_apart_from_luck(visitor):
    after_the_low_round(visitor, ACE_UP)
    visitor.play("insure stand")
    page = visitor.get("/review")
    hooks = {
        name: float(page.one("#review")[f"data-{name}"])
        for name in ("net", "expected", "cost", "luck")
    }
    assert hooks["net"] == pytest.approx(hooks["expected"] - hooks["cost"] + hooks["luck"])
    *parts, result = (float(dd.contents[0].replace("−", "-")) for dd in page.all(".sum dd"))
    assert (len(parts), sum(parts)) == (4, pytest.approx(result))
    # The insurance was worth 0.48, and the 25 chips more had an edge of about 1.5%.
    assert float(page.one("#counting")["data-gain"]) == pytest.approx(0.48 + 0.38, abs=0.05)


def test_a_raised_bet_at_a_losing_edge_is_a_cost(visitor):
    count(visitor, "strip")
    visitor.deal("10S 9H 10D 8C", bet="300")
    visitor.play("stand")
    page = visitor.get("/review")
    gain = float(page.one("#counting")["data-gain"])
    assert -0.003 * 295 < gain < 0
    assert page.text(".sum dd").startswith("−0.02")
    visitor.get("/fair")
    visitor.submit("#retire")
    assert f"cost {-gain:.2f} chips" in visitor.get("/count/shoe").text("#worth")


@pytest.mark.parametrize(
    ("bet", "verdict", "tally"),
    [
        ("45", "was right", "2 of 2"),
        ("50", "a close call", "1 of 2 and 1 close call"),
        ("60", "was a miss", "1 of 2"),
    ],
)
def test_at_one_deck_few_bets_are_close_calls_and_the_report_names_them(
    visitor, bet, verdict, tally
):
    # Seven low cards, with 44 unseen, make a true count of +8.
    ramp = " ".join(map(str, range(1, 14)))
    page = after_the_low_round(visitor, "10S 9H 10D 8C", bet, table="single", ramp=ramp)
    assert verdict in page.text("#bet-remark")
    visitor.play("stand")
    visitor.get("/fair")
    visitor.submit("#retire")
    assert visitor.get("/count/shoe").text(".figures div:first-child dd") == tally


def test_a_ramp_that_starts_at_two_units_offers_and_names_that_bet(visitor):
    page = count(visitor, ramp="2 2 4 8")
    assert "bets of 10 to 40 chips" in page.text(".remark")
    visitor.app.config["STACKED_CARDS"] = "10S 9H 10D 8C"
    assert "your bet of 10 was right" in visitor.submit("#bet").text("#bet-remark")
    plan = visitor.get("/count").one("#path [href^='/planner']")["href"]
    assert ("bet=10&" in plan, "ramp=1+1+2+4&" in plan) == (True, True)


def test_a_risk_that_is_too_high_passes_no_step(visitor):
    page = visitor.get("/planner?bankroll=500&bet=15&plays=20")
    assert int(page.text("#ruin").partition("%")[0]) > 50
    assert page.one("#too-risky")
    assert (
        "200 chips are too few" in visitor.another_tab().get("/planner?bankroll=200&plays=0").text()
    )
    visitor.submit("#adopt")
    assert not visitor.get("/count").one("#path .done")


def test_stopping_in_an_older_tab_keeps_the_newer_ramp(visitor):
    count(visitor)
    page = visitor.get("/count")
    boxes = [box["value"] for box in page.all("[name=ramp]")]
    older = page.form("#strategy", strategy="chart", ramp=boxes)
    count(visitor, ramp="1 3", bet="20")
    assert not visitor.post(*older).one(".aid")
    assert visitor.get("/count").form("#strategy")[1].items() >= {("bet", "20"), ("ramp", "3")}


def test_casino_conditions_leave_only_the_tray(visitor):
    page = after_the_low_round(visitor, ACE_UP, casino="on")
    assert page.one("main.casino .tray")
    assert not page.one("#count, #ask, .stock, #bet-remark")
    assert (page.text("#shoe"), page.remaining) == ("", 92)
    assert visitor.post(*page.form("#moves", ask="1")).status == 409
    assert "count +" not in visitor.play("decline").text().lower()
    assert visitor.play("stand").text("#outcome") == "Dealer wins −30"
    assert "of 104 left" not in visitor.another_tab().get("/fair").text()
    page = visitor.submit("#settings")
    assert page.one("main.casino")
    action, fields = page.form("#settings")
    del fields["casino"]
    page = visitor.post(action, fields)
    assert not page.one("main.casino")
    assert "The dealer’s 19 beats your 18." in page.text("#outcome")


@on_both_databases
def test_a_shoe_ends_in_a_report_of_its_bets_plays_and_checks(visitor):
    assert "none yet" in visitor.get("/count/shoe").text()
    after_the_low_round(visitor, ACE_UP, bet="5", casino="on")
    visitor.play("decline stand")
    assert "none yet" in visitor.get("/count/shoe").text()
    for _ in range(3):
        visitor.deal(bet="5")
        visitor.finish()
    check = visitor.page.form("#count-check", count="minus 40")
    assert visitor.post(*check).text(".check").startswith("Not quite")
    visitor.post(check[0], check[1] | {"count": "40"})
    page = finish_the_shoe(visitor)
    assert "in casino conditions" in page.text(".story")
    assert "True count +3: insure from +2." in page.text("#missed-moves")
    assert list(page.one("#missed-bets tbody tr").stripped_strings) == ["2", "+3", "5", "30"]
    assert list(page.one("#checks tbody tr").stripped_strings)[:2] == ["6", "−40"]
    assert len(page.all("#report polyline")) == 3
    first = page.text("#report .story")
    visitor.deal("", bet="5")
    earlier = finish_the_shoe(visitor).one("[rel=prev]")["href"]
    assert visitor.get(f"/count/shoe{earlier}").text("#report .story") == first


def look_at_the_count(visitor):
    action, fields = visitor.page.form("#settings")
    assert visitor.post(action, {k: v for k, v in fields.items() if k != "casino"}).one("#count")
    visitor.submit("#settings", casino="on")


def play_a_flawless_shoe(visitor, looks_in_round=None):
    """One deck, dealt to its half: six rounds of two-card hands that stand."""
    cards = "10S 9H KS 9S 10H 8H KH 10D QS 8S QH KD JS 7S JH QD 10C 7H KC JD"
    count(visitor, "1D PEN50", casino="on", ramp="1", plays="0")
    visitor.app.config["STACKED_CARDS"] = f"{cards} 9D 8D QC JC AS 9C 8C AH"
    for number in range(7):
        if visitor.get("/table").one("#count-check"):
            assert "or it is a miss" in visitor.page.text(".remark")
            seen = read_cards(cards)[: 52 - visitor.page.remaining]
            visitor.submit("#count-check", count=running_count(seen))
        visitor.deal(bet="5")
        if number == looks_in_round:
            look_at_the_count(visitor)
        visitor.finish()
    assert visitor.get("/count/shoe").one("#report")["data-misses"] == "0"
    return visitor.get("/count").text("#path .done")


@on_both_databases
def test_a_flawless_shoe_in_casino_conditions_stays_passed(visitor):
    assert "Play a shoe" in play_a_flawless_shoe(visitor)
    visitor.deal("", bet="9")
    assert finish_the_shoe(visitor).one("#report")["data-misses"] != "0"
    assert "Play a shoe" in visitor.get("/count").text("#path .done")


def test_conditions_that_begin_in_mid_shoe_bring_a_fresh_one_which_can_pass(visitor):
    visitor.sit("1D PEN50")
    visitor.deal("AS 9H KD 8C")
    page = count(visitor, "1D PEN50", casino="on")
    assert (page.remaining, "fresh shoe, so you get one now" in page.notice) == (52, True)
    assert visitor.get("/count").text("#path .done") == ""
    assert "Play a shoe" in play_a_flawless_shoe(visitor)


def test_in_mid_round_the_fresh_shoe_waits_for_its_end(visitor):
    count(visitor)
    first = visitor.deal("10S 9H 10D 8C").commitment
    page = visitor.submit("#settings", casino="on")
    assert (page.commitment, "after this round" in page.notice) == (first, True)
    assert visitor.play("stand").remaining == 104
    assert visitor.get("/fair").one(".shoe")["data-commitment"] == first


@pytest.mark.parametrize("round", [0, 6])
def test_nor_does_one_in_which_the_conditions_were_lifted(visitor, round):
    assert play_a_flawless_shoe(visitor, looks_in_round=round) == ""


def test_a_planned_ramp_is_taken_to_the_table_at_its_unit_and_keeps_the_conditions(visitor):
    assert count(visitor, casino="on", bet="3").one("#bet [name=bet]")["value"] == "3"
    assert not visitor.get("/count").one("#path .done")
    visitor.get("/planner?bankroll=200k&bet=200&plays=20")
    page = visitor.submit("#adopt")
    assert "your least bet is 200" in page.text("main.casino .remark")
    assert "1,000 chips do not cover this ramp’s top bet of 2,000" in page.notice
    assert "Choose your bets" in visitor.get("/count").text("#path .done")


def test_the_review_never_sends_a_counter_back_to_the_chart_s_move(visitor):
    after_the_low_round(visitor, "10S 3D 2C 8C 9D")
    page = visitor.play("double")
    assert "Missed moves 1" in " ".join(page.one(".record").stripped_strings)
    page = visitor.get("/review")
    assert "stand from" in page.text("#fix h2")
    assert "Better: stand." in page.text("#fix")
    assert "Stand, not double" in page.text(".mistakes")


def test_a_missed_play_is_not_passed_off_as_no_mistake(visitor):
    after_the_low_round(visitor, ACE_UP)
    visitor.play("decline stand")
    page = visitor.get("/review")
    assert "no mistakes against the chart" in page.text(".story")
    assert "1 move, and those moves cost 0.48" in page.text("#counting")


def test_a_missed_play_comes_first_in_the_drill(visitor):
    after_the_low_round(visitor, ACE_UP)
    visitor.play("decline stand")
    visitor.get("/drills")
    question = visitor.submit("#drill", kind="plays").one("#question")
    assert question["data-true-count"] in ("2", "3")
    assert visitor.page.one("[value=insure]")


def test_the_home_says_how_small_the_edge_is_or_that_there_is_none(visitor, sql):
    assert "small and slow. Betting 5 to 50" in visitor.get("/count").text("#edge")
    assert len(visitor.page.all("#path li")) == 8
    assert sql("SELECT * FROM players") == []
    visitor.sit("macau")
    assert "even a flawless counter loses" in visitor.get("/count").text("#edge")


@pytest.mark.parametrize("field", [{"bet": "0"}, {"ramp": "1 0"}, {"plays": "many"}])
def test_a_refused_strategy_names_its_field_and_changes_nothing(visitor, field):
    page = count(visitor, **field)
    assert (page.status, page.one("[aria-invalid]")["name"]) == (400, *field)
    assert not visitor.get("/table").one(".aid")


def test_the_plays_show_on_the_chart_and_its_address_keeps_them(visitor):
    page = visitor.get("/strategy?table=strip&plays=20")
    assert page.text("#hard-15-10 small") == "H<0 s≥+4"
    assert page.text("#hard-12-3 small") == "S≥+2"
    assert "16 against 10: stand from 0, if you cannot surrender" in page.text("#plays")
    assert page.text("#plays li:first-child") == "Insurance: insure from +3"
    assert len(page.all("#plays li")) == 20
    assert "plays=20" in page.one("#share")["href"]
    assert not visitor.get("/strategy").one("#plays")
    count(visitor, plays="7")
    assert len(visitor.get("/strategy").all("#plays li")) == 7
    assert not visitor.get("/strategy?table=strip&bet=10").one("#plays")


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
        ("suggest=1&bankroll=500", "No ramp keeps your risk to 5%"),
    ],
)
def test_the_planner_says_plainly_what_a_ramp_can_do(visitor, query, says):
    assert says in visitor.get(f"/planner?plays=20&{query}").text("#forecast")


def test_the_answer_to_a_count_check_outlasts_a_change_of_seats(visitor):
    count(visitor)
    for _ in range(5):
        visitor.deal("AS 9H KD 8C " * 2, bet="5")
        visitor.finish()
    verdict = visitor.submit("#count-check", count="99").text(".check")
    assert verdict.startswith("Not quite")
    page = visitor.submit("#settings", boxes=2)
    assert (page.text(".check"), page.one("#count-check")) == (verdict, None)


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


def test_a_pair_that_is_split_as_a_fallback_shows_no_play_of_its_total(visitor):
    page = visitor.get("/strategy?plays=20&table=macau")
    assert (page.text("#hard-16-10"), page.text("#pairs-8-10")) == ("Rs≥0", "Rp")


def test_a_counter_s_mistake_that_no_play_bears_on_is_explained_like_anyone_s(visitor):
    after_the_low_round(visitor, "10S 9C 9D 9H 10D")
    visitor.play("hit")
    visitor.get("/review")
    assert not visitor.submit(".practise").one(".true-count")
    correction = visitor.submit("#answer", move="hit").text("#correction")
    assert "Hitting is a big mistake: it costs" in correction
    assert "A hit would bust you" in correction


def test_practising_a_counter_s_mistake_shows_the_count_and_goes_by_it(visitor, sql):
    after_the_low_round(visitor, "10S 3C 2D 9C 10D")
    visitor.play("double")
    visitor.sit("strip")
    assert "Better: stand" in visitor.get("/review").text("#fix")
    page = visitor.submit(".practise")
    assert page.one("#question")["data-true-count"] == "4"
    assert page.text(".true-count") == "True count +4"
    feedback = visitor.submit("#answer", move="stand").text(".feedback")
    assert "Right: stand with hard 12 against 3. True count +4: stand from" in feedback
    # That answer is the play's. The chart hits there, which has yet to be shown.
    assert sql("SELECT level FROM topics WHERE topic = 'hard-12-3/stand/on'") == [(1,)]
    assert not visitor.get("/drills").all("td.learning, td.missed")
