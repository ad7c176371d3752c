"""Counting practice. Nothing is stored: each exercise follows from the seed in its address."""

import random
import re
from dataclasses import dataclass

from flask import Blueprint, render_template, request

from webapp.analysis.counting import Count, running_count
from webapp.engine.cards import DECK
from webapp.engine.errors import quoted

blueprint = Blueprint("counting", __name__)
LENGTHS = (20, 10, 40)
# Milliseconds for each card.
PACES = {1000: "Steady", 2000: "Slow", 600: "Brisk", 350: "Fast"}
BATCH = 5


@dataclass(frozen=True)
class Guess:
    """A count that the player typed. If it could not be read, `alert` says why."""

    value: int | None = None
    alert: str | None = None

    @property
    def status(self) -> int:
        return 400 if self.alert else 200


def guess() -> Guess:
    typed = request.args.get("count")
    if typed is None:
        return Guess()
    text = re.sub(r"^([+-])\s+", r"\1", typed.strip().replace("−", "-").replace("–", "-"))
    if re.fullmatch(r"[+-]?\d{1,4}", text):
        return Guess(int(text))
    return Guess(alert=f"{quoted(typed)} is not a count. Type a whole number, such as 3 or -2.")


@blueprint.get("/drills/running-count")
def running() -> tuple[str, int]:
    seed, length, pace = _seed(), _option("cards", LENGTHS), _option("pace", tuple(PACES))
    cards, answer = random.Random(seed).sample(DECK, length), guess()
    shown = min(max(request.args.get("shown", 0, type=int), 0), length)
    page = render_template(
        "drills/running_count.html",
        settings={"seed": seed, "cards": length, "pace": pace},
        cards=cards,
        batch=cards[shown : shown + BATCH],
        shown=shown,
        counts=[running_count(cards[: n + 1]) for n in range(length)],
        guess=answer,
    )
    return page, answer.status


@blueprint.get("/drills/true-count")
def true() -> tuple[str, int]:
    seed, answer = _seed(), guess()
    chance = random.Random(seed)
    count = Count(running=chance.randint(-12, 16), unseen=26 * chance.randint(2, 12))
    page = render_template("drills/true_count.html", seed=seed, count=count, guess=answer)
    return page, answer.status


def _seed() -> int:
    return request.args.get("seed", random.randrange(10**9), type=int)


def _option(name: str, choices: tuple[int, ...]) -> int:
    """The first choice is the default."""
    chosen = request.args.get(name, type=int)
    return chosen if chosen in choices else choices[0]
