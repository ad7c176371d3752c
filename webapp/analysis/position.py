"""A decision, as the player sees it: the hand, the upcard and the cards not yet seen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from webapp.engine.cards import POINTS, RANKS, SUITS, Card, Cards, Deck
from webapp.engine.errors import BadInput
from webapp.engine.hands import Hand, Unit
from webapp.engine.legal import is_done, is_free, legal_moves
from webapp.engine.payouts import BONUS_CARDS, won_at_once
from webapp.engine.round import Move, round_with
from webapp.engine.rules import MOST_HANDS, HoleCard
from webapp.engine.tables import Table
from webapp.engine.view import RoundView, Seen, view_round

# Aces, twos … nines, ten-values.
Counts = tuple[int, ...]
FEWEST_UNSEEN = 20
_BONUS_POINTS = {points for cards in BONUS_CARDS for points in cards}
_PLURALS = (
    "aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "ten-values"
)  # fmt: skip
ONE_BET = Unit()


@dataclass(frozen=True)
class Position:
    table: Table
    hand: Hand
    upcard: Card
    # The hole card is among these.
    unseen: Counts
    legal: tuple[Move, ...]
    # How many hands the box holds, this one included.
    hands: int = 1
    # Whether `unseen` had to include the discards, since the shoe could run out.
    is_approximate: bool = False
    # The moves that only a lack of chips forbids.
    unaffordable: tuple[Move, ...] = ()
    # Of the cards that are known to be out of the shoe, those whose suits bear on a bonus.
    gone: Cards = ()

    @property
    def barred(self) -> tuple[tuple[Move, str], ...]:
        """The moves that the table's rules forbid here, each with the reason."""
        return view_round(round_with(self.table, (self.hand,) * self.hands, self.upcard)).barred


def shoe_less(table: Table, cards: Iterable[Card]) -> Counts:
    counts = table.rules.shoe_counts
    for card in cards:
        counts[POINTS[card.rank] - 1] -= 1
    return tuple(counts)


def position_at(round: RoundView, seen: Seen) -> Position:
    """The decision in front of the seat whose turn it is."""
    table, hand, upcard = round.table, round.hand, round.upcard
    unseen = shoe_less(table, seen.cards)
    is_approximate = seen.has_run_out or _could_run_out(hand, upcard, unseen)
    if is_approximate:
        unseen = shoe_less(table, seen.on_table)
    hands = len(round.box.hands)
    gone = bearing_on_a_bonus(table, hand, seen.on_table if is_approximate else seen.cards)
    return Position(
        table, hand, upcard, unseen, round.legal, hands, is_approximate, round.unaffordable, gone
    )


def bearing_on_a_bonus(table: Table, hand: Hand, cards: Cards) -> Cards:
    """Those of these cards whose suits can matter to the hand."""
    if not table.rules.pays_bonuses or len(hand.cards) > 2:
        return ()
    return tuple([card for card in cards if card.suit and card.points in _BONUS_POINTS])


def set_up(
    table: Table,
    cards: Cards,
    upcard: Card,
    unseen: Sequence[int] | None = None,
    hands: int = 1,
    stake: Unit = ONE_BET,
) -> Position:
    """A position that someone describes, after the peek, or the reason why it cannot arise."""
    if stake.is_free:
        cards, hands = _split_card_first(table, cards), max(hands, 2)
    check_table(table)
    if not 1 <= hands <= table.rules.most_hands:
        raise BadInput(f"This table does not allow {hands} hands.", "hands")
    _check_faces("hand", table, cards)
    _check_faces("upcard", table, (*cards, upcard))
    gone = bearing_on_a_bonus(table, Hand(cards), (*cards, upcard))
    *suited, upcard = _with_suits((*cards, upcard), table.rules.deck)
    hand = Hand(tuple(suited), 0, hands > 1, stake.is_doubled, free=int(stake.is_free))
    if len(cards) < 2:
        raise BadInput("A hand has at least two cards.", "hand")
    _check_free_or_doubled(table, hand)
    legal = legal_moves(round_with(table, (hand,) * hands, upcard))
    _check_supply("hand", table, shoe_less(table, cards))
    if hand.is_bust:
        raise BadInput(f"This hand is bust, with {hand.total}.", "hand")
    if hand.is_natural or (hand.total == 21 and table.rules.stands_at_21):
        raise BadInput("A hand of 21 stands automatically: there is nothing to decide.", "hand")
    if won_at_once(table.rules, hand):
        raise BadInput("This hand is a Charlie, and has won: there is nothing to decide.", "hand")
    if hand.is_split_ace and legal == (Move.STAND,):
        raise BadInput("A split ace gets one card, and stands automatically.", "hand")
    fresh = shoe_less(table, (*cards, upcard))
    _check_supply("upcard", table, fresh)
    if unseen is None:
        unseen = fresh
    else:
        _check_unseen(table, upcard, unseen, fresh)
    if _could_run_out(hand, upcard, unseen):
        return Position(table, hand, upcard, fresh, legal, hands, is_approximate=True, gone=gone)
    return Position(table, hand, upcard, tuple(unseen), legal, hands, gone=gone)


