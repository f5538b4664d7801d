"""From YAML to bytecode. Nothing here imports numpy or numba."""

# Importing the verbs defines them, so every stage below finds `VERBS` full.
from royals_rules.language import verbs

__all__ = ["verbs"]
