import json

import pytest
from helpers import write

from royals_rules import VariantError
from royals_rules.support.file_formats import StoredFormat, array, record

# Version 1 had one `name`, version 2 a list of `names`, and version 3 calls them `guests`.
GUEST_LIST = StoredFormat(
    kind="list",
    version=3,
    schema=record(guests=array({"type": "string"})),
    migrations={
        1: lambda old: {"royals": "list", "names": [old["name"]]},
        2: lambda old: {"royals": "list", "guests": old["names"]},
    },
)


def read(**document):
    return GUEST_LIST.read(write(json.dumps({"royals": "list", **document}), "list.json"))


@pytest.mark.parametrize(
    "stored",
    [{"format": 1, "name": "a"}, {"format": 2, "names": ["a"]}, {"format": 3, "guests": ["a"]}],
)
def test_every_version_opens_as_the_present_one(stored):
    assert read(**stored) == {"royals": "list", "format": 3, "guests": ["a"]}


@pytest.mark.parametrize(
    ("stored", "code", "said"),
    [
        ({"format": 1}, "damaged-file", "what format 1 should"),
        ({"format": 1, "name": 5}, "damaged-file", "`guests.0` is wrong"),
        ({"format": 4}, "newer-format", "reads up to 3"),
    ],
)
def test_a_file_that_cannot_be_migrated_is_refused(stored, code, said):
    with pytest.raises(VariantError, match=said) as refusal:
        read(**stored)
    assert refusal.value.problems[0].code == code


def test_a_format_cannot_leave_an_old_version_behind():
    with pytest.raises(ValueError, match="migration"):
        StoredFormat(kind="list", version=2, schema={})
