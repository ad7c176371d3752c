"""What a live table says of how things stand."""

from webapp.casino.live.standings import Standing
from webapp.casino.live.state import LiveTable, Member, Missed, Stage
from webapp.engine.money import show
from webapp.engine.verdict import dealers_end
from webapp.engine.view import RoundView

# Around a name, these keep its direction of writing from reordering the sentence.
_ISOLATE = "\u2068{}\u2069"


def listed(members: list[Member]) -> str:
    names = [member.shown_name for member in members]
    names = [name if name.isascii() else _ISOLATE.format(name) for name in names]
    if len(names) > 3:
        return f"{len(names)} players"
    return " and ".join([", ".join(names[:-1]), names[-1]] if names[1:] else names)


def status(live: LiveTable, awaited: list[Member]) -> str:
    """What the table is waiting for."""
    match live.stage:
        case Stage.WAITING:
            return "The match has not started"
        case Stage.OVER:
            return "The match is over"
        case Stage.PLAYING:
            return listed(awaited) + (": insurance?" if live.is_insuring else " to play")
    if not awaited:
        return "Everyone is away"
    return f"{'Last round: ' * live.is_last_round}{listed(awaited)} to bet"


def call(live: LiveTable) -> str:
    """What the table asks of a player whom it is waiting for."""
    if live.stage is Stage.PLAYING:
        return "Your turn: insurance?" if live.is_insuring else "Your turn"
    return "Your last bet" if live.is_last_round else "Place your bet"


def of_the_clock(live: LiveTable, member: Member) -> str:
    """What the clock last did for them."""
    done = {
        Missed.BET: "you bet the smallest amount" if live.is_match else "you sat a round out",
        Missed.INSURANCE: "you took no insurance",
        Missed.MOVE: "you stood",
    }
    return f"Time ran out, so {done[member.missed]}." if member.missed else ""


def of_the_round(live: LiveTable, round: RoundView) -> tuple[str, str]:
    """For those who had no hand in it: how the dealer ended, and who won most."""
    dealer, best = round.dealer, max((member.last_net for member in live.members), default=0)
    winners = [member for member in live.members if member.last_net == best]
    wins = f"{listed(winners)} {'win' if winners[1:] else 'wins'} {show(best)}."
    return f"Dealer {dealers_end(round.table.rules, dealer)}", wins if best > 0 else "Nobody wins."


def while_idle(live: LiveTable, member: Member, host: Member | None) -> str:
    """What to tell a player who has nothing to do just now."""
    if member.has_left:
        return ""
    if live.stage in (Stage.WAITING, Stage.OVER):
        name, is_over = listed([host]) if host else "The host", live.stage is Stage.OVER
        return (
            f"{name} can start a rematch." if is_over else f"You are in. {name} starts the match."
        )
    if live.stage is Stage.BETTING and member.can_bet:
        return f"You bet {show(member.bet)}." if member.bet else "The leader bets first."
    if member.position is None or live.stage is Stage.BETTING:
        return "You get cards in the next round." if member.can_bet else "You are out of chips."
    is_to_come = live.game.round_in_play.box.seat < member.position or live.is_insuring
    return "Your turn is coming." if is_to_come else "The others are playing."


def race(live: LiveTable, found: list[Standing], viewer: Member | None) -> str:
    """Between a match's rounds: the lead, from the viewer's side, and how long there is left."""
    if len(found) < 2:
        return ""
    first, second, *_ = found
    left, leader = live.rounds - live.played, listed([first.member])
    to_go = {1: "Last round!", 2: "Two rounds to go.", 3: "Three rounds to go."}.get(left, "")
    mine = next((each for each in found if each.member is viewer), None)
    if mine and mine.place > 1:
        return f"{to_go} You are {show(first.chips - mine.chips)} behind {leader}."
    if second.place == 1:
        return f"{to_go} {'You share the lead' if mine else 'The lead is shared'}."
    lead, s = show(first.chips - second.chips), "" if mine else "s"
    verb = f"take{s} the lead," if first.rise else f"lead{s}"
    return f"{to_go} {'You' if mine else leader} {verb} by {lead}."


def verdict(winners: list[Member], viewer: Member | None) -> str:
    if viewer in winners:
        return "You share first place!" if winners[1:] else "You win the match!"
    if not winners:
        return "The match is over"
    return f"{listed(winners)} {'share first place' if winners[1:] else 'wins the match'}"
