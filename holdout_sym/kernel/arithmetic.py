"""The oracle that asks z3 whether a statement follows in real arithmetic.

Whatever z3 lacks becomes a variable, tied down by lemmas that are true of it. The abstraction has
more solutions than the original, so `unsat` is a proof and `sat` is nothing.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, permutations

import z3
from flint import fmpq

from holdout_sym.kernel.balls import NoValueError, fraction, truth_of, value_of
from holdout_sym.kernel.budget import Budget
from holdout_sym.kernel.theorem import Citation, Theorem, _derived, require
from holdout_sym.logic.terms import COMPARISONS, PROPOSITION, ZERO, Term, make, number
from holdout_sym.numeric.precision import working_precision

STEPS = 60_000  # z3's own deterministic measure of work
LAST_RESORT_MILLISECONDS = 3000  # only for the rare routine of z3 that counts no work
MAX_DEGREE = 12
MAX_PAIRS = 10  # atoms of one kind that are compared with each other
REAL_ARITHMETIC = Citation("real arithmetic")

_SPELLED = {"add": "+ 0.0", "mul": "* 1.0", "neg": "-", "!=": "distinct", "implies": "=>"}
_SPELLED |= {"iff": "=", "and": "and true", "or": "or false", "not": "not"}
_SPELLED |= {op: op for op in COMPARISONS if op != "!="}
# What is true of the value {v} of each function, at the arguments {0}, {1} and {2}.
# exp lies above its tangent at 0, and so does exp(-x).
_TANGENTS = "(ite (= {x} 0.0) (= {y} 1.0) (and (> {y} (+ 1.0 {x})) (< (* {y} (- 1.0 {x})) 1.0)))"
_LEMMAS = {
    "exp": "(and (> {v} 0.0) " + _TANGENTS.format(x="{0}", y="{v}") + ")",
    "ln": "(=> (> {0} 0.0) " + _TANGENTS.format(x="{v}", y="{0}") + ")",
    "abs": "(= {v} (ite (< {0} 0.0) (- {0}) {0}))",
    "indicator": "(ite {0} (= {v} 1.0) (= {v} 0.0))",
    "floor": "(and (<= {v} {0}) (< {0} (+ {v} 1.0)))",
    "pow": """(and (=> (> {0} 0.0) (> {v} 0.0)) (=> (= {1} 0.0) (= {v} 1.0))
        (=> (and (= {0} 0.0) (> {1} 0.0)) (= {v} 0.0)))""",
}
_FUNCTIONS = ("sym", "max", "min", "sin", "cos", "Phi", "Gamma", "factorial", "binom", "tail")

# With such a coefficient on a root, z3 can run for minutes and heed no limit.
_HUGE_NUMERAL = re.compile(r"(?<!\d)\d{500}")

# Left to itself, z3 takes Ctrl-C for a reason to answer "unknown".
z3.set_param(ctrl_c=False)


class Solver:
    """One z3 context, so that no verdict depends on what other solvers were asked."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._context: z3.Context | None = None
        self._cores: dict[tuple[str, bool], list[int] | None] = {}

    def core(self, script: str, integers: bool) -> list[int] | None:
        """If the script is contradictory, the numbers of the named assertions that make it so."""
        self.budget.spend(5)
        if (script, integers) not in self._cores:
            self._cores[script, integers] = self._core(script, integers)
        return self._cores[script, integers]

    def _core(self, script: str, integers: bool) -> list[int] | None:
        self.budget.spend(20 + len(script) // 60)
        if _HUGE_NUMERAL.search(script):
            return None
        tactic = "smt" if integers else "(then simplify elim-term-ite tseitin-cnf nlsat)"
        check = f"(check-sat-using (try-for {tactic} {LAST_RESORT_MILLISECONDS}))"
        answer = self._run(f"(push){script}(set-option :rlimit {STEPS}){check}").strip()
        asked = "(get-unsat-core)" * (answer == "unsat")
        core = self._run(f"(set-option :rlimit 0){asked}(pop)").strip()
        if answer not in ("sat", "unsat"):
            self.budget.left -= 1500
        if answer != "unsat" or not core.startswith("(") or "error" in core:
            return None
        return sorted(int(name[1:]) for name in core.strip("()").split())

    def _run(self, script: str) -> str:
        if self._context is None:
            self._context = z3.Context()
            self._run("(set-option :produce-unsat-cores true)")
        try:
            return z3.Z3_eval_smtlib2_string(self._context.ref(), script)
        except z3.Z3Exception:
            self._context = None
            return "unknown"


def follows(
    goal: Term,
    premises: Sequence[Theorem],
    solver: Solver,
    *,
    integers: bool = False,
    tangents: bool = False,
) -> Theorem | None:
    """The goal, from those of the premises that z3 needs."""
    require(type(solver) is Solver, "no solver")
    script = Script(integers)
    named = [f"(! {script.text(each.statement)} :named p{n})" for n, each in enumerate(premises)]
    denied = f"(not {script.text(goal)})"
    used = solver.core(script.closed([*named, denied], tangents), integers)
    return None if used is None else _derived(goal, [premises[n] for n in used], REAL_ARITHMETIC)


class Script:
    """SMT-LIB text. Its variables are numbered, so nothing that a user wrote reaches z3."""

    def __init__(self, integers: bool = False) -> None:
        self.integers = integers
        self.atoms: dict[Term, str] = {}
        self._lemmas: list[str] = []

    def closed(self, assertions: list[str], tangents: bool = False) -> str:
        lemmas = [*self._pairs(tangents), *self._lemmas]
        sorts = {
            name: "Bool" if t.sort == PROPOSITION else "Real" for t, name in self.atoms.items()
        }
        lines = [f"(declare-const {name} {sort})" for name, sort in sorts.items()]
        return "".join([*lines, *(f"(assert {each})" for each in (*lemmas, *assertions))])

    def text(self, term: Term) -> str:
        if term.op == "num":
            return _numeral(term.data)
        if term.op in _SPELLED:
            return f"({_SPELLED[term.op]} {' '.join(map(self.text, term.args))})"
        if term.op in ("true", "false"):
            return term.op
        if term.op == "integer" and self.integers:
            return f"(is_int {self.text(term[0])})"
        if term.op == "div":
            return self.text(term[0] * term[1] ** number(-1))
        if _is_algebraic(term) and not _is_reciprocal_or_root(term[1].data):
            count, degree = term[1].data.as_integer_ratio()
            root = term[0] if degree == 1 else term[0] ** number(Fraction(1, degree))
            factor = self.text(root if count >= 0 else root ** number(-1))
            power = f"(* 1.0 {' '.join([factor] * abs(count))})"
            if degree == 1:
                return power
            return f"(ite (< {self.text(term[0])} 0.0) {self._atom(term)} {power})"
        return self._atom(term)

    def _atom(self, term: Term) -> str:
        if term not in self.atoms:
            name = self.atoms[term] = f"v{len(self.atoms)}"
            lemmas = list(self._about(term, name))  # It may add lemmas about further atoms.
            self._lemmas += lemmas
        return self.atoms[term]

    def _about(self, term: Term, v: str) -> Iterator[str]:
        if not term.symbols and term.sort != PROPOSITION and (ends := _enclosure(term)):
            yield f"(<= {ends[0]} {v} {ends[1]})"
            if term.op != "pow":
                return
        if _is_algebraic(term):
            x, (count, degree) = self.text(term[0]), term[1].data.as_integer_ratio()
            if (count, degree) == (-1, 1):
                yield f"(ite (= {x} 0.0) (= {v} 0.0) (= (* {v} {x}) 1.0))"
            elif count == 1:
                yield f"(=> (>= {x} 0.0) (and (>= {v} 0.0) (= (* {' '.join([v] * degree)}) {x})))"
        elif term.op in _LEMMAS:
            yield _LEMMAS[term.op].format(*map(self.text, term.args), v=v)
            if term.op == "floor" and self.integers:
                yield f"(is_int {v})"
        elif term.op in ("max", "min"):
            parts, order = [*map(self.text, term.args)], ">=" if term.op == "max" else "<="
            yield from (f"({order} {v} {part})" for part in parts)
            yield f"(or false {' '.join(f'(= {v} {part})' for part in parts)})"

    def _pairs(self, tangents: bool) -> Iterator[str]:
        """exp increases, lies above its tangents and turns sums into products. Equal arguments
        give equal values."""
        atoms = list(self.atoms)
        graph = [(t[0], t) if t.op == "exp" else (t, t[0]) for t in atoms if t.op in ("exp", "ln")]
        points = [(self.text(x), self.text(y)) for x, y in graph[:MAX_PAIRS]]
        for (x1, y1), (x2, y2) in combinations(points, 2):
            lemma = f"(= (< {x1} {x2}) (< {y1} {y2})) (= (= {x1} {x2}) (= {y1} {y2}))"
            if tangents:
                lemma += f" (>= {y2} (* {y1} (+ 1.0 (- {x2} {x1}))))"
                lemma += f" (>= {y1} (* {y2} (+ 1.0 (- {x1} {x2}))))"
                lemma += f" (=> (= (+ {x1} {x2}) 0.0) (= (* {y1} {y2}) 1.0))"
            yield f"(=> (and (> {y1} 0.0) (> {y2} 0.0)) (and {lemma}))"
        for (x1, y1), (x2, y2) in permutations(points, 2) if tangents else ():
            doubled = f"(and (> {y1} 0.0) (> {y2} 0.0) (= {x2} (* 2.0 {x1})))"
            yield f"(=> {doubled} (= {y2} (* {y1} {y1})))"
        applied = [t for t in atoms if t.args and (t.op in _FUNCTIONS or t.op == "pow")]
        applied = [t for t in applied if not _is_algebraic(t) and t.symbols][: 2 * MAX_PAIRS]
        for one, other in combinations(applied, 2):
            if (one.op, one.data, len(one.args)) == (other.op, other.data, len(other.args)):
                same = make("and", *map(make, "=" * len(one.args), one.args, other.args))
                yield f"(=> {self.text(same)} (= {self.atoms[one]} {self.atoms[other]}))"


def _is_algebraic(term: Term) -> bool:
    if term.op != "pow" or term[1].op != "num":
        return False
    return abs(term[1].data.numerator) <= MAX_DEGREE and term[1].data.denominator <= 6


def _is_reciprocal_or_root(exponent: Fraction) -> bool:
    return exponent == -1 or (exponent.numerator == 1 and exponent != 1)


def _numeral(value: Fraction) -> str:
    above, below = fmpq(abs(value.numerator)), fmpq(value.denominator)
    text = f"(/ {above}.0 {below}.0)" if below != 1 else f"{above}.0"
    return f"(- {text})" if value < 0 else text


def _enclosure(constant: Term) -> list[str]:
    try:
        with working_precision(80):
            value = value_of(constant)
            if isinstance(value, fmpq):
                return [_numeral(fraction(value))] * 2
            if not 2**-1000 < abs(value) < 2**1000:
                return []
            return [_numeral(fraction(end.fmpq())) for end in (value.lower(), value.upper())]
    except NoValueError:
        return []


def by_evaluation(goal: Term) -> Theorem | None:
    """A comparison without symbols, by exact arithmetic or balls."""
    holds = goal.op in COMPARISONS and not goal.symbols and truth_of(goal)
    return _derived(goal, [], Citation("certified evaluation")) if holds else None


def by_signs(goal: Term, known: Callable[[Term], Theorem | None]) -> Theorem | None:
    """`0 < t` or `0 <= t`, where t is built by sums, products and powers from what is known."""
    used: list[Theorem] = []

    def is_signed(op: str, term: Term) -> bool:
        if term.op == "num":
            return term.data > 0 or (term.data == 0 and op == "<=")
        if term.op == "exp" or (term.op in ("abs", "indicator") and op == "<="):
            return True
        for statement in (make(own, ZERO, term) for own in dict.fromkeys(["<", op])):
            if (theorem := known(statement)) and theorem.statement == statement:
                used.append(theorem)
                return True
        if term.op == "pow" and term[1].op == "num":
            return (op == "<=" and term[1].data % 2 == 0) or is_signed(op, term[0])
        if term.op == "add" and all(is_signed("<=", arg) for arg in term.args):
            return op == "<=" or any(is_signed(op, arg) for arg in term.args)
        return term.op == "mul" and all(is_signed(op, arg) for arg in term.args)

    op = goal.op.replace("!=", "<")
    is_shown = op in ("<", "<=") and goal[0] == ZERO and is_signed(op, goal[1])
    return _derived(goal, used) if is_shown else None
