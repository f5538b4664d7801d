"""Results are data, which a catalogue alone can word in another language."""

import pickle
import re

import pytest
import yaml
from helpers import classic

import royals_rules as royals
from royals_rules.present.pages.analysis import analysis_page
from royals_rules.support import messages

QUICK = {"players": 4, "games": 300, "seed": 1, "bots": "trained:300", "trainings": 2}
DEAD_RULE = classic(
    triggers={"jackpot": {"when": "round_end", "where": "me.score > 99", "do": ["draw"]}},
    words={"jackpot": {"en": "jackpot", "fa": "گنج"}},
    name={"en": "Dead rule", "fa": "قانون مرده"},
)
CALLS = {
    "simulate": lambda: royals.simulate("classic", **QUICK | {"bots": "greedy,random"}),
    "report": lambda: royals.report(DEAD_RULE, **QUICK),
    "compare": lambda: royals.compare("balanced", DEAD_RULE, **QUICK),
    "tune": lambda: royals.tune("classic", {"rounds": (2, 3)}, **QUICK),
}
NEVER_TRANSLATED = re.compile(r"greedy|random|mcts:100|trained:300|\S+=\S+")  # bots and settings


@pytest.fixture
def wordless_persian(monkeypatch):
    """Strike the words out of the Persian templates, so that any left came from the code."""
    real = messages.template

    def template(language, key, count=None):
        text = real(language, key, count)
        if language == "en":
            return text
        return re.sub(r"(\{.*?\})|[A-Za-z0-9]", lambda match: match[1] or "", text)

    monkeypatch.setattr(messages, "template", template)


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.usefixtures("shallow_search")
def test_no_word_or_digit_of_a_result_comes_from_the_code(name, wordless_persian):
    result = CALLS[name]()
    twin = pickle.loads(pickle.dumps(result))
    assert twin == result
    assert yaml.safe_load(yaml.safe_dump(result.to_dict())) == twin.to_dict()
    texts = []
    for block in twin._blocks():
        if getattr(block.title, "key", "") == "comparison.what_changed":
            continue  # those sentences are `diff`'s
        block = block.in_language("fa")
        texts += [block.title, *block.paragraphs, *block.items, *block.headings]
        texts += [cell for row in block.rows for cell in row]
    assert re.search("[۰-۹]", " ".join(texts))
    assert [
        text for text in texts if re.search("[A-Za-z0-9]", NEVER_TRANSLATED.sub("", text))
    ] == []


@pytest.mark.usefixtures("shallow_search")
def test_a_finding_is_data_and_a_page_can_be_in_another_language():
    report = CALLS["report"]()
    [dead] = [each for each in report.findings if each.code == "rule-never-fires"]
    facts = dead.parameters["facts"]
    assert facts.key == "fault.dead_rule.never_ran.facts"
    assert "گنج" in facts.parameters["rule"].in_language("fa")
    assert (
        list(report.to_dict()["findings"][0])
        == "code players subject message setting likely".split()
    )
    page = analysis_page(report, "fa").html
    assert 'dir="rtl"' in page
    labels = re.findall(r"<text[^>]*>([^<]*)</text>", page)
    assert "۲" in labels
    assert not re.search("[0-9]", "".join(labels))
