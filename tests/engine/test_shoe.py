import hmac
import json
from dataclasses import replace

import pytest

from tests.support import TESTS
from tests.support.games import after_move, boldly
from webapp.engine.cards import DECK, Deck, read_cards, write_cards
from webapp.engine.errors import BadInput
from webapp.engine.game import Game, new_game
from webapp.engine.legal import legal_moves
from webapp.engine.round import Move
from webapp.engine.seating import Seating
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


@pytest.mark.parametrize(
    ("table", "fewest"),
    [
        *[("1D", 26), ("2D", 26), ("3D", 39), ("6D", 78), ("8D", 104)],
        *[("6D PEN50", 156), ("6D PEN80", 63), ("8D PEN90", 42), ("2D PEN90", 26), ("6D CSM", 312)],
    ],
)
def test_the_cut_card_lies_at_the_penetration_and_before_the_last_26_cards(table, fewest):
    rules = find_table(table).rules
    assert not Shoe(rules.decks, SECRET, dealt=52 * rules.decks - fewest).is_cut(rules)
    assert Shoe(rules.decks, SECRET, dealt=52 * rules.decks - fewest + 1).is_cut(rules)


@pytest.mark.parametrize(
    ("table", "boxes", "neighbours"), [("1D", 2, 0), ("2D", 3, 2), ("3D", 3, 4)]
)
def test_the_fullest_table_does_not_run_out_of_the_smallest_cards(table, boxes, neighbours):
    table, seating = find_table(f"{table} RSA HSA"), Seating(boxes, neighbours)
    order = sorted(range(52 * table.rules.decks), key=lambda number: DECK[number % 52].points)
    game = Game(table, Shoe(table.rules.decks, SECRET, "", tuple(order)))
    change = game.deal(seating.seats(100), SECRET, strategy=boldly)
    while change.game.in_round:
        legal = legal_moves(change.game.round)
        move = next(m for m in (Move.DECLINE, Move.SPLIT, Move.HIT) if m in legal)
        change = after_move(change.game, move)
    assert change.finished.drawn == faces(order)[: len(change.finished.drawn)]
    assert max(card.points for card in change.finished.drawn) <= 4


def test_stacking_more_cards_than_the_shoe_holds_names_the_card():
    with pytest.raises(BadInput, match="AS"):
        Shoe(1, SECRET).shuffled(stacked=read_cards("AS AS"))


def test_a_shoe_that_runs_out_goes_on_with_its_earlier_rounds_in_pass_1_order():
    left = read_cards(
        "2C 7C 2D 7D 2H 2S AC AD AH AS 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S"
    )
    earlier = [number for number, card in enumerate(DECK) if card not in left]
    shoe = Shoe(1, SECRET, "ab", (*earlier, *map(DECK.index, left)), dealt=26)
    change = Game(find_table("1D"), shoe).deal(Seating().seats(100), SECRET)
    counts = []
    while (game := change.game).in_round:
        counts.append((len(game.round.drawn), view_game(game).remaining))
        move = Move.SPLIT if Move.SPLIT in legal_moves(game.round) else Move.HIT
        change = after_move(game, move)

    drawn = change.finished.drawn
    earlier.sort(key=lambda i: hmac.digest(SECRET, f"v1:6162:1:{i}".encode(), "sha256"))
    assert len(drawn) > 26
    assert drawn == left + faces(earlier)[: len(drawn) - 26]
    assert all(remaining == (26 if out <= 26 else 52) - out for out, remaining in counts)
    assert change.retired.secret == SECRET
    assert view_game(change.game).remaining == 52


def test_a_deck_that_lacks_cards_is_shuffled_as_a_whole_one_with_those_left_out():
    table = find_table("strip")
    rules = replace(table.rules, deck=Deck(card for card in DECK if card.rank != "10"))
    shoe = new_game(replace(table, rules=rules), SECRET).shoe.shuffled("ab")
    whole = Shoe(6, SECRET).shuffled("ab")
    assert list(shoe.order) == [n for n in whole.order if DECK[n % 52].rank != "10"]
    assert shoe.size == rules.shoe_size == sum(rules.shoe_counts) == 288
