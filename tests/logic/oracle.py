"""What terms mean, on an explicit list of outcomes. It uses nothing of the package but `Term`.

A term is evaluated at an outcome, in an environment that holds the values of the enclosing
binders, innermost first. Nothing is ever substituted, so nothing can be captured.
Quantifiers over infinite sets are sampled.
"""

import math
import operator
from collections import defaultdict
from fractions import Fraction
from itertools import combinations, pairwise, product

from tests.logic import numerics
from tests.logic.numerics import ONE, ZERO, UnsettledError, gap, key, total

MAX_OUTCOMES = 5000
ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
ORDERS |= {"=": operator.eq, "!=": operator.ne}

_STRICT = {
    "true": lambda: True,
    "false": lambda: False,
    "not": operator.not_,
    "iff": operator.eq,
    "pi": lambda: math.pi,
    "inf": lambda: math.inf,
    "add": numerics.add,
    "mul": lambda *xs: math.prod(xs[1:], start=xs[0]) if xs else ONE,
    "neg": operator.neg,
    "div": lambda x, y: x / y if y else ZERO,
    "pow": numerics.power,
    "exp": numerics.exp,
    "ln": numerics.ln,
    "abs": abs,
    "floor": numerics.floor,
    "ceil": lambda x: -numerics.floor(-x),
    "factorial": numerics.factorial,
    "binom": numerics.binom,
    "max": lambda *xs: max(xs),
    "min": lambda *xs: min(xs),
    "sin": math.sin,
    "cos": math.cos,
    "Phi": numerics.normal_cdf,
    "Gamma": lambda x: math.gamma(x) if x > 0 else numerics.junk("Gamma", x),
    "tail": numerics.tail,
    "tail_inverse": numerics.tail_inverse,
    "indicator": lambda holds: ONE if holds else ZERO,
    "integer": numerics.is_whole,
    "vector": lambda *xs: xs,
    "given": lambda *xs: key(xs),
    "at": lambda f, x: f(x),
    "derivative": numerics.derivative,
    "smooth": numerics.is_smooth,
    "reals": lambda: lambda _: True,
    "such": lambda test: test,
    "finite": lambda members: type(members) is list,
}
_STRICT |= {op: lambda x, y, holds=holds: holds(0, gap(x, y)) for op, holds in ORDERS.items()}


