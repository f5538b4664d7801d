"""House rules for the card game Royals: load them, check them, play them and measure them.

The names in `__all__` are the public API. Each is imported when first used, so that checking a
file never waits for the engine.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from royals_rules.adapters import openspiel_game, pettingzoo_env
    from royals_rules.adapters.solve import solve
    from royals_rules.analysis.compare import compare
    from royals_rules.analysis.improving.improve import improve
    from royals_rules.analysis.report import report
    from royals_rules.analysis.tuning.tune import tune
    from royals_rules.api.card_sheets import print_cards
    from royals_rules.api.differences import diff
    from royals_rules.api.examples import run_examples
    from royals_rules.api.rulebooks import rules
    from royals_rules.api.stories import replay, watch
    from royals_rules.bots.custom import Bot
    from royals_rules.game.game import Game
    from royals_rules.language.variant import Variant, load, validate
    from royals_rules.simulation.results import Results
    from royals_rules.simulation.simulate import simulate
    from royals_rules.support.problems import Problem, VariantError
    from royals_rules.support.progress import Cancelled, CancelToken, Progress

__all__ = [
    "Bot",
    "CancelToken",
    "Cancelled",
    "Game",
    "Problem",
    "Progress",
    "Results",
    "Variant",
    "VariantError",
    "compare",
    "diff",
    "improve",
    "load",
    "openspiel_game",
    "pettingzoo_env",
    "print_cards",
    "replay",
    "report",
    "rules",
    "run_examples",
    "simulate",
    "solve",
    "tune",
    "validate",
    "watch",
]

# The module that defines each name. No name may also be that of a module beside this file, since
# importing that module would hide it.
_HOMES = {
    "Bot": "bots.custom",
    "CancelToken": "support.progress",
    "Cancelled": "support.progress",
    "Game": "game.game",
    "Problem": "support.problems",
    "Progress": "support.progress",
    "Results": "simulation.results",
    "Variant": "language.variant",
    "VariantError": "support.problems",
    "compare": "analysis.compare",
    "diff": "api.differences",
    "improve": "analysis.improving.improve",
    "load": "language.variant",
    "openspiel_game": "adapters",
    "pettingzoo_env": "adapters",
    "print_cards": "api.card_sheets",
    "replay": "api.stories",
    "report": "analysis.report",
    "rules": "api.rulebooks",
    "run_examples": "api.examples",
    "simulate": "simulation.simulate",
    "solve": "adapters.solve",
    "tune": "analysis.tuning.tune",
    "validate": "language.variant",
    "watch": "api.stories",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
