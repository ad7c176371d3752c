"""Hands and moves as format versions 1 and 2 stored them, rewritten for migrations 0009 and 0010.

Those versions stored sentences where there are now ids, so this needs each table's chart. It may
change to follow the code that it calls, but what it writes must not.
"""

from difflib import get_close_matches
from typing import Any

import msgspec

from webapp.analysis.counter.indices import indices
from webapp.analysis.counter.plays import Play
from webapp.analysis.strategy.cells import CELLS
from webapp.analysis.strategy.maxims import maxims_of
from webapp.engine.cards import read_cards
from webapp.engine.record import read_round
from webapp.engine.round import Move
from webapp.engine.tables import DEFAULT_TABLE, find_table
from webapp.moves.prepared import Prepared
from webapp.moves.questions import Question, as_dealt

Json = dict[str, Any]

_PRACTICE_BET = 1000


def bets_of(round: Json) -> tuple[int, ...]:
    return read_round(round).part().seat.bets


def maxim_id(rules: str, sentence: str) -> str:
    """That of the maxim whose sentence is nearest, in case it has been reworded."""
    maxims = maxims_of(find_table(rules).rules).all
    # Those versions wrote no "only".
    ids = {maxim.text.replace(" only ", " "): maxim.id for maxim in maxims}
    return ids[get_close_matches(sentence, ids, n=1, cutoff=0)[0]]


def graded_in_play(decision: Json, rules: str, bet: int) -> Json:
    """A decision from the table, with its figures as they were."""
    names = ("cards", "upcard", "legal", "hands", "unseen", "is_approximate")
    question, call = {name: decision[name] for name in names} | {"rules": rules}, None
    if old := decision.get("call"):
        plays = _plays_with_side(rules, old["true_count"], old["side"])
        question |= {"true_count": old["true_count"], "plays": plays}
        call = {name: old[name] for name in ("true_count", "right", "is_miss", "cost", "gain")}
        call["play"] = next(iter(plays), None)
    asked = msgspec.convert(question, Question)
    maxim = maxims_of(asked.table.rules).deciding(asked.cell, asked.legal, Move(decision["move"]))
    return {name: decision[name] for name in ("move", "chart", "cost", "was_advised")} | {
        "question": question,
        "bet": bet,
        "maxim": maxim.id,
        "call": call,
        "place": decision.get("place") or [0, 0],
        "with_more_chips": decision.get("with_more_chips"),
    }


def missed_in_practice(topic: str, cards: str, rules: str) -> Json:
    table, hand = find_table(rules), read_cards(cards)
    rank = CELLS[topic].upcard_label if topic in CELLS else "A"
    upcards = read_cards(" ".join(rank + suit for suit in "DCHS"))
    upcard = min(upcards, key=hand.count)
    old = {"topic": topic, "cards": cards, "upcard": str(upcard)}
    question = _question(old, rules if table.is_coached else DEFAULT_TABLE.code)
    return question | {"missed": "practice"}


def run_of(questions: list[Json], rules: str, length: int, is_paused: bool) -> Json:
    waiting = [_question(old, rules) for old in questions if not old["answer"]]
    answers = [_answer(_question(old, rules), old["answer"]) for old in questions if old["answer"]]
    return {"length": length, "waiting": waiting, "answers": answers, "is_paused": is_paused}


def _question(old: Json, usual_rules: str) -> Json:
    rules, [upcard] = old.get("rules") or usual_rules, read_cards(old["upcard"])
    dealt = as_dealt(find_table(rules), read_cards(old["cards"]), upcard, old["topic"])
    question = {
        "rules": rules,
        "cards": old["cards"],
        "upcard": old["upcard"],
        "legal": old.get("legal") or list(dealt.legal),
        "hands": old.get("hands", 1),
    }
    if old.get("rules"):
        question["missed"] = "table" if old["legal"] else "practice"
    if side := old.get("side"):
        plays = _plays_with_side(rules, old["true_count"], side)
        question |= {"true_count": old["true_count"], "plays": plays, "side": side}
    return question


def _answer(question: Json, move: str) -> Json:
    asked = msgspec.convert(question, Question)
    grade = Prepared.of(asked.table).grade(asked, Move(move), _PRACTICE_BET)
    call = grade.call and {
        "true_count": grade.call.true_count,
        "right": grade.call.right,
        "is_miss": grade.call.is_miss,
        "play": grade.call.play and _play(grade.call.play),
    }
    figures = {"chart": grade.chart, "bet": grade.bet, "cost": grade.cost, "maxim": grade.maxim}
    return {"question": question, "move": move, "call": call} | figures


def _plays_with_side(rules: str, true_count: int, side: str) -> list[Json]:
    plays = indices(find_table(rules).rules).plays if side else ()
    return [_play(play) for play in plays if play.side(true_count) == side][:1]


def _play(play: Play) -> Json:
    names = ("topic", "move", "instead_of", "index", "is_from", "unless")
    return {name: getattr(play, name) for name in names}
