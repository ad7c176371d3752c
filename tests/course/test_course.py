"""The lessons, the exam and the pocket card."""

import pytest

from tests.support import on_both_databases
from tests.support.learning import answer_right, asked, right_move
from tests.support.visitor import Visitor
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import CELLS
from webapp.analysis.strategy.maxims import maxims_of
from webapp.casino.course.syllabus import LESSONS
from webapp.engine.cards import read_cards
from webapp.engine.tables import find_table


def begin(visitor, slug):
    visitor.get(f"/learn/{slug}")
    return visitor.submit("#start")


def play_through(visitor, table="strip"):
    """Play the open lesson by the chart, and return the rules that the coach quoted."""
    quoted = set()
    while (page := visitor.page).one(".felt"):
        if page.one("#next"):
            visitor.submit("#next")
            continue
        hand, [upcard, *_] = (
            read_cards(page.cards(".hand[aria-current]")),
            page.cards("#dealer").split(),
        )
        page = visitor.submit("#moves", move=right_move(page, table, hand, *read_cards(upcard)))
        assert page.text(".tutor").startswith("Coach Right")
        assert "%" in page.text(".why")
        quoted.add(page.text(".rule"))
    return quoted


@pytest.mark.parametrize(("table", "lessons"), [("strip", 8), ("macau", 8), ("simple", 5)])
def test_the_whole_course_follows_the_players_table_and_costs_no_chips(visitor, table, lessons):
    visitor.sit(table)
    visitor.get(visitor.get("/learn").one("#next")["href"])
    taught, played = set(), 0
    while visitor.page.one("#skip"):
        taught |= {rule.text for rule in visitor.page.all(".sayings li")}
        visitor.submit("#start")
        assert play_through(visitor, table) <= {
            m.text for m in maxims_of(find_table(table).rules).all
        }
        played += 1
    assert (played, visitor.page.text("h1")) == (lessons, "Are you ready?")
    card = visitor.get("/learn/card")
    assert taught == {rule.text for rule in card.all("#card li")}
    assert len(visitor.get("/learn").all(".path .done")) == lessons
    assert (visitor.get("/table").chips, visitor.get("/history").all(".rounds")) == ("1000.00", [])


def test_a_wrong_move_is_explained_and_not_made(visitor):
    before = begin(visitor, "goal")
    assert before.legal == ["hit", "stand"]
    page = visitor.submit("#moves", move="hit")
    assert "Hard 17 or more: stand." in page.text("#correction")
    assert page.cards(".hand") == before.cards(".hand") == "KS QD"
    assert "out of date" in visitor.post(*before.form("#moves", move="stand")).notice
    assert visitor.submit("#moves", move="double").status == 409
    assert visitor.post(*visitor.page.form("#moves")).status == 409
    assert "Your 20 beats the dealer’s 17" in visitor.submit("#moves", move="stand").text(
        "#outcome"
    )


@on_both_databases
def test_progress_follows_the_account_and_leaves_the_tables_round_alone(app, visitor):
    table = visitor.deal("10S 9H 10D 8C")
    begin(visitor, "goal")
    play_through(visitor)
    hand = begin(visitor, "doubling").cards(".hand")
    assert visitor.post(*table.form("#moves", move="stand")).chips == "1010.00"
    visitor.get("/profile")
    name = visitor.submit("#add-password", password="correct horse").text("h1")
    phone = Visitor(app)
    phone.get("/profile")
    phone.submit("#sign-in", name=name, password="correct horse")
    home = phone.get("/learn")
    assert home.text(".done > *") == "The goal and the cards Done"
    assert phone.get(home.one("#next")["href"]).cards(".hand") == hand


def test_lessons_can_be_skipped_and_reading_stores_nothing(visitor, sql):
    titles = [visitor.get("/learn/goal").text("h1")]
    while skip := visitor.page.one("#skip"):
        titles.append(visitor.get(skip["href"]).text("h1"))
    assert titles == [*(lesson.title for lesson in LESSONS.values()), "Are you ready?"]
    assert (visitor.get("/learn/nothing").status, sql("SELECT id FROM players")) == (404, [])


def test_the_cost_of_six_to_five_is_worked_out_for_the_players_bet(visitor):
    visitor.deal("AS 9H KD 8C", "25")
    # 1.36% of 25 chips, 80 times.
    assert "costs you 27.19 chips an hour more" in visitor.get("/learn/choosing-a-table").text()
    assert visitor.submit("#start").one("#outcome")["data-net"] == "15.00"
    assert visitor.submit("#next").one("#outcome")["data-net"] == "12.00"


def test_a_perfect_exam_covers_every_rule_says_nothing_meanwhile_and_ends_in_ready(visitor):
    start = visitor.get("/learn/exam").form("#start")
    visitor.post(*start)
    topics = answer_right(visitor, 39)
    assert visitor.post(*start).text(".corners p") == "Hand 40 of 40"
    assert not visitor.page.all(".rule, .right, .wrong")
    topics += answer_right(visitor)
    assert (len(set(topics)), "insurance" in topics) == (40, True)
    assert visitor.page.text("#result h1") == visitor.get("/learn").text("h1") == "You are ready"


@pytest.mark.parametrize(
    ("mistakes", "why"),
    [
        (1, "only 1 mistake, but the cost is too high. To be ready, it must be under 0.40 chips"),
        (3, "You made 3 mistakes. To be ready, make at most 2."),
    ],
)
def test_not_ready_yet_says_why(visitor, mistakes, why):
    visitor.get("/learn/exam")
    page = visitor.submit("#start")
    while page.one("#question"):
        topic, move = asked(page)
        # Doubling a hard total that should stand is always costly.
        if mistakes and move == "stand" and topic.startswith("hard"):
            move, mistakes = "double", mistakes - 1
        page = visitor.submit("#answer", move=move)
    assert why in page.text("#why-not")


