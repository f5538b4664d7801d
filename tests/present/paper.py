"""Reads where the letters and lines of a PDF are, in millimetres from the top left."""

import re
from itertools import groupby
from typing import NamedTuple

import numpy as np
from pypdf import PdfReader

MM = 25.4 / 72


class Run(NamedTuple):
    text: str  # from left to right, as it is seen
    x: float
    y: float
    points: float
    font: str


def _letters(font):
    table = font["/ToUnicode"].get_data().decode().partition("endcodespacerange")[2]
    pairs = re.findall(r"<(\w{4})> <(\w+)>", table)
    return {bytes.fromhex(code): bytes.fromhex(text).decode("utf-16-be") for code, text in pairs}


def _matrix(operands):
    return np.column_stack([np.array(operands, float).reshape(3, 2), [0, 0, 1]])


def _operations(page):
    """Yields each operation, with a function that says where a point of it is on the page."""
    stack, height = [np.eye(3)], float(page.mediabox.height)

    def placed(x, y):
        x, y, _ = np.array([x, y, 1], float) @ stack[-1]
        return x * MM, (height - y) * MM

    for operands, operator in page.get_contents().operations:
        if operator == b"q":
            stack.append(stack[-1])
        elif operator == b"Q":
            stack.pop()
        elif operator == b"cm":
            stack[-1] = _matrix(operands) @ stack[-1]
        yield operator, operands, placed


def runs(page):
    fonts, found = page["/Resources"]["/Font"], []
    letters = {name: _letters(fonts[name]) for name in fonts}
    for operator, operands, placed in _operations(page):
        if operator == b"Tf":
            name, points = operands
        elif operator == b"Tm":
            at = placed(*operands[4:])
        elif operator in (b"TJ", b"Tj"):
            parts = operands[0] if operator == b"TJ" else operands
            codes = b"".join(getattr(part, "original_bytes", b"") for part in parts)
            text = "".join(letters[name].get(code, "") for code in re.findall(b"(?s)..", codes))
            found.append(Run(text, *at, float(points), fonts[name]["/BaseFont"]))
    return found


def strokes(page):
    """Returns the two ends of each straight line."""
    found = []
    for operator, operands, placed in _operations(page):
        if operator == b"m":
            points = [placed(*operands)]
        elif operator in (b"l", b"c"):
            points.append(placed(*operands[-2:]))
        elif operator == b"S" and len(points) == 2:
            found.append(points)
    return found


def seen_lines(path):
    """Returns each line of each page as it is seen, from left to right."""
    lines = []
    for page in PdfReader(path).pages:
        ordered = sorted(runs(page), key=lambda run: (round(run.y, 1), run.x))
        for _, line in groupby(ordered, key=lambda run: round(run.y, 1)):
            lines.append(re.sub("[\u2066-\u2069]", "", "".join(run.text for run in line)))
    return lines


def type_sizes(path):
    contents = b"".join(page.get_contents().get_data() for page in PdfReader(path).pages)
    return {float(size) for size in re.findall(rb"([\d.]+) Tf", contents)}
