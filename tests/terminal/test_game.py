import os
import re
import signal
import subprocess
import sys
from functools import partial

import pytest
from click.testing import CliRunner

from tests.support import each_case
from webapp.cli import main
from webapp.engine.money import signed
from webapp.engine.rulebook import rulebook
from webapp.engine.tables import TABLES

FOUR_HANDS = "8S 7H 8D 10C 8H 8C 10D 9C KS 2H 10S"
PLAY = [sys.executable, "-m", "webapp", "play"]


def play(answers, *options):
    typed = "".join(f"{answer}\n" for answer in answers.split(","))
    result = CliRunner().invoke(main, ["play", *options], input=typed)
    assert result.exit_code == 0, result.output
    return result.output


def run(typed, *options, **environment):
    done = subprocess.run(
        [*PLAY, *options], input=typed, capture_output=True, env=os.environ | environment
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


@each_case("rounds.csv", lambda case: case["bet"])
def test_casino_round(case):
    answers = ",".join(["play", case["bet"], *case["moves"].upper().split()])
    output = play(answers, "--table", case["table"], "--cards", case["cards"])
    assert "Rounds: 1 " in output
    assert f"Net: {signed(round(float(case['net']) * 100))} " in output


def test_the_hole_card_stays_face_down_until_the_round_ends():
    before, after = play("p,10,s", "--cards", "10S 9H 8D QC").split("[H] hit")
    assert ("│Q" in before, "░" in before, "│Q" in after) == (False, True, True)
    assert "Cards in the shoe: 308" in before


def test_enter_repeats_the_last_bet_and_the_summary_adds_up():
    output = play("p,25,s,,s,q", "--cards", "10S 9H 10D 8C 10H 9S 10C 8D", "--chips", "50")
    assert "Rounds: 2 (2 won, 0 lost, 0 pushed)\nNet: +50 · Chips: 100\n" in output


def test_bad_answers_say_what_to_type():
    output = play("x,p,[red]lots,2000,10,?,split,s", "--cards", "10S 9H 8D QC")
    for message in ("Type P to play", "“[red]lots” is not a bet", "only 1,000", "equal value"):
        assert message in output
    assert output.count("Type H to hit") == 2


def test_the_rules_are_those_of_the_table():
    output = " ".join(play("r,q", "--table", "european").split())
    assert all(section.text in output for section in rulebook(TABLES["european"].rules))


def test_refills_and_reshuffles_are_announced():
    assert "refill of 1,000" in play("p,5,s", "--chips", "5", "--cards", "10S 10H 8D 9C")
    # Whatever is dealt, each run of these answers finishes a round.
    assert "reshuffled" in play("p" + ",1,i,s" * 8, "--table", "single")


def test_leaving_in_mid_round_gives_up_the_stake():
    assert "Net: −10 · Chips: 990" in play("p,10", "--cards", "10S 9H 8D QC")


@pytest.mark.parametrize(
    ("cards", "moves"),
    [(FOUR_HANDS, "p,p,p,s,s,s,h,s"), ("2S 7H 2D 10C" + " AS AH AD" * 5, "h," * 15 + "s")],
)
def test_the_table_fits_80_columns(cards, moves):
    output = play(f"p,100,{moves}", "--cards", cards)
    assert "Rounds: 1 " in output
    assert max(map(len, output.splitlines())) <= 80
    assert all(line.count("┌") == 0 or line.rstrip().endswith("┐") for line in output.splitlines())


@pytest.mark.parametrize("setting", [{"PYTHONIOENCODING": "ascii"}, {"LC_ALL": "C"}])
def test_it_is_plain_ascii_without_unicode(setting):
    output = run(b"r\np\n\xff\xe2\x99\xa0\n10\ns\n", "--cards", "10S 9H 8D QC", **setting)
    assert output.isascii()
    assert b"|10S  |" in output
    assert b"\x1b" not in output


def test_no_color_is_honoured():
    red, terminal = b"31m", {"FORCE_COLOR": "1", "TERM": "xterm"}
    assert red in run(b"p\n10\n", "--cards", "10H 9H", **terminal)
    assert red not in run(b"p\n10\n", "--cards", "10H 9H", NO_COLOR="1", **terminal)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_leaves_cleanly():
    # A test run in the background would pass on its shell's "ignore Ctrl-C".
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(PLAY, preexec_fn=listen, **pipes) as game:
        while b"[Q]" not in game.stdout.readline():
            assert game.poll() is None
        game.send_signal(signal.SIGINT)
        assert b"Thanks for playing" in game.stdout.read()
    assert game.returncode == 0


def test_it_starts_without_the_heavy_libraries():
    command = [sys.executable, "-X", "importtime", *PLAY[1:]]
    # The first move is graded, and that does need NumPy.
    for typed, heavy in (("p\n10\n", "flask|sqlalchemy|numpy"), ("p\n10\ns\n", "flask|sqlalchemy")):
        imports = subprocess.run(command, input=typed, capture_output=True, text=True).stderr
        assert "pyfiglet" in imports
        assert not re.findall(heavy, imports)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (["--table", "9D"], "9D"),
        (["--cards", "AS 1X"], "1X"),
        (["--table", "single", "--cards", "AS AS"], "AS"),
        (["--chips", "0"], "bankroll must be more than 0"),
    ],
)
def test_a_bad_option_is_named(options, named):
    result = CliRunner().invoke(main, ["play", *options])
    assert (result.exit_code, named in result.output) == (2, True)


