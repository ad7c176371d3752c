"""One declaration for each route, which both validates its requests and describes it."""

import inspect
import re
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

import msgspec
from flask import Blueprint, Response, request
from werkzeug.routing import BaseConverter

from webapp.api.errors import json_response, refusal_response
from webapp.engine.errors import BadInput, Refusal, in_field
from webapp.site.context import db

T = TypeVar("T")
View = TypeVar("View", bound=Callable[..., Any])

blueprint = Blueprint("api", __name__)
blueprint.register_error_handler(Refusal, refusal_response)


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    name: str
    summary: str
    status: int
    errors: tuple[int, ...]
    # The types of the view's `body`, `query` and `return`, where it has them.
    types: dict[str, Any]


OPERATIONS: list[Operation] = []


class IdConverter(BaseConverter):
    """Text that is no UUID becomes None, which is the id of nothing."""

    regex = r"(?!new$)[^/]+"
    part_isolating = True

    def to_python(self, value: str) -> uuid.UUID | None:
        try:
            return uuid.UUID(value)
        except ValueError:
            return None


def route(
    method: str, path: str, status: int = 200, errors: tuple[int, ...] = ()
) -> Callable[[View], View]:
    """Register a view. Its annotations are its schemas, and its docstring is its summary."""

    def register(view: View) -> View:
        types = get_type_hints(view)

        def answer(**arguments: Any) -> Response:
            if "body" in types:
                arguments["body"] = _validate(_json_body(), types["body"], strict=True)
            if "query" in types:
                arguments["query"] = _validate(request.args.to_dict(), types["query"], strict=False)
            result = view(**arguments)
            db().commit()
            return json_response(result, status)

        name, summary = view.__name__, inspect.getdoc(view) or ""
        blueprint.add_url_rule(path.replace("{id}", "<id:id>"), name, answer, methods=[method])
        OPERATIONS.append(Operation(method, path, name, summary, status, errors, types))
        return view

    return register


def read_field(field: str, read: Callable[..., T], *arguments: Any) -> T:
    """Apply one of the game's own readers, and name the field if it refuses."""
    with in_field(field):
        return read(*arguments)


def _json_body() -> Any:
    try:
        return msgspec.json.decode(request.get_data())
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadInput(f"The body is not valid JSON ({error}).") from None
    except RecursionError:
        raise BadInput("The body is nested too deeply.") from None


def _validate(data: Any, schema: type[T], strict: bool) -> T:
    try:
        return msgspec.convert(data, schema, strict=strict)
    except msgspec.ValidationError as error:
        if missing := re.search(r"missing required field `(\w+)`", str(error)):
            raise BadInput("This field is required.", missing[1]) from None
        if at := re.search(r" - at `\$\.(\w+)[^`]*`$", str(error)):
            properties = msgspec.json.schema(schema)["$defs"][schema.__name__]["properties"]
            raise BadInput(f"Expected {properties[at[1]]['description']}.", at[1]) from None
        raise BadInput("Expected a JSON object.", "body") from None
