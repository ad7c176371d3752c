"""The felt, wherever a hand is played: the one object that templates/components/felt.html draws."""

from dataclasses import replace
from typing import NamedTuple

from flask import g, request

from webapp.engine.money import REFILL
from webapp.engine.round import DEALER, FIRST_HAND, Move, Phase, Place, Result, round_with
from webapp.engine.seating import ALONE, Seating
from webapp.engine.tables import Table
from webapp.engine.verdict import insurance_offer, round_news, verdict, wins_so_far
from webapp.engine.view import GameView, RoundView, view_round
from webapp.engine.wagers import Wager
from webapp.moves.questions import Question
from webapp.site import spots
from webapp.site.spots import Spot
from webapp.site.staging import STILL, Staging, stage
from webapp.site.visit import visit


class Ending(NamedTuple):
    """A finished round in words."""

    tone: str
    headline: str
    reason: str
    # The chips of any refill.
    refill: int
    new_best: str = ""


class Buttons(NamedTuple):
    moves: tuple[Move, ...]
    # Those that are not legal, each with the reason.
    barred: tuple[tuple[Move, str], ...]
    offers_even_money: bool
    # What each is called, where that is not its usual name.
    labels: tuple[tuple[Move, str], ...]

    @classmethod
    def of(cls, round: RoundView) -> "Buttons":
        labels = [(move, round.label(move)) for move in round.buttons]
        unusual = tuple([(move, label) for move, label in labels if label.lower() != move])
        return cls(round.buttons, round.barred, round.offers_even_money, unusual)


class Felt(NamedTuple):
    table: Table
    round: RoundView | None
    staging: Staging
    classes: str
    dealer: Spot
    neighbours: list[Spot]
    own: list[Spot]
    ending: Ending | None = None
    # News of wagers, and any choice that the player is being asked for.
    hint: str = ""
    prompt: str = ""
    buttons: Buttons | None = None
    # With a game, its shoe is shown. With a question, its rules and what sets the hand apart.
    game: GameView | None = None
    question: Question | None = None
    circumstances: str = ""
    # Casino conditions hide whatever would help with the count.
    is_in_casino: bool = False

    @property
    def is_good_news(self) -> bool:
        """Whether the hint tells of a side bet or a bonus that has won."""
        return self.round is not None and bool(wins_so_far(self.round))


def of_game(
    game: GameView,
    seating: Seating,
    next_bet: int,
    *,
    next_side: Wager | None = None,
    subject: Place | None = None,
    was_refilled: bool = False,
    new_best: str = "",
    is_in_casino: bool = False,
) -> Felt:
    """A game's felt. `seating` and the next bets are for the next deal, and `subject` is a hand
    that the coach is talking about.
    """
    if game.round:
        felt = of_round(game.round, not subject, seating, next_bet, next_side, subject)
    else:
        felt = _before_the_deal(game.table, seating, next_bet, next_side)
    ending = felt.ending and felt.ending._replace(
        # The reason names the totals.
        reason=felt.ending.reason * (not is_in_casino),
        refill=REFILL * was_refilled,
        new_best=new_best * (not is_in_casino),
    )
    return felt._replace(game=game, ending=ending, is_in_casino=is_in_casino)


def of_round(
    round: RoundView,
    is_news: bool = True,
    seating: Seating = ALONE,
    next_bet: int = 0,
    next_side: Wager | None = None,
    subject: Place | None = None,
) -> Felt:
    """A round's felt. Its cards move only if they are news, and the page is not simply back."""
    is_repeat = "refusal" in g or request.args or "notice" in visit
    staging = stage(round) if is_news and not is_repeat else STILL
    others, places = round.other_places, round.places
    # One who sits the round out keeps their place.
    kept = 0 if places else seating.boxes
    arc = rises(len(others) + len(places) + kept)
    betting = round.own_boxes[: seating.boxes]

    def own(place: Place, rise: str) -> Spot:
        classes = rise + " subject" * (place == subject)
        bets = (next_bet, next_side) if place.box in betting else (0, None)
        return spots.own(round, staging, place, classes, *bets)

    return Felt(
        table=round.table,
        round=round,
        staging=staging,
        classes=_classes(len(places) + kept, len(others)),
        dealer=spots.dealers(round, staging),
        neighbours=[
            spots.neighbours(round, staging, *pair) for pair in zip(others, arc, strict=False)
        ],
        own=list(map(own, places, arc[len(others) :])) or _empty(arc[-kept:], next_bet, next_side),
        ending=_ending(round) if round.is_over else None,
        hint=round_news(round),
        prompt=_prompt(round),
        buttons=Buttons.of(round),
    )


