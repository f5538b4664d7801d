"""An inherited text goes once a later layer changes what it describes."""

import pytest
from helpers import run, write

import royals_rules as royals

PARENT = """
extends: classic
params: {wage: 2, fee: 1}
actions: {pay: [{gain: wage}], toil: [{do: pay}]}
order: {text: ORDER}
characters:
  maid: {action: [{do: toil}], text: {en: MAID, fa: خدمتکار}}
  guard: {action: [{lose: fee}], text: "GUARD {fee}"}
score_cards:
  gold:
    text: GOLD is worth 3
    triggers: {shine: {when: round_end, do: [{gain: 1}], text: SHINE}}
triggers: {tax: {when: round_end, do: [{lose: 1}], text: TAX}}
scoring: {bonuses: {rich: {value: me.points * 2, text: RICH}, hoard: "count(me.pile, card == gold)"}}
"""
TEXTS = {"ORDER", "MAID", "GUARD", "GOLD", "SHINE", "TAX", "RICH"}
CHANGES = {
    "scoring.bonuses.rich=3": "RICH",
    "scoring.bonuses.rich=me.points*2": "",
    "triggers.tax.where=round > 1": "TAX",
    "order.first=highest": "ORDER",
    "order.ties=random": "",
    "characters.maid.action=[steal]": "MAID",
    "characters.maid.playable=round > 1": "MAID",
    "characters.maid.hand_value=7": "",
    "characters.maid.hand_value=me.points": "MAID",
    "actions.pay=[draw]": "MAID",
    "params.wage=3": "MAID",
    "params.fee=3": "",
    "score_cards.gold.copies=9": "",
    "score_cards.gold.value=4": "GOLD",
    "scoring.bonuses.hoard=2": "GOLD",
    "score_cards.gold.bonus=1": "GOLD",
    "score_cards.gold.triggers.shine.when=game_end": "SHINE",
}


def gone(variant):
    return " ".join(text for text in TEXTS if text not in str(variant.to_dict()))


@pytest.mark.parametrize("change", CHANGES)
def test_each_kind_of_layer_drops_just_the_text_that_it_outdates(change):
    path, value = change.split("=", 1)
    keys = "".join(f"{{{key}: " for key in path.split(".")) + value + "}" * len(path.split("."))
    write(PARENT, "parent.yaml")
    write(keys, "mixin.yaml")
    variants = [
        royals.load(text=f"{{extends: parent.yaml, {keys[1:]}"),
        royals.load(text=f"{PARENT}optional_rules: {{new: {{changes: {keys}}}}}", with_rules="new"),
        royals.load("parent.yaml", with_rules="mixin.yaml"),
    ]
    assert [gone(variant) for variant in variants] == [CHANGES[change]] * 3
    told = run(f"diff parent.yaml --set '{change}'").stdout
    assert ("no longer has its own text" in " ".join(told.split())) == bool(CHANGES[change])


def test_a_text_that_comes_with_the_change_stays_and_its_old_translation_goes():
    write(PARENT, "parent.yaml")
    overrides = {"characters.maid.text.en": "Steal.", "characters.maid.action": ["steal"]}
    maid = royals.load("parent.yaml", overrides=overrides).to_dict()["characters"]["maid"]
    assert maid["text"] == {"en": "Steal."}


def test_a_file_and_its_sheets_are_one_layer():
    write("id,priority,text\nfool,6,Draw.\n", "cards.csv")
    write("extends: classic\nsheets: cards.csv\ncharacters: {fool: {action: draw}}")
    assert royals.load("mine.yaml").to_dict()["characters"]["fool"]["text"] == "Draw."
