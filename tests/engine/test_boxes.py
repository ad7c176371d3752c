"""Rounds with several boxes. tests/table plays the rows of cases/boxes.csv."""

import pytest

from webapp.engine.cards import read_cards
from webapp.engine.errors import BadInput
from webapp.engine.legal import legal_moves
from webapp.engine.money import CHIP
from webapp.engine.play import deal, play
from webapp.engine.round import Move, Phase
from webapp.engine.seating import Seating
from webapp.engine.tables import find_table


def test_the_players_boxes_share_one_budget():
    def two_boxes(budget):
        cards = read_cards("5S 6S AH 6D 5D 9C")
        return deal(find_table("strip"), cards, *Seating(2).seats(10 * CHIP, budget * CHIP))

    with pytest.raises(BadInput, match="10 on each of 2 boxes: you have only 19"):
        two_boxes(19)
    round = play(two_boxes(29), Move.INSURE)
    assert (round.phase, Move.DOUBLE in legal_moves(round)) == (Phase.PLAY, False)
    assert play(two_boxes(30), Move.INSURE).phase is Phase.INSURANCE


@pytest.mark.parametrize(
    ("table", "fits"),
    [
        ("strip", (3, 4)),
        ("3D", (3, 4)),
        ("downtown", (3, 2)),
        ("single", (2, 0)),
        ("simple", (1, 0)),
    ],
)
def test_a_table_has_room_for_so_many(table, fits):
    assert Seating(3, 4).fitted_to(find_table(table)) == Seating(*fits)
    with pytest.raises(BadInput):
        Seating(fits[0], fits[1] + 1).check(find_table(table))
