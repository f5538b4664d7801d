"""Which edits a search may make."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from royals_rules.analysis.edits.edit import Edit, Edits, patch_of
from royals_rules.language.editing.prices import price_to_play
from royals_rules.language.expressions.constants import constant
from royals_rules.language.paths import Keys, find, overlap
from royals_rules.language.rules import Rules, Step
from royals_rules.language.typecheck.aims import lock_problems
from royals_rules.language.variant import Variant, advice_on, layers_of, program_of, rules_of
from royals_rules.support.problems import VariantError

_SHARED_SECTIONS = ("params", "actions")  # what other rules call by name


def _by_chance(rules: Rules, step: Step) -> int:
    """Return how many of a step's picks and shuffles are left to chance."""
    blind = [
        pick
        for pick in step.picks()
        if pick.how == "random"
        or (
            pick.zone
            and pick.zone.name in rules.zones
            and rules.zones[pick.zone.name].seen_by == "nobody"
        )
    ]
    count = step.args.get("count")
    cards = (constant(count, rules.known(rules.players[0])) if count else 1) or 1
    return len(blind) * cards + (step.args.get("how") == "random") + step.definition.shuffles


def luck_in(rules: Rules) -> Counter[str]:
    """Return how much of each kind of chance the rules have."""
    draws_lots = rules.ties == "random"
    priorities = Counter(
        rules.fixed(each.priority, rules.players[0]) for each in rules.characters.values()
    )
    return Counter(
        lots=draws_lots * sum(count**2 for count in priorities.values()) + draws_lots,
        lots_decide=draws_lots
        * any(part.form == "position" for key in rules.tiebreak for part in key.walk()),
        deal=rules.deal in ("shuffled", "draft"),
        leftovers=rules.leftovers == "shuffle",
        steps=sum(_by_chance(rules, step) for step in rules.all_steps()),
    )


def _warnings(variant: Variant) -> Counter[str]:
    return Counter(each.code for each in advice_on(variant) if each.severity == "warning")


def _priced(variant: Variant) -> set[str]:
    """Return the characters that ask a player to have just what they then pay."""
    return {
        id for id, each in variant.to_dict().get("characters", {}).items() if price_to_play(each)
    }


def kept_paths(variant: Variant, keep: Iterable[str] = ()) -> list[Keys]:
    """Return the paths in `keep` and `locked`, and those of the params and actions that they use.

    The measures are kept too, so that an aim is never met by changing what it measures.
    """
    document = layers_of(variant).document
    if problems := list(lock_problems(document)):
        raise VariantError(problems)
    kept = [
        find(document, path, f"--keep {path}", "unknown-path")
        for path in (*keep, *rules_of(variant).locked, "measures")
    ]
    for found in kept:  # it grows
        words = set(re.findall(r"\w+", str(found.node.plain()))) if found.node else set()
        for section in _SHARED_SECTIONS:
            shared = find(document, section, "", "").children
            kept += [each for id, each in shared.items() if id in words and each not in kept]
    return [found.keys for found in kept]


class Restrictions:
    """What must stay as it is in one variant."""

    def __init__(
        self,
        variant: Variant,
        counts: Sequence[int],
        keep: Iterable[str] = (),
        no_new_luck: bool = False,
    ) -> None:
        self.variant, self.counts, self.no_new_luck = variant, counts, no_new_luck
        self.rules, self.kept = rules_of(variant), kept_paths(variant, keep)
        self._warnings, self._priced = _warnings(variant), _priced(variant)
        measured = {
            part.name for each in self.rules.measures.values() for part in each.value.walk()
        }
        self._named = measured | {name.partition(".")[2] for name in self.rules.aims}
        read = {part.name for reading in self.rules.readings for part in reading.expr.walk()}
        self._tallies = measured & self.rules.counters.keys() - read  # that only measures read

    def allows(self, edit: Edit) -> bool:
        """Return whether an edit leaves the kept paths alone."""
        return not any(overlap(edit.keys, path) for path in self.kept)

    def _in_play(self, rules: Rules) -> set[tuple[str, int]]:
        """Return each card that an aim or a measure names, with each count at which it can be used."""
        return {
            (id, count)
            for id, kind in rules.kinds.items()
            for count in self.counts
            if id in self._named
            and rules.fixed(kind.copies, count)
            and (id not in rules.characters or kind in rules.playable(count))
        }

    def _tallying(self, rules: Rules) -> list[object]:
        """Return the steps that count something for a measure, with the conditions that they are under."""

        def tallies(step: Step) -> bool:
            inner = (each for steps in step.inner_lists() for each in steps)
            return step.args.get("counter") in self._tallies or any(map(tallies, inner))

        triggers = (each for each in rules.all_triggers.values() if any(map(tallies, each.steps)))
        return [*filter(tallies, rules.all_steps()), *(each.where for each in triggers)]

    def edited(self, edits: Edits) -> Variant | None:
        """Return the variant with some edits, unless they are invalid, senseless or forbidden."""
        try:
            variant = patch_of(edits).applied_to(self.variant)
            for count in self.counts:
                program_of(variant, count)
        except VariantError:
            return None
        rules = rules_of(variant)
        is_forbidden = (
            _warnings(variant) - self._warnings
            or (self.no_new_luck and luck_in(rules) - luck_in(self.rules))
            or (self._priced and self._priced - _priced(variant))
            or self._in_play(self.rules) - self._in_play(rules)
            or self._tallying(rules) != self._tallying(self.rules)
        )
        return None if is_forbidden else variant
