"""The drills' home, and a drill of any kind."""

from collections import Counter

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.analysis.position import check_table
from webapp.analysis.strategy.cells import INSURANCE, cell_named
from webapp.casino import activities
from webapp.casino.drills import choosing, drills, repetition
from webapp.casino.drills.drill import Drill
from webapp.casino.drills.drills import SUBJECTS
from webapp.casino.review import mistakes
from webapp.casino.saved import settings_of
from webapp.engine.errors import BadInput
from webapp.engine.round import read_move
from webapp.moves.questions import Missed, Question
from webapp.site import felt
from webapp.site.context import db
from webapp.site.fields import read_table
from webapp.site.forms import Done, back_to, form_post, sent_activity
from webapp.site.preparing import prepare
from webapp.site.visit import visit

blueprint = Blueprint("drills", __name__)

MOST_TOPICS = 40


@blueprint.get("/drills")
def home() -> str:
    prepared = prepare(visit.table_to_study)
    progress = repetition.load(db(), visit.player, prepared)
    begun = activities.every(db(), visit.player, Drill)
    return render_template(
        "drills/home.html",
        table=prepared.table,
        unfinished=[drill for drill in begun if drill.is_open],
        subjects=SUBJECTS,
        progress=progress,
        standing=choosing.standing(prepared, progress),
        states=Counter(entry.state for entry in progress.values()),
        due=repetition.due(progress),
    )


@blueprint.post("/drills")
@form_post(home)
def start() -> Done:
    kind, mistake = request.form.get("kind", "all"), _mistake()
    if kind not in SUBJECTS:
        raise BadInput(f"Choose one of: {', '.join(SUBJECTS)}.")
    begun = activities.find(db(), visit.player, Drill, SUBJECTS[kind].NAME)
    if begun and begun.is_open and "resume" in request.form:
        return Done(url_for("drills.show", subject=begun.key))
    plays = SUBJECTS[kind].plays_needed(settings_of(visit))
    own = visit.table_to_study if plays is None else visit.ordinary_table
    table = check_table(read_table(request.form) or own)
    topics = request.form.get("topics", "").split()
    focus = [topic for topic in topics if cell_named(topic) or topic == INSURANCE][:MOST_TOPICS]
    prepared = prepare(table, plays)
    broken = request.form.get("maxims", "").split()
    maxims = [maxim.id for maxim in prepared.maxims.all if maxim.id in broken]
    drills.start(visit, kind, prepared, focus, maxims, mistake)
    return Done(url_for("drills.show"))


def _mistake() -> Question | None:
    """The hand that the form names, by its round in the player's history and its turn there."""
    round, turn = (request.form.get(name, -1, type=int) for name in ("round", "turn"))
    if visit.player is None or not (0 < round <= visit.player.tally.rounds and 0 <= turn < 1000):
        return None
    found = mistakes.find(db(), visit.player, round, turn)
    return found.grade.question.to_ask_again(Missed.AT_THE_TABLE) if found else None


@blueprint.get("/drills/strategy")
def show() -> ResponseReturnValue:
    """The latest drill or, with `?subject=`, the one with that key."""
    begun, asked = activities.every(db(), visit.player, Drill), request.args.get("subject")
    drill = next((each for each in begun if asked in (None, each.key)), None)
    if drill is None:
        return redirect(url_for("drills.home"), 303)
    run, subject = drill.run, SUBJECTS[drill.choice]
    if run.is_over:
        prepared = prepare(drill.table, drill.plays)
        summary = subject.summary(db(), visit.player, drill, prepared)
        return render_template(
            f"drills/summaries/{subject.NAME}.html", drill=drill, summary=summary
        )
    question = run.answers[-1].question if run.is_paused else run.question
    chart = prepare(question.table).chart if run.is_paused else None
    on_felt = felt.of_question(question, is_news=not run.is_paused)
    return render_template(
        "drills/hand.html", drill=drill, subject=subject, chart=chart, felt=on_felt
    )


def _back_to_the_drill() -> Done:
    return back_to("drills.show", "drill")(subject=request.args.get("subject"))


@blueprint.post("/drills/strategy")
@form_post(show, if_out_of_date=_back_to_the_drill)
def answer() -> Done:
    drill = sent_activity(Drill)
    prepared = prepare(drill.table, drill.plays)
    if drill.run.is_paused:
        drills.go_on(visit, drill, prepared)
    else:
        move = read_move(request.form.get("move", ""))
        drills.answer(visit, drill, prepared, prepare(drill.run.question.table), move)
    return Done(url_for("drills.show"))
