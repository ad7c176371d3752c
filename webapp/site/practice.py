"""What the pages that ask about one hand share: the drills and the exam."""

from dataclasses import dataclass, replace

from webapp.analysis.position import Position
from webapp.engine.legal import table_moves
from webapp.engine.round import DEALER, FIRST_HAND, Move, Phase, round_with
from webapp.engine.view import RoundView, view_round
from webapp.site.staging import STILL, Staging, stage


@dataclass(frozen=True)
class Layout:
    """A position, laid out on the felt."""

    round: RoundView
    staging: Staging
    buttons: tuple[Move, ...]
    barred: tuple[tuple[Move, str], ...]
    # What sets it apart from a hand as dealt, in words.
    circumstances: list[str]


def lay_out(position: Position, is_news: bool) -> Layout:
    table, is_insurance = position.table, Move.INSURE in position.legal
    phase = Phase.INSURANCE if is_insurance else Phase.PLAY
    dealt = (FIRST_HAND, DEALER) + (FIRST_HAND,) * (len(position.hand.cards) - 1)
    round = round_with(table, (position.hand,), position.upcard)
    view = view_round(replace(round, phase=phase, latest=dealt))
    if view.has_hole_card:
        view = replace(view, latest=(*dealt, DEALER))
    buttons, by_rule = table_moves(table.rules, phase), dict(position.barred)
    short_of = [move for move in buttons if move not in position.legal and move not in by_rule]
    reasons = by_rule | {move: f"You lack the chips to {move}." for move in short_of}
    circumstances = ["You have split this hand."] if position.hands > 1 else []
    circumstances += [f"You lack the chips to {' or '.join(short_of)}."] if short_of else []
    barred = tuple((move, reasons[move]) for move in buttons if move not in position.legal)
    return Layout(view, stage(view) if is_news else STILL, buttons, barred, circumstances)
