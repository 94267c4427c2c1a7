"""Plain numerical mathematics for the oracle. It shares nothing with the package.

A number is a Fraction while it is exact, and a float after that. Floats that agree to `TOLERANCE`
count as equal, so a sum that nearly cancels is 0.
"""

import math
from fractions import Fraction
from functools import cache
from itertools import pairwise
from zlib import crc32

import mpmath

TOLERANCE = 1e-9
ZERO, ONE = Fraction(0), Fraction(1)


class UnsettledError(Exception):
    """The numerical methods cannot give this value."""


def fractions(text):
    return [*map(Fraction, text.split())]


def total(values):
    values = list(values)
    found = sum(values[1:], values[0]) if values else ZERO
    if type(found) is not float:
        return found
    if not math.isfinite(found):
        raise UnsettledError
    return ZERO if abs(found) <= TOLERANCE * max(map(abs, values)) else found


def add(*values):
    """Refused where cancellation leaves too few digits to compare."""
    is_rounded = any(type(each) is float for each in values)
    if is_rounded and 1e-14 < abs(sum(values)) / (max(map(abs, values)) or 1) < 1e-5:
        raise UnsettledError
    return total(values)


def gap(low, high):
    """Refused at the edge of the tolerance, where equal numbers may have unequal functions."""
    is_rounded = float in (type(low), type(high))
    if is_rounded and 0.5 < abs(high - low) / (max(abs(low), abs(high)) or 1) / TOLERANCE < 2:
        raise UnsettledError
    return total([high, -low])


def key(value):
    """The same for values that are equal."""
    return tuple(map(key, value)) if type(value) is tuple else round(float(value), 8) + 0.0


def is_whole(x):
    return x.denominator == 1 if type(x) is Fraction else gap(x, round(x)) == 0


def floor(x):
    return Fraction(round(x) if is_whole(x) else math.floor(x))


def junk(op, *args):
    """A value outside the operator's domain: some number, about which nothing holds."""
    return Fraction(crc32(repr((op, key(args))).encode()) % 1009 - 504, 97)


def power(x, y):
    if y == 0 or x == 0:
        return ONE if y == 0 else ZERO
    if abs(y) > 2000:
        raise UnsettledError
    if is_whole(y):
        return x ** round(y)
    return float(x) ** float(y) if x > 0 else junk("pow", x, y)


def exp(x):
    # Further out it is lost beside 1. Quadrature nodes, which are floats, have to go there.
    if type(x) is Fraction and abs(x) > 18:
        raise UnsettledError
    return math.exp(x) if x else ONE


def normal_cdf(x):
    if abs(x) > 5:
        raise UnsettledError
    return math.erfc(-x / math.sqrt(2)) / 2


def ln(x):
    return junk("ln", x) if x <= 0 else ZERO if gap(x, 1) == 0 else math.log(x)


def factorial(x):
    if x > 2000:
        raise UnsettledError
    return Fraction(math.factorial(round(x))) if is_whole(x) and x >= 0 else junk("factorial", x)


def binom(n, k):
    if not (is_whole(n) and is_whole(k) and n >= 0):
        return junk("binom", n, k)
    return Fraction(math.comb(round(n), round(k)) if k >= 0 else 0)


def tail(n, k, p):
    if not (is_whole(n) and is_whole(k) and n >= 1 and 0 <= p <= 1):
        return junk("tail", n, k, p)
    return total(chance for x, chance in _binomial(n, p) if x <= k)


def tail_inverse(n, k, level):
    """The greatest rate at which the tail is at least the level."""
    if not (is_whole(n) and is_whole(k) and n >= 1 and 0 <= k <= n and 0 < level <= 1):
        return junk("tail_inverse", n, k, level)
    if k == n or level == 1:
        return ONE if k == n else ZERO
    n, k, low, high = round(n), round(k), 0.0, 1.0
    for _ in range(50):
        p = (low + high) / 2
        below = sum(math.comb(n, j) * p**j * (1 - p) ** (n - j) for j in range(k + 1))
        low, high = (p, high) if below >= level else (low, p)
    return low


def series(term, first):
    """Summed until its terms vanish, or else extrapolated from partial sums."""
    terms, rows = [], []
    for count in (16, 32, 64, 128, 256, 512):
        terms += [float(term(Fraction(first + k))) for k in range(len(terms), count)]
        if max(map(abs, terms[-4:])) <= 1e-15 * max(map(abs, terms)):
            return total(terms)
        row = [math.fsum(terms)]
        for order, before in enumerate(rows[-1] if rows else [], 1):
            row.append(row[-1] + (row[-1] - before) / (2**order - 1))
        rows.append(row)
    if abs(rows[-1][-1] - rows[-1][-2]) > 1e-10 * abs(rows[-1][-1]):
        raise UnsettledError
    return rows[-1][-1]


@cache
def _gauss_legendre():
    nodes, weights = mpmath.mp.gauss_quadrature(12, "legendre")
    return [(float(x), float(w)) for x, w in zip(nodes, weights, strict=True)]


