"""The counter's drills."""

import re
from collections import Counter

import pytest

from tests.support import on_both_databases
from webapp.analysis.counter.hilo import running_count
from webapp.analysis.counter.indices import first_plays
from webapp.analysis.counter.plays import count_move
from webapp.analysis.position import set_up
from webapp.analysis.strategy.charts import chart
from webapp.casino.counting.exercises import Kind, choices, exercises
from webapp.engine.cards import read_cards
from webapp.engine.tables import find_table


def decks_left(page, decks=6):
    """By the height of the stack, to the nearest half deck."""
    height = float(re.search(r"v-([\d.]+)", page.one(".big-tray .block")["d"])[1])
    return round(2 * decks * (1 - height / 180)) / 2


def right_answer(page):
    if not page.one(".big-tray"):
        return running_count(read_cards(page.cards(":is(.tally, .matchup)")))
    running = page.text("#running").replace("−", "-")
    return int(int(running) // decks_left(page)) if running else decks_left(page)


def run(visitor, kind, wrong=0, **fields):
    visitor.get(f"/count/{kind}")
    page = visitor.submit("#start")
    while not page.one("#score"):
        answer = f"{right_answer(page) + 50 * (wrong > 0):g}"
        assert wrong > 0 or page.one(f"#pad [value='{answer}']")
        page, wrong = visitor.submit("#pad", count=answer, **fields), wrong - 1
        if page.one("#verdict"):
            assert not page.one("#pad")
            page = visitor.submit("#next")
    return page


@pytest.mark.parametrize(("kind", "length"), [("hands", 20), ("tray", 10), ("true-count", 10)])
def test_a_quiz_is_scored_and_keeps_the_best(visitor, kind, length):
    assert run(visitor, kind, wrong=2).text("#best").startswith(f"{length - 2} of {length}")
    assert "best yet" not in visitor.page.text("#score")
    assert not visitor.get("/count").one("#path .done")
    assert "best yet" in run(visitor, kind).text("#score")
    page = run(visitor, kind, wrong=1)
    assert "best yet" not in page.text("#score")
    assert page.text("#best").startswith(f"{length} of {length}")
    assert f"Your best: {length} of {length}" in visitor.get("/count").text("#path .done")


@on_both_databases
def test_a_deck_s_best_is_the_fastest_right_count(visitor):
    assert run(visitor, "deck", wrong=1, seconds="5").text("#best") == "None yet"
    assert run(visitor, "deck", seconds="41.5").text("#score").startswith("Right, in 41.5 seconds")
    assert run(visitor, "deck", seconds="50").text("#best") == "41.5 seconds"
    assert not visitor.get("/count").one("#path .done")
    assert run(visitor, "deck", seconds="28").text("#best") == "28 seconds"
    assert "Count down a deck" in visitor.get("/count").text("#path .done")


def test_without_the_script_the_server_keeps_the_time(visitor, wait):
    visitor.get("/count/deck")
    page = visitor.submit("#start")
    wait(seconds=90)
    assert re.match(
        r"Right, in 9\d", visitor.submit("#typed", count=right_answer(page)).text("#score")
    )


def test_a_mistyped_count_keeps_the_deck_s_time_and_hides_its_cards(visitor):
    visitor.get("/count/deck")
    answer = right_answer(visitor.submit("#start"))
    assert visitor.submit("#typed", count="1o", seconds="27.5").one(".tally[hidden]")
    assert "Right, in 27.5 seconds" in visitor.submit("#typed", count=answer).text("#score")


def test_the_true_count_drill_does_not_hand_over_the_decks(visitor):
    visitor.get("/drills/true-count")
    text = visitor.submit("#start").text("#exercise")
    assert re.fullmatch(
        r"Running count [+−]\d+ A full shoe is 6 decks, and reaches the line.", text
    )


def test_a_repeated_or_mistyped_answer_counts_for_nothing(visitor):
    visitor.get("/count/tray")
    page = visitor.submit("#start")
    refused = visitor.submit("#typed", count="lots")
    assert (refused.status, refused.one("[aria-invalid]")["value"]) == (400, "lots")
    form = page.form("#typed", count=f"{right_answer(page)}".replace(".", ","))
    visitor.post(*form)
    page = visitor.post(*form)
    assert "sent twice" in page.notice
    assert [mark.get("class") for mark in page.all(".marks i")][:2] == [["right"], []]


@pytest.mark.parametrize("decks", range(1, 9))
@pytest.mark.parametrize("kind", Kind)
def test_every_exercise_has_its_answer_on_the_pad(kind, decks):
    for _ in range(10):
        for exercise in exercises(kind, decks):
            assert exercise.answers[0] in choices(kind, decks)
            assert 0 <= exercise.dealt < 52 * decks


def asked(page):
    """The hand, the count, and the counter's move."""
    question = page.one("#question")
    table, true_count = find_table(question["data-table"]), int(question["data-true-count"])
    if page.one("[value=insure]"):
        return "insurance", true_count, "insure" if true_count >= 3 else "decline"
    position = set_up(
        table, read_cards(question["data-hand"]), *read_cards(question["data-upcard"])
    )
    move = count_move(chart(table.rules), first_plays(table.rules, 20), position, true_count)
    return (position.hand.total, position.upcard.points), true_count, move.value


def test_count_plays_are_asked_on_both_sides_of_their_index(visitor):
    moves = {}
    for _ in range(2):
        visitor.get("/drills")
        visitor.submit("#drill", kind="plays")
        for _ in range(20):
            hand, _, move = asked(visitor.page)
            moves.setdefault(hand, set()).add(move)
            assert not visitor.submit("#answer", move=move).one("#correction")
    # Two of the twenty plays are for 15 against 10.
    assert (len(moves), min(map(len, moves.values()))) == (19, 2)
    assert moves[16, 10] == {"hit", "stand"}
    assert visitor.page.text("#score").startswith("20 of 20")
    assert "Your best: 20 of 20" in visitor.get("/count").text("#path .done")


def test_a_missed_count_play_is_explained_by_the_count_and_comes_back(visitor):
    visitor.get("/drills")
    hand, _, move = asked(page := visitor.submit("#drill", kind="plays"))
    wrong = next(b["value"] for b in page.all("#answer .major") if b["value"] != move)
    page = visitor.submit("#answer", move=wrong)
    assert re.search(r"is a mistake.*True count .*(from|below)", page.text("#correction"))
    assert not page.one("#answer [name=move]")
    visitor.submit("#answer")
    for _ in range(3):
        visitor.submit("#answer", move=asked(visitor.page)[2])
    assert asked(visitor.page)[::2] == (hand, move)


def test_someone_who_misses_every_play_still_meets_new_ones(visitor):
    visitor.get("/drills")
    page, met = visitor.submit("#drill", kind="plays"), Counter()
    for _ in range(20):
        hand, _, move = asked(page)
        met[hand, move] += 1
        wrong = next(b["value"] for b in page.all("#answer .major") if b["value"] != move)
        visitor.submit("#answer", move=wrong)
        page = visitor.submit("#answer")
    assert (len(met) >= 9, max(met.values())) == (True, 2)


def test_the_tray_takes_a_fraction(visitor):
    visitor.sit("downtown")
    visitor.get("/count/tray")
    visitor.submit("#start")
    assert visitor.submit("#typed", count="9¾").text("#verdict").startswith("You said 9.75,")


def test_start_in_an_older_tab_goes_on_with_the_quiz_and_start_again_does_not(visitor):
    older = visitor.get("/count/tray").form("#start")
    visitor.submit("#pad", count=f"{right_answer(visitor.submit('#start')):g}")
    assert len(visitor.post(*older).all(".marks .right")) == 1
    assert not visitor.submit("#start").all(".marks .right")


def test_starting_one_quiz_leaves_another_where_it_was(visitor):
    visitor.get("/count/tray")
    tray = visitor.submit("#pad", count=f"{right_answer(visitor.submit('#start')):g}")
    visitor.get("/count/hands")
    visitor.submit("#start")
    assert visitor.get("/count/tray").one("#exercise") == tray.one("#exercise")
    page = visitor.post(*tray.form("#pad", count=f"{right_answer(tray):g}"))
    assert len(page.all(".marks .right")) == 2
