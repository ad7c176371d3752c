"""One declaration for each route, which both validates its requests and describes it."""

import inspect
import re
import uuid
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

import msgspec
from flask import Blueprint, Response, request
from werkzeug.routing import BaseConverter

from webapp.api.access import refuse_exposed_key
from webapp.api.errors import json_response, refusal_response
from webapp.engine.errors import BadInput, Refusal
from webapp.site.context import db

T = TypeVar("T")
View = TypeVar("View", bound=Callable[..., Any])
DEEPEST = 500
_TOO_DEEP = f"The body is nested too deeply. The most is {DEEPEST} levels."

blueprint = Blueprint("api", __name__)
blueprint.register_error_handler(Refusal, refusal_response)
blueprint.before_request(refuse_exposed_key)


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

    @property
    def inputs(self) -> dict[str, Any]:
        return {part: self.types[part] for part in ("body", "query") if part in self.types}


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
        name, summary = view.__name__, inspect.getdoc(view) or ""
        operation = Operation(method, path, name, summary, status, errors, get_type_hints(view))

        def answer(**arguments: Any) -> Response:
            ignored = []
            for part, schema in operation.inputs.items():
                sent = _json_body() if part == "body" else _query()
                arguments[part] = _validate(sent, schema, strict=part == "body")
                ignored += [key for key in sent if key not in schema.__struct_encode_fields__]
            result = view(**arguments)
            db().commit()
            if ignored and hasattr(result, "ignored"):
                result.ignored = ignored
            return json_response(result, status)

        blueprint.add_url_rule(path.replace("{id}", "<id:id>"), name, answer, methods=[method])
        OPERATIONS.append(operation)
        return view

    return register


def _query() -> dict[str, str]:
    """The query's values, less any plus sign in front. An unescaped one arrives as a space."""
    return {key: value.lstrip("+ ") for key, value in request.args.items()}


def _json_body() -> Any:
    try:
        body = msgspec.json.decode(request.get_data())
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadInput(f"The body is not valid JSON ({error}).") from None
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    # How deep the decoder will go differs from one Python to the next.
    level = [body]
    for _ in range(DEEPEST):
        level = [part for value in level for part in _parts(value)]
        if not level:
            return body
    raise BadInput(_TOO_DEEP)


def _parts(value: object) -> Iterable[object]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def _validate(data: Any, schema: type[T], strict: bool) -> T:
    try:
        return msgspec.convert(data, schema, strict=strict)
    except msgspec.ValidationError as error:
        if missing := re.search(r"missing required field `(\w+)`$", str(error)):
            raise BadInput("This field is required.", missing[1]) from None
        if at := re.search(r" - at `\$\.(\w+)[^`]*`$", str(error)):
            properties = msgspec.json.schema(schema)["$defs"][schema.__name__]["properties"]
            raise BadInput(f"Expected {properties[at[1]]['description']}.", at[1]) from None
        raise BadInput("Expected a JSON object.", "body") from None
