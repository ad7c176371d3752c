"""Challenges for friends."""

import re
from dataclasses import replace
from functools import partial

import pytest

from tests.support import on_both_databases
from tests.support.challenges import by_the_chart, cost, make_challenge, play_daily, take_up
from tests.support.servers import at_once
from tests.support.visitor import Visitor
from webapp.casino.challenges import friends
from webapp.casino.store import limits
from webapp.engine.tables import TABLES


def scores(page):
    return [(row.td.text, row.bdi.text) for row in page.all("#scores tbody tr")]


def sweep(app):
    app.test_client().get("/rules").close()
    with app.extensions["sweeper"].at_work:
        pass


@pytest.mark.slow
@pytest.mark.parametrize(
    "table", [*(n for n, t in TABLES.items() if t.is_coached), "2D RSA OBO ES"]
)
def test_one_can_be_made_at_any_casino_table_and_played_perfectly(visitor, table):
    take_up(visitor, make_challenge(visitor, table), choose=by_the_chart(table))
    assert cost(visitor.page) == 0


def test_the_menu_has_every_casino_table_and_the_players_own_rules_chosen(visitor):
    visitor.sit("3D H17")
    page = visitor.get("/daily")
    assert len(page.all("#challenge option")) == 10
    assert page.one("#challenge [selected]")["value"] == "3D H17 DAS"


@pytest.mark.parametrize("table", ["classroom", "9D"])
def test_any_other_table_is_refused(visitor, sql, table):
    visitor.get("/daily")
    page = visitor.submit("#challenge", table=table)
    assert (page.status, bool(page.one("#challenge [role=alert]"))) == (400, True)
    assert not sql("SELECT 1 FROM challenges")


@on_both_databases
def test_each_has_a_long_random_link_and_a_double_tap_makes_one(visitor, sql):
    first, second = make_challenge(visitor), make_challenge(visitor)
    assert re.fullmatch("/challenge/[0-9a-f]{32}", first)
    assert first != second
    form = visitor.get("/daily").form("#challenge")
    answers = at_once([partial(visitor.another_tab().request, "POST", *form) for _ in range(3)])
    assert len({headers["Location"] for _, headers, _ in answers}) == 1
    listed = visitor.get("/challenge").all("#challenges a")
    assert len(sql("SELECT 1 FROM challenges")) == len(listed) == 3


@on_both_databases
def test_a_link_survives_a_message_and_a_wrong_one_says_so(visitor):
    address = make_challenge(visitor)
    for pasted in (f"{address}.", f"{address})", f"/challenge/{address[-32:].upper()}"):
        assert visitor.get(pasted).one("#start")["action"] == address
    for wrong in (address[:-1], f"{address}0", "/challenge/%00", "/challenge/2027-01-04"):
        page = visitor.get(wrong)
        assert (page.status, page.text("h1")) == (404, "No such challenge")


@on_both_databases
def test_friends_play_the_same_cards_and_then_see_how_the_others_did(app, visitor):
    address = make_challenge(visitor)
    dealt = take_up(visitor, address, "Ada", by_the_chart("strip"))
    take_up(Visitor(app), address, "Cy", hands=3)
    friend = Visitor(app)
    invitation = friend.get(address)
    assert ("Ada has played" in invitation.text(), invitation.one("#scores")) == (True, None)
    assert take_up(friend, address, " <b>Bo</b> ") == dealt
    for page in (friend.page, visitor.get(address)):
        assert scores(page) == [("1", "Ada"), ("2", "<b>Bo</b>")]
        assert "Still playing: Cy." in page.text()
    assert "You are in the lead." in visitor.page.text("#score")
    assert "You are number 2 of 2." in friend.page.text("#score")
    missed = [bool(hand.select(".wrong")) for hand in friend.page.all("#hands > li")]
    for is_missed, hand in zip(missed, visitor.page.all("#hands > li"), strict=True):
        said = " ".join(each.text for each in hand.select(".parting"))
        assert (
            bool(re.match(r"<b>Bo</b> chose to stand with .*, which cost [\d.]+", said))
            == is_missed
        )
    assert (
        friend.page.text(".parting").count("which was right. You chose to stand.")
        >= sum(missed)
        > 3
    )


def test_a_mistake_is_drilled_under_the_rules_of_its_challenge(visitor):
    take_up(visitor, make_challenge(visitor, "european"))
    visitor.get("/drills")
    page = visitor.submit("#drill", kind="all")
    assert page.one("#question")["data-table"] == "european"
    assert "You got this one wrong at European" in page.text(".ask")


def test_a_name_is_the_challenges_own_and_is_offered_again(app, visitor):
    visitor.get("/profile")
    visitor.submit("#rename", name="Tom")
    address, friend = make_challenge(visitor), Visitor(app)
    take_up(visitor, address)
    friend.get(address)
    refused = friend.submit("#start", name="x" * 31)
    assert (refused.status, refused.one("[name=name][aria-invalid]")["value"]) == (400, "x" * 31)
    take_up(friend, address, "Tom")
    assert scores(friend.page) == [("1", "Tom"), ("1", "Tom")]
    assert friend.get(make_challenge(friend)).one("[name=name]")["value"] == "Tom"


