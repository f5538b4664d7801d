"""Lays parents, optional rules and `--set` values over each other."""