def _nodes(low, high):
    middle, half = float(low + high) / 2, float(high - low) / 2
    return [(middle + half * x, half * w) for x, w in _gauss_legendre()]


def _panel(f, low, high, floor=0.0, depth=7):
    def rule(a, b):
        return [w * f(x) for x, w in _nodes(a, b)]

    middle = (low + high) / 2
    coarse, fine = rule(low, high), rule(low, middle) + rule(middle, high)
    floor = max(floor, 1e-12 * sum(map(abs, fine)))
    if abs(sum(coarse) - sum(fine)) <= floor:
        return total(fine)
    if not depth:
        raise UnsettledError
    return _panel(f, low, middle, floor, depth - 1) + _panel(f, middle, high, floor, depth - 1)


def integral(f, low, high, breaks):
    """`breaks` are the places where f may jump."""
    if low > high:
        return -integral(f, high, low, breaks)
    if low == -math.inf:
        middle = min(high, ZERO)
        mirrored = integral(lambda x: f(-x), -middle, math.inf, [-x for x in breaks])
        return total([mirrored, integral(f, middle, high, breaks)])
    ends = sorted({low, high, *(x for x in (0, *breaks) if low < x < high)} - {math.inf})
    parts = [_panel(f, a, b) for a, b in pairwise(ends)]
    start, width = float(ends[-1]), 1.0
    while high == math.inf:
        small = 1e-13 * sum(map(abs, parts))
        parts.append(_panel(f, start, start + width, small))
        if width > 8 and abs(parts[-1]) <= small:
            break
        if width > 1e15:
            raise UnsettledError
        start, width = start + width, 2 * width
    return total(parts)


def slopes(f, x, h=1e-3):
    """The derivative from the left, and from the right."""
    weights = (-137 / 60, 5, -5, 10 / 3, -5 / 4, 1 / 5)
    return [
        sum(w * f(float(x) + k * step) for k, w in enumerate(weights)) / step for step in (-h, h)
    ]


def is_smooth(f, x):
    left, right = slopes(f, x)
    return abs(left - right) <= 1e-10 * (10 + abs(left))


def derivative(f, x):
    if not is_smooth(f, x):
        raise UnsettledError
    found = sum(slopes(f, x)) / 2
    near = Fraction(round(found * 720), 720)
    return near if abs(found - near) < 1e-9 else found


def _binomial(n, p):
    n = round(n)
    return [(Fraction(k), math.comb(n, k) * p**k * (1 - p) ** (n - k)) for k in range(n + 1)]


def _continuous(density, low, high, panels, breaks):
    ends = {low + (high - low) * k / panels for k in range(panels + 1)}
    ends = sorted(ends | {x for x in (0, *breaks) if low < x < high})
    return [(x, w * density(x)) for a, b in pairwise(ends) for x, w in _nodes(a, b)]


def law(name, parameters, breaks=()):
    """Values with their chances, or None if there is no such law.

    A continuous law is a quadrature rule that is accurate for functions that jump at `breaks`.
    """
    match name, *parameters:
        case ("Rademacher",):
            found = [(-ONE, ONE / 2), (ONE, ONE / 2)]
        case "Bernoulli", p if 0 <= p <= 1:
            found = _binomial(1, p)
        case "Binomial", n, p if is_whole(n) and 0 <= n <= 400 and 0 <= p <= 1:
            found = _binomial(n, p)
        case "DiscreteUniform", a, b if is_whole(a) and is_whole(b) and a <= b:
            found = [(Fraction(k), ONE / (b - a + 1)) for k in range(round(a), round(b) + 1)]
        case "Poisson", mean if mean >= 0:
            chances = (math.exp(-mean) * float(mean) ** k / math.factorial(k) for k in range(90))
            found = [(Fraction(k), chance) for k, chance in enumerate(chances)]
        case "Geometric", p if 0 < p <= 1:
            found = [(Fraction(k + 1), p * float(1 - p) ** k) for k in range(400)]
        case "Uniform", a, b if a < b:
            found = _continuous(lambda _: 1 / (b - a), a, b, 4, breaks)
        case "Exponential", rate if rate > 0:
            found = _continuous(lambda x: rate * math.exp(-rate * x), 0, 80 / rate, 20, breaks)
        case "Normal", mean, 0:
            found = [(mean, ONE)]
        case "Normal", mean, variance if variance > 0:
            scale, mean = math.sqrt(variance), float(mean)

            def density(x):
                return math.exp(-(((x - mean) / scale) ** 2) / 2) / (scale * math.sqrt(2 * math.pi))

            found = _continuous(density, mean - 12 * scale, mean + 12 * scale, 24, breaks)
        case _:
            return None
    return [(x, chance) for x, chance in found if chance]


def cut_ends(name, values):
    """The positions next to which the list of a law's values was cut short."""
    if len(values) == 1 or name not in ("Poisson", "Geometric", "Exponential", "Normal"):
        return set()
    return {len(values) - 1} | ({0} if name == "Normal" else set())
