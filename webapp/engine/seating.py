"""A lone player's choice of company: their own boxes, and the computer players before them."""

from dataclasses import dataclass

from webapp.engine.errors import BadInput
from webapp.engine.round import Seat
from webapp.engine.tables import Table
from webapp.engine.wagers import Wager

MOST_OWN_BOXES = 3
MOST_NEIGHBOURS = 4


@dataclass(frozen=True, slots=True)
class Seating:
    """How many boxes and neighbours. These field names are a stored format."""

    boxes: int = 1
    neighbours: int = 0

    @property
    def size(self) -> int:
        return self.boxes + self.neighbours

    def seats(
        self, bet: int, budget: int | None = None, side: Wager | None = None
    ) -> tuple[Seat, ...]:
        """The seats for a round. A neighbour bets what the player does, and never lacks chips."""
        neighbours = (Seat((bet,), is_computer=True),) * self.neighbours
        return (*neighbours, Seat((bet,) * self.boxes, budget, side=side))

    @property
    def sitting_out(self) -> "Seating":
        """The seating for a round that the player only watches."""
        return Seating(0, self.neighbours)

    def fitted_to(self, table: Table) -> "Seating":
        """As much of this as the table has room for. Neighbours leave first."""
        boxes = min(self.boxes, table.most_boxes)
        return Seating(boxes, min(self.neighbours, table.most_boxes - boxes))

    def beside(self, neighbours: int, table: Table) -> "Seating":
        """With these neighbours, and as many of the player's boxes as still fit."""
        Seating(1, neighbours).check(table)
        return Seating(min(self.boxes, table.most_boxes - neighbours), neighbours)

    def changed_to(self, wanted: "Seating", table: Table) -> "Seating":
        """The choice that seats `wanted` here, and keeps all it can of this one for elsewhere."""
        choices = (
            self,
            Seating(self.boxes, wanted.neighbours),
            Seating(wanted.boxes, self.neighbours),
        )
        return next((each for each in choices if each.fitted_to(table) == wanted), wanted)

    def check(self, table: Table) -> None:
        if not 1 <= self.boxes <= MOST_OWN_BOXES:
            raise BadInput(f"You can play 1 to {MOST_OWN_BOXES} boxes.", "boxes")
        if not 0 <= self.neighbours <= MOST_NEIGHBOURS:
            raise BadInput(f"You can have 0 to {MOST_NEIGHBOURS} computer players.", "neighbours")
        if self == self.fitted_to(table):
            return
        field = "boxes" if self.boxes > 1 else "neighbours"
        if table.most_boxes == 1:
            raise BadInput(f"{table.title} has one box, and no computer players.", field)
        raise BadInput(
            f"This table has room for {table.most_boxes} boxes, for you and the computer players "
            f"together. That would make {self.size}.",
            field,
        )


ALONE = Seating()
