"""The computer's rivals at a live table: what they see, and what they bet."""

from dataclasses import replace

from webapp.analysis.matches.last_bet import Bettor, sight_of
from webapp.analysis.matches.odds import Stack
from webapp.analysis.matches.rivals import RIVALS
from webapp.analysis.matches.ways import Sight
from webapp.casino.live.state import LiveTable, Member
from webapp.engine.purse import Purse

# Free play has no end, so a rival there plays as it does early in a match.
_FAR_FROM_THE_END = 10


def seated(live: LiveTable, seat: int, id: str) -> LiveTable:
    return live.with_member(Member(seat, RIVALS[id].name, None, Purse(), rival=id))


def bettors(live: LiveTable) -> tuple[Bettor, ...]:
    """Those who have chips, in the order of a last round's bets."""
    found = [
        Bettor(
            each.seat, each.purse.chips, each.bet, _last_bet(live, each), each.last_net, each.rival
        )
        for each in live.members
        if each.can_bet
    ]
    return tuple(sorted(found, key=lambda bettor: -bettor.chips))


def sight_from(live: LiveTable, member: Member) -> Sight:
    """What a rival knows as it bets. Only in the last round does that include others' bets."""
    rules, everyone = live.game.table.rules, bettors(live)
    if live.is_last_round:
        placed = tuple([Stack(each.chips, each.bet) for each in everyone if each.bet])
        return sight_of(rules, placed, [each for each in everyone if not each.bet])
    own_first = sorted(everyone, key=lambda bettor: bettor.seat != member.seat)
    rounds_left = live.rounds - live.played if live.is_match else _FAR_FROM_THE_END
    return sight_of(rules, (), own_first)._replace(rounds_left=rounds_left)


def with_its_bet(live: LiveTable, member: Member) -> Member:
    return replace(member, bet=RIVALS[member.rival].bet(sight_from(live, member)))


def _last_bet(live: LiveTable, member: Member) -> int:
    return member.purse.last_bet if live.played else 0
