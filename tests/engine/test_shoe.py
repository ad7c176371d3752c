import hmac
import json

import pytest

from tests.support import TESTS
from webapp.engine.cards import DECK, read_cards, write_cards
from webapp.engine.errors import BadInput
from webapp.engine.game import Game
from webapp.engine.legal import legal_moves
from webapp.engine.round import Move
from webapp.engine.shoe import Shoe, faces
from webapp.engine.tables import find_table
from webapp.engine.view import view_game

SECRET = bytes(range(32))


@pytest.mark.parametrize("vector", json.loads((TESTS / "cases/shuffles.json").read_bytes()))
def test_the_shuffle_matches_its_vectors(vector):
    shoe = Shoe(vector["decks"], bytes.fromhex(vector["secret"])).shuffled(vector["entropy"])
    assert shoe.commitment == vector["commitment"]
    assert write_cards(faces(shoe.order[:12])) == vector["first"]
    assert write_cards(faces(shoe.order[-4:])) == vector["last"]


@pytest.mark.parametrize(("decks", "fewest"), [(1, 26), (2, 26), (3, 39), (6, 78), (8, 104)])
def test_a_shoe_is_spent_below_a_quarter_or_26_cards(decks, fewest):
    assert not Shoe(decks, SECRET, dealt=52 * decks - fewest).is_spent
    assert Shoe(decks, SECRET, dealt=52 * decks - fewest + 1).is_spent


def test_stacking_more_cards_than_the_shoe_holds_names_the_card():
    with pytest.raises(BadInput, match="AS"):
        Shoe(1, SECRET).shuffled(stacked=read_cards("AS AS"))


def test_a_shoe_that_runs_out_goes_on_with_its_earlier_rounds_in_pass_1_order():
    left = read_cards(
        "2C 7C 2D 7D 2H 2S AC AD AH AS 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S"
    )
    earlier = [number for number, card in enumerate(DECK) if card not in left]
    shoe = Shoe(1, SECRET, "ab", (*earlier, *map(DECK.index, left)), dealt=26)
    change = Game(find_table("1D"), shoe).deal(100, None, SECRET)
    counts = []
    while (game := change.game).in_round:
        counts.append((len(game.round.drawn), view_game(game).remaining))
        move = Move.SPLIT if Move.SPLIT in legal_moves(game.round) else Move.HIT
        change = game.move(move, bytes(32))

    drawn = change.finished.drawn
    earlier.sort(key=lambda i: hmac.digest(SECRET, f"v1:6162:1:{i}".encode(), "sha256"))
    assert len(drawn) > 26
    assert drawn == left + faces(earlier)[: len(drawn) - 26]
    assert all(remaining == (26 if out <= 26 else 52) - out for out, remaining in counts)
    assert change.retired.secret == SECRET
    assert view_game(change.game).remaining == 52
