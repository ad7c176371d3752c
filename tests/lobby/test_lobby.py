import pytest

from webapp.engine.tables import TABLES


def test_every_named_table_can_be_sat_at(visitor):
    names = [button["value"] for button in visitor.get("/").all("#tables button")]
    assert names == list(TABLES)
    for name in names:
        visitor.get("/")
        assert visitor.submit("#tables", table=name).text("h1") == TABLES[name].title


def test_the_menus_make_a_table(visitor):
    tokens = [option["value"] for option in visitor.get("/").all("[name=rule] [selected]")]
    page = visitor.submit("#sit", rule=["3D", *tokens[1:]], neighbours="2")
    assert (page.remaining, len(page.all(".neighbours .spot"))) == (156, 2)
    assert "3D S17 DAS LS" in visitor.get("/rules").text()


def test_bad_rules_are_named_and_kept(visitor, sql):
    page = visitor.sit("2D <i>H18")
    assert (page.status, page.one("#sit [name=table]")["value"]) == (400, "2D <i>H18")
    assert "“<i>H18”" in page.alert
    assert not sql("SELECT id FROM players")


def test_changing_table_is_refused_in_a_round_and_retires_the_shoe_after_it(visitor, sql):
    before = visitor.deal("10S 9H 6D 8C")
    assert "Finish the round" in visitor.sit("downtown").alert
    assert visitor.sit("strip").table == before.table
    visitor.play("stand")
    after = visitor.sit("downtown")
    assert (after.remaining, after.chips, after.one("#outcome")) == (104, "990.00", None)
    assert after.commitment != before.commitment
    assert sql("SELECT cards FROM shoes") == [("10S 9H 6D 8C",)]


@pytest.mark.parametrize(
    ("table", "says", "never_says"),
    [
        ("strip", ["3 to 2", "stands on every 17", "Surrender", "peeks"], ["hits a soft"]),
        ("single", ["hits a soft 17", "but not after a split", "52 cards"], ["Surrender"]),
        ("european", ["no second card", "hard 9 to 11", "up to 2 hands"], ["peeks"]),
        ("six-five", ["6 to 5", "fewer than 104"], ["3 to 2"]),
        ("simple", ["even at 21", "freshly shuffled"], ["Double", "Split", "Insurance"]),
        ("classroom", ["face up", "Every ace counts 11"], ["pays", "Chips"]),
    ],
)
def test_the_rules_page_is_true_for_the_table(visitor, table, says, never_says):
    visitor.sit(table)
    page = visitor.get("/rules")
    assert [phrase for phrase in says + never_says if phrase in page.text()] == says
    assert page.all("main img[data-card]")


def test_one_deck_shows_the_penetration_that_is_dealt_and_does_not_pass_it_on(visitor):
    assert "50% penetration" in visitor.sit("single").text(".about")
    page = visitor.get("/")
    assert page.text("[name=rule] [value=''][selected]") == "Usual: 75%, or 50% at 1 deck"
    tokens = [option["value"] for option in page.all("[name=rule] [selected]")]
    assert "penetration" not in visitor.submit("#sit", rule=["6D", *tokens[1:]]).text(".about")
    depths = visitor.get("/planner?table=single&plays=0").text("[name=shuffle] option")
    assert depths == "As at the table: after 50% After 50% Every round"