class World:
    """A product of finite probability spaces. A subclass says what the symbols mean.

    An outcome has one position for each factor. A finite set is a list, and any other is a test.
    """

    def __init__(self):
        self.factors = []  # each a list of chances
        self.cuts = []  # for each factor, the positions beyond which it was cut short
        self.labels = set()  # the values that families have taken
        self.fineness = 1  # of the samples of an infinite set
        self.reshape()

    def symbol(self, symbol, args, outcome):
        raise NotImplementedError

    def landmarks(self):
        """The numbers at which something is likely to jump, or to be tight."""
        return []

    def forget(self):
        """To be called when a symbol's meaning changes."""
        self._memory = {}

    def reshape(self):
        """To be called when the factors change."""
        if math.prod(map(len, self.factors)) > MAX_OUTCOMES:
            raise UnsettledError
        self.chances = {
            outcome: math.prod(map(operator.getitem, self.factors, outcome), start=ONE)
            for outcome in product(*(range(len(factor)) for factor in self.factors))
        }
        self._edge = {w for w in self.chances if any(map(operator.contains, self.cuts, w))}
        self.forget()

    def outcomes(self, *terms):
        """Enough to give every value that these take."""
        return list(self.chances)[: None if any(term.random for term in terms) else 1]

    def holds(self, statement):
        """At every outcome."""
        return all(self.value(statement, outcome) for outcome in self.outcomes(statement))

    def value(self, term, outcome, env=()):
        op = term.op
        if op == "num":
            return term.data
        if op == "bound":
            return env[term.data]
        if op == "lam":
            return lambda x: self.value(term[0], outcome, (x, *env))
        if op == "and":
            return all(self.value(arg, outcome, env) for arg in term.args)
        if op == "or":
            return any(self.value(arg, outcome, env) for arg in term.args)
        if op == "implies":
            return not self.value(term[0], outcome, env) or self.value(term[1], outcome, env)
        if op in ("E", "P", "Var", "Cov"):
            return self._moment(term, outcome, env)
        if op in ("surely", "independent", "alike", "law"):
            return self._once(term, env, None, lambda: getattr(self, f"_{op}")(term, env))
        args = [self.value(arg, outcome, env) for arg in term.args]
        if op == "sym":
            return self.symbol(term.data, args, outcome)
        try:
            return (_STRICT.get(op) or getattr(self, f"_{op}"))(*args)
        except (OverflowError, ZeroDivisionError):
            raise UnsettledError from None

    def _once(self, term, env, cell, compute):
        place = (term, env[: term.loose], cell)
        if place not in self._memory:
            self._memory[place] = compute()
        return self._memory[place]

    # Sets

    def _range(self, low, high):
        first = -numerics.floor(-low)
        if high == math.inf:
            return _Onwards(first)
        if high - low > 500:
            raise UnsettledError
        return [Fraction(k) for k in range(int(first), int(numerics.floor(high)) + 1)]

    def _samples(self, members):
        if type(members) is list:
            return members
        if type(members) is _Onwards:
            return [members.first + k for k in range(12 * self.fineness)]
        steps = range(-5 * self.fineness, 5 * self.fineness + 1)
        sizes = [2 ** (k / self.fineness) for k in steps]
        sizes += [2.0**-10, 2.0**-16] * (self.fineness > 1)  # A bound may fail only near 0.
        marks = sorted({ZERO, *self.landmarks()})
        parts = 2 * self.fineness
        between = [a + (b - a) * k / parts for a, b in pairwise(marks) for k in range(1, parts)]
        return filter(members, (*sizes, *(-x for x in sizes), *marks, *between))

    def _in(self, x, members):
        return any(gap(x, y) == 0 for y in members) if type(members) is list else members(x)

    def _size(self, members):
        return Fraction(len(_listed(members)))

    def _forall(self, members, test):
        return not any(self.witnesses(members, lambda x: not test(x)))

    def _exists(self, members, test):
        return any(self.witnesses(members, test))

    def witnesses(self, members, test):
        """Each in a list of its own. A sample that cannot be evaluated is passed over."""
        for x in self._samples(members):
            try:
                if test(x):
                    yield [x]
            except UnsettledError:
                if type(members) is list:
                    raise

    def _sum(self, members, f):
        if type(members) is _Onwards:
            return numerics.series(f, members.first)
        return total(map(f, _listed(members)))

    def _prod(self, members, f):
        return math.prod(map(f, _listed(members)), start=ONE)

    def _sup(self, members, f):
        return max(map(f, _listed(members)), default=numerics.junk("sup"))

    def _inf_of(self, members, f):
        return min(map(f, _listed(members)), default=numerics.junk("inf_of"))

    def _argmax(self, members, f):
        return max(_listed(members), key=lambda x: key(f(x)), default=numerics.junk("argmax"))

    def _argmin(self, members, f):
        return min(_listed(members), key=lambda x: key(f(x)), default=numerics.junk("argmin"))

    def _members(self, members, f):
        label = tuple(map(f, _listed(members)))
        self.labels.add(label)
        return label

    # Functions

    def _integral(self, low, high, f):
        return numerics.integral(f, low, high, self.landmarks())

    def _convex(self, f):
        points = [(x, f(x)) for x in (Fraction(k, 4) for k in range(-24, 25))]
        rises = [gap(y, z) for (_, y), (_, z) in pairwise(points)]
        return all(gap(before, after) >= 0 for before, after in pairwise(rises))

    def _differences(self, f, c):
        for one, other in combinations(sorted(self.labels), 2):
            changed = [i for i, (x, y) in enumerate(zip(one, other, strict=False), 1) if x != y]
            is_neighbour = len(one) == len(other) and len(changed) == 1
            if is_neighbour and gap(abs(f(one) - f(other)), c(Fraction(changed[0]))) < 0:
                return False
        return True

    # Probability

    def _cells(self, given, env):
        """For each value of the conditioning, the conditional chance of each outcome."""

        def compute():
            if not given.args:
                return {(): self.chances}
            cells = defaultdict(dict)
            for outcome, chance in self.chances.items():
                cells[self.value(given, outcome, env)][outcome] = chance
            return {seen: _normalised(cell) for seen, cell in cells.items()}

        return self._once(given, env, "cells", compute)

    def _mean(self, cell, f):
        parts = {outcome: chance * f(outcome) for outcome, chance in cell.items()}
        edge = [abs(parts[outcome]) for outcome in self._edge if outcome in parts]
        if edge and max(edge) >= 1e-14 * sum(map(abs, parts.values())):
            raise UnsettledError
        return total(parts.values())

    def _moment(self, term, outcome, env):
        seen = self.value(term.args[-1], outcome, env)

        def compute():
            cell = self._cells(term.args[-1], env)[seen]
            values = [{w: self.value(arg, w, env) for w in cell} for arg in term.args[:-1]]
            means = [self._mean(cell, x.get) for x in values]
            if term.op in ("E", "P"):
                return means[0]
            x, y = values[0], values[-1]
            return self._mean(cell, lambda w: gap(means[0], x[w]) * gap(means[-1], y[w]))

        return self._once(term, env, seen, compute)

    def _surely(self, term, env):
        return all(self.value(term[0], outcome, env) for outcome in self.outcomes(term[0]))

    def _independent(self, term, env):
        for cell in self._cells(term[0], env).values():
            rows = {w: self._flattened(term.args[1:], w, env) for w in cell}
            width = len(next(iter(rows.values())))
            margins = [_law_of(cell, lambda w, k=k, rows=rows: rows[w][k]) for k in range(width)]
            for row, chance in _law_of(cell, rows.get).items():
                if gap(chance, math.prod(map(operator.getitem, margins, row))) != 0:
                    return False
        return True

    def _flattened(self, blocks, outcome, env):
        row = []
        for block in blocks:
            if block.op == "each":
                for index in _listed(self.value(block[0], outcome, env)):
                    row += self._flattened(block[1].args, outcome, (index, *env))
            else:
                row.append(self.value(block, outcome, env))
        return tuple(row)

    def _alike(self, term, env):
        return all(
            _are_alike(
                *([(self.value(x, w, env), p) for w, p in cell.items()] for x in term.args[:2])
            )
            for cell in self._cells(term[2], env).values()
        )

    def _law(self, term, env):
        for cell in self._cells(term[1], env).values():
            parameters = {tuple(self.value(each, w, env) for each in term.args[2:]) for w in cell}
            wanted = len(parameters) == 1 and numerics.law(term.data, parameters.pop())
            found = [(self.value(term[0], w, env), chance) for w, chance in cell.items()]
            if not (wanted and _are_alike(found, wanted)):
                return False
        return True


class _Onwards:
    """The integers from one on."""

    def __init__(self, first):
        self.first = first

    def __call__(self, x):
        return numerics.is_whole(x) and gap(self.first, x) >= 0


def _listed(members):
    if type(members) is not list:
        raise UnsettledError
    return members


def _normalised(cell):
    mass = sum(cell.values())
    return {outcome: chance / mass for outcome, chance in cell.items()}


def _law_of(cell, f):
    law = defaultdict(int)
    for outcome, chance in cell.items():
        law[key(f(outcome))] += chance
    return law


def _are_alike(one, other):
    """Of two lists of values with chances. If those are floats, by the characteristic function."""
    if all(type(chance) is Fraction for _, chance in (*one, *other)):
        laws = [
            _law_of(dict(enumerate(p for _, p in law)), lambda k, law=law: law[k][0])
            for law in (one, other)
        ]
        return laws[0] == laws[1]
    return all(
        abs(sum(p * wave(t * x) for x, p in one) - sum(p * wave(t * x) for x, p in other)) < 1e-7
        for wave, t in product((math.sin, math.cos), (0.1, 0.37))
    )
