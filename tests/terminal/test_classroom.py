from click.testing import CliRunner

from tests.support import each_case
from webapp.cli import main

ANSWERS = {"hit": "Y", "stand": "n", "ace_1": "1", "ace_11": "11"}
RULE, QUESTION = "============", "Draw another card? (Y/N):"


def lines(cards, answers, table="classroom"):
    typed = "".join(f"{answer}\n" for answer in answers)
    result = CliRunner().invoke(main, ["play", "--table", table, "--cards", cards], input=typed)
    assert result.exit_code == 0
    return result.output.splitlines()


def test_the_plain_format_line_for_line():
    assert lines("3S 4H 5C AH 6S QS", "YN") == [
        *("Starting the round...", RULE),
        *("Player: Spade 3", "Player: Club 5", "Player score: 8", RULE),
        *("Dealer: Heart 4", "Dealer: Heart Ace", "Dealer score: 15", RULE),
        *(QUESTION, RULE),
        *("Player: Spade 6", "Player score after card: 14", RULE),
        *("Dealer: Spade Queen", "Dealer score after card: 25", RULE),
        *(QUESTION, "PLAYER WINS!", "Player score: 14, Dealer score: 25"),
    ]


@each_case("rounds.csv", lambda case: case["table"].startswith("classroom"))
def test_classroom_round(case):
    answers = [ANSWERS[move] for move in case["moves"].split()]
    output = lines(case["cards"], answers, case["table"])
    verdict = {"win": "PLAYER WINS!", "loss": "DEALER WINS!", "push": "PUSH"}[case["result"]]
    scores = f"Player score: {case['player_totals']}, Dealer score: {case['dealer_total']}"
    assert output[-2:] == [verdict, scores]
    assert sum("?" in line for line in output) == len(answers)


def test_a_natural_and_a_bust_are_called_after_a_rule():
    assert lines("8H AH KD JD", "")[-4:-1] == [RULE, "BLACKJACK!", "DEALER WINS!"]
    assert lines("QH 4H 6H QS 8S", "y")[-4:-2] == [RULE, "PLAYER BUST! End of the round"]


def test_any_other_answer_gets_the_question_again():
    assert lines("3D KH 10D 6C", ["yes", "", "N"])[-5:-2] == [QUESTION] * 3


def test_an_ace_is_fixed_before_the_dealer_draws():
    output = lines("3S 4H 5D AC AS QH", ["y", "1", "n"], "classroom-aces")
    start = output.index("Player: Spade Ace")
    assert output[start + 1 : start + 5] == [
        "Count the ace as 1 or 11?",
        "Player score after card: 9",
        RULE,
        "Dealer: Heart Queen",
    ]


def test_the_end_of_input_ends_the_round_quietly():
    assert lines("3D KH 10D 6C", "")[-1] == QUESTION