def test_a_failed_exam_names_the_rules_and_their_cost_and_leads_to_a_drill(visitor):
    visitor.deal("AS 9H KD 8C", "100")
    visitor.get("/learn/exam")
    page, missed = visitor.submit("#start"), []
    while page.one("#question"):
        topic, move = asked(page)
        is_eleven = topic.startswith("hard-11") and move == "double"
        missed += [topic] * is_eleven
        page = visitor.submit("#answer", move="stand" if is_eleven else move)
    assert (page.text("#result h1"), page.text("#to-practise span")) == (
        "Not ready yet",
        "Double 11 only against 2–10.",
    )
    # Whichever of them were asked, the estimate is that of standing on 11 against 2 to 10.
    chart = charts.chart(find_table("strip").rules)
    cells = [chart[CELLS[f"hard-11-{upcard}"]] for upcard in range(2, 11)]
    lost = sum(each.frequency * (each.values["double"] - each.values["stand"]) for each in cells)
    assert page.text("#cost") == f"{lost * 100 * 80:.2f} chips an hour"
    assert asked(visitor.submit(".practise"))[0] in missed


def test_the_pocket_card_is_for_any_rules(visitor):
    page = visitor.get("/learn/card?table=6D+H17")
    assert "Double 11 against any card." in page.text("#card")
    assert page.one("#share")["href"] == "/learn/card?table=6D+H17+DAS"
    assert visitor.get("/learn/card?table=classroom").status == 400


def test_the_exam_is_not_passed_without_soft_doubles_nor_for_another_table(visitor):
    def sit_exam(doubles_soft_hands):
        visitor.get("/learn/exam")
        page = visitor.submit("#start")
        while page.one("#question"):
            topic, move = asked(page)
            shuns = topic.startswith("soft") and move == "double" and not doubles_soft_hands
            page = visitor.submit("#answer", move="hit" if shuns else move)
        return page.text("#result h1")

    assert (sit_exam(False), sit_exam(True)) == ("Not ready yet", "You are ready")
    for table, is_ready in (("strip PEN80", True), ("european", False)):
        visitor.sit(table)
        assert (visitor.get("/learn").text("h1") == "You are ready") == is_ready


def test_a_pass_outlasts_a_second_exam(visitor):
    visitor.get("/learn/exam")
    visitor.submit("#start")
    answer_right(visitor, 40)
    page = visitor.submit("#start")
    assert visitor.another_tab().get("/learn").text("h1") == "You are ready"
    while page.one("#question"):
        page = visitor.submit("#answer", move=page.one("[name=move]:not([disabled])")["value"])
    assert (page.text("#result h1"), "40 of 40" in page.text("#still-passed")) == (
        "Not this time",
        True,
    )
    assert "Know the chart" in visitor.get("/count").text("#path .done")
    assert "Exam passed" in visitor.get("/profile").text("#progress")


@pytest.mark.parametrize("is_passed", [True, False])
def test_an_exam_keeps_its_table_and_shows_its_result_wherever_the_player_sits(visitor, is_passed):
    visitor.get("/learn/exam")
    visitor.submit("#start")
    answer_right(visitor, 10)
    visitor.sit("downtown")
    assert visitor.get("/learn").text("#next") == "Finish the exam"
    page = visitor.get("/learn/exam")
    while question := page.one("#question"):
        assert question["data-table"] == "strip"
        first = page.one("[name=move]:not([disabled])")["value"]
        page = visitor.submit("#answer", move=asked(page)[1] if is_passed else first)
    assert page.one("#result")["data-ready"] == str(is_passed).lower()
    assert "right, at The Strip" in page.text("#result")
    assert "at The Strip" in visitor.get("/learn").text(".path")
    assert visitor.page.text("h1") != "You are ready"
    visitor.get("/learn/exam")
    form = "#start" if is_passed else ".practise"
    table = visitor.submit(form).one("#question")["data-table"]
    assert table == ("downtown" if is_passed else "strip")


def test_rereading_a_lesson_or_opening_another_keeps_the_place_in_it(visitor):
    begin(visitor, "goal")
    visitor.play("stand")
    second = visitor.submit("#next")
    begin(visitor, "doubling")
    assert visitor.get("/learn/goal").text("#start button") == "Go on with hand 2 of 4"
    page = visitor.submit("#start")
    assert (page.text(".corners p"), page.cards(".felt")) == ("Hand 2 of 4", second.cards(".felt"))
    play_through(visitor)
    assert begin(visitor, "goal").text(".corners p") == "Hand 1 of 4"
    assert "The goal and the cards" in visitor.get("/learn").text(".done")


def test_a_lesson_keeps_its_place_and_its_rules_after_a_change_of_table(visitor):
    begin(visitor, "doubling")
    visitor.play("double")
    second = visitor.submit("#next")
    # The Simple table has no doubling, and so no such lesson.
    visitor.sit("simple")
    assert "began this lesson at The Strip" in visitor.get("/learn/doubling").text("#begun-at")
    page = visitor.submit("#start")
    assert page.text(".corners p") == second.text(".corners p")
    assert page.cards(".felt") == second.cards(".felt")
    play_through(visitor)
    assert visitor.request("GET", "/learn/doubling")[0] == 303


def test_a_hand_missed_in_a_lesson_comes_back_with_every_move_on_offer(visitor):
    begin(visitor, "goal")
    visitor.submit("#moves", move="hit")
    visitor.get("/drills")
    page = visitor.submit("#drill", kind="all")
    assert (page.cards(".hand"), page.all("#answer [disabled]")) == ("KS QD", [])
