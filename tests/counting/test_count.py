"""A counter at the table: the coach under Hi-Lo, and what the other pages then show."""

import pytest

from tests.support.counting import ACE_UP, LOW_ROUND, after_the_low_round, count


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
    assert remark.startswith(
        "Declining was a mistake, costing 0.48 chips. True count +3: insure from"
    )
    assert visitor.get("/table?why").text(".advice").startswith("Insure. True count +3")


def test_a_bet_off_the_ramp_is_a_miss(visitor):
    page = after_the_low_round(visitor, ACE_UP, bet="5")
    assert page.text("#bet-remark") == "True count +3: your ramp bets 30, so 5 was a mistake."


def test_with_no_plays_the_strategy_is_the_chart(visitor):
    after_the_low_round(visitor, ACE_UP, plays="0")
    assert visitor.play("decline").text(".remark").startswith("Declining was right.")


def test_a_miss_that_no_play_decides_quotes_the_chart_s_rule(visitor):
    count(visitor, "strip")
    visitor.deal("10S AH 5D 8C", bet="5")
    remark = visitor.play("decline stand").text(".remark")
    assert "Standing was a mistake" in remark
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
        ("60", "was a mistake", "1 of 2"),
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


def test_stopping_in_an_older_tab_keeps_the_newer_ramp(visitor):
    count(visitor)
    page = visitor.get("/count")
    boxes = [box["value"] for box in page.all("[name=ramp]")]
    older = page.form("#strategy", strategy="chart", ramp=boxes)
    count(visitor, ramp="1 3", bet="20")
    assert not visitor.post(*older).one(".aid")
    assert visitor.get("/count").form("#strategy")[1].items() >= {("bet", "20"), ("ramp", "3")}


def test_the_review_never_sends_a_counter_back_to_the_chart_s_move(visitor):
    after_the_low_round(visitor, "10S 3D 2C 8C 9D")
    page = visitor.play("double")
    assert "Wrong moves 1" in " ".join(page.one(".record").stripped_strings)
    page = visitor.get("/review")
    assert "stand from" in page.text("#fix h2")
    assert "Better: stand." in page.text("#fix")
    assert "Stand, not double" in page.text(".mistakes")


def test_a_missed_play_is_not_passed_off_as_no_mistake(visitor):
    after_the_low_round(visitor, ACE_UP)
    visitor.play("decline stand")
    page = visitor.get("/review")
    assert "no mistakes against the chart" in page.text(".story")
    assert "1 move wrong, and those moves cost 0.48" in page.text("#counting")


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
    assert "even a perfect counter loses" in visitor.get("/count").text("#edge")


@pytest.mark.parametrize("field", [{"bet": "0"}, {"ramp": "0 0"}, {"plays": "many"}])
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


def test_a_count_play_that_will_come_back_is_named_with_its_hand(visitor):
    after_the_low_round(visitor, "10S 3C 2D 9C 10D")
    visitor.play("double")
    assert "to fix: hard 12 against 3" in visitor.get("/review").text("#fix")
    visitor.get("/drills")
    visitor.submit("#drill", kind="hard", topics="hard-12-3")
    while not visitor.page.one("#score"):
        visitor.submit("#answer", move="hit")
    assert "Hard 12 against 3: stand from +3." in visitor.page.text(".sayings")


def test_practising_a_missed_count_play_asks_about_that_total_s_plays(visitor):
    after_the_low_round(visitor, "10S 3C 2D 9C 10D")
    visitor.play("double")
    visitor.get("/review")
    page, asked = visitor.submit(".practise"), []
    while not page.one("#score"):
        if question := page.one("#answer [name=move]") and page.one("#question"):
            total = page.one(".hand")["data-total"]
            asked.append((total, question["data-upcard"][0], int(question["data-true-count"])))
        page = visitor.submit("#answer", move="stand")
    assert (len(asked), {total for total, _, _ in asked}) == (10, {"12"})
    assert {count >= 3 for _, upcard, count in asked if upcard == "3"} == {True, False}
    # Ten hands are no score for the path.
    assert "Your best" not in visitor.get("/count").text("#path")


def test_with_several_hands_the_coach_says_which_one_a_count_play_is_for(visitor):
    count(visitor)
    visitor.deal(f"{LOW_ROUND[0]} 10S JS 3C 2D 9H 10D 9S", bet="5")
    visitor.play(LOW_ROUND[1])
    visitor.deal(bet="30", boxes=2)
    assert "Hard 12 against 3. True count" in visitor.play("hit").text(".remark")
