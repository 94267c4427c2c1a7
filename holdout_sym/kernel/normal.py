"""The oracle that puts a term in normal form, and so proves the two equal.

Beyond `algebra` it knows that P, Var and Cov are expectations, that sums and expectations are
linear, and how to push a negation inward. A statement's normal form is made of `0 <= p`, `0 < p`,
`0 = p` and `0 != p`. A subclass supplies side conditions and rewritings, each as a theorem.
"""

from abc import abstractmethod
from collections.abc import Callable
from fractions import Fraction
from typing import final

from holdout_sym.kernel import polynomials as poly
from holdout_sym.kernel.algebra import Algebra
from holdout_sym.kernel.balls import OPERATIONS, exact_value
from holdout_sym.kernel.budget import Budget
from holdout_sym.kernel.calculus import NotSmoothError, slope
from holdout_sym.kernel.polynomials import Monomial, Polynomial, atom, constant, term_of
from holdout_sym.kernel.theorem import Theorem, _closed, _derived, is_infinite, require
from holdout_sym.logic.binding import abstract, apply, is_known
from holdout_sym.logic.terms import (
    COMPARISONS,
    FALSE,
    INFINITY,
    PROPOSITION,
    REAL,
    REALS,
    TRUE,
    ZERO,
    Term,
    at_most,
    by_expectations,
    conjunction,
    make,
    number,
)

MAX_WRITTEN_OUT = 3  # terms of a sum between two numerals

_DUAL = {"and": "or", "or": "and", "forall": "exists", "exists": "forall"}
_DUAL |= {"true": "false", "false": "true", "=": "!=", "!=": "=", "<": "<=", "<=": "<"}


class Guide:
    """Where a normaliser gets its theorems. It is not trusted."""

    normaliser: "Normaliser"

    @property
    @abstractmethod
    def budget(self) -> Budget: ...

    @abstractmethod
    def side_condition(self, condition: Term) -> Theorem | None: ...

    @abstractmethod
    def rewriting(self, term: Term) -> Theorem | None:
        """`term = ...` or `term iff ...`, for a term whose parts are normal."""

    @abstractmethod
    def enter(self, domain: Term, hint: str) -> tuple[Term, "Guide"]:
        """A new variable, and a guide that may assume it to be in the domain."""

    @abstractmethod
    def home(self, term: Term) -> "Guide":
        """A guide that serves as well for this term, and may have met it."""

    @abstractmethod
    def for_all_outcomes(self) -> "Guide":
        """A guide that assumes nothing random."""


