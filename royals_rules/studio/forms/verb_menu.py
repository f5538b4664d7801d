"""The menu of verbs for a new step."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from royals_rules.language.schema.verb import VERBS, Verb
from royals_rules.studio.forms.choices import verb_title
from royals_rules.studio.widgets.notices import dialog
from royals_rules.studio.widgets.tags import on_click, tag, with_code
from royals_rules.studio.widgets.words import language, say, term
from royals_rules.wording.explanations import explained

_GROUPS = ("points", "conditions", "cards", "players", "choices", "flow")


def _group_of(verb: Verb) -> str:
    """Return the heading that a verb stands under, going by its keys and traits."""
    keys = verb.record.keys
    if verb.keys_beside or verb.times_argument or verb.event_argument:
        return "conditions"
    if verb.chooses or verb.always_asks:
        return "choices"
    if "counter" in keys or verb.revalues:
        return "points"
    if "from" in keys or "zone" in keys or verb.exchanges:
        return "cards"
    return "players" if "who" in keys or verb.may_move_lead else "flow"


def _need(verb: Verb) -> int:
    """Return how much a verb has to be told. The simplest come first."""
    return 0 if verb.keys_beside else sum(key.required for key in verb.keys)


def choose_verb(on_choice: Callable[[Verb], object]) -> None:
    """Open the menu."""

    def choose(verb: Verb) -> None:
        window.close()
        on_choice(verb)

    with dialog(say("form.which_step"), "wide") as window, tag("div", "body"):
        for group in _GROUPS:
            tag("h3", text=say(f"form.groups.{group}"))
            with tag("div", "verbs"):
                verbs = [verb for verb in VERBS.values() if _group_of(verb) == group]
                for verb in sorted(verbs, key=_need):
                    with on_click(tag("button", "option", type="button"), partial(choose, verb)):
                        tag("strong", text=verb_title(verb))
                        help = term(f"about_verbs.{verb.name}") or explained(verb.help, language())
                        with_code(help, "small")
