"""The form for the rules that are on no card. Each change goes into the text as it is made."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from royals_rules.language.aims import DESIGN_KEYS
from royals_rules.language.rules import in_language
from royals_rules.language.schema.keys import VARIANT
from royals_rules.language.typecheck.declarations import text_of
from royals_rules.language.variant import Variant, layers_of
from royals_rules.studio.forms.choices import Choices, readable
from royals_rules.studio.forms.field import Field
from royals_rules.studio.forms.fields import Fields
from royals_rules.studio.model.editing import Editing, carry_out
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.rewriting import Rewriter
from royals_rules.studio.widgets.inputs import folded, switch
from royals_rules.studio.widgets.live import Redrawn, each_tick, live
from royals_rules.studio.widgets.notices import problem_list
from royals_rules.studio.widgets.tags import button, tag, with_code
from royals_rules.studio.widgets.words import language, say, term
from royals_rules.support.problems import Problem, VariantError
from royals_rules.wording.explanations import explained

_FIRST_KEYS = ("rounds", "piles", "market", "order", "params")
_USUAL_GAMES = 3
_TITLE_KEYS = ("name", "description")
# The cards have forms of their own, and the rest is about the file and not the game.
_LEFT_OUT = (
    *("characters", "score_cards", "optional_rules", "examples"),
    *("extends", "sheets", "format", "words", "icons", "backs", *DESIGN_KEYS),
)


class RulesForm:
    """It is drawn anew when the text is changed by anything but its own fields."""

    def __init__(self, project: Project) -> None:
        self._project, self._editing = project, Editing(project)
        self._drawings = 0
        self._problems: tuple[Problem, ...] = ()
        each_tick(self._follow_text)
        live(lambda: self._problems, self._draw_refusal, "stack refusal", role="alert")
        live(lambda: self._drawings, lambda _: self._draw())

    def _latest_variant(self) -> Variant:
        assert self._project.loaded
        return self._project.loaded.variant

    def _changed(self) -> None:
        self._project.edit_soon(self._apply)

    def _apply(self) -> None:
        try:
            self._editing.apply_what_works()
            self._problems = ()
        except VariantError as error:
            self._problems = tuple(error.problems)

    def _follow_text(self) -> None:
        project = self._project
        is_news = project.is_checked and project.checked.text != self._editing.text
        if is_news and not project.is_broken:
            project.finish_edit()
            if project.is_checked:
                self._start_anew()

    def _start_anew(self) -> None:
        self._editing = Editing(self._project)
        self._drawings, self._problems = self._drawings + 1, ()

    def _draw_refusal(self, problems: tuple[Problem, ...]) -> None:
        if problems:
            tag("strong", text=say("rules.not_applied"))
            problem_list(problems)
            button(say("rules.take_back"), self._start_anew, "undo", "turns")

    def _switch(self, id: str, is_on: bool) -> None:
        self._project.finish_edit()
        try:
            carry_out(self._project, partial(Rewriter.switch, rule=id, is_on=is_on))
        except VariantError:
            self._drawings += 1  # which puts the switch back
            raise

    def _draw_switches(self) -> None:
        layered = layers_of(self._editing.variant)
        if not layered.optional:
            return
        with tag("fieldset", "group"):
            tag("legend", text=say("rules.optional"))
            for id, rule in layered.optional.items():
                name, description = (
                    in_language(text_of(rule.entries().get(key)), language()) for key in _TITLE_KEYS
                )
                is_on, flip = id in layered.enabled, partial(self._switch, id)
                switch(name or readable(id), is_on, flip, description, data_key=f"rule {id}")

    def _draw_section(self, fields: Fields, name: str) -> None:
        key, wanted = VARIANT.keys[name], self._editing.wanted

        def put(value: object) -> None:
            if value is None and key.default != {}:
                wanted.pop(name, None)
            else:
                wanted[name] = {} if value is None else value
            self._changed()

        with_code(term(f"about_keys.{name}") or explained(key.help, language()), "small")
        if name == "match":
            self._draw_match(
                fields, Field(key, key.form, VARIANT, term("keys.match"), wanted.get(name), put)
            )
            return
        fields.inside(Field(key, key.form, VARIANT, term(f"keys.{name}"), wanted.get(name), put))

    def _draw_match(self, fields: Fields, field: Field) -> None:
        """Draw a switch for playing a match, and its keys while that is on."""
        wanted = self._editing.wanted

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
        wanted = self._editing.wanted
        fields = Fields(Choices(self._latest_variant, wanted))
        draw_keys = partial(fields.of_record, VARIANT, wanted, self._changed, context="variant")
        self._draw_switches()
        draw_keys(_FIRST_KEYS)
        folded(say("rules.title_and_description"), partial(draw_keys, _TITLE_KEYS), classes="part")
        for name in VARIANT.keys:
            if name not in (*_FIRST_KEYS, *_TITLE_KEYS, *_LEFT_OUT):
                title = term(f"keys.{name}") or readable(name)
                folded(title, partial(self._draw_section, fields, name), classes="part")
