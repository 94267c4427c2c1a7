"""The result of checking notes. Public fields are the keys of the JSON output."""

from dataclasses import dataclass, field

import sympy

from holdout_sym.checking.findings import Status
from holdout_sym.claims.tree import UnreadError
from holdout_sym.display import Displayed
from holdout_sym.errors import InputError
from holdout_sym.language.declarations import declaration
from holdout_sym.logic.symbolic import to_sympy
from holdout_sym.logic.terms import TermError
from holdout_sym.notes.markup.documents import Document
from holdout_sym.steps.problems import Problem


@dataclass(frozen=True)
class Excerpt:
    """The line of a step, and the columns to underline, counting from 1."""

    row: str
    first: int
    last: int
    offset: int  # of the relation, in its document


@dataclass(frozen=True)
class Step(Displayed):
    """One relation. `counterexample` maps each symbol, "left", "right" and "model" to text.

    `needs` are declarations under which it would be proved, `repair` is a proved relation one edit
    away, and `proof` has the facts that proved it.
    """

    line: int
    column: int
    source: str
    read_as: str
    verdict: Status
    reason: str
    assumptions: tuple[str, ...]
    counterexample: dict[str, str] | None
    notes: tuple[str, ...]
    needs: tuple[str, ...]
    repair: str | None
    proof: tuple[str, ...]
    _excerpt: Excerpt = field(repr=False, compare=False)

    def to_sympy(self) -> sympy.Basic:
        """The relation as read. A quantity that sympy has no form for becomes a symbol."""
        try:
            return to_sympy(Problem(declaration(self.read_as, "the step").subjects[0], ()).goal)
        except (InputError, UnreadError, TermError):
            raise InputError(f"the step on line {self.line} has no form in sympy") from None


@dataclass(frozen=True)
class Omission:
    """Something that was passed over without being asked."""

    line: int
    message: str


@dataclass(frozen=True)
class Explanation:
    """What was read from one sentence, and its words that may have said more."""

    line: int
    sentence: str
    declarations: tuple[str, ...]
    gaps: tuple[str, ...]


@dataclass(frozen=True)
class CheckedFile:
    path: str
    steps: tuple[Step, ...]
    warnings: tuple[Omission, ...]
    _document: Document | None = field(repr=False, compare=False)  # None for an included file
    sentences: tuple[Explanation, ...] = ()  # only if asked to explain


@dataclass(frozen=True)
class Check(Displayed):
    files: tuple[CheckedFile, ...]

    def count(self, verdict: Status) -> int:
        """How many steps have this verdict."""
        return sum(step.verdict == verdict for file in self.files for step in file.steps)
