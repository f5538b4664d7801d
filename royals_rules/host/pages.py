"""What each visit's page holds. It has no rules: only words, cards, and what may be pressed."""

from __future__ import annotations

import functools
from collections import defaultdict
from itertools import takewhile

from royals_rules.host import limits
from royals_rules.host.addresses import invitation_link, qr_rows
from royals_rules.host.felt import Json
from royals_rules.host.guests import Guest
from royals_rules.host.lobby import Lobby
from royals_rules.host.table import Table
from royals_rules.host.telling import Audience, Moments, Telling, seat_names
from royals_rules.host.visit import Visit
from royals_rules.language.variant import Variant, rules_of
from royals_rules.present.printing.rulebook import rulebook
from royals_rules.support.catalogue import catalogue, languages
from royals_rules.support.messages import Message, series, worded
from royals_rules.support.text import isolated
from royals_rules.wording.words import Words

_LABELS = "host.page."


@functools.cache
def labels(language: str) -> Json:
    """Return the page's own words, and how its language is written."""
    entries = catalogue(language)
    return {
        **{
            key.removeprefix(_LABELS): text
            for key, text in entries.items()
            if key.startswith(_LABELS)
        },
        **{key: entries[key] for key in ("direction", "digits")},
        "language": language,
        "languages": {each: catalogue(each)["studio.language_name"] for each in languages()},
        "longest": {"name": limits.NAME_CHARACTERS, "note": limits.NOTE_CHARACTERS},
    }


@functools.lru_cache(maxsize=8)
def rules_in_words(variant: Variant, language: str, players: int | None) -> list[Json]:
    """Return the rulebook's blocks."""
    blocks = rulebook(variant, Words(rules_of(variant), language), players)
    return [
        {
            key: getattr(block.in_language(language), key)
            for key in ("title", "paragraphs", "items", "numbered", "headings", "rows")
        }
        for block in blocks
    ]


def _status(table: Table) -> str:
    if table.session:
        return "over" if table.is_over else "playing"
    return "preparing" if table.has_begun else "waiting"


