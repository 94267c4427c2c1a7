"""Derivatives of elementary functions, and where they exist."""

from holdout_sym.logic.binding import abstract, apply
from holdout_sym.logic.terms import ONE, TWO, ZERO, Symbol, Term, make, number


class NotSmoothError(Exception):
    """The function is not elementary in this variable."""


def slope(term: Term, x: Term, guards: list[Term]) -> Term:
    """The derivative by the variable x of a normal form, or of a result of this function.

    The term is continuously differentiable near any point that meets the conditions that this adds
    to `guards`, and has that derivative there.
    """
    if x.data not in term.symbols:
        return ZERO
    if term == x:
        return ONE
    if term.op == "sum" and x.data not in term[0].symbols:
        return _termwise(term, x, guards)
    if term.op == "derivative" and term[1] == x and x.data not in term[0].symbols:
        # The guards are open conditions, so the first derivative has its formula all around x.
        return slope(slope(apply(term[0], x), x, guards), x, guards)
    if term.op == "neg":
        return -slope(term[0], x, guards)
    if term.op == "div":
        return slope(term[0] * term[1] ** number(-1), x, guards)
    if term.op not in ("add", "mul", "pow", "exp", "ln", "sin", "cos", "Phi"):
        raise NotSmoothError
    inner, slopes = term[0], [slope(arg, x, guards) for arg in term.args]
    match term.op:
        case "add":
            return make("add", *slopes)
        case "mul":
            args = term.args
            terms = [make("mul", *args[:n], own, *args[n + 1 :]) for n, own in enumerate(slopes)]
            return make("add", *terms)
        case "pow" if term[1].op == "num":
            if term[1].data.denominator != 1:
                guards.append(make("<", ZERO, inner))
            elif term[1].data < 0:
                guards.append(make("!=", ZERO, inner))
            return term[1] * inner ** number(term[1].data - 1) * slopes[0]
        case "pow":
            guards.append(make("<", ZERO, inner))
            return term * (slopes[1] * make("ln", inner) + term[1] * slopes[0] / inner)
        case "exp":
            return term * slopes[0]
        case "ln":
            guards.append(make("<", ZERO, inner))
            return slopes[0] / inner
        case "sin":
            return make("cos", inner) * slopes[0]
        case "cos":
            return -make("sin", inner) * slopes[0]
    density = make("exp", -(inner**TWO) / TWO) / (TWO * make("pi")) ** (ONE / TWO)
    return density * slopes[0]


def _termwise(total: Term, x: Term, guards: list[Term]) -> Term:
    domain, body = total.args
    index = Symbol(body.hint, level=max(symbol.level for symbol in total.symbols) + 1)()
    own: list[Term] = []
    slopes = abstract(index, slope(apply(body, index), x, own))
    guards += [make("finite", domain), *(make("forall", domain, abstract(index, g)) for g in own)]
    return make("sum", domain, slopes)
