"""Upcard. `create_app` is the only public name; everything else in this package is internal."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app(config: Mapping[str, Any] | None = None) -> "Flask":
    """Return the Flask app. `config` overrides the environment."""
    # Imported here so that the engine and the terminal game start without Flask.
    from webapp.app import build_app

    return build_app(config or {})