class Pages:
    """Keeps the visits' pages in step with a lobby."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._moments: dict[str, Moments] = defaultdict(Moments)
        self._tellings: dict[str, dict[Audience, tuple[int, Telling]]] = defaultdict(dict)

    def refresh(self, visits: list[Visit], changed_tables: set[str]) -> None:
        """Send some visits what has changed."""
        tables = self._lobby.tables
        for id in changed_tables:
            self._moments[id].follow(tables[id])
        for visit in visits:
            self._refresh(visit)
        for id in changed_tables:
            if tables[id].record.humans:
                self._moments[id].latest = {}
        for kept in (self._moments, self._tellings):
            for id in kept.keys() - tables.keys():
                del kept[id]

    def is_outdated(self, visit: Visit) -> bool:
        """Return whether a guest's page lacks a change in the lobby, such as who is away."""
        table = self._lobby.tables.get(visit.guest.table) if visit.guest else None
        return (
            not table
            or not self._table(table, visit.language).items() <= visit.page.get("table", {}).items()
        )

    def telling(self, table: Table, seats: tuple[int, ...], language: str) -> Telling:
        audience, kept = Audience(seats, language), self._tellings[table.id]
        changes, telling = kept.get(audience, (None, None))
        if not telling or changes != table.changes:
            kept[audience] = table.changes, Telling(table, audience, telling)
        return kept[audience][1]

    def _refresh(self, visit: Visit) -> None:
        lobby, guest, language = self._lobby, visit.guest, visit.language
        table = lobby.tables.get(guest.table) if guest else None
        variant = table.record.variant if table else lobby.variant
        words = Words(rules_of(variant), language)
        page: Json = {"labels": labels(language), "title": words.title}
        more: Json = {}
        if not guest:
            page["welcome"] = {"about": words.text(words.rules.description)}
        elif not table:
            page["lobby"] = {
                "name": guest.name,
                "counts": lobby.counts,
                "tables": self._tables(language),
            }
        else:
            page["table"] = self._table(table, language) | {
                "own": table.seats_of(guest.id),
                "name": guest.name,
            }
        if guest and table and table.session:
            more = self._add_game(page, visit, guest, table)
        else:
            visit.story_of, visit.at_screen, visit.lines_seen = None, 0, {}
        if guest and guest.is_host:
            page["host"] = self._for_the_host(language)
        visit.show(page, more)

    def _table(self, table: Table, language: str) -> Json:
        present = self._lobby.present
        return {
            "id": table.id,
            "number": table.number,
            "status": _status(table),
            "awaited": self._lobby.awaited_at(table),
            "has_next": table.next_table in self._lobby.tables,
            "seats": [
                {
                    "name": name,
                    "is_person": bool(seat.guest),
                    "is_away": bool(seat.guest) and not present[seat.guest],
                    "has_stand_in": seat.has_stand_in,
                }
                for seat, name in zip(table.seats, seat_names(table, language), strict=True)
            ],
        }

    def _tables(self, language: str) -> list[Json]:
        return [
            self._table(table, language) for table in self._lobby.tables.values() if table.guests
        ]

    def _for_the_host(self, language: str) -> Json:
        lobby, trouble = self._lobby, self._lobby.store.trouble
        link = lobby.address and invitation_link(lobby.address, lobby.guests.invitation)
        return {
            "invitation": link,
            "code": qr_rows(link) if lobby.is_reachable else None,
            "tables": self._tables(language),
            "names": sorted({each.name for each in lobby.guests.all.values() if each.name}),
            "counts": list(lobby.variant.players),
            "usual": lobby.counts[0],
            "trouble": trouble
            and Message("host.trouble", file=trouble.file, cause=trouble.message).in_language(
                language
            ),
        }

    def next_at_screen(self, visit: Visit, table: Table) -> int:
        """Return the seat that a shared screen goes to: one with a peek to see, or else one that is asked."""
        assert visit.guest
        own = table.seats_of(visit.guest.id)
        for seat in own:
            story = self.telling(table, (seat,), visit.language).story
            if any(
                "peek" in line for line in story[visit.lines_seen.setdefault(seat, len(story)) :]
            ):
                return seat
        return next((seat for seat in own if table.prompt(seat)), 0)

    def _add_game(self, page: Json, visit: Visit, guest: Guest, table: Table) -> Json:
        """Add a game's parts to a page, and return its new lines."""
        assert table.session
        own, language = tuple(table.seats_of(guest.id)), visit.language
        if table.is_over or visit.at_screen not in own:
            visit.at_screen = 0
        seats = (visit.at_screen,) if visit.at_screen else own if len(own) == 1 else ()
        telling, seat = self.telling(table, seats, language), seats[0] if len(seats) == 1 else 0
        page |= {"cards": telling.cards, "felt": telling.felt, "result": telling.result}
        page["art"] = table.art
        page["turn"] = {
            "seat": seat,
            "number": table.seats[seat - 1].question if seat else 0,
            "question": telling.question(seat) if seat else None,
            "can_undo": bool(seat) and table.can_undo(seat),
            "is_undo_free": bool(seat) and table.session.is_undo_free(seat),
            "sealed": telling.sealed(seat),
            "waiting_for": table.session.asked_seats,
            "is_shared": len(own) > 1,
            "pass_to": self.next_at_screen(visit, table) if len(own) > 1 and not seat else 0,
            "rated": [each.seat for each in table.notes.feedback if each.seat in own],
        }
        page["undo"] = self._undo(table, guest, language)
        return self._new_lines(visit, table, telling, seats)

    def _undo(self, table: Table, guest: Guest, language: str) -> Json | None:
        names = [isolated(name) for name in seat_names(table, language)]
        if request := table.undo:
            is_asked, who = (
                guest.id in request.undecided,
                series(names[each - 1] for each in request.knowing),
            )
            sentences = [
                Message(
                    "host.undo.asked" if is_asked else "host.undo.waiting",
                    name=names[request.seat - 1],
                ),
                *[Message("host.undo.knowing", who=who)] * bool(request.knowing),
            ]
            may_answer = guest.id in table.guests
            return {
                "text": " ".join(worded(each, language) for each in sentences),
                "number": request.number if may_answer else None,
                "is_asked": is_asked,
            }
        if not table.last_undo:
            return None
        seat, was_allowed = table.last_undo
        told = Message(
            "host.undo.done" if was_allowed else "host.undo.refused", name=names[seat - 1]
        )
        return {"text": worded(told, language)}

    def _new_lines(
        self, visit: Visit, table: Table, telling: Telling, seats: tuple[int, ...]
    ) -> Json:
        """Return how the story differs from the one that was sent, and from which line on it is news."""
        story, key = telling.story, (table.id, seats, visit.language)
        is_same = visit.story_of == key
        if is_same and story == visit.story:
            return {}
        pairs = zip(story, visit.story if is_same else (), strict=False)
        kept = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        lines: Json = {"from": kept, "lines": story[kept:], "of": f"{table.id} {seats}"}
        if visit.at_screen:
            lines["news"] = kept if is_same else visit.lines_seen.get(visit.at_screen, 0)
            visit.lines_seen[visit.at_screen] = len(story)
        elif visit.guest and len(table.seats_of(visit.guest.id)) > 1:
            lines["news"] = len(story)  # whoever had the screen has seen it
        if is_same or visit.story_of is None:
            lines["steps"] = telling.steps(kept, self._moments[table.id])
        visit.story, visit.story_of = story, key
        return {"story": lines}
