"""The drill of count plays. It shares the strategy drill's addresses, which call on this."""

from flask import render_template, request, url_for

from webapp.analysis.counter.plays import USUAL_PLAYS
from webapp.casino.counting import quizzes
from webapp.casino.drills import play_drill, questions
from webapp.casino.people.progress import Drill
from webapp.casino.saved import settings_of
from webapp.engine.round import read_move
from webapp.engine.tables import Table, find_table
from webapp.site.context import db
from webapp.site.forms import Done, sent_step
from webapp.site.limits import limited_plays
from webapp.site.practice import lay_out
from webapp.site.visit import visit


def start(table: Table) -> Done:
    plays = settings_of(visit).counting.plays or USUAL_PLAYS
    limited_plays(table, plays)
    play_drill.start(db(), visit, table, plays)
    return Done(url_for("drills.strategy"))


def show(drill: Drill) -> str:
    table = find_table(drill.rules)
    plays = limited_plays(table, drill.plays)
    if drill.is_over:
        wrong = [each for each in drill.questions if not each.is_right]
        return render_template(
            "drills/plays_summary.html",
            drill=drill,
            table=table,
            missed=[p for p in plays if any(p.side(q.true_count or 0) == q.side for q in wrong)],
            best=quizzes.row.load(db(), visit.player).bests.get(quizzes.PLAYS),
            goal=quizzes.GOALS[quizzes.PLAYS],
        )
    *earlier, question = drill.questions
    position = questions.position_of(question, drill.rules)
    return render_template(
        "drills/plays.html",
        drill=drill,
        position=position,
        true_count=question.true_count,
        layout=lay_out(position, is_news=not question.answer),
        correction=question.answer and play_drill.call_for(drill, question),
        before=earlier and earlier[-1].is_right and play_drill.call_for(drill, earlier[-1]),
    )


def answer(drill: Drill) -> Done:
    limited_plays(find_table(drill.rules), drill.plays)
    if drill.questions[-1].answer:
        play_drill.go_on(db(), visit, sent_step())
    else:
        play_drill.answer(db(), visit, sent_step(), read_move(request.form.get("move", "")))
    return Done(url_for("drills.strategy"))