def blank(table: Table) -> Felt:
    return Felt(table, None, STILL, "", Spot("", "Dealer"), neighbours=[], own=[])


def of_company(game: GameView, is_news: bool) -> Felt:
    """A live table's felt, as a watcher sees it. Its seats are drawn apart."""
    felt, round = blank(game.table)._replace(game=game), game.round
    if round is None:
        return felt
    staging = stage(round) if is_news else STILL
    return felt._replace(round=round, staging=staging, dealer=spots.dealers(round, staging))


def from_a_seat(felt: Felt, round: RoundView, was_refilled: bool) -> Felt:
    """The same felt, with what it says to one of the seats."""
    return felt._replace(
        round=round,
        ending=_ending(round)._replace(refill=REFILL * was_refilled) if round.is_over else None,
        hint=round_news(round),
        prompt=_prompt(round) if round.buttons else "",
        buttons=Buttons.of(round),
    )


def of_lesson(round: RoundView, taught: tuple[Move, ...], is_news: bool) -> Felt:
    """A round's felt, with buttons for only the moves that have been taught."""
    buttons = tuple(move for move in round.buttons if move in taught)
    return of_round(round._replace(buttons=buttons), is_news)


def of_question(question: Question, is_news: bool = True) -> Felt:
    position = question.position
    phase = Phase.INSURANCE if Move.INSURE in question.legal else Phase.PLAY
    round = view_round(
        replace(round_with(position.table, (position.hand,), position.upcard), phase=phase)
    )
    dealt = (FIRST_HAND, DEALER) + (FIRST_HAND,) * (len(position.hand.cards) - 1)
    illegal, by_rule = [m for m in round.buttons if m not in question.legal], dict(position.barred)
    barred = tuple(
        (move, by_rule.get(move, f"You have too few chips to {move}.")) for move in illegal
    )
    round = round._replace(latest=dealt + (DEALER,) * round.has_hole_card, barred=barred)
    circumstances = ["You have split this hand."] * (question.hands > 1 and not question.is_free)
    circumstances += ["This hand is free: none of your chips are on it."] * question.is_free
    circumstances += ["You have doubled this hand."] * question.is_doubled
    if short_of := [move for move in illegal if move not in by_rule]:
        circumstances.append(f"You have too few chips to {' or '.join(short_of)}.")
    felt = of_round(round, is_news)
    return felt._replace(question=question, circumstances=" ".join(circumstances), hint="")


def _empty(arc: list[str], bet: int, side: Wager | None, without_a_bet: str = "You") -> list[Spot]:
    """The player's places, with no cards in them."""
    name = "You" * (len(arc) == 1) if bet else without_a_bet
    return [Spot(rise, name, stake=spots.first_bet(bet, side) if bet else None) for rise in arc]


def _before_the_deal(table: Table, seating: Seating, bet: int, side: Wager | None) -> Felt:
    arc = rises(seating.size)
    return Felt(
        table=table,
        round=None,
        staging=STILL,
        classes=_classes(seating.boxes, seating.neighbours),
        dealer=Spot("", "Dealer"),
        neighbours=[Spot(arc[at], f"Computer {at + 1}") for at in range(seating.neighbours)],
        own=_empty(arc[seating.neighbours :], bet, side, "Deal when you are ready"),
    )


def _classes(own: int, others: int) -> str:
    """They tell the style sheet how much room each hand has."""
    hands = own + others
    sizes = {
        "several": own > 1,
        "with-neighbours": others,
        "crowded": hands > 4,
        "packed": hands > 8,
    }
    return " ".join([f"with-{min(own, 5)}", *filter(sizes.get, sizes)])


def rises(hands: int) -> list[str]:
    """How far up the table's arc each hand lies: 0 in the middle, and 9 at a full table's ends."""
    middle = (hands - 1) / 2
    return [f"rise-{round(9 * ((at - middle) / max(middle, 3)) ** 2)}" for at in range(hands)]


def _ending(round: RoundView) -> Ending:
    words, net = verdict(round), round.net or 0
    tone = Result.of(net) if net or round.staked else round.result
    return Ending(str(tone), words.headline, words.reason, refill=0)


def _prompt(round: RoundView) -> str:
    if round.phase is Phase.ACE:
        ace = round.hand.cards[round.hand.next_open_ace].name.lower()
        return f"Count the {ace} as 1 or 11? Your choice stays fixed."
    return insurance_offer(round) if round.phase is Phase.INSURANCE else ""
