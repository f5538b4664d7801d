"""From YAML to bytecode. Nothing here imports numpy or numba."""
