"""Persian lacks nothing. A fixture in conftest.py words the problems of other tests' wrong inputs."""

import errno
import re
from string import Formatter

import pytest
from helpers import classic, english_in, house_rule, run, write

import royals_rules as royals
from royals_rules.language.schema import keys
from royals_rules.language.schema.containers import Either, ListOf, MapOf, Record
from royals_rules.language.schema.verb import VERBS
from royals_rules.support.catalogue import explanations, own_templates
from royals_rules.support.messages import Message, joined
from royals_rules.support.system_errors import cause_of
from royals_rules.wording.explanations import explained


def placeholders(language):
    found = {}
    for key, template in own_templates(language).items():
        names = {name for _, name, _, _ in Formatter().parse(template) if name}
        found.setdefault(re.sub(r"\.(one|other)$", "", key), set()).update(names)
    return found


def test_persian_has_every_english_key_with_the_same_placeholders():
    assert placeholders("fa") == placeholders("en")


def test_every_backtick_in_persian_has_its_partner():
    assert [key for key, template in own_templates("fa").items() if template.count("`") % 2] == []


def test_code_keeps_its_digits_and_commas():
    help = Message("checks.uneven_teams.help", example=joined([4, 6]))
    assert "`players: [4, 6]`" in help.in_language("fa")


def helps_within(form):
    if isinstance(form, Record):
        for key in form.keys.values():
            yield key.help
            yield from helps_within(key.form)
    elif isinstance(form, Either):
        yield from helps_within(form.mapping)
        yield from helps_within(form.other)
    elif isinstance(form, ListOf | MapOf):
        yield from helps_within(form.item)


def test_no_explanation_is_stale():
    helps = {*helps_within(keys.VARIANT), *keys.EVENTS.values(), *keys.OWN_EVENTS.values()}
    for verb in VERBS.values():
        helps |= {verb.help, *helps_within(verb.record)}
    assert explanations("fa").keys() - helps == set()
    for english, persian in explanations("fa").items():
        assert english_in(persian) == []
        assert set(re.findall("`.*?`", persian)) == set(re.findall("`.*?`", english))


def test_help_is_explained_by_the_table_or_the_catalogue_or_else_stays():
    assert explained(VERBS["take"].help, "fa") == "کارتی از بازار بردارید."
    assert explained(keys.TRIGGER.keys["do"].help, "fa") == "گام‌هایی که اجرا می‌کند."
    assert explained("Juggle.", "fa") == "Juggle."
    assert explained(VERBS["take"].help, "en") == VERBS["take"].help


def test_a_system_error_keeps_its_own_english():
    cause = cause_of(OSError(errno.EACCES, "Access is denied"))
    assert (cause, cause.in_language("fa")) == ("Access is denied", "اجازهٔ دسترسی نیست")
    assert "Odd" in cause_of(OSError(errno.EDOM, "Odd")).in_language("fa")


def test_a_problem_in_a_sheet_is_persian_as_a_whole():
    write("id,priority\njester,\nclown,1.5\n", "cards.csv")
    problem = royals.validate(house_rule("sheets: [cards.csv]"))[-1].in_language("fa")
    assert english_in(str(problem).replace(problem.code, "")) == []
    assert "ردیف ۳" in str(problem)


def example(*rounds, **others):
    return {"players": 2, "rounds": list(rounds), "expect": {"scores": [0, 0]}} | others


def round_of(*play, answers=("copper", "copper")):
    return {"play": list(play), "answers": list(answers)}


PRINCES = round_of("prince", "prince")
ONE_ROUND = ["rounds=1"]
FAILING = {
    "over_early": example(PRINCES, PRINCES, set=ONE_ROUND),
    "not_at_end": example(end=["yes"]),
    "unused_entries": example(ties=["p1"]),
    "no_zone": example(stacks={"moon": ["gold"]}),
    "too_few": example(deck=["crown"] * 3),
    "none_held": example(deck=["queen"]),
    "misspelt": example(deck=["glod"]),
    "picks_needed": example(round_of("prince")),
    "missing_answer": example(round_of("prince", "prince", answers=[])),
    "wrong_answer": example(round_of("prince", "king")),
    "missing_pick": example(PRINCES, set=["picks={count: 2}"]),
    "too_many_picks": example(round_of(["prince", "guard"], "prince")),
    "nothing_to_play": example(PRINCES, set=["hands.deal=none"]),
    "eliminated": example(
        round_of("prince", "prince", answers=["copper"]),
        set=["triggers.out={when: setup, once: true, do: [{eliminate: {who: left}}]}"],
    ),
    "unused_answers": example(setup=["gold"]),
    "shuffle_size": example(PRINCES, shuffles=[["gold"]], set=["turn=[{shuffle: deck}]"]),
    "unknown_zone": example(expect={"zones": {"moon": []}}),
    "expects_nothing": example(expect={}),
    "differs": example(expect={"piles": [["gold"], []], "winners": ["p1"], "counters": {"x": 1}}),
    "of_a": example(PRINCES, set=["turn=[{choose_number: {as: n, max: 2, pick: random}}]"]),
    "yes_or_no": example(PRINCES, set=["turn=[{may: [take]}]"]),
    "problem": example(set=["rounds=many"]),
}


def keys_within(message):
    yield message.key
    for parameter in message.parameters.values():
        for part in parameter if isinstance(parameter, tuple) else [parameter]:
            if isinstance(part, Message):
                yield from keys_within(part)


def test_each_kind_of_failed_example_reads_in_persian():
    results = royals.run_examples(classic(examples=FAILING))
    assert results.summary.in_language("fa") == "نمونه‌ها: ۰ موفق، ۲۲ ناموفق."
    for failed in results.failed:
        assert f"scripted.{failed.title}" in set(keys_within(failed.message)), failed
        assert english_in(failed.message.in_language("fa")) == []


def test_validate_and_test_speak_persian():
    house_rule("turn: [tak]")
    said = run("validate mine.yaml --lang fa", 1).stdout
    assert said.startswith("خطا[unknown-verb]: گامی به نام \u2066`tak`\u2069 وجود ندارد\n")
    assert "راهنما: منظورتان" in said
    assert said.endswith("۱ خطا\n")
    house_rule("examples: {one: {players: 2, expect: {scores: [1, 1]}}}")
    said = run("test mine.yaml --lang fa", 1).stdout
    assert "انتظار \u2066`[1, 1]`\u2069 بود" in said
    assert said.endswith("۰ موفق، ۱ ناموفق.\n")


@pytest.mark.parametrize("command", ["validate", "test"])
def test_json_stays_english_and_an_unknown_language_is_refused(command):
    line = f"{command} {house_rule('turn: [tak]')}"
    assert run(f"{line} --json --lang fa", 1).stdout == run(f"{line} --json", 1).stdout
    assert "no catalogue for `xx`" in run(f"{line} --lang xx", 1).stderr


@pytest.mark.parametrize(
    "command",
    [
        "compare",
        "diff",
        "improve",
        "play",
        "print",
        "replay",
        "report",
        "rules",
        "simulate",
        "tune",
        "watch",
    ],
)
def test_a_command_with_lang_shows_its_problems_in_it(command):
    flags = {"print": "--out cards.pdf", "tune": "--vary rounds=2..3"}.get(command, "")
    assert run(f"{command} nowhere.yaml {flags} --lang fa", 1).stderr.startswith("خطا")


def test_a_warning_on_loading_is_in_the_commands_language():
    assert run(f"rules {house_rule('params: {idle: 1}')} --lang fa").stderr.startswith("هشدار")
