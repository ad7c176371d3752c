"""What one person at a live table sees that the others do not."""

from typing import NamedTuple

from webapp.analysis.matches.rivals import LADDER
from webapp.casino.live import playing, running, standings
from webapp.casino.live.state import Member, Stage
from webapp.engine.legal import INSURANCE_MOVES
from webapp.engine.money import largest_bet
from webapp.engine.payouts import bonus_of
from webapp.engine.view import view_round
from webapp.engine.wagers import Wager
from webapp.moves.remarks import on_a_mistake
from webapp.pages.live import words
from webapp.pages.live.scene import Scene
from webapp.site import felt
from webapp.site.felt import Felt
from webapp.site.staging import STILL


class Offer(NamedTuple):
    """The form in their dock."""

    # Its id: bet, moves, start, rematch or skip.
    form: str
    code: str
    step: int
    is_ready: bool = True
    # For a bet: the one offered, the largest, and whether the deal will shuffle a shoe.
    bet: int = 0
    most: int = 0
    shuffles: bool = False
    side: Wager | None = None
    # For a start: the rival that can be added.
    rival: str = ""
    # For a rematch on the ladder: the step that a win has opened, if it has.
    next_step: int = 0


class Viewer(NamedTuple):
    """It stays equal while others bet and play, so a stream seldom has to draw it again."""

    felt: Felt
    classes: str
    race: str
    # A finished round in two lines, for one who had no hand in it.
    summary: tuple[str, str] | None
    # A watcher has none of the rest.
    seat: int | None = None
    chips: int = 0
    # What they are asked for, if the table is waiting for them.
    call: str = ""
    offer: Offer | None = None
    idle: str = ""
    of_the_clock: str = ""
    mistakes: tuple[str, ...] = ()
    cost_of_mistakes: float = 0.0


def viewer(scene: Scene, member: Member | None) -> Viewer:
    live = scene.live
    is_between_rounds = live.is_match and live.stage is Stage.BETTING and live.played
    race = words.race(live, scene.standings, member) if is_between_rounds else ""
    others = f"others-{len(live.members) - bool(member)}"
    round, had_a_hand = scene.felt.round, member is not None and member.position is not None
    summary = (
        words.of_the_round(live, round) if round and round.is_over and not had_a_hand else None
    )
    if member is None:
        return Viewer(_felt(scene, None), f"watching {others}", race, summary)
    is_awaited = any(each is member for each in scene.awaited)
    # The coach is silent during play.
    mistakes = () if live.stage is Stage.PLAYING else member.mistakes
    return Viewer(
        felt=_felt(scene, member, is_awaited),
        classes=f"seated {others}" + " yours" * is_awaited,
        race=race,
        summary=summary,
        seat=member.seat,
        chips=member.chips_in_hand,
        call=words.call(live) if is_awaited else "",
        offer=_offer(scene, member, is_awaited),
        idle=words.while_idle(live, member, scene.host),
        of_the_clock=words.of_the_clock(live, member),
        mistakes=tuple(map(on_a_mistake, mistakes)),
        cost_of_mistakes=sum([grade.cost for grade in mistakes]),
    )


def _felt(scene: Scene, member: Member | None, is_awaited: bool = False) -> Felt:
    """As much of the felt as their own parts need."""
    round, staging = scene.live.game.round, scene.felt.staging
    blank = felt.blank(scene.felt.table)
    # What comes after a bet must not wait once more for the round that was being shown.
    bettors = scene.live.people if scene.live.is_last_round else filter(None, [member])
    staging = STILL if any(each.bet for each in bettors) else staging
    if round is None or member is None or member.position is None:
        return blank._replace(staging=staging) if round and round.is_over else blank
    has_decided = not set(round.seats[member.position].moves) <= set(INSURANCE_MOVES)
    box = round.boxes[member.position]
    has_news = not has_decided and (round.upcard.is_ace or box.paid > 0)
    has_bonus = any(bonus_of(round.table.rules, hand) for hand in box.hands)
    if not (is_awaited or round.is_over or has_news or has_bonus):
        return blank
    seen = view_round(round, member.position)
    return felt.from_a_seat(blank._replace(staging=staging), seen, member.purse.was_refilled)


def _offer(scene: Scene, member: Member, is_awaited: bool) -> Offer | None:
    live, where = scene.live, (scene.live.code, scene.live.step)
    if playing.may_bet(live, member):
        shuffles = not live.game.shoe.is_shuffled
        bet, most, side = member.offered_bet, member.most_bet, member.offered_side
        side = side and side.beside(bet, largest_bet(member.purse.chips))
        return Offer("bet", *where, bet=bet, most=most, shuffles=shuffles, side=side)
    if is_awaited and live.stage is Stage.PLAYING:
        return Offer("moves", *where)
    if member is not scene.host:
        return None
    if live.stage is Stage.WAITING:
        _, rival = running.next_rival(live) or (0, "")
        return Offer("start", *where, is_ready=running.can_start(live), rival=rival)
    if live.stage is Stage.OVER:
        climbs = 0 < live.ladder < len(LADDER) and member in standings.with_most_chips(live)
        return Offer("rematch", *where, next_step=live.ladder + 1 if climbs else 0)
    may_skip = any(running.may_skip(live, each) for each in scene.awaited)
    return Offer("skip", *where) if may_skip else None
