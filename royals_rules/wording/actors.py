"""Follows who is acting, and under which rule, as a game's events go by."""

from __future__ import annotations

from typing import NamedTuple

from royals_rules.bytecode.program import Handler
from royals_rules.game import events
from royals_rules.language.schema.keys import CARD_EVENTS, TARGETED
from royals_rules.wording.game_state import TableWords
from royals_rules.wording.words import capitalised


def ids_of(handler: Handler) -> frozenset[str]:
    """Return the ids that a rule goes by: its own, and that of the card that carries it."""
    return frozenset({handler.id, handler.id.partition(".")[0]})


class Actor(NamedTuple):
    """Who the sentences are about, while a turn or a rule runs."""

    seat: int
    name: str
    trigger: str = ""  # the title of the one that is running, or of the steps that were put off
    rules: frozenset[str] = frozenset()  # the ids of all that are running
    is_postponed: bool = False
    attacker: str = ""  # in a reaction, the name of the actor whose step it answers
    performer: int = 0  # the seat that does the steps for now, if they are each player's own


class Actors:
    """The turn and the rules that are running, one inside another."""

    def __init__(self, table_words: TableWords) -> None:
        self._table_words, self._words = table_words, table_words.words
        self._triggers = self._words.rules.all_triggers
        self._running = [Actor(0, "")]  # the innermost last

    @property
    def current(self) -> Actor:
        """The innermost actor."""
        actor = self._running[-1]
        if actor.performer in (0, actor.seat):
            return actor
        return actor._replace(seat=actor.performer, name=self._table_words.seat(actor.performer))

    def follow(self, event: events.Event) -> None:
        """Take note of an event, before it is told."""
        if self.current.is_postponed and self._is_the_rounds(event):
            self._running.pop()  # no event marks the end of steps that were put off
        if isinstance(event, events.TurnBegan):
            self._running[1:] = [self._in_turn(event)]
        elif isinstance(event, events.Entered):
            self._running.append(self._in_rule(event))
        elif event.what == "due":
            self._running[1:] = [self._in_postponed_steps(event)]
        elif event.what == "performs":
            self._running[-1] = self._running[-1]._replace(performer=event.seat)
        elif event.what == "left":
            self._running.pop()
        elif event.what == "turns_over":
            del self._running[1:]

    def _is_the_rounds(self, event: events.Event) -> bool:
        """Return whether the round itself caused an event, and not a step."""
        if not isinstance(event, events.Entered):
            return event.site.step is None
        handler = event.handler
        if handler.role != "trigger":
            return False
        return self._triggers[handler.id].when not in (*CARD_EVENTS, TARGETED)

    def _in_turn(self, event: events.TurnBegan) -> Actor:
        who, character = self._table_words.seat(event.seat), self._words.name(event.character)
        return Actor(event.seat, self._words("tell.actor", who=who, character=character))

    def _in_rule(self, event: events.Entered) -> Actor:
        """Return the actor of a trigger, or the same one as before for an action."""
        handler, outer = event.handler, self.current
        rules = outer.rules | ids_of(handler)
        if handler.role != "trigger":
            return outer._replace(rules=rules, is_postponed=False)
        attacker = outer.name if self._triggers[handler.id].when == TARGETED else ""
        who = self._table_words.seat(event.seat)
        return Actor(event.seat, who, self._title(handler), rules, attacker=attacker)

    def _in_postponed_steps(self, event: events.Event) -> Actor:
        words, handler = self._words, event.site.handler
        rule = self._title(handler)
        title = words("tell.due", rule=rule) if rule else words("tell.due_from_turn")
        who = self._table_words.seat(event.seat)
        return Actor(event.seat, who, title, ids_of(handler), is_postponed=True)

    def _title(self, handler: Handler) -> str:
        """Return the name of a character, trigger or action. The turn itself has none."""
        words = self._words
        if handler.role == "trigger":
            return words.trigger_title(self._triggers[handler.id])
        if handler.role == "action":
            return capitalised(words.name_of(words.rules.actions[handler.id]))
        return words.name(handler.id) if handler.role == "character" else ""
