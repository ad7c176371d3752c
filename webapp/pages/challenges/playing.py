"""What every challenge has once it is begun: the felt, and then the marked hands."""

from typing import Any

from flask import render_template, request

from webapp import gate
from webapp.casino.challenges import attempts, replay
from webapp.casino.challenges.attempts import Attempt
from webapp.casino.challenges.challenge import Challenge
from webapp.engine.round import read_move
from webapp.engine.view import view_round
from webapp.site.context import db
from webapp.site.forms import sent_step
from webapp.site.limits import prepare_table
from webapp.site.practice import staged
from webapp.site.visit import visit


def felt(name: str, challenge: Challenge, attempt: Attempt, action: str) -> str:
    round = view_round(attempt.round_in(challenge))
    return render_template(
        "challenges/hand.html",
        name=name,
        challenge=challenge,
        attempt=attempt,
        action=action,
        round=round,
        staging=staged(round),
    )


def result(template: str, challenge: Challenge, attempt: Attempt, **found: Any) -> str:
    prepare_table(challenge.table)
    # The template's reasons value each hand again.
    with gate.short_line:
        hands = replay.mark_hands(challenge, attempt.moves)
        return render_template(
            template, challenge=challenge, score=attempt.score, hands=hands, **found
        )


def play(challenge: Challenge) -> None:
    attempt = attempts.on_the_felt(db(), visit.player, challenge, sent_step())
    prepare_table(challenge.table)
    if "move" in request.form:
        attempts.move(db(), visit, challenge, attempt, read_move(request.form["move"]))
    else:
        attempts.go_on(db(), visit, challenge, attempt)
