"""The PettingZoo environment."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from royals_rules.adapters.actions import Actions, payoffs
from royals_rules.adapters.observing import Encoder
from royals_rules.game.driver import Driver
from royals_rules.language.variant import Variant, program_of, rules_of
from royals_rules.support import limits
from royals_rules.support.problems import bad_argument, whole
from royals_rules.support.seeds import seed_or_drawn
from royals_rules.wording.narration import narrate
from royals_rules.wording.words import Words


class Environment(AECEnv):
    """Agents are `player_1` and so on. Chance and forced answers are played by the environment."""

    def __init__(self, variant: Variant, players: int | None, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": "royals_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        if render_mode not in (None, *self.metadata["render_modes"]):  # type: ignore[misc]
            raise bad_argument("render_mode", "adapter.render_mode", mode=repr(render_mode))
        self.render_mode = render_mode
        self._program, self._words = program_of(variant, players), Words(rules_of(variant))
        self._actions, self._encoder = Actions(rules_of(variant)), Encoder(self._program)
        self.action_names = self._actions.names
        self.possible_agents = [f"player_{seat}" for seat in self._encoder.seats]
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(
                    -limits.NUMBER, limits.NUMBER, (self._encoder.size,), np.float32
                ),
                action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seed, self._games_begun, self._lines_printed = seed_or_drawn(None), 0, 0

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a game. Those after a seed have the deals that `simulate` has with that seed."""
        if seed is not None:
            self._seed, self._games_begun = seed_or_drawn(seed), 0
        self._driver = Driver(
            self._program, self._seed, self._games_begun, listens=self.render_mode is not None
        )
        self._games_begun, self._lines_printed = self._games_begun + 1, 0
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._driver.resume()
        self._play_on()

    def _play_on(self) -> None:
        """Play chance and forced answers, then bring PettingZoo's attributes up to date."""
        driver = self._driver
        driver.settle()
        was_cut = bool(driver.state.cut_short)
        self.rewards = dict(zip(self.agents, payoffs(driver), strict=True))
        self.terminations = dict.fromkeys(self.agents, driver.is_over and not was_cut)
        self.truncations = dict.fromkeys(self.agents, was_cut)
        self.agent_selection = self.agents[
            (driver.decision.seat or 1) - 1 if driver.decision else 0
        ]
        if driver.is_over:
            self.infos = {
                agent: {"score": score}
                for agent, score in zip(self.agents, driver.scores, strict=True)
            }
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def step(self, action: int | None) -> None:
        """Answer for the selected agent, and play on to the next choice."""
        if self._driver.is_over:
            self._was_dead_step(action)
            return
        driver = self._driver
        driver.answer(self._actions.option(driver.decision, whole("action", action), "step"))
        self._play_on()

    def observe(self, agent: str) -> dict[str, Any]:
        """Return an agent's view as numbers, and a mask of the actions on offer to it."""
        if agent not in self.possible_agents:
            raise bad_argument(
                "observe", "adapter.no_agent", agent=repr(agent), agents=str(self.possible_agents)
            )
        view = self._driver.view(self.possible_agents.index(agent) + 1)
        mask = np.zeros(len(self.action_names), np.int8)
        mask[list(self._actions.offered(view.decision))] = 1
        return {"observation": self._encoder.encode(view), "action_mask": mask}

    def render(self) -> str | None:
        """The game so far, with every card shown. `human` prints just what is new."""
        lines = (
            [line.text for line in narrate(self._words, self._driver)] if self.render_mode else []
        )
        if self.render_mode == "ansi":
            return "\n".join(lines)
        for line in lines[self._lines_printed :]:
            print(line)
        self._lines_printed = len(lines)
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""
