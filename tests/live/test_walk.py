"""Many careless players, with repeats, time-outs and servers that die in mid-request.

The books are kept here from the cards and stakes of each finished round, apart from the purses.
"""

import random
import re
from collections import Counter

import pytest

from tests.support import on_both_databases
from tests.support.live import Friend, host, listening, version
from tests.support.visitor import Visitor
from webapp.analysis.matches.rivals import RIVALS
from webapp.casino.live import flow, running, store
from webapp.casino.store.database import Transaction
from webapp.engine.money import CHIP, REFILL, STARTING_CHIPS


class Killed(BaseException):
    pass


class Books:
    def __init__(self, app, code):
        self.database, self.code = app.extensions["database"], code
        self.nets, self.paid_rounds, self.seen = Counter(), set(), (-1, 0)

    def audit(self):
        with self.database.transaction() as db:
            live = store.find(db, self.code)
        assert live.version >= self.seen[0]
        round, number = live.game.round, (live.matches - (live.stage == "over"), live.played)
        if number[0] != self.seen[1]:
            self.nets.clear()
        self.seen = live.version, number[0]
        dealt = [member for member in live.members if member.position is not None]
        if round and round.is_over and number not in self.paid_rounds:
            self.paid_rounds.add(number)
            self.nets.update(
                {each.player or each.rival: round.part(each.position).net for each in dealt}
            )
        everyone = (*live.members, *live.former)
        # A rival that has lost its seat comes back with fresh chips.
        for id in RIVALS.keys() - {each.rival for each in everyone}:
            del self.nets[id]
        assert len({each.player or each.rival for each in everyone}) == len(everyone)
        for member in everyone:
            in_play = member in dealt and not round.is_over
            due = (
                STARTING_CHIPS
                + member.purse.refills * REFILL
                + self.nets[member.player or member.rival]
            )
            assert member.purse.chips == due - (
                round.part(member.position).staked if in_play else 0
            )
            assert 0 <= member.bet <= member.purse.chips and member.bet % CHIP == 0
        assert live.stage != "playing" or not live.in_turn.is_away
        return live


@pytest.mark.slow
@on_both_databases
@pytest.mark.parametrize(("rounds", "table"), [(0, "downtown"), (10, "strip")])
def test_every_seats_chips_reconcile(app, wait, monkeypatch, rounds, table):
    chance, shoes = random.Random(rounds), random.Random(rounds)
    for module in (flow, running):
        monkeypatch.setattr(module, "new_secret", lambda: shoes.randbytes(32))
    wait(seconds=0)
    first = host(Visitor(app), rounds=rounds, table=table)
    people = [first, *(Friend(Visitor(app), first.path) for _ in range(6))]
    books, sent, commit = Books(app, first.path[-6:]), [], Transaction.commit

    def die(db):
        if db.is_writing and chance.random() < 0.5:
            commit(db)
        raise Killed

    def choose(page):
        weights = {"moves": 60, "bet": 60, "start": 5, "rematch": 40, "join": 12, "leave": 1}
        forms = [id for id in re.findall(r'<form id="(.+?)"', page.html) if id != "sound"]
        if not forms:
            return None
        [id] = chance.choices(forms, [weights.get(each, 1) for each in forms])
        fields = {"bet": chance.choice(["10", "35", "200", "all"])} if id == "bet" else {}
        if buttons := page.narrowed_to(f"#{id}").select("button[name]:enabled"):
            button = chance.choice(buttons)
            fields[button["name"]] = button["value"]
        return page.form(f"#{id}", **fields)

    live = books.audit()
    for _ in range(330):
        awaited = {member.player for member in live.awaited or live.present}
        keen = [each for each in people if getattr(each, "id", None) in awaited]
        friend = chance.choice(keen if keen and chance.random() < 0.7 else people)
        page, luck = friend.look(), chance.random()
        live = books.audit()
        assert version(page) == live.version
        if seat := re.search(r'<div class="seat [^>]*data-seat="(\d)"[^>]* data-you', page.html):
            friend.id = next(m.player for m in live.members if m.seat == int(seat[1]))
        if live.stage == "playing":
            with listening(friend) as stream:
                for shown in (page, next(stream)[1]):
                    faces = re.findall(r'data-card="(\w+)"', shown.html)
                    assert len(faces) == len(live.game.round.drawn) and faces.count("hidden") == 1
        if luck < 0.06:
            wait(seconds=40)
        elif luck < 0.16 and sent:
            who, form = chance.choice(sent[-6:])
            assert who.request("POST", *form)[0] < 500
        elif form := choose(page):
            sent.append((friend.who, form))
            if luck > 0.92:
                with monkeypatch.context() as dying, pytest.raises(Killed):
                    dying.setattr(Transaction, "commit", die)
                    friend.who.request("POST", *form)
                    raise Killed
                books.audit()
            assert friend.who.request("POST", *form)[0] < 500
        live = books.audit()
    assert len(books.paid_rounds) >= 12
    assert live.matches or not rounds
