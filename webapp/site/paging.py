"""Long lists, a page at a time."""

from dataclasses import dataclass

from flask import request, url_for

_LAST_PAGE = 1_000_000


@dataclass(frozen=True)
class Pager:
    size: int

    @property
    def number(self) -> int:
        return min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)

    @property
    def offset(self) -> int:
        return (self.number - 1) * self.size

    def link(self, number: int) -> str:
        kind, span = request.args.get("kind"), request.args.get("span")
        values = request.view_args or {}
        return url_for(str(request.endpoint), kind=kind, span=span, page=number, **values)
