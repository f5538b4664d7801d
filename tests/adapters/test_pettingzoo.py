"""PettingZoo's own tests judge the environment."""

from random import Random

import numpy as np
import pytest
from helpers import BUNDLED

import royals_rules as royals

pettingzoo_test = pytest.importorskip("pettingzoo.test")


@pytest.mark.filterwarnings("ignore::UserWarning")  # its advice against observations with a mask
@pytest.mark.parametrize("name", BUNDLED)
def test_pettingzoo_accepts_it(name):
    pettingzoo_test.api_test(royals.pettingzoo_env(name), num_cycles=40)
    pettingzoo_test.seed_test(lambda: royals.pettingzoo_env(name), num_cycles=20)


def test_the_environment_plays_the_engines_game():
    env, game = (
        royals.pettingzoo_env("merchant", 3, render_mode="ansi"),
        royals.Game("merchant", 3, seed=4),
    )
    env.reset(seed=4)
    names, random, rewards = env.unwrapped.action_names, Random(1), {}
    assert names == royals.pettingzoo_env("merchant", 6).unwrapped.action_names
    with pytest.raises(royals.VariantError, match="not on offer"):
        env.step(names.index("gold"))
    for agent in env.agent_iter():
        observation, rewards[agent], is_over, _, _ = env.last()
        if is_over:
            env.step(None)
            continue
        assert agent == f"player_{game.decision.seat}"
        offered = [
            names[id].removeprefix("number+") for id in np.flatnonzero(observation["action_mask"])
        ]
        assert sorted(offered) == sorted(game.options)
        index = random.randrange(len(offered))
        game.apply(offered[index])
        env.step(np.flatnonzero(observation["action_mask"])[index])
    assert tuple(seat for seat in (1, 2, 3) if rewards[f"player_{seat}"] > 0) == game.winners
    assert sum(rewards.values()) == pytest.approx(0)
    assert f"Seat 1 scores {game.scores[0]}" in env.render()
