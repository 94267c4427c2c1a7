"""A verdict, with the words that go with it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from holdout_sym.kernel.balls import Value
from holdout_sym.kernel.theorem import Theorem
from holdout_sym.kernel.witness import Refutation
from holdout_sym.language.declarations import Declaration

Status = Literal["proved", "refuted", "undecided", "unread", "given"]

_BY_GROUND: dict[type, Status] = {Theorem: "proved", Refutation: "refuted"}
_BEST_FIRST = ("proved", "undecided", "unread", "refuted")


@dataclass(frozen=True)
class Finding:
    """It is `proved` or `refuted` only by holding a theorem or a refutation of the kernel."""

    ground: Theorem | Refutation | Literal["undecided", "unread", "given"]
    reason: str
    notes: tuple[str, ...] = ()
    read_as: str = ""
    assumptions: tuple[str, ...] = ()
    rests_on: frozenset[Declaration] = frozenset()  # those behind them, and behind their lemmas
    counterexample: dict[str, str] | None = None
    sides: tuple[Value, Value] | None = None  # at the counterexample
    needs: tuple[str, ...] = ()
    repair: str | None = None
    proof: tuple[str, ...] = ()
    is_contingent: bool = False  # whether it has a counterexample that does not count

    @property
    def status(self) -> Status:
        if isinstance(self.ground, str):
            return self.ground if self.ground in ("unread", "given") else "undecided"
        return _BY_GROUND.get(type(self.ground), "undecided")

    def noting(self, *notes: str) -> "Finding":
        return replace(self, notes=(*self.notes, *filter(None, notes)))

    def doubted(self, reason: str) -> "Finding":
        """Undecided after all. How it was read, and what it needs, still stand."""
        read = self.read_as, self.assumptions, self.rests_on
        return Finding("undecided", reason, (), *read, needs=self.needs, is_contingent=True)


def undecided(reason: str, *notes: str) -> Finding:
    return Finding("undecided", reason, notes)


def worst(findings: Iterable[Finding]) -> Finding:
    """The finding on a conjunction, given those on its parts."""
    return max(findings, key=lambda finding: _BEST_FIRST.index(finding.status))
