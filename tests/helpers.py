import functools
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import typer.testing
from children import start
from grammar import random_variant
from typer.testing import CliRunner

import royals_rules as royals
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Question
from royals_rules.cli import app
from royals_rules.engine import machine
from royals_rules.engine.ops.hidden_picks import guess_hidden_picks
from royals_rules.engine.ops.several_turns import look_ahead
from royals_rules.engine.state import RECALLED
from royals_rules.game.driver import Driver
from royals_rules.language.variant import program_of, rules_of
from royals_rules.support import bundled, limits
from royals_rules.wording.narration import narrate
from royals_rules.wording.words import Words

ROOT = Path(__file__).parent.parent
BUNDLED = list(bundled.variants())
COMMAND = [sys.executable, "-m", "royals_rules"]

# Typer's runner would build all the commands anew for each line that it runs.
typer.testing._get_command = functools.cache(typer.testing._get_command)


def run(line, status=0, input=None):
    result = CliRunner().invoke(app, shlex.split(line), input=input, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def run_json(line, status=0):
    return json.loads(run(f"{line} --json", status).stdout)


def spawn(line, **environment):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return start(COMMAND + shlex.split(line), env=os.environ | environment, **pipes)


def write(text, name="mine.yaml"):
    path = Path(name)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def house_rule(text):
    return write(f"extends: classic\n{text}\n")


def classic(**changes):
    return {"extends": "classic", **changes}


def queen_does(*steps, **changes):
    return classic(characters={"queen": {"action": list(steps)}}, **changes)


@functools.cache
def generated_variant(seed):
    """A random variant, loaded once for all the tests that only read it."""
    return royals.load(random_variant(seed))


# Code, isolated names and the names of formats are Latin in every language.
_LATIN_BY_RIGHT = re.compile(
    "`[^`]*`|[\u2066\u2068].*?\u2069|YAML|JSON|UTF-8|XLSX|[CT]SV|PNG|JPEG|SVG|PDF|ARM"
)


def english_in(persian):
    """The Latin words of a Persian text that should have been translated."""
    return re.findall("[A-Za-z]{2,}", _LATIN_BY_RIGHT.sub("", persian))


def codes(source, **flags):
    return [problem.code for problem in royals.validate(source, **flags)]


def errors(source):
    return [problem.code for problem in royals.validate(source) if problem.severity == "error"]


def narration(variant, driver, eyes=0, language="en"):
    return [line.text for line in narrate(Words(rules_of(variant), language), driver, eyes)]


def random_game(variant, players=None, seed=0, **options):
    """Yields the driver at every question of a random game, and at its end."""
    driver = Driver(program_of(variant, players), seed, **options)
    driver.resume()
    while driver.decision:
        yield driver
        driver.roll()
    yield driver


def finished_game(variant, players=None, seed=0):
    *_, driver = random_game(variant, players, seed)
    return driver


def check_invariants(variant, players, seed):
    for driver in random_game(variant, players, seed):
        if driver.decision and driver.decision.question == "shuffle":
            continue
        program, state = driver.program, driver.state
        placed = [(card, zone) for zone in range(len(program.zones)) for card in driver.cards(zone)]
        first = len(program.zones)
        assert sorted(card for card, _ in placed) == list(range(first, first + len(program.cards)))
        for card, zone in placed:
            assert state.zone[card] == zone
            assert state.seen[card] & state.seen[zone] == state.seen[zone]
    assert driver.is_over
    assert abs(sum(driver.shares[: program.sides]) - 1) < 1e-9
    return driver


def _follow_new_faces(twin, seat):
    """Make the hidden picks fit their faces. A seat's own keep their order, which it knows."""
    state, places = twin.state, range(twin.state.playing.bit_count())

    def own_places():
        return [place for place in places if state.order[place] % limits.PLAYERS == seat - 1]

    own = [state.order[place] for place in own_places()]
    guess_hidden_picks(state, twin.tables, seat - 1)
    if len(own) > 1:
        for place, slot in zip(own_places(), own, strict=True):
            state.order[place] = slot
        look_ahead(state, twin.tables)


def scrambled(driver, seat, random):
    """The same game for `seat`, with everything changed that they do not know."""
    twin = driver.copy()
    state, mixes = twin.state, defaultdict(list)
    for zone in range(len(twin.program.zones)):
        for card in twin.cards(zone):
            if not state.seen[card] >> (seat - 1) & 1:
                mixes[state.mix[card]].append(card)
    for cards in mixes.values():
        for card, kind in zip(
            cards, random.sample([state.kind[card] for card in cards], len(cards)), strict=True
        ):
            state.kind[card] = kind
    for at in range(RECALLED):
        is_card = state.recalled_question[at] == Question.CARD
        if is_card and not state.recalled_extra[at] >> (seat - 1) & 1:
            state.recalled_answer[at] = random.randrange(len(twin.program.kinds))
    for other in set(range(10)) - {seat - 1}:
        state.streams[other] = random.getrandbits(60)
        if not driver.decision.sealed or other >= twin.program.players:
            continue
        state.bids[other] = random.randrange(4)
        if driver.decision.question == "pick":
            hand = twin.cards(twin.program.zone("hand") + other)
            for pick, card in enumerate(random.sample(hand, len(twin.picks_of(other + 1)))):
                state.picks[other + pick * limits.PLAYERS] = card
    for row in twin.program.counters.values():
        for other in set(range(row.size)) - {seat - 1} if row.is_secret else ():
            state.regs[row.first + other] = (
                random.randrange(4) + row.holds_kind * twin.program.first_character
            )
    if state.hidden:
        _follow_new_faces(twin, seat)
    # Scoring leaves the true scores, hidden cards and all, in the registers.
    machine.score_table(state, twin.tables)
    for register in (R.WINNERS, *range(R.SCORE, R.SCORE + twin.program.players)):
        state.regs[register] = random.randrange(1, 4)
    return twin
