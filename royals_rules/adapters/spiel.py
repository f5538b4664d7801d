"""The OpenSpiel game. Importing this registers it as `royals`."""

from __future__ import annotations

import base64
import functools
import json
import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyspiel

from royals_rules.adapters.actions import Actions, payoffs
from royals_rules.adapters.observing import Encoder, memory
from royals_rules.bytecode.program import DRAFT, Program
from royals_rules.game.driver import Driver
from royals_rules.game.record import Move, moves_of, replayed
from royals_rules.game.secrets import disclose, spectator
from royals_rules.game.view import View
from royals_rules.language.variant import Variant, open_variant, player_count, program_of, rules_of
from royals_rules.support import limits
from royals_rules.support.problems import bad_argument

_GameType = pyspiel.GameType


def _game_type(is_zero_sum: bool) -> Any:
    """Return the description that OpenSpiel files the game under."""
    return _GameType(
        short_name="royals",
        long_name="Royals",
        dynamics=_GameType.Dynamics.SEQUENTIAL,
        chance_mode=_GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=_GameType.Information.IMPERFECT_INFORMATION,
        utility=_GameType.Utility.ZERO_SUM if is_zero_sum else _GameType.Utility.GENERAL_SUM,
        reward_model=_GameType.RewardModel.TERMINAL,
        max_num_players=limits.PLAYERS,
        min_num_players=limits.MIN_PLAYERS,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"variant": "classic", "players": 0, "rules": ""},
    )


def _packed(variant: Variant) -> str:
    """Return the whole rules as a parameter, so that a serialised game loads anywhere."""
    return (
        base64.b32encode(zlib.compress(json.dumps(variant.to_dict()).encode())).decode().rstrip("=")
    )


@functools.lru_cache(maxsize=32)
def _unpacked(rules: str) -> Variant:
    """Return the variant that `_packed` made a parameter of."""
    text = zlib.decompress(base64.b32decode(rules + "=" * (-len(rules) % 8)))
    return open_variant(json.loads(text))


def _most_questions(program: Program) -> int:
    """Return a bound on the length of a game, chance events included."""
    cards, players = len(program.cards), program.players
    steps = min(program.most_steps, limits.STEPS_PER_GAME)
    is_drafted = any(site.handler == DRAFT for site in program.sites.values())
    for_the_deal = 2 * cards if is_drafted else cards
    for_a_round = 2 * players * program.picks + cards  # the picks, their ties and a shuffle
    for_a_step = max(2 * cards + 6, players)  # it may go through every card, or ask everyone
    games = program.match.games if program.match else 1
    return games * (for_the_deal + program.rounds * for_a_round) + steps * for_a_step


