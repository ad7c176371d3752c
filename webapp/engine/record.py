"""Rounds, games and purses as versioned, JSON-ready data.

A record keeps the results as they were paid. Reading one replays nothing, so a later change to
the engine cannot rewrite history. Records of older versions are upgraded as they are read.
"""

from typing import Any

from webapp.engine.cards import read_cards, write_cards
from webapp.engine.game import Game
from webapp.engine.hands import Hand, Outcome
from webapp.engine.purse import Purse
from webapp.engine.round import Box, Move, Owner, Phase, Place, Round
from webapp.engine.shoe import Shoe
from webapp.engine.tables import find_table

VERSION = 2
Record = dict[str, Any]


def write_round(round: Round) -> Record:
    return {
        "version": VERSION,
        "rules": round.table.code,
        "budget": round.budget,
        "cards": write_cards(round.drawn),
        "moves": [move.value for move in round.moves],
        "boxes": [_write_box(box) for box in round.boxes],
        "dealer": _write_hand(round.dealer),
        "phase": round.phase.value,
        "turn": list(round.turn),
        "latest": [list(place) for place in round.latest],
        "upcoming": write_cards(round.upcoming),
    }


def read_round(record: Record) -> Round:
    if _version(record) == 1:
        record = _round_from_version_1(record)
    return Round(
        table=find_table(record["rules"]),
        budget=record["budget"],
        drawn=read_cards(record["cards"]),
        moves=tuple(map(Move, record["moves"])),
        boxes=tuple(map(_read_box, record["boxes"])),
        dealer=_read_hand(record["dealer"]),
        phase=Phase(record["phase"]),
        turn=Place(*record["turn"]),
        latest=tuple([Place(*place) for place in record["latest"]]),
        upcoming=read_cards(record["upcoming"]),
    )


def write_seat(game: Game, purse: Purse) -> Record:
    """A player's seat is their game and their purse. The round has a record of its own."""
    return {
        "version": VERSION,
        "rules": game.table.code,
        "secret": game.shoe.secret.hex(),
        "entropy": game.shoe.entropy,
        "order": list(game.shoe.order),
        "dealt": game.shoe.dealt,
        "chips": purse.chips,
        "refills": purse.refills,
        "last_bet": purse.last_bet,
        "was_refilled": purse.was_refilled,
    }


def read_seat(record: Record, round: Record | None) -> tuple[Game, Purse]:
    if _version(record) == 1:
        # A round of version 1 held the chips too, as they were before any refill.
        record = record | {"was_refilled": round is not None and round["chips"] != record["chips"]}
    table, secret = find_table(record["rules"]), bytes.fromhex(record["secret"])
    order = tuple(record["order"])
    shoe = Shoe(table.rules.decks, secret, record["entropy"], order, record["dealt"])
    purse = Purse(record["chips"], record["refills"], record["last_bet"], record["was_refilled"])
    return Game(table, shoe, read_round(round) if round else None), purse


def _version(record: Record) -> int:
    version: int = record["version"]
    if version > VERSION:
        raise ValueError(f"This record has version {version}: it needs a newer Upcard.")
    return version


def _round_from_version_1(record: Record) -> Record:
    """Version 1 had one box, numbered its hands, and held the chips that were not at stake."""
    box, chips = _read_box(record), record["chips"]
    return record | {
        "budget": None if chips is None else chips + box.staked - box.paid,
        "boxes": [_write_box(box)],
        "turn": [0, record["active"]],
        "latest": [[-1, 0] if hand == -1 else [0, hand] for hand in record["latest"]],
    }


def _write_box(box: Box) -> Record:
    """Fields that hold their usual value are left out."""
    fields = {
        "owner": box.owner is not Owner.PLAYER and box.owner.value,
        "insurance": box.insurance,
        "insurance_paid": box.insurance_paid,
    }
    hands = [_write_hand(hand) for hand in box.hands]
    return {"bet": box.bet, "hands": hands} | {key: v for key, v in fields.items() if v}


def _read_box(record: Record) -> Box:
    return Box(
        owner=Owner(record.get("owner", Owner.PLAYER)),
        bet=record["bet"],
        hands=tuple(map(_read_hand, record["hands"])),
        insurance=record.get("insurance", 0),
        insurance_paid=record.get("insurance_paid", 0),
    )


def _write_hand(hand: Hand) -> Record:
    """Fields that hold their usual value are left out."""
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
