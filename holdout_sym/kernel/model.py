"""Models, and the value of a term in one.

A model gives each symbol a meaning over independent finite coins, and over independent variables
with a named law. Its own symbols start with "#": the coins, the named variables, and the variables
of the binders that it has opened. A term's value mentions no others.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from itertools import combinations
from math import comb, prod
from typing import NoReturn

from holdout_sym.kernel.balls import NoValueError
from holdout_sym.kernel.budget import Budget
from holdout_sym.kernel.crowds import independent_events, joint_chance, member_by_member
from holdout_sym.kernel.laws import Coins, Law, folded
from holdout_sym.kernel.theorem import require
from holdout_sym.logic.binding import abstract, apply, substitute
from holdout_sym.logic.terms import (
    FALSE,
    NOTHING,
    ONE,
    ORDERS,
    PROPOSITION,
    REALS,
    TRUE,
    ZERO,
    Symbol,
    Term,
    TermError,
    by_expectations,
    make,
    number,
)

MAX_MEMBERS = 1001  # of a set that is listed
MAX_TRIALS = 400  # of a binomial law that is listed

_LISTED = {"sum": "add", "prod": "mul", "sup": "max", "inf_of": "min", "members": "vector"}
_LISTED |= {"forall": "and", "exists": "or"}
# What the parameters of each law that has no coin must meet.
_PARAMETERS: dict[str, Callable[..., bool]] = {
    "Binomial": lambda trials, chance: trials.denominator == 1 and trials >= 0 and 0 <= chance <= 1,
    "Normal": lambda _, variance: variance > 0,
    "Uniform": lambda low, high: low < high,
    "Poisson": lambda mean: mean > 0,
    "Exponential": lambda rate: rate > 0,
    "Geometric": lambda chance: 0 < chance < 1,
}


class Model:
    """`propose` gives a symbol its meaning when it is first used, and is not trusted.

    It answers with a `lam` for each argument, which settles the whole function, or else with the
    value at these arguments. An answer may mention other symbols. A set's meaning is a `range`.
    """

    def __init__(self, propose: Callable[["Model", Term], Term], budget: Budget) -> None:
        self._propose = propose
        self.budget = budget
        self.coins = Coins(budget)
        self.values: dict[Term, Term] = {}
        self.functions: dict[Symbol, Term] = {}
        self.named: dict[Term, Term] = {}  # each variable that has no coin, and its law
        self._firsts: dict[tuple[object, ...], Term] = {}  # with each law
        self._first_alike: dict[Term, Term] = {}
        self._tabulated: set[Symbol] = set()
        self._pending: set[Term] = set()
        self._known: dict[Term, Term] = {}
        self._opened = 0

    def with_law(self, name: str, parameters: Sequence[Term], is_listed: bool = True) -> Term:
        """A new variable, independent of all others."""
        if is_listed and (law := finite_law(name, parameters)) is not None:
            return self.coins.new(law)
        if name not in _PARAMETERS or not _PARAMETERS[name](*map(_exact, parameters)):
            raise NoValueError("a law has no such parameters")
        variable = Symbol(f"#x{len(self.named)}", random=True)()
        self.named[variable] = Term("law", (variable, NOTHING, *parameters), name)
        self._first_alike[variable] = self._firsts.setdefault((name, *parameters), variable)
        return variable

    def laws_in(self, term: Term) -> list[Term]:
        """All that is true by construction of the named variables in a value."""
        own = [each for each in self.named if each.data in term.symbols]
        apart = [make("independent", NOTHING, *own)] * (len(own) > 1)
        return [*(self.named[each] for each in own), *apart]

    def value(self, term: Term) -> Term:
        """The term with the model put in, and worked out as far as can be."""
        if term not in self._known:
            self.budget.spend()
            self._known[term] = self._value(term)
        return self._known[term]

    def _value(self, term: Term) -> Term:
        if term.op == "forall" and self._is_definition(term):
            return TRUE
        match term.op:
            case "sym" if term.data.name.startswith("#"):
                return term
            case "sym":
                return self._symbol(term.map(self.value))
            case "lam":
                self._opened += 1
                x = Symbol(f"#v{self._opened}")()
                return abstract(x, self.value(apply(term, x)), term.hint)
            case "implies":
                return self.value(make("or", make("not", term[0]), term[1]))
            case "iff":
                return self.value(
                    make("and", make("implies", *term.args), make("implies", *term.args[::-1]))
                )
            case "and" | "or" | "mul":
                return self._lazily(term)
            case "P" | "Var" | "Cov":
                return self.value(by_expectations(term))
            case "E":
                x = self.value(term[0])
                return _by_cases([(event, self._mean(x, event)) for event in self._events(term[1])])
            case "at":
                return self._at_random(self.value(term[1]), lambda x: apply(term[0], x))
            case "surely":
                cases = self.coins.law(self.value(term[0]))
                return folded(make("and", *(make("surely", c) if c.random else c for c in cases)))
            case "independent" | "alike" | "law":
                # Failing to show one is not showing that it fails.
                is_shown = all(self._holds(term, event) for event in self._events(_given(term)))
                return TRUE if is_shown else _unknown()
            case "in" | "size" | "finite":
                return self._about_set(term, self._listed(term.args[-1]))
            case op if op in _LISTED and (members := self._listed(term[0])) is not None:
                if not members and op in ("sup", "inf_of"):
                    _unknown()
                return self.value(make(_LISTED[op], *(apply(term[1], x) for x in members)))
            case "argmin" | "argmax" | "differences" | "each":
                _unknown()
            case op if op in ORDERS:
                return member_by_member(folded(term.map(self.value)))
        return folded(term.map(self.value))

    def _lazily(self, term: Term) -> Term:
        """A condition that fails spares what follows it, and 0 ln 0 is 0 in an entropy."""
        parts = []
        decisive = {"and": FALSE, "or": TRUE}.get(term.op, ZERO if term.hint else None)
        for arg in term.args:
            parts.append(self.value(arg))
            if parts[-1] == decisive:
                return parts[-1]
        return folded(make(term.op, *(parts if term.op == "mul" else dict.fromkeys(parts))))

    def _symbol(self, use: Term) -> Term:
        symbol = use.data
        for position, argument in enumerate(use.args):
            if self.coins.within(argument):
                before, after = use.args[:position], use.args[position + 1 :]
                return self._at_random(argument, lambda x, a=before, b=after: symbol(*a, x, *b))
        if symbol not in self.functions and use not in self.values:
            self._interpret(use)
        if symbol not in self.functions:
            return self.values[use]
        return self.value(reduce(apply, use.args, self.functions[symbol]))

    def _is_definition(self, statement: Term) -> bool:
        """Whether it says of a function only what that function's meaning is."""
        variables = []
        while statement.op == "forall":
            variables.append(Symbol(f"#d{len(variables)}")())
            statement = apply(statement[1], variables[-1])
        if statement.op != "=" or statement[0].op != "sym" or statement[0].data in self._tabulated:
            return False
        use, body = statement.args
        if use.data not in self.functions and set(use.args) == set(variables):
            with suppress(NoValueError, TermError):
                self._interpret(use)
        meaning = self.functions.get(use.data)
        return meaning is not None and reduce(apply, use.args, meaning) == body

    def _interpret(self, use: Term) -> None:
        symbol = use.data
        require(use not in self._pending, "a symbol is defined by itself")
        self._pending.add(use)
        try:
            meaning = self._propose(self, use)
            is_function = meaning.op == "lam"
            meaning = meaning if is_function else self.value(meaning)
        finally:
            self._pending.discard(use)
        is_closed = not any(each.name.startswith(("#v", "#d")) for each in meaning.symbols)
        require(is_closed and not meaning.loose, "a meaning has a bound variable")
        require(symbol.random or not meaning.random, "a fixed symbol would be random")
        require(symbol not in (self._tabulated if is_function else self.functions), "two meanings")
        if is_function:
            # A definition is accepted without being evaluated, so it must have a solution.
            require(symbol not in self._reached(meaning), "a function is defined by itself")
            self.functions.setdefault(symbol, meaning)
            return
        # Numerals that differ as terms differ as numbers, so the table is a function.
        require(all(map(_is_numeral, use.args)) and meaning.sort == symbol.sort, "no table")
        self._tabulated.add(symbol)
        self.values[use] = meaning

    def _reached(self, meaning: Term) -> set[Symbol]:
        """Its symbols, those of the functions among them, and so on."""
        reached, pending = set(), [meaning]
        while pending:
            new = pending.pop().symbols - reached
            reached |= new
            pending += [self.functions[each] for each in new if each in self.functions]
        return reached

    def _at_random(self, argument: Term, at: Callable[[Term], Term]) -> Term:
        """A function's value where the argument is random: its value at each that it takes."""
        values = self._exact_law(argument)
        return _by_cases([(_equal(argument, x), self.value(at(x))) for x in values])

    # Sets

    def _listed(self, domain: Term) -> list[Term] | None:
        """The members of a finite set; None for one that is not known to be."""
        domain = self.value(domain)
        if domain.op != "range" or domain.has("inf") or domain.symbols:
            return None
        first, last = (_exact(end) for end in domain.args)
        if first.denominator != 1 or last.denominator != 1 or not -1 <= last - first < MAX_MEMBERS:
            _unknown()
        return [number(index) for index in range(int(first), int(last) + 1)]

    def _about_set(self, term: Term, members: list[Term] | None) -> Term:
        if members is None:
            domain = self.value(term.args[-1])
            if term.op == "in" and domain.op in ("such", "reals"):
                return TRUE if domain == REALS else self.value(apply(domain[0], term[0]))
            return term.map(self.value)
        if term.op == "in":
            return self.value(make("or", *(make("=", term[0], x) for x in members)))
        return TRUE if term.op == "finite" else number(len(members))

    # Probability

    def _exact_law(self, term: Term) -> Law:
        law = self.coins.law(term)
        if not all(map(_is_numeral, law)):
            _unknown()
        return law

    def _events(self, given: Term) -> list[Term]:
        """The events of positive probability that the conditioning tells apart."""
        seen = self.value(make("vector", *given.args))
        return [_equal(seen, x) for x in self._exact_law(seen)] if given.args else [TRUE]

    def _given_event(self, x: Term, event: Term) -> Law:
        if event == TRUE:
            return self.coins.law(x)
        joint = self.coins.law(make("vector", make("indicator", event), x))
        kept = {pair[1]: chance for pair, chance in joint.items() if pair[0] == ONE}
        return {value: chance / sum(kept.values()) for value, chance in kept.items()}

    def _mean(self, x: Term, event: Term) -> Term:
        law = self._given_event(x, event)
        means = (self._named_mean(value) if value.random else value for value in law)
        terms = [
            folded(number(chance) * mean) for mean, chance in zip(means, law.values(), strict=True)
        ]
        return folded(make("add", *terms))

    def _named_mean(self, x: Term) -> Term:
        """It is left to a proof, but with as few variables as can be."""
        if events := independent_events(x):
            chances = (self._named_mean(make("indicator", each)) for each in events)
            return joint_chance(x[0].op, chances)
        own = [each() for each in x.symbols if each.random]
        if len(own) == 1:
            x = substitute(x, {own[0].data: self._first_alike[own[0]]})
        return make("E", x, NOTHING)

    def _holds(self, statement: Term, event: Term) -> bool:
        """Whether a law or an independence is certain, given one event."""
        if statement.op == "independent":
            return self._are_independent(statement.args[1:], event)
        x = self.value(statement[0])
        if statement.op == "alike":
            y = self.value(statement[1])
            if x in self.named and y in self.named:
                return self.named[x].with_args((y, *self.named[x].args[1:])) == self.named[y]
            if any(each.data in (x + y).symbols for each in self.named):
                return False
            return self._given_event(x, event) == self._given_event(y, event)
        laws = [self._given_event(self.value(each), event) for each in statement.args[2:]]
        if any(len(law) > 1 for law in laws):
            return False
        parameters = [next(iter(law)) for law in laws]
        if x in self.named:
            return self.named[x] == Term("law", (x, NOTHING, *parameters), statement.data)
        return self._given_event(x, event) == finite_law(statement.data, parameters)

    def _are_independent(self, blocks: Sequence[Term], event: Term) -> bool:
        parts = []
        for block in blocks:
            members = self._listed(block[0]) if block.op == "each" else [block]
            if members is None:
                return False
            parts += [self.value(apply(block[1], x) if block.op == "each" else x) for x in members]
        # A coin that the event settles is no longer random.
        open_coins = {c for c in self.coins.within(event) if len(self._given_event(c(), event)) > 1}
        settled = self.coins.within(event) - open_coins
        sources = [{each for each in part.symbols if each.random} - settled for part in parts]
        if not open_coins and all(one.isdisjoint(other) for one, other in combinations(sources, 2)):
            return True
        joint = make("vector", *parts)
        self._exact_law(joint)
        margins = [self._given_event(part, event) for part in parts]
        law = self._given_event(joint, event)
        return all(
            chance == prod(m[x] for m, x in zip(margins, values.args, strict=True))
            for values, chance in law.items()
        )


