"""One hand on the felt, with everything that its picture shows worked out."""

from functools import lru_cache
from typing import NamedTuple

from webapp.engine.cards import Card
from webapp.engine.hands import Hand, Outcome
from webapp.engine.money import CHIP, show, signed
from webapp.engine.payouts import bonus_of
from webapp.engine.round import DEALER, Phase, Place
from webapp.engine.rules import Aces
from webapp.engine.verdict import outcome_word
from webapp.engine.view import RoundView
from webapp.engine.wagers import Wager
from webapp.site.staging import Staging, on_beat, reveal

# In whole chips, as they are printed.
DENOMINATIONS = (1, 5, 25, 100, 500)
TALLEST_STACK = 8


class Slot(NamedTuple):
    """One card's place in a hand."""

    # None lies face down.
    card: Card | None
    # The beats on which it arrives and is turned over, if that is being shown.
    arrives: int | None
    turns: int | None
    mark: str | None


class Pile(NamedTuple):
    # From the bottom up.
    chips: tuple[int, ...]
    classes: str


class SideSpot(NamedTuple):
    """The small circle beside a bet's."""

    mark: str
    piles: tuple[Pile, ...]
    # For a screen reader.
    words: str
    classes: str = ""
    # What it has won, and the classes that hold that back until the deal has been shown.
    won: tuple[str, str] | None = None


class Stake(NamedTuple):
    """The circle under a hand, and the line under that."""

    piles: tuple[Pile, ...]
    has_ring: bool
    classes: str
    words: str
    amount: str = ""
    is_next_bet: bool = False
    insured: str = ""
    side: SideSpot | None = None
    # How many free stakes lie there, each as a token.
    tokens: int = 0


class Spot(NamedTuple):
    """A hand or, with no cards, the place for one."""

    classes: str
    name: str
    slots: tuple[Slot, ...] = ()
    total: int = 0
    shown_total: str = ""
    total_classes: str = ""
    is_doubled: bool = False
    # What a screen reader adds, where others go by colour.
    state: str = ""
    # For the player's own hands.
    box: int = 0
    is_turn: bool = False
    stake: Stake | None = None
    # At a live table, where a seat's hands share one circle: what the house has staked on this one.
    token: str = ""


def dealers(round: RoundView, staging: Staging) -> Spot:
    total, shown = round.dealer.total, reveal(staging.totals.get(DEALER))
    return Spot("", "Dealer", _slots(round, staging, DEALER), total, str(total), shown)


def neighbours(round: RoundView, staging: Staging, place: Place, classes: str) -> Spot:
    hand = round.hand_at(place)
    given_up = "rescued" if hand.is_rescued else "surrendered"
    state = "bust" if hand.is_bust else given_up * (hand.outcome is Outcome.SURRENDER)
    return Spot(
        classes=classes,
        name=round.name_of(Place(place.box)).removesuffix("a"),
        slots=_slots(round, staging, place),
        total=hand.total,
        shown_total=str(hand.total),
        total_classes=" out" * bool(state) + reveal(staging.totals.get(place)),
        is_doubled=hand.is_doubled,
        state=state,
    )


def seated(round: RoundView, staging: Staging, place: Place, name: str) -> Spot:
    """A hand at a live table."""
    is_one_of_several = len(round.boxes[place.box].hands) > 1
    is_active = is_one_of_several and place == round.turn and not round.is_over
    spot = neighbours(round, staging, place, "active" * is_active + _cheer(round, staging, place))
    token = _token(round.hand_at(place), round.boxes[place.box].bet)
    return spot._replace(name=name, state=spot.state or "in play" * is_active, token=token)


def _token(hand: Hand, bet: int) -> str:
    if not hand.free:
        return ""
    return "+ Free" if hand.stake else "Free ×2" if hand.free > bet else "Free"


def own(
    round: RoundView,
    staging: Staging,
    place: Place,
    classes: str,
    next_bet: int,
    next_side: Wager | None,
) -> Spot:
    """One of the player's hands. The next bets go in its circles once the round is paid."""
    hand, is_alone = round.hand_at(place), len(round.places) == 1
    is_turn = place == round.turn and not round.is_over
    if not (is_alone or round.is_over):
        classes += " active" if is_turn else " waiting"
    stake = _stake(round, staging, place, is_alone, next_bet) if hand.stake or hand.free else None
    if stake and place.hand == 0 and (side := side_spot(round, staging, place.box, next_side)):
        stake = stake._replace(side=side)
    return Spot(
        classes=classes + _cheer(round, staging, place),
        name=round.name_of(place),
        slots=_slots(round, staging, place),
        total=hand.total,
        shown_total=hand.shown_total,
        total_classes=reveal(staging.totals.get(place)),
        is_doubled=hand.is_doubled,
        state="in play" * (is_turn and not is_alone),
        box=round.own_boxes.index(place.box),
        is_turn=is_turn,
        stake=stake,
    )


def first_bet(bet: int, side: Wager | None = None) -> Stake:
    """What lies in a box's circles before any cards do."""
    beside = placed_side(side, "next-side")
    return Stake((_pile(bet, "next"),), True, "", "Bet", show(bet), is_next_bet=True, side=beside)


def placed_side(side: Wager | None, classes: str = "") -> SideSpot | None:
    if side is None:
        return None
    words = f"{side.bet.title}: {show(side.stake) if side.stake else 'no bet'}"
    return SideSpot(side.bet.mark, (_pile(side.stake, classes),), words)


