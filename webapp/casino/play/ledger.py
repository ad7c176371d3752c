"""Entering what an action at the table changed: statistics, history and retired shoes."""

from dataclasses import replace

from webapp.analysis.grading import Decision
from webapp.casino.learning import coaching, mistakes
from webapp.casino.people.players import Player
from webapp.casino.store.database import Transaction, now
from webapp.casino.store.schema import rounds, shoes
from webapp.engine.cards import write_cards
from webapp.engine.record import write_round
from webapp.engine.round import Round
from webapp.engine.seat import Change
from webapp.engine.shoe import Shoe

_ADD_ROUND, _ADD_SHOE = rounds.insert(), shoes.insert()


def enter(
    db: Transaction,
    player: Player,
    change: Change,
    decision: Decision | None = None,
    edge: float = 0.0,
) -> Player:
    """Store what the change leaves behind, and return the player as they now stand.

    The move's grade and the table's house edge can be slow to find, so the caller brings them.
    """
    player = replace(coaching.note(player, change.seat.round, decision), step=player.step + 1)
    if (round := change.finished) and round.rules.for_chips:
        totals = player.study.totals.after(round.net, -round.bet * edge, player.study.decisions)
        player = replace(player.after(round), study=replace(player.study, totals=totals))
        _add_round(db, player, change, round)
        mistakes.add(db, player, round.table)
    if change.retired:
        _add_shoe(db, player, change.retired, change.finished)
    return player


def _add_round(db: Transaction, player: Player, change: Change, round: Round) -> None:
    values = {
        "player_id": player.id,
        "number": player.tally.rounds,
        "commitment": (change.retired or change.seat.shoe).commitment,
        "record": write_round(round),
        "net": round.net,
        "chips": change.seat.chips,
        "decisions": player.study.decisions,
        "totals": player.study.totals,
        "finished_at": now(),
    }
    db.write(_ADD_ROUND, values)


def _add_shoe(db: Transaction, player: Player, shoe: Shoe, last_round: Round | None) -> None:
    last_cards = last_round.drawn if last_round else ()
    earlier = shoe.dealt - len(last_cards)
    values = {
        "player_id": player.id,
        "step": player.step,
        "decks": shoe.decks,
        "secret": shoe.secret.hex(),
        "entropy": shoe.entropy,
        "cards": write_cards(shoe.discards[:earlier] + last_cards),
        "reshuffled": earlier if shoe.dealt > shoe.size else None,
        "retired_at": now(),
    }
    db.write(_ADD_SHOE, values)
