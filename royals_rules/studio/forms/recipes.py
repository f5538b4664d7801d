"""The list of recipes, and the dialog that shows what one would change."""

from __future__ import annotations

from functools import partial

from royals_rules.language.rules import in_language
from royals_rules.language.variant import rules_of
from royals_rules.studio.model.editing import Editing, document_of
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.recipes import Recipe, recipes, with_recipe
from royals_rules.studio.widgets.inputs import labelled, menu
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.notices import dialog, proposal_preview
from royals_rules.studio.widgets.tags import button, notify, on_click, tag
from royals_rules.studio.widgets.words import language, say
from royals_rules.wording.words import Words


def _open(project: Project, recipe: Recipe) -> None:
    editing = Editing(project)
    words = Words(rules_of(editing.variant), language())
    characters = {id: words.name(id) for id in words.rules.characters}
    first = recipe.character if recipe.character in characters else next(iter(characters), "")

    def give_to(character: str) -> None:
        editing.wanted = with_recipe(document_of(editing.variant), recipe, character, language())

    def insert() -> None:
        editing.apply()
        window.close()
        notify(say("recipes.inserted"))

    give_to(first)
    with dialog(in_language(recipe.name, language())) as window:
        with tag("div", "body"):
            if recipe.character and characters:
                with labelled(say("recipes.for_whom")):
                    menu(characters, first, give_to)
            live(
                partial(editing.preview, language()),
                partial(proposal_preview, "recipes"),
                role="status",
            )
        with tag("footer"):
            tag("span", "spacer")
            button(say("cancel"), window.close)
            button(say("recipes.insert"), insert, "check", "main")


def recipe_list(project: Project) -> None:
    tag("p", "muted", say("recipes.about"))
    with tag("div", "verbs"):
        for recipe in recipes():
            with on_click(tag("button", "option", type="button"), partial(_open, project, recipe)):
                tag("strong", text=in_language(recipe.name, language()))
                tag("small", text=in_language(recipe.description, language()))
