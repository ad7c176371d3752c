"""What the browser tests share."""

import pytest

PASSWORD = "correct horse"
NATURALS = "AS 9H KD 8C " * 5
either_way = pytest.mark.parametrize("javascript", [True, False])


def bet(tab):
    return tab.locator("#bet [name=bet]")


def place(part):
    """Where it lies once its page has loaded. A click returns before the page has its styles."""
    part.wait_for(state="attached")
    part.page.wait_for_load_state()
    return part.bounding_box()


def middle(tab, selector):
    tab.click(selector, trial=True)
    box = place(tab.locator(selector).first)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stop_time(tab):
    """The second tap is then within a double tap of the first, however slow the machine is."""
    tab.context.add_init_script("setTimeout = () => {}")
    tab.evaluate("setTimeout = () => {}; null")
    tab.context.new_cdp_session(tab).send("Animation.setPlaybackRate", {"playbackRate": 0})
