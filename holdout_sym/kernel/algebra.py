"""Normal forms of products, powers, exponentials and logarithms.

Each law that needs a sign asks `holds` for it. Without one, the term stays an atom.
A monomial has at most one exponential, to the first power.
"""

from abc import ABC, abstractmethod
from fractions import Fraction
from math import floor

from flint import fmpz

from holdout_sym.kernel.polynomials import (
    Exponent,
    Monomial,
    Polynomial,
    added,
    as_number,
    atom,
    constant,
    content,
    factored,
    ordered,
    parted,
    plain,
    polynomial_of,
    quotient,
    scaled,
    term_of,
)
from holdout_sym.logic.terms import ZERO, Term, TermError, make, number

MAX_MONOMIALS = 600
MAX_EXPANDED = 8  # the highest power of a sum that is multiplied out
MAX_BITS = 4000  # of an exact power
MAX_SPLIT = 10**12  # the largest integer that is split into primes

Factors = list[tuple[Polynomial, Exponent]]


class Algebra(ABC):
    @abstractmethod
    def spend(self, units: int) -> None: ...

    @abstractmethod
    def holds(self, condition: Term) -> bool:
        """True only if the condition is proved, and its proof is kept."""

    def signed(self, op: str, p: Polynomial) -> bool:
        """Whether `0 op p` is proved."""
        if (value := as_number(p)) is not None:
            return {"<": value > 0, "<=": value >= 0, "!=": value != 0}[op]
        return self.holds(make(op, ZERO, term_of(p)))

    def times(self, *factors: Polynomial) -> Polynomial:
        product = factors[0]
        for factor in factors[1:]:
            if len(product) * len(factor) > 10 * MAX_MONOMIALS:
                raise TermError("a formula grows too large")
            self.spend(len(product) * len(factor))
            product = added(
                scaled(self._merged(first + second), a * b) if first else {second: a * b}
                for first, a in product.items()
                for second, b in factor.items()
            )
        if len(product) > MAX_MONOMIALS:
            raise TermError("a formula grows too large")
        return product

    def _merged(self, powers: Monomial) -> Polynomial:
        """The product of any powers of atoms."""
        exponents: dict[Term, Exponent] = {}
        growths, kept, extra = [], [], []
        for base, exponent in powers:
            before = exponents.get(base, 0)
            if base.op == "exp":
                growths.append((base, exponent))
            elif before * exponent < 0 and not self.signed("!=", atom_value(base)):
                kept.append((base, exponent))  # x/x is 0 at 0.
            else:
                exponents[base] = plain(before + exponent)
        for base, exponent in exponents.items():
            whole = floor(exponent)
            if whole and base.op == "num" and _is_small(base.data, whole):
                extra.append(constant(base.data**whole))
                exponent -= whole
            elif base.op == "add" and 0 < whole <= MAX_EXPANDED:
                extra += [polynomial_of(base)] * whole
                exponent -= whole
            elif base.op == "indicator" and exponent:
                exponent = 1
            elif base.op == "abs" and exponent == 1 and self._is_unsigned_product(base[0]):
                extra.append(polynomial_of(base[0]))
                exponent = 0
            elif base.op == "abs" and exponent.denominator == 1 and abs(whole) > 1:
                even = 2 * int(whole / 2)
                extra.append(self.raised(polynomial_of(base[0]), even))
                exponent -= even
            kept += [(base, plain(exponent))] if exponent else []
        if len(growths) == 1 and growths[0][1] == 1:
            kept += growths
        elif growths:
            extra.append(self.exp(added(scaled(polynomial_of(e[0]), k) for e, k in growths)))
        return self.times({ordered(kept): Fraction(1)}, *extra)

    def _is_unsigned_product(self, term: Term) -> bool:
        """The bars around such a one only held it together under a root."""
        return term.op == "mul" and self.signed("<=", polynomial_of(term))

    def raised(self, p: Polynomial, exponent: Exponent) -> Polynomial:
        """p to a rational power."""
        if exponent in (0, 1) or not p:
            return constant(1) if exponent == 0 else p
        if exponent.denominator == 1 and 0 < exponent <= MAX_EXPANDED and len(p) > 1:
            return self.times(*[p] * int(exponent))
        scale, factors = self.factors(p)
        if exponent.denominator != 1:
            if (unsigned := self._unsigned(scale, factors, "<=")) is None:
                # A power whose exponent is no numeral is an atom like any other.
                return atom(term_of(p) ** make("add", number(exponent)))
            scale, factors = unsigned
        powers = [(term_of(factor), count * exponent) for factor, count in factors]
        if exponent.denominator == 1 and _is_small(scale, int(exponent)):
            return scaled(self._merged(tuple(powers)), scale ** int(exponent))
        powers += [(number(prime), count * exponent) for prime, count in _primes(abs(scale))]
        return scaled(self._merged(tuple(powers)), -1 if scale < 0 and exponent % 2 else 1)

    def factors(self, p: Polynomial) -> tuple[Fraction, Factors]:
        """A rational, and powers of atoms and of irreducible sums, whose product is p, not 0."""
        if len(p) == 1:
            ((monomial, coefficient),) = p.items()
            return coefficient, [(atom_value(base), exponent) for base, exponent in monomial]
        above, below = self.fraction(p)
        if not above:
            raise TermError("a formula divides by zero, or takes its logarithm")
        self.spend(len(above))
        found: Factors = [(atom_value(base), -exponent) for base, exponent in below]
        if growth := _shared_growth(above):
            found.append((atom(make("exp", term_of(growth))), 1))
            above = self.times(above, atom(make("exp", term_of(scaled(growth, -1)))))
        scale, sums = factored(above)
        for factor, count in sums:
            own = self.factors(factor)[1] if len(factor) == 1 else [(factor, 1)]
            found += [(base, exponent * count) for base, exponent in own]
        return scale, found

    def _unsigned(
        self, scale: Fraction, factors: Factors, op: str
    ) -> tuple[Fraction, Factors] | None:
        """The same product, with a positive rational and factors f such that `0 op f`."""
        found: Factors = []
        rest = constant(1)
        for factor, exponent in factors:
            if self.signed(op, factor):
                found.append((factor, exponent))
            elif exponent.denominator != 1:
                return None
            elif len(factor) > 1 and self.signed(op, scaled(factor, -1)):
                found.append((scaled(factor, -1), exponent))
                scale *= -1 if exponent % 2 else 1
            elif exponent % 2 == 0 and (op == "<=" or self.signed("!=", factor)):
                found.append((atom(make("abs", term_of(factor))), exponent))
            else:
                rest = self.times(rest, self.raised(factor, exponent))
        rest = scaled(rest, 1 if scale > 0 else -1)
        if not self.signed(op, rest):
            return None
        if len(rest) == 1 and rest != constant(1):
            rest = atom(make("abs", term_of(rest)))
        return abs(scale), found if rest == constant(1) else [*found, (rest, 1)]

    def fraction(self, p: Polynomial) -> tuple[Polynomial, Monomial]:
        """A numerator, and a denominator that is not 0 and does not divide it."""
        depths: dict[Term, int] = {}
        for monomial in p:
            for base, exponent in monomial:
                if exponent < 0:
                    depths[base] = max(depths.get(base, 0), -floor(exponent))
        depths = {base: n for base, n in depths.items() if self.signed("!=", atom_value(base))}
        below = tuple(depths.items())
        above = added(scaled(self._merged(m + below), c) for m, c in p.items()) if below else p
        for base in depths:
            while base.op == "add" and depths[base] and above:
                if (smaller := quotient(above, polynomial_of(base))) is None:
                    break
                above = self._tidied(smaller)
                depths[base] -= 1
        return above, tuple((base, n) for base, n in depths.items() if n)

    def _tidied(self, p: Polynomial) -> Polynomial:
        return added(scaled(self._merged(monomial), c) for monomial, c in p.items())

    def reduced(self, p: Polynomial) -> Polynomial:
        """Over one denominator, so that equal fractions have one form."""
        if len(p) < 2 or not any(base.op == "add" and n < 0 for m in p for base, n in m):
            return p
        above, below = self.fraction(p)
        return self.times(above, {ordered((base, -n) for base, n in below): Fraction(1)})

    def power(self, base: Polynomial, exponent: Polynomial) -> Polynomial:
        exponent = self.reduced(exponent)
        if (value := as_number(exponent)) is not None:
            return self.raised(base, plain(value))
        if base == constant(1):
            return base
        if self.signed("<", base) or self._has_positive_factors(base):
            return self.exp(self.times(exponent, self.ln(base)))
        if not all(self._counts(monomial, count) for monomial, count in exponent.items()):
            return atom(term_of(self.reduced(base)) ** term_of(exponent))
        # Powers with natural exponents split, whatever the sign of the base.
        scale, factors = self.factors(base) if len(base) == 1 else (Fraction(1), [(base, 1)])
        factors += [(constant(-1), 1)] * (scale < 0)
        parts = [self.power(constant(abs(scale)), exponent)]
        for factor, own in factors:
            for monomial, count in exponent.items():
                unit = term_of({monomial: Fraction(1)})
                if not monomial or self.signed("<", factor):
                    power = self.power(factor, polynomial_of(unit))
                else:
                    power = atom(term_of(self.reduced(factor)) ** unit)
                parts.append(self.raised(power, plain(own * count)))
        return self.times(*parts)

    def _has_positive_factors(self, p: Polynomial) -> bool:
        """A product with an exponential may have been multiplied out, which hides its sign."""
        is_spread = len(p) > 1 and bool(_shared_growth(p))
        return is_spread and self._unsigned(*self.factors(p), "<") is not None

    def _counts(self, monomial: Monomial, count: Fraction) -> bool:
        unit = {monomial: Fraction(1)}
        is_natural = count.denominator == 1 and count > 0 and self.signed("<=", unit)
        return is_natural and (not monomial or self.holds(make("integer", term_of(unit))))

    def exp(self, p: Polynomial) -> Polynomial:
        kept: Polynomial = {}
        factors = []
        for monomial, coefficient in self.reduced(p).items():
            is_logarithm = len(monomial) == 1 and monomial[0][0].op == "ln" and monomial[0][1] == 1
            if is_logarithm and self.signed("<", base := polynomial_of(monomial[0][0][0])):
                factors.append(self.raised(base, plain(coefficient)))
            else:
                kept[monomial] = coefficient
        return self.times(atom(make("exp", term_of(kept))) if kept else constant(1), *factors)

    def ln(self, p: Polynomial) -> Polynomial:
        unsigned = self._unsigned(*self.factors(p), "<") if p else None
        if unsigned is None:
            return atom(make("ln", term_of(self.reduced(p))))
        parts = [scaled(atom(make("ln", number(q))), count) for q, count in _primes(unsigned[0])]
        for factor, exponent in unsigned[1]:
            term = term_of(factor)
            own = polynomial_of(term[0]) if term.op == "exp" else atom(make("ln", term))
            parts.append(scaled(own, exponent))
        return added(parts)

    def magnitude(self, p: Polynomial) -> Polynomial:
        p = self.reduced(p)
        for direction in (1, -1):
            if self.signed("<=", scaled(p, direction)):
                return scaled(p, direction)
        if len(p) > 1:
            scale = content(p)
            return scaled(atom(make("abs", term_of(scaled(p, 1 / scale)))), abs(scale))
        ((monomial, coefficient),) = p.items()
        same, others = parted(monomial, lambda base: self.signed("<=", atom_value(base)))
        sizes = [(make("abs", base), exponent) for base, exponent in others]
        return scaled(self._merged((*same, *sizes)), abs(coefficient))


def atom_value(base: Term) -> Polynomial:
    return polynomial_of(base) if base.op in ("add", "num") else atom(base)


def _shared_growth(p: Polynomial) -> Polynomial:
    """What the exponents of all its terms have in common. Any value would be sound."""
    growths = [next((polynomial_of(b[0]) for b, _ in m if b.op == "exp"), {}) for m in p]
    shares = {part: [each.get(part, Fraction(0)) for each in growths] for part in growths[0]}
    return {part: min(own, key=abs) for part, own in shares.items() if min(own) * max(own) > 0}


def _is_small(base: Fraction, exponent: int) -> bool:
    bits = base.numerator.bit_length() + base.denominator.bit_length() - 2
    return bits * abs(exponent) <= MAX_BITS


def _primes(value: Fraction) -> list[tuple[int, int]]:
    """Of a positive rational. A large integer is left whole."""
    found = []
    for whole, sign in ((value.numerator, 1), (value.denominator, -1)):
        factors = fmpz(whole).factor() if whole <= MAX_SPLIT else [(whole, 1)]
        found += [(int(prime), sign * int(count)) for prime, count in factors]
    return found
