"""Writes variants as YAML."""

from typing import Any

import yaml

NO_WRAPPING = 1 << 20  # a line width that no variant reaches
_LINE_BREAKS = "\n\x85\u2028\u2029"


class _Dumper(yaml.SafeDumper):
    """Writes as a person would: no aliases, and lists indented under their keys."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def choose_scalar_style(self) -> Any:
        # Escapes keep what the reader would otherwise tidy away, such as a blank line's spaces.
        text = self.event.value  # type: ignore[union-attr]
        return '"' if any(mark in text for mark in _LINE_BREAKS) else super().choose_scalar_style()


def to_yaml(document: Any, block: bool = False) -> str:
    """Return a document as YAML. With `block`, even short lists take a line for each item."""
    return yaml.dump(
        document,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=False if block else None,
        width=NO_WRAPPING,
    )


def schema_line(schema: str) -> str:
    """Return the comment that points an editor at a schema, for completion."""
    return f"# yaml-language-server: $schema={schema}\n"


def on_one_line(value: Any) -> str:
    """Return a list or a mapping as one line of YAML."""
    return yaml.safe_dump(
        value, default_flow_style=True, allow_unicode=True, sort_keys=False, width=NO_WRAPPING
    ).strip()
