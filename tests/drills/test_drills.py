import math
import re
from collections import Counter
from urllib.parse import urlencode

import pytest
from werkzeug.datastructures import MultiDict

from tests.support import on_both_databases
from tests.support.learning import answer_right, asked
from tests.support.visitor import Visitor
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.pitfalls import pitfalls_of
from webapp.casino.drills import choosing, repetition
from webapp.engine.cards import read_cards
from webapp.engine.errors import BadInput
from webapp.engine.hands import Hand
from webapp.engine.legal import table_moves
from webapp.engine.tables import TABLES
from webapp.moves.prepared import Prepared
from webapp.site.fields import read_count


def start(visitor, kind="all"):
    visitor.get("/drills")
    return visitor.submit("#drill", kind=kind)


def number(text):
    return int(text.replace("−", "-"))


@pytest.mark.parametrize("kind", ["hard", "soft", "pairs"])
def test_a_drill_is_twenty_new_hands_of_its_kind_with_no_chips_at_stake(visitor, kind):
    start(visitor, kind)
    cells = answer_right(visitor, 20)
    assert (len(set(cells)), {cell.split("-")[0] for cell in cells}) == (20, {kind})
    assert "20 of 20" in visitor.page.text("#score")
    # One right answer does not make a cell known.
    assert {cell["id"] for cell in visitor.get("/drills").all("td.learning")} == set(cells)
    assert not visitor.page.all("td.known")
    assert visitor.get("/table").chips == "1000.00"


@pytest.mark.slow
@pytest.mark.parametrize("table", ["strip", "single", "european", "macau"])
@pytest.mark.parametrize("habit", ["right", "dealer", "stand"])
def test_a_newcomers_first_twenty_are_varied(visitor, table, habit):
    visitor.sit(table)
    page, answers, high = start(visitor), Counter(), 0
    while page.one("#question"):
        cards, (_, right) = read_cards(page.one("#question")["data-hand"]), asked(page)
        on_show = page.cards(".felt").split()
        assert len(on_show) == len(set(on_show))
        hand, answers[right] = Hand(cards), answers[right] + 1
        high += hand.total >= 17 and not hand.is_soft
        dealers = "hit" if hand.total < 17 else "stand"
        page = visitor.submit("#answer", move={"right": right, "dealer": dealers}.get(habit, habit))
        if page.one("#correction"):
            assert not page.one("#answer [name=move]")
            page = visitor.submit("#answer")
    assert set(answers) == set(table_moves(TABLES[table].rules))
    assert (answers.total(), max(answers.values()) <= 8, high <= 2) == (20, True, True)


def test_each_rule_is_first_met_at_an_edge():
    rules, progress, first = TABLES["strip"].rules, {}, {}
    pitfalls = pitfalls_of(rules)
    for _ in range(100):
        topic = choosing.next_topic(pitfalls, progress, list(pitfalls), list(progress)[-3:])
        progress[topic] = repetition.passed(None, pitfalls[topic].answer)
        first.setdefault(pitfalls[topic].maxim.text, pitfalls[topic])
    assert len(first) >= 15
    without_edges = [rule for rule, pitfall in first.items() if not pitfall.is_edge]
    assert without_edges == [
        "Always split aces and eights.",
        "11 or less: hit.",
        "Hard 17 or more: stand.",
        "Soft 19 or more: stand.",
    ]
    assert pitfalls["hard-11-10"].weight > 50 * pitfalls["soft-13-5"].weight
    assert pitfalls["hard-19-10"].weight == 0


@pytest.mark.parametrize("name", [name for name, table in TABLES.items() if table.is_coached])
def test_rules_learnt_start_at_none_and_can_all_be_learnt(name):
    prepared = Prepared.of(TABLES[name])
    assert choosing.standing(prepared, {}).learnt == 0
    all_right = dict.fromkeys(repetition.topics_of(prepared), repetition.passed(None, "hit"))
    assert not choosing.standing(prepared, all_right).to_learn


def test_a_wrong_answer_is_explained_and_comes_back_soon_and_the_end_sets_a_goal(visitor):
    assert asked(start(visitor)) == ("hard-16-6", "stand")
    page = visitor.submit("#answer", move="hit")
    assert re.search(
        r"big mistake: it costs 2\.\d\d chips on a bet of 10", page.text("#correction")
    )
    assert page.text(".rule") == "Hard 13 to 16: stand against 2–6, otherwise hit."
    visitor.submit("#answer")
    cells = answer_right(visitor, 19)
    assert [place for place, other in enumerate(cells) if other == "hard-16-6"] == [3]
    assert "19 of 20" in visitor.page.text("#score")
    learnt, goal = int(visitor.page.text("#standing").split()[0]), visitor.page.text("#goal .rule")
    visitor.submit(".practise")
    answer_right(visitor, 10)
    assert int(visitor.page.text("#standing").split()[0]) > learnt
    assert visitor.page.text("#goal .rule") != goal


