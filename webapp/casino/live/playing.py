"""What a seated player does: bets, moves and reactions."""

import time
from dataclasses import replace

from webapp.casino.errors import OutOfDate
from webapp.casino.live import flow
from webapp.casino.live.state import LiveTable, Member, Stage
from webapp.casino.saved import check_step
from webapp.engine.errors import BadInput, IllegalMove, quoted
from webapp.engine.round import Move
from webapp.engine.shoe import read_entropy
from webapp.engine.stakes import check_bet
from webapp.engine.wagers import Wager, check_side, choose_side
from webapp.moves.grades import Grade
from webapp.moves.played import make_move
from webapp.moves.prepared import Prepared

REACTIONS = {"nice": "Nice!", "wow": "Wow!", "ouch": "Ouch!", "phew": "Phew!", "luck": "Good luck!"}


def may_bet(live: LiveTable, member: Member) -> bool:
    is_open = live.stage is Stage.BETTING and member.can_bet and not (member.bet or member.has_left)
    return is_open and live.in_turn in (None, member)


def check_may_bet(live: LiveTable, member: Member, step: int | None) -> None:
    check_step(step, live.step)
    if member.bet:
        raise OutOfDate
    if may_bet(live, member):
        return
    if live.stage is not Stage.BETTING:
        raise IllegalMove("Bets are not being taken now.")
    if not member.can_bet:
        raise IllegalMove("You are out of chips, and out of this match.")
    raise IllegalMove("It is not your turn. In the last round, the leader bets first.")


def bet(
    live: LiveTable, member: Member, amount: int, entropy: str, side: Wager | None = None
) -> LiveTable:
    """Place a bet, which is final. The first text that comes with one goes into the shuffle."""
    check_bet(amount, member.purse.chips)
    if side and side.stake:
        _check_has_side_bets(live)
        check_side(side, amount, chips=member.purse.chips)
        member = replace(member, side=side)
    if side and member.offered_side and member.offered_side.kind == side.kind:
        member = replace(member, offered_side=side)
    live = live.with_member(replace(member.attending, bet=amount))
    return replace(live, entropy=live.entropy or read_entropy(entropy))


def offer_side(live: LiveTable, member: Member, name: str) -> LiveTable:
    """Choose the side bet that the bet form has, or none."""
    _check_has_side_bets(live)
    return live.with_member(replace(member, offered_side=choose_side(name, member.offered_side)))


def _check_has_side_bets(live: LiveTable) -> None:
    if live.is_match:
        raise IllegalMove("A match has no side bets. They are for free play.", "side")


def move(
    live: LiveTable, member: Member, step: int | None, prepared: Prepared | None, move: Move
) -> tuple[LiveTable, Grade | None]:
    """Make a move and grade it, except in a last round, where the chart may not be best."""
    check_step(step, live.step)
    if live.stage is not Stage.PLAYING or member.position is None:
        raise IllegalMove("It is not your turn.")
    game, grader = live.game, None if live.is_last_round else prepared
    round, grade = make_move(game.round_in_play, move, grader, game.shoe.discards, member.position)
    member = (_with_grade(member, grade) if grade else member).attending
    return flow.with_round(live.with_member(member), round), grade


def react(live: LiveTable, member: Member, reaction: str) -> LiveTable:
    if reaction not in REACTIONS:
        raise BadInput(f"{quoted(reaction)} is not a reaction. They are {', '.join(REACTIONS)}.")
    return live.with_member(replace(member, said=(reaction, time.time())))


def _with_grade(member: Member, grade: Grade) -> Member:
    accuracy = replace(
        member.accuracy,
        moves=member.accuracy.moves + 1,
        mistakes=member.accuracy.mistakes + grade.is_mistake,
        cost=member.accuracy.cost + grade.cost / grade.bet,
    )
    mistakes = (*member.mistakes, grade) if grade.is_mistake else member.mistakes
    return replace(member, accuracy=accuracy, mistakes=mistakes)
