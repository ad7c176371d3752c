"""The terminal's lobby: the banner, the menu and the rules."""

from contextlib import suppress

import pyfiglet

from webapp.analysis.costs import who_keeps
from webapp.engine.at_a_glance import highlights
from webapp.engine.errors import BadInput
from webapp.engine.rulebook import rulebook
from webapp.engine.side_bets import SideBet
from webapp.terminal.screen import Leave, options
from webapp.terminal.sitting import Sitting

_MENU = {"p": "play", "r": "rules", "q": "quit"}


def show_lobby(sitting: Sitting) -> None:
    screen, table = sitting.screen, sitting.game.table
    screen.say(pyfiglet.figlet_format("Upcard", width=screen.width).rstrip(), "bold green")
    screen.say(f"\nWelcome to blackjack, with play money. Your table: {table.title}.", "bold")
    screen.say(", ".join(highlights(table.rules)) + ".\n")
    if sitting.seating.neighbours:
        screen.say("The computer players follow the chart, and play before you.\n")
    if sitting.side:
        _show_pay_table(sitting, sitting.side.bet)
    with suppress(Leave, KeyboardInterrupt):
        while screen.ask(options(_MENU), _read_choice) == "rules":
            for section in rulebook(table.rules):
                screen.say(f"\n{section.title}", "bold")
                screen.say(section.text)
            screen.say()
        sitting.play()
    sitting.sum_up()


def _show_pay_table(sitting: Sitting, bet: SideBet) -> None:
    # This loads NumPy, which a game without a side bet need not wait for.
    from webapp.analysis.side_prices import usual_price

    say, price = sitting.screen.say, usual_price(bet, sitting.game.table.rules)
    keeps = f"{who_keeps(price.edge)} {abs(price.edge):.1%}"
    say(f"Your side bet is {bet.title}. {keeps} of it.", "bold")
    for line in price.lines:
        say(f"  {line.pays:>5,g} to 1  {line.name}")
    say("Type both stakes as in 25+5, or 25+0 to leave it out.\n")


def _read_choice(answer: str) -> str:
    for number, (key, word) in enumerate(_MENU.items(), start=1):
        if (answer.lower() or "play") in (key, word, str(number)):
            if word == "quit":
                raise Leave
            return word
    raise BadInput("Type P to play, R to read the rules, or Q to quit.")
