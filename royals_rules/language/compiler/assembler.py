"""Collects instructions with symbolic registers and labels, and links them into numbers."""

from __future__ import annotations

from dataclasses import dataclass, field

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Prompter, Site

FIXED = "fixed"  # the bank of the registers that the engine knows by number, and of the counters
CONSTANTS = "constants"  # the bank of the numbers that never change; it comes last


@dataclass(frozen=True)
class Register:
    """A place for one number, as a position in a bank. It gets its real number on linking.

    A bank is a run of registers that belongs to a routine. Nothing recurses, so there is no stack,
    and routines that cannot be running together share a bank. Adding to a register gives a later
    one, which is how a row with one register for each seat is reached.
    """

    bank: str
    index: int

    def __add__(self, offset: int) -> Register:
        return Register(self.bank, self.index + offset)


class Label:
    """A place in the code that can be jumped to before its address is known."""


# A zone, as two registers that add up to its number: the first zone with that id, and the seat.
ZoneAt = tuple[Register, Register]
Operand = Register | ZoneAt | Label | int


@dataclass(frozen=True)
class Instruction:
    """An opcode with its operands, and the place in the rules that it comes from."""

    op: Op
    operands: tuple[Operand, ...]
    site: Site
    prompter: tuple[Register, ...] = ()  # as a `Prompter`


def fixed(number: int) -> Register:
    """Return one of the registers that `bytecode/registers.py` numbers."""
    return Register(FIXED, number)


@dataclass(frozen=True)
class Linked:
    """The finished code, in which every register and label has become a number."""

    code: list[int]
    sites: dict[int, Site]  # by the address of each instruction
    addresses: dict[Label, int]
    prompters: dict[int, Prompter]


@dataclass
class Assembler:
    """The code, the registers and the constants of one program, while it is being written."""

    sections: list[list[Instruction | Label]] = field(default_factory=list)  # one a routine
    banks: dict[str, int] = field(default_factory=lambda: {FIXED: R.FIRST_FREE})  # their sizes
    constants: dict[int, int] = field(default_factory=dict)  # each number, with its index

    def constant(self, value: int) -> Register:
        """Return the register that always holds this number."""
        return Register(CONSTANTS, self.constants.setdefault(int(value), len(self.constants)))

    def reserve(self, bank: str, size: int) -> Register:
        """Add `size` registers to a bank, and return the first."""
        start = self.banks.get(bank, 0)
        self.banks[bank] = start + size
        return Register(bank, start)

    @property
    def live_registers(self) -> int:
        """How many registers can change during a game."""
        return sum(self.banks.values())

    def link(self, count_steps: bool, first_address: int = 0) -> Linked:
        """Turn it all into numbers. Without `count_steps`, the STEP instructions are left out."""
        addresses: dict[Label, int] = {}
        placed: dict[int, Instruction] = {}
        address = first_address
        for item in (item for section in self.sections for item in section):
            if isinstance(item, Label):
                addresses[item] = address
            elif count_steps or item.op is not Op.STEP:
                placed[address] = item
                address += item.op.width
        bank_starts, start = {}, 0
        for bank, size in [*self.banks.items(), (CONSTANTS, 0)]:
            bank_starts[bank] = start
            start += size

        def encoded(operand: Operand) -> list[int]:
            if isinstance(operand, Register):
                return [bank_starts[operand.bank] + operand.index]
            if isinstance(operand, tuple):
                return encoded(operand[0]) + encoded(operand[1])
            return [addresses[operand] if isinstance(operand, Label) else int(operand)]

        code: list[int] = []
        for at, instruction in placed.items():
            code += [
                instruction.op.code,
                *(word for operand in instruction.operands for word in encoded(operand)),
            ]
            assert first_address + len(code) == at + instruction.op.width, instruction.op
        sites = {at: instruction.site for at, instruction in placed.items()}
        prompters = {
            at: Prompter(*(encoded(register)[0] for register in instruction.prompter))
            for at, instruction in placed.items()
            if instruction.prompter
        }
        return Linked(code, sites, addresses, prompters)
