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
    from royals_rules.analysis.report import report
    from royals_rules.analysis.tuning.tune import tune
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
    "load",
    "openspiel_game",
    "pettingzoo_env",
    "report",
    "simulate",
    "solve",
    "tune",
    "validate",
]

_HOMES = {
    "CancelToken": "support.progress",
    "Cancelled": "support.progress",
    "Progress": "support.progress",
    "Bot": "bots.custom",
    "Game": "game.game",
    "Problem": "support.problems",
    "Results": "simulation.results",
    "Variant": "language.variant",
    "VariantError": "support.problems",
    "compare": "analysis.compare",
    "report": "analysis.report",
    "tune": "analysis.tuning.tune",
    "openspiel_game": "adapters",
    "pettingzoo_env": "adapters",
    "solve": "adapters.solve",
    "load": "language.variant",
    "simulate": "simulation.simulate",
    "validate": "language.variant",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
