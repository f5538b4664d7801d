"""A game as Python objects. Seats count from 1 here and in everything above."""
