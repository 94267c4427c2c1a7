"""The binomial tail and its inverse, where the text spells them out or takes them for granted."""

from collections.abc import Iterator

from holdout_sym.claims.printing import tex
from holdout_sym.claims.tree import ONE, ZERO, Node, conjuncts, minus, node, symbol
from holdout_sym.english.scope import Scope
from holdout_sym.language.shapes import ungrouped

_TAIL, _INVERSE = symbol(r"\mathrm{Bin}"), symbol(r"\bar{\mathrm{Bin}}")
_UNIT = node("interval", ZERO, ONE, text="[]")


def as_standard(name: Node, body: Node, scope: Scope) -> Node | None:
    """A definition's body in terms of Bin. None if it defines Bin itself, in the usual way."""
    standard = _as_tail(body) or _as_inverse(body, scope) or body
    return None if standard == name else standard


def _as_tail(body: Node) -> Node | None:
    if body.op != "sum" or body[1] != ZERO or body[3].op != "mul" or len(body[3].args) != 3:
        return None
    index, (choices, successes, failures) = body[0], body[3].args
    if (choices.op, successes.op) != ("binom", "pow") or choices[1] != index:
        return None
    size, chance = choices[0], successes[0]
    rest = node("pow", node("group", minus(ONE, chance)), minus(size, index))
    is_tail = successes[1] == index and tex(failures) == tex(rest)
    return node("apply", _TAIL, size, body[2], chance) if is_tail else None


def _as_inverse(body: Node, scope: Scope) -> Node | None:
    """The greatest q in [0, 1] whose tail is at least some level."""
    if body.op != "over" or body.text not in ("max", "sup") or body[0].op != "builder":
        return None
    chance = body[1]
    conditions = [each for each in conjuncts(body[0][1]) if each != node("in", chance, _UNIT)]
    if len(conditions) != 1 or conditions[0].op != ">=" or conditions[0][0].op != "apply":
        return None
    tail, level = conditions[0].args
    if defined := scope.definition(tail):
        head, own = defined.declared.subjects
        tail = own.replace(dict(zip(head.args[1:], tail.args[1:], strict=False)))
    if tail.op != "apply" or tail[0] != _TAIL or tail.args[3:] != (chance,):
        return None
    return node("apply", _INVERSE, tail[1], tail[2], ungrouped(level))


def usual_errors(step: Node, scope: Scope) -> Iterator[str]:
    r"""Under S ~ D^n, a classifier's `\hat c_S` is its share of errors, and `c_D` its risk."""
    draws = [each[1] for each in step.walk() if each.op == "wrt" and each[1].op == "sim"]
    if not draws or draws[0][1].op != "pow" or not scope.holdout.is_classifier:
        return
    sample, (population, size) = draws[0][0], draws[0][1].args
    subscripted = {each for each in step.walk() if each.op == "sub" and len(each.args) == 2}
    for risk in subscripted:
        estimate = node("sub", symbol(rf"\hat{{{risk[0].text}}}"), sample)
        is_paired = tex(population).replace(r"\mathcal", "").strip("{}()") == tex(risk[1])
        if is_paired and estimate in subscripted and not scope.definition(estimate):
            yield rf"\mathrm{{errors}} \sim \mathrm{{Binomial}}({tex(size)}, {tex(risk)})"
            yield rf"{tex(estimate)} := \mathrm{{errors}}/{tex(size)}"
