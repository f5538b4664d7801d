"""The command `royals schema`."""


def schema() -> None:
    """Print the JSON Schema of variant files, for editors.

    Example: royals schema > variant.schema.json
    """
    from royals_rules.language.schema.published import schema_text

    print(schema_text(), end="")
