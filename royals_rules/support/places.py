"""Where in a user's file something was written."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Source:
    """A file, or a flag, that rules were read from."""

    name: str
    lines: tuple[str, ...] = field(default=(), repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of one line. Lines and columns count characters, from 1."""

    source: Source
    line: int = 1
    column: int = 1
    width: int = 1

    @property
    def text(self) -> str:
        """The whole line that the place is on."""
        lines = self.source.lines
        return lines[self.line - 1] if self.line <= len(lines) else ""

    def __str__(self) -> str:
        if not self.source.lines:
            return self.source.name
        return f"{self.source.name}:{self.line}:{self.column}"
