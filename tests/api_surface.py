"""Describes the public API, so that a test can check that none of a release's is lost.

`python tests/api_surface.py > tests/stored/api-VERSION.json` stores the installed release's.
"""

import dataclasses
import inspect
import json

import royals_rules as royals


def sample_results():
    """Return one of each thing that the API returns, by the name that the manual gives it."""
    small = {"players": 2, "games": 200, "seed": 1, "jobs": 1, "bots": "greedy"}
    game = royals.Game("classic", seed=1)
    results = royals.simulate("classic", **small)
    report = royals.report("classic", **small)
    tiny = royals.load("goofspiel", overrides={"params.prizes": 2})
    return {
        "Comparison": royals.compare("classic", "spy", **small),
        "Decision": game.decision,
        "Estimate": results.seats[0]["win_rate"],
        "Finding": report.findings[0],
        "Game": game,
        "Problem": royals.validate({"extends": "classic", "turn": ["tak"]})[0],
        "Report": report,
        "Results": results,
        "Solution": royals.solve(tiny),
        "Tuning": royals.tune("classic", {"rounds": (2, 3)}, **small),
        "Variant": tiny,
        "VariantError": royals.VariantError([]),
        "View": game.view(1),
    }


def parameters_of(function):
    """Return a function's parameters as a signature writes them, each keyword-only one after `*`."""
    written = []
    for parameter in inspect.signature(function).parameters.values():
        text = str(parameter.replace(annotation=parameter.empty))
        written.append(f"*, {text}" if parameter.kind is parameter.KEYWORD_ONLY else text)
    return written


def members_of(thing):
    """Return the public members of a class or an object, by name, without running properties."""
    names = set(dir(thing))
    if dataclasses.is_dataclass(thing):
        names |= {field.name for field in dataclasses.fields(thing)}
    names -= {*dir(Exception), *dir(tuple)}
    return {
        name: inspect.getattr_static(thing, name, None)
        for name in names
        if not name.startswith("_")
    }


def surface(samples):
    """Return each public name's parameters, or None for what is only read."""
    exported = {name: getattr(royals, name) for name in royals.__all__}
    described = {}
    for name, thing in (exported | samples).items():
        if inspect.isfunction(thing):
            described[name] = parameters_of(thing)
            continue
        described[name] = None
        for member, value in members_of(thing).items():
            described[f"{name}.{member}"] = (
                parameters_of(value) if inspect.isfunction(value) else None
            )
    for name in ("Game", "Problem", "VariantError"):  # which callers make themselves
        described[name] = parameters_of(exported[name])
    return dict(sorted(described.items()))


def losses(old, new):
    """Return the names of `old` that a program could no longer use in the same way."""

    def still_fits(before, after):
        if before is None or after is None:
            return before == after
        # A parameter that was required may have gained a default.
        after = [name if (name := each.partition("=")[0]) in before else each for each in after]
        by_position = [each for each in before if not each.startswith("*, ")]
        added = [each for each in after if each not in before]
        return (
            after[: len(by_position)] == by_position
            and set(before) <= set(after)
            and all("=" in each for each in added)
        )

    return [name for name in old if name not in new or not still_fits(old[name], new[name])]


if __name__ == "__main__":
    entries = surface(sample_results()).items()
    lines = [f"  {json.dumps(name)}: {json.dumps(parameters)}" for name, parameters in entries]
    print("{", ",\n".join(lines), "}", sep="\n")
