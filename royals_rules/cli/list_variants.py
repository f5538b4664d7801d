"""The command `royals list`."""

from royals_rules.cli import options, output, running
from royals_rules.support.messages import Message


def list_variants(as_json: options.Json = False) -> None:
    """List the bundled variants.

    Example: royals list
    """
    from royals_rules.language.variant import layers_of, load, rules_of
    from royals_rules.support import bundled
    from royals_rules.wording.rules import RuleWords
    from royals_rules.wording.words import Words

    with running.reporting(as_json):
        entries, rows = [], []
        for id, path in bundled.variants().items():
            variant = load(path)
            words, optional = Words(rules_of(variant)), list(layers_of(variant).optional)
            description = words.text(words.rules.description)
            entries.append(
                {
                    "id": id,
                    "name": variant.name,
                    "description": description,
                    "players": variant.players,
                    "optional_rules": optional,
                }
            )
            rows.append((id, RuleWords(words).player_counts(), description))
        if as_json:
            output.print_json({"variants": entries})
        else:
            columns = ("variant", "players", "description")
            headings = [Message(f"commands.list.headings.{column}") for column in columns]
            output.screen().table(headings, rows)
