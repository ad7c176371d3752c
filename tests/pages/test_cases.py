"""Every row of tests/cases, played through the pages."""

from tests.support import each_case


def start(visitor, case):
    visitor.sit(case["table"])
    visitor.deal(case["cards"], case["bet"] or None)
    return visitor.play(case["moves"])


@each_case("rounds.csv")
def test_round(visitor, case):
    page = start(visitor, case)
    outcome, bankroll = page.one("#outcome"), page.one("#bankroll")
    assert " ".join(hand["data-total"] for hand in page.all(".hand")) == case["player_totals"]
    assert page.one("#dealer")["data-total"] == case["dealer_total"]
    assert (outcome["data-result"], outcome["data-net"]) == (case["result"], case["net"])
    assert (bankroll["data-chips"] if bankroll else "") == case["chips_after"]
    assert sorted(page.cards(":is(#dealer, .hand)").split()) == sorted(case["cards"].split())


@each_case("refused_moves.csv")
def test_refused_move(visitor, case):
    before = start(visitor, case)
    assert before.legal == case["legal"].split()
    refused = visitor.submit("#moves", move=case["refused"])
    assert (refused.status, bool(refused.alert)) == (409, True)
    assert refused.table == visitor.get("/table").table == before.table


@each_case("typed_bets.csv", lambda case: case["bet"])
def test_typed_bet(visitor, case):
    assert visitor.deal("10S 9H 6D 8C", case["typed"]).chips == f"{1000 - int(case['bet'])}.00"


@each_case("typed_bets.csv", lambda case: not case["bet"])
def test_refused_bet(visitor, sql, case):
    page = visitor.deal(bet=case["typed"])
    assert (page.status, bool(page.alert)) == (400, True)
    assert page.one("#bet [name=bet]")["value"] == case["typed"]
    assert (page.chips, page.remaining, sql("SELECT id FROM players")) == ("1000.00", 312, [])
