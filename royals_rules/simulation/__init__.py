"""Plays many games, in batches, and sums them up."""
