from royals_rules.cli import options as o
from royals_rules.cli import running


def diff(
    a: o.First,
    b: o.Second = None,
    on: o.With = None,
    off: o.Without = None,
    settings: o.Settings = None,
    as_json: o.Json = False,
) -> None:
    """Say in plain words what changed between two variants.

    Example: royals diff classic spy
    """
    from royals_rules.language.variant import rules_of
    from royals_rules.support.blocks import Block
    from royals_rules.wording.diff import SAME_RULES, differences

    with running.reporting(as_json):
        first, second = running.load_pair(a, b, on, off, settings)
        changes = [found.sentence for found in differences(rules_of(first), rules_of(second))]
        if as_json:
            running.print_json({"a": first.name, "b": second.name, "changes": changes})
        else:
            running.screen().blocks([Block(paragraphs=[SAME_RULES] * (not changes), items=changes)])
