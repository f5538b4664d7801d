"""What a person is shown when asked, and how their answer is read."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from royals_rules.game.view import Decision, View, zone_key
from royals_rules.language.spelling import fold, whole_number
from royals_rules.present.terminal.screen import Screen
from royals_rules.support.catalogue import catalogue, languages
from royals_rules.wording.game_state import TableWords, names_a_card
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.steps import clause, sequence
from royals_rules.wording.words import Words, capitalised

COMMANDS = ("help", "hint", "undo", "quit")


def _loose(text: str) -> str:
    return "".join(filter(lambda mark: mark.isalnum() or mark in "-?؟", fold(text).casefold()))


def command_in(entry: str) -> str | None:
    for language in languages():
        for name in COMMANDS:
            if _loose(entry) in map(
                _loose, catalogue(language)[f"play.commands.{name}"].split("|")
            ):
                return name
    return None


class Asker:
    def __init__(self, t: TableWords) -> None:
        self.t, self.w = t, t.w
        self.r = RuleWords(t.w, t.program.players)

    def _facts(self, view: View, seat: int) -> Iterator[str]:
        t, w = self.t, self.w
        zones = [(z, view.zones[zone_key(z)]) for z in t.program.zones if z.owner == seat - 1]
        is_partial = any(None in faces for zone, faces in zones if zone.scores)
        yield w("play.known_score" if is_partial else "play.score", points=view.scores[seat - 1])
        if seat != view.seat and (seat - view.seat) % t.program.sides == 0:
            yield w("play.partner")
        if pick := view.picks[seat - 1]:
            yield w("play.playing", character=t.card(pick))
        flags = (("protected", view.protected), ("eliminated", view.eliminated))
        yield from (w(f"play.{key}") for key, flag in flags if flag[seat - 1])
        yield from [w("play.lead")] * (view.lead == seat and (w.rules.rotates or seat != 1))
        for id, counter in w.rules.counters.items():
            if counter.per_player:
                yield w("play.counter", name=w.counter(id), number=view.counters[id][seat - 1])

    def _holding(self, id: str, faces: tuple[str | None, ...]) -> str:
        w = self.w
        name = (
            w(f"play.zones.{id}")
            if f"play.zones.{id}" in w.templates
            else w.name_of(w.rules.zones[id])
        )
        names = []
        for face, run in groupby(faces):
            count = len(list(run))
            if face is None:
                names.append(w("tell.hidden", count=count))
            else:
                names += [
                    w.name(face) if face in w.rules.characters else self.t.card(face, valued=True)
                ] * count
        return w("play.holding", zone=capitalised(name), cards=w("list.comma").join(names))

    def show_table(self, screen: Screen, view: View) -> None:
        t, w = self.t, self.w
        screen.heading(
            w("play.heading", round=view.round, rounds=t.program.rounds, who=t.seat(view.seat))
        )
        for seat in [*range(1, t.program.players + 1), 0]:
            if seat:
                who = w("play.you" if seat == view.seat else "play.other", who=t.seat(seat))
                facts = w("list.comma").join(self._facts(view, seat))
                screen.paragraph(
                    capitalised(f"{who} {facts}"), "cyan" if seat == view.seat else "", "  "
                )
            for zone in t.program.zones:
                faces = view.zones[zone_key(zone)]
                if zone.owner == seat - 1 and faces and zone.id not in ("played", "used"):
                    screen.paragraph(
                        self._holding(zone.id, faces),
                        "bold" if zone.id == "market" else "",
                        "      " if seat else "  ",
                    )
        for id, counter in w.rules.counters.items():
            if not counter.per_player:
                screen.paragraph(
                    capitalised(w("play.counter", name=w.counter(id), number=view.counters[id][0])),
                    bullet="  ",
                )

    def _detail(self, decision: Decision, option: str) -> str:
        assert decision._site
        if decision.question == "label":
            return self.w.sentence(sequence(self.r.p, decision._site.step.args["options"][option]))
        if names_a_card(decision.question, option):
            return self.r.card_summary(
                self.w.rules.characters.get(option) or self.w.rules.score_cards[option]
            )
        return ""

    def show_question(self, screen: Screen, decision: Decision) -> None:
        w, site, options = self.w, decision._site, decision.options
        assert site
        screen.line()
        if site.step and decision.question != "label":
            doing = clause(self.r.p, site.step)
            # Only its name tells another player what the answer is for.
            if site.step.args.get("by"):
                doing = w(
                    "steps.called",
                    clause=doing,
                    names=w("names.quoted", name=w.word(site.step.args["name"])),
                )
            screen.paragraph(w.sentence(w("play.step", clause=doing)), "dim")
        zone = next(
            (self.t.zone(z) for z in self.t.program.zones if zone_key(z) == decision.zone), ""
        )
        key = f"play.ask.{decision.question}"
        key = f"{key}_{site.part}" if f"{key}_{site.part}" in w.templates else key
        if decision.question == "number":
            screen.paragraph(w(key, low=int(options[0]), high=int(options[-1])), "bold")
            return
        screen.paragraph(w(key, zone=zone), "bold")
        for number, option in enumerate(options, start=1):
            name, detail = (
                self.t.option_title(decision.question, option),
                self._detail(decision, option),
            )
            screen.paragraph(
                f"{name}: {detail}" if detail else name, bullet=f"  {w.number(number)}. "
            )

    def read(self, decision: Decision, entry: str) -> str | None:
        """The option meant by its number, or by its name in any language or the start of one."""
        options, typed = decision.options, _loose(entry)
        if (number := whole_number(entry)) is not None:
            if decision.question == "number":
                return str(number) if str(number) in options else None
            return options[number - 1] if 1 <= number <= len(options) else None
        if not typed or decision.question == "number":
            return None
        tables = [
            TableWords(Words(self.w.rules, language), self.t.program) for language in languages()
        ]
        names = {
            option: {_loose(option)}
            | {
                _loose(name)
                for t in tables
                for name in (
                    t.option_title(decision.question, option),
                    t.option(decision.question, option),
                )
            }
            for option in options
        }
        exact = [option for option, own in names.items() if typed in own]
        begun = [
            option for option, own in names.items() if any(name.startswith(typed) for name in own)
        ]
        found = exact or ([] if any(name.startswith(typed) for name in COMMANDS) else begun)
        return found[0] if len(found) == 1 else None
