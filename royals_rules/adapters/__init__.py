"""Any variant as an environment for PettingZoo or a game for OpenSpiel. Each needs its extra."""

from __future__ import annotations

from typing import Any

from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, as_variant
from royals_rules.support.extras import need


def pettingzoo_env(
    variant: Variant | VariantSource, players: int | None = None, render_mode: str | None = None
) -> Any:
    """The variant as a PettingZoo AEC environment. `render_mode` is `ansi`, `human` or None."""
    need("pettingzoo", "pettingzoo")
    from pettingzoo.utils import OrderEnforcingWrapper

    from royals_rules.adapters.environment import Environment

    return OrderEnforcingWrapper(Environment(as_variant(variant), players, render_mode))


def openspiel_game(variant: Variant | VariantSource, players: int | None = None) -> Any:
    """The variant as an OpenSpiel game. This also registers the name `royals` with OpenSpiel."""
    need("pyspiel", "openspiel")
    from royals_rules.adapters.spiel import load_game

    return load_game(as_variant(variant), players)
