"""Fills in the HTML templates. It needs no engine, so a rulebook's page does not wait for one."""

from pathlib import Path
from typing import Any

from royals_rules.support.extras import need

TEMPLATES = Path(__file__).parent.parent / "templates"


def render(template: str, **values: Any) -> str:
    """Return a template filled in with the values, which are escaped."""
    jinja = need("jinja2", "html")
    loader = jinja.FileSystemLoader(TEMPLATES)
    environment = jinja.Environment(
        loader=loader, autoescape=True, trim_blocks=True, undefined=jinja.StrictUndefined
    )
    return str(environment.get_template(template).render(**values))
