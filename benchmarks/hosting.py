"""Plays scripted guests at one table of `royals host`, and then at fifty. It takes six minutes.

A move's delay runs from sending it to being told that it was taken. Each guest thinks for 2 to 6 seconds.
"""

import asyncio
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psutil
from websockets.asyncio.client import ClientConnection, connect

from royals_rules.game.record import Record

SEATS, MANY_TABLES, GAMES = 4, 50, 3


class Guest:
    """One phone."""

    def __init__(self, name: str, socket: ClientConnection) -> None:
        self.name, self._socket, self._chance = name, socket, random.Random(name)
        self.page: dict[str, Any] = {}
        self.answers = Counter[str]()
        self.delays: list[float] = []
        self._changed = asyncio.Event()
        self._listening = asyncio.ensure_future(self._listen())

    async def _listen(self) -> None:
        async for text in self._socket:
            self.page |= json.loads(text)
            self._changed.set()

    async def do(self, request: str, **arguments: Any) -> None:
        await self._socket.send(json.dumps({"do": request, **arguments}))

    async def until(self, holds: Any) -> None:
        while not holds(self.page):
            self._changed.clear()
            await asyncio.wait_for(self._changed.wait(), 120)

    async def play(self) -> None:
        """Answer each question until the game ends."""
        while True:
            await self.until(
                lambda page: page.get("result") or (page.get("turn") or {}).get("question")
            )
            if self.page.get("result"):
                return
            await asyncio.sleep(self._chance.uniform(2, 6))
            turn, sent = self.page["turn"], time.perf_counter()
            option = self._chance.choice(turn["question"]["options"])["option"]
            await self.do(
                "answer",
                table=self.page["table"]["id"],
                seat=turn["seat"],
                number=turn["number"],
                option=option,
            )
            await self.until(lambda page, asked=turn["number"]: page["turn"]["number"] != asked)
            self.delays.append(time.perf_counter() - sent)
            self.answers[option] += 1


async def play_at_a_table(link: str, name: str, games: int, after_a_game: Any) -> list[Guest]:
    """Seat four guests, and have them play some games."""
    parts, guests = urlsplit(link), []
    await asyncio.sleep(random.Random(name).uniform(0, 10))
    for seat in range(1, SEATS + 1):
        socket = await connect(
            f"ws://{parts.netloc}/socket", origin=f"http://{parts.netloc}", proxy=None
        )  # type: ignore[arg-type]
        guests.append(guest := Guest(f"{name}-{seat}", socket))
        await guest.do("hello", keys=[parts.fragment], language="fa" if seat % 2 else "en")
        await guest.do("join", name=guest.name)
        if seat == 1:
            await guest.do("open_table", players=SEATS, name="")
        else:
            await guest.do("visit", table=guests[0].page["table"]["id"])
            await guest.do("sit", seat=seat, name="")
        await guest.until(lambda page: (page.get("table") or {}).get("own"))
    for game in range(games):
        await guests[0].do("begin")
        await asyncio.gather(*(guest.play() for guest in guests))
        after_a_game(game)
        for guest in guests:
            await guest.do("play_again")
            await guest.until(lambda page: not page.get("result"))
    return guests


def lost_moves(folder: Path, guests: list[Guest]) -> int:
    """Return how many of the guests' answers are in no kept game."""
    kept = Counter[tuple[str | None, str]]()
    for record in map(Record.open, folder.glob("playtests/*.json")):
        assert record.table
        kept.update((record.table.names[seat - 1], option) for seat, option in record.moves if seat)
    given = Counter(
        {(guest.name, option): count for guest in guests for option, count in guest.answers.items()}
    )
    return (given - kept).total()


async def measure(tables: int, games: int) -> list[float]:
    """Print the figures of one host, and return the median and the 95th percentile of its delays."""
    command = [sys.executable, "-m", "royals_rules", "host", "classic", "--players", str(SEATS)]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as host,
    ):
        assert host.stdout
        link = [host.stdout.readline() for _ in range(4)][-1].strip()
        megabytes: dict[int, float] = {}

        def note_memory(game: int) -> None:
            megabytes[game] = psutil.Process(host.pid).memory_info().rss / 1e6

        try:
            seated = await asyncio.gather(
                *(play_at_a_table(link, f"t{n}", games, note_memory) for n in range(tables))
            )
        finally:
            host.kill()
        guests = [guest for table in seated for guest in table]
        delays = [delay for guest in guests for delay in guest.delays]
        figures = [statistics.median(delays), statistics.quantiles(delays, n=20)[-1]]
        print(
            f"{tables} tables: {len(delays)} moves, {lost_moves(Path(folder), guests)} lost; "
            f"delay {1000 * figures[0]:.1f} ms, and {1000 * figures[1]:.1f} ms at the 95th percentile; "
            f"MB after each game {[round(each) for each in megabytes.values()]}",
            flush=True,
        )
        return figures


if __name__ == "__main__":
    one, many = asyncio.run(measure(1, 2)), asyncio.run(measure(MANY_TABLES, GAMES))
    print(
        f"Ratio of the medians {many[0] / one[0]:.2f}, and of the 95th percentiles {many[1] / one[1]:.2f}"
    )
