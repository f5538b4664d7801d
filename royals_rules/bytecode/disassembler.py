"""Bytecode as text."""

from collections.abc import Iterator

from royals_rules.bytecode import registers
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Program, Site

_OPS = list(Op)
_FIXED = "ROUND LEAD ALIVE PROTECTED ACTED WAITING POINTS CHARACTER PRIORITY POSITION SCORE"


def disassemble(program: Program) -> Iterator[tuple[int, str, Site]]:
    """Yield each instruction's address, text and origin."""
    names = {getattr(registers, name): name.lower() for name in _FIXED.split()}
    names |= {row.first: id for id, row in program.counters.items()}

    def register(number: int) -> str:
        if number >= program.live_registers:
            return str(program.registers[number])
        return names.get(number, f"r{number}")

    def zone(first: int, seat: int) -> str:
        if first < program.live_registers:
            return register(first)
        named = program.zones[program.registers[first]]
        return named.id if named.owner == registers.NOBODY else f"{named.id}[{register(seat)}]"

    for address, site in program.sites.items():
        op = _OPS[program.code[address]]
        words = iter(program.code[address + 1 : address + op.width])
        shown = []
        for name, form in op.operands:
            word = next(words)
            if form == "zone":
                shown.append(f"{name}={zone(word, next(words))}")
            elif form in ("n", "to"):
                shown.append(f"{name}={'@' if form == 'to' else ''}{word}")
            elif name != "queue" or word:
                shown.append(f"{name}={register(word)}")
        yield address, " ".join([op.name, *shown]), site