def side_spot(
    round: RoundView, staging: Staging, box: int, next_side: Wager | None = None
) -> SideSpot | None:
    """A side bet is paid or swept as the deal ends. One that has won stays lit for the round."""
    side = round.boxes[box].side
    if round.is_over and next_side:
        return placed_side(next_side, "next-side" + _at("later", staging.result))
    if side is None:
        return None
    beat = staging.ready if (DEALER, 0) in staging.cards else None
    if not side.paid:
        return SideSpot(side.bet.mark, paid(side.stake, side.net, beat), f"{side.bet.title} lost")
    piles = (_pile(side.stake), *[_pile(side.net, _at("winnings", beat))] * (beat is not None))
    words = f"{side.bet.title} won {show(side.net)}"
    won = signed(side.net), reveal(beat)
    return SideSpot(side.bet.mark, piles, words, " won" + _at("lights", beat), won)


def placed(bet: int, classes: str = "") -> Stake:
    return Stake((_pile(bet, classes),), True, "", "Bet", show(bet))


def trend(amount: int) -> str:
    """The class that colours a gain or a loss."""
    return "up" if amount > 0 else "down" if amount < 0 else ""


def _stake(
    round: RoundView, staging: Staging, place: Place, is_alone: bool, next_bet: int
) -> Stake:
    hand, is_first = round.hand_at(place), place.hand == 0
    if round.is_over:
        piles = paid(hand.stake, hand.net, staging.result, next_bet * is_first)
        if is_alone:
            words, amount = ("Next bet", show(next_bet)) if next_bet else ("", "")
            return Stake(piles, is_first, _at("later", staging.result), words, amount, True)
        words = outcome_word(round.table.rules, hand) + f" {signed(hand.net)}" * bool(hand.net)
        return Stake(piles, is_first, f" paid {trend(hand.net)}{staging.reveal}", words)
    # A hand that is only asked about has no bet, and comes here only if it is free.
    if not (bet := round.boxes[place.box].bet):
        return Stake((), is_first, "", "Free hand", tokens=1)
    piles, tokens = (_pile(hand.stake),), hand.free // bet
    if hand.is_bust or hand.outcome:
        way = "down" if hand.outcome in (None, Outcome.SURRENDER) else "up"
        classes = f" paid {way}{reveal(staging.totals.get(place))}"
        return Stake(piles, is_first, classes, outcome_word(round.table.rules, hand), tokens=tokens)
    insurance = round.boxes[place.box].insurance
    insured = show(insurance) if insurance and is_first and not round.has_lost_insurance else ""
    words = "Free" if hand.is_free else "Doubled" if hand.is_doubled else "Bet"
    amount = show(hand.stake or hand.free)
    if hand.stake and hand.free:
        words, amount = "", f"{show(hand.stake)} + {show(hand.free)} free"
    return Stake(piles, is_first, "", words, amount, insured=insured, tokens=tokens)


def paid(stake: int, net: int, beat: int | None, next_bet: int = 0) -> tuple[Pile, ...]:
    """On the result's beat the stake is paid or swept, and the next bet takes its place."""
    piles = []
    if beat is not None:
        piles.append(_pile(stake, _at("swept" if net < 0 else "collected", beat)))
        piles += [_pile(net, _at("winnings", beat))] * (net > 0)
    return (*piles, _pile(next_bet, "next" + _at("later", beat))) if next_bet else tuple(piles)


def _cheer(round: RoundView, staging: Staging, place: Place) -> str:
    """A natural, a Charlie and a bonus light up."""
    hand = round.hand_at(place)
    if hand.outcome is Outcome.NATURAL:
        return " natural" + _at("cheer", staging.result)
    is_special = hand.outcome is Outcome.CHARLIE or bonus_of(round.table.rules, hand)
    return " natural" + _at("cheer", staging.totals.get(place)) if is_special else ""


def _at(animation: str, beat: int | None) -> str:
    return "" if beat is None else f" {animation} {on_beat(beat)}"


@lru_cache(maxsize=1024)
def _pile(amount: int, classes: str = "") -> Pile:
    """The chips that show an amount. A tall stack leaves out its small ones."""
    chips: list[int] = []
    left = -(-amount // CHIP)
    for value in reversed(DENOMINATIONS):
        many, left = divmod(left, value)
        chips += [value] * min(many, TALLEST_STACK)
    return Pile(tuple(chips[:TALLEST_STACK]), classes.strip())


def _slots(round: RoundView, staging: Staging, place: Place) -> tuple[Slot, ...]:
    marks = {} if place == DEALER else _ace_marks(round, round.hand_at(place))
    turns = {1: staging.turn} if place == DEALER else {}
    cards = enumerate(round.cards_at(place))
    return tuple(
        [
            Slot(card, staging.cards.get((place, at)), turns.get(at), marks.get(at))
            for at, card in cards
        ]
    )


def _ace_marks(round: RoundView, hand: Hand) -> dict[int, str]:
    """By position: what the player fixed each ace at, and a "?" on the one being asked about."""
    if round.table.rules.aces is not Aces.CHOSEN:
        return {}
    marks = dict(zip(hand.ace_positions, map(str, hand.fixed_aces), strict=False))
    return marks | ({hand.next_open_ace: "?"} if round.phase is Phase.ACE else {})
