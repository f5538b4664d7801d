"""The language of the page that is being built or answered, and its sentences."""

from __future__ import annotations

from typing import Any

from nicegui import ui

from royals_rules.support.catalogue import catalogue, template
from royals_rules.support.messages import Message, worded


def speak(language: str) -> None:
    """Set the language of the present page."""
    ui.context.client.storage["language"] = language


def language() -> str:
    return str(ui.context.client.storage["language"])


def direction() -> str:
    return template(language(), "direction")


def say(key: str, /, **parameters: Any) -> str:
    """Return a sentence from under `studio` in the catalogues."""
    return Message(f"studio.{key}", **parameters).in_language(language())


def said(text: object) -> str:
    """Return a message of the library in the page's language."""
    return worded(text, language())


def term(*keys: str, otherwise: str = "") -> str:
    """Return the first of some entries under `terms` that the catalogue has."""
    terms = catalogue(language())
    return next((terms[f"terms.{key}"] for key in keys if f"terms.{key}" in terms), otherwise)
