"""Rounds at a casino table, until the player leaves."""

from rich.text import Text

from webapp.chance import new_secret
from webapp.engine.cards import Cards
from webapp.engine.errors import BadInput, IllegalMove
from webapp.engine.game import Change, new_game
from webapp.engine.money import REFILL, read_amount, show, signed
from webapp.engine.purse import Purse
from webapp.engine.round import Move, Phase, Result
from webapp.engine.tables import Table
from webapp.engine.tally import Tally
from webapp.engine.verdict import verdict
from webapp.engine.view import GameView, RoundView, view_game
from webapp.terminal.art import draw_round
from webapp.terminal.screen import Leave, Screen, options

_KEYS = {
    Move.HIT: "h",
    Move.STAND: "s",
    Move.DOUBLE: "d",
    Move.SPLIT: "p",
    Move.SURRENDER: "r",
    Move.INSURE: "i",
    Move.DECLINE: "n",
}
_ANSWERS = (
    {key: move for move, key in _KEYS.items()}
    | {move.value: move for move in _KEYS}
    | {"y": Move.INSURE, "yes": Move.INSURE, "no": Move.DECLINE}
)
_COLOURS = {Result.WIN: "bold green", Result.LOSS: "bold red", Result.PUSH: "bold"}


class Sitting:
    def __init__(self, table: Table, chips: int, stacked: Cards) -> None:
        self.screen = Screen()
        self.game, self.purse = new_game(table, new_secret()), Purse(chips)
        self.stacked = stacked
        self.tally, self.net = Tally(), 0

    @property
    def view(self) -> GameView:
        return view_game(self.game)

    def play(self) -> None:
        while True:
            view = self.view
            chips = show(self.purse.chips)
            self.screen.say(f"Chips: {chips} · Cards in the shoe: {view.remaining}")
            if view.round and view.in_round:
                if change := self.screen.ask(_move_prompt(view.round), self._move):
                    self._apply(change)
            else:
                self._apply(self.screen.ask(_bet_prompt(view, self.purse), self._bet))

    def sum_up(self) -> None:
        view, tally, say = self.view, self.tally, self.screen.say
        forfeited = view.round.staked if view.round and view.in_round else 0
        say()
        if forfeited:
            say(f"You leave in mid-round, and give up the {show(forfeited)} at stake.")
        if tally.rounds or forfeited:
            say(
                f"Rounds: {tally.rounds} "
                f"({tally.wins} won, {tally.losses} lost, {tally.pushes} pushed)"
            )
            refills = f" · Refills: {self.purse.refills}" if self.purse.refills else ""
            say(f"Net: {signed(self.net - forfeited)} · Chips: {show(self.purse.chips)}{refills}")
        say("Thanks for playing.")

    def _bet(self, answer: str) -> Change:
        if answer.lower() in ("n", "no"):
            raise Leave
        again = answer.lower() in ("", "y", "yes")
        amount = self.purse.next_bet if again else read_amount(answer)
        change = self.game.deal(amount, self.purse.chips, new_secret(), stacked=self.stacked)
        self.stacked = ()
        return change

    def _move(self, answer: str) -> Change | None:
        if answer.lower() in ("a", "ask", "advice", "ask the dealer"):
            from webapp.terminal.coach import ask_the_dealer

            ask_the_dealer(self.screen, self.view)
            return None
        round = self.view.round
        assert round
        hint = "Type " + ", ".join(f"{_KEYS[move].upper()} to {move}" for move in round.legal)
        hint += ", or A to ask the dealer."
        if answer.lower() not in _ANSWERS:
            raise BadInput(hint)
        try:
            return self.game.move(_ANSWERS[answer.lower()], new_secret())
        except IllegalMove as refusal:
            raise IllegalMove(f"{refusal} {hint}") from None

    def _apply(self, change: Change) -> None:
        self.game, self.purse = change.game, self.purse.after(change)
        view, say = self.view, self.screen.say
        assert view.round
        say("─" * (self.screen.width // 2), "dim")
        for line in draw_round(view.round, self.screen.width):
            say(line)
        if not (round := change.finished):
            return
        self.tally, self.net = self.tally.after(round.result), self.net + round.net
        words, net = verdict(view.round), f" {signed(round.net)}" if round.net else ""
        say(Text.assemble((words.headline + net, _COLOURS[round.result]), f"  {words.reason}\n"))
        if self.purse.was_refilled:
            say(f"Out of chips: here is a refill of {show(REFILL)}.", "yellow")
        if view.was_reshuffled:
            say("The cut card is out: the shoe is reshuffled.", "yellow")


def _bet_prompt(view: GameView, purse: Purse) -> str:
    question = "Play again?" if view.round else "Your bet?"
    return f"{question} Type an amount, Enter to bet {show(purse.next_bet)}, or Q to quit."


def _move_prompt(round: RoundView) -> Text:
    keys = options({_KEYS[move]: move.value for move in round.legal} | {"a": "ask", "q": "quit"})
    if round.phase is Phase.INSURANCE:
        return Text.assemble(
            f"Insurance costs {show(round.box.bet // 2)}, and pays 2 to 1.\n", keys
        )
    return keys
