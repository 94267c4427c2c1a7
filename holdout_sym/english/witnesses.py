"""Letters for which a claim may only say that some value will do, though no "for some" stands."""

from collections.abc import Iterator

from holdout_sym.claims.tree import MOMENTS, ORDERS, ZERO, Node, symbol
from holdout_sym.english import names
from holdout_sym.english.context import Context
from holdout_sym.english.cues import Mood
from holdout_sym.english.roles import Part, Role
from holdout_sym.english.scope import Fact


def unknown(here: Context, part: Part, tree: Node, in_force: list[Fact]) -> Iterator[str]:
    """The ξ of a remainder "where 0 < ξ < x", the C of a bound, and the n₀ of "for n > n₀"."""
    left, right = (here.free(side) for side in (tree[0], tree[-1]))
    lone = left ^ right
    if tree.op == "=" and not tree.has(*MOMENTS):
        yield from sorted(lone & _placed_after(here, part) - here.old)
    tied = {x for each in in_force if each.is_relation for x in names.letters(each.declared.tree)}
    if tree.op in ORDERS and "C" in lone - tied and not here.scope.is_random(symbol("C")):
        yield from ["C"] * (not any("C" in names.letters(x) for x in tree.walk() if x.op == "P"))
    for limit in (x.declared.subjects[0] for x in in_force if x.declared.kind == "holds"):
        is_threshold = limit.op in (">", ">=") and limit[1].args == (limit[0], ZERO)
        if is_threshold and limit[1].op == "sub" and not here.scope.definition(limit[1]):
            yield f"{limit[0].text}_0"


def _placed_after(here: Context, claim: Part) -> set[str]:
    """What a "where" or a "with" after the claim speaks of."""
    later = [x for x in here.after(claim) if (x.role, x.mood) == (Role.HYPOTHESIS, Mood.WHERE)]
    described = (name for at, each in here.described if at in later for name in each.names)
    ranged = (name for each in later if each.statement for name in names.subjects(each.statement))
    return set(map(names.letter, (*described, *ranged)))
