"""A bet of `all` beside a side bet that leaves nothing to bet."""

import pytest

from tests.support import live


@pytest.mark.parametrize(
    ("stake", "boxes", "cause"),
    [
        ("2000", "1", "larger than your bet of 1,000."),
        ("1000", "1", "With the side bet that is 2,000, and you have only 1,000"),
        ("600", "2", "larger than your bet of 500."),
    ],
)
def test_the_refusal_speaks_of_all_the_chips(visitor, stake, boxes, cause):
    visitor.sit("strip")
    page = visitor.deal(bet="all", boxes=boxes, side="pairs", side_stake=stake)
    assert page.status == 400
    assert cause in page.alert
    assert (page.chips, page.remaining) == ("1000.00", 312)


@pytest.mark.parametrize("stake", ["2000", "995"])
def test_at_a_live_table_it_speaks_of_the_largest_bet(app, stake):
    ann, _ = live.gather(app)
    page = ann.submit("#bet", bet="all", side="pairs", side_stake=stake)
    assert (page.status, page.alert) == (400, "A side bet cannot be larger than your bet of 500.")