@each_case("boxes.csv")
def test_round_with_boxes(case):
    answers = ",".join(["play", case["bet"], *case["moves"].split()])
    options = [f"--{name}={case[name]}" for name in ("table", "cards", "boxes", "neighbours")]
    output = play(answers, *options)
    assert f"Net: {signed(round(float(case['net']) * 100))} " in output
    assert all(f"({total}" in output for total in case["neighbour_totals"].split())


def test_more_boxes_than_the_table_has_are_refused():
    result = CliRunner().invoke(main, ["play", "--table=single", "--boxes=2", "--neighbours=1"])
    assert (result.exit_code, "room for 2 boxes" in result.output) == (2, True)


def test_advise_takes_a_total_and_cards_seen_and_says_what_it_understood():
    output = CliRunner().invoke(main, ["advise", "16", "--vs", "10", "--seen", "4x5 K"]).output
    assert output.startswith("10 6 against 10, at 6D S17 DAS LS. Also seen: 4 fives, 1 king.")


def test_mistakes_are_named_as_they_are_made_and_summed_up():
    output = play("p,100,s,10,s", "--cards", "6S 6H 5D 10C 10S 10D 9H KD 9C")
    assert "Standing was a big mistake, costing 83.35 chips." in output
    assert output.count("mistake,") == 1
    assert "Accuracy: 50% (1 of 2 right) · Mistakes cost: 83.35" in output


@each_case("side_bets.csv")
def test_side_bet(case):
    answers = ",".join(["play", f"{case['bet']}+{case['stake']}", *case["moves"].split()])
    output = play(answers, "--side", case["side"], "--side-stake", "1", "--cards", case["cards"])
    assert f"Net: {signed(int(case['net']) * 100)} " in output


def test_a_side_bet_s_pay_table_comes_first_and_its_win_at_the_deal():
    output = play("p,", "--side", "Perfect Pairs", "--cards", "9H 10C 9D 7D")
    assert "The house keeps 6.1% of it" in output.split("Your bet?")[0]
    assert "Perfect Pairs wins 60: coloured pair, 12 to 1." in output.split("[H] hit")[0]
    assert "Net: +50 · Chips: 1,050" in output


def test_a_round_can_be_watched():
    output = play("p,w", "--neighbours", "1", "--cards", "10S 10C 9D 7D")
    assert ("You watched  The dealer has 17." in output, "Rounds:" in output) == (True, False)
