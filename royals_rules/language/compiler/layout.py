"""Numbers the kinds, zones and cards of a variant, and sets out the opening table."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import Card, Kind, Zone
from royals_rules.language.rules import CardKind, Character, Rules
from royals_rules.support import limits


class Layout:
    """The kinds, zones and cards at one player count.

    A zone that each player has is a run of zones, one a seat; `zone_number` gives the first.
    """

    def __init__(self, rules: Rules, players: int) -> None:
        self.rules, self.players = rules, players
        self.everyone = (1 << players) - 1
        self.kinds = [self._kind(kind) for kind in rules.kinds.values()]
        self.kind_number = {kind.id: number for number, kind in enumerate(self.kinds)}
        self.stats = tuple(
            rules.fixed(kind.stats[stat], players) if stat in kind.stats else 0
            for stat in rules.stats
            for kind in rules.kinds.values()
        )
        self.zones: list[Zone] = []
        self.zone_number: dict[str, int] = {}
        for zone in rules.zones.values():
            self.zone_number[zone.id] = len(self.zones)
            for owner in range(players) if zone.per_player else [R.NOBODY]:
                viewers = self._viewers(zone.seen_by, owner)
                self.zones.append(Zone(zone.id, owner, viewers, zone.scores))
        self.cards = self._score_cards() + self._characters()

    def _viewers(self, seen_by: str, owner: int) -> int:
        """Return the seats that see a zone's cards, with one bit for each."""
        if seen_by == "owner":
            return 1 << max(owner, 0)
        return self.everyone if seen_by == "all" else 0

    def _kind(self, kind: CardKind) -> Kind:
        """Return a kind as the engine holds it. A number that varies in play is 0 here."""
        rules, players = self.rules, self.players
        priority = rules.fixed(kind.priority, players) if isinstance(kind, Character) else 0
        tags = sum(1 << rules.tags.index(tag) for tag in kind.tags)
        return Kind(kind.id, rules.fixed(kind.value, players), priority, tags)

    def _copies(self, kind: CardKind, zone: int, seen: int) -> list[Card]:
        """Return a kind's cards, lying in `zone` and known to the seats in `seen`."""
        return [Card(self.kind_number[kind.id], zone, seen)] * self.rules.fixed(
            kind.copies, self.players
        )

    def _score_cards(self) -> list[Card]:
        """Return every score card, in the zone where it starts."""
        kinds = self.rules.score_cards.values()
        return [
            card for kind in kinds for card in self._copies(kind, self.zone_number[kind.start], 0)
        ]

    def _characters(self) -> list[Card]:
        """Return every character card: a set in each hand, or all the sets in the reserve."""
        if self.rules.deal == "identical":
            homes = [
                (self.zone_number["hand"] + seat, self.everyone) for seat in range(self.players)
            ]
        else:
            homes = [(R.RESERVE, 0)] * min(self.rules.character_sets(self.players), limits.CARDS)
        kinds = self.rules.characters.values()
        return [card for home in homes for kind in kinds for card in self._copies(kind, *home)]
