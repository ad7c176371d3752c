"""Heavy work runs one piece at a time, and a move waits in no line."""

import time
from concurrent.futures import ThreadPoolExecutor, wait

import numpy as np
import pytest

from tests.support.api import Client
from webapp import gate
from webapp.analysis.counter import curves, indices
from webapp.analysis.risk.plans import forecast
from webapp.analysis.solver import exact
from webapp.analysis.strategy import charts, columns
from webapp.api import planner
from webapp.casino.counting import betting
from webapp.site import limits

PAIR_OF_EIGHTS = "8S 6H 8D 10C 10D"
LOCKS = {
    "piece": gate._running,
    "long": gate.long_line,
    "short": gate.short_line,
    "named": charts._one_named_at_a_time,
}


def is_held(lock):
    return len(lock) > 0 if isinstance(lock, gate.Line) else lock.locked()


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


@pytest.fixture
def watch(monkeypatch):
    """Record, at each call of a function, whether a piece runs and which lines are held."""

    def start(module, name):
        def watched(*arguments):
            seen.add(" ".join(name for name, lock in LOCKS.items() if is_held(lock)))
            return function(*arguments)

        function, seen = getattr(module, name), set()
        monkeypatch.setattr(module, name, watched)
        return seen

    return start


def test_a_chart_waits_in_the_long_line(visitor, watch):
    charts.forget_all()
    deals = watch(columns, "Deals")
    assert visitor.get("/strategy?table=1D+SP2").status == 200
    assert deals == {"piece long"}


def test_a_question_about_a_split_waits_in_the_short_line(visitor, api, watch):
    visitor.deal(PAIR_OF_EIGHTS)
    visitor.play("stand")
    splits = watch(exact, "split_values")
    for ask in (
        lambda: visitor.get("/calculator?hand=2+2&upcard=2&seen=60x10+10x9").status,
        lambda: visitor.get("/review").status,
        lambda: api.call("POST", "/advice", {"hand": ["8", "8"], "upcard": "6"}).status_code,
    ):
        splits.clear()
        assert (ask(), splits) == (200, {"piece short"})


@pytest.mark.parametrize(("table", "column_holds"), [("1D SP3", "piece"), ("strip", "named")])
def test_a_move_passes_the_gate_and_joins_no_line(visitor, watch, table, column_holds):
    visitor.sit(table)
    visitor.deal(PAIR_OF_EIGHTS)
    charts.forget_all()
    deals, splits = watch(columns, "Deals"), watch(exact, "split_values")
    assert "mistake" in visitor.play("stand").text()
    assert (deals, splits) == ({column_holds}, {"piece"})


def test_neither_a_move_nor_a_question_waits_behind_long_jobs(visitor):
    visitor.sit("1D SP3")
    visitor.deal(PAIR_OF_EIGHTS)
    charts.forget_all()
    paths = ["/strategy?table=2D+SP2", "/history.csv", "/fair"]
    with ThreadPoolExecutor() as pool:
        with gate.long_line:
            jobs = [pool.submit(visitor.another_tab().get, path) for path in paths]
            assert visitor.play("stand").chips == "1010.00"
            assert visitor.get("/calculator?hand=8+8&upcard=6&table=strip").status == 200
            assert not wait(jobs, timeout=0.2).done
        assert [job.result().status for job in jobs] == [200] * 3


def test_whoever_waits_runs_before_the_same_job_s_next_piece():
    def run(name):
        with gate.piece():
            order.append(name)

    order = []
    with ThreadPoolExecutor() as pool:
        with gate.piece():
            waiter = pool.submit(run, "waiter")
            while not gate._next.locked() and not waiter.done():
                time.sleep(0.001)
        run("same job")
    assert order == ["waiter", "same job"]


def test_a_plan_runs_in_pieces_in_the_long_line(visitor, api, watch):
    rounds = watch(np, "convolve")
    assert visitor.get("/planner?hours=4").status == 200
    assert api.call("POST", "/plan", {"bankroll": 50, "bet": 1, "rounds": 9}).status_code == 200
    assert rounds == {"piece long"}


def test_count_plays_are_found_in_pieces_and_a_counter_s_move_joins_no_line(visitor, watch):
    visitor.get("/count")
    visitor.submit("#strategy", strategy="hi-lo", ramp="1 2 4")
    visitor.deal(PAIR_OF_EIGHTS)
    shoes = watch(curves, "Deals")
    for ask, holds in (
        (lambda: visitor.play("stand"), "piece"),
        (lambda: visitor.get("/strategy?plays=5"), "piece long"),
    ):
        shoes.clear()
        indices.forget_all()
        assert (ask().status, shoes) == (200, {holds})


def test_equal_plans_each_take_a_place_in_the_line(make_app, monkeypatch):
    def forecast_meanwhile(plan):
        second.append(pool.submit(Client(app).call, "POST", "/plan", trip))
        wait(second, timeout=30)
        return forecast(plan)

    app, second = make_app(RATELIMIT_ENABLED=True), []
    trip = {"bankroll": 50, "bet": 1, "rounds": 9}
    monkeypatch.setattr(limits, "MOST_JOBS_IN_LINE", 1)
    monkeypatch.setattr(planner, "forecast", forecast_meanwhile)
    with ThreadPoolExecutor() as pool:
        assert Client(app).call("POST", "/plan", trip).status_code == 200
    assert second[0].result().status_code == 429


def test_a_counter_s_bet_holds_no_connection_while_its_edges_are_found(app, visitor, monkeypatch):
    def watched(*arguments):
        held.append(app.extensions["database"].engine.pool.checkedout())
        return by_count(*arguments)

    by_count, held = betting.by_count, []
    visitor.get("/count")
    visitor.submit("#strategy", strategy="hi-lo", ramp="1 2 4")
    monkeypatch.setattr(betting, "by_count", watched)
    visitor.deal(PAIR_OF_EIGHTS)
    assert held == [0]


def test_a_line_goes_round_the_askers_in_turn():
    def join(asker):
        gate.asker.set(asker)
        with line:
            order.append(asker)

    line, order = gate.Line(), []
    with ThreadPoolExecutor(6) as pool, line:
        for waiting, asker in enumerate("aaabbc", start=2):
            pool.submit(join, asker)
            until(lambda waiting=waiting: len(line) == waiting)
    assert "".join(order) == "abcaba"


def test_one_address_that_fills_the_line_gets_the_refusals_and_others_get_in(make_app, monkeypatch):
    def get(address, path):
        return app.test_client().get(path, environ_base={"REMOTE_ADDR": address}).status_code

    app, plan = make_app(RATELIMIT_ENABLED=True), "/planner?hours=1"
    monkeypatch.setattr(limits, "PLACES_IN_LINE", 3)
    assert get("127.0.0.3", "/count") == 200
    with ThreadPoolExecutor(4) as pool:
        with gate.long_line:
            answers = [pool.submit(get, "127.0.0.2", plan) for _ in range(3)]
            until(lambda: len(gate.long_line) == 4)
            assert get("127.0.0.2", plan) == 429
            answers.append(pool.submit(get, "127.0.0.3", "/count"))
            until(lambda: len(gate.long_line) == 5)
        assert [answer.result() for answer in answers] == [200] * 4
