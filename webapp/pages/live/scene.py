"""A live table as it is drawn. What everyone sees is worked out once, and then each seat's own."""

import time
import zlib
from collections.abc import Callable
from typing import NamedTuple

from webapp.casino.live import hosting, playing, seats, standings
from webapp.casino.live.state import LiveTable, Member, Stage
from webapp.engine.view import WATCHER, view_game, view_round
from webapp.moves.remarks import on_a_mistake
from webapp.pages.live import words
from webapp.pages.live.chairs import chairs
from webapp.site import felt
from webapp.site.felt import Felt

# In seconds after the cards have landed. A page that is drawn later shows them at rest.
_STILL_NEWS = 2


class Viewer(NamedTuple):
    """One person's side of the table. A watcher is no member."""

    member: Member | None
    felt: Felt
    # What the table is waiting for, and what the dock says when it has nothing to offer.
    status: str
    idle: str = ""
    is_host: bool = False
    is_awaited: bool = False
    may_bet: bool = False
    may_skip: bool = False
    mistakes: tuple[str, ...] = ()


class Scene:
    REACTIONS = playing.REACTIONS

    def __init__(self, live: LiveTable) -> None:
        self.live, self.now = live, time.time()
        game = view_game(live.game, WATCHER)
        self.felt = felt.of_company(game, is_news=self.now < live.seen_at + _STILL_NEWS)
        self.standings = standings.standings(live)
        self.chairs = chairs(live, self.felt, self.now)
        self.can_start = hosting.can_start(live)
        self.host, self.awaited = live.host, live.awaited
        self.seconds_left = live.deadline and max(live.deadline - self.now, 0)
        self.seconds_to_wait = max(live.seen_at - self.now, 0)
        self.is_inviting = live.stage is Stage.WAITING or not (live.is_match or game.round)
        self._drawn: dict[object, str] = {}

    @property
    def cast(self) -> int:
        """A number for all that the parts which are not pushed depend on: see live/room.html."""
        live = self.live
        people = [
            (each.seat, each.name, each.is_away, each.has_left, hosting.may_free(live, each))
            for each in live.members
        ]
        door = seats.objection_to_joining(live)
        return zlib.crc32(ascii((people, live.host_seat, live.matches, door)).encode())

    def once(self, key: object, caller: Callable[[], str]) -> str:
        """`{% call scene.once(key) %}` draws its body for the first viewer, and keeps it."""
        if key not in self._drawn:
            self._drawn[key] = caller()
        return self._drawn[key]

    def race(self, member: Member | None) -> str:
        return words.race(self.live, self.standings, member) if self.standings[1:] else ""

    def verdict(self, member: Member | None) -> str:
        return words.verdict(self.standings, member) if self.standings else "The match is over"

    def seen_by(self, member: Member | None) -> Viewer:
        live = self.live
        status = words.status(live, self.awaited, member)
        # These tell the style sheet how much room each seat has.
        seated = len(live.members)
        own = self.felt._replace(classes=f"of-{seated} others-{seated - bool(member)}")
        if member is None:
            return Viewer(None, own, status)
        round = live.game.round
        if round and member.position is not None:
            was_refilled = member.purse.was_refilled
            own = felt.from_a_seat(own, view_round(round, member.position), was_refilled)
        is_host, is_silent = member is self.host, live.stage is Stage.PLAYING
        return Viewer(
            member,
            own,
            status,
            idle=words.while_idle(live, member),
            is_host=is_host,
            is_awaited=any(each is member for each in self.awaited),
            may_bet=playing.may_bet(live, member),
            may_skip=is_host and any(hosting.may_skip(live, each) for each in self.awaited),
            mistakes=() if is_silent else tuple(map(on_a_mistake, member.mistakes)),
        )
