"""Running a table, as its host does: opening it, starting matches, and going on without people."""

import math
import time
from dataclasses import replace

from webapp.analysis.matches.rivals import COMPANY, LADDER, Step
from webapp.casino.errors import Forbidden, OutOfDate
from webapp.casino.live import rivalry, seats
from webapp.casino.live.state import MISSES_UNTIL_AWAY, Accuracy, LiveTable, Member, Stage
from webapp.casino.people import names
from webapp.casino.people.players import Player
from webapp.casino.saved import check_step
from webapp.chance import new_secret
from webapp.engine.errors import BadInput, IllegalMove
from webapp.engine.game import new_game
from webapp.engine.tables import DEFAULT_TABLE, Table

MATCH_LENGTHS = (10, 20)
USUAL_CLOCK, CLOCKS = 20, range(2, 121)
# In seconds, where no clock is running: how long the table must have waited first.
WAIT_FOR_A_PLAYER, WAIT_FOR_THE_HOST = 15, 60


def can_be_live(table: Table) -> bool:
    return table.rules.has_bets and table.most_boxes > 1


def new_table(table: Table, rounds: int, clock: int) -> LiveTable:
    """A table with no code or members yet."""
    if not can_be_live(table):
        raise BadInput(f"{table.title} has one seat. Choose a table with room for more.", "table")
    if rounds and rounds not in MATCH_LENGTHS:
        lengths = " or ".join(map(str, MATCH_LENGTHS))
        raise BadInput(f"A match has {lengths} rounds. For free play, give 0.", "rounds")
    if clock and clock not in CLOCKS:
        message = f"The clock gives {CLOCKS[0]} to {CLOCKS[-1]} seconds. For no clock, give 0."
        raise BadInput(message, "clock")
    stage, game = Stage.WAITING if rounds else Stage.BETTING, new_game(table, new_secret())
    return LiveTable(
        code="", game=game, rounds=rounds, clock=clock, stage=stage, waiting_since=time.time()
    )


def new_ladder_table(step: Step) -> LiveTable:
    return replace(new_table(DEFAULT_TABLE, MATCH_LENGTHS[0], clock=0), ladder=step.number)


def take_on_the_rivals(live: LiveTable, player: Player) -> LiveTable:
    """Seat the player first, so that they never wait for a rival's move, and start."""
    live = seats.join(live, player, "You")
    for seat, id in enumerate(LADDER[live.ladder - 1].rival_ids, start=1):
        live = rivalry.seated(live, seat, id)
    return replace(live, stage=Stage.BETTING)


def next_rival(live: LiveTable) -> tuple[int, str] | None:
    """The seat and the rival that the host can add, if there is room."""
    empty = live.empty_seats
    names_taken = [names.likeness(each.name) for each in live.members]
    unseated = [id for id in COMPANY if id not in names_taken]
    is_open = not live.ladder and not live.is_closed
    return (empty[0], unseated[0]) if empty and unseated and is_open else None


def add_rival(live: LiveTable, host: Member, id: str) -> LiveTable:
    """Seat the next rival. The form names it, so that a form sent twice adds only one."""
    _check_host(live, host)
    found = next_rival(live)
    if found is None or found[1] != id:
        raise OutOfDate
    return rivalry.seated(live, *found)


def can_start(live: LiveTable) -> bool:
    return sum(not member.has_left for member in live.members) > 1


def start(live: LiveTable, member: Member, step: int | None) -> LiveTable:
    """Begin a match, without those who have left."""
    check_step(step, live.step)
    _check_host(live, member)
    if live.stage is not Stage.WAITING:
        raise IllegalMove("There is no match waiting to start.")
    if not can_start(live):
        raise IllegalMove("A match needs two players. Wait for a friend, or add a computer player.")
    return replace(_without_leavers(live), stage=Stage.BETTING, step=live.step + 1)


def rematch(live: LiveTable, member: Member, step: int | None, has_watchers: bool) -> LiveTable:
    """Play again with fresh chips. It starts at once, unless a watcher might want a free seat."""
    check_step(step, live.step)
    _check_host(live, member)
    if live.stage is not Stage.OVER:
        raise IllegalMove("There is no finished match to play again.")
    live = _without_leavers(live)
    may_be_joined = has_watchers and seats.free_seat(live) is not None and not live.ladder
    waits = may_be_joined or not can_start(live)
    return replace(
        live,
        members=tuple(map(_afresh, live.members)),
        former=tuple(map(_afresh, live.former)),
        game=replace(live.game, round=None),
        stage=Stage.WAITING if waits else Stage.BETTING,
        step=live.step + 1,
        takes_latecomers=not (waits or live.ladder),
        played=0,
        last_bets=(),
        was_given_up=False,
    )


def may_free(live: LiveTable, member: Member) -> bool:
    """Whether the host may free this seat. Never in a match, where it could be the leader's."""
    is_spare = member.is_away or bool(member.rival)
    return is_spare and not (live.has_stake(member) or live.is_closed)


def free(live: LiveTable, host: Member, seat: int | None) -> LiveTable:
    _check_host(live, host)
    leaving = [member for member in live.members if member.seat == seat]
    if not leaving:
        raise OutOfDate
    if not may_free(live, leaving[0]):
        raise IllegalMove("Only an away or computer player’s seat can be freed, between games.")
    return seats.vacate(live, leaving)


def may_skip(live: LiveTable, member: Member) -> bool:
    """Whether the host may go on without them. With no clock, a dead phone would stop play."""
    return not live.clock and member in live.awaited and member != live.host


def skip(live: LiveTable, host: Member, step: int | None) -> LiveTable:
    """Mark those whom the table is waiting for as away."""
    check_step(step, live.step)
    _check_host(live, host)
    skipped = [member for member in live.members if may_skip(live, member)]
    if not skipped:
        raise OutOfDate
    _check_patience(live, WAIT_FOR_A_PLAYER)
    for member in skipped:
        live = live.with_member(replace(member, misses=MISSES_UNTIL_AWAY))
    return live


def take_over(live: LiveTable, member: Member) -> LiveTable:
    """Become the host, in the place of one who has gone without a word and holds the table up."""
    if member == live.host:
        raise OutOfDate
    is_stuck = not live.clock and live.host in live.awaited
    if not (is_stuck or live.stage in (Stage.WAITING, Stage.OVER)):
        raise IllegalMove("The table is not waiting for its host just now.")
    _check_patience(live, WAIT_FOR_THE_HOST)
    return replace(live.with_member(member.attending), host_seat=member.seat)


def _check_patience(live: LiveTable, seconds: int) -> None:
    if (left := math.ceil(live.waiting_since + seconds - time.time())) > 0:
        wait = "1 second" if left == 1 else f"{left} seconds"
        raise IllegalMove(f"Give them a little longer. You can do that in {wait}.")


def _check_host(live: LiveTable, member: Member) -> None:
    if member != live.host:
        raise Forbidden("Only the host can do that.")


def _without_leavers(live: LiveTable) -> LiveTable:
    return seats.vacate(live, [each for each in live.members if each.has_left])


def _afresh(member: Member) -> Member:
    return replace(
        member,
        purse=seats.MATCH_PURSE,
        position=None,
        mistakes=(),
        accuracy=Accuracy(),
        last_net=0,
        missed=None,
    )
