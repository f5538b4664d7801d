"""Changes are found in the typed rules, however alike they read."""

import copy
import pickle
import re
from random import Random

import pytest
from grammar import random_variant
from helpers import classic, queen_does, run, run_json

import royals_rules as royals
from royals_rules.language.variant import as_variant, program_of, rules_of
from royals_rules.wording.diff import differences

PRODUCT, CHOICE = "(me.seat > 1) * round", "round if (me.seat > 1) else 0"
PLACES = {
    "action": lambda number: queen_does({"gain": number}),
    "beside a plain change": lambda number: queen_does(
        {"gain": number}, "draw" if number == CHOICE else "protect"
    ),
    "under an author's text": lambda number: classic(
        characters={"queen": {"text": "Gains a lot.", "action": [{"gain": number}]}}
    ),
    "hand value": lambda number: classic(characters={"queen": {"hand_value": number}}),
    "priority": lambda number: classic(characters={"queen": {"priority": number}}),
    "playable": lambda number: classic(characters={"queen": {"playable": number}}),
    "trigger": lambda number: classic(
        triggers={"tax": {"when": "round_end", "text": "Tax.", "do": [{"gain": number}]}}
    ),
    "turn": lambda number: classic(turn=["take", "act", {"gain": number}]),
    "order": lambda number: classic(order={"by": [number]}),
    "bonus": lambda number: classic(scoring={"bonuses": {"extra": number}}),
    "tiebreak": lambda number: classic(scoring={"tiebreak": [number]}),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_change_that_reads_the_same_is_quoted(place):
    a, b = PLACES[place](PRODUCT), PLACES[place](CHOICE)
    (change,) = royals.diff(a, b).changes
    assert re.findall("`(.*?)`", change) == [CHOICE, PRODUCT]
    assert CHOICE in str(royals.diff(a, b, language="fa"))


@pytest.mark.parametrize("place", ["action", "under an author's text"])
def test_a_card_that_reads_the_same_is_printed_again(place, tmp_path):
    a, b = PLACES[place](PRODUCT), PLACES[place](CHOICE)
    printed = royals.print_cards(b, changed_from=a, out=tmp_path / "new.pdf", players=2)
    assert printed.cards == printed.take_out == {"Queen": 2}


def test_a_param_matters_only_where_it_is_used():
    rules = queen_does({"gain": "prize"}, params={"prize": 2, "spare": 1})
    assert royals.diff("classic", rules).changes == []
    assert royals.diff(rules, overrides={"params.spare": 5}).changes == []
    changed = royals.diff(rules, overrides={"params.prize": 5})
    assert changed.changes == ["The Queen now gains 5 points, not 2."]


def _slots(part):
    """Yield each container in a variant's data with each of its keys."""
    if isinstance(part, dict | list):
        for key in list(part) if isinstance(part, dict) else range(len(part)):
            yield part, key
            yield from _slots(part[key])


def _mutated(data, donor, random):
    """Return a variant's data with one part reordered, dropped, nudged or taken from another."""
    data = copy.deepcopy(data)
    container, key = random.choice(list(_slots(data)))
    value = container[key]
    others = [other[name] for other, name in _slots(donor) if name == key]
    if isinstance(value, dict) and len(value) > 1:
        container[key] = dict(reversed(value.items()))
    elif isinstance(value, list) and len(value) > 1:
        value.reverse()
    elif type(value) is int:
        container[key] += 1
    elif others:
        container[key] = random.choice(others)
    else:
        del container[key]
    return data


def _fingerprints(variant):
    return [program_of(variant, players).fingerprint for players in variant.players[:2]]


@pytest.mark.parametrize("seed", range(2))
def test_rules_that_play_differently_always_differ(seed):
    data, donor, random = random_variant(seed), random_variant(seed + 1000), Random(seed)
    original = as_variant(data)
    assert differences(rules_of(original), rules_of(as_variant(copy.deepcopy(data)))) == []
    played_differently = 0
    for _ in range(25):
        try:
            mutant = as_variant(_mutated(data, donor, random))
        except royals.VariantError:
            continue
        if _fingerprints(mutant) != _fingerprints(original):
            played_differently += 1
            assert differences(rules_of(original), rules_of(mutant))
    assert played_differently >= 3


@pytest.mark.parametrize("name", ["spy", "merchant", "tavern"])
def test_a_diff_in_persian(name):
    text = run(f"diff classic {name} --lang fa").stdout
    result = royals.diff("classic", name, language="fa")
    assert text == f"{pickle.loads(pickle.dumps(result))}\n"
    assert not re.search("[A-Za-z0-9]", text)
    assert run_json(f"diff classic {name} --lang fa") == royals.diff("classic", name).to_dict()
