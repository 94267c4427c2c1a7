"""Exact laws of terms over independent finite coins.

A coin is a random symbol with finitely many values, each a term with a probability. A law maps
values to probabilities, and lists only those that are not 0.
"""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from math import prod

from flint import fmpq

from holdout_sym.kernel.balls import OPERATIONS, NoValueError, fraction, truth_of, value_of
from holdout_sym.kernel.budget import Budget
from holdout_sym.logic.terms import COMPARISONS, FALSE, ONE, TRUE, ZERO, Symbol, Term, make, number
from holdout_sym.numeric.precision import working_precision

Law = Mapping[Term, Fraction]

MAX_VALUES = 3000
_NEUTRAL = {"add": ZERO, "mul": ONE, "and": TRUE, "or": FALSE}
_ASSOCIATIVE = (*_NEUTRAL, "max", "min")


def folded(term: Term) -> Term:
    """The operator applied, if its arguments settle its value. They are folded already.

    It raises where an operator on numbers has no value.
    """
    op, args = term.op, term.args
    if op in ("and", "or"):
        kept = [arg for arg in args if arg != _NEUTRAL[op]]
        if any(arg.op in ("true", "false") for arg in kept):
            return FALSE if op == "and" else TRUE
        return make(op, *kept) if len(kept) > 1 else kept[0] if kept else _NEUTRAL[op]
    if op in ("not", "indicator") and args[0].op in ("true", "false"):
        outcomes = (TRUE, FALSE) if op == "not" else (ZERO, ONE)
        return outcomes[args[0] == TRUE]
    if op == "add" and len(args) > 2 * len(counts := Counter(args)):
        return folded(make(op, *(folded(number(n) * arg) for arg, n in counts.items())))
    if op in ("add", "mul", "max", "min") and len(args) < 2:
        return args[0] if args else _NEUTRAL[op]
    if op in COMPARISONS and args[0] == args[1]:
        return TRUE if op in ("=", "<=", ">=") else FALSE
    if term.symbols or term.loose:
        return term
    if op in COMPARISONS:
        truth = truth_of(term)
        return term if truth is None else TRUE if truth else FALSE
    if op == "integer" and args[0].op == "num":
        return TRUE if args[0].data.denominator == 1 else FALSE
    if op not in OPERATIONS or term.has("inf", "lam"):
        return term
    with working_precision(64):
        value = value_of(term)
    return number(fraction(value)) if isinstance(value, fmpq) else term


class Coins:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._coins: dict[Symbol, Law] = {}
        self._laws: dict[Term, Law] = {}

    def new(self, law: Law) -> Term:
        """A variable with this law, independent of all others."""
        kept = {value: chance for value, chance in law.items() if chance}
        is_law = sum(kept.values()) == 1 and all(chance > 0 for chance in kept.values())
        if not is_law or any(value.op != "num" for value in kept):
            raise NoValueError("a coin has no law")
        coin = Symbol(f"#{len(self._coins)}", random=True)
        self._coins[coin] = kept
        return coin()

    def within(self, term: Term) -> frozenset[Symbol]:
        return frozenset(each for each in term.symbols if each in self._coins)

    def law(self, term: Term) -> Law:
        """Its values may mention symbols that are no coins."""
        if term not in self._laws:
            self._laws[term] = self._computed(term)
        return self._laws[term]

    def _computed(self, term: Term) -> Law:
        if not self.within(term):
            return {term: Fraction(1)}
        if term.op == "sym" and term.data in self._coins:
            return self._coins[term.data]
        counts = Counter(coin for arg in term.args for coin in self.within(arg))
        shared = max(sorted(counts), key=lambda coin: counts[coin])
        if counts[shared] > 1 or any(arg.op == "lam" for arg in term.args):
            cases = (
                (self._at(term, shared, value), chance)
                for value, chance in self._coins[shared].items()
            )
            return self._merged(
                [(x, p * chance) for case, chance in cases for x, p in self.law(case).items()]
            )
        # The arguments are independent.
        if term.op in _ASSOCIATIVE and len(term.args) > 2:
            half = len(term.args) // 2
            parts = (folded(make(term.op, *args)) for args in (term.args[:half], term.args[half:]))
            return self.law(make(term.op, *parts))
        laws = [self.law(arg).items() for arg in term.args]
        self.budget.spend(prod(map(len, laws)))
        return self._merged(
            [
                (
                    folded(term.with_args(tuple(x for x, _ in choice))),
                    prod((p for _, p in choice), start=Fraction(1)),
                )
                for choice in product(*laws)
            ]
        )

    def _at(self, term: Term, coin: Symbol, value: Term) -> Term:
        self.budget.spend()
        if coin not in term.symbols:
            return term
        if term.op == "sym" and term.data == coin:
            return value
        return folded(term.map(lambda arg: self._at(arg, coin, value)))

    def _merged(self, pairs: list[tuple[Term, Fraction]]) -> Law:
        law: dict[Term, Fraction] = {}
        for value, chance in pairs:
            law[value] = law.get(value, 0) + chance
        if len(law) > MAX_VALUES:
            raise NoValueError("a law has too many values")
        return law
