"""Writes variants as YAML."""

from typing import Any

import yaml

from royals_rules.support import bundled

_LINE_BREAKS = "\n\x85\u2028\u2029"


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def choose_scalar_style(self) -> Any:
        # Escapes keep what the reader would otherwise tidy away, such as a blank line's spaces.
        text = self.event.value  # type: ignore[union-attr]
        return '"' if any(mark in text for mark in _LINE_BREAKS) else super().choose_scalar_style()


def to_yaml(document: Any, block: bool = False) -> str:
    return yaml.dump(
        document,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=False if block else None,
        width=1 << 20,
    )


def schema_line() -> str:
    """Points an editor at the installed schema, so that completion needs no network."""
    return f"# yaml-language-server: $schema={(bundled.folder('schemas') / 'variant.schema.json').resolve().as_uri()}\n"
