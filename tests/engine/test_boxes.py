"""Rounds with several boxes."""

import json

import pytest

from tests.support import each_case
from webapp.analysis.position import position_at
from webapp.analysis.strategy.charts import chart_move
from webapp.engine.cards import read_cards
from webapp.engine.errors import BadInput
from webapp.engine.game import Game
from webapp.engine.legal import legal_moves
from webapp.engine.money import CHIP, exact
from webapp.engine.play import deal, play
from webapp.engine.record import read_round, write_round
from webapp.engine.round import Move, Owner, Phase
from webapp.engine.shoe import Shoe
from webapp.engine.tables import find_table
from webapp.engine.view import view_game

STRIP = find_table("strip")


def totals(round, owner):
    boxes = [box for box in round.boxes if box.owner is owner]
    return " ".join(str(hand.total) for box in boxes for hand in box.hands)


@each_case("boxes.csv")
def test_round(case):
    table, cards, moves = (
        find_table(case["table"]),
        read_cards(case["cards"]),
        case["moves"].split(),
    )
    owners = [Owner.NEIGHBOUR] * int(case["neighbours"]) + [Owner.PLAYER] * int(case["boxes"])
    round = deal(table, int(case["bet"]) * CHIP, cards, 1000 * CHIP, owners)
    while not round.is_over:
        assert read_round(json.loads(json.dumps(write_round(round)))) == round
        position = position_at(view_game(Game(table, Shoe(table.rules.decks, b""), round)))
        is_own = round.box.owner is Owner.PLAYER
        round = play(round, Move(moves.pop(0)) if is_own else chart_move(position))
    assert (round.drawn, moves) == (cards, [])
    assert totals(round, Owner.PLAYER) == case["player_totals"]
    assert totals(round, Owner.NEIGHBOUR) == case["neighbour_totals"]
    assert str(round.dealer.total) == case["dealer_total"]
    assert (round.result, exact(round.net)) == (case["result"], case["net"])


def test_the_players_boxes_share_one_budget():
    def two_boxes(budget):
        cards = read_cards("5S 6S AH 6D 5D 9C")
        return deal(STRIP, 10 * CHIP, cards, budget * CHIP, [Owner.PLAYER] * 2)

    with pytest.raises(BadInput):
        two_boxes(19)
    round = play(two_boxes(29), Move.INSURE)
    assert (round.phase, Move.DOUBLE in legal_moves(round)) == (Phase.PLAY, False)
    assert play(two_boxes(30), Move.INSURE).phase is Phase.INSURANCE
