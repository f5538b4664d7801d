"""Describes what a release promises, so that a test can check that it still holds.

`python tests/store_release.py tests/stored/release-VERSION`, with that release installed and a
`program.py` in the folder, has the release itself write the folder's other files.
"""

import contextlib
import hashlib
import json
import random
import runpy
import shutil
import sys
import tempfile
from pathlib import Path

import typer

import royals_rules as royals
from royals_rules.cli import app

_WORDS = {"name", "description", "text", "words", "examples"}
_SEARCH = "--vary characters.queen.hand_value=-20..20 --players 2 --games 40 --seed 1 --trials 3"


def flags():
    """Return every command, and each of its flags after it."""
    commands = typer.main.get_command(app).commands
    return sorted(
        f"{name} {flag}".strip()
        for name, command in commands.items()
        for flag in ["", *(flag for each in command.params for flag in each.opts)]
        if not flag or flag.startswith("-")
    )


def keys_of(value, path):
    """Yield the path of each key of a JSON document. A list's entries share theirs."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from keys_of(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from keys_of(inner, path)


def json_keys(documents):
    return sorted({key for name, printed in documents.items() for key in keys_of(printed, name)})


def _without_words(value):
    if isinstance(value, dict):
        return {key: _without_words(inner) for key, inner in value.items() if key not in _WORDS}
    return [*map(_without_words, value)] if isinstance(value, list) else value


def _scores(variant, players):
    """Return how a game ends whose every answer, and all of whose luck, is drawn here."""
    game, luck = royals.Game(variant, players, stop_at_chance=True), random.Random(players)
    while not game.is_over:
        game.apply(sorted(game.options)[int(luck.random() * len(game.options))])
    return list(game.scores)


def rules_of(title):
    """Return a hash of what a bundled variant's rules say, and a sample of what they do.

    `title` is its name, and then any optional rules to switch on.
    """
    name, *optional_rules = title.split()
    variant = royals.load(name, with_rules=optional_rules)
    said = json.dumps(_without_words(variant.to_dict()))
    scores = _scores(variant, variant.players[min(1, len(variant.players) - 1)])
    return f"{hashlib.sha256(said.encode()).hexdigest()[:16]} {scores}"


def store(folder):
    program = runpy.run_path(str(folder / "program.py"))
    command = program["command"]
    with contextlib.chdir(folder):
        command("new starter.yaml --from spy")
        command(f"tune starter.yaml {_SEARCH} --study study.json --out tuned.yaml")
        command("watch omens --players 3 --seed 1 --with spy --save finished.json")
        command("play spy --players 3 --seed 1 --save unfinished.json", typed="1\n1\n1\nquit\n")
        for path in Path().glob("*.yaml"):  # the first line is the schema's path on this machine
            path.write_text(path.read_text("utf-8").split("\n", 1)[1], "utf-8")
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        shutil.copytree(folder, scratch, dirs_exist_ok=True)
        program["main"]()
    documents = program["DOCUMENTS"]
    titles = [
        f"{variant['id']} {rule}".strip()
        for variant in documents["list"]["variants"]
        for rule in ["", *variant["optional_rules"]]
    ]
    promises = {
        "flags": flags(),
        "json_keys": json_keys(documents),
        "variants": {title: rules_of(title) for title in titles},
    }
    (folder / "promises.json").write_text(json.dumps(promises, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    store(Path(sys.argv[1]).resolve())
