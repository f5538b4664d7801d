"""What forms write: for any verb, any recipe, and rules that come from any layer."""

import copy
import random
import re
from functools import partial

import pytest
import yaml
from helpers import BUNDLED, queen_does

import royals_rules as royals
from royals_rules.language.ids import new_id
from royals_rules.language.schema.containers import Key
from royals_rules.language.schema.forms import PLAYER, Id
from royals_rules.language.schema.verb import VERBS, Verb
from royals_rules.studio.forms import choices
from royals_rules.studio.forms.steps import first_draft, spelt_out, written
from royals_rules.studio.model.checks import changes_between
from royals_rules.studio.model.editing import Editing, apply_settings, carry_out, document_of
from royals_rules.studio.model.recipes import recipes, with_recipe
from royals_rules.studio.model.rewriting import Rewriter
from royals_rules.support import bundled
from royals_rules.support.catalogue import own_templates
from royals_rules.support.messages import worded


def rewritten(text, change):
    variant = royals.load(text=text)
    old = document_of(variant)
    new = copy.deepcopy(old)
    change(new)
    rewriter = Rewriter(variant, text)
    rewriter.change(old, new)
    assert document_of(royals.load(text=rewriter.text)) == new
    return yaml.safe_load(rewriter.text)


def test_a_step_means_the_same_after_a_form_has_held_it():
    for name in BUNDLED:
        variant = royals.load(name)
        document = document_of(variant)
        for character in document["characters"].values():
            steps = character.get("action", [])
            character["action"] = [written(*spelt_out(step)) for step in steps]
        assert royals.diff(variant, document).changes == [], name


def test_a_new_step_of_any_verb_needs_at_most_something_declared():
    for verb in VERBS.values():
        step = first_draft(verb, ["first", "second"])
        assert spelt_out(step)[0] is verb
        errors = {
            each.code for each in royals.validate(queen_does(step)) if each.severity == "error"
        }
        assert errors <= {"unknown-name", "misplaced-step"}, verb.name


def test_a_verb_that_no_catalogue_knows_gets_a_form(monkeypatch):
    verb = Verb(
        name="crown_it",
        help="Crown a player.",
        example="crown_it: {who: left}",
        keys=(Key("who", PLAYER, "The player.", required=True),),
        emit=print,
    )
    monkeypatch.setitem(VERBS, verb.name, verb)
    monkeypatch.setattr("royals_rules.studio.widgets.words.language", lambda: "fa")
    monkeypatch.setattr(choices, "language", lambda: "fa")
    assert first_draft(verb, []) == {"crown_it": {"who": "left"}}
    assert choices.verb_title(verb) == "Crown it"
    menus = choices.Choices(lambda: royals.load("classic"), {}, [{"choose_player": {"as": "foe"}}])
    assert {"opponent", "foe"} <= menus.of(verb.keys[0], PLAYER, verb.record).keys()


def test_every_key_that_refers_to_something_declared_has_a_menu(monkeypatch):
    monkeypatch.setattr("royals_rules.studio.widgets.words.language", lambda: "en")
    monkeypatch.setattr(choices, "language", lambda: "en")
    variant = royals.load(text="extends: auction\nactions: {cheer: [{gain: 1}]}\n")
    menus = choices.Choices(lambda: variant, document_of(variant), [])
    offered = {
        (name, key.name): list(menus.of(key, key.form, verb.record))
        for name, verb in VERBS.items()
        for key in verb.record.keys.values()
        if isinstance(key.form, Id) and key.name != "as"
    }
    assert all(offered.values())
    assert offered["gain", "counter"] == ["points", "coins", "price"]
    assert offered["do", "action"] == ["cheer"]


def test_no_label_is_for_a_verb_that_is_gone():
    labelled = {
        key.split(".")[2]
        for key in own_templates("en")
        if "verbs." in key[:18] and key.startswith("terms.")
    }
    assert labelled <= VERBS.keys() and len(labelled) > 30


def test_a_card_of_an_optional_rule_is_changed_inside_that_rule():
    document = rewritten("extends: spy\n", lambda new: new["characters"]["spy"].update(priority=9))
    assert document["optional_rules"] == {
        "spy": {"changes": {"characters": {"spy": {"priority": 9}}}}
    }
    document = rewritten(
        "extends: spy\n", lambda new: new["characters"]["queen"].update(priority=9)
    )
    assert document["characters"] == {"queen": {"priority": 9}}
    with pytest.raises(royals.VariantError, match="switch that rule off"):
        rewritten("extends: spy\n", lambda new: new["characters"].pop("spy"))


def test_what_is_as_in_the_parent_is_not_written():
    own = "extends: classic\ncharacters:\n  queen: {priority: 9}\n  fool: {priority: 7}\n"

    def back_to_classic(new):
        new["characters"]["queen"]["priority"] = 5
        del new["characters"]["fool"]

    assert rewritten(own, back_to_classic) == {"extends": "classic"}


def test_a_card_of_a_sheet_is_changed_in_the_file(tmp_path):
    (tmp_path / "cards.csv").write_text("id,value,copies\ngem,4,2\n")
    text = "extends: classic\nsheets: [cards.csv]\n"
    document = rewritten(text, lambda new: new["score_cards"]["gem"].update(value=6))
    assert document["score_cards"] == {"gem": {"value": 6}}