class _Position:
    """OpenSpiel clones a state by deep-copying its attributes, and serialises it by pickling them."""

    def __init__(self, rules: str, driver: Driver) -> None:
        self.rules, self.driver = rules, driver

    def __deepcopy__(self, memo: object) -> _Position:
        return _Position(self.rules, self.driver.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return _position, (self.rules, self.driver.program.players, moves_of(self.driver))


def _position(rules: str, players: int, moves: Sequence[Move]) -> _Position:
    """Rebuild a position. Serialised states name this function, so it must not move."""
    driver = replayed(program_of(_unpacked(rules), players), moves)
    driver.settle(chance=False)
    return _Position(rules, driver)


class RoyalsGame(pyspiel.Game):
    """A variant for one number of players, given by its name or by its packed rules."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = params or {}
        rules = params.get("rules") or _packed(open_variant(params.get("variant", "classic")))
        variant = _unpacked(rules)
        program, actions = (
            program_of(variant, params.get("players") or None),
            Actions(rules_of(variant)),
        )
        is_zero_sum = program.players % program.sides == 0
        info = pyspiel.GameInfo(
            num_distinct_actions=len(actions.names),
            max_chance_outcomes=len(actions.names),
            num_players=program.players,
            min_utility=-1 / (program.sides - 1),
            max_utility=1.0,
            utility_sum=0.0 if is_zero_sum else None,
            max_game_length=_most_questions(program),
        )
        super().__init__(_game_type(is_zero_sum), info, params)
        self.actions, self.action_names, self.encoder = actions, actions.names, Encoder(program)
        self.opening = _position(rules, program.players, ())

    def __reduce__(self) -> tuple[Any, ...]:
        return RoyalsGame, (self.get_parameters(),)

    def new_initial_state(self) -> RoyalsState:
        return RoyalsState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        observed = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        kinds = pyspiel.PrivateInfoType
        if not params and observed.private_info == kinds.SINGLE_PLAYER:
            if observed.public_info:
                return _Observer(self.encoder, observed.perfect_recall)
            if not observed.perfect_recall:
                return _PrivateObserver(self.encoder)
        is_public = observed.public_info and observed.private_info == kinds.NONE
        if not params and is_public and not observed.perfect_recall:
            return _PublicObserver(self.encoder)
        raise bad_argument("make_py_observer", "adapter.observer")


class RoyalsState(pyspiel.State):
    """Forced answers are passed over. Players count from 0, as everywhere in OpenSpiel."""

    def __init__(self, game: RoyalsGame) -> None:
        super().__init__(game)
        self.position = game.opening.__deepcopy__(None)

    def _offered(self) -> dict[int, str]:
        offered: dict[int, str] = self.get_game().actions.offered(self.position.driver.decision)
        return offered

    def current_player(self) -> Any:
        decision = self.position.driver.decision
        if decision is None:
            return pyspiel.PlayerId.TERMINAL
        return decision.seat - 1 if decision.seat else pyspiel.PlayerId.CHANCE

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._offered())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        decision = self.position.driver.decision
        return sorted(zip(self._offered(), decision.probabilities if decision else (), strict=True))

    def _apply_action(self, action: int) -> None:
        driver = self.position.driver
        driver.answer(self.get_game().actions.option(driver.decision, action, "apply_action"))
        driver.settle(chance=False)

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self.get_game().action_names[action])

    def is_terminal(self) -> bool:
        return self.position.driver.is_over

    def returns(self) -> list[float]:
        return payoffs(self.position.driver)

    def __str__(self) -> str:
        return " ".join(
            f"{f'p{seat}' if seat else 'chance'}:{option}"
            for seat, option in moves_of(self.position.driver)
        )


class _Observer:
    """Gives one player's view, or with recall all that they have seen."""

    def __init__(self, encoder: Encoder, has_recall: bool) -> None:
        self.encoder, self.has_recall = encoder, has_recall
        self.tensor = None if has_recall else np.zeros(encoder.size, np.float32)
        self.dict = {} if has_recall else {"observation": self.tensor}

    def _view(self, driver: Driver, player: int) -> View:
        return driver.view(player + 1)

    def set_from(self, state: RoyalsState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self.encoder.encode(self._view(state.position.driver, player))

    def string_from(self, state: RoyalsState, player: int) -> str:
        driver = state.position.driver
        if self.has_recall:
            return memory(driver, player + 1)
        return self.encoder.describe(self._view(driver, player))


def _public_view(driver: Driver) -> View:
    """Return what every seat knows."""
    return disclose(driver, spectator(driver.program.players))


class _PublicObserver(_Observer):
    """Gives what every player knows, whichever of them it is asked for."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__(encoder, has_recall=False)

    def _view(self, driver: Driver, player: int) -> View:
        return _public_view(driver)


class _PrivateObserver:
    """Gives, as text only, the parts of a player's view that differ from the public one."""

    tensor = None

    def __init__(self, encoder: Encoder) -> None:
        self.encoder = encoder
        self.dict: dict[str, Any] = {}

    def set_from(self, state: RoyalsState, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: RoyalsState, player: int) -> str:
        driver = state.position.driver
        return self.encoder.describe_beyond(driver.view(player + 1), _public_view(driver))


def load_game(variant: Variant, players: int | None) -> Any:
    """Return a variant as OpenSpiel's own loader makes it."""
    return pyspiel.load_game(
        "royals", {"rules": _packed(variant), "players": player_count(variant, players)}
    )


pyspiel.register_game(_game_type(is_zero_sum=True), RoyalsGame)