@final
class Normaliser(Algebra):
    def __init__(self, guide: Guide) -> None:
        self._guide = guide
        self._known: dict[Term, Theorem] = {}
        self._used: list[Theorem] = []

    def spend(self, units: int) -> None:
        self._guide.budget.spend(units)

    def equation(self, term: Term) -> Theorem:
        """`term = normal form` or `term iff normal form`."""
        if term not in self._known:
            home = self._guide.home(term).normaliser
            require(type(home) is Normaliser, "no normaliser")
            if home is not self:
                return home.equation(term)
            self.spend(2)
            self._known[term] = self._proving(term, lambda: self._computed(term))
        return self._known[term]

    def forget(self) -> None:
        self._known.clear()

    def _proving(self, term: Term, compute: Callable[[], Term]) -> Theorem:
        outer, self._used = self._used, []
        try:
            normal = compute()
            return _derived(make("=" if term.sort == REAL else "iff", term, normal), self._used)
        finally:
            self._used = outer

    def holds(self, condition: Term) -> bool:
        theorem = self._guide.side_condition(condition)
        if theorem is None or theorem.statement != condition:
            return False
        self._used.append(theorem)
        return True

    def _normal(self, term: Term) -> Term:
        if term.op == "num":
            return term
        if term.sort not in (REAL, PROPOSITION):
            return self._under(REALS, term) if term.op == "lam" else term.map(self._normal)
        return self._from(self._guide, term)

    def _from(self, guide: Guide, term: Term) -> Term:
        theorem = _equation(guide, term)
        self._used.append(theorem)
        return theorem.statement[1]

    def _poly(self, term: Term) -> Polynomial:
        return poly.polynomial_of(self._normal(term))

    def _computed(self, term: Term) -> Term:
        if is_infinite(term):
            return term
        return term_of(self._value(term)) if term.sort == REAL else self._statement(term)

    def _rewritten(self, term: Term) -> Term:
        theorem = self._guide.rewriting(term)
        if theorem is None:
            return term
        require(theorem.statement.op in ("=", "iff") and theorem.statement[0] == term, "no match")
        self._used.append(theorem)
        return self._normal(theorem.statement[1])

    def _atom(self, term: Term) -> Polynomial:
        return poly.polynomial_of(self._rewritten(term))

    def _under(self, domain: Term, function: Term) -> Term:
        """A function in a form that is normal on the domain."""
        variable, body = self._opened(domain, function)
        return abstract(variable, body, function.hint)

    def _opened(self, domain: Term, function: Term) -> tuple[Term, Term]:
        variable, inner = self._guide.enter(domain, function.hint)
        require(variable.data not in function.symbols | domain.symbols, "the variable is not new")
        theorem = _equation(inner, apply(function, variable))
        self._used.append(_closed(TRUE, variable, domain, [theorem]))
        return variable, theorem.statement[1]

    def _at_all_outcomes(self, term: Term) -> Term:
        if term.op == "given":
            members = {part for each in term.args for part in _parts(self._at_all_outcomes(each))}
            return make("given", *sorted(members, key=lambda each: each.order))
        normal = self._from(self._guide.for_all_outcomes(), term)
        require(not any(each.random for each in self._used[-1].hypotheses), "a random hypothesis")
        return normal

    # Numbers

    def _value(self, term: Term) -> Polynomial:
        match term.op:
            case "num":
                return constant(term.data)
            case "add":
                return poly.added(map(self._poly, term.args))
            case "mul":
                return self.times(constant(1), *map(self._poly, term.args))
            case "neg":
                return poly.scaled(self._poly(term[0]), -1)
            case "div":
                return self.times(self._poly(term[0]), self._poly(term[1] ** number(-1)))
            case "pow":
                return self.power(*map(self._poly, term.args))
            case "exp":
                return self.exp(self._poly(term[0]))
            case "ln":
                return self.ln(self._poly(term[0]))
            case "abs":
                return self.magnitude(self._poly(term[0]))
            case "ceil":
                return self._poly(-make("floor", -term[0]))
            case "indicator":
                return self._indicator(self._normal(term[0]))
            case "P" | "Var" | "Cov":
                return self._poly(by_expectations(term))
            case "E":
                return self._expectation(term)
            case "sum" | "prod" | "sup" | "inf_of" | "argmin" | "argmax" | "members" | "each":
                return self._over(term.op, self._normal(term[0]), term[1])
            case "integral":
                return self._integral(self._normal(term[0]), self._normal(term[1]), term[2])
            case "derivative" if found := self._slope(term):
                if all(map(self.holds, found[1])):
                    return self._poly(found[0])
            case "at":
                value = self._normal(term[1])
                frozen = make("at", term[0], value)
                return self._atom(frozen) if value.random else self._poly(apply(term[0], value))
        if term.op in OPERATIONS or term.op == "sym":
            term = term.map(lambda arg: term_of(self.reduced(self._poly(arg))))
            if term.op in OPERATIONS and (value := exact_value(term)) is not None:
                return constant(value)
        return self._atom(term.map(self._normal))

    def _indicator(self, event: Term) -> Polynomial:
        if event.op in ("true", "false"):
            return constant(event == TRUE)
        if event.op == "and":
            return self.times(*map(self._indicator, event.args))
        if event.op in ("not", "!="):
            return poly.subtracted(constant(1), self._indicator(self._negation(event)))
        return self._atom(make("indicator", event))

    def _slope(self, term: Term) -> tuple[Term, list[Term]] | None:
        """The derivative at a point, and the conditions under which it exists."""
        x, body = self._opened(REALS, term[0])
        guards: list[Term] = []
        try:
            parts = [slope(body, x, guards), *guards]
        except NotSmoothError:
            return None
        found = [apply(abstract(x, part), term[1]) for part in parts]
        return found[0], found[1:]

    def _expectation(self, term: Term) -> Polynomial:
        given = self._at_all_outcomes(term[1])
        body = poly.polynomial_of(self._at_all_outcomes(term[0]))
        return poly.added(poly.scaled(self._mean(m, given), c) for m, c in body.items())

    def _mean(self, monomial: Monomial, given: Term) -> Polynomial:
        outside, inside = self._separated(monomial, lambda part: is_known(part, given.args))
        if not inside:
            return outside
        for position, (base, exponent) in enumerate(inside):
            is_sum = base.op == "sum" and exponent in (1, 2, 3, 4) and not base[0].random
            if is_sum and self.holds(make("finite", base[0])):
                others = [*inside[:position], *inside[position + 1 :], (base, exponent - 1)]
                mean = make("E", base[1][0] * term_of({tuple(others): Fraction(1)}), given)
                total = make("sum", base[0], Term("lam", (mean,), hint=base[1].hint))
                return self.times(outside, self._poly(total))
        operand = term_of({poly.ordered(inside): Fraction(1)})
        return self.times(outside, self._atom(make("E", operand, given)))

    def _separated(
        self, monomial: Monomial, is_constant: Callable[[Term], bool]
    ) -> tuple[Polynomial, list[tuple[Term, poly.Exponent]]]:
        """Its constant factor, and the powers that vary. An exponential is split in two."""
        fixed, varying = poly.parted(monomial, is_constant)
        outside, inside = {fixed: Fraction(1)}, []
        for base, exponent in varying:
            if base.op == "exp":
                growth = poly.polynomial_of(base[0])
                still = {m: c for m, c in growth.items() if is_constant(term_of({m: c}))}
                outside = self.times(outside, self.exp(poly.scaled(still, exponent)))
                base = make("exp", term_of(poly.subtracted(growth, still)))
            inside.append((base, exponent))
        return outside, inside

    def _over(self, op: str, domain: Term, function: Term) -> Polynomial:
        if op in ("sum", "prod") and (listed := _written_out(domain)) is not None:
            terms = (apply(function, index) for index in listed)
            return self._poly(make("add" if op == "sum" else "mul", *terms))
        index, body = self._opened(domain, function)

        def bound(part: Polynomial) -> Term:
            return make(op, domain, abstract(index, term_of(part), function.hint))

        p = poly.polynomial_of(body)
        if op not in ("sum", "prod") or not self.holds(make("finite", domain)):
            if op == "sum":
                return self._linear(p, index, bound, whole=True)
            return self._atom(bound(p))
        size = make("size", domain)
        if op == "sum":
            return self._linear(p, index, lambda part: size if () in part else bound(part))
        if len(p) != 1:
            return self._atom(bound(p)) if index.data in body.symbols else self._poly(body**size)
        # A product of products, and of exponentials.
        ((monomial, coefficient),) = p.items()
        varying, fixed = poly.parted(monomial, lambda base: index.data in base.symbols)
        growing, others = poly.parted(varying, lambda base: base.op == "exp")
        factors = [self._poly(term_of({fixed: coefficient}) ** size)]
        for base, exponent in growing:
            total = make("sum", domain, abstract(index, base[0]))
            factors.append(self.raised(self._poly(make("exp", total)), exponent))
        if others:
            factors.append(self._atom(bound({others: Fraction(1)})))
        return self.times(*factors)

    def _linear(
        self, p: Polynomial, index: Term, bound: Callable[[Polynomial], Term], whole: bool = False
    ) -> Polynomial:
        """Term by term. With `whole`, only if each has a closed form, for else it may diverge."""
        parts = []
        for monomial, coefficient in p.items():
            outside, inside = self._separated(monomial, lambda part: index.data not in part.symbols)
            piece = bound({poly.ordered(inside): Fraction(1)})
            value = self._rewritten(piece)
            if whole and len(p) > 1 and value == piece:
                return self._atom(bound(p))
            parts.append(poly.scaled(self.times(outside, poly.polynomial_of(value)), coefficient))
        return poly.added(parts)

    def _integral(self, low: Term, high: Term, function: Term) -> Polynomial:
        x = Term("bound", (), 0)
        ends = [
            make("<", *pair) for pair in ((low, x), (x, high)) if not make("<", *pair).has("inf")
        ]
        is_endless = low == -INFINITY or high == INFINITY
        is_ordered = is_endless or (len(ends) == 2 and self.holds(at_most(low, high)))
        domain = make("such", make("lam", conjunction(ends))) if is_ordered else REALS
        variable, body = self._opened(domain, function)

        def bound(part: Polynomial) -> Term:
            return make("integral", low, high, abstract(variable, term_of(part), function.hint))

        return self._linear(poly.polynomial_of(body), variable, bound, whole=True)

    # Statements

    def _statement(self, term: Term) -> Term:
        match term.op:
            case op if op in COMPARISONS:
                low, high = term.args[::-1] if op[0] == ">" else term.args
                gap = poly.subtracted(self._poly(high), self._poly(low))
                return self._sign(op.replace(">", "<"), self.reduced(gap))
            case "and" | "or":
                return _connected(term.op, [self._normal(arg) for arg in term.args])
            case "not":
                return self._negation(self._normal(term[0]))
            case "implies":
                return self._normal(make("or", make("not", term[0]), term[1]))
            case "iff":
                return self._normal(
                    make("and", make("implies", *term.args), make("implies", *term.args[::-1]))
                )
            case "forall" | "exists":
                domain = self._normal(term[0])
                body = self._under(domain, term[1])
                is_idle = body[0] == (TRUE if term.op == "forall" else FALSE)
                return body[0] if is_idle else make(term.op, domain, body)
            case "in" if term[1].op != "sym":
                return self._normal(_membership(*term.args))
            case "integer":
                p = self._poly(term[0])
                return TRUE if self._is_whole(p) else make("integer", term_of(p))
            case "finite" if term[0].op == "range" and not term[0].has("inf"):
                return TRUE
            case "smooth" if found := self._slope(term):
                # The guards suffice, and need not be necessary.
                return TRUE if all(map(self.holds, found[1])) else term
            case "surely":
                inner = self._at_all_outcomes(term[0])
                return make("surely", inner) if inner.random else inner
            case "independent" | "alike" | "law":
                return term.map(self._at_all_outcomes)
            case "at":
                return term
        return self._rewritten(term.map(self._normal))

    def _is_whole(self, p: Polynomial) -> bool:
        powers = [power for monomial in p for power in monomial]
        is_natural = all(n.denominator == 1 and n >= 0 for _, n in powers)
        if not is_natural or any(c.denominator != 1 for c in p.values()):
            return False
        others = [base for base, _ in powers if base.op not in ("floor", "indicator", "size")]
        is_atom = len(others) == 1 and p == atom(others[0])
        return not is_atom and all(self.holds(make("integer", base)) for base in others)

    def _sign(self, op: str, p: Polynomial) -> Term:
        if (value := poly.as_number(p)) is not None:
            truths = {"<": value > 0, "<=": value >= 0, "=": value == 0, "!=": value != 0}
            return TRUE if truths[op] else FALSE
        scale = poly.content(p)
        return make(op, ZERO, term_of(poly.scaled(p, 1 / (abs(scale) if "<" in op else scale))))

    def _negation(self, normal: Term) -> Term:
        op = _DUAL.get(normal.op)
        if op is None:
            return normal[0] if normal.op == "not" else make("not", normal)
        if op in ("<", "<="):
            return make(op, ZERO, term_of(poly.scaled(poly.polynomial_of(normal[1]), -1)))
        if op in ("forall", "exists"):
            body = Term("lam", (self._negation(normal[1][0]),), hint=normal[1].hint)
            return make(op, normal[0], body)
        if op in ("and", "or"):
            return _connected(op, [self._negation(arg) for arg in normal.args])
        return make(op, *normal.args)


