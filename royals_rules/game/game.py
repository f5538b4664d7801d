"""The public face of a game in progress."""

from __future__ import annotations

from royals_rules.game.driver import Driver
from royals_rules.game.view import Decision, View
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, as_variant, program_of
from royals_rules.support.messages import joined
from royals_rules.support.problems import bad_argument, whole
from royals_rules.support.seeds import seed_or_drawn


class Game:
    """One game, to step through. It stops wherever a player has more than one option.

    Chance follows `seed`, and deals as the first game of `simulate` with that seed does. With
    `stop_at_chance` the game stops at chance events too, and you supply their outcomes.
    """

    def __init__(
        self,
        variant: Variant | VariantSource,
        players: int | None = None,
        seed: int | None = None,
        *,
        stop_at_chance: bool = False,
    ) -> None:
        self._driver = Driver(
            program_of(as_variant(variant), players), seed_or_drawn(seed), listens=False
        )
        self._plays_chance = not stop_at_chance
        self._driver.resume()
        self._driver.settle(self._plays_chance)

    @property
    def players(self) -> int:
        """How many play."""
        return self._driver.program.players

    @property
    def decision(self) -> Decision | None:
        """Who is asked what, or None when the game is over."""
        return self._driver.decision

    @property
    def options(self) -> tuple[str, ...]:
        """What `apply` takes now."""
        return self.decision.options if self.decision else ()

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._driver.is_over

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat: the final scores, or before the end the true `P.score`."""
        return self._driver.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that share the win; none before the end."""
        return self._driver.winners

    def view(self, seat: int) -> View:
        """All that a seat knows, and nothing more."""
        if not 1 <= (seat := whole("seat", seat)) <= self.players:
            raise bad_argument("view", "stepping.no_seat", seat=seat, players=self.players)
        return self._driver.view(seat)

    def apply(self, option: str | int) -> None:
        """Answer the decision, and play on to the next. Raises `VariantError` if it is not on offer."""
        if not self.options:
            raise bad_argument("apply", "stepping.game_over", option=repr(option))
        if str(option) not in self.options:
            raise bad_argument(
                "apply", "stepping.not_on_offer", option=repr(option), options=joined(self.options)
            )
        self._driver.answer(str(option))
        self._driver.settle(self._plays_chance)

    def copy(self) -> Game:
        """An independent game at the same point, with the same luck to come."""
        twin = object.__new__(Game)
        twin._driver, twin._plays_chance = self._driver.copy(), self._plays_chance
        return twin

    def __repr__(self) -> str:
        return f"<Game of {self.players} players, at {self.decision or 'its end'}>"

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()
