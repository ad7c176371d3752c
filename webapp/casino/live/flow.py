"""How a live table goes on by itself: the deal, the seats that nobody waits for, and the clock."""

import time
from dataclasses import replace

from webapp.analysis.strategy import charts
from webapp.casino.live import rivalry, standings
from webapp.casino.live.state import LiveTable, Member, Missed, Stage
from webapp.chance import new_secret
from webapp.engine.cards import Cards
from webapp.engine.game import Change
from webapp.engine.pacing import SECONDS_A_BEAT, pace
from webapp.engine.play import Strategy, play_computers
from webapp.engine.round import Move, Round, Seat
from webapp.engine.view import WATCHER, view_round
from webapp.moves.played import make_move

# In seconds: the flight of the last card, and the paying of a finished round.
_LANDING, _PAYING = 0.1, 1.4


def carry_on(before: LiveTable, live: LiveTable, stacked: Cards) -> LiveTable:
    """Play on from a change until a person must act, and set their clock."""
    while True:
        live = _without_the_deleted(live)
        if live.stage is Stage.PLAYING and live.awaited[0].rival:
            live = with_round(live, play_computers(live.game.round_in_play, _strategy(live)))
        elif live.stage is Stage.PLAYING and live.awaited[0].is_away:
            live = _stand(live, keeps_cards_new=live.step != before.step)
        elif live.stage is not Stage.BETTING:
            break
        elif live.takes_latecomers and len(live.members) < 2:
            live = _back_to_waiting(live)
        elif live.ladder and not live.present:
            live = _given_up(live)
        elif standings.is_decided(live):
            live = _end_the_match(live)
        elif (bettor := live.in_turn) and bettor.rival:
            live = live.with_member(rivalry.with_its_bet(live, bettor))
        elif bettor and bettor.is_away and live.present:
            live = live.with_member(replace(bettor, bet=bettor.least_bet))
        elif _has_a_bet(live) and not live.awaited:
            live = _deal(live, stacked)
        else:
            break
    return _with_the_clock_set(before, live)


def run_out_if_due(live: LiveTable, stacked: Cards) -> LiveTable:
    """If the deadline has passed, act for those who are late."""
    if live.deadline is None or live.deadline > time.time():
        return live
    late, live = live.awaited, replace(live, deadline=None)
    missed = _asked_for(live)
    for member in late:
        bet = member.least_bet if live.is_match and missed is Missed.BET else 0
        live = live.with_member(replace(member, misses=member.misses + 1, missed=missed, bet=bet))
    if live.stage is Stage.PLAYING:
        return _stand(live, keeps_cards_new=False)
    return live if live.is_last_round else _deal(live, stacked)


def _asked_for(live: LiveTable) -> Missed:
    if live.is_insuring:
        return Missed.INSURANCE
    return Missed.BET if live.stage is Stage.BETTING else Missed.MOVE


def is_due(live: LiveTable) -> bool:
    """Whether the table has something to do that no player will ask for."""
    return (due := due_at(live)) is not None and due <= time.time()


def due_at(live: LiveTable) -> float | None:
    return 0.0 if live.must_play_on else live.deadline


def with_round(live: LiveTable, round: Round) -> LiveTable:
    """Take this as the round, after a move."""
    return _with_change(live, live.game.go_on(round, new_secret()))


def _without_the_deleted(live: LiveTable) -> LiveTable:
    """Drop deleted players with no stake, but not from a finished match, whose winner stands."""
    if live.stage is Stage.OVER:
        return live
    staying = tuple(
        [member for member in live.members if not member.is_deleted or live.has_stake(member)]
    )
    return live if len(staying) == len(live.members) else replace(live, members=staying)


def _back_to_waiting(live: LiveTable) -> LiveTable:
    members = tuple([replace(member, bet=0) for member in live.members])
    return replace(live, members=members, stage=Stage.WAITING, takes_latecomers=False)


def _given_up(live: LiveTable) -> LiveTable:
    """Whoever leaves a match against the computer forfeits their chips, which ends it."""
    [player] = live.people
    player = replace(player.attending, purse=replace(player.purse, chips=0))
    return replace(live.with_member(player), was_given_up=True)


def _has_a_bet(live: LiveTable) -> bool:
    return any(member.bet for member in live.people)


