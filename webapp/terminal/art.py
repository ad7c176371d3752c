"""Hands as text art."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from webapp.engine.cards import Card
from webapp.engine.hands import Hand, Outcome
from webapp.engine.money import show, signed
from webapp.engine.round import DEALER, Place
from webapp.engine.verdict import outcome_word
from webapp.engine.view import RoundView

# Lines of equal height that belong together, such as a card, or a hand under its caption.
Block = list[Text]

_SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_CARD_WIDTH, _CORNER_WIDTH, _GAP = 7, 3, 3


def draw_round(round: RoundView, width: int) -> Iterator[Text]:
    yield Text.assemble("Dealer: ", (str(round.dealer.total), "bold"))
    yield from _fan(round.cards_at(DEALER), width)
    for place in round.other_places:
        yield _neighbour(round, place)
    if not round.hands:
        return
    row: list[Block] = []
    share = (width + _GAP) // len(round.hands) - _GAP
    for place in round.places:
        block = [_caption(round, place), *_fan(round.cards_at(place), share)]
        if row and _width(_beside([*row, block], _GAP)) > width:
            yield from _beside(row, _GAP)
            row = []
        row.append(block)
    yield from _beside(row, _GAP)


def _neighbour(round: RoundView, place: Place) -> Text:
    hand = round.hand_at(place)
    cards = [(f"{card.rank}{_SUITS[card.suit]} ", "red" * card.is_red) for card in hand.cards]
    note = ", bust" if hand.is_bust else ", surrendered" * (hand.outcome is Outcome.SURRENDER)
    return Text.assemble((f"{round.name_of(place)}: ", "dim"), *cards, f"({hand.total}{note})")


def _caption(round: RoundView, place: Place) -> Text:
    hand, is_one_of_several = round.hand_at(place), len(round.hands) > 1
    in_play = is_one_of_several and place == round.turn and not round.is_over
    name = round.name_of(place).replace("Hand ", "#")
    note = _outcome(round, hand) if is_one_of_several and hand.outcome else _stakes(hand)
    return Text.assemble(
        f"{'>> ' if in_play else ''}{name}: ",
        (hand.shown_total, "bold"),
        f" ({note})",
        style="yellow" if in_play else "",
    )


def _outcome(round: RoundView, hand: Hand) -> str:
    word = outcome_word(round.table.rules, hand)
    return f"{word} {signed(hand.net)}" if round.is_over and hand.net else word


def _stakes(hand: Hand) -> str:
    stakes = {"bet": hand.stake, "free": hand.free}
    return " + ".join(f"{kind} {show(amount)}" for kind, amount in stakes.items() if amount)


def _fan(cards: Sequence[Card | None], width: int) -> Block:
    """Cards side by side, or overlapping where there is no room for that."""
    blocks = [_card(card) for card in cards]
    if len(cards) * (_CARD_WIDTH + 1) - 1 <= width:
        return _beside(blocks, 1)
    corners = [[line[:_CORNER_WIDTH] for line in block] for block in blocks[:-1]]
    return _beside([*corners, blocks[-1]], 0)


def _card(card: Card | None) -> Block:
    if card is None:
        middle, ink = ["░░░░░"] * 3, "blue"
    else:
        suit = _SUITS[card.suit]
        middle = [f"{card.rank + suit:<5}", f"{suit:^5}", f"{card.rank + suit:>5}"]
        ink = "bold red" if card.is_red else "bold"
    sides = [Text.assemble("│", (line, ink), "│") for line in middle]
    return [Text("┌─────┐"), *sides, Text("└─────┘")]


def _beside(blocks: Sequence[Block], gap: int) -> Block:
    padded = [
        [Text.assemble(line, " " * (_width(block) - len(line))) for line in block]
        for block in blocks[:-1]
    ]
    return [Text(" " * gap).join(lines) for lines in zip(*padded, blocks[-1], strict=True)]


def _width(block: Block) -> int:
    return max(map(len, block))
