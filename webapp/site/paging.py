"""Long lists, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from flask import request, url_for

_LAST_PAGE = 1_000_000

Item = TypeVar("Item")


@dataclass(frozen=True)
class Pager:
    size: int

    @property
    def number(self) -> int:
        return min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)

    @property
    def offset(self) -> int:
        return (self.number - 1) * self.size

    @property
    def limit(self) -> int:
        """How many items to fetch: one more than fit, to tell whether another page follows."""
        return self.size + 1

    def cut(self, from_offset: Sequence[Item]) -> tuple[Sequence[Item], bool]:
        """This page's items, and whether another page follows."""
        return from_offset[: self.size], len(from_offset) > self.size

    def link(self, number: int) -> str:
        kind, span = request.args.get("kind"), request.args.get("span")
        values = request.view_args or {}
        return url_for(str(request.endpoint), kind=kind, span=span, page=number, **values)
