"""Finds, in a program's code, who brings about the questions that are put to other players."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Program

_OPS = list(Op)


class Prompter(NamedTuple):
    """The registers that say why a question is asked."""

    actor: int  # holds the seat whose step asks, or is being reacted to
    threat: int = 0  # in a reaction: holds an address that tells which step that is


def _instructions(program: Program) -> Iterator[tuple[int, Op]]:
    return ((address, _OPS[program.code[address]]) for address in program.sites)


def _operand(program: Program, address: int, name: str) -> int:
    return program.code[address + _OPS[program.code[address]].offset(name)]


def _reactions(program: Program) -> dict[int, Prompter]:
    """Return where each routine of `targeted` triggers begins.

    Its call is the first after an AIM, and the instruction before that passes the actor.
    """
    starts, has_aimed = {}, False
    for (before, _), (address, op) in pairwise(_instructions(program)):
        if op is Op.CALL and has_aimed:
            starts[_operand(program, address, "target")] = Prompter(
                actor=_operand(program, before, "result"), threat=_operand(program, address, "link")
            )
        has_aimed = op is Op.AIM or (has_aimed and op is not Op.CALL)
    return starts


def _performers(program: Program) -> dict[int, int]:
    """Return where each character's action begins, with the register that is `me` there."""
    starts = {}
    for address, op in _instructions(program):
        if op is Op.ACT:
            table = _operand(program, address, "table")
            for index in range(len(program.characters)):
                start = _operand(program, table + index * Op.JUMP.width, "target")
                starts[start] = _operand(program, address, "performer")
    return starts


def prompters(program: Program) -> dict[int, Prompter]:
    """Return, by address, the prompter of each step that asks others and of each reaction."""
    reactions, performers = _reactions(program), _performers(program)
    found, reaction = {}, None
    me = [0]  # the register for each rule that the address lies in, the innermost last
    for address, op in _instructions(program):
        reaction = None if op is Op.RETURN else reactions.get(address, reaction)
        me[0] = performers.get(address, me[0])
        if op in (Op.NEXT_TURN, Op.FALL_DUE):
            me[0] = _operand(program, address, "me")
        elif op in (Op.ENTER, Op.ENTER_CARD):
            me.append(_operand(program, address, "me"))
        elif op in (Op.LEAVE, Op.LEAVE_CARD):
            me.pop()
        step = program.sites[address].step
        if step and (step.definition.seeks_consent or step.definition.polls):
            found[address] = Prompter(me[-1], reaction.threat if reaction else 0)
        elif reaction:
            found[address] = reaction
    return found
