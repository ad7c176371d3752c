"""Warm-ups for the quizzes. Nothing is stored: each follows from the seed in its address."""

import random

from flask import Blueprint, render_template, request

from webapp.analysis.counter.hilo import HALF_A_DECK, Count, running_count
from webapp.casino.counting.exercises import Kind
from webapp.engine.cards import DECK
from webapp.pages.counting import quiz
from webapp.site.fields import read_count
from webapp.site.forms import form_get

blueprint = Blueprint("warm_up", __name__)
LENGTHS = (20, 10, 40)
# Milliseconds for each card.
PACES = {1000: "Steady", 2000: "Slow", 600: "Brisk", 350: "Fast"}
BATCH = 5


def _running_page(guess: int | None = None) -> str:
    seed, length, pace = _seed(), _option("cards", LENGTHS), _option("pace", tuple(PACES))
    cards = random.Random(seed).sample(DECK, length)
    shown = min(max(request.args.get("shown", 0, type=int), 0), length)
    return render_template(
        "counting/running_count.html",
        settings={"seed": seed, "cards": length, "pace": pace},
        cards=cards,
        batch=cards[shown : shown + BATCH],
        shown=shown,
        counts=[running_count(cards[: n + 1]) for n in range(length)],
        guess=guess,
        lengths=LENGTHS,
        paces=PACES,
    )


def _true_page(guess: int | None = None) -> str:
    seed = _seed()
    chance = random.Random(seed)
    count = Count(running=chance.randint(-12, 16), unseen=HALF_A_DECK * chance.randint(2, 12))
    return render_template("counting/true_count.html", seed=seed, count=count, guess=guess)


@blueprint.get("/drills/running-count")
@form_get(_running_page)
def running() -> str:
    return _running_page(read_count(request.args))


@blueprint.get("/drills/true-count")
@form_get(_true_page)
def true() -> str:
    """The bare address is the quiz itself, where the decks have to be judged."""
    return _true_page(read_count(request.args)) if request.args else quiz.show(Kind.TRUE_COUNT)


def _seed() -> int:
    return request.args.get("seed", random.randrange(10**9), type=int)


def _option(name: str, choices: tuple[int, ...]) -> int:
    """The first choice is the default."""
    chosen = request.args.get(name, type=int)
    return chosen if chosen in choices else choices[0]