def test_a_class_of_forty_behind_one_address_uses_one_link(make_app):
    app = make_app(RATELIMIT_ENABLED=True)
    teacher = Visitor(app)
    address = make_challenge(teacher)
    for number in range(40):
        take_up(Visitor(app), address, f"Pupil {number}", hands=10 if number < 2 else 0)
    take_up(teacher, address)
    assert len(scores(teacher.page)) == 3
    assert "and 28 more" in teacher.page.text("#scores + .note")


@on_both_databases
def test_a_full_one_turns_away_only_newcomers(app, visitor, monkeypatch):
    monkeypatch.setattr(friends, "MOST_PLAYERS", 2)
    address, late = make_challenge(visitor), Visitor(app)
    take_up(Visitor(app), address, hands=0)
    take_up(late, address, hands=0)
    assert (late.page.status, "is full" in late.page.alert) == (409, True)
    assert len(take_up(visitor, address)) == 10


@on_both_databases
def test_racing_moves_count_once(visitor):
    take_up(visitor, make_challenge(visitor), hands=0)
    page = visitor.page
    forms = [page.form("#moves", move=move) for move in page.legal * 2]
    at_once([partial(visitor.another_tab().request, "POST", *form) for form in forms])
    step = int(page.one("[name=step]")["value"])
    assert visitor.get(forms[0][0]).one("[name=step]")["value"] == str(step + 1)


@pytest.mark.parametrize(
    ("limit", "allowed"), [("CHALLENGES", 303), ("CHALLENGES_FROM_ADDRESS", 429)]
)
def test_making_them_is_limited(make_app, monkeypatch, wait, sql, limit, allowed):
    monkeypatch.setattr(limits, limit, replace(getattr(limits, limit), most=2))
    app = make_app(RATELIMIT_ENABLED=True)
    maker, other = Visitor(app), Visitor(app)
    form = maker.get("/daily").form("#challenge")
    [address] = {maker.request("POST", *form)[1]["Location"] for _ in range(3)}
    make_challenge(maker)
    maker.get("/daily")
    page = maker.submit("#challenge")
    assert (page.status, "Too many new challenges" in page.alert) == (429, True)
    assert len(sql("SELECT 1 FROM challenges")) == 2
    assert other.request("POST", *other.get("/daily").form("#challenge"))[0] == allowed
    assert len(take_up(maker, address, hands=1)) == 1
    wait(hours=1)
    assert make_challenge(maker) != address


@on_both_databases
def test_unplayed_and_old_ones_are_swept_but_no_daily_ten(app, visitor, sql, wait):
    def left():
        sweep(app)
        assert len(sql("SELECT 1 FROM activities")) == len(sql("SELECT 1 FROM attempts"))
        return [len(sql(f"SELECT 1 FROM {table}")) for table in ("challenges", "attempts")]

    unplayed, played = make_challenge(visitor), make_challenge(visitor)
    play_daily(visitor)
    wait(days=6)
    take_up(visitor, played, hands=1)
    assert left() == [3, 3]
    wait(days=1)
    assert (visitor.get(unplayed).status, left()) == (404, [2, 2])
    wait(days=88)
    open_form = visitor.get(played).form("#moves", move="stand")
    assert left() == [2, 2]
    wait(days=1)
    assert (left(), visitor.post(*open_form).status) == ([1, 1], 404)


@on_both_databases
def test_deleting_the_maker_removes_their_results_and_keeps_the_link(app, visitor, sql):
    address, friend = make_challenge(visitor), Visitor(app)
    for player, name in ((visitor, "Ada"), (friend, "Bo")):
        take_up(player, address, name)
        play_daily(player)
    visitor.get("/profile")
    visitor.submit("#delete-account", confirm="yes")
    assert scores(friend.get(address)) == [("1", "Bo")]
    assert "first to finish" in friend.get("/daily").text("#others")
    assert "Ada" not in str(sql("SELECT * FROM activities") + sql("SELECT * FROM challenges"))


def test_the_maker_can_see_the_scores_by_giving_up_their_try(app, visitor):
    address = make_challenge(visitor)
    page = visitor.get(address)
    start, forfeit = page.form("#start"), page.form("#forfeit")
    assert page.one("#link .qr svg") and not page.one("#scores")
    pupil = Visitor(app)
    assert not pupil.get(address).one("#forfeit")
    assert pupil.submit("#start", forfeit="1").status == 403
    take_up(pupil, address, "Pupil")
    assert pupil.page.one("#link .qr svg")
    for _ in range(2):
        assert visitor.post(*forfeit).text("#scores bdi") == "Pupil"
    refused = visitor.post(*start)
    assert refused.status == 409 and "gave up" in refused.alert and not refused.one("#moves")
    assert pupil.get(address).text("#scores bdi") == "Pupil"


def test_a_maker_who_has_begun_cannot_look_at_the_scores(visitor):
    address = make_challenge(visitor)
    forfeit = visitor.get(address).form("#forfeit")
    visitor.submit("#start")
    page = visitor.post(*forfeit)
    assert page.status == 409 and not page.one("#scores")
