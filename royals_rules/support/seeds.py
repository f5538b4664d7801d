"""Seeds as users give them."""

import secrets

from royals_rules.support.problems import refuse, whole

MAX_SEED = (1 << 63) - 1


def seed_or_drawn(seed: int | None) -> int:
    """Return the seed, checked, or a fresh one in place of None."""
    if seed is None:
        return secrets.randbelow(1_000_000)  # short enough to type again
    if not 0 <= whole("seed", seed) <= MAX_SEED:
        raise refuse("--seed", "out-of-range", "argument.seed", most=MAX_SEED)
    return int(seed)


def derived(seed: int, purpose: int) -> int:
    """Return a seed whose games have nothing to do with those of `seed`."""
    return (seed + purpose * 0x1E3779B97F4A7C15) & MAX_SEED
