"""What play leaves behind: finished rounds with their statistics, and retired shoes."""

from dataclasses import replace

from webapp.analysis.risk import luck
from webapp.analysis.side_prices import usual_price
from webapp.casino.counting import watched
from webapp.casino.people.players import Player
from webapp.casino.review import mistakes
from webapp.casino.store.database import Transaction, now
from webapp.casino.store.schema import rounds, shoes
from webapp.engine.cards import write_cards
from webapp.engine.game import Change
from webapp.engine.money import REFILL
from webapp.engine.record import write_round
from webapp.engine.round import Round
from webapp.engine.shoe import Shoe

_ADD_ROUND, _ADD_SHOE = rounds.insert(), shoes.insert()
# As a multiple of the player's usual bet, which is the root of their mean square.
_BIG_BET = 1.2


def add_round(db: Transaction, player: Player, change: Change, edge: float) -> Player:
    """Store the round that the change finished, and return the player with it counted."""
    round, purse = change.finished, player.purse
    assert round
    net, bets, side = round.part().net, round.part().seat.bets, round.part().seat.side
    commitment = (change.retired or change.game.shoe).commitment
    if not bets:
        return watched.add(db, player, round, commitment)
    squared_bets = luck.squared_bets(bets[0], len(bets))
    totals = player.totals.after(net, -edge * sum(bets), squared_bets, player.notes)
    if side:
        totals = totals.with_side_bets(side.stake, len(bets), usual_price(side.bet, round.rules))
    player = replace(player.after(round), totals=totals, sitting=player.sitting.after(net, now()))
    values = {
        "player_id": player.id,
        "number": player.tally.rounds,
        "commitment": commitment,
        "record": write_round(round),
        "net": net,
        "chips": purse.chips,
        "was_refilled": purse.was_refilled,
        "grades": player.notes.grades,
        "totals": totals,
        "counted": player.notes.bet,
        "finished_at": now(),
    }
    db.write(_ADD_ROUND, values)
    mistakes.add(db, player)
    chips, grades = purse.chips - REFILL * purse.was_refilled, player.notes.grades
    was_a_big_bet = squared_bets > _BIG_BET**2 * totals.squared_bets / player.tally.rounds
    was_a_gamble = was_a_big_bet or side is not None
    bests, news = player.bests.after(player.tally.rounds, chips, net, grades, was_a_gamble)
    return replace(player, bests=bests, notes=replace(player.notes, best=news))


def add_shoe(db: Transaction, player: Player, shoe: Shoe, last_round: Round | None) -> None:
    owner = {"player_id": player.id, "step": player.step, "last_round": player.tally.rounds}
    db.write(_ADD_SHOE, owner | shoe_columns(shoe, last_round))


def shoe_columns(shoe: Shoe, last_round: Round | None) -> dict[str, object]:
    """What is stored of a retired shoe, at any table."""
    last_cards = last_round.drawn if last_round else ()
    earlier = shoe.dealt - len(last_cards)
    return {
        "decks": shoe.decks,
        "lacks": shoe.deck.lacks,
        "secret": shoe.secret.hex(),
        "entropy": shoe.entropy,
        "cards": write_cards(shoe.discards[:earlier] + last_cards),
        "reshuffled": earlier if shoe.dealt > shoe.size else None,
        "retired_at": now(),
    }
