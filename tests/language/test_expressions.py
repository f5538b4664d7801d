"""The machine's arithmetic against Python's."""

from helpers import finished_game
from hypothesis import given
from hypothesis import strategies as st

import royals_rules as royals

LIMIT = 10**9
OPERATORS = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "//": lambda a, b: a // b if b else 0,
    "%": lambda a, b: a % b if b else 0,
    "<": lambda a, b: a < b,
    "<=": lambda a, b: a <= b,
    ">": lambda a, b: a > b,
    ">=": lambda a, b: a >= b,
    "==": lambda a, b: a == b,
    "!=": lambda a, b: a != b,
    "and": lambda a, b: bool(a and b),
    "or": lambda a, b: bool(a or b),
}


def combined(inner):
    return st.one_of(
        st.builds(
            lambda a, op, b: (
                f"({a[0]} {op} {b[0]})",
                max(-LIMIT, min(LIMIT, int(OPERATORS[op](a[1], b[1])))),
            ),
            inner,
            st.sampled_from(list(OPERATORS)),
            inner,
        ),
        st.builds(
            lambda a, f, b: (f"{f.__name__}({a[0]}, {b[0]})", f(a[1], b[1])),
            inner,
            st.sampled_from([min, max]),
            inner,
        ),
        st.builds(
            lambda a, c, b: (f"({a[0]} if {c[0]} else {b[0]})", a[1] if c[1] else b[1]),
            inner,
            inner,
            inner,
        ),
        inner.map(lambda a: (f"abs({a[0]})", abs(a[1]))),
        inner.map(lambda a: (f"(not {a[0]})", int(not a[1]))),
    )


LEAVES = st.sampled_from([-LIMIT, -7, -1, 0, 1, 2, 3, 40_000, LIMIT]).map(
    lambda n: (f"({n} * ONE)", n)
)


def scores(*texts):
    bonus = " ".join(
        f"({text}) if me.seat == {seat} else" for seat, text in enumerate(texts, start=1)
    )
    variant = {
        "players": len(texts),
        "rounds": 1,
        "characters": {"a": {"priority": 1}},
        "scoring": {"bonuses": {"x": f"{bonus} 0"}},
    }
    return finished_game(royals.load(variant)).scores


@given(st.recursive(LEAVES, combined, max_leaves=8))
def test_in_play_and_folded(expression):
    text, value = expression
    assert scores(text.replace("ONE", "round"), text.replace("ONE", "1")) == (value, value)


def test_precedence_is_pythons():
    texts = (
        "1 + 2 * 3 - round",
        "-7 // 2 * round",
        "not 0 == 2 and round",
        "1 < 3 < 2 + round",
        "0 or 5 if 0 else 2 if round else 3",
        "10 - 3 - round",
    )
    assert scores(*texts) == (6, -4, 1, 0, 2, 6)
