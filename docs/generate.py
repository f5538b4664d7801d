"""Rewrites the schema, and the parts of the manual that come from the code's records."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml

from royals_rules.analysis.metrics import METRICS
from royals_rules.language.ids import RESERVED
from royals_rules.language.schema import keys
from royals_rules.language.schema.containers import Either, ItemOrList, Key, ListOf, MapOf, Record
from royals_rules.language.schema.example_keys import EXAMPLE, EXAMPLE_ROUND, EXPECT
from royals_rules.language.schema.forms import Choice, Form
from royals_rules.language.schema.published import schema_text
from royals_rules.language.schema.step_form import OPTION, STEPS, StepsOrRecord
from royals_rules.language.schema.verb import VERBS
from royals_rules.language.verbs.picks import pick_keys
from royals_rules.support import bundled

ROOT = Path(__file__).parent.parent
PICK = {key.name: key for key in pick_keys(None)}


def form_name(form: Form) -> str:
    """Return what a key's value looks like, in a word or two."""
    if form is STEPS:
        return "steps"
    if form is keys.FIXED:
        return "fixed number"
    if isinstance(form, ItemOrList):
        return f"{form_name(form.item)}, or a list"
    if isinstance(form, StepsOrRecord):
        return f"steps, or {form.mapping.what}"
    if isinstance(form, Either) and form.mapping is keys.BONUS:
        return "an expression, or a bonus"
    if isinstance(form, Either) and form.mapping in (keys.PICKS, keys.MARKET, keys.FULL_SETS):
        return f"{form_name(form.other)}, or keys (below)"
    if form is keys.SHEET_LINK:
        return "a path, or keys (below)"
    if isinstance(form, Either):
        return "text" if isinstance(form.mapping, MapOf) else "a number, a list, or `{min, max}`"
    if isinstance(form, MapOf):
        return f"{form.keys}: {form_name(form.item)}"
    if isinstance(form, ListOf):
        return f"[{form_name(form.item)}]"
    if isinstance(form, Record):
        return "keys (below)" if form.what.startswith("`") else form.what
    return form.wanted if isinstance(form, Choice) else form.wanted.split(",")[0]


def default_of(key: Key) -> str:
    """Return the cell that shows a key's default."""
    if key.required:
        return "required"
    if key.default in (None, {}, []):
        return ""
    return f"`{yaml.safe_dump([key.default], default_flow_style=True).strip()[1:-1]}`"


def table(rows: Iterable[Key]) -> Iterator[str]:
    """Yield the lines of a table of keys."""
    yield "| key | form | default | meaning |\n| --- | --- | --- | --- |"
    for key in rows:
        yield f"| `{key.name}` | {form_name(key.form)} | {default_of(key)} | {key.help} |"
    yield ""


def records(*titled: tuple[str, Record]) -> Iterator[str]:
    """Yield a heading and a table of keys for each record."""
    for title, record in titled:
        yield f"## {title}\n"
        yield from table(record.keys.values())


def variant_keys() -> Iterator[str]:
    """Yield the tables of all the keys of a variant file."""
    yield from table(keys.VARIANT.keys.values())
    yield from records(
        ("A character", keys.CHARACTER),
        ("A score card", keys.SCORE_CARD),
        ("A trigger", keys.TRIGGER),
        ("A card's trigger", keys.CARD_TRIGGER),
        ("A counter", keys.COUNTER),
        ("A zone", keys.ZONE),
        ("`hands`", keys.HANDS),
        ("`picks`", keys.PICKS),
        ("`market`", keys.MARKET),
        ("`order`", keys.ORDER),
        ("A phase", keys.PHASE),
        ("A named action", keys.ACTION.mapping),
        ("An option", OPTION.mapping),
        ("`match`", keys.MATCH),
        ("`scoring`", keys.SCORING),
        ("A majority", keys.MAJORITY),
        ("`sets`", keys.FULL_SETS),
        ("A bonus", keys.BONUS),
        ("A measure", keys.MEASURE),
        ("An aim", keys.AIM),
        ("`backs`", keys.BACKS),
        ("A sheet", keys.SHEET),
        ("An optional rule", keys.OPTIONAL_RULE),
    )


def verbs() -> Iterator[str]:
    """Yield a section for each verb. The keys that every pick has are listed elsewhere."""
    for verb in VERBS.values():
        yield f"## `{verb.name}`\n\n{verb.help} Example: `{verb.example}`\n"
        own_keys = list(verb.keys) if verb.long else []
        if verb.short and verb.long:
            yield f"`{verb.name}: X` is short for `{verb.name}: {{{verb.short}: X}}`."
        if "card" in verb.record.keys:
            own_keys = [key for key in own_keys if key != PICK.get(key.name)]
            yield "It takes the keys of a [pick](steps.md#picks), with these:\n"
        elif verb.short and verb.long:
            yield ""
        if own_keys:
            yield from table(own_keys)


def metrics() -> Iterator[str]:
    """Yield the table of metrics."""
    yield "| metric | meaning | better | noticeable |\n| --- | --- | --- | --- |"
    for name, metric in METRICS.items():
        better = {1: "more", -1: "less", 0: "neither"}[metric.better]
        yield f"| `{name}` | {metric.meaning} | {better} | {metric.noticeable} |"


IN_TWO_LANGUAGES = re.compile(r'\{en: "([^"]*)", fa: "[^"]*"\}')


def recipes() -> Iterator[str]:
    """Yield a section for each recipe. A comment at the top of its file is a note for the manual."""
    for path in bundled.recipes():
        head, _, rules = path.read_text("utf-8").partition("\n\n")
        about = yaml.safe_load(head)
        notes = [line.removeprefix("# ") for line in head.splitlines() if line.startswith("#")]
        yield f"## {about['name']['en']}\n"
        yield " ".join([about["description"]["en"], *notes]) + "\n"
        in_english = IN_TWO_LANGUAGES.sub(r"\1", rules)
        yield f"```yaml\n{in_english}```\n"


SECTIONS = {
    "recipes": recipes,
    "metrics": metrics,
    "keys": variant_keys,
    "verbs": verbs,
    "picks": lambda: table(PICK.values()),
    "events": lambda: [
        "| `when` | |\n| --- | --- |",
        *(f"| `{id}` | {text} |" for id, text in (keys.EVENTS | keys.OWN_EVENTS).items()),
    ],
    "examples": lambda: records(
        ("An example", EXAMPLE), ("A round", EXAMPLE_ROUND), ("`expect`", EXPECT)
    ),
    "reserved": lambda: [" ".join(f"`{word}`" for word in sorted(RESERVED))],
}


def generated() -> dict[Path, str]:
    """Return each generated file's path, with the text that it should have."""

    def filled(match: re.Match[str]) -> str:
        return (
            f"<!-- generated: {match[1]} -->\n"
            + "\n".join(SECTIONS[match[1]]()).strip()
            + "\n<!-- end -->"
        )

    section = re.compile(r"<!-- generated: (\w+) -->.*?<!-- end -->", re.DOTALL)
    pages = {page: section.sub(filled, page.read_text("utf-8")) for page in ROOT.glob("docs/*.md")}
    return pages | {ROOT / "schemas" / "variant.schema.json": schema_text()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
