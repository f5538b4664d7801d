"""Applies one `--set path=value`."""

from royals_rules.language.layering.merging import merge
from royals_rules.language.reading.decoding import source_of
from royals_rules.language.reading.nodes import Node
from royals_rules.language.reading.reader import read_yaml
from royals_rules.language.schema.json_schema import apply_schema
from royals_rules.language.schema.keys import VARIANT
from royals_rules.language.schema.step_form import StepForm
from royals_rules.language.schema.verb import VERBS
from royals_rules.language.spelling import fold, whole_number
from royals_rules.support import limits
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, refusal
from royals_rules.support.text import quote

_CODE = "bad-setting"


def _path(text: str, whole: Place) -> list[tuple[str, Place]]:
    parts: list[tuple[str, Place]] = []
    column = 1
    for part in text.split("."):
        place = Place(whole.source, 1, column, max(len(part), 1))
        if not part.strip() or len(parts) == limits.YAML_DEPTH:
            raise refusal(
                place, _CODE, "this is not a path", "join keys with dots, as in `market.size`"
            )
        parts.append((fold(part), place))
        column += len(part) + 1
    return parts


def _set(
    node: Node | None,
    path: list[tuple[str, Place]],
    value: Node,
    problems: list[Problem],
    above: tuple[str, ...],
) -> Node:
    (key, place), rest = path[0], path[1:]
    index = whole_number(key)
    if index is not None:
        items = list(node.items()) if node else []
        if node is None or not 1 <= index <= len(items):
            help = (
                f"count from 1 to {len(items)}"
                if items
                else "set the whole list, as in `turn=[take, act]`"
            )
            raise refusal(place, _CODE, f"{quote('.'.join(above))} has no item {index}", help)
        if rest:
            items[index - 1] = _set(items[index - 1], rest, value, problems, (*above, key))
        elif value.value is None:
            del items[index - 1]
        else:
            items[index - 1] = value
        return node.holding(items)
    if node and isinstance(node.value, list) and above != ("players",):
        help = f"say which item, as in {quote('.'.join([*above, '1', key]))}"
        raise refusal(place, _CODE, f"{quote('.'.join(above))} is a list", help)
    parent = node if node and isinstance(node.value, dict) else Node({}, place, place, above[-1])
    child = parent.entries().get(key)
    if (
        node
        and isinstance(node.form, StepForm)
        and key in VERBS
        and child is None
        and node.value != key
    ):
        help = f"replace the whole step, as in {quote('.'.join(above) + '={' + VERBS[key].example + '}')}"
        raise refusal(place, _CODE, f"this step is not {quote(key)}", help)
    if not rest:
        value.key_place, value.key_text = place, key
        return merge(parent, parent.holding({key: value}), problems, above)
    if (
        child
        and key in VERBS
        and VERBS[key].long
        and VERBS[key].short
        and not isinstance(child.value, dict)
    ):
        child = child.holding({VERBS[key].short: child})
    if child is None:
        child = Node({}, place, place, key)
    return parent.holding(
        parent.entries() | {key: _set(child, rest, value, problems, (*above, key))}
    )


def apply_setting(document: Node, text: str, problems: list[Problem]) -> Node:
    source = source_of(text.replace("\n", " "), "--set")
    path, _, written = source.lines[0].partition("=")
    whole = Place(source, width=max(len(text), 1))
    if not written.strip():
        help = "write `--set path=value`, as in `--set rounds=4`"
        raise refusal(whole, _CODE, f"{quote(text)} gives no value", help)
    parts = _path(path, whole)
    if parts[0][0] in ("extends", "examples"):
        raise refusal(whole, _CODE, f"`--set` cannot change {quote(parts[0][0])}", "edit the file")
    value = read_yaml(source, problems, " " * (len(path) + 1) + written)
    changed = VARIANT.read(_set(document, parts, value, problems, ()), problems)
    apply_schema(changed, True, problems)
    return changed
