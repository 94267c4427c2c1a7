"""What would give a tail bound whose variable nothing describes: the moments that it implies.

A bound of Markov's form asks for a mean, one of Chebyshev's for a variance, and one of Hoeffding's
or Chernoff's for a bound on a moment-generating function. None may mention the level of the event.
"""

from collections.abc import Iterator
from contextlib import suppress

from holdout_sym.kernel.budget import Budget, OutOfBudgetError
from holdout_sym.kernel.polynomials import polynomial_of, term_of
from holdout_sym.kernel.theorem import Theorem
from holdout_sym.logic.binding import abstract, apply
from holdout_sym.logic.printing import tex
from holdout_sym.logic.terms import (
    ONE,
    ORDERS,
    REAL,
    TRUE,
    TWO,
    ZERO,
    Symbol,
    Term,
    TermError,
    make,
)
from holdout_sym.steps.candidates import is_mean, spare_letter
from holdout_sym.steps.deciding import SIDE_PROOF, Deciding
from holdout_sym.steps.problems import assumed
from holdout_sym.tactics import forms
from holdout_sym.tactics.proving import Prover


def tailored(deciding: Deciding, signs: list[Theorem]) -> Iterator[list[str]]:
    """`signs` are taken to hold while a variance is worked out."""
    prefix, goal = _of_one_member(deciding.problem.goal)
    if (tail := _tail(goal)) is None:
        return
    event, bound = tail
    s = spare_letter(deciding.problem)
    plain = [each for each in deciding.hypotheses if not each.statement.has("E", "P", "Var", "=")]
    found = []
    with suppress(OutOfBudgetError, TermError):
        known = [*assumed([each for each in plain if not each.statement.has("surely")]), *signs]
        deciding.attempts.defined = frozenset()
        prover = deciding.attempts.prover(known, TRUE, Budget(SIDE_PROOF))
        found = [*_settings(prover, event, bound, s)]
    yield from ([prefix + text for text in texts] for texts in found)


def _of_one_member(goal: Term) -> tuple[str, Term]:
    """A quantifier over a class, and the bound on each member that the union bound would take."""
    if goal.op not in ("<=", ">="):
        return "", goal
    low, high = goal.args[::-1] if goal.op == ">=" else goal.args
    own, bound = (high, ONE - low) if high.op == "P" and low.op != "P" else (low, high)
    binder = next((x for x in own.walk() if x.op in ("exists", "forall", "sup", "sum")), None)
    if not binder or binder.loose or (binder is not own if binder.op == "sum" else own.op != "P"):
        return "", goal
    domain, x = binder[0], Symbol(binder[1].hint)()
    member = apply(abstract(binder, own), apply(binder[1], x)) if binder.sort == REAL else None
    member = member or make("P", apply(binder[1], x), own[1])
    share = apply(bound[1], x) if bound.op == "sum" else bound / make("size", domain)
    pair = (ONE - share, member) if own is high else (member, share)
    return rf"\forall {tex(make('in', x, domain))}: ", make("<=", *pair)


def _tail(goal: Term) -> tuple[Term, Term] | None:
    """The unlikely event, as `level <= size`, and the bound on its probability."""
    if goal.op not in ORDERS:
        return None
    low, high = goal.args[::-1] if goal.op[0] == ">" else goal.args
    chance, bound = (low, high) if low.op == "P" else (high, ONE - low)
    if chance.op != "P" or chance[0].op not in ORDERS or chance[1].args or bound.has("P", "E"):
        return None
    is_rising = (chance[0].op[0] == "<") == (chance is low)
    return make("<=", *chance[0].args[:: 1 if is_rising else -1]), bound


def _settings(prover: Prover, event: Term, bound: Term, s: str) -> Iterator[list[str]]:
    is_two_sided = event[1].op == "abs"
    terms = forms.summands(event[1][0] if is_two_sided else event[1] - event[0])
    own = [each for each in terms if is_two_sided or each.random or _is_centre(each)]
    level = event[0] if is_two_sided else -forms.total([x for x in terms if x not in own])
    variable = forms.total([each for each in own if each.random])
    variable = variable[0] if variable.op == "neg" else variable
    if level.random or not variable.random:
        return
    x, deviation = tex(variable), tex(forms.total(own))
    centres = [each[0] if each.op == "neg" else each for each in own if not each.random]
    means = [f"E[{x}] = {tex(each)}" for each in centres[:1] if not each.has("E")]
    is_over_level = bound.op == "div" and prover.normal(bound[1]) == prover.normal(level)
    if is_over_level and not (is_two_sided or centres):
        yield [rf"{x} \ge 0", rf"E[{x}] \le {tex(bound[0])}"]
    is_over_square = bound.op == "div" and bound[1] == level**TWO
    variance = tex(bound[0]) if is_over_square else _free(prover, bound * level**TWO, level)
    if variance and not bound.has("exp"):
        yield [*(means if centres else [f"E[{x}] = 0"]), rf"\mathrm{{Var}}({x}) \le {variance}"]
    if bound.has("exp") or level.has("ln"):
        proxy = level**TWO / (TWO * make("ln", (TWO if is_two_sided else ONE) / bound))
        if half := _free(prover, proxy / TWO, level if bound.has("exp") else bound):
            yield [rf"\forall {s}: E[e^{{{s} \cdot ({deviation})}}] \le e^{{{s}^2 \cdot {half}}}"]
        for mean in (each for each in dict.fromkeys(event.walk()) if _is_centre(each)):
            rise = rf"{tex(mean)} \cdot (e^{{{s}}} - 1)"
            yield [rf"\forall {s}: E[e^{{{s} \cdot ({x})}}] \le \exp({rise})"]


def _is_centre(term: Term) -> bool:
    term = term[0] if term.op == "neg" else term
    is_named = term.op == "E" or (term.op == "sym" and is_mean(term.data))
    return is_named and not (term.random or term.loose)


def _free(prover: Prover, value: Term, level: Term) -> str:
    """The value, worked out, if it is algebraic and some symbol of the level has cancelled."""
    normal = term_of(prover.normaliser.reduced(polynomial_of(prover.normal(value))))
    is_free = not normal.has("exp", "ln") and level.symbols - normal.symbols and normal != ZERO
    return f"({tex(normal)})" if is_free and normal.op == "add" else tex(normal) * bool(is_free)