def _deal(live: LiveTable, stacked: Cards) -> LiveTable:
    """Deal a round. A seat without a bet bets the least in a match, and otherwise sits out."""
    seats: list[Seat] = []
    members = []
    for member in live.members:
        if member.rival and member.can_bet and not member.bet:
            member = rivalry.with_its_bet(live, member)
        bet = member.bet or (member.least_bet if live.is_match else 0)
        position = len(seats) if bet else None
        members.append(replace(member, bet=0, side=None, position=position, mistakes=()))
        if bet:
            seats.append(Seat((bet,), member.purse.chips, bool(member.rival), side=member.side))
    change = live.game.deal(tuple(seats), new_secret(), live.entropy, stacked, _strategy(live))
    last_bets = rivalry.bettors(live) if live.is_last_round else ()
    return _with_change(
        replace(live, members=tuple(members), entropy="", last_bets=last_bets), change
    )


def _strategy(live: LiveTable) -> Strategy | None:
    """How the rivals play. A table without any need not wait for its chart."""
    return charts.chart_without_waiting(live.game.table.rules).move if live.has_rivals else None


def _stand(live: LiveTable, keeps_cards_new: bool) -> LiveTable:
    """Stand, or decline, for the seat in turn. Cards that nobody has seen yet still arrive."""
    round, [member] = live.game.round_in_play, live.awaited
    move = Move.DECLINE if live.is_insuring else Move.STAND
    after = make_move(round, move, seat=round.box.seat).round
    if keeps_cards_new:
        after = replace(after, latest=round.latest + after.latest)
    accuracy = replace(member.accuracy, moves_by_the_clock=member.accuracy.moves_by_the_clock + 1)
    return with_round(live.with_member(replace(member, accuracy=accuracy)), after)


def _with_change(live: LiveTable, change: Change) -> LiveTable:
    round = change.game.round_in_play
    return replace(
        live,
        game=change.game,
        step=live.step + 1,
        takes_latecomers=False,
        members=tuple([_as_the_round_stands(live, member, round) for member in live.members]),
        stage=Stage.BETTING if round.is_over else Stage.PLAYING,
        played=live.played + round.is_over,
        retired=(*live.retired, (change.retired, round)) if change.retired else live.retired,
    )


def _as_the_round_stands(live: LiveTable, member: Member, round: Round) -> Member:
    if member.position is None:
        return replace(member, last_net=0) if member.last_net else member
    purse = member.purse.after(round, member.position, refills=not live.is_match)
    if not round.is_over:
        return member if purse == member.purse else replace(member, purse=purse)
    accuracy = replace(member.accuracy, rounds=member.accuracy.rounds + (not live.is_last_round))
    return replace(member, purse=purse, accuracy=accuracy, last_net=round.part(member.position).net)


def _end_the_match(live: LiveTable) -> LiveTable:
    """Credit the winners, and retire the shoe so that its secret is shown."""
    winners = [member.seat for member in standings.with_most_chips(live)]
    members = [
        replace(member, bet=0, matches_won=member.matches_won + (member.seat in winners))
        for member in live.members
    ]
    live = replace(live, members=tuple(members), stage=Stage.OVER, matches=live.matches + 1)
    if not live.game.shoe.is_shuffled:
        return live
    game, _, shoe = live.game.retire_shoe(new_secret())
    assert shoe
    return replace(live, game=game, retired=(*live.retired, (shoe, None)))


def _with_the_clock_set(before: LiveTable, live: LiveTable) -> LiveTable:
    """Set the deadline. A decision keeps its own; a new one's runs from when its cards show."""
    now, seen_at = time.time(), live.seen_at
    if live.step != before.step and (round := live.game.round):
        showing = pace(view_round(round, WATCHER)).end * SECONDS_A_BEAT
        seen_at = now + showing + (_PAYING if round.is_over else _LANDING)
    bettor = live.in_turn
    is_running = bool(live.clock) and (not bettor.is_away if bettor else _has_a_bet(live))
    is_same_step = live.step == before.step
    kept = live.deadline if is_same_step and _seat_in_turn(live) == _seat_in_turn(before) else None
    deadline = (kept or max(now, seen_at) + live.clock) if is_running else None
    is_same_wait = is_same_step and _waiting_for(live) == _waiting_for(before)
    since = live.waiting_since if is_same_wait else max(now, seen_at)
    return replace(
        live, seen_at=seen_at, deadline=deadline, waiting_since=since, must_play_on=False
    )


def _seat_in_turn(live: LiveTable) -> int | None:
    return member.seat if (member := live.in_turn) else None


def _waiting_for(live: LiveTable) -> list[int]:
    """The awaited seats. Before a match it is all, so each newcomer starts the wait afresh."""
    return [member.seat for member in live.awaited or live.members]
