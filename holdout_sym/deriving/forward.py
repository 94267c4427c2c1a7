"""The values and bounds that the tactics reach from a quantity."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise

from holdout_sym.deriving.links import Link, links, titles
from holdout_sym.deriving.neatness import Neat
from holdout_sym.kernel.budget import Budget, OutOfBudgetError
from holdout_sym.kernel.theorem import Theorem, assume
from holdout_sym.library import facts
from holdout_sym.logic.printing import tex
from holdout_sym.logic.terms import MOMENTS, ONE, ORDERS, ZERO, Term, TermError, at_most, make
from holdout_sym.steps.problems import Hypothesis, Problem
from holdout_sym.tactics import forms, sampling
from holdout_sym.tactics.attempts import Attempts
from holdout_sym.tactics.citing import Citing, by_rule
from holdout_sym.tactics.knowledge import relevant

SEARCH = 45_000
FINISH = 20_000  # for one result
MAX_BOUNDS = 40
DEPTH = 6
SAMPLES = 300
# Each of these would push out a plainer bound. Bennett's is never above Bernstein's, which is the
# one that can be solved for n.
BARRED = frozenset(
    {"bennett", "mgf-by-variance", "mgf-by-chord", "mgf-by-second-moment"}
    | {"binomial-chernoff-above-sharp", "binomial-chernoff-below-sharp"}
)
# For one sum, of which ranges and moments alone are known, these only find Hoeffding's bound again.
_BY_GENERATING = frozenset({"sub-gaussian-tail", "sub-poisson-above", "sub-poisson-below"})
_OF_COUNTS = ("Bernoulli", "Binomial", "Poisson")
# Facts that take an event apart, and give no method its name.
_STRUCTURAL = (
    "two-tails",
    "strict-event",
    "point-event",
    "union",
    "selection",
    "bound-by",
    "complement",
    "split",
)


@dataclass(frozen=True)
class Found:
    """`theorem` says `quantity relation bound`. The last link ends in `bound`."""

    theorem: Theorem
    bound: Term
    method: str
    links: tuple[Link, ...]
    hypotheses: tuple[Hypothesis, ...]


class Forward:
    def __init__(self, problem: Problem, attempts: Attempts, work: int = SEARCH) -> None:
        self.quantity = problem.goal
        self.hypotheses = problem.hypotheses(problem.bearing)
        attempts.defined, attempts.barred = problem.defined(problem.bearing), BARRED
        known = [assume(each) for each in dict.fromkeys(each.statement for each in self.hypotheses)]
        self.prover = attempts.prover(known, self.quantity, Budget(work))
        self.normal = self.prover.normal(self.quantity)
        is_generated = any(each.statement.has("exp", "law") for each in self.hypotheses)
        sums = {each for each in self.normal.walk() if each.op == "sum"}
        if len(sums) == 1 and not is_generated:
            self.prover.session.barred |= _BY_GENERATING
        self.neat = Neat(
            self.prover,
            [each() for each in sorted(attempts.defined) if not each.arity and each.sort == "r"],
        )

    def results(self) -> list[Found]:
        is_closed = not _unknown(self.normal)
        is_moment = not self.normal.has("indicator", "sup", "inf_of", "exp", "abs")
        value = self._finished("=", self.normal) if is_closed or is_moment else None
        exact = [value] if value and value.bound != self.quantity else []
        if is_closed:
            return exact
        bounds = self._unbeaten(self._bounds())
        return [*exact, *filter(None, (self._finished("<=", each) for each in bounds))]

    def edges(self) -> list[str]:
        """That something is not 0, where the search found that this alone kept a fact from use."""
        self.prover.budget.left = FINISH
        found = []
        with suppress(OutOfBudgetError, TermError, RecursionError):
            for wish in list(self.prover.session.wishes):
                if wish.op != "<" or wish.random or wish.has(*MOMENTS) or forms.is_local(wish):
                    continue
                found += [
                    f"{tex(base)} > 0"
                    for base in forms.multiplicands(wish[1])
                    if self._may_vanish(base) and not self.prover.prove(make("<", ZERO, base))
                ]
        return list(dict.fromkeys(found))

    def _may_vanish(self, term: Term) -> bool:
        """Whether it is a sum that is not negative, or the rate of a law of counts."""
        if term.op == "sum":
            return self.prover.prove(at_most(ZERO, term)) is not None
        parts = (part for each in self.hypotheses for part in each.statement.walk())
        rates = (each[-1] for each in parts if each.op == "law" and each.data in _OF_COUNTS)
        return term.op == "sym" and term in rates

    def _bounds(self) -> list[Term]:
        found: dict[Term, None] = {}
        left = self.prover.budget.left
        for source in (self.prover.bounds(self.normal, True, DEPTH), self._by_splitting()):
            self.prover.budget.left = left
            with suppress(OutOfBudgetError, TermError, RecursionError):
                for bound in islice(source, MAX_BOUNDS):
                    found[bound] = None
        self.prover.budget.left = left
        usable = [each for each in found if self._is_usable(each)]
        closed = [each for each in usable if not _unknown(each)]
        # A bound in terms of moments that are not declared says what it would take to do better.
        is_wanted = self.prover.session.conditionings or not closed
        return usable if is_wanted and self.quantity.op == "P" else closed

    def _by_splitting(self) -> Iterator[Term]:
        """A deviation is one from the conditional mean, or one of the conditional mean."""
        if self.normal.op != "E":
            return
        for claim in islice(
            Citing(self.prover, facts()["split-deviation"], self.normal, 0).triggered(), 1
        ):
            self.prover.remember(claim)
            parts = self.prover.normal(claim.statement[1])
            if parts.op == "add":
                near, far = sorted(parts.args, key=lambda each: -each.size)
                for first in islice(
                    filter(self._is_usable, self.prover.bounds(near, True, DEPTH)), 1
                ):
                    middle = self.prover.normal(first + far)
                    self.prover.session.routes[parts, middle] = (ONE, far, near, first)
                    for last in filter(self._is_usable, self.prover.bounds(middle, True, 2)):
                        if self._joined(parts, middle, last):
                            yield last

    def _joined(self, *stops: Term) -> bool:
        for middle, end in pairwise(stops):
            if not by_rule(self.prover, "transitive", x=self.normal, y=middle, z=end):
                return False
            self.prover.session.routes.setdefault((self.normal, end), (middle,))
        return True

    def _is_usable(self, bound: Term) -> bool:
        if (
            bound.has("indicator", "sup", "inf_of", "abs", "argmin") and bound.has("E")
        ) or bound.has("at"):
            return False
        is_known = not bound.random or self.quantity.random
        is_moment = all(not part.has("exp") for part in bound.walk() if part.op == "E")
        return (
            is_known
            and is_moment
            and not (self.quantity.op == "P" and bound.op == "num" and bound.data >= 1)
        )

    def _methods(self, theorem: Theorem | None) -> list[str]:
        cited = (facts().get(each.name) for each in (theorem.citations if theorem else ()))
        own = [
            fact
            for fact in cited
            if fact and fact.topic == "tails" and not fact.name.startswith(_STRUCTURAL)
        ]
        own = [fact for fact in own if not fact.claim[0].has("exp")] or own
        return list(dict.fromkeys(fact.title for fact in own))

    def _unbeaten(self, bounds: list[Term]) -> list[Term]:
        """Floats decide which to leave out, since leaving one out claims nothing."""
        proofs = {
            each: self.prover.recalled(self.prover.normal(at_most(self.normal, each)))
            for each in bounds
        }
        # One tail by one method and the other by another is seldom what anyone wants.
        single = [each for each in bounds if len(self._methods(proofs[each])) <= 1 + _unknown(each)]
        bounds = single or bounds
        whole = make("and", *(at_most(each, ONE) for each in bounds))
        premises = [
            each.statement
            for each in relevant(self.prover, whole)
            if each.statement.op in (*ORDERS, "integer")
        ]
        variables = sampling.variables_of([whole, *premises])
        points = sampling.points(variables, tuple(premises), SAMPLES)
        values = {each: [self._value(each, point) for point in points] for each in bounds}

        def beats(one: Term, other: Term) -> bool:
            pairs = zip(values[one], values[other], strict=True)
            return (
                bool(points)
                and _unknown(one) <= _unknown(other)
                and all(a <= b + 1e-9 * abs(b) for a, b in pairs)
            )

        # Each method gives one bound: its first, unless a later one beats that, or heeds more of
        # what was declared.
        firsts: dict[tuple[str, ...], Term] = {}
        for bound in bounds:
            method = (*self._methods(proofs[bound]), *"?" * _unknown(bound))
            first = firsts.setdefault(method, bound)
            is_better = bound.symbols == first.symbols and beats(bound, first)
            if (is_better or bound.symbols > first.symbols) and not beats(first, bound):
                firsts[method] = bound
        kept: list[Term] = []
        for bound in sorted(firsts.values(), key=lambda each: sum(values[each])):
            is_idle = self.quantity.op == "P" and min(values[bound], default=0) >= 1
            kept += [] if is_idle or any(beats(each, bound) for each in kept) else [bound]
        return [each for each in bounds if each in kept]

    def _value(self, bound: Term, point: sampling.Point) -> float:
        limit = 1 if self.quantity.op == "P" else 1e300
        try:
            return min(sampling.value(bound, point), limit)
        except (ArithmeticError, ValueError, KeyError):
            return limit

    def _finished(self, sign: str, normal: Term) -> Found | None:
        self.prover.budget.left = FINISH
        with suppress(OutOfBudgetError, TermError, RecursionError):
            bound = self.neat(normal)
            theorem = self.prover.prove(make(sign, self.quantity, bound), 1)
            if theorem is None:
                return None
            start = "; ".join(titles(self.prover.normaliser.equation(self.quantity)))
            steps = links(self.prover, self.normal, normal) if sign == "<=" else []
            steps = [Link("=", self.normal, start or "linearity")] * (
                bool(start) or not steps
            ) + steps
            steps = [each._replace(term=self.neat(each.term)) for each in steps]
            used = tuple(each for each in self.hypotheses if each.statement in theorem.hypotheses)
            own = self.prover.prove(at_most(self.normal, normal))
            method = (
                " and ".join(self._methods(theorem) or titles(own)[:1])
                if sign == "<="
                else "exact value"
            )
            return Found(theorem, bound, method or "the hypotheses", tuple(steps), used)
        return None


def _unknown(term: Term) -> bool:
    """Whether it has a moment that is not declared."""
    return any(part.op in MOMENTS and not part.random for part in term.walk())
