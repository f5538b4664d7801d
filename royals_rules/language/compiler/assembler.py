"""Collects instructions with symbolic registers and labels, and links them into numbers."""

from __future__ import annotations

from dataclasses import dataclass, field

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Site

FIXED, CONSTANTS = "fixed", "constants"


@dataclass(frozen=True)
class Register:
    """Nothing recurses, so handlers that cannot be running together share a bank of registers."""

    bank: str
    index: int

    def __add__(self, offset: int) -> Register:
        return Register(self.bank, self.index + offset)


class Label:
    pass


ZoneAt = tuple[Register, Register]
Operand = Register | ZoneAt | Label | int


@dataclass(frozen=True)
class Instruction:
    op: Op
    operands: tuple[Operand, ...]
    site: Site


def fixed(number: int) -> Register:
    return Register(FIXED, number)


@dataclass
class Assembler:
    sections: list[list[Instruction | Label]] = field(default_factory=list)
    banks: dict[str, int] = field(default_factory=lambda: {FIXED: R.FIRST_FREE})
    constants: dict[int, int] = field(default_factory=dict)

    def constant(self, value: int) -> Register:
        return Register(CONSTANTS, self.constants.setdefault(int(value), len(self.constants)))

    def reserve(self, bank: str, size: int) -> Register:
        start = self.banks.get(bank, 0)
        self.banks[bank] = start + size
        return Register(bank, start)

    @property
    def live_registers(self) -> int:
        return sum(self.banks.values())

    def link(self, count_steps: bool) -> tuple[list[int], dict[int, Site], dict[Label, int]]:
        addresses: dict[Label, int] = {}
        placed: dict[int, Instruction] = {}
        address = 0
        for item in (item for section in self.sections for item in section):
            if isinstance(item, Label):
                addresses[item] = address
            elif count_steps or item.op is not Op.STEP:
                placed[address] = item
                address += item.op.width
        starts, start = {}, 0
        for bank, size in [*self.banks.items(), (CONSTANTS, 0)]:
            starts[bank] = start
            start += size

        def words(operand: Operand) -> list[int]:
            if isinstance(operand, Register):
                return [starts[operand.bank] + operand.index]
            if isinstance(operand, tuple):
                return words(operand[0]) + words(operand[1])
            return [addresses[operand] if isinstance(operand, Label) else int(operand)]

        code: list[int] = []
        for at, instruction in placed.items():
            code += [
                instruction.op.code,
                *(word for operand in instruction.operands for word in words(operand)),
            ]
            assert len(code) == at + instruction.op.width, instruction.op
        return code, {at: instruction.site for at, instruction in placed.items()}, addresses
