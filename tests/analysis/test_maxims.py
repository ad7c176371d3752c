"""The sentences give back the chart. They are read here as a person would, from their words."""

import re
from itertools import combinations

import pytest

from tests.support import rows
from webapp.analysis.strategy import charts
from webapp.analysis.strategy.cells import CELLS, HandKind
from webapp.analysis.strategy.maxim import Family, read_maxim
from webapp.analysis.strategy.maxims import maxims_of
from webapp.analysis.strategy.printing import code
from webapp.casino.migrations.old_hands import maxim_id
from webapp.engine.round import Move
from webapp.engine.tables import TABLES, find_table

NAMES = ["aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens"]
# The reference tables' charts are computed for other tests too, so these cost little more.
RULE_SETS = sorted(
    {name for name, table in TABLES.items() if table.is_coached}
    | {
        row["table"]
        for name in ("house_edge", "new_edges")
        for row in rows(f"reference/{name}.csv")
    }
    | {"1D H17 DAS LS RSA HSA", "1D S17 NDAS D10 ENHC ES", "2D H17 NDAS D9 SP2 OBO ES"}
)


def numbers(text):
    text = text.replace("an ace", "1").replace("any card", "1–10")
    for low, high in re.findall(r"(\d+)(?:–| to )(\d+)", text):
        text += "".join(f" {n}" for n in range(int(low), int(high)))
    if bound := re.search(r"(\d+) or (less|more)", text):
        return set(range(int(bound[1]) + 1) if bound[2] == "less" else range(int(bound[1]), 22))
    return set(map(int, re.findall(r"\d+", text)))


def says(sentence, pair, is_soft, total, upcard):
    """The moves that one sentence gives for this hand, in order."""
    text = sentence.lower().rstrip(".")
    if "insurance" in text or text.startswith("never"):
        return []
    if found := re.fullmatch(
        r"([a-z]+s)(?: that you cannot split)?(?:, against (.+))?: (.+)", text
    ):
        fits = found[1] == pair and (not found[2] or upcard in numbers(found[2]))
        return found[3].split(" if you can, otherwise ") if fits else []
    if found := re.fullmatch(
        r"(?:always )?(split|double|surrender) (.+?)(?: (?:only against (.+)|against any card))?",
        text,
    ):
        move, hands, against = found.groups()
        is_total = ("hard" if is_soft else "soft") not in hands and total in numbers(hands)
        fits = pair in re.findall(r"\w+", hands) if move == "split" else is_total
        return [move] if fits and (not against or upcard in numbers(against)) else []
    hands, play = text.split(": ")
    if ("hard" if is_soft else "soft") in hands or total not in numbers(hands):
        return []
    against = re.fullmatch(r"stand against (.+), otherwise hit", play)
    return [("stand" if upcard in numbers(against[1]) else "hit") if against else play]


def read(maxims, cell):
    kind, number, _ = cell.row
    pair = NAMES[number - 1] if kind is HandKind.PAIRS else None
    is_soft = kind is HandKind.SOFT or pair == "aces"
    total = 12 if pair == "aces" else 2 * number if pair else number
    said = [m for maxim in maxims for m in says(maxim.text, pair, is_soft, total, cell.upcard)]
    last = min(at for at, move in enumerate(said) if move in ("hit", "stand"))
    return tuple(map(Move, dict.fromkeys(said[: last + 1])))


@pytest.mark.slow
@pytest.mark.parametrize("name", RULE_SETS)
def test_the_sentences_give_back_the_chart_exactly(name):
    rules = find_table(name).rules
    chart, maxims = charts.chart(rules), maxims_of(rules)
    usual, taught = (
        [m for m in each if m.family is not Family.CASES] for each in (maxims.all, maxims.taught)
    )
    assert len(taught) <= 30
    assert tuple(read_maxim(maxim.id) for maxim in maxims.all) == maxims.all
    for cell in CELLS.values():
        moves = chart[cell].moves
        assert read(usual, cell) == moves, cell
        assert code(read(taught, cell)) == code(moves), cell
        # Whichever of its choices are ruled out, the quoted sentence gives the move that is left.
        for size in range(len(moves)):
            for allowed in combinations(moves[:-1], size):
                legal = (*allowed, Move.HIT, Move.STAND)
                quoted = maxims.deciding(cell, legal).moves_against(cell.upcard)
                first = [next(m for m in each if m in legal) for each in (quoted, moves)]
                assert first[0] == first[1], (cell, legal)


def test_the_strip_is_22_sentences_in_a_players_words():
    texts = [maxim.text for maxim in maxims_of(TABLES["strip"].rules).taught]
    assert len(texts) == 22
    assert "Always split aces and eights." in texts
    assert "Hard 13 to 16: stand against 2–6, otherwise hit." in texts


@pytest.mark.parametrize(
    ("cell", "chosen", "quoted"),
    [
        ("hard-9-2", "double", "Double 9 only against 3–6."),
        ("hard-9-2", "stand", "11 or less: hit."),
        ("pairs-10-6", "split", "Never split fives or tens."),
        ("pairs-8-10", "surrender", "Always split aces and eights."),
    ],
)
def test_a_mistake_is_met_with_the_sentence_that_it_broke(cell, chosen, quoted):
    legal = tuple(Move)[:5]
    assert (
        maxims_of(TABLES["strip"].rules).deciding(CELLS[cell], legal, Move(chosen)).text == quoted
    )


@pytest.mark.parametrize(
    ("id", "text"),
    [
        ("double/hard/11/double/23456789T", "Double 11 only against 2–10."),
        ("hard/hard/13.14.15.16/stand/23456", "Hard 13 to 16: stand against 2–6, otherwise hit."),
        ("pairs/pairs/5.10/split/", "Never split fives or tens."),
        ("pairs/pairs/8/hit/A/fine", "Eights that you cannot split, against an ace: hit."),
        ("insurance", "Never take insurance or even money."),
    ],
)
def test_a_stored_id_still_reads_as_its_sentence(id, text):
    assert (read_maxim(id).text, read_maxim(id).id) == (text, id)


@pytest.mark.parametrize("name", [name for name in RULE_SETS if not find_table(name).twists])
def test_a_sentence_that_was_stored_without_its_only_finds_its_rule(name):
    for maxim in maxims_of(find_table(name).rules).all:
        assert maxim_id(name, maxim.text.replace(" only ", " ")) == maxim.id
