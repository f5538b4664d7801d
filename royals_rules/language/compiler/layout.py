"""Numbers the kinds, zones and cards of a variant, and sets out the opening table."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import Card, Kind, Zone
from royals_rules.language.rules import CardKind, Character, Rules
from royals_rules.support import limits


class Layout:
    def __init__(self, rules: Rules, players: int) -> None:
        self.rules, self.players = rules, players
        self.everyone = (1 << players) - 1
        self.kinds = [
            self._kind(kind) for kind in [*rules.score_cards.values(), *rules.characters.values()]
        ]
        self.kind_number = {kind.id: number for number, kind in enumerate(self.kinds)}
        self.zones: list[Zone] = []
        self.zone_number: dict[str, int] = {}
        for zone in rules.zones.values():
            self.zone_number[zone.id] = len(self.zones)
            for owner in range(players) if zone.per_player else [R.NOBODY]:
                viewers = {"all": self.everyone, "owner": 1 << max(owner, 0), "nobody": 0}[
                    zone.seen_by
                ]
                self.zones.append(Zone(zone.id, owner, viewers, zone.scores))
        self.cards = self._score_cards() + self._characters()

    def _kind(self, kind: CardKind) -> Kind:
        rules, players = self.rules, self.players
        priority = rules.fixed(kind.priority, players) if isinstance(kind, Character) else 0
        tags = sum(1 << rules.tags.index(tag) for tag in kind.tags)
        return Kind(kind.id, rules.fixed(kind.value, players), priority, tags)

    def _copies(self, kind: CardKind, zone: int, seen: int) -> list[Card]:
        return [Card(self.kind_number[kind.id], zone, seen)] * self.rules.fixed(
            kind.copies, self.players
        )

    def _score_cards(self) -> list[Card]:
        kinds = self.rules.score_cards.values()
        return [
            card for kind in kinds for card in self._copies(kind, self.zone_number[kind.start], 0)
        ]

    def _characters(self) -> list[Card]:
        if self.rules.deal == "identical":
            homes = [
                (self.zone_number["hand"] + seat, self.everyone) for seat in range(self.players)
            ]
        else:
            homes = [(R.RESERVE, 0)] * min(self.rules.character_sets(self.players), limits.CARDS)
        kinds = self.rules.characters.values()
        return [card for home in homes for kind in kinds for card in self._copies(kind, *home)]
