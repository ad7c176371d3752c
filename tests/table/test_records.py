"""The leaderboard, the history and the fairness check."""

import csv
import hashlib
import io
import shlex
from dataclasses import replace

import pytest
from click.testing import CliRunner

from scripts.bench.bots import connected, copy_first_round
from tests.support import on_both_databases
from tests.support.visitor import Visitor
from webapp.casino.people import rankings
from webapp.casino.people.progress import Totals
from webapp.casino.store.schema import rounds
from webapp.cli import main
from webapp.engine import play
from webapp.engine.cards import write_cards
from webapp.engine.shoe import Shoe, faces

WIN, LOSS = "AS 9H KD 8C", "9S KH 9D AC"


@on_both_databases
def test_the_leaderboard_is_paged_and_always_shows_your_position(app, api, visitor):
    for _ in range(26):
        Visitor(app).deal(WIN)
    Visitor(app).sit("strip")
    api.new_game(WIN, "Finished")
    api.new_game(name="Unfinished")
    visitor.deal(LOSS)
    first = visitor.get("/leaderboard")
    assert (len(first.all("tbody tr")), first.one(".me")) == (25, None)
    assert "number 27" in first.text("#my-position")
    assert first.one("#my-position a")["href"] == "/leaderboard?kind=site&page=2#me"
    second = visitor.get(first.one("[rel=next]")["href"])
    assert [row.td.text for row in second.all("tbody tr")] == ["26", "27"]
    assert (second.text(".me td:first-child"), second.one("[rel=next]")) == ("27", None)
    assert visitor.get("/leaderboard?kind=api").text("tbody th") == "Finished"


@on_both_databases
def test_tied_players_each_see_the_position_of_their_own_row(app):
    visitors = [Visitor(app) for _ in range(4)]
    for visitor in visitors:
        visitor.deal(WIN)
    for visitor in visitors:
        page = visitor.get("/leaderboard")
        assert f"number {page.text('.me td:first-child')}," in page.text("#my-position")


@pytest.mark.parametrize(("crowd", "later"), [(3, "number 4"), (2, "number 3")])
def test_only_a_position_behind_a_crowd_may_lag(app, visitor, monkeypatch, crowd, later):
    monkeypatch.setattr(rankings, "CROWD", crowd)
    Visitor(app).deal(WIN)
    Visitor(app).deal(WIN)
    visitor.deal(LOSS)
    assert "number 3" in visitor.get("/leaderboard").text("#my-position")
    Visitor(app).deal(WIN)
    assert later in visitor.get("/leaderboard").text("#my-position")


@on_both_databases
@pytest.mark.parametrize("page", ["0", "x", "9" * 30])
def test_any_page_number_is_answered(visitor, page):
    visitor.deal(WIN)
    for path in ("/leaderboard", "/history", "/fair"):
        assert visitor.get(f"{path}?page={page}").status == 200


@on_both_databases
def test_history_is_newest_first_paged_and_private(app, visitor):
    visitor.sit("simple")
    for _ in range(21):
        visitor.deal(WIN)
    visitor.deal("5S 9H 6D 9C 2S", "7")
    visitor.play("hit stand")
    page = visitor.get("/history")
    latest = ".rounds li:first-child"
    assert (page.cards(latest), page.text(f"{latest} b")) == ("9H 9C 5S 6D 2S", "−7")
    assert "hit, stand" in page.text(latest)
    assert len(page.one("polyline")["points"].split()) == 23
    assert len(page.all(".rounds li")) == 20
    assert len(visitor.get(page.one("[rel=next]")["href"]).all(".rounds li")) == 2

    rows = list(csv.DictReader(io.StringIO(visitor.request("GET", "/history.csv")[2])))
    assert [int(row["round"]) for row in rows] == list(range(22, 0, -1))
    assert [rows[0][key] for key in ("moves", "net", "chips_after")] == [
        "hit stand",
        "-7.00",
        "1308.00",
    ]
    stranger = Visitor(app)
    assert "No rounds yet" in stranger.get("/history").text()
    assert len(stranger.request("GET", "/history.csv")[2].splitlines()) == 1


def test_classroom_rounds_leave_no_statistics(visitor, sql):
    visitor.sit("classroom")
    assert visitor.deal(WIN, bet=None).one("#outcome")["data-result"] == "win"
    assert sql("SELECT wins, (SELECT count(*) FROM rounds) FROM players") == [(0, 0)]


