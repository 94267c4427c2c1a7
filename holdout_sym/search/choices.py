"""The seeded picks behind one model, and what its hints come to so far."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Any, Literal, TypeVar

from flint import fmpq

from holdout_sym.kernel.balls import NoValueError, fraction, value_of
from holdout_sym.kernel.model import Model
from holdout_sym.kernel.theorem import RuleError
from holdout_sym.logic.terms import (
    Term,
    number,
)
from holdout_sym.numeric.precision import working_precision
from holdout_sym.search.hints import Hint, Hints

T = TypeVar("T")
Plan = Literal["", "crowd", "memory"]
CROWD = 300
MEMORY = 4  # members of the class


def fractions(text: str) -> list[Fraction]:
    return [Fraction(each) for each in text.split()]


# Each list of values starts with what is easiest to follow.
NUMBERS = fractions(
    "1 2 1/2 0 -1 3 1/4 1/10 4 -2 3/4 10 9/10 1/100 3/2 -1/2 30 100 1/1000 -10 1000"
)


class Choices:
    """`variety` is how far down the lists of values it may reach, from 0 to 1.

    A model with a plan takes the plainest numbers. In a "crowd", many independent variables have
    one named law. In a "memory", each example is got right by exactly one member of a class.
    """

    def __init__(self, hints: Hints, seed: int, variety: float, plan: Plan = "") -> None:
        self.hints = hints
        self.plan = plan
        self.picks = Random(seed)
        self.variety = variety
        self.sources: dict[tuple[Term, Term | None], Term] = {}  # the coin of each use and case
        self.made: dict[object, Any] = {}
        self.pending: list[Term] = []  # the uses whose meaning is being chosen

    def pick(self, options: Sequence[T]) -> T:
        if self.plan:
            return options[0]
        reach = max(2, round(len(options) * self.variety))
        return self.picks.choice(
            options[: reach if self.picks.random() < 0.5 else max(2, reach // 3)]
        )

    def settled(self, key: object, options: Sequence[T]) -> T:
        """One pick for the whole model."""
        if key not in self.made:
            self.made[key] = self.pick(options)
        return self.made[key]

    def known(self, model: Model, hints: Sequence[Hint], use: Term, *relations: str) -> list[Term]:
        """The values of the hints' other sides, where they do not lean on what is being chosen."""
        found = []
        for hint in hints:
            other = hint.at(use) if hint.relation in relations else None
            if other and not any(
                (each.data in other.symbols and not each.args) or each in other.walk()
                for each in self.pending
            ):
                with suppress(RuleError):
                    found.append(model.value(other))
        return found

    def limits(self, model: Model, use: Term, *relations: str) -> list[Fraction]:
        values = self.known(model, self.hints.about[use.data], use, *relations)
        return [near(x) for each in values for x in model.coins.law(each) if not x.symbols]


def options_of(model: Model, statement: Term) -> list[Term]:
    """The values that `x in S` or `x = a or x = b` allows, if they are few."""
    if statement.op == "or":
        return [model.value(each[1]) for each in statement.args if each.op == "="]
    domain = model.value(statement[1])
    if domain.op != "range" or domain.symbols or domain.has("inf"):
        return []
    return [number(k) for k in range(int(near(domain[0])), int(near(domain[1])) + 1)][:50]


def near(term: Term) -> Fraction:
    """A constant's value, or a short decimal near it."""
    with working_precision(64):
        value = value_of(term)
        if isinstance(value, fmpq):
            return fraction(value)
        if not abs(value) < 10**30:
            raise NoValueError("a value is too large")
        return Fraction(f"{float(value):.4g}")
