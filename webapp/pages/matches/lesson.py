"""The lesson on the last round: a few positions to bet in. It stores nothing."""

from dataclasses import replace
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request

from webapp.analysis.matches.last_bet import Bettor
from webapp.engine.money import CHIP, read_bet
from webapp.engine.stakes import check_bet, most_bet
from webapp.engine.tables import DEFAULT_TABLE
from webapp.pages.matches.explanation import explain
from webapp.pages.matches.position import rows
from webapp.site.forms import form_get

blueprint = Blueprint("last_round", __name__)
YOU = "You"


class Position(NamedTuple):
    # In the order of betting: each seat's name, chips and bet, which is 0 if it is still to come.
    seats: tuple[tuple[str, int, int], ...]
    title: str
    moral: str

    def bettors(self, own_bet: int) -> tuple[Bettor, ...]:
        found = [
            Bettor(at, chips * CHIP, bet * CHIP, rival="" if name == YOU else name.lower())
            for at, (name, chips, bet) in enumerate(self.seats)
        ]
        found[self.own_seat] = replace(found[self.own_seat], bet=own_bet)
        return tuple(found)

    @property
    def names(self) -> list[str]:
        return [name for name, _, _ in self.seats]

    @property
    def own_seat(self) -> int:
        return self.names.index(YOU)

    @property
    def own_chips(self) -> int:
        _, chips, _ = self.seats[self.own_seat]
        return chips * CHIP


POSITIONS = (
    Position(
        (("Tock", 1100, 50), (YOU, 1000, 0)),
        "The leader bets small",
        "You both play against the same dealer, so you usually win together or lose together. "
        "So bet enough to pass the leader if you both win. More than that also beats their "
        "blackjack or double.",
    ),
    Position(
        (("Blaze", 1050, 500), (YOU, 1000, 0)),
        "The leader bets big",
        "You cannot pass them if you both win. So keep more chips than they have after a loss, "
        "and bet most of the rest. Then you finish first whenever they lose.",
    ),
    Position(
        ((YOU, 1400, 0), ("Sage", 1000, 0)),
        "You lead, and bet first",
        "With a big lead, you can be safe twice. Bet enough to stay ahead if you both win. Bet "
        "less than your lead, to stay ahead if you both lose.",
    ),
    Position(
        (("Nova", 1300, 100), ("Echo", 1150, 400), (YOU, 1100, 0)),
        "Two are ahead of you",
        "Work out where each of them ends up with a win, and aim just above the higher one. "
        "Second place is worth no more than last.",
    ),
)


def _page(number: int, bet: int = 0) -> str:
    position = POSITIONS[number - 1]
    bettors = position.bettors(bet)
    return render_template(
        "matches/lesson.html",
        number=number,
        positions=len(POSITIONS),
        position=position,
        rows=rows(bettors, dict(enumerate(position.names))),
        most=most_bet(position.own_chips) // CHIP,
        explanation=explain(DEFAULT_TABLE, bettors, position.own_seat) if bet else None,
    )


def _number() -> int:
    number = request.args.get("position", 1, type=int)
    return number if 1 <= number <= len(POSITIONS) else abort(404)


@blueprint.get("/match/lesson")
@form_get(lambda: _page(_number()))
def show() -> str:
    number, typed = _number(), request.args.get("bet")
    if typed is None:
        return _page(number)
    chips = POSITIONS[number - 1].own_chips
    bet = read_bet(typed, most_bet(chips))
    check_bet(bet, chips)
    return _page(number, bet)
