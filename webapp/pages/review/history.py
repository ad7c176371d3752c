"""A player's own rounds, as a page and as CSV. The address names no player, so nobody else's."""

import csv
import io
from collections.abc import Iterable, Iterator

from flask import Blueprint, Response, render_template

from webapp import gate
from webapp.casino.table import history
from webapp.casino.table.history import PastRound
from webapp.engine.cards import write_cards
from webapp.engine.money import exact
from webapp.engine.verdict import outcome_word, verdict
from webapp.pages.review.summary import SPANS
from webapp.site.context import db
from webapp.site.paging import Pager
from webapp.site.plots import plot
from webapp.site.visit import visit

blueprint = Blueprint("history", __name__)
PAGER = Pager(20)
_HEADER = (
    "round finished_at table bet player_cards dealer_cards moves insurance result net "
    "chips_after refilled cards_drawn commitment boxes neighbours staked paid_back hand_stakes "
    "hand_paid_back neighbour_cards side_bet side_stakes side_paid_back hand_free_stakes"
)


@blueprint.get("/history")
def show() -> str:
    player = visit.player
    if not player or not player.tally.rounds:
        return render_template("review/history.html", spans=SPANS)
    last = player.tally.rounds - PAGER.offset
    return render_template(
        "review/history.html",
        spans=SPANS,
        player=player,
        rounds=history.between(db(), player, last - PAGER.size + 1, last)[::-1],
        has_more=last > PAGER.size,
        pager=PAGER,
        verdict=verdict,
        outcome_word=outcome_word,
        bankroll=plot({"actual": history.bankroll(db(), player)}),
    )


@blueprint.get("/history.csv")
def download() -> Response:
    batches = history.newest_first(db().database, visit.player) if visit.player else iter(())
    response = Response(_chunks(batches), mimetype="text/csv")
    response.headers["Content-Disposition"] = "attachment; filename=upcard-history.csv"
    return response


def _row(past: PastRound) -> list[object]:
    """No cell holds text that a player typed, so none can be a spreadsheet formula."""
    round = past.round
    return [
        past.number,
        past.finished_at.isoformat(),
        round.table.name,
        exact(round.box.bet),
        " | ".join(write_cards(hand.cards) for hand in round.hands),
        write_cards(round.dealer.cards),
        " ".join(round.moves),
        exact(round.insurance),
        round.result,
        exact(round.net or 0),
        exact(past.chips),
        "yes" if past.was_refilled else "no",
        write_cards(past.recorded.drawn),
        past.commitment,
        len(round.own_boxes),
        len(round.other_boxes),
        exact(round.staked),
        exact(round.staked + (round.net or 0)),
        " | ".join(exact(hand.stake) for hand in round.hands),
        " | ".join(exact(hand.paid) for hand in round.hands),
        " | ".join(write_cards(round.hand_at(place).cards) for place in round.other_places),
        round.side_bets[0].kind if round.side_bets else "",
        " | ".join(exact(side.stake) for side in round.side_bets),
        " | ".join(exact(side.paid) for side in round.side_bets),
        " | ".join(exact(hand.free) for hand in round.hands),
    ]


def _chunks(batches: Iterator[list[PastRound]]) -> Iterator[str]:
    """A long history is heavy work, so each batch waits at the gate. Sending it does not."""
    chunk = _as_csv([_HEADER.split()])
    while chunk:
        yield chunk
        with gate.long_line:
            chunk = _as_csv(map(_row, next(batches, [])))


def _as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
