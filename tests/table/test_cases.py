"""Every row of tests/cases, played through the pages."""

from urllib.parse import urlencode

from tests.support import each_case
from webapp.analysis.notation import write_ranks
from webapp.engine.cards import Card
from webapp.engine.tables import find_table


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


@each_case("games.csv")
def test_round_of_another_game(visitor, case):
    page = start(visitor, case)
    assert float(page.one("#outcome")["data-net"]) == float(case["net"])
    assert float(page.chips) == 1000 + float(case["net"])
    assert sorted(page.cards(":is(#dealer, .hand)").split()) == sorted(case["cards"].split())
    assert float(
        visitor.get("/history").text(".rounds summary b").replace("−", "-").replace(",", "")
    ) == float(case["net"])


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


@each_case("boxes.csv")
def test_round_with_boxes(visitor, case):
    visitor.sit(case["table"], neighbours=case["neighbours"])
    visitor.deal(case["cards"], case["bet"], boxes=case["boxes"])
    page = visitor.play(case["moves"])
    for hands, totals in ((".hand", "player_totals"), (".neighbour", "neighbour_totals")):
        assert " ".join(hand["data-total"] for hand in page.all(hands)) == case[totals]
    outcome = page.one("#outcome")
    assert page.one("#dealer")["data-total"] == case["dealer_total"]
    assert (outcome["data-result"], outcome["data-net"]) == (case["result"], case["net"])
    assert float(page.chips) == 1000 + float(case["net"])
    on_felt = page.cards(":is(#dealer, .hand, .neighbour)")
    assert sorted(on_felt.split()) == sorted(case["cards"].split())


@each_case("typed_rules.csv", lambda case: not case["table"])
def test_refused_rules(visitor, case):
    page = visitor.sit(case["typed"])
    assert (page.status, page.one("#sit [name=table]")["value"]) == (400, case["typed"])
    assert "conflict" in page.alert or "not supported" in page.alert


def test_typed_rules_are_read_back(visitor):
    page = visitor.sit("Double-deck, dealer hits soft 17, no DAS")
    assert page.notice.startswith("Understood as 2D H17 NDAS: 2 decks.")
    assert not visitor.sit(find_table("strip").title).notice


@each_case("typed_cards.csv")
def test_typed_cards(visitor, case):
    fields = {"hand": "10 2", "upcard": "9", case["field"]: case["typed"]}
    page = visitor.get(f"/calculator?{urlencode(fields)}")
    assert page.status == (200 if case["cards"] else 400)
    if not case["cards"]:
        assert page.one("[aria-invalid]")["name"] == case["field"]
    elif case["field"] == "seen":
        seen = write_ranks([Card(rank, "S") for rank in case["cards"].split()])
        assert page.text("#understood").endswith(f"Also seen: {seen}.")
    else:
        shown = page.cards(f".matchup figure:nth-child({1 if case['field'] == 'hand' else 2})")
        assert [card[:-1] for card in shown.split()] == case["cards"].split()
