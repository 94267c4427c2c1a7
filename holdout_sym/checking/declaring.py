"""The declarations that a user makes: on the command line, in a file of them, and in comments."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from holdout_sym.errors import InputError
from holdout_sym.language.declarations import Declaration
from holdout_sym.notes.markup.storage import read_text
from holdout_sym.notes.markup.text import Place
from holdout_sym.steps.in_force import Declared, checked, extended

OPTION = "--assume"
_LINES = re.compile(r"\s*(?P<first>\d{1,9})\s*(?:(?:[-–]|\.\.)\s*(?P<last>\d{1,9})?\s*)?")
_SCOPED = re.compile(
    r"(?:(?P<path>(?:[A-Za-z]:)?[^:\\$=<>]*?(?:\\[^:\\$=<>]+)*\.\w+):)?"
    r"(?P<lines>\s*\d+\s*(?:[-–]\s*\d+\s*)?):(?!=)(?P<text>.*)"
)


def line_range(text: str) -> range:
    """
    >>> line_range("40-120"), line_range("7")
    (range(40, 121), range(7, 8))
    """
    found = _LINES.fullmatch(text)
    if found:
        is_open = not found["last"] and not text.strip().isdigit()
        first, last = (
            int(found["first"]),
            10**9 if is_open else int(found["last"] or found["first"]),
        )
        if 1 <= first <= last:
            return range(first, last + 1)
    raise InputError(f"{text[:40]!r} is no range of lines; write it like 40-120")


class Scoped(NamedTuple):
    """Without a path, `lines` are those of each file that is named to be checked."""

    declared: Declaration
    path: str | None = None
    lines: range | None = None

    def names(self, path: str) -> bool:
        own = Path((self.path or "").replace("\\", "/")).parts
        return (
            Path(path).resolve().parts[-len(own) :] == own
            or Path(path).resolve() == Path(*own).resolve()
        )


def from_options(texts: Iterable[str]) -> list[Scoped]:
    return [Scoped(checked(text, OPTION)) for text in texts]


def from_file(path: str | os.PathLike[str]) -> list[Scoped]:
    """A statement a line. One that starts with # or % is a comment."""
    found = []
    path = os.fspath(path)
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        line, origin = line.strip(), f"{Path(path).name}:{number}"
        if not line or line[0] in "#%":
            continue
        if scoped := _SCOPED.fullmatch(line):
            try:
                lines = line_range(scoped["lines"])
            except InputError as error:
                raise InputError(f"{origin}: {error}") from None
            found.append(Scoped(checked(scoped["text"], origin), scoped["path"], lines))
        else:
            found.append(Scoped(checked(line, origin)))
    return found


class Declarations:
    """Those of one document. The reader says where each comment stands, and keeps its scope."""

    def __init__(self, path: str, outside: list[Scoped]) -> None:
        self.path = path
        self.outside = outside
        self.everywhere = tuple(each.declared for each in outside if each.lines is None)

    def commented(self, earlier: Declared, text: str, place: Place) -> Declared:
        try:
            new = checked(text, f"line {place.line}")
        except InputError as error:
            raise InputError(f"{place.path}:{place.line}: {error}") from None
        return extended(earlier, new)

    def at(self, comments: Declared, place: Place) -> Declared:
        scoped = [
            each.declared
            for each in self.outside
            if each.lines and place.line in each.lines
            if (each.names(place.path) if each.path else place.path == self.path)
        ]
        return (*self.everywhere, *scoped, *comments)
