"""The OpenAPI description, derived from the routes' own declarations."""

from functools import cache
from http import HTTPStatus
from types import NoneType
from typing import Any

import msgspec
from flask import Response

from webapp.api.errors import MEANINGS, Error, json_response
from webapp.api.routing import OPERATIONS, Operation, blueprint

Json = dict[str, Any]
_ID = {"name": "id", "in": "path", "required": True, "schema": {"type": "string", "format": "uuid"}}
_ABOUT = (
    "Play blackjack, and get exact advice, in JSON. It needs no cookie or token. Keys that mean "
    "nothing are accepted, and the answer lists them in `ignored`."
)
_KEY = {
    "type": "http",
    "scheme": "bearer",
    "description": "The request that creates an API player may carry `Authorization: Bearer KEY`, "
    "and on a public server it must, over HTTPS. Choose a random key of 16 characters or more. "
    "Starting a game as that player, or renaming it, then needs the key. Anyone may play as a "
    "player who has none, and a key cannot be added later.",
}


@blueprint.get("/openapi.json")
def description() -> Response:
    return json_response(document(), 200)


@cache
def document() -> Json:
    types = [Error, *(t for op in OPERATIONS for name, t in op.types.items() if name != "id")]
    references, components = msgspec.json.schema_components(
        types, ref_template="#/components/schemas/{name}"
    )
    schemas = dict(zip(types, references, strict=True))
    paths: Json = {}
    for operation in OPERATIONS:
        described = _describe(operation, schemas, components)
        paths.setdefault(operation.path, {})[operation.method.lower()] = described
    return {
        "openapi": "3.1.0",
        "info": {"title": "Upcard", "version": "1", "description": _ABOUT},
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": {"key": _KEY}},
    }


def _describe(operation: Operation, schemas: dict[Any, Json], components: Json) -> Json:
    def content(schema: Any) -> Json:
        return (
            {}
            if schema is NoneType
            else {"content": {"application/json": {"schema": schemas[schema]}}}
        )

    types, errors = operation.types, {*operation.errors, 503}
    described: Json = {"operationId": operation.name, "summary": operation.summary}
    if "id" in types:
        described["parameters"] = [_ID]
    if "query" in types:
        fields = components[types["query"].__name__]["properties"]
        described["parameters"] = [
            {"name": n, "in": "query", "schema": s} for n, s in fields.items()
        ]
        errors |= {400}
    if "body" in types:
        described["requestBody"] = {"required": True} | content(types["body"])
        errors |= {400, 413}
    if 403 in errors:
        described["security"] = [{}, {"key": []}]
    answers = {operation.status: types["return"]} | dict.fromkeys(sorted(errors), Error)
    described["responses"] = {
        str(status): {"description": MEANINGS.get(status, HTTPStatus(status).phrase)}
        | content(schema)
        for status, schema in answers.items()
    }
    if operation.status == 201:
        fields = components[types["return"].__name__]["properties"]
        described["responses"]["201"]["links"] = _links(fields)
    return described


def _links(fields: Json) -> Json:
    """Where an answer's ids lead: its `gameId`, for one, to each route under /game/{id}."""
    return {
        target.name: {"operationId": target.name, "parameters": {"id": f"$response.body#/{field}"}}
        for target in OPERATIONS
        if "id" in target.types and (field := target.path.split("/")[1] + "Id") in fields
    }
