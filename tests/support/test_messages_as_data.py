"""What the library says is a key and its parameters, which any catalogue can word."""

import ast
import copy
import pickle
import re

import yaml
from helpers import ROOT, classic

import royals_rules as royals
from royals_rules.support.catalogue import CATALOGUES, catalogue, languages
from royals_rules.support.messages import Message, series, worded

# Which argument of each call is a key of the catalogues, and what is added to it.
KEY_ARGUMENTS = {
    "Message": (0, ""),
    "refuse": (2, ".message"),
    "make_problem": (2, ".message"),
    "bad_argument": (1, ".message"),
}


def calls():
    for path in ROOT.glob("royals_rules/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call):
                yield path, getattr(node.func, "id", getattr(node.func, "attr", "")), node


def test_every_key_in_the_source_is_in_the_english_catalogue():
    known = {re.sub(r"\.(one|other)$", "", key) for key in catalogue("en")} | set(catalogue("en"))
    used = set()
    for _, name, call in calls():
        index, suffix = KEY_ARGUMENTS.get(name, (len(call.args), ""))
        if index < len(call.args) and isinstance(call.args[index], ast.Constant):
            used.add(call.args[index].value + suffix)
    assert len(used) > 30
    assert used - known == set()


def test_no_two_files_of_a_language_share_a_section():
    for language in languages():
        sections = [
            section
            for path in (CATALOGUES / language).glob("*.yaml")
            for section in yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)
        ]
        assert len(sections) == len(set(sections))


def test_a_message_is_english_text_and_can_be_worded_again():
    message = series([2, 4, series(["a", "b"], "or")])
    assert message == "2, 4 and a or b"
    for same in (message, copy.deepcopy(message), pickle.loads(pickle.dumps(message))):
        assert worded(same, "fa") == "۲، ۴ و a یا b"


def test_a_users_braces_stay_text():
    assert Message("suggestion.did_you_mean", name="{name!r}") == "did you mean `{name!r}`?"


def test_a_problem_carries_its_parameters():
    [problem] = royals.validate(classic(turn=["tak"]))
    assert problem.help.key == "suggestion.did_you_mean"
    assert problem.help.parameters == {"name": "take"}