@pytest.mark.parametrize(
    ("table", "cards", "bet", "moves", "better", "says"),
    [
        ("strip", "6S 6H 5D 10C 10S", "600", "stand", "hit", "You have too few chips to double"),
        ("strip", "8S KH 8D 9C 7S 10D", "10", "split stand stand", "hit", "You have split"),
        ("european", "6S KH 5D 9C 10S", "10", "double", "hit", "No hole card"),
    ],
)
def test_a_mistake_comes_back_as_it_happened(visitor, table, cards, bet, moves, better, says):
    visitor.sit(table)
    visitor.deal(cards, bet)
    visitor.play(moves)
    visitor.sit("strip")
    review = visitor.get("/review")
    assert f"Better: {better}" in review.text("#fix")
    page = visitor.submit(".practise")
    question = page.one("#question")
    assert f"{question['data-hand']} {question['data-upcard']}" == review.cards("#fix")
    assert (question["data-table"], says in page.text(".house-rules")) == (table, True)
    assert f"Right: {better}" in visitor.submit("#answer", move=better).text(".feedback")


@on_both_databases
def test_a_table_mistake_is_asked_first_and_then_ever_more_rarely(visitor, wait):
    visitor.deal("2S 6H 3D 10C 6D 10S")
    visitor.play("hit stand")
    assert "1 hand to practise again" in visitor.get("/drills").text("#due")
    assert start(visitor).cards(".felt") == "6H hidden 2S 3D 6D"
    # Three cards could only be hit. That does not show that the player would double two.
    assert answer_right(visitor) == ["hard-11-6"]
    assert not visitor.get("/drills").one("#hard-11-6")
    visitor.sit("downtown")
    visitor.deal("6S 6H 5D 10C 10S")
    visitor.play("stand")
    start(visitor)
    for rest in ({"minutes": 10}, {"days": 1}, {"days": 3}):
        assert answer_right(visitor) == ["hard-11-6"]
        wait(**{unit: amount - 0.1 for unit, amount in rest.items()})
        assert asked(start(visitor))[0] != "hard-11-6"
        wait(**dict.fromkeys(rest, 0.2))
        start(visitor)
    assert visitor.get("/drills").one("#hard-11-6.known")


def test_practising_a_mistake_keeps_to_its_table_even_once_it_has_been_put_right(visitor):
    visitor.sit("european")
    visitor.deal("6S KH 5D 9C 10S")
    visitor.play("double")
    visitor.sit("strip")
    for _ in range(2):
        assert "Better: hit" in visitor.get("/review").text("#fix")
        visitor.submit(".practise")
        assert asked(visitor.page) == ("hard-11-10", "hit")
        for _ in range(10):
            assert visitor.page.one("#question")["data-table"] == "european"
            answer_right(visitor)


def test_a_drill_says_when_it_is_at_another_table_and_the_next_is_at_the_players_own(visitor):
    visitor.deal("6S 9H 5D 9C 10S")
    visitor.play("stand")
    visitor.sit("european")
    visitor.deal("6S KH 5D 9C 10S", bet="490")
    visitor.play("double")
    visitor.sit("strip")
    assert "at European" in visitor.get("/review").text("#fix")
    assert "You got this one wrong at European." in visitor.submit(".practise").text(".ask")
    for _ in range(10):
        assert visitor.page.one("#question")["data-table"] == "european"
        visitor.submit("#answer", move="stand")
        visitor.submit("#answer")
    assert "The next one is at your own table, The Strip." in visitor.page.text("#goal")
    page, tables = visitor.submit("#drill"), Counter()
    while page.one("#question"):
        tables[page.one("#question")["data-table"]] += 1
        page = visitor.submit("#answer", move="stand")
        page = visitor.submit("#answer") if page.one("#correction") else page
    # European's missed hands come back as they were, and their rules are marked as its own.
    assert set(tables) == {"european", "strip"}
    assert "At European: Double 10 and 11 only against 2–9." in page.text(".sayings")


