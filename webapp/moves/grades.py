"""The one kind of grade: a move, set against the chart and any count plays."""

from dataclasses import dataclass, replace

from webapp.analysis import reasons
from webapp.analysis.advice import Advice, advise_by_chart, recommend
from webapp.analysis.counter.calls import MoveCall
from webapp.analysis.strategy.charts import Chart
from webapp.analysis.strategy.maxim import read_maxim
from webapp.engine.legal import name_of
from webapp.engine.round import FIRST_HAND, Move, Place
from webapp.moves.questions import Question


@dataclass(frozen=True, slots=True)
class Grade:
    """A move, judged. These field names are a stored format. Amounts are hundredths of a chip."""

    question: Question
    move: Move
    chart: Move
    bet: int
    # What the move gives up against the chart's, on average. It is never negative.
    cost: float
    # The id of the maxim that bears the move out, or that it goes against.
    maxim: str
    # For a player whose strategy is Hi-Lo.
    call: MoveCall | None = None
    # The hand that made the move.
    place: Place = FIRST_HAND
    # The chart's move, where only a lack of chips ruled it out.
    with_more_chips: Move | None = None
    was_advised: bool = False

    @property
    def topic(self) -> str:
        return self.question.topic

    def name(self, move: Move) -> str:
        """What players call this move, for the hand that was graded."""
        return name_of(move, self.question.hand)

    @property
    def is_mistake(self) -> bool:
        """Whether it has a cost that the count does not excuse."""
        return self.cost > 0 and (self.call is None or self.call.is_miss)

    @property
    def is_wrong(self) -> bool:
        """Whether it goes against the player's own strategy. A counter's miss may cost nothing."""
        return self.call.is_miss if self.call else self.is_mistake

    @property
    def better(self) -> Move:
        """The move of the player's own strategy."""
        return self.call.right if self.call else self.chart

    @property
    def beats_the_rule(self) -> bool:
        """Whether the move is right only for these very cards. The rule then says otherwise."""
        return self.move is not self.better and not self.is_wrong

    @property
    def severity(self) -> reasons.Severity:
        return reasons.severity((self.call.cost if self.call else self.cost) / self.bet)

    @property
    def rule_id(self) -> str:
        """The id of the rule that the move is judged by: a maxim, or a play that overrules it."""
        return self.overruling.side if self.overruling else self.maxim

    @property
    def rule(self) -> str:
        """The sentence of the rule that the move is judged by."""
        return self.overruling.says if self.overruling else read_maxim(self.maxim).text

    @property
    def rule_with_its_hand(self) -> str:
        """The `rule`, for where no hand is shown. A play's usual sentence names only the count."""
        play = self.overruling.play if self.overruling else None
        return play.text if play else self.rule

    @property
    def overruling(self) -> MoveCall | None:
        """The counter's call, if a play makes its move differ from the chart's."""
        return self.call if self.call and self.call.play and self.better is not self.chart else None

    def advice(self, chart: Chart | None = None) -> Advice:
        """What the coach would have said. A move in a real round is explained without the chart."""
        advice = advice_on(self.question, self.chart, chart)
        advice = replace(advice, with_more_chips=self.with_more_chips)
        return advice.for_a_counter(self.call) if self.call else advice


def advice_on(question: Question, charts_move: Move, chart: Chart | None) -> Advice:
    """Value a hand by the cards that were unseen or, if it is from no real round, by the chart."""
    if question.unseen:
        return recommend(question.position, charts_move)
    assert chart, "only a move in a real round can be valued without the chart"
    return advise_by_chart(question.position, chart)
