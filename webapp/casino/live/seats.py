"""Taking a seat and leaving it."""

import uuid
from dataclasses import replace

from webapp.casino.live.state import LiveTable, Member, Stage
from webapp.casino.people import names
from webapp.casino.people.players import Player
from webapp.engine.errors import BadInput, IllegalMove, in_field
from webapp.engine.money import CHIP
from webapp.engine.purse import Purse

MOST_FORMER_MEMBERS = 50
# A match offers a first bet that is large enough to tell.
MATCH_PURSE = Purse(last_bet=50 * CHIP)


def objection_to_joining(live: LiveTable) -> str | None:
    """Why a newcomer cannot sit down, or None if they can."""
    if live.ladder:
        return "This is one player’s match against the computer."
    if live.stage is Stage.OVER:
        return "This match has ended. Seats open again if there is a rematch."
    if live.is_closed:
        return "This match has begun, so nobody can join it."
    return "This table is full." if free_seat(live) is None else None


def free_seat(live: LiveTable) -> int | None:
    """The lowest empty seat or, at a full table, one that was left, or else a rival's."""
    idle = [member for member in live.members if not live.has_stake(member)]
    left = [member.seat for member in idle if member.has_left]
    rivals = [member.seat for member in reversed(idle) if member.rival]
    return next(iter(live.empty_seats + left + rivals), None)


def join(live: LiveTable, player: Player, typed_name: str) -> LiveTable:
    """Seat a player. One who is away comes back, and one who was here before has the same chips."""
    if member := live.member_of(player.id):
        return rename(live, member.attending, typed_name)
    if live.members and (reason := objection_to_joining(live)):
        raise IllegalMove(reason)
    seat = free_seat(live)
    assert seat is not None
    live = vacate(live, [each for each in live.members if each.seat == seat])
    if seat == live.host_seat and live.host:
        live = replace(live, host_seat=live.host.seat)
    new = Member(seat, player.name, player.id, MATCH_PURSE if live.is_match else Purse())
    member = next((each for each in live.former if each.player == player.id), new)
    member = replace(member.attending, seat=seat)
    return rename(_without_former(live, player.id), member, typed_name.strip() or member.name)


def rename(live: LiveTable, member: Member, typed: str) -> LiveTable:
    """Seat the member under the typed name or, if that is blank, under the one they have."""
    if not typed.strip():
        return live.with_member(member)
    with in_field("name"):
        name = names.read_name(typed)
    others = [names.likeness(each.name) for each in live.members if each.seat != member.seat]
    if names.likeness(name) in others:
        raise BadInput(f"“{name}” is at this table already. Choose another name.", "name")
    return live.with_member(replace(member, name=name))


def leave(live: LiveTable, member: Member) -> LiveTable:
    is_finished_alone = live.ladder and live.stage is Stage.OVER
    return live if is_finished_alone else live.with_member(replace(member, has_left=True))


def vacate(live: LiveTable, leaving: list[Member]) -> LiveTable:
    """Empty these members' seats, and remember their chips."""
    former = [
        replace(member, position=None, mistakes=(), said=None)
        for member in leaving
        if member.player
    ]
    return replace(
        live,
        members=tuple([member for member in live.members if member not in leaving]),
        former=(*live.former, *former)[-MOST_FORMER_MEMBERS:],
    )


def forget(live: LiveTable, player: uuid.UUID) -> LiveTable:
    """Erase a deleted account. Its seat goes once it has nothing at stake."""
    if member := live.member_of(player):
        blank = replace(member, player=None, name="", has_left=True, mistakes=(), said=None)
        live = replace(live.with_member(blank), must_play_on=True)
    return _without_former(live, player)


def _without_former(live: LiveTable, player: uuid.UUID) -> LiveTable:
    return replace(live, former=tuple([each for each in live.former if each.player != player]))