def test_switching_a_rule_back_leaves_no_trace(opened):
    project = opened("extends: spy\n")
    carry_out(project, partial(Rewriter.switch, rule="spy", is_on=False))
    assert "guard" in royals.load(text=project.document.text).characters
    carry_out(project, partial(Rewriter.switch, rule="spy", is_on=True))
    assert project.document.text == "extends: spy\n"


def test_a_suggestion_is_written_as_its_flag_would_act(opened):
    project = opened("extends: spy\n")
    setting = "scoring.bonuses.head_start=1 * (me.seat == 4)"
    apply_settings(project, setting)
    flagged = royals.load("spy", overrides=dict([setting.split("=", 1)]))
    assert royals.diff(flagged, royals.load(text=project.document.text)).changes == []


@pytest.mark.parametrize("language", ["en", "fa"])
def test_an_inserted_recipe_gives_the_rules_of_its_file_in_the_pages_language(language):
    for recipe, path in zip(recipes(), bundled.recipes(), strict=True):
        text = re.search("^extends: .*\n", path.read_text("utf-8"), re.MULTILINE)[0]
        variant = royals.load(text=text)
        rewriter, old = Rewriter(variant, text), document_of(variant)
        rewriter.change(old, with_recipe(old, recipe, None, language))
        inserted = royals.load(text=rewriter.text)
        whole = path.read_text("utf-8")
        if language == "en":
            whole = re.sub(r'\{en: (".*"), fa: ".*?"\}', r"\1", whole)
            assert rewriter.text.isascii()
        else:
            told = " ".join(worded(each, "fa") for each in changes_between(variant, inserted))
            assert not re.findall("[A-Za-z]{2,}", told), path.name
        assert royals.diff(royals.load(text=whole), inserted).changes == [], path.name
        assert recipe.name.keys() == recipe.description.keys() == {"en", "fa"}


def test_a_change_that_breaks_the_rules_leaves_the_text(opened):
    project = opened("extends: classic\ncharacters: {maid: {action: [{act: queen}]}}\n")
    form = Editing(project)
    del form.wanted["characters"]["queen"]
    with pytest.raises(royals.VariantError, match="queen"):
        form.apply()
    assert project.document.is_saved


def test_a_refused_change_holds_up_no_other(opened):
    project = opened("extends: auction\n")
    form = Editing(project)
    del form.wanted["counters"]["coins"]
    form.wanted["rounds"] = 2
    with pytest.raises(royals.VariantError, match="coins"):
        form.apply_what_works()
    assert project.document.text == "extends: auction\nrounds: 2\n"


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Tax Collector!", "tax_collector"),
        ("دزد دریایی", "دزد_دریایی"),
        ("Queen", "queen_2"),
        ("Market", "market_2"),
        ("7 Seas", "new_7_seas"),
        ("👑", "new"),
        ("⚔️", "new"),
        ("عیّار", "عیّار"),
        ("रानी", "रानी"),
    ],
)
def test_an_id_is_made_from_a_name(name, id):
    assert new_id(name, {"queen"}, otherwise="new") == id


COMMENTED = """\
extends: classic  # parent
rounds: 4  # rounds
market:  # market
  size: players + 2  # size
characters:  # characters
  # above the queen
  queen:  # queen
    hand_value: 2  # hand_value
    action:  # action
      - draw  # step draw
      # above gain
      - gain: 1  # step gain
      - steal:  # step steal
          pick: random  # pick
  fool:  # fool
    priority: 7  # priority
"""
COMMENTS_OF = {
    "draw": ["step draw"],
    "gain": ["above gain", "step gain"],
    "steal": ["step steal", "pick"],
    "fool": ["fool", "priority"],
}


def random_edit(wanted, chance):
    """Change a form's rules as one of its controls would. Return the name of anything removed."""
    queen = wanted["characters"]["queen"]
    steps, number = queen["action"], chance.randint(1, 4)
    at = chance.randrange(len(steps))
    verb, keys = spelt_out(steps[at])
    match chance.randrange(9):
        case 0:
            wanted["rounds"] = number
        case 1:
            wanted["market"]["size"] = f"players + {number}"
        case 2:
            queen["hand_value"] = number
        case 3:
            steps.insert(max(at - 1, 0), steps.pop(at))
        case 4 if "peek" not in steps:
            steps.append("peek")
        case 5 if len(steps) > 1 and verb.name != "peek":
            del steps[at]
            return verb.name
        case 6 if number == 1:
            wanted["characters"].pop("fool", None)
            return "fool"
        case 7 | 8 if verb.name != "peek":
            keys["amount" if verb.name == "gain" else "count"] = number
            steps[at] = written(verb, keys, like=steps[at])
    return None


@pytest.mark.parametrize("seed", range(12))
def test_form_edits_lose_no_comment_of_anything_that_still_exists(opened, seed):
    project, chance = opened(COMMENTED), random.Random(seed)
    expected = set(re.findall("# (.*)", COMMENTED))
    form = Editing(project)
    for _ in range(10):
        for _ in range(chance.randint(1, 3)):
            expected -= set(COMMENTS_OF.get(random_edit(form.wanted, chance), []))
        form.apply()
        text = project.document.text
        assert expected <= set(re.findall("# (.*)", text)), text
        assert document_of(royals.load(text=text)) == form.wanted
