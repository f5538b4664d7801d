"""Seeds as users give them."""

import secrets

from royals_rules.support.problems import refusal, whole

MAX_SEED = (1 << 63) - 1


def seed_or_drawn(seed: int | None) -> int:
    if seed is None:
        return secrets.randbelow(1_000_000)  # short enough to type again
    if not 0 <= whole("seed", seed) <= MAX_SEED:
        raise refusal(
            "--seed", "out-of-range", f"a seed is from 0 to {MAX_SEED}", "choose one in that range"
        )
    return int(seed)


def derived(seed: int, purpose: int) -> int:
    """A seed whose games have nothing to do with those of `seed`."""
    return (seed + purpose * 0x1E3779B97F4A7C15) & MAX_SEED
