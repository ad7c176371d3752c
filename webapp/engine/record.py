"""Rounds and seats as versioned, JSON-ready data.

A record keeps the results as they were paid. Reading one replays nothing, so a later change to
the engine cannot rewrite history.
"""

from typing import Any

from webapp.engine.cards import read_cards, write_cards
from webapp.engine.hands import Hand, Outcome
from webapp.engine.round import Move, Phase, Round
from webapp.engine.seat import Seat
from webapp.engine.shoe import Shoe
from webapp.engine.tables import find_table

VERSION = 1
Record = dict[str, Any]


def write_round(round: Round) -> Record:
    return {
        "version": VERSION,
        "rules": round.table.code,
        "bet": round.bet,
        "chips": round.chips,
        "cards": write_cards(round.drawn),
        "moves": [move.value for move in round.moves],
        "hands": [_write_hand(hand) for hand in round.hands],
        "dealer": _write_hand(round.dealer),
        "insurance": round.insurance,
        "insurance_paid": round.insurance_paid,
        "phase": round.phase.value,
        "active": round.active,
        "latest": list(round.latest),
        "upcoming": write_cards(round.upcoming),
    }


def read_round(record: Record) -> Round:
    _check_version(record)
    return Round(
        table=find_table(record["rules"]),
        bet=record["bet"],
        chips=record["chips"],
        drawn=read_cards(record["cards"]),
        moves=tuple(map(Move, record["moves"])),
        hands=tuple(map(_read_hand, record["hands"])),
        dealer=_read_hand(record["dealer"]),
        insurance=record["insurance"],
        insurance_paid=record["insurance_paid"],
        phase=Phase(record["phase"]),
        active=record["active"],
        latest=tuple(record["latest"]),
        upcoming=read_cards(record["upcoming"]),
    )


def write_seat(seat: Seat) -> Record:
    """All of a seat but its round, which has a record of its own."""
    return {
        "version": VERSION,
        "rules": seat.table.code,
        "chips": seat.chips,
        "refills": seat.refills,
        "last_bet": seat.last_bet,
        "secret": seat.shoe.secret.hex(),
        "entropy": seat.shoe.entropy,
        "order": list(seat.shoe.order),
        "dealt": seat.shoe.dealt,
    }


def read_seat(record: Record, round: Record | None) -> Seat:
    _check_version(record)
    table = find_table(record["rules"])
    secret = bytes.fromhex(record["secret"])
    return Seat(
        table=table,
        shoe=Shoe(
            table.rules.decks, secret, record["entropy"], tuple(record["order"]), record["dealt"]
        ),
        chips=record["chips"],
        refills=record["refills"],
        last_bet=record["last_bet"],
        round=read_round(round) if round else None,
    )


def _write_hand(hand: Hand) -> Record:
    """Fields that are zero, false or empty are left out."""
    fields = {
        "stake": hand.stake,
        "split": hand.is_split,
        "doubled": hand.is_doubled,
        "aces": list(hand.fixed_aces),
        "outcome": hand.outcome and hand.outcome.value,
        "paid": hand.paid,
    }
    return {"cards": write_cards(hand.cards)} | {key: v for key, v in fields.items() if v}


def _read_hand(record: Record) -> Hand:
    return Hand(
        cards=read_cards(record["cards"]),
        stake=record.get("stake", 0),
        is_split=record.get("split", False),
        is_doubled=record.get("doubled", False),
        fixed_aces=tuple(record.get("aces", ())),
        outcome=Outcome(record["outcome"]) if "outcome" in record else None,
        paid=record.get("paid", 0),
    )


def _check_version(record: Record) -> None:
    if record["version"] != VERSION:
        raise ValueError(f"This record has version {record['version']}: it needs a newer Upcard.")