def finite_law(name: str, parameters: Sequence[Term]) -> Law | None:
    if name == "Rademacher":
        return {number(-1): Fraction(1, 2), ONE: Fraction(1, 2)}
    if name not in ("Bernoulli", "Binomial", "DiscreteUniform"):
        return None
    a, b = [Fraction(1), *map(_exact, parameters)][-2:]
    if name == "DiscreteUniform":
        if not (a.denominator == b.denominator == 1 and 0 <= b - a < MAX_MEMBERS):
            _unknown()
        return {number(k): 1 / (b - a + 1) for k in range(int(a), int(b) + 1)}
    if a >= MAX_TRIALS:
        return None
    if not _PARAMETERS["Binomial"](a, b):
        _unknown()
    chances = {number(k): comb(int(a), k) * b**k * (1 - b) ** int(a - k) for k in range(int(a) + 1)}
    return {value: chance for value, chance in chances.items() if chance}


def _unknown() -> NoReturn:
    raise NoValueError("the model does not settle it")


def _is_numeral(term: Term) -> bool:
    return all(part.op in ("num", "vector") for part in term.walk())


def _exact(term: Term) -> Fraction:
    return term.data if term.op == "num" else _unknown()


def _given(statement: Term) -> Term:
    return next(arg for arg in statement.args if arg.op == "given")


def _equal(term: Term, value: Term) -> Term:
    if term.op == "vector":
        return folded(make("and", *map(_equal, term.args, value.args)))
    return folded(make("=", term, value))


def _by_cases(cases: list[tuple[Term, Term]]) -> Term:
    """Of events that exclude each other, and of which one happens."""
    if len({value for _, value in cases}) == 1:
        return cases[0][1]
    if cases[0][1].sort == PROPOSITION:
        return make("or", *(make("and", *case) for case in cases))
    return make("add", *(make("indicator", event) * value for event, value in cases))
