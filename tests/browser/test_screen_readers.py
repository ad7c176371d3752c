"""What a screen reader hears, and where the focus may go."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_felt import FULL_TABLE
from tests.support import live
from tests.support.visitor import Visitor


def heard_after(tab, act):
    tab.evaluate("document.getElementById('announcer').replaceChildren()")
    act()
    expect(tab.locator("#announcer")).not_to_be_empty()
    return tab.locator("#announcer").text_content()


def press(tab, key):
    # Another key comes between, so that no press is taken for the second of a double one.
    tab.keyboard.press("Shift")
    return heard_after(tab, lambda: tab.keyboard.press(key))


def test_each_move_says_what_changed_first(app, open_tab):
    app.config["STACKED_CARDS"] = "10S 9H 3D 7C 3S 2D"
    tab = open_tab("/table")
    assert press(tab, "Enter") == (
        "Ten of spades, three of diamonds, 13. Dealer shows nine of hearts."
    )
    assert press(tab, "h") == "Three of spades, 16. Hitting was right."
    assert press(tab, "a").startswith("Hit.")
    assert press(tab, "s").startswith(
        "Dealer: seven of clubs, two of diamonds, 18. Dealer wins −10."
    )


def test_a_full_table_takes_thirty_words_at_most_and_the_rest_comes_on_request(
    app, visitor, open_tab
):
    visitor.sit("strip", neighbours=4)
    visitor.submit("#settings", boxes=3)
    app.config["STACKED_CARDS"] = FULL_TABLE
    tab = open_tab("/table", visitor=visitor)
    dealt = press(tab, "Enter")
    assert dealt == (
        "Box 2: ace of spades, king of spades, 21. "
        "Box 1: eight of spades, three of hearts, 11. Dealer shows six of clubs."
    )
    everything = press(tab, "t")
    assert everything.startswith("Box 1: eight of spades") and "Computer 4: " in everything
    doubled, ended = press(tab, "d"), press(tab, "s")
    assert doubled.startswith("Five of hearts, 16. Box 3: ")
    assert tab.locator("#outcome .headline").inner_text() in ended
    assert max(len(words.split()) for words in (doubled, ended)) <= 30 < len(everything.split())


def test_a_drill_says_its_verdict_and_then_the_next_hand(visitor, open_tab):
    visitor.get("/drills")
    visitor.submit("#drill", kind="all")
    heard = press(open_tab("/drills/strategy", visitor=visitor), "s")
    assert heard.startswith("Last hand. Right: stand with hard 16 against 6.")
    assert "Dealer shows" in heard and len(heard.split()) <= 30


def test_a_live_table_says_another_player_s_card_and_your_turn(app, open_tab):
    ann, bob = live.gather(app, cards="10S 10H 9C 2D 9D 7H 5S", clock=0)
    ann.bet(), bob.bet()
    tab = open_tab(bob.path, visitor=bob.who)
    expect(tab.locator("main[data-streaming]")).to_be_visible()
    assert heard_after(tab, lambda: ann.play("hit")) == "Ann: five of spades, 17."
    assert heard_after(tab, lambda: ann.play("stand")) == (
        "Bob: ten of hearts, nine of diamonds, 19. Dealer shows nine of clubs. Your turn."
    )


def test_a_host_hears_a_friend_sit_down_and_everyone_hears_the_match_end(app, open_tab):
    app.config["STACKED_CARDS"] = "10S 10H 9C KD 7D 9S " * 6 + "JS JH 8C QD 7C KS " * 4
    ann = live.host(Visitor(app), rounds=10, clock=0)
    tab = open_tab(ann.path, visitor=ann.who)
    expect(tab.locator("main[data-streaming]")).to_be_visible()
    friends = [ann]
    joined = heard_after(tab, lambda: friends.append(live.join(Visitor(app), ann.path, "Bob")))
    assert "At the table: Bob." in joined and "Start when everyone is in." in joined
    ann.submit("#start")
    for _ in range(10):
        live.play_a_round(friends, bets=[10, 10])
    expect(tab.locator("#announcer")).to_contain_text("You win the match!")


def test_a_sheet_makes_way_for_your_turn(app, open_tab):
    ann, bob = live.gather(app, cards="10S 10H 9C 2D 9D 7H", clock=0)
    ann.bet(), bob.bet()
    tab = open_tab(bob.path, visitor=bob.who)
    tab.click(".settings summary")
    tab.fill("[name=rename]", "Rob")
    tab.click("#rename button")
    expect(tab.locator("[data-you] .plate")).to_have_text("Rob")
    tab.click(".settings summary")
    expect(tab.get_by_role("dialog")).to_be_visible()
    ann.play("stand")
    expect(tab.get_by_role("dialog")).to_be_hidden()
    expect(tab.locator("[inert]")).to_have_count(0)


@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
@pytest.mark.parametrize("is_live", [False, True], ids=["alone", "live"])
def test_the_focus_stays_inside_an_open_sheet(app, open_tab, is_live, key):
    [ann] = live.gather(app, "Ann")
    tab = open_tab(ann.path if is_live else "/table", visitor=ann.who)
    tab.click(".settings summary")
    expect(tab.locator(".felt")).to_have_attribute("inert", "")
    for _ in range(25):
        tab.keyboard.press(key)
        expect(tab.locator(".settings :focus")).to_have_count(1)
    tab.keyboard.press("Escape")
    expect(tab.locator(".settings summary")).to_be_focused()
    expect(tab.locator("[inert]")).to_have_count(0)
