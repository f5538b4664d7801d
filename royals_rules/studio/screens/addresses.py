"""The addresses of the screens. They are relative, so that each keeps the launch's token."""

from urllib.parse import urlencode

LIBRARY, WORKSHOP, VERDICT = "library", "workshop", "verdict"
IMPROVE, TABLE, PLAYTESTS, PRINT = "improve", "table", "playtests", "print"


def address(screen: str, name: str = "") -> str:
    """Return the address of a screen for a variant, from any other in the same language."""
    return f"{screen}?{urlencode({'file': name}, errors='replace')}" if name else screen
