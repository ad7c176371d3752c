"""What every challenge has once it is begun: the felt, and then the marked hands."""

from functools import partial
from typing import Any

from flask import render_template, request

from webapp import gate
from webapp.casino.challenges import attempts, marking
from webapp.casino.challenges.attempts import Attempt
from webapp.casino.challenges.challenge import BET, Challenge
from webapp.casino.challenges.dealing import HANDS
from webapp.engine.at_a_glance import differences
from webapp.engine.round import read_move
from webapp.engine.rulebook import rulebook
from webapp.engine.verdict import outcome_word
from webapp.engine.view import view_round
from webapp.site import felt
from webapp.site.forms import sent_activity
from webapp.site.preparing import prepare
from webapp.site.visit import visit

# What every challenge's page may speak of.
render = partial(render_template, BET=BET, HANDS=HANDS, differences=differences, rulebook=rulebook)


def hand(name: str, challenge: Challenge, attempt: Attempt, action: str) -> str:
    return render(
        "challenges/hand.html",
        name=name,
        challenge=challenge,
        attempt=attempt,
        action=action,
        felt=felt.of_round(view_round(attempt.round_in(challenge))),
    )


def result(template: str, challenge: Challenge, attempt: Attempt, **found: Any) -> str:
    prepared = prepare(challenge.table)
    # The template's reasons value each hand again.
    with gate.short_line:
        hands = marking.mark_hands(challenge, attempt.moves, prepared)
        found |= {"hands": hands, "outcome_word": outcome_word}
        return render(template, challenge=challenge, score=attempt.score, **found)


def play(challenge: Challenge) -> None:
    attempt = sent_activity(Attempt, challenge.id)
    if "move" in request.form:
        move = read_move(request.form["move"])
        attempts.move(visit, challenge, attempt, prepare(challenge.table), move)
    else:
        attempts.go_on(visit, challenge, attempt)
