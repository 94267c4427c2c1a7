"""Events about many independent variables, whose joint law is too large to list."""

from collections import Counter
from collections.abc import Iterable

from holdout_sym.kernel.laws import folded
from holdout_sym.logic.terms import MIRRORED, ONE, ORDERS, Term, make, number

MANY = 8


def member_by_member(comparison: Term) -> Term:
    """A maximum is above a level if some member is, and below it if all are."""
    if comparison.op not in ORDERS:
        return comparison
    sides = comparison.args
    for op, (extreme, level) in ((comparison.op, sides), (MIRRORED[comparison.op], sides[::-1])):
        if extreme.op in ("max", "min") and len(extreme.args) > MANY and not level.random:
            joint = "or" if (extreme.op == "max") == (">" in op) else "and"
            members = dict.fromkeys(folded(make(op, each, level)) for each in extreme.args)
            return folded(make(joint, *members))
    return comparison


def independent_events(x: Term) -> tuple[Term, ...]:
    """Those whose "and" or "or" it indicates, if they are many and share no random symbol."""
    events = x[0].args if x.op == "indicator" and x[0].op in ("and", "or") else ()
    sources = [each for event in events for each in event.symbols if each.random]
    return events if len(events) > MANY and len(sources) == len(set(sources)) else ()


def joint_chance(op: str, chances: Iterable[Term]) -> Term:
    """That of the "and" or the "or" of independent events."""
    factors = Counter(each if op == "and" else ONE - each for each in chances)
    product = folded(make("mul", *(each ** number(count) for each, count in factors.items())))
    return product if op == "and" else ONE - product
