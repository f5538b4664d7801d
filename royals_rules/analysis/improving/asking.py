"""Reads the arguments that say what `improve` is to do."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from royals_rules.language.layering.layers import Changes
from royals_rules.language.spelling import decimal_number, fold
from royals_rules.language.typecheck.aims import figure_names, help_for_figure
from royals_rules.language.variant import Variant, rules_of, with_changes
from royals_rules.support.places import Place, Source
from royals_rules.support.problems import VariantError, refuse

_AIM = re.compile(r"([\w.]+)\s*(<=?|>=?|≤|≥)([^<>=]+)")
_MOST_EFFORT = 100


def texts_of(texts: Iterable[str]) -> list[str]:
    """Return a caller's texts as a list. One alone need not be in one."""
    return [texts] if isinstance(texts, str) else list(map(str, texts))


def with_aim(variant: Variant, text: str) -> Variant:
    """Return a variant with one more bound, such as `shared_wins<=10%`."""
    match = _AIM.fullmatch(fold(text))
    if not match or decimal_number(match[3]) is None:
        raise refuse(f"--aim {text}", "bad-aim", "improve.bad_aim")
    key = "max" if match[2][0] in "<≤" else "min"
    if (name := match[1]) not in figure_names(rules := rules_of(variant)):
        help = help_for_figure(rules, name)
        raise refuse(f"--aim {text}", "unknown-name", "aims.unknown", help=help, name=name)
    try:
        return with_changes(
            variant, Changes(settings=(f"aims.{name}={{{key}: {match[3].strip()}}}",))
        )
    except VariantError as error:
        place = Place(Source(f"--aim {text}"))
        raise VariantError([replace(error.problems[0], place=place)]) from None


def checked_effort(effort: float) -> float:
    """Return an effort that is in range."""
    if not isinstance(effort, int | float) or not 0 < effort <= _MOST_EFFORT:
        raise refuse("--effort", "out-of-range", "improve.bad_effort", most=_MOST_EFFORT)
    return effort