@on_both_databases
def test_a_retired_shoe_can_be_checked_offline(visitor):
    entropy = 'Zoë\'s "<b>" $HOME'
    commitment = visitor.get("/table").commitment
    visitor.deal(entropy=entropy)
    hand = visitor.finish().cards(".hand").split()
    assert not visitor.get("/fair").all(".shoe")
    page = visitor.submit("#retire")
    shoe = page.one(".shoe")
    assert (shoe["data-commitment"], shoe["data-entropy"]) == (commitment, entropy)
    assert hashlib.sha256(bytes.fromhex(shoe["data-secret"])).hexdigest() == commitment
    assert "dealt cards match" in page.text(".shoe")
    assert visitor.get("/table").commitment != commitment

    command = shlex.split(page.all(".shoe pre")[-1].text)
    order = CliRunner().invoke(main, command[1:]).stdout.split()
    assert (len(order), order[0:3:2]) == (312, hand)
    command[command.index("--commitment") + 1] = "0" * 64
    assert CliRunner().invoke(main, command[1:]).exit_code == 1


def test_no_secret_is_shown_during_a_round_and_a_stacked_shoe_fails_the_check(visitor):
    visitor.deal("10S 9H 10D 8C")
    visitor.get("/fair")
    page = visitor.submit("#retire")
    assert (page.status, page.all(".shoe")) == (409, [])
    visitor.get("/table")
    visitor.play("stand")
    form = visitor.get("/fair").form("#retire")
    assert "do not match" in visitor.post(*form).text(".shoe")
    assert "is retired" in visitor.post(*form).notice
    assert len(visitor.get("/fair").all(".shoe")) == 1


def deal_in_reverse(upcoming):
    return lambda shoe, hands: upcoming(shoe, hands)[::-1]


def swap_the_first_cards(settle):
    def rigged(round):
        [hand], dealer = round.box.hands, round.dealer
        mine = replace(hand, cards=(dealer.cards[0], *hand.cards[1:]))
        theirs = replace(dealer, cards=(hand.cards[0], *dealer.cards[1:]))
        return settle(replace(round, boxes=(replace(round.box, hands=(mine,)),), dealer=theirs))

    return rigged


@pytest.mark.parametrize(
    ("owner", "name", "rig"),
    [(Shoe, "upcoming", deal_in_reverse), (play, "settle", swap_the_first_cards)],
)
def test_a_rigged_deal_fails_the_check(visitor, monkeypatch, owner, name, rig):
    monkeypatch.setattr(owner, name, rig(getattr(owner, name)))
    visitor.sit("single")
    visitor.deal()
    visitor.finish()
    visitor.sit("strip")
    assert "do not match" in visitor.get("/fair").text(".shoe")


def test_a_swapped_secret_fails_the_check(visitor, sql):
    visitor.deal(WIN)
    visitor.sit("single")
    cards = write_cards(faces(Shoe(6, bytes(32)).shuffled().order[:4]))
    sql("UPDATE shoes SET secret = :secret, cards = :cards", secret="00" * 32, cards=cards)
    assert "do not match" in visitor.get("/fair").text(".shoe")


@on_both_databases
@pytest.mark.parametrize("table", ["1D", "1D ENHC", "simple"])
def test_each_round_links_to_its_shoe_and_honest_shoes_match(visitor, table):
    visitor.sit(table)
    commitments = []
    for _ in range(9):
        commitments.append(visitor.page.commitment)
        visitor.deal()
        while legal := visitor.page.legal:
            visitor.play("split" if "split" in legal else legal[0])
    links = [link["href"] for link in visitor.get("/history").all(".rounds a")][::-1]
    current = visitor.get("/table").commitment
    for link, commitment in zip(links, commitments, strict=True):
        page = visitor.get(link)
        if commitment == current:
            assert ("stays hidden" in page.text(), page.all(".shoe")) == (True, [])
        else:
            assert [shoe["data-commitment"] for shoe in page.all(".shoe")] == [commitment]
            assert "dealt cards match" in page.text(".shoe")
    assert "HMAC-SHA256" in page.text("#method")


@on_both_databases
def test_the_pictures_of_a_long_history_show_its_peak_and_its_trough(visitor, database_url, sql):
    visitor.deal("AS 9H KD 8C")
    with connected(database_url) as db:
        copy_first_round(db, 1000)
        for number, chips in ((333, 2500_00), (334, 1_00)):
            totals = Totals(net=chips - 1000_00)
            change = rounds.update().where(rounds.c.number == number)
            db.write(change, {"chips": chips, "totals": totals})
        db.commit()
    assert visitor.get("/history").text(".plot text[x='-8']") == "0 1,000 2,000 3,000"
    assert visitor.get("/review?span=all").text(".plot text[x='-8']") == "−1,000 0 1,000 2,000"
