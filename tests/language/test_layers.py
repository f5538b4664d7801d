import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from helpers import BUNDLED, ROOT, classic, codes, run_json, write

import royals_rules as royals
from royals_rules.support import bundled


def shown(flags):
    return run_json(f"show {flags}")


def test_mappings_merge_in_place_and_lists_replace():
    document = royals.load(
        classic(characters={"new": {"priority": 9}, "guard": {"action": "draw"}})
    ).to_dict()
    assert list(document["characters"]) == ["prince", "guard", "maid", "thief", "queen", "new"]
    assert (
        document["characters"]["guard"]["action"],
        document["characters"]["guard"]["priority"],
    ) == (["draw"], 2)


def test_the_name_and_the_description_are_not_inherited():
    document = royals.load(write("extends: spy", "bare.yaml")).to_dict()
    assert (document["name"], document["piles"]) == ("bare", "hidden")
    assert "description" not in document


def test_optional_rules_apply_in_declared_order_and_before_set():
    rules = {"a": {"changes": {"rounds": 1}}, "b": {"changes": {"rounds": 2}}}
    path = write(json.dumps(classic(rounds=4, optional_rules=rules)))
    assert shown(f"{path} --with b --with a")["rounds"] == 2
    assert shown(f"{path} --with a --set rounds=3")["rounds"] == 3
    assert shown(f"{path} --set optional_rules.a.enabled=true")["rounds"] == 1


def test_a_mixed_in_variant_brings_only_its_own_keys():
    mixed = shown("literal --with spy --with race --with draft")
    assert (mixed["turn"], mixed["piles"], mixed["params"]) == (["act"], "hidden", {"goal": 12})
    assert "hands" not in mixed


def test_a_parent_is_found_from_the_file_that_names_it():
    Path("rules").mkdir()
    write("extends: classic\nrounds: 2", "rules/parent.yaml")
    assert royals.load(write("extends: parent.yaml", "rules/child.yaml")).to_dict()["rounds"] == 2


def test_an_extends_cycle():
    write("extends: b.yaml", "a.yaml")
    [problem] = royals.validate(write("\nextends: a.yaml", "b.yaml"))
    assert (problem.code, problem.file, problem.line) == ("extends-cycle", "a.yaml", 1)


@pytest.mark.parametrize(
    ("setting", "character", "action"),
    [
        ("characters.queen.action.1.gain=5", "queen", [{"gain": 5}]),
        (
            "characters.queen.action.1.gain.who=left",
            "queen",
            [{"gain": {"amount": 2, "who": "left"}}],
        ),
        ("characters.maid.action.1.steal.pick=highest", "maid", [{"steal": {"pick": "highest"}}]),
        ("characters.guard.action.1.protect.who=left", "guard", [{"protect": {"who": "left"}}]),
        ("characters.guard.action.1=draw", "guard", ["draw"]),
        ("characters.guard.action.1=null", "guard", []),
        ("'characters.guard.action={gain: 1}'", "guard", [{"gain": 1}]),
    ],
)
def test_set(setting, character, action):
    assert shown(f"classic --set {setting}")["characters"][character]["action"] == action


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        ("--set rounds", "bad-setting"),
        ("--set turn.3=draw", "bad-setting"),
        ("--set turn.0=draw", "bad-setting"),
        ("--set characters.queen.action.gain=1", "bad-setting"),
        ("--set characters.queen.action.1.lose=1", "bad-setting"),
        ("--set extends=spy", "bad-setting"),
        ("--set ronuds=2", "unknown-key"),
        ("--set rounds.a=2", "wrong-type"),
        ("--set rounds=[", "broken-yaml"),
        ("--with spi", "unknown-rule"),
        ("--without spy", "unknown-rule"),
        ("--with spy --without spy", "conflicting-flags"),
    ],
)
def test_bad_flags(flags, code):
    assert [
        problem["code"] for problem in run_json(f"validate classic {flags}", 1)["problems"]
    ] == [code]


def test_a_failed_change_leaves_the_variant_usable():
    variant = royals.load("classic")
    with pytest.raises(royals.VariantError):
        variant.changed(with_rules=[str(write("rounds: [", "bad.yaml"))])
    assert variant.changed(overrides={"rounds": 2}).to_dict()["rounds"] == 2


SCHEMA = json.loads((ROOT / "schemas" / "variant.schema.json").read_text("utf-8"))


def test_the_published_schema_serves_other_validators():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    validator = jsonschema.Draft202012Validator(SCHEMA)
    for name in BUNDLED:
        validator.validate(yaml.safe_load(bundled.variants()[name].read_text("utf-8")))
    for wrong in (
        {"ronuds": 1},
        {"turn": ["stael"]},
        {"turn": [{"gain": {}}]},
        {"params": {"1a": 1}},
        {"players": 9},
    ):
        assert not validator.is_valid(wrong)
        assert codes(classic(**wrong))


def test_every_key_of_the_schema_is_described():
    def undescribed(schema):
        if isinstance(schema, dict):
            yield from (
                key
                for key, inner in schema.get("properties", {}).items()
                if not inner.get("description")
            )
            for key, inner in schema.items():
                for each in inner.values() if key in ("properties", "$defs") else [inner]:
                    yield from undescribed(each)

    assert list(undescribed(SCHEMA)) == []
