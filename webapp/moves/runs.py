"""A run of questions: a drill, the exam, or one of the counter's quizzes."""

from dataclasses import dataclass, replace
from typing import Generic, Protocol, Self, TypeVar

from webapp.engine.errors import IllegalMove
from webapp.engine.money import USUAL_BET
from webapp.engine.round import Move
from webapp.moves.grades import Grade
from webapp.moves.prepared import Prepared
from webapp.moves.questions import Question


class Judged(Protocol):
    @property
    def is_wrong(self) -> bool: ...


Asked = TypeVar("Asked")
Answer = TypeVar("Answer", bound=Judged)


@dataclass(frozen=True)
class Run(Generic[Asked, Answer]):
    """So many questions, and the answers so far. These field names are a stored format."""

    length: int
    # Those still to answer. A drill, which chooses each as it goes, has only one at a time.
    waiting: tuple[Asked, ...] = ()
    # Each holds its question.
    answers: tuple[Answer, ...] = ()
    # Whether it waits on a wrong answer, so that the player can see what was right.
    is_paused: bool = False

    @property
    def number(self) -> int:
        """The number of the question on show, from 1."""
        return len(self.answers) + (not self.is_paused)

    @property
    def is_over(self) -> bool:
        return self.number > self.length

    @property
    def marks(self) -> list[bool]:
        """Whether each answer so far was right."""
        return [not answer.is_wrong for answer in self.answers]

    @property
    def wrong(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.is_wrong]

    @property
    def question(self) -> Asked:
        """The one to answer now."""
        if self.is_paused or self.is_over:
            raise IllegalMove("There is no question to answer now.")
        return self.waiting[0]

    def asking(self, question: Asked) -> Self:
        return replace(self, waiting=(*self.waiting, question))

    def answered(self, answer: Answer, pauses: bool) -> Self:
        is_paused = pauses and answer.is_wrong
        answers = (*self.answers, answer)
        return replace(self, waiting=self.waiting[1:], answers=answers, is_paused=is_paused)

    def resumed(self) -> Self:
        if not self.is_paused:
            raise IllegalMove("Answer this question first.")
        return replace(self, is_paused=False)


Hands = Run[Question, Grade]


def answer_hand(run: Hands, move: Move, prepared: Prepared, pauses: bool) -> Hands:
    """Answer the open question, and grade that. `prepared` is for the question's own table."""
    return run.answered(prepared.grade(run.question, move, USUAL_BET), pauses)
