"""Who leads a match, when it is decided, and its two winners."""

from typing import NamedTuple

from webapp.casino.live.state import LiveTable, Member, Stage


class Standing(NamedTuple):
    member: Member
    chips: int
    # Equal chips share a place.
    place: int
    # The places that the round just paid has gained them.
    rise: int


def standings(live: LiveTable) -> list[Standing]:
    """The leader first. In free play it goes by results, so a refill gains no place."""
    results = [live.result_of(member) for member in live.members]
    is_just_paid = live.stage is not Stage.PLAYING
    earlier = (
        [live.result_of(each) - each.last_net for each in live.members] if is_just_paid else results
    )
    found = []
    for member, now, before in zip(live.members, results, earlier, strict=True):
        place = _place(now, results)
        rise = _place(before, earlier) - place
        found.append(Standing(member, live.chips_of(member), place, rise))
    return sorted(found, key=lambda standing: standing.place)


def is_decided(live: LiveTable) -> bool:
    """Whether a match ends instead of going on to its next deal. Rivals do not play on alone."""
    with_chips = [member for member in live.members if member.can_bet]
    has_a_contest = len(with_chips) > 1 and not all(member.rival for member in with_chips)
    return live.is_match and (live.played == live.rounds or not has_a_contest)


def with_most_chips(live: LiveTable) -> list[Member]:
    return [standing.member for standing in standings(live) if standing.place == 1]


def cost_of_play(member: Member) -> float | None:
    """The cost of their mistakes per unit bet, in an average round.

    It is None if the clock made more of their moves than they did, since those are not graded.
    """
    accuracy = member.accuracy
    has_played = (
        accuracy.rounds and accuracy.moves and accuracy.moves >= accuracy.moves_by_the_clock
    )
    return round(accuracy.cost / accuracy.rounds, 9) if has_played else None


def with_best_play(live: LiveTable) -> list[Member]:
    costs = [cost for member in live.members if (cost := cost_of_play(member)) is not None]
    return [member for member in live.members if costs and cost_of_play(member) == min(costs)]


def _place(result: int, results: list[int]) -> int:
    return 1 + sum(other > result for other in results)
