"""The events that an audience's story is made of.

The others are unaware of a hidden card's trigger until it acts, so they never get its `entered`
or its `left`. Once the card is shown these are no secret, and a story needs them to say who acts.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from royals_rules.game.events import Entered, Event, Shown
from royals_rules.game.secrets import disclose

OWNED_UP = "owned_up"  # the name given to a `shown` event whose card is about to act


def known_events(events: Sequence[Event], eyes: int) -> Iterator[tuple[int, Event]]:
    """Yield what an audience knows of the referee's events, each with its number among those.

    Every `left` that is yielded has had its `entered`.
    """
    untold: list[Event] = []  # how the running rules that the audience has not noticed began
    hidden_rules = 0  # how many rules are running that someone has not noticed
    for number, event in enumerate(events, start=1):
        if isinstance(event, Entered) and event.unaware:
            hidden_rules += 1
        elif event.what == "left" and hidden_rules:
            hidden_rules -= 1
        elif isinstance(event, Shown) and hidden_rules:
            hidden_rules, event = 0, replace(event, what=OWNED_UP)
            yield from ((number, entered) for entered in untold)
            untold.clear()

        if event.what == "left":
            if untold:
                untold.pop()
                continue
            event = replace(event, unaware=0)
        if known := disclose([event], eyes):
            yield number, known[0]
        elif isinstance(event, Entered):
            untold += disclose([replace(event, unaware=0)], eyes)
