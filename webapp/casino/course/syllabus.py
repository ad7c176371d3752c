"""The course's lessons, and the hands that each deals. Their words are in templates/course."""

import random
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain, permutations, zip_longest

from webapp.analysis.strategy.cells import INSURANCE, can_be_drawn
from webapp.analysis.strategy.maxim import Family, Maxim
from webapp.analysis.strategy.pitfalls import Pitfall, one_for_each_rule
from webapp.chance import new_secret
from webapp.engine.cards import DECK, Cards, read_cards, write_cards
from webapp.engine.hands import Hand
from webapp.engine.round import Move
from webapp.engine.shoe import Shoe
from webapp.engine.shorthand import write_shorthand
from webapp.engine.tables import DEFAULT_TABLE, Table, find_table
from webapp.moves.prepared import Prepared
from webapp.moves.questions import any_hand_of

_BASIC = (Move.HIT, Move.STAND)
EVERY_MOVE = (*_BASIC, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)


@dataclass(frozen=True)
class Lesson:
    slug: str
    title: str
    # The moves that have been taught by its end. It offers no others.
    moves: tuple[Move, ...]
    families: tuple[Family, ...] = ()
    # How many hands it deals for its families' rules.
    hands: int = 0
    # For the lesson on another game: a table that deals it.
    game: str = ""

    def maxims(self, prepared: Prepared) -> list[Maxim]:
        return prepared.maxims.of(*self.families)


LESSONS = {
    lesson.slug: lesson
    for lesson in (
        Lesson("goal", "The goal and the cards", _BASIC),
        Lesson("hit-or-stand", "Hit or stand", _BASIC, (Family.HARD,), 8),
        Lesson("soft-hands", "Soft hands", _BASIC, (Family.SOFT,), 5),
        Lesson("doubling", "Doubling", EVERY_MOVE[:3], (Family.DOUBLE,), 10),
        Lesson("splitting", "Splitting", EVERY_MOVE[:4], (Family.PAIRS,), 9),
        Lesson(
            "surrender-and-insurance",
            "Surrender and insurance",
            (*EVERY_MOVE, Move.INSURE, Move.DECLINE),
            (Family.SURRENDER, Family.INSURANCE),
            4,
        ),
        Lesson("choosing-a-table", "Choosing a table", EVERY_MOVE),
        Lesson("at-the-casino", "At the casino", EVERY_MOVE),
    )
}
# The first lesson's hands: the player's cards, the upcard, the dealer's second, and the hits.
_FIRST_HANDS = (
    ("KS QD", "7H", "10C", ""),
    ("5D 3C", "6S", "JH", "KD 9C"),
    ("AH 3S", "8D", "KC", "5C"),
    ("AS JH", "9D", "7C", ""),
)


@dataclass(frozen=True, slots=True)
class Deal:
    """One hand of a lesson. These field names are a stored format."""

    rules: str
    # Every card that the round could need, in order.
    cards: str
    # The moves that lead up to the hand in question. They are made for the player.
    opening: tuple[Move, ...] = ()


def lessons_at(prepared: Prepared) -> list[Lesson]:
    """The table's lessons. One without doubles, say, has no lesson on them."""
    return [each for each in LESSONS.values() if not each.families or each.maxims(prepared)]


def deals_for(lesson: Lesson, prepared: Prepared) -> list[Deal]:
    table = prepared.table
    if lesson.slug == "goal":
        return [_fixed(table, *hand) for hand in _FIRST_HANDS]
    if lesson.slug == "choosing-a-table":
        pays = (Fraction(3, 2), Fraction(6, 5))
        return [_fixed(_paying(table, odds), *_FIRST_HANDS[-1]) for odds in pays]
    is_on_signals = lesson.slug == "at-the-casino"
    topics = _one_of_each_move(prepared) if is_on_signals else _topics(lesson, prepared)
    return [deal_for(table, topic) for topic in random.sample(topics, len(topics))]


def _topics(lesson: Lesson, prepared: Prepared) -> list[str]:
    """Each rule's weightiest hands in turn, so that both sides of its edges are seen."""
    sides: dict[tuple[Maxim, Move], list[Pitfall]] = {}
    maxims, pitfalls = lesson.maxims(prepared), prepared.pitfalls.values()
    for pitfall in sorted(pitfalls, key=lambda each: (not each.is_edge, -each.weight)):
        if pitfall.maxim in maxims and pitfall.answer in lesson.moves and pitfall.weight:
            sides.setdefault((pitfall.maxim, pitfall.answer), []).append(pitfall)
    in_turn = list(filter(None, chain(*zip_longest(*sides.values()))))
    # Every rule gets a hand before any gets a second.
    first = one_for_each_rule(in_turn)
    topics = list(dict.fromkeys(pitfall.cell.id for pitfall in (*first, *in_turn)))
    insurance = [INSURANCE for maxim in maxims if maxim.family is Family.INSURANCE]
    return topics[: max(lesson.hands, len(first))] + insurance * (1 if topics else 2)


def _one_of_each_move(prepared: Prepared) -> list[str]:
    by_weight = sorted(prepared.pitfalls.values(), key=lambda pitfall: pitfall.weight)
    return list({pitfall.answer: pitfall.cell.id for pitfall in by_weight}.values())


def _paying(table: Table, odds: Fraction) -> Table:
    rules = (table if table.shorthand else DEFAULT_TABLE).rules
    return find_table(str(write_shorthand(replace(rules, natural_pays=odds))))


def _fixed(table: Table, hand: str, upcard: str, second: str, hits: str) -> Deal:
    one, two = hand.split()
    first_hit, *others = hits.split() or [""]
    order = (second, first_hit) if table.rules.hole_card.is_dealt else (first_hit, second)
    return _deal(table, read_cards(" ".join((one, upcard, two, *order, *others))))


def deal_for(table: Table, topic: str) -> Deal:
    """A round that comes to a hand of this topic, with no dealer's blackjack to end it at once."""
    question = any_hand_of(table, topic)
    [upcard], hand = read_cards(question.upcard), question.hand
    (one, two, *drawn), opening = _way_to(hand)
    holes = [card for card in table.rules.deck if not Hand((upcard, card)).is_natural]
    hole = random.choice([card for card in holes if card not in (one, two, upcard, *drawn)])
    top = (hole, *drawn) if table.rules.hole_card.is_dealt else (*drawn, hole)
    return replace(_deal(table, (one, upcard, two, *top)), opening=opening)


def _way_to(hand: Hand) -> tuple[Cards, tuple[Move, ...]]:
    """The player's cards in the order dealt, and the moves that make this hand of them."""
    first, *others = cards = next(filter(can_be_drawn, permutations(hand.cards)))
    hits = (Move.HIT,) * (len(hand.cards) - 2)
    if hand.is_doubled:
        return hand.cards, (Move.DOUBLE,)
    if hand.is_free:
        # It is the second of a pair. The first, in another suit, gets a picture card and stands.
        spare = [card for card in DECK if card not in hand.cards]
        partner = next(card for card in spare if card.rank == first.rank)
        picture = next(card for card in spare if card.rank == "Q")
        return (partner, first, picture, *others), (Move.SPLIT, Move.STAND, *hits)
    return cards, hits


def _deal(table: Table, top: Cards) -> Deal:
    shoe = Shoe.of(table.rules, new_secret()).shuffled(stacked=top)
    return Deal(table.code, write_cards(shoe.upcoming()))
