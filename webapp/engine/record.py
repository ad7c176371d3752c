"""Rounds and games as JSON-ready data.

A round's record keeps the results as they were paid. Reading one replays nothing, so a later change
to the engine cannot rewrite history.
"""

from webapp.engine.cards import read_cards, write_cards
from webapp.engine.game import Game
from webapp.engine.hands import Hand, Outcome
from webapp.engine.old_records import VERSION, upgraded
from webapp.engine.old_records import Record as Record
from webapp.engine.round import Box, Move, Phase, Place, Round, Seat
from webapp.engine.shoe import Shoe
from webapp.engine.tables import find_table
from webapp.engine.wagers import Wager


def write_round(round: Round) -> Record:
    return {
        "version": VERSION,
        "rules": round.table.code,
        "cards": write_cards(round.drawn),
        "seats": [_write_seat(seat) for seat in round.seats],
        "boxes": [_write_box(box) for box in round.boxes],
        "dealer": _write_hand(round.dealer),
        "phase": round.phase.value,
        "turn": list(round.turn),
        "latest": [list(place) for place in round.latest],
        "upcoming": write_cards(round.upcoming),
    }


def read_round(record: Record) -> Round:
    record = upgraded(record)
    boxes = tuple(map(_read_box, record["boxes"]))
    return Round(
        table=find_table(record["rules"]),
        drawn=read_cards(record["cards"]),
        seats=tuple([_read_seat(seat, at, boxes) for at, seat in enumerate(record["seats"])]),
        boxes=boxes,
        dealer=_read_hand(record["dealer"]),
        phase=Phase(record["phase"]),
        turn=Place(*record["turn"]),
        latest=tuple([Place(*place) for place in record["latest"]]),
        upcoming=read_cards(record["upcoming"]),
    )


def write_game(game: Game) -> Record:
    """The table and its shoe. The round has a record of its own."""
    return {
        "rules": game.table.code,
        "secret": game.shoe.secret.hex(),
        "entropy": game.shoe.entropy,
        "order": list(game.shoe.order),
        "dealt": game.shoe.dealt,
    }


def read_game(record: Record, round: Record | None) -> Game:
    table, secret = find_table(record["rules"]), bytes.fromhex(record["secret"])
    order, rules = tuple(record["order"]), table.rules
    shoe = Shoe(rules.decks, secret, record["entropy"], order, record["dealt"], rules.deck)
    return Game(table, shoe, read_round(round) if round else None)


def _unusual(**fields: object) -> Record:
    """These fields, less those that hold their usual value, which is zero or empty."""
    return {name: value for name, value in fields.items() if value}


def _write_seat(seat: Seat) -> Record:
    moves = [move.value for move in seat.moves]
    return _unusual(budget=seat.budget, computer=seat.is_computer, moves=moves)


def _read_seat(record: Record, number: int, boxes: tuple[Box, ...]) -> Seat:
    own = [box for box in boxes if box.seat == number]
    side = own[0].side if own else None
    return Seat(
        bets=tuple([box.bet for box in own]),
        side=side and Wager(side.kind, side.stake),
        budget=record.get("budget"),
        is_computer=record.get("computer", False),
        moves=tuple(map(Move, record.get("moves", ()))),
    )


def _write_box(box: Box) -> Record:
    hands = [_write_hand(hand) for hand in box.hands]
    wagers = [[each.kind, each.stake, each.paid, each.line] for each in box.wagers]
    return {"bet": box.bet, "hands": hands} | _unusual(seat=box.seat, wagers=wagers)


def _read_box(record: Record) -> Box:
    wagers = [Wager(*fields) for fields in record.get("wagers", ())]
    hands = tuple(map(_read_hand, record["hands"]))
    return Box(record.get("seat", 0), record["bet"], hands, tuple(wagers))


def _write_hand(hand: Hand) -> Record:
    return {"cards": write_cards(hand.cards)} | _unusual(
        stake=hand.stake,
        split=hand.is_split,
        doubled=hand.is_doubled,
        aces=list(hand.fixed_aces),
        outcome=hand.outcome and hand.outcome.value,
        paid=hand.paid,
        free=hand.free,
    )


def _read_hand(record: Record) -> Hand:
    return Hand(
        cards=read_cards(record["cards"]),
        stake=record.get("stake", 0),
        is_split=record.get("split", False),
        is_doubled=record.get("doubled", False),
        fixed_aces=tuple(record.get("aces", ())),
        outcome=Outcome(record["outcome"]) if "outcome" in record else None,
        paid=record.get("paid", 0),
        free=record.get("free", 0),
    )
