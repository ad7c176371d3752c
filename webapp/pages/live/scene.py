"""What everyone at a live table sees. It is worked out once for all of them."""

import math
import time
import zlib
from typing import NamedTuple

from webapp.casino.live import rivalry, running, seats, standings
from webapp.casino.live.state import LiveTable, Stage
from webapp.engine.view import WATCHER, view_game
from webapp.pages.live import words
from webapp.pages.live.chairs import chairs
from webapp.pages.matches.position import Row, rows
from webapp.site import felt
from webapp.site.staging import on_beat

# In seconds after the cards have landed. A page that is drawn later shows them at rest.
_STILL_NEWS = 2


class Line(NamedTuple):
    """One line of the standings."""

    seat: int
    name: str
    place: int
    rise: int
    # The chips in a match, and otherwise the result.
    amount: int
    refills: int
    rival: str


class Scene:
    def __init__(self, live: LiveTable) -> None:
        now = time.time()
        self.live, self.host, self.awaited = live, live.host, live.awaited
        is_news = now < live.seen_at + _STILL_NEWS
        game = view_game(live.game, WATCHER)
        # The shuffle after a match is no news.
        game = game._replace(is_shuffled=True) if live.stage is Stage.OVER else game
        self.felt = felt.of_company(game, is_news)
        self.chairs = chairs(live, self.felt, now)
        self.standings = standings.standings(live)
        self.status = words.status(live, self.awaited)
        self.seconds_to_wait = max(live.seen_at - now, 0)
        self.seconds_left = max((live.deadline or 0) - now, 0)
        self.seconds_on_the_clock = min(math.ceil(self.seconds_left), live.clock)

    @property
    def lines(self) -> tuple[Line, ...]:
        live, found = self.live, []
        for member, chips, place, rise in self.standings:
            amount = chips if live.is_match else live.result_of(member)
            refills = member.purse.refills
            found.append(
                Line(member.seat, member.shown_name, place, rise, amount, refills, member.rival)
            )
        return tuple(found)

    @property
    def earlier_lines(self) -> tuple[Line, ...]:
        """The standings before the round that is still being shown."""
        nets = {member.seat: member.last_net for member in self.live.members}
        lines = [
            line._replace(
                amount=line.amount - nets[line.seat], rise=0, place=line.place + line.rise
            )
            for line in self.lines
        ]
        return tuple(sorted(lines, key=lambda line: (line.place, line.seat)))

    @property
    def position(self) -> tuple[Row, ...]:
        """Everyone's chips and bets, while a match's last bets are being made."""
        live = self.live
        if not live.takes_last_bets:
            return ()
        names = {member.seat: member.shown_name for member in live.members}
        return rows(rivalry.bettors(live), names)

    @property
    def classes(self) -> str:
        live, beat = self.live, self.felt.staging.result
        states = {
            f"of-{len(live.members)}": True,
            "inviting": live.stage is Stage.WAITING or not (live.is_match or live.game.round),
            "final": live.is_last_round,
            "alone": live.ladder,
            f"paying {on_beat(beat or 0)}": beat is not None,
        }
        return " ".join(filter(states.get, states))

    @property
    def parts_key(self) -> int:
        """A number for all that the page's own parts depend on: see live/room.html."""
        live = self.live
        people = [
            (each.seat, each.name, each.is_away, each.has_left, running.may_free(live, each))
            for each in live.members
        ]
        door, advice = seats.objection_to_joining(live), self.may_ask
        return zlib.crc32(ascii((people, live.host_seat, live.matches, door, advice)).encode())

    @property
    def may_ask(self) -> bool:
        """Whether a last bet is due from one who plays the computer alone, who may ask."""
        return self.live.takes_last_bets and self.live.people == self.awaited