def set_up_after(
    table: Table, cards: Cards, upcard: Card, seen: Cards, hands: int = 1, stake: Unit = ONE_BET
) -> Position:
    """`set_up`, given the other cards seen. Each other split hand holds one card of the pair."""
    if stake.is_free:
        cards, hands = _split_card_first(table, cards), max(hands, 2)
    partners = _partners(cards[0], hands) if cards else ()
    gone = (*cards, upcard, *seen, *partners)
    try:
        position = set_up(table, cards, upcard, shoe_less(table, gone), hands, stake)
    except BadInput as refusal:
        if refusal.field == "unseen":
            refusal.field = "seen" if seen else "hands"
        raise
    _check_faces("seen", table, gone)
    if position.is_approximate:
        return position
    return replace(position, gone=bearing_on_a_bonus(table, position.hand, gone))


def check_table(table: Table) -> Table:
    if not table.is_coached:
        raise BadInput("The classroom tables have no advice and no chart.", "table")
    return table


def check_ordinary(table: Table) -> Table:
    """Refuse a table that the exam and the counter's kit are not for."""
    if check_table(table).twists:
        message = "Counting is for ordinary blackjack. Its plays and bets do not hold in this game."
        raise BadInput(message, "table")
    return table


def _partners(split_card: Card, hands: int) -> Cards:
    """The card of the pair that each of the box's other hands holds. Its suit is not known."""
    rank = "10" if split_card.points == 10 else split_card.rank
    return (Card(rank, ""),) * (min(hands, MOST_HANDS) - 1)


def _split_card_first(table: Table, cards: Cards) -> Cards:
    """A free hand, led by its first card that can be split for free and then be played on."""
    unfit = (10,) if table.rules.hit_split_aces else (1, 10)
    at = next((at for at, card in enumerate(cards) if card.points not in unfit), 0)
    return (*cards[at : at + 1], *cards[:at], *cards[at + 1 :])


def _check_free_or_doubled(table: Table, hand: Hand) -> None:
    pair = Hand(hand.cards[:1] * 2)
    if hand.is_free and not table.rules.free_bets:
        raise BadInput("This table has no free hands.", "free")
    if hand.is_free and not is_free(table.rules, pair, Move.SPLIT):
        raise BadInput("Ten-values are not split for free, so this is no free hand.", "hand")
    if hand.is_doubled and is_done(table.rules, Hand(is_doubled=True)):
        raise BadInput("At this table a doubled hand has no move left to make.", "doubled")
    if hand.is_doubled and len(hand.cards) < 3:
        raise BadInput("A doubled hand has at least three cards, with the one it drew.", "hand")


def _check_supply(field: str, table: Table, left: Sequence[int]) -> None:
    for name, full, count in zip(_PLURALS, table.rules.shoe_counts, left, strict=True):
        if count < 0:
            raise BadInput(f"That takes {full - count} {name}, and the shoe has {full}.", field)


def _check_faces(field: str, table: Table, cards: Cards) -> None:
    """Refuse more of a picture or a card than the shoe holds. A 10 may be any ten-value."""
    decks, of_a_rank = table.rules.decks, len(SUITS) * table.rules.decks
    for rank, count in Counter(card.rank for card in cards if card.rank in "JQK").items():
        if count > of_a_rank:
            name = RANKS[rank].lower()
            raise BadInput(f"That takes {count} {name}s, and the shoe has {of_a_rank}.", field)
    for card, count in Counter(card for card in cards if card.suit).items():
        if card not in table.rules.deck:
            raise BadInput(f"This game’s decks have no {card.rank}s. Use J, Q or K.", field)
        if count > decks:
            name = card.name.lower()
            raise BadInput(f"That takes the {name} {count} times, and the shoe has {decks}.", field)


def _with_suits(cards: Cards, deck: Deck) -> list[Card]:
    """Give each card that was typed without a suit one that is not yet on show.

    The first two get different suits, so that no bonus is taken for granted.
    """
    shown = Counter(cards)
    suited: list[Card] = []
    for at, card in enumerate(cards):
        rank = "K" if card.rank in deck.lacks.split() else card.rank
        beside = {other.suit for other in (*suited, *cards[at:])[:2]} if at < 2 else set()
        in_turn = [Card(rank, suit) for suit in ("SHCD" * 2)[at % 4 :][: len(SUITS)]]
        best = min(in_turn, key=lambda each: (shown[each], each.suit in beside))
        suited.append(card if card.suit else best)
        shown[suited[-1]] += 1
    return suited


def _check_unseen(table: Table, upcard: Card, unseen: Sequence[int], fresh: Counts) -> None:
    _check_supply("unseen", table, unseen)
    _check_supply(
        "unseen", table, [left - count for left, count in zip(fresh, unseen, strict=True)]
    )
    if sum(unseen) < FEWEST_UNSEEN:
        raise BadInput(f"At least {FEWEST_UNSEEN} cards must be unseen.", "unseen")
    hole_for_natural = {1: unseen[9], 10: unseen[0]}.get(upcard.points)
    if hole_for_natural == sum(unseen) and table.rules.hole_card is HoleCard.PEEK:
        raise BadInput("With only those cards unseen, the dealer has blackjack.", "unseen")


def _could_run_out(hand: Hand, upcard: Card, unseen: Sequence[int]) -> bool:
    """Whether this hand and the dealer's could ask for more cards than are unseen."""
    held = sum(card.points for card in hand.cards)
    # A split hand starts from one card, and resplits can take five more like it.
    player = 21 - held // 2 + 5 * (held // 2) if hand.is_pair else 21 - held
    return sum(points * n for points, n in enumerate(unseen, 1)) < player + 17 - upcard.points
