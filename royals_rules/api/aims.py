"""The aims of several variants, as `royals test --aims` checks them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from royals_rules.analysis.aim_check import check_aims
from royals_rules.analysis.aims import AimResult
from royals_rules.analysis.experiment import Options
from royals_rules.analysis.summaries.aims import aim_sentence
from royals_rules.language.variant import Variant, rules_of
from royals_rules.simulation.runner import Runner
from royals_rules.support.blocks import plain
from royals_rules.support.messages import Message
from royals_rules.support.progress import OnProgress, Task
from royals_rules.wording.variant_names import VariantNames


@dataclass(frozen=True)
class CheckedAim:
    """One aim of one file, at one number of players."""

    file: str
    result: AimResult
    sentence: Message

    def to_dict(self) -> dict[str, Any]:
        """Return it as `royals test --aims --json` prints it."""
        return {"file": self.file, **plain(self.result)}


def checked_aims(
    variants: Mapping[str, Variant], options: Options, on_progress: OnProgress | None
) -> list[CheckedAim]:
    """Play each variant that has aims. `variants` are by the names of their files."""
    aiming = {file: variant for file, variant in variants.items() if rules_of(variant).aims}
    checked: list[CheckedAim] = []
    with Runner(task=Task(on_progress=on_progress)) as runner:
        for file, variant in aiming.items():
            names = VariantNames(rules_of(variant))
            with runner.task.portion(1 / len(aiming)):
                results = check_aims(runner, variant, options)
            checked += (CheckedAim(file, each, aim_sentence(names, each)) for each in results)
    return checked