def test_practising_a_three_card_20_asks_about_high_totals(visitor):
    visitor.deal("10S 6H 4D 10C 6D 10D")
    visitor.play("hit hit")
    visitor.get("/review")
    visitor.submit(".practise")
    topics = answer_right(visitor, 10)
    assert topics[0] == "hard-20-6"
    totals = Counter(topic.rsplit("-", 1)[0] for topic in topics)
    assert totals == {"hard-20": 1, "hard-17": 3, "hard-18": 3, "hard-19": 3}
    assert len({topic.rsplit("-", 1)[1] for topic in topics}) > 3


def test_practising_a_hit_on_two_tens_asks_about_that_rule_and_not_about_splits(visitor):
    visitor.deal("10S 6S KS 10D 9S 8S")
    visitor.play("hit")
    assert "Hard 17 or more" in visitor.get("/review").text("#fix")
    visitor.submit(".practise")
    rows = {topic.rsplit("-", 1)[0] for topic in answer_right(visitor, 10)}
    assert rows == {"pairs-10", "hard-17", "hard-18", "hard-19"}


def test_practising_a_hit_on_21_asks_that_hand_first(visitor):
    visitor.sit("simple")
    visitor.deal("5S 6H 6D 10C 10D KH")
    visitor.play("hit hit")
    visitor.get("/review")
    assert visitor.submit(".practise").one("#question")["data-hand"] == "5S 6D 10D"
    assert "Right: stand" in visitor.submit("#answer", move="stand").text(".feedback")
    assert {topic.split("-")[1] for topic in answer_right(visitor, 9)} <= {"17", "18", "19", "20"}


def test_every_missed_hand_comes_before_any_other(visitor):
    missed = set()
    for total, upcard in [(total, upcard) for total in (17, 18) for upcard in range(2, 9)]:
        visitor.deal(f"10S {upcard}H {total - 10}D 9C KS", bet="1")
        visitor.play("hit")
        visitor.get("/fair")
        visitor.submit("#retire")
        missed.add(f"hard-{total}-{upcard}")
    promise = "14 hands to practise again, and your mistakes come first."
    assert visitor.get("/drills").text("#due") == promise
    start(visitor)
    assert set(answer_right(visitor, 14)) == missed


def test_a_drill_on_another_subject_leaves_this_one_where_it_was(visitor):
    start(visitor)
    answer_right(visitor, 2)
    older_tab = visitor.page
    start(visitor, "plays")
    links = [link["href"] for link in visitor.get("/drills").all("#due a")]
    assert "drill of count plays. Or finish your last drill." in visitor.page.text("#due")
    assert [visitor.get(link).text(".corners") for link in links] == [
        "Count plays Hand 1 of 20",
        "Drill Hand 3 of 20",
    ]
    page = visitor.post(*older_tab.form("#answer", move=asked(older_tab)[1]))
    assert page.text(".corners") == "Drill Hand 4 of 20"
    start(visitor, "plays")
    page = visitor.post(*older_tab.form("#answer", move="stand"))
    assert ("out of date" in page.notice, page.text(".corners")) == (True, "Drill Hand 4 of 20")


def test_the_counters_path_goes_on_with_an_open_drill_of_plays(visitor):
    start(visitor, "plays")
    if visitor.submit("#answer", move=asked(visitor.page)[1]).one("#correction"):
        visitor.submit("#answer")
    visitor.get("/count")
    assert visitor.submit("#drill", kind="plays").text(".corners p") == "Hand 2 of 20"


def test_insurance_is_drilled_too(visitor):
    visitor.deal("10S AH 9D KC")
    visitor.play("insure")
    assert [b["value"] for b in start(visitor).all("#answer button")] == ["insure", "decline"]
    assert "Right: decline insurance" in visitor.submit("#answer", move="decline").text()


def test_a_cell_whose_answer_differs_at_another_table_is_new_there(visitor):
    visitor.deal("10S 10H 6D 9C")
    visitor.play("stand")
    start(visitor)
    answer_right(visitor)
    assert visitor.get("/drills").one("#hard-16-10.learning")
    visitor.sit("downtown")
    assert not visitor.get("/drills").one("#hard-16-10")


def test_progress_and_the_open_drill_follow_the_account(app, visitor):
    start(visitor)
    answer_right(visitor, 2)
    question = visitor.page.cards(".felt")
    visitor.get("/profile")
    name = visitor.submit("#add-password", password="correct horse").text("h1")
    phone = Visitor(app)
    phone.get("/profile")
    phone.submit("#sign-in", name=name, password="correct horse")
    assert len(phone.get("/drills").all("td.learning")) == 2
    assert phone.get("/drills/strategy").cards(".felt") == question


