"""The command `royals diff`."""

from royals_rules.cli import loading, options, output, running


def diff(
    before: options.First,
    after: options.Second = None,
    language: options.Language = "en",
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    as_json: options.Json = False,
) -> None:
    """Say in plain words what changed between two variants.

    Example: royals diff classic spy
    """
    from royals_rules.api.differences import diff

    with running.reporting(as_json, language):
        pair = loading.load_pair(before, after, on, off, settings, language=language)
        result = diff(*pair, language=language)
        if as_json:
            output.print_json(result.to_dict())
        else:
            output.screen(language=language).blocks(result._blocks())
