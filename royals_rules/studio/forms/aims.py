"""The form for what a designer wants of the game, and for the cards that must stay as they are."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from royals_rules.analysis.aims import AimResult
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.names import figure_name
from royals_rules.language.aims import PLAY_RATE, TAKE_RATE
from royals_rules.language.spelling import decimal_number, fold
from royals_rules.language.variant import rules_of
from royals_rules.simulation.figures import interval
from royals_rules.studio.forms.card import SECTIONS
from royals_rules.studio.forms.direct import DirectForm
from royals_rules.studio.widgets.inputs import labelled, menu, switch, text_input
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.tags import button, icon, tag
from royals_rules.studio.widgets.words import said, say
from royals_rules.support.messages import Message
from royals_rules.wording.variant_names import VariantNames

_SYMBOLS = {"met": "check_circle", "missed": "cancel", "open": "help_outline"}
_MIDDLING_SHARE, _SOME = {"min": "30%", "max": "70%"}, {"min": 1}
_USUAL_BOUNDS: dict[str, dict[str, Any]] = {
    "seat_balance": {"min": "95%"},
    "character_variety": {"min": "80%"},
    "skill": {"min": "60%"},
    "comeback": {"min": "30%"},
    "shared_wins": {"max": "10%"},
    "wasted_turns": {"max": "10%"},
    "lost_turns": {"max": "10%"},
}


def _bound_of(typed: str, is_share: bool) -> float | str | None:
    """Return a bound as the file has it. A share is typed as a percentage, with or without its sign."""
    text = fold(typed).rstrip("%٪ ") if is_share else fold(typed)
    number = decimal_number(text)
    if number is None:
        return text or None
    return f"{number:g}%" if is_share else int(number) if number.is_integer() else number


def _as_typed(bound: object, is_share: bool) -> str:
    number = decimal_number(str(bound))
    if number is None:
        return str(bound or "")
    return said(Message("figure.bound", value=100 * number if is_share else number))


class AimsForm:
    """`results` returns how the aims stand in the present rules, as far as that is known."""

    def __init__(self, form: DirectForm, results: Callable[[], list[AimResult]]) -> None:
        self._form, self._results = form, results

    @property
    def _names(self) -> VariantNames:
        return VariantNames(rules_of(self._form.editing.variant))

    @property
    def _aims(self) -> dict[str, dict[str, Any]]:
        aims: dict[str, dict[str, Any]] = self._form.editing.wanted.setdefault("aims", {})
        return aims

    def _rearranged(self) -> None:
        self._form.changed()
        self._form.drawings += 1

    def _add(self, name: str) -> None:
        if name:
            usual = _MIDDLING_SHARE if self._names.rules.is_share(name) else _SOME
            self._aims.setdefault(name, dict(_USUAL_BOUNDS.get(name, usual)))
            self._rearranged()

    def _remove(self, name: str) -> None:
        self._aims.pop(name, None)
        self._rearranged()

    def _draw_bound(self, aim: dict[str, Any], key: str, is_share: bool) -> None:
        def put(typed: str) -> None:
            aim[key] = _bound_of(typed, is_share)
            if aim[key] is None:
                del aim[key]
            self._form.changed()

        with labelled(say(f"improve.{key}{'_share' if is_share else ''}")):
            text_input(_as_typed(aim.get(key), is_share), put, inputmode="decimal", dir="ltr")

    def _draw_standing(self, is_share: bool, results: list[AimResult]) -> None:
        if not results:
            tag("span", "badge", say("improve.unmeasured"))
        for result in results:
            with tag("div", "actions"):
                with tag("span", f"badge {result.status}"):
                    icon(_SYMBOLS[result.status])
                    tag("span", text=say(f"improve.status.{result.status}"))
                value = interval(result.figure, is_share)
                tag("span", text=say("improve.value", players=result.players, value=value))

    def _draw_aim(self, name: str, aim: dict[str, Any]) -> None:
        title, is_share = said(figure_name(self._names, name)), self._names.rules.is_share(name)
        with tag("div", "step aim", role="group", aria_label=title):
            with tag("header"):
                tag("strong", text=title)
                button(say("form.remove"), partial(self._remove, name), "delete_outline", "bare")
            if name in METRICS:
                tag("small", text=said(METRICS[name].meaning))
            elif name not in self._names.rules.measures:
                tag("small", text=say(f"improve.about_{name.partition('.')[0]}"))
            with tag("div", "fields"):
                for key in ("min", "max"):
                    self._draw_bound(aim, key, is_share)
            live(
                lambda: [each for each in self._results() if each.name == name],
                partial(self._draw_standing, is_share),
                role="status",
            )

    def _figures(self) -> list[str]:
        rules = self._names.rules
        rates = ((PLAY_RATE, rules.characters), (TAKE_RATE, rules.score_cards))
        return [*METRICS, *rules.measures, *(f"{rate}.{id}" for rate, ids in rates for id in ids)]

    def draw_aims(self) -> None:
        """Add each aim, and the menu for a new one."""
        figures = self._figures()
        for name, aim in self._aims.items():
            if name in figures:
                self._draw_aim(name, aim)
        options = {
            name: said(figure_name(self._names, name)) for name in figures if name not in self._aims
        }
        with labelled(say("improve.add_aim")):
            menu({"": say("form.choose")} | options, "", self._add)

    def _lock(self, path: str, is_locked: bool) -> None:
        wanted = self._form.editing.wanted
        others = [each for each in wanted.get("locked", []) if each != path]
        wanted["locked"] = [*others, path] if is_locked else others
        self._form.changed()

    def draw_locks(self) -> None:
        """Add a switch for each card."""
        names, wanted = self._names, self._form.editing.wanted
        with tag("div", "fields"):
            for section in SECTIONS.values():
                for id in wanted.get(section, {}):
                    path = f"{section}.{id}"
                    title = said(names.card(id) if id in names.rules.kinds else names.rule(id))
                    switch(title, path in wanted.get("locked", []), partial(self._lock, path))
