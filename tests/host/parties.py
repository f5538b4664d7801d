"""A host with no socket, and guests who keep their pages as a browser would."""

import json
import time

import royals_rules as royals
from royals_rules.bots.lineup import line_up
from royals_rules.bots.seating import Seating
from royals_rules.game.playtest_folder import PlaytestFolder
from royals_rules.host.hosting import Host
from royals_rules.host.lobby import Lobby
from royals_rules.host.players import Trainer
from royals_rules.host.store import Store

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


class Untrained(Trainer):
    """Its bots need no training, and so give no hints."""

    def bots_for(self, program, task=None):
        return Seating(line_up("random", program), program, 0)


class Page:
    """What a browser would hold, with every frame that it was sent."""

    def __init__(self):
        self.parts, self.story, self.frames, self.is_closed = {}, [], [], False

    def take(self, frame):
        if frame is None:
            self.is_closed = True
            return
        self.frames.append(frame := json.loads(json.dumps(frame)))
        self.parts |= frame
        if story := frame.get("story"):
            self.story[story["from"] :] = story["lines"]

    def __getitem__(self, part):
        return self.parts.get(part)

    @property
    def question(self):
        return self["turn"] and self["turn"]["question"]

    @property
    def options(self):
        return [each["option"] for each in self.question["options"]]

    @property
    def move(self):
        """What names the state that is on the page."""
        return {
            "table": self["table"]["id"],
            "seat": self["turn"]["seat"],
            "number": self["turn"]["number"],
        }


class Guest(Page):
    def __init__(self, host, key, language="en"):
        super().__init__()
        self.host, self.visit = host, host.arrive(self.take)
        self.do("hello", keys=[key], language=language)

    def do(self, request, **arguments):
        """Make a request, and return why it was refused, if it was."""
        self.parts.pop("refused", None)
        self.host.hear(self.visit, json.dumps({"do": request, **arguments}))
        return self["refused"]

    def answer(self, option):
        assert not self.do("answer", **self.move, option=option)


class Party:
    """A host of some rules, whose files are in a folder."""

    def __init__(self, folder, variant, trainer=None):
        self.folder = folder
        self.variant = royals.load(variant) if isinstance(variant, str) else variant
        self.lobby = Lobby(
            self.variant, 0, Store(folder / ".host"), PlaytestFolder(folder), trainer or Untrained()
        )
        self.host = Host(self.lobby)

    def the_host(self):
        return Guest(self.host, self.lobby.guests.host_key)

    def guest(self, name, language="en"):
        guest = Guest(self.host, self.lobby.guests.invitation, language)
        assert not guest.do("join", name=name)
        return guest

    def seated(self, players, names):
        """Return guests who have taken the first seats of a new table."""
        first, *others = guests = [self.guest(name) for name in names]
        assert not first.do("open_table", players=players, name="")
        for seat, guest in enumerate(others, start=2):
            assert not guest.do("visit", table=first["table"]["id"])
            assert not guest.do("sit", seat=seat, name="")
        return guests

    def table_of(self, guest):
        return self.lobby.tables[guest["table"]["id"]]

    def wait_for_bots(self):
        self.host.tick()
        while any(each.has_begun and not each.session for each in self.lobby.tables.values()):
            time.sleep(0.002)
            self.host.tick()

    def begin(self, guest):
        assert not guest.do("begin")
        self.wait_for_bots()

    def playing(self, players, people):
        guests = self.seated(players, NAMES[:people])
        self.begin(guests[0])
        return guests

    def play_out(self, guests, choose):
        """Answer each guest's questions until the game ends. `choose` is given the guest."""
        while not guests[0]["result"]:
            for guest in guests:
                if guest.question:
                    guest.answer(choose(guest))
            self.host.tick()