def test_a_repeated_or_illegal_answer_changes_nothing_and_the_table_stays_open(visitor):
    table = visitor.deal("10S 9H 10D 8C")
    form = start(visitor).form("#answer", move="stand")
    second = visitor.post(*form).cards(".felt")
    assert "out of date" in visitor.post(*form).notice
    refused = visitor.submit("#answer", move="insure")
    assert (refused.status, refused.cards(".felt")) == (409, second)
    assert visitor.post(*table.form("#moves", move="stand")).chips == "1010.00"


def test_the_running_count_comes_in_batches_without_javascript(visitor):
    page, ranks = visitor.get("/drills/running-count?cards=20"), []
    while page.one("#batch"):
        ranks += [code[:-1] for code in page.cards("#batch").split()]
        page = visitor.get(page.one("[rel=next]")["href"])
    count = sum(rank in "23456" for rank in ranks) - sum(rank in "10JQKA" for rank in ranks)
    action, fields = page.form("#guess")

    def check(typed):
        return visitor.get(f"{action}?{urlencode(fields | {'count': typed})}")

    assert len(ranks) == 20
    assert check(f" {count:+} ".replace("-", "−")).text("#verdict").startswith("Right")
    assert check(count + 1).text("#verdict").startswith("Not quite")
    assert (check("many").status, "“many”" in visitor.page.alert) == (400, True)


@pytest.mark.parametrize("seed", range(12))
def test_the_true_count_is_floored(visitor, seed):
    page = visitor.get(f"/drills/true-count?seed={seed}")
    true = math.floor(number(page.text("#running")) / float(page.text("#decks")))
    assert "round down" in page.text()
    assert "Right" in visitor.get(f"/drills/true-count?seed={seed}&count={true}").text("#verdict")


def test_the_counting_aid_counts_only_what_was_seen(visitor):
    visitor.sit("downtown")
    assert not visitor.deal("10S KH 10D 5C 2S").one("#count")
    page = visitor.submit("#settings", counting="on")
    assert not page.one("#count").has_attr("open")
    assert page.text("#count b") == "−3 −2"
    assert visitor.play("stand").text("#count b") == "−1 −1"


def test_every_fifth_round_ends_with_a_check(visitor):
    visitor.get("/table")
    visitor.submit("#settings", counting="on")
    naturals = "AS 9H KD 8C " * 5
    assert [bool(visitor.deal(naturals).one("#count-check")) for _ in range(5)] == [False] * 4 + [
        True
    ]
    assert "Right" in visitor.get("/table?count=-10").notice
    assert "the running count is −10" in visitor.get("/table?count=2").notice


def test_a_mistake_on_21_is_not_left_waiting(visitor):
    visitor.sit("simple")
    visitor.deal("5S 9H 6D 9C KS KH")
    visitor.play("hit hit")
    assert "Wrong: 0" in visitor.get("/drills").text(".legend")


@pytest.mark.parametrize(
    ("typed", "count"),
    [("3.0", 3), ("minus 2", -2), ("Plus three", 3), ("− 4", -4), ("zero", 0), ("-1.00", -1)],
)
def test_a_count_may_be_typed_in_many_ways(typed, count):
    assert read_count(MultiDict({"count": typed})) == count


@pytest.mark.parametrize("typed", ["2.5", "1.000", "minus", "--2"])
def test_any_other_count_is_refused(typed):
    with pytest.raises(BadInput, match="not a count"):
        read_count(MultiDict({"count": typed}))


def test_drills_alone_teach_every_rule_to_a_player_who_makes_no_mistake():
    rules, progress = TABLES["strip"].rules, {}
    chart, allowed = charts.chart(rules), repetition.topics_of(Prepared.of(TABLES["strip"]))
    for _ in range(8):
        asked = []
        for _ in range(20):
            asked.append(topic := choosing.next_topic(pitfalls_of(rules), progress, allowed, asked))
            progress[topic] = repetition.passed(None, repetition.answer(chart, topic))
    assert choosing.standing(Prepared.of(TABLES["strip"]), progress).to_learn == {}


def test_practising_a_mistake_leaves_an_open_drill_where_it_was(visitor):
    start(visitor)
    answer_right(visitor, 2)
    visitor.deal("6S 9H 5D 9C 10S")
    visitor.play("stand")
    visitor.get("/review")
    visitor.submit(".practise")
    answer_right(visitor, 1)
    links = [link["href"] for link in visitor.get("/drills").all("#due a")]
    assert "Or finish your short drill. Or finish your last drill." in visitor.page.text("#due")
    assert [visitor.get(link).text(".corners") for link in links] == [
        "Drill Hand 2 of 10",
        "Drill Hand 3 of 20",
    ]
    assert len(answer_right(visitor, 18)) == 18
    assert visitor.page.one("#score")
