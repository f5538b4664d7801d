"""Small things that every other package may use. Nothing here knows the game."""
