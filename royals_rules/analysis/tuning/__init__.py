"""Searches for better numbers: `royals tune`."""
