"""What must hold for a formula to have a value."""

from collections.abc import Iterator

from holdout_sym.logic.binding import apply, bound, shifted, uses
from holdout_sym.logic.terms import REALS, ZERO, Term, at_most, conjunction, make, surely

_BINDERS = ("sum", "prod", "sup", "inf_of", "forall", "exists", "argmin", "argmax")


def conditions(term: Term) -> list[Term]:
    """Inner ones first, each as a fixed statement."""
    return list(dict.fromkeys(surely(each) for each in _conditions(term)))


def _conditions(term: Term) -> Iterator[Term]:
    if term.op in _BINDERS:
        yield from _conditions(term[0]) if term[0].op == "range" else ()
        yield from (_for_all(term[0], term[1], each) for each in _conditions(term[1][0]))
    elif term.op == "implies" or (term.op == "mul" and term[0].op == "indicator"):
        # What a condition guards need only have a value where it holds.
        guard = term[0] if term.op == "implies" else term[0][0]
        yield from _conditions(guard)
        yield from (
            make("implies", guard, each) for arg in term.args[1:] for each in _conditions(arg)
        )
    elif term.op == "mul" and term.hint == "entropy":
        share, chance = term[1][0].args
        yield from (at_most(ZERO, share), make("<", ZERO, chance))
    elif term.op == "integral":
        ends = [make("<", *pair) for pair in ((term[0], bound(0)), (bound(0), term[1]))]
        inside = conjunction([each for each in ends if not each.has("inf")])
        between = make("such", Term("lam", (inside,), hint=term[2].hint))
        own = _conditions(term[2][0]) if not term.loose else ()
        yield from (_for_all(between, term[2], each) for each in own)
    elif term.op == "derivative":
        yield from _conditions(apply(*term.args)) if not term.loose else ()
    elif term.op != "lam":
        for arg in term.args:
            yield from _conditions(arg)
    yield from _own(term)


def _for_all(domain: Term, function: Term, condition: Term) -> Term:
    if not uses(condition):
        return shifted(condition, -1)
    return make("forall", domain, Term("lam", (condition,), hint=function.hint))


def _own(term: Term) -> Iterator[Term]:
    match term.op:
        case "div":
            yield make("!=", term[1], ZERO)
        case "ln":
            yield make(">", term[0], ZERO)
        case "pow" if term[1].op == "num" and term[1].data.denominator > 1:
            yield make(">=", term[0], ZERO)
        case "pow" if term[1].op == "neg":
            yield make("!=", term[0], ZERO)
        case "pow" if term[1].op not in ("num", "indicator"):
            yield make("or", make(">=", term[0], ZERO), make("integer", term[1]))
        case "sum" | "prod" if term[0].op == "range" and term[0][1].has("mul", "div"):
            yield make("integer", term[0][1])
        case "factorial":
            yield make(">=", term[0], ZERO)
        case "sup" | "inf_of":
            values, limit = shifted(term[1], 1)[0], bound(1)
            within = at_most(values, limit) if term.op == "sup" else at_most(limit, values)
            everywhere = make(
                "forall", shifted(term[0], 1), Term("lam", (within,), hint=term[1].hint)
            )
            yield make("exists", REALS, Term("lam", (everywhere,), hint="c"))
            yield make("exists", term[0], Term("lam", (make("true"),), hint=term[1].hint))
