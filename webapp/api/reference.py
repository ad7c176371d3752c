"""`/docs`: the OpenAPI description as a page for people."""

import json
import re
import shlex
from urllib.parse import urlencode

from flask import Blueprint, current_app, render_template, request
from markupsafe import Markup, escape

from webapp.api.openapi import Json, document
from webapp.api.routing import OPERATIONS

blueprint = Blueprint("reference", __name__)
# The routes are grouped by the first segment of their paths.
_GROUPS = {
    "Games": ("game",),
    "Players": ("player", "ranking"),
    "The coach": ("advice", "chart"),
    "Matches": ("match",),
    "The planner": ("plan", "side-bet"),
}


@blueprint.get("/docs")
def show() -> str:
    routes = [
        (method.upper(), path, operation)
        for path, methods in document()["paths"].items()
        for method, operation in methods.items()
    ]
    groups = {
        title: [route for route in routes if route[1].split("/")[1] in segments]
        for title, segments in _GROUPS.items()
    }
    requests = {schema.__name__ for op in OPERATIONS for schema in op.inputs.values()}
    schemas = document()["components"]["schemas"]
    answers = [schemas[name] for name in sorted(schemas.keys() - requests)]
    return render_template(
        "docs.html",
        api=document(),
        groups=groups,
        answers=[schema for schema in answers if "properties" in schema],
        resolve=_resolve,
        curl=_curl,
        prose=_prose,
    )


def _resolve(schema: Json) -> Json:
    """The schema itself, where this is only a reference to it."""
    name = schema.get("$ref", "").rpartition("/")[2]
    found: Json = document()["components"]["schemas"].get(name, schema)
    return found


def _curl(method: str, path: str, operation: Json) -> str:
    """A command that works as it stands, once GAME or PLAYER holds an id, and KEY a key."""
    address = request.url_root[:-1] + path.replace("{id}", f"${path.split('/')[1].upper()}")
    parameters = {each["name"]: each["schema"] for each in operation.get("parameters", ())}
    if query := urlencode(_examples(parameters)):
        address += f"?{query}"
    command = f'curl -X {method} "{address}"'
    if "security" in operation and current_app.config["API_REQUIRE_KEY"]:
        command += ' \\\n  -H "Authorization: Bearer $KEY"'
    if "requestBody" in operation:
        body = _resolve(operation["requestBody"]["content"]["application/json"]["schema"])
        data = shlex.quote(json.dumps(_examples(body["properties"])))
        command += f' \\\n  -H "Content-Type: application/json" \\\n  -d {data}'
    return command


def _examples(fields: Json) -> Json:
    return {name: field["examples"][0] for name, field in fields.items() if "examples" in field}


def _prose(text: str) -> Markup:
    """A description as HTML. Of Markdown, the descriptions use only `code`."""
    return Markup(re.sub("`(.+?)`", r"<code>\1</code>", str(escape(text))))
