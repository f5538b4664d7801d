"""Reads what a person types: a command or an option, in any language."""

from __future__ import annotations

from royals_rules.game.view import Decision
from royals_rules.language.spelling import fold, whole_number
from royals_rules.support.catalogue import catalogue, languages
from royals_rules.wording.game_state import TableWords
from royals_rules.wording.words import Words

COMMANDS = ("help", "hint", "undo", "quit")


def _loose(text: str) -> str:
    """Return a text without the case, spaces and marks that people type carelessly."""
    return "".join(mark for mark in fold(text).casefold() if mark.isalnum() or mark in "-?؟")


def command_in(entry: str) -> str | None:
    """Return the one of `COMMANDS` that an entry names, if any."""
    for language in languages():
        for command in COMMANDS:
            spellings = catalogue(language)[f"play.commands.{command}"].split("|")
            if _loose(entry) in map(_loose, spellings):
                return command
    return None


def option_in(entry: str, decision: Decision, table_words: TableWords) -> str | None:
    """Return the option meant by its number, its name or the start of its name, if just one is."""
    options, typed = decision.options, _loose(entry)
    if (number := whole_number(entry)) is not None:
        if decision.question == "number":
            return str(number) if str(number) in options else None
        return options[number - 1] if 1 <= number <= len(options) else None
    if not typed or decision.question == "number":
        return None
    names = _names_by_option(decision, table_words)
    matches = [option for option in names if typed in names[option]]
    # The start of a command, such as `q`, must not play the Queen.
    if not matches and not any(command.startswith(typed) for command in COMMANDS):
        matches = [
            option for option in names if any(name.startswith(typed) for name in names[option])
        ]
    return matches[0] if len(matches) == 1 else None


def _names_by_option(decision: Decision, table_words: TableWords) -> dict[str, set[str]]:
    """Return each option's id and its names in every language, loosely spelt."""
    names = {option: {_loose(option)} for option in decision.options}
    for language in languages():
        translated = TableWords(Words(table_words.words.rules, language), table_words.program)
        for option, spellings in names.items():
            spellings.add(_loose(translated.option_title(decision.question, option)))
            spellings.add(_loose(translated.option(decision.question, option)))
            if decision.question == "may":
                others = catalogue(language)[f"prompts.spellings.{option}"]
                spellings.update(map(_loose, others.split("|")))
    return names
