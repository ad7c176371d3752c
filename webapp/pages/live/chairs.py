"""Each seat of a live table, with everything that its picture shows worked out."""

from typing import NamedTuple

from webapp.casino.live.playing import REACTIONS
from webapp.casino.live.state import LiveTable, Member, Stage
from webapp.engine.money import show, signed
from webapp.engine.round import Place
from webapp.site import spots
from webapp.site.felt import Felt, rises
from webapp.site.spots import Spot, Stake

# The style sheet fades a reaction out within this time.
_SECONDS_SAID = 4


class Chair(NamedTuple):
    seat: int
    name: str
    # Those that are not at stake.
    chips: int
    classes: str
    is_in_turn: bool
    hands: tuple[Spot, ...]
    stake: Stake
    # While a round's end is being shown: what they staked, and the beat on which it is paid.
    until_paid: tuple[int, int] | None
    # A reaction's words, and its time.
    said: tuple[str, float] | None
    rival: str


def chairs(live: LiveTable, felt: Felt, now: float) -> list[Chair]:
    in_turn, found = live.in_turn, []
    for member, rise in zip(live.members, rises(len(live.members)), strict=True):
        hands, said = _hands(member, felt), member.said
        states = {
            "away": member.is_away,
            "split": len(hands) > 1,
            "has-bet": member.bet and member.player,
        }
        chair = Chair(
            seat=member.seat,
            name=member.shown_name,
            chips=member.chips_in_hand,
            classes=" ".join([rise, *filter(states.get, states)]),
            is_in_turn=member is in_turn,
            hands=hands,
            rival=member.rival,
            stake=_stake(live, member, felt),
            until_paid=_until_paid(member, felt),
            said=(REACTIONS[said[0]], said[1]) if said and now < said[1] + _SECONDS_SAID else None,
        )
        found.append(chair)
    return found


def _hands(member: Member, felt: Felt) -> tuple[Spot, ...]:
    """The member's hands. A seat has one box, so its position in the round is its box's too."""
    round, box = felt.round, member.position
    if round is None or box is None:
        return ()
    places = [Place(box, hand) for hand in range(len(round.boxes[box].hands))]
    return tuple([spots.seated(round, felt.staging, place, member.shown_name) for place in places])


def _until_paid(member: Member, felt: Felt) -> tuple[int, int] | None:
    round, beat = felt.round, felt.staging.result
    if round is None or beat is None or member.position is None or (member.bet and member.player):
        return None
    return round.boxes[member.position].staked, beat


def _stake(live: LiveTable, member: Member, felt: Felt) -> Stake:
    """The coming bet, or else the stake or the result of the round on the felt."""
    if member.bet:
        # A rival bets at once, and its bet must not give away the round that is still being shown.
        wait = felt.staging.reveal if member.rival else ""
        return spots.placed(member.bet, wait or "added")._replace(
            classes=wait, side=spots.placed_side(member.side)
        )
    if felt.round is None or member.position is None:
        is_out = live.is_match and not member.can_bet
        is_late = live.stage is Stage.PLAYING
        return Stake((), True, " idle", "Out" if is_out else "Next round" * is_late)
    box = felt.round.boxes[member.position]
    side = spots.side_spot(felt.round, felt.staging, member.position)
    if not felt.round.is_over:
        stake = spots.placed(box.on_hands)
        return stake._replace(insured=show(box.insurance) if box.insurance else "", side=side)
    net = box.paid - box.staked
    piles = spots.paid(box.on_hands, net, felt.staging.result)
    classes = f" paid {spots.trend(net)}{felt.staging.reveal}"
    # A side bet or insurance can make up for a hand that has lost, and that is no push.
    words = "" if net else "Even" if any(hand.net for hand in box.hands) else "Push"
    return Stake(piles, True, classes, words, signed(net) if net else "", side=side)
