"""The form for the rules that are on no card. Each change goes into the text as it is made."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from royals_rules.language.rules import in_language
from royals_rules.language.schema.keys import VARIANT
from royals_rules.language.variant import Variant, layers_of
from royals_rules.studio.forms.choices import Choices, readable
from royals_rules.studio.forms.direct import DirectForm
from royals_rules.studio.forms.field import Field
from royals_rules.studio.forms.fields import Fields
from royals_rules.studio.model.editing import Rewrite, carry_out
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.recipes import bundled_rules, in_english
from royals_rules.studio.model.rewriting import Rewriter
from royals_rules.studio.widgets.inputs import folded, switch
from royals_rules.studio.widgets.live import Redrawn
from royals_rules.studio.widgets.tags import tag, with_code
from royals_rules.studio.widgets.words import language, say, term
from royals_rules.support.catalogue import ENGLISH
from royals_rules.support.problems import VariantError
from royals_rules.wording.explanations import explained

_FIRST_KEYS = ("rounds", "piles", "market", "order", "params")
_USUAL_GAMES = 3
_TITLE_KEYS = ("name", "description")
# The cards and the aims have forms of their own, and the rest is about the file and not the game.
_LEFT_OUT = (
    *("characters", "score_cards", "optional_rules", "examples"),
    *("extends", "sheets", "format", "words", "icons", "backs", "aims", "locked"),
)


class RulesForm:
    """Adds the form."""

    def __init__(self, project: Project) -> None:
        self._project, self._form = project, DirectForm(project)
        self._form.draw(self._draw, lambda: self._choices().state())

    def _latest_variant(self) -> Variant:
        assert self._project.loaded
        return self._project.loaded.variant

    def _choices(self) -> Choices:
        wanted = self._form.editing.wanted
        return Choices(self._latest_variant, wanted, wanted)

    def _switch(self, id: str, is_on: bool) -> None:
        self._project.finish_edit()
        rewrite: Rewrite = partial(Rewriter.switch, rule=id, is_on=is_on)
        variant = self._project.checker.load(self._project.document.text).variant
        if id not in layers_of(variant).optional:
            rule = bundled_rules()[id]
            rule = in_english(rule) if language() == ENGLISH else rule
            rewrite = partial(Rewriter.adopt, id=id, rule=rule)
        try:
            carry_out(self._project, rewrite)
        except VariantError:
            self._form.drawings += 1  # which puts the switch back
            raise

    def _draw_switches(self) -> None:
        layered = layers_of(self._form.editing.variant)
        own = {id: rule.plain() for id, rule in layered.optional.items()}
        with tag("fieldset", "group switches"):
            tag("legend", text=say("rules.optional"))
            for id, rule in (bundled_rules() | own).items():
                texts = (rule.get(key, "") for key in _TITLE_KEYS)
                name, description = (
                    in_language(text, language()) if isinstance(text, dict) else text
                    for text in texts
                )
                is_on, flip = id in layered.enabled, partial(self._switch, id)
                switch(name or readable(id), is_on, flip, description, data_key=f"rule {id}")

    def _draw_section(self, fields: Fields, name: str) -> None:
        key, wanted = VARIANT.keys[name], self._form.editing.wanted

        def put(value: object) -> None:
            if value is None and key.default != {}:
                wanted.pop(name, None)
            else:
                wanted[name] = {} if value is None else value
            self._form.changed()

        with_code(term(f"about_keys.{name}") or explained(key.help, language()), "small")
        if name == "match":
            self._draw_match(
                fields, Field(key, key.form, VARIANT, term("keys.match"), wanted.get(name), put)
            )
            return
        fields.inside(Field(key, key.form, VARIANT, term(f"keys.{name}"), wanted.get(name), put))

    def _draw_match(self, fields: Fields, field: Field) -> None:
        """Draw a switch for playing a match, and its keys while that is on."""
        wanted = self._form.editing.wanted

        def flip(is_on: bool) -> None:
            field.put({"games": _USUAL_GAMES} if is_on else None)
            redraw()

        def draw_keys() -> None:
            if "match" in wanted:
                fields.inside(replace(field, value=wanted["match"]))

        switch(say("rules.play_a_match"), "match" in wanted, flip, data_key="match")
        redraw = Redrawn(draw_keys)
        redraw()

    def _draw(self) -> None:
        editing = self._form.editing
        fields = Fields(editing, self._choices())
        draw_keys = partial(
            fields.of_record, VARIANT, editing.wanted, self._form.changed, context="variant"
        )
        draw_keys(_FIRST_KEYS)
        self._draw_switches()
        folded(say("rules.title_and_description"), partial(draw_keys, _TITLE_KEYS), classes="part")
        unapplied = editing.unapplied
        for name in VARIANT.keys:
            if name not in (*_FIRST_KEYS, *_TITLE_KEYS, *_LEFT_OUT):
                title = term(f"keys.{name}") or readable(name)
                folded(title, partial(self._draw_section, fields, name), name in unapplied, "part")
