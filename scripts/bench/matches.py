"""How well the rivals bet, over whole matches at a live table, and the time to weigh a last bet."""

import random
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import fmean, median
from unittest.mock import patch
from uuid import uuid4

from webapp.analysis.matches import ways
from webapp.analysis.matches.last_bet import Bettor, weigh
from webapp.analysis.matches.odds import odds_at
from webapp.analysis.matches.rivals import LADDER, RIVALS, Rival
from webapp.analysis.strategy import charts, columns
from webapp.analysis.strategy.cells import UPCARDS
from webapp.casino.live import flow, playing, rivalry, running, seats, standings
from webapp.casino.live.state import Stage
from webapp.casino.people.players import Kind, Player
from webapp.engine.legal import legal_moves
from webapp.engine.money import CHIP
from webapp.engine.tables import DEFAULT_TABLE

MATCHES = 5000
HUNDRED = Rival("Hundred", "Always bets 100.", ways.flat(100))
RULES = DEFAULT_TABLE.rules


def share_of_first_place(player: Rival, rivals: Sequence[str]) -> float:
    """One match, in which the first seat plays the chart and bets as `player` does."""
    live = running.new_table(DEFAULT_TABLE, rounds=10, clock=0)
    live = seats.join(live, Player(uuid4(), Kind.SITE, "You"), "")
    for seat, id in enumerate(rivals, start=1):
        live = rivalry.seated(live, seat, id)
    live, chart = replace(live, stage=Stage.BETTING), charts.chart(RULES)
    while live.stage is not Stage.OVER:
        me, round = live.members[0], live.game.round
        if round and not round.is_over:
            move = chart.move(round.hand, round.upcard, legal_moves(round))
            after, _ = playing.move(live, me, live.step, None, move)
        else:
            after = playing.bet(live, me, player.bet(rivalry.sight_from(live, me)), "")
        live = flow.carry_on(live, after, stacked=())
    winners = standings.with_most_chips(live)
    return (live.members[0] in winners) / len(winners)


def win_rate(player: str, rivals: Sequence[str]) -> float:
    """Each run has the same shoes."""
    RIVALS[HUNDRED.id] = HUNDRED
    shoes = random.Random(0)
    with patch("secrets.token_bytes", shoes.randbytes):
        return fmean(share_of_first_place(RIVALS[player], rivals) for _ in range(MATCHES))


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def time_the_weighing() -> None:
    """The leader of seven people has the most to weigh, since all six answer each bet."""
    odds_at(RULES)
    ratios = []
    for turn in range(9):
        seven = tuple(Bettor(at, (1400 + turn - 90 * at) * CHIP, 0, 100 * CHIP) for at in range(7))
        chart = seconds(lambda: [columns.compute_column(RULES, upcard) for upcard in UPCARDS])
        ratios.append(seconds(partial(weigh, RULES, seven, 0)) / chart)
    print(
        f"Weighing the leader's bets at seven seats takes {median(ratios):.2f} of a chart's time."
    )


def main() -> None:
    time_the_weighing()
    sharp = [id for id, rival in RIVALS.items() if rival.is_sharp]
    runs = [(id, (HUNDRED.id,) * 3) for id in sharp] + [
        (HUNDRED.id, step.rival_ids) for step in LADDER
    ]
    with ProcessPoolExecutor() as pool:
        rates = pool.map(win_rate, *zip(*runs, strict=True))
        for (player, rivals), rate in zip(runs, rates, strict=True):
            print(f"{player} wins {rate:.1%} of {MATCHES:,} matches against {', '.join(rivals)}")


if __name__ == "__main__":
    main()