def _equation(guide: Guide, term: Term) -> Theorem:
    require(type(guide.normaliser) is Normaliser, "no normaliser")
    return guide.normaliser.equation(term)


def _parts(term: Term) -> list[Term]:
    """What is known when the term is. A fixed one tells nothing."""
    if term.op == "vector":
        return [part for arg in term.args for part in _parts(arg)]
    return [term] if term.random else []


def _connected(op: str, parts: list[Term]) -> Term:
    neutral, decisive = (TRUE, FALSE) if op == "and" else (FALSE, TRUE)
    flat = {each for part in parts for each in (part.args if part.op == op else [part])} - {neutral}
    if decisive in flat or len(flat) < 2:
        return decisive if decisive in flat else flat.pop() if flat else neutral
    return make(op, *sorted(flat, key=lambda each: each.order))


def _membership(x: Term, domain: Term) -> Term:
    if domain.op != "range":
        return apply(domain[0], x) if domain.op == "such" else TRUE
    above = [] if domain[1].op == "inf" else [at_most(x, domain[1])]
    return make("and", make("integer", x), at_most(domain[0], x), *above)


def _written_out(domain: Term) -> list[Term] | None:
    are_whole = all(end.op == "num" and end.data.denominator == 1 for end in domain.args)
    if domain.op != "range" or not are_whole:
        return None
    first, last = (int(end.data) for end in domain.args)
    return [*map(number, range(first, last + 1))] if last - first < MAX_WRITTEN_OUT else None
