"""Rounds at a casino table, until the player leaves."""

from functools import cached_property
from typing import TYPE_CHECKING

from rich.text import Text

from webapp.chance import new_secret
from webapp.engine.cards import Cards
from webapp.engine.errors import BadInput, IllegalMove
from webapp.engine.game import Change, new_game
from webapp.engine.legal import name_of
from webapp.engine.money import REFILL, largest_bet, read_bet, show, signed
from webapp.engine.purse import Purse
from webapp.engine.round import Move, Phase, Result
from webapp.engine.seating import Seating
from webapp.engine.tables import Table
from webapp.engine.tally import Tally
from webapp.engine.verdict import insurance_offer, round_news, verdict
from webapp.engine.view import GameView, RoundView, view_game
from webapp.engine.wagers import Wager, left_for_bets, read_side
from webapp.moves.played import make_move
from webapp.terminal.art import draw_round
from webapp.terminal.screen import Leave, Screen, options

if TYPE_CHECKING:
    from webapp.moves.grades import Grade
    from webapp.moves.prepared import Prepared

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
    | {"rescue": Move.SURRENDER, "y": Move.INSURE, "yes": Move.INSURE, "no": Move.DECLINE}
)
_COLOURS = {Result.WIN: "bold green", Result.LOSS: "bold red", Result.PUSH: "bold"}


class Sitting:
    def __init__(
        self, table: Table, chips: int, stacked: Cards, seating: Seating, side: Wager | None = None
    ) -> None:
        self.screen = Screen()
        self.game, self.purse = new_game(table, new_secret()), Purse(chips)
        self.stacked, self.seating, self.side = stacked, seating, side
        self.tally, self.net = Tally(), 0
        self.grades: list[Grade] = []

    @cached_property
    def prepared(self) -> "Prepared":
        """The table's strategy. It loads NumPy, so it is worked out only when first needed."""
        from webapp.moves.prepared import Prepared

        return Prepared.of(self.game.table)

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
                self._apply(self.screen.ask(self._bet_prompt(), self._bet))

    def sum_up(self) -> None:
        view, tally, say = self.view, self.tally, self.screen.say
        left = view.round if view.in_round else None
        forfeited = left.staked - left.side_staked if left else 0
        net = self.net - (left.staked - left.side_paid if left else 0)
        say()
        if forfeited:
            say(f"You leave in mid-round, and give up the {show(forfeited)} at stake.")
        if tally.rounds or forfeited:
            say(
                f"Rounds: {tally.rounds} "
                f"({tally.wins} won, {tally.losses} lost, {tally.pushes} pushed)"
            )
            refills = f" · Refills: {self.purse.refills}" if self.purse.refills else ""
            say(f"Net: {signed(net)} · Chips: {show(self.purse.chips)}{refills}")
        if moves := len(self.grades):
            right = sum(not grade.is_wrong for grade in self.grades)
            cost = show(round(sum(grade.cost for grade in self.grades)))
            say(f"Accuracy: {right / moves:.0%} ({right} of {moves} right) · Mistakes cost: {cost}")
        say("Thanks for playing.")

    def _bet_prompt(self) -> str:
        question = "Play again?" if self.game.round else "Your bet?"
        boxes = self.purse.affords(self.seating).boxes
        bet = self.purse.next_bet(boxes)
        offer = show(bet)
        if (side := self._side_beside(bet, boxes)) and side.stake:
            offer += f"+{show(side.stake)} with {side.bet.title}"
        offer += f" on each of {boxes} boxes" * (boxes > 1)
        watch = ", W to watch" * bool(self.seating.neighbours)
        return f"{question} Type an amount, Enter to bet {offer}{watch}, or Q to quit."

    def _side_beside(self, bet: int, boxes: int) -> Wager | None:
        return self.side and self.side.beside(bet, largest_bet(self.purse.chips, boxes))

    def _bet(self, answer: str) -> Change:
        if answer.lower() in ("n", "no"):
            raise Leave
        seating, side = self.purse.affords(self.seating), self.side
        typed, has_side_stake = answer, False
        if side and "+" in answer:
            typed, _, stake = answer.partition("+")
            side, has_side_stake = read_side(side.kind, stake), True

        bet = self.purse.next_bet(seating.boxes)
        if answer.lower() in ("w", "watch"):
            if not seating.neighbours:
                raise BadInput("There is nobody to watch. Start with --neighbours, or type a bet.")
            seating = seating.sitting_out
        elif typed.strip().lower() not in ("", "y", "yes"):
            chips = left_for_bets(self.purse.chips, side, seating.boxes)
            bet = read_bet(typed, chips, seating.boxes)

        # A side stake that was typed is taken as it is. The standing one shrinks to fit the bet.
        placed = side if has_side_stake else self._side_beside(bet, seating.boxes or 1)
        seats = seating.seats(bet, self.purse.chips, placed)
        strategy = self.prepared.chart.move if seating.neighbours else None
        change = self.game.deal(seats, new_secret(), stacked=self.stacked, strategy=strategy)
        self.stacked, self.side = (), side
        return change

    def _move(self, answer: str) -> Change | None:
        if answer.lower() in ("a", "ask", "advice", "ask the coach", "ask the dealer"):
            from webapp.terminal.coach import ask_the_coach

            ask_the_coach(self.screen, self.view, self.prepared.chart)
            return None
        round = self.view.round
        assert round
        keys = [f"{_KEYS[move].upper()} to {name_of(move, round.hand)}" for move in round.legal]
        hint = f"Type {', '.join(keys)}, or A to ask the coach."
        if answer.lower() not in _ANSWERS:
            raise BadInput(hint)
        game, move = self.game, _ANSWERS[answer.lower()]
        try:
            after, grade = make_move(game.round_in_play, move, self.prepared, game.shoe.discards)
        except IllegalMove as refusal:
            raise IllegalMove(f"{refusal} {hint}") from None
        if grade:
            self._note(grade, round)
        return game.go_on(after, new_secret())

    def _note(self, grade: "Grade", round: RoundView) -> None:
        from webapp.moves.remarks import remark

        self.grades.append(grade)
        if grade.is_wrong:
            self.screen.say(remark(grade, round), "yellow")

    def _apply(self, change: Change) -> None:
        self.game, self.purse = change.game, self.purse.after(change.game.round_in_play)
        view, say = self.view, self.screen.say
        assert view.round
        say("─" * (self.screen.width // 2), "dim")
        for line in draw_round(view.round, self.screen.width):
            say(line)
        if news := round_news(view.round):
            say(news, "yellow")
        if not change.finished:
            return
        part = change.finished.part()
        self.tally = self.tally.after(part.result) if part.boxes else self.tally
        self.net += part.net
        words, net = verdict(view.round), f" {signed(part.net)}" if part.net else ""
        say(Text.assemble((words.headline + net, _COLOURS[part.result]), f"  {words.reason}\n"))
        if self.purse.was_refilled:
            say(f"Out of chips: here is a refill of {show(REFILL)}.", "yellow")
        if view.was_reshuffled:
            say("The cut card is out: the shoe is reshuffled.", "yellow")


def _move_prompt(round: RoundView) -> Text:
    moves = {_KEYS[move]: round.label(move).lower() for move in round.legal}
    keys = options(moves | {"a": "ask", "q": "quit"})
    if round.phase is Phase.INSURANCE:
        return Text.assemble(f"{insurance_offer(round)}\n", keys)
    return keys
